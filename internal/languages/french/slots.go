package french

import (
	"strconv"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// The places in a French phrase, from left to right.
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
	atConjuncts
	atAfterConjuncts
	atTail
)

// longClause is the size, function words included, from which the model may front a circumstance.
const longClause = 12

// Slots implements grammar.Pack.
func (p *Pack) Slots(n, head *tree.Node) grammar.Slots {
	var slots grammar.Slots
	switch lin := n.Feat("lin"); {
	case n == head:
		return pick(n.Feat(groupPlace) == "1" && n.POS != "AUX" && n.Feat(inflection) != participle && !hasLinPart(n) || n.Feat(groupPlace) == "1" && !n.Added() && !hasLinPart(n) && isFinite(n), atFirstVerb, atHead)
	case n.Has(grammar.Member):
		return atConjuncts
	case lin != "" && n.Role == "NAME":
		return pick(lin[0] == '-', atCompoundPart, atNamePart)
	case n.Rel == "cc":
		return atConjunction
	case grammar.IsVerb(head):
		slots = clauseSlots(n, head)
	default:
		slots = phraseSlots(n, head)
	}
	if n.Has(grammar.Shared) && slots > atHead {
		// After the first conjunct it would belong to that one alone.
		return slots&(atHead-1) | atAfterConjuncts
	}
	return slots
}

func hasLinPart(n *tree.Node) bool {
	return n.Find(func(child *tree.Node) bool { return child.Has("lin") }) != nil
}

func isLoose(n *tree.Node) bool {
	return n.Rel == "parataxis" || n.Rel == "vocative" || n.Rel == "discourse" || n.Rel == "dep"
}

// cliticSlot puts a clitic before the first verb, or after a modal before the infinitive.
func cliticSlot(n, verb *tree.Node) grammar.Slots {
	rank := 0
	switch third := strings.HasPrefix(field("pronouns", n.Feat(person), agreementColumn), "3") && !n.Has("Reflex"); {
	case n.Lower() == "y":
		rank = 3
	case n.Lower() == "en":
		rank = 4
	case third:
		rank = pick(n.Case == accusative, 1, 2)
	}
	switch {
	case n.Has(inverted):
		return atInverted << []int{1, 0, 1, 2, 3}[rank]
	case grammar.HasHelper(verb, modalHelper):
		return atModalClitic << rank
	}
	return atClitic << rank
}

func clauseSlots(n, verb *tree.Node) grammar.Slots {
	word := grammar.Word(n)
	long := verb.Size(longClause) >= longClause
	switch place, _ := strconv.Atoi(n.Feat(groupPlace)); {
	case n.Added() && n.BaseRel() == "aux":
		return pick(place == 1, atFirstVerb, pick(n.Rel == modalHelper, atModal, atLateHelper))
	case n.Has(grammar.Fronted):
		return atRelativePhrase
	case n.Rel == secondMark:
		return atSecondMark
	case n.Rel == "mark" || n.Rel == "case":
		return atSubordinator
	case isObjectClitic(n):
		return cliticSlot(n, verb)
	case n.Has(inverted):
		return pick(n.Case == nominative, atInverted, atAdjective)
	case n.Has("Front") && n.BaseRel() != "nsubj":
		return atFronted
	case n.BaseRel() == "csubj":
		return pick(standsLast(n), atLate, atSubject)
	case n.BaseRel() == "nsubj" && (!verb.Has("Existential")), n.Rel == "expl:subj":
		return atSubject
	case isLoose(n), n.Rel == "cc:preconj":
		return atOpener | atTail
	case word == "ne":
		return atNe
	case (n.Rel == "advmod" || n.Rel == "obj") && (in(word, "negators", "negative-words") && word != "personne" && n.POS != "NOUN" || word == "plus" && verb.Has("Polarity")):
		isInfinitive := verb.Feat(groupPlace) == "1" && verb.Feat(inflection) == infinitive || verb.Find(func(helper *tree.Node) bool {
			return helper.Added() && helper.POS == "AUX" && helper.Feat(groupPlace) == "1" && helper.Feat(inflection) == infinitive
		}) != nil
		return pick(isInfinitive, atEarlyNegation, atNegation)
	case n.Rel == "advmod" && (in(word, "medial-adverbs", "quantities", "degree-adverbs") || word == "que"), n.Rel == "obj" && word == "tout" && n.Children == nil:
		return atMedial | pick(long, atBeforeVerb|atFronted, 0)
	case n.Rel == "advmod" && n.Role == tree.RoleModifier && !in(word, "adverbs"):
		return atMedial | atAdverb | pick(long, atBeforeVerb|atFronted|atCircumstance, 0)
	}
	switch n.BaseRel() {
	case "xcomp":
		return pick(grammar.IsVerb(n), atArgument|atLate, atPredicate|pick(verb.ByRel("obj") != nil, atArgument, 0))
	case "obj", "nsubj", "iobj":
		return atObject
	case "ccomp":
		return atLate | pick(n.Feat("Enclose") == "Quote", atFronted, 0)
	case "advcl":
		return atLate | pick(long, atFronted|atCircumstance, 0)
	}
	if n.Rel == "obl:arg" || n.Rel == "obl:agent" || n.Role == "DIR" {
		return atArgument | pick(long, atAdjective|atCircumstance, 0)
	}
	return atCircumstance | pick(long, atFronted|atMedial|atAdverb|atArgument, 0) | pick(n.Rel == "advmod", atAdverb, 0) | pick(in(word, "connectives"), atFronted, 0)
}

