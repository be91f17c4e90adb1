package german

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// negatedBy marks the noun whose "kein" says its verb's negation.
const negatedBy tree.Mark = "Kein"

// addNichtOrKein adds "nicht", or turns an indefinite argument's article into "kein".
func (s *sentence) addNichtOrKein(n *tree.Node) {
	isSaid := grammar.ModifierIn(n, lists.NegativeAdverbs) != nil || n.IsWord("nicht") || takesKein(n)
	if !n.Has(feat.Polarity) || n.Mention != "" || n.Members() != nil || isSaid {
		return
	}
	if noun := n.Find(s.canSayNegation); noun != nil {
		noun.SetMark(negatedBy, "Verb")
		return
	}
	s.AddFunctionWord(n, "nicht", upos.Part, dep.Advmod)
}

// canSayNegation finds "hat kein Geld", "ist kein Fehler" and "es gibt keine Karten".
func (s *sentence) canSayNegation(noun *tree.Node) bool {
	verb := noun.Parent
	isObject := noun.Role == role.A2 && !s.IsSubject(noun) && !s.hasPreposition(noun)
	isComplement := isObject || noun.Role == role.Predicate || noun.Role == role.A1 && verb.Has(feat.Existential)
	return s.Clauses[verb] != nil && isComplement && takesKein(noun) && !noun.Feats.Has(feat.Polarity, feat.Front) && !isNumbered(noun)
}

func takesKein(n *tree.Node) bool {
	isDetermined := n.IsDefinite() || grammar.ModifierIn(n, lists.Determiners, lists.Quantifiers) != nil
	return n.POS == upos.Noun && n.Mention == "" && !isDetermined &&
		(n.ByRole(role.Owner) == nil || n.Feats.Has(feat.Definite, feat.Polarity))
}
