package verbsecond

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

func (t *Tables) phraseSlots(n, head *tree.Node) grammar.Slots {
	switch n.Rel {
	case dep.Case, dep.Mark:
		if t.Postpositions.Has(grammar.Word(n)) {
			return atPostposition
		}
		return atPreposition
	case Closing:
		return atPostposition
	case dep.CcPreconj:
		return atFocus
	case dep.Det, dep.DetPoss, dep.NmodPoss:
		return t.determinerSlots(n)
	case dep.Nummod:
		return atNumeral
	case dep.Amod:
		return t.adjectiveSlot(n)
	case dep.Compound:
		return atCompoundPart
	case dep.Flat:
		return atNamePart | atCompoundPart.If(!n.Literal() && n.POS != upos.Num && head.POS != upos.Propn)
	case dep.Nsubj:
		return atSubject
	case dep.Appos:
		if t.isSetOff(n) {
			return atAttribute | atAfterField
		}
		return atName
	case Correlate:
		return atAttribute
	case dep.Acl, dep.AclRelcl, dep.Advcl, dep.Ccomp, dep.Csubj:
		return atLateClause
	}
	switch {
	case grammar.IsLoose(n):
		return atOpener | atTail
	case grammar.IsFronted(n), n.Has(feat.Front):
		return atRelativePhrase
	case grammar.IsNominal(head):
		return t.attributeSlots(n)
	}
	return t.slotsUnderAdjective(n, head)
}

func (t *Tables) slotsUnderAdjective(n, adjective *tree.Node) grammar.Slots {
	switch word := grammar.Word(n); {
	case t.compares(n), word == t.Enough, grammar.IsVerb(n):
		return atAttribute
	case n.Rel == dep.Advmod && word == t.Not, n.Rel == dep.Advmod && adjective.ByRel(dep.Case) != nil:
		return atFocus
	case n.Rel == dep.Advmod:
		return atDegreeWord
	case n.Role == role.Modifier && !adjective.IsGraded():
		// "zehn Minuten vom Bahnhof entfernt"
		return atNumeral
	}
	// "der auf sie stolze Vater", but also "ist stolz auf sie"
	return atAdjective | atAttribute.If(adjective.Rel != dep.Amod && n.ByRel(dep.Case) != nil)
}

func (t *Tables) attributeSlots(n *tree.Node) grammar.Slots {
	switch word, isAdverb := grammar.Word(n), n.Rel == dep.Advmod && n.Role == role.Modifier || n.Added(); {
	case isAdverb && t.Approximators.Has(word):
		return atApproximator
	case isAdverb:
		return atFocus | (atApproximator | atAttribute).If(!t.Particles.Has(word) && !n.Added())
	case n.Role == role.Measured:
		return atName
	case n.Case == feat.Gen && n.ByRel(dep.Case) == nil:
		return atGenitive
	}
	return atAttribute
}

func (t *Tables) determinerSlots(n *tree.Node) grammar.Slots {
	switch word := grammar.Word(n); {
	case slices.Contains(t.All, word):
		return atPredeterminer
	case n.Rel == dep.Det && !t.Determiners.Has(word) && !n.Added():
		return atNumeral | atAdjective.If(slices.Contains(t.Other, word))
	}
	return atDeterminer
}

func (t *Tables) adjectiveSlot(n *tree.Node) grammar.Slots {
	switch word := grammar.Word(n); {
	case t.OrderingAdjectives.Has(word) || n.IsOrdinal() || n.Feat(feat.Degree) == feat.Sup && word == t.Near:
		return atOrdinalAdjective
	case t.Colours.Has(word):
		return atColour
	case wordlist.EndsWith(word, t.OriginEndings...) || n.Lemma != word:
		return atOrigin
	}
	return atAdjective
}