func phraseSlots(n, head *tree.Node) grammar.Slots {
	word := grammar.Word(n)
	switch n.Rel {
	case "case", "mark":
		return atPreposition
	case afterQuantity:
		return atDeterminer
	case "cc:preconj":
		return atFocus
	case "det", "det:poss":
		return pick(word == "tout", atPredeterminer, atDeterminer)
	case "nummod":
		return atNumeral
	case "amod":
		return adjectiveSlots(n)
	case "compound", "flat":
		return atNamePart
	case "nsubj":
		return atSubject
	case "appos":
		return pick(n.Has("Enclose") || n.ByRel("det") != nil, atArgument|atLate, atName)
	case "acl":
		return atAdjective | atArgument | atLate
	case "acl:relcl", "advcl", "ccomp":
		return atLate
	}
	switch {
	case isLoose(n):
		return atOpener | atTail
	case n.Has("Front") || n.Has(grammar.Fronted):
		return atFronted
	case n.Rel != "advmod":
		return pick(n.Role == "POSS" || n.Role == grammar.RoleMeasured, atObject|pick(head.Size(longClause) >= longClause, atArgument, 0), atArgument)
	case !grammar.IsNominal(head):
		return atDegreeWord
	case head.Find(func(other *tree.Node) bool { return other.Rel == afterQuantity }) != nil && in(word, "quantities"):
		return atQuantity
	}
	return pick(n.Added(), atFocus, atFocus|atQuantity|atAdjective)
}

// adjectiveSlots knows the few adjectives that precede their noun, and those that may.
func adjectiveSlots(n *tree.Node) grammar.Slots {
	word := grammar.Word(n)
	isPlain := n.Core().Find(func(child *tree.Node) bool {
		return !child.Added() && !child.Has(grammar.Member) && !in(grammar.Word(child), "degree-adverbs")
	}) == nil
	switch {
	case word == "tout":
		return atPredeterminer
	case !isPlain:
		return atAdjective | atArgument
	case n.Feat("NumType") == "Ord" || strings.HasSuffix(word, "ième") || in(word, "ordering-adjectives"):
		return atOrdinal
	case in(word, "early-adjectives") && n.Members() == nil:
		return atEarlyAdjective
	case word == "dernier" || word == "prochain":
		return pick(n.Parent.Role == "TMP", atAdjective, atOrdinal)
	case in(word, "early-adjectives", "mobile-adjectives"):
		return atEarlyAdjective | atAdjective
	}
	return atAdjective
}

// GivenSlots implements grammar.Morphology. The model orders an SR input alone.
func (p *Pack) GivenSlots(_, _ *tree.Node) grammar.Slots { return grammar.Anywhere }
