package german

import (
	"cmp"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

var (
	verbTags = map[upos.Tag]string{upos.Aux: "VA"}
	formTags = map[string]string{
		engine.Infinitive: "INF", engine.FusedInfinitive: "IZU", engine.PastParticiple: "PP", engine.PresentParticiple: "PPR",
	}
	markTags = map[string]string{".": "$.", "?": "$.", "!": "$.", ",": "$,", ":": "$:", "-": "$-"}
)

// stts is a word's fine tag, after the Stuttgart-Tübingen tag set.
func stts(n *tree.Node) string {
	switch form, isPronoun := n.Mark(grammar.Inflection), n.POS == upos.Pron; {
	case form != "" && n.Rel != dep.Amod:
		return cmp.Or(verbTags[n.POS], "VV") + cmp.Or(formTags[form], "FIN")
	case isPronoun && n.Has(feat.Reflex):
		return "PRF"
	case n.Rel == dep.DetPoss || n.POS == upos.Det && n.Has(feat.Poss):
		return "PPOSAT"
	case isPronoun && (n.Mention == tree.Relative || grammar.IsFronted(n) && n.IsWord("der")):
		return "PRELS"
	case isPronoun && (n.Marked(grammar.PronounRow) || n.Lemma == "es"):
		return "PPER"
	case n.POS == upos.Det && n.IsWord("der", "ein"):
		return "ART"
	case form != "", n.POS == upos.Adj && (n.Marked(grammar.Agreement) || n.Rel == dep.Amod):
		return "ADJA"
	case n.POS == upos.Adj:
		return "ADJD"
	case n.Rel == dep.CompoundPrt:
		return "PTKVZ"
	case n.POS == upos.Punct:
		return cmp.Or(markTags[n.Lemma], "$(")
	}
	return cmp.Or(lists.Tags.Field(string(n.POS), 0), string(n.POS))
}
