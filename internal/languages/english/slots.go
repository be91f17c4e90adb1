package english

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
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

var frame = grammar.Frame{
	Conjunction: atConjunction, CompoundPart: atCompoundPart, NamePart: atNamePart, Conjuncts: atConjuncts, Tail: atTail,
}

// Slots implements grammar.Orderer.
func (*generator) Slots(n, head *tree.Node) grammar.Slots {
	isClause := grammar.IsVerb(head) && head.Rel != dep.Amod && head.Role != role.Name
	slots := frame.Fixed(n)
	switch {
	case n == head:
		return placeOfHead(n, isClause)
	case slots != 0:
		return slots
	case n.Rel == dep.CcPreconj && isClause:
		return atOpener | atBeforeVerb
	case n.Rel == dep.CcPreconj:
		// "either by card or in cash", but "in either case"
		return atFocus | atApproximator.If(head.ByRel(dep.Case).Marked(grammar.Shared))
	case isClause:
		slots = slotsInClause(n, head)
	default:
		slots = slotsInPhrase(n, head)
	}
	switch {
	case !n.Marked(grammar.Shared) || slots < atHead:
		return slots
	case n.Tag == "POS":
		return atClitic
	}
	// After the first conjunct it would belong to that one alone.
	return slots&(atHead-1) | atAfterConjuncts
}

// Unusual implements grammar.Orderer.
func (*generator) Unusual(n, head *tree.Node) grammar.Slots {
	switch {
	case n.Has(feat.Front), !grammar.IsVerb(head), lists.Connectives.Has(grammar.Word(n)):
		return 0
	case n.Is(dep.Advcl, dep.Advmod), n.BaseRel() == dep.Obl:
		return atOpener | atFronted
	case n.Is(dep.Parataxis):
		return atAside &^ atTail
	case n.Is(dep.Obj):
		return atCircumstance.If(!grammar.EndsInClause(n))
	}
	return 0
}

// Turn implements grammar.Orderer.
func (*generator) Turn(n *tree.Node) int { return turn(n) }

// turn puts a change in order: "by 5% from 20 to 21".
func turn(n *tree.Node) int {
	const manner, time, comparison = 4, 5, 6
	switch word := grammar.Word(n); {
	case n.Has(feat.Front) || grammar.IsFronted(n) || grammar.Captures(n) || n.Marked(grammar.Shared):
		return 0
	case n.Parent.POS == upos.Adj && n.BaseRel() == dep.Obl && n.Role != role.Modifier:
		if wordlist.FirstWord(n.Marker) == "than" {
			return comparison
		}
		return manner
	case n.Is(dep.Advmod) && lists.FlatAdverbs.Has(word) && !n.Any(isComplementOfAdjective):
		return manner
	case n.Role == role.Place && n.Is(dep.Obl):
		if n.Parent.ByRole(role.Time) != nil && n.Size(6) < 6 {
			return manner
		}
	case n.BaseRel() == dep.Obl && n.Marker == "since",
		n.BaseRel() == dep.Obl && n.Role == role.Time && n.Marker == "" &&
			(grammar.ModifierIn(n.Parent, lists.FlatAdverbs) != nil || n.Parent.ByRole(role.Place) != nil):
		return time
	}
	if !n.Is(dep.Obl, dep.Nmod, dep.OblUnmarked) || n.Role.IsArgument() && !isAmount(n) {
		return 0
	}
	switch n.ByRel(dep.Case).Lower() {
	case "by", "":
		if isAmount(n) {
			return 1
		}
	case "from":
		if n.Role == role.Adjunct && !isAmount(n) && n.IsIndefinite() {
			// "signed in to the account from a new device"
			return 0
		}
		return 2
	case "to", "until", "till":
		return 3
	}
	return 0
}

func isAmount(n *tree.Node) bool {
	return n.Role != role.Time && (n.IsA(upos.Num, upos.Sym) || n.ByRel(dep.Nummod) != nil || strings.ContainsAny(n.Lemma, "0123456789") ||
		n.HasWord("by") && isSizeOfChange(n))
}

// placeOfHead puts a finite "be" where an auxiliary stands.
func placeOfHead(n *tree.Node, isClause bool) grammar.Slots {
	if !isClause || !isOperator(n, n) || n.ByRel(dep.Aux) != nil || grammar.HasPlacedPart(n) {
		return atHead
	}
	return placeOfOperator(n)
}

func placeOfOperator(verb *tree.Node) grammar.Slots {
	if verb.VerbPosition == inverted {
		return atInvertedVerb
	}
	return atFirstVerb
}

// Tolerated implements grammar.Orderer.
func (g *generator) Tolerated(n, head *tree.Node) (slots grammar.Slots) {
	const afterObject = atAfterObject | atPredicate | atArgument | atCircumstance | atComplement | atLate
	usual := g.Slots(n, head)
	if usual&afterObject != 0 && !n.Is(dep.Obj) {
		slots = afterObject
	}
	switch isCircumstance := !n.Role.IsArgument() && (n.BaseRel() == dep.Obl || n.Is(dep.Advcl, dep.Advmod)); {
	case usual&atAnyAdjective != 0:
		slots |= atAnyAdjective
	case !grammar.IsVerb(head) || slots == 0:
	case isCircumstance && n.Role != role.Goal && (head.Lower() != "be" || head.ByRel(dep.Xcomp) != nil || n.Role != role.Place):
		slots |= atOpener.If(head.ByRel(dep.Mark) == nil && !head.Any(grammar.IsFronted)) | atFronted | atTail
	}
	return slots
}
