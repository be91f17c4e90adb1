package english

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// The places in an English phrase, from left to right.
const (
	atConjunction grammar.Slots = 1 << iota
	atOpener
	atSubordinator
	atRelativePhrase
	atPinnedFront
	atFronted
	atQuestionPhrase
	atInvertedVerb
	atInvertedNot
	atForSubject
	atSubject
	atBeforeVerb
	atNotBeforeTo
	atInfinitiveTo
	atFirstVerb
	atNegation
	atAfterFirstVerb
	atSecondVerb
	_
	_
	_
	_
	_
	atLastHelper
	atBeforeMainVerb

	atFocus
	atPreposition
	atApproximator
	atPredeterminer
	atDeterminer
	atOrdinalAdjective
	atNumeral
	atOpinion
	atSize
	atQuality
	atAge
	atShape
	atColour
	atOrigin
	atMaterial
	atCompoundPart
	atDegreeWord

	atHead
	atNamePart
	atParticle
	atRecipient
	atObject
	atLateParticle
	atAfterObject
	atPredicate
	atArgument
	atCircumstance
	atComplement
	atLate
	atConjuncts
	atAfterConjuncts
	atClitic
	atTail

	atAnyAdjective = (atMaterial<<1 - 1) &^ (atOpinion - 1)
	atMedial       = atBeforeVerb | atAfterFirstVerb | atBeforeMainVerb
	atAside        = atOpener | atFronted | atMedial | atAfterObject | atCircumstance | atLate | atTail
)

// Slots implements grammar.Pack.
func (p *Pack) Slots(n, head *tree.Node) grammar.Slots {
	isClause := grammar.IsVerb(head) && head.Rel != "amod" && head.Role != "NAME"
	var slots grammar.Slots
	switch lin := n.Feat("lin"); {
	case n == head:
		return headSlot(n, isClause)
	case n.Has(grammar.Member):
		return atConjuncts
	case lin != "" && n.Role == "NAME":
		return pick(lin[0] == '-', atCompoundPart, atNamePart)
	case n.Rel == "cc":
		return atConjunction
	case n.Rel == "cc:preconj":
		return pick(isClause, atOpener|atBeforeVerb, atFocus|atApproximator)
	case isClause:
		slots = clauseSlots(n, head)
	default:
		slots = phraseSlots(n, head)
	}
	if n.Has(grammar.Shared) && slots >= atHead {
		// After the first conjunct it would belong to that one alone.
		return slots&(atHead-1) | pick(n.Tag == "POS", atClitic, atAfterConjuncts)
	}
	return slots
}

// Turn implements grammar.Sequencer.
func (*Pack) Turn(n *tree.Node) int { return turn(n) }

// turn puts a change in order: "by 5% from 20 to 21".
func turn(n *tree.Node) int {
	if n.Rel != "obl" && n.Rel != "nmod" || n.Has("Front") || grammar.IsArgument(n.Role) && !isAmount(n) {
		return 0
	}
	switch n.ByRel("case").Lower() {
	case "by":
		return pick(isAmount(n), 1, 0)
	case "from":
		return 2
	case "to", "until", "till":
		return 3
	}
	return 0
}

func isAmount(n *tree.Node) bool {
	return n.Role != "TMP" && (n.POS == "NUM" || n.POS == "SYM" || n.ByRel("nummod") != nil || strings.ContainsAny(n.Lemma, "0123456789"))
}

// headSlot puts a finite "be" where an auxiliary stands.
func headSlot(n *tree.Node, isClause bool) grammar.Slots {
	if !isClause || !isOperator(n, n) || n.ByRel("aux") != nil || n.Find(func(child *tree.Node) bool { return child.Has("lin") }) != nil {
		return atHead
	}
	return pick(n.VerbPosition == inverted, atInvertedVerb, atFirstVerb)
}
