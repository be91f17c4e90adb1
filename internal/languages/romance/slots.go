package romance

import (
	"strings"
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// The places in a phrase, from left to right.
const (
	atConjunction grammar.Slots = 1 << iota
	atOpener
	_ // grammar.Sole
	atSubordinator
	atRelativePhrase
	atSecondMark
	atFronted
	atSubject
	atNe
	atEarlyNegation
	// The five ranks of clitics: me, le, lui, y, en.
	atClitic
	_
	_
	_
	_
	atFirstVerb
	// Four ranks follow a command: le, moi, y, en.
	atInverted
	_
	_
	_
	atBeforeNegation
	atNegation
	atMedial
	atModal
	atModalClitic
	_
	_
	_
	_
	atLateHelper
	atBeforeVerb

	atFocus
	atPreposition
	atQuantity
	atPredeterminer
	atDeterminer
	atNumeral
	atOrdinal
	atEarlyAdjective
	atCompoundPart
	atDegreeWord

	atHead
	atNamePart
	atName
	atAdverb
	atAdjective
	atPredicate
	atObject
	atArgument
	atCircumstance
	atLate
	atLateAdverbial
	atConjuncts
	atAfterConjuncts
	atTail
)

// longClause is the size, function words included, from which the model may front a circumstance.
const longClause = 12

var frame = grammar.Frame{
	Conjunction: atConjunction, CompoundPart: atCompoundPart, NamePart: atNamePart, Conjuncts: atConjuncts, Tail: atTail,
}

// Slots implements grammar.Orderer.
func (t *Tables) Slots(n, head *tree.Node) grammar.Slots {
	slots := frame.Fixed(n)
	switch {
	case n == head && leadsGroup(n):
		return atFirstVerb
	case n == head:
		return atHead
	case slots != 0:
		return slots
	case grammar.IsVerb(head):
		slots = t.clauseSlots(n, head)
	default:
		slots = t.phraseSlots(n, head)
	}
	if n.Marked(grammar.Shared) && slots > atHead {
		// After the first conjunct it would belong to that one alone.
		return slots&(atHead-1) | atAfterConjuncts
	}
	return slots
}

// Unusual implements grammar.Orderer.
func (t *Tables) Unusual(n, head *tree.Node) grammar.Slots {
	switch {
	case n.Has(feat.Front), !grammar.IsVerb(head), t.Connectives.Has(grammar.Word(n)):
		return 0
	case n.Is(dep.Advcl, dep.Advmod):
		return atFronted
	case n.Is(dep.Obl):
		return atFronted | atMedial | atAdverb.If(n.Role != role.Time || head.ByRel(dep.Obj) == nil)
	case n.Is(dep.Obj):
		return atObject.If(grammar.EndsInClause(n) && head.ByRel(dep.Obl) != nil)
	}
	return 0
}

// Turn implements grammar.Orderer: "de 4 % à 12 euros en mai".
func (t *Tables) Turn(n *tree.Node) int {
	isMeasured := n.Role == role.Time || strings.ContainsAny(n.Lemma, "0123456789%") || n.ByRel(dep.Nummod) != nil
	switch link := n.ByRel(dep.Case); {
	case n.Has(feat.Front) || grammar.IsFronted(n) || n.Marked(grammar.Shared) || grammar.IsNominal(n.Parent):
	case n.Is(dep.Advmod) && n.IsGraded() && len(n.Children) == 1:
		return 1
	case n.Is(dep.OblArg) && n.Parent.POS == upos.Adj:
		return 2
	case !n.Is(dep.Obl):
	case isMeasured && link.IsWord(t.Of):
		return 1
	case isMeasured && link.IsWord(t.To) && n.Marker != "":
		return 2
	case n.Role == role.Time && n.Marker == "":
		return 3
	}
	return 0
}

// leadsGroup finds a verb with no auxiliary, which stands where one would: "ne vient pas".
func leadsGroup(n *tree.Node) bool {
	if n.Mark(grammar.HelperPlace) != "1" || grammar.HasPlacedPart(n) {
		return false
	}
	return n.POS != upos.Aux && n.Mark(grammar.Inflection) != engine.PastParticiple || !n.Added() && engine.IsFiniteForm(n)
}

func isLong(n *tree.Node) bool { return n.Size(longClause) >= longClause }

// Tolerated implements grammar.Orderer.
func (t *Tables) Tolerated(n, head *tree.Node) (slots grammar.Slots) {
	const complements = atArgument | atCircumstance | atLate | atLateAdverbial
	switch usual := t.Slots(n, head); {
	case usual&complements == 0:
	case !grammar.IsVerb(head), n.Is(dep.Obj, dep.Xcomp, dep.Ccomp, dep.Nsubj, dep.Csubj):
		return complements.If(!n.Is(dep.Obj))
	case n.Role.IsArgument() || n.Role == role.Goal:
		return complements | atAdverb
	default:
		return complements | atAdverb | atFronted
	}
	return 0
}
