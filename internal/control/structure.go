package control

import (
	"fmt"
	"strings"

	"utter/internal/formats/records"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// structure warns of what a graph states and no sentence can mean.
func (w *warner) structure() {
	if len(w.Links) > 0 {
		w.repeatedArguments()
	}
	for _, n := range w.Nodes {
		if concept := w.ownerOfWord(n); concept != schemas.None && n.Mention == "" {
			if fault := w.faultOf(n); fault != "" {
				w.warnUnlessAccepted(concept, feat.Structure, w.lemma(concept)+" "+fault)
			}
		}
	}
}

func (w *warner) repeatedArguments() {
	// Links are sorted by where they come from.
	for start, end := 0, 0; start < len(w.Links); start = end {
		first := map[string]int{}
		for ; end < len(w.Links) && w.Links[end].From == w.Links[start].From; end++ {
			link := w.Links[end]
			if !role.Role(link.Role).IsArgument() || link.Marker != "" && role.Role(link.Role) != role.A1 {
				continue
			}
			if other, isTaken := first[link.Role]; !isTaken {
				first[link.Role] = link.To
			} else if len(w.found) < records.MaxWarnings {
				w.warnUnlessAccepted(link.From, feat.Structure, fmt.Sprintf(
					"%s has both %s and %s as its %s, and only one can be said so; join them under a conjunction, or give one another role",
					w.lemma(link.From), w.lemma(other), w.lemma(link.To), link.Role))
			}
		}
	}
}

func (w *warner) faultOf(n *tree.Node) string {
	var stated feat.Set
	if !n.Added() {
		stated = feat.Set(w.Concepts[n.Node].Feats)
	}
	isCoordinator := n.Rel == dep.Cc && n.Role == ""
	switch {
	case n.Pins.Has(grammar.Unsayable):
		return "is linked to the rest by an edge that no construction says; check the edge's direction, and the top"
	case isCoordinator && !n.IsA(upos.Cconj, upos.Sconj, upos.Sym, upos.Punct, upos.Adv, upos.Adp, upos.Part, upos.X),
		isCoordinator && stated.Has(feat.Literal) && len(n.Lemma) > longestConjunction:
		return "has members, and is no conjunction"
	case isCoordinator || n.Literal():
		return ""
	case stated.Has(feat.Definite) && grammar.IsVerb(n) && grammar.IsTensed(n):
		return "is a finite verb, and cannot show Definite"
	case stated.Has(feat.Degree) && n.IsA(upos.Noun, upos.Propn, upos.Pron) && stated.Get(feat.Degree) != feat.Pos:
		return "is no adjective or adverb, and cannot show Degree"
	case n.IsCommand() && (n.IsPast() || n.Feat(feat.Tense) == feat.Fut || n.Has(feat.Modal) && n.Feat(feat.Modal) != "do"):
		return "is a command, which has no tense and no modal"
	case n.IsCommand() && n.Asks():
		return "is both a command and a question"
	case n.Parent == nil && lacksSubject(n):
		return "has no subject, so its person was guessed; give it an A1, a Person, or Mood Imp"
	case stated.Has(feat.VerbForm) && n.Parent == nil && grammar.IsTensed(n):
		return "has both VerbForm and a tense or a mood"
	}
	return ""
}

// lacksSubject leaves out a fragment, and the forms that show no person: "Thank you", "Shipped your order".
func lacksSubject(verb *tree.Node) bool {
	isSubject := func(n *tree.Node) bool {
		return n.BaseRel() == dep.Nsubj || n.BaseRel() == dep.Csubj || n.BaseRel() == dep.Expl
	}
	return grammar.IsVerb(verb) && !verb.Any(isSubject) && !verb.IsCommand() && !verb.IsPast() && verb.Feat(feat.ClauseType) != feat.Frag &&
		!strings.EqualFold(verb.Form, verb.Lemma) && !verb.Feats.Has(feat.Person, feat.Number, feat.VerbForm, feat.Modal)
}

const longestConjunction = len("as well as") + 2
