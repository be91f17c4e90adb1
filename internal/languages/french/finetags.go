package french

import (
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// placeTag is a word's fine tag: its UD tag, with what matters for its place.
func placeTag(n *tree.Node) string {
	switch pos := string(n.POS); {
	case engine.IsFiniteForm(n):
		return pos + ":Fin"
	case n.Marked(grammar.Inflection):
		return pos + ":" + n.Mark(grammar.Inflection)
	case n.POS == upos.Pron && (n.Mention == tree.Relative || n.Feat(feat.PronType) == feat.Rel):
		return pos + ":Rel"
	case n.Rel == dep.DetPoss:
		return string(upos.Det)
	case n.POS == upos.Pron && n.Case == feat.Nom:
		return pos + ":Subj"
	case n.POS == upos.Pron && n.Case != "":
		return pos + ":Obj"
	case n.POS == upos.Punct:
		return pos + n.Lemma[:min(len(n.Lemma), 3)]
	case n.POS == upos.Part:
		return string(upos.Adv)
	default:
		return pos
	}
}
