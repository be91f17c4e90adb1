package verbsecond

import (
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/tree"
)

// The places in a phrase, from left to right.
const (
	atConjunction grammar.Slots = 1 << iota
	atOpener
	atPrefield // grammar.Sole
	atSubordinator
	atRelativePhrase
	atSecond
	atPronounSubject
	atAccusativePronoun
	atDativePronoun
	atPinnedFront
	atBeforeSubject
	atSubject
	atLateAccusativePronoun
	atLateDativePronoun
	atPlease
	atAfterSubject
	atRecipient
	atAfterRecipient
	atDefiniteObject
	atAfterObject
	atNegation
	atManner
	atIndefiniteObject
	atPlace
	atGoverned
	atPredicate
	atBareInfinitive
	atParticle
	atUpperField

	atFocus
	atPreposition
	atApproximator
	atPredeterminer
	atDeterminer
	atOrdinalAdjective
	atNumeral
	atAdjective
	atColour
	atOrigin
	atCompoundPart
	atDegreeWord
	atZu

	atHead
	atCluster
	_
	_
	_
	atNamePart
	atName
	atGenitive
	atAttribute
	atPostposition
	atAfterField
	atLateClause
	atLateAdverbial
	atConjuncts
	atAfterConjuncts
	atTail

	atEarlyAdverb = atBeforeSubject | atAfterSubject | atAfterRecipient | atAfterObject
)

var frame = grammar.Frame{
	Conjunction: atConjunction, CompoundPart: atCompoundPart, NamePart: atNamePart, Conjuncts: atConjuncts, Tail: atTail,
}

// Slots implements grammar.Orderer.
func (t *Tables) Slots(n, head *tree.Node) grammar.Slots {
	slots := frame.Fixed(n)
	switch {
	case n == head && engine.IsFiniteForm(n) && !n.Marked(grammar.HelperPlace) && n.VerbPosition != Final && !grammar.HasPlacedPart(n):
		return atSecond
	case n == head:
		return atHead
	case slots != 0:
		return slots
	case grammar.IsVerb(head) && head.Rel != dep.Amod:
		slots = t.clauseSlots(n, head)
	default:
		slots = t.phraseSlots(n, head)
	}
	if n.Marked(grammar.Shared) && slots > atHead && slots&(atHead-1) == 0 {
		// After the first conjunct it would belong to that one alone.
		return atAfterConjuncts
	}
	return slots
}
