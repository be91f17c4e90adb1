package german

import (
	"strconv"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// The places in a German phrase, from left to right.
const (
	atConjunction grammar.Slots = 1 << iota
	atOpener
	atPrefield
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
	atConjuncts
	atAfterConjuncts
	atTail

	atEarlyAdverb = atBeforeSubject | atAfterSubject | atAfterRecipient | atAfterObject
)

// Slots implements grammar.Pack.
func (p *Pack) Slots(n, head *tree.Node) grammar.Slots {
	var slots grammar.Slots
	switch lin := n.Feat("lin"); {
	case n == head:
		return pick(isFinite(n) && !n.Has(clusterPlace) && n.VerbPosition != final && n.Find(hasLin) == nil, atSecond, atHead)
	case n.Has(grammar.Member):
		return atConjuncts
	case lin != "" && n.Role == "NAME":
		return pick(lin[0] == '-', atCompoundPart, atNamePart)
	case n.Rel == "cc":
		return atConjunction
	case grammar.IsVerb(head) && head.Rel != "amod":
		slots = clauseSlots(n, head)
	default:
		slots = phraseSlots(n, head)
	}
	if n.Has(grammar.Shared) && slots > atHead && slots&(atHead-1) == 0 {
		// After the first conjunct it would belong to that one alone.
		return atAfterConjuncts
	}
	return slots
}

// Turn implements grammar.Sequencer: in the middle field "es" comes before "dir".
func (p *Pack) Turn(n *tree.Node) int {
	if !n.Has(person) || n.Rel != "obj" && n.Rel != "iobj" || n.Has(topology) || n.Has(grammar.Fronted) || n.Has("Front") || n.ByRel("conj") != nil {
		return 0
	}
	return pick(n.Case == dative, 2, 1)
}

func hasLin(n *tree.Node) bool { return n.Has("lin") }

func isLoose(n *tree.Node) bool {
	return n.Rel == "parataxis" || n.Rel == "vocative" || n.Rel == "discourse" || n.Rel == "dep"
}

func helperSlot(n, verb *tree.Node) grammar.Slots {
	place, _ := strconv.Atoi(n.Feat(clusterPlace))
	switch {
	case isFinite(n) && (verb.VerbPosition == second || verb.VerbPosition == initial):
		return atSecond
	case n.Feat(topology) == upperField:
		return atUpperField
	}
	return atCluster << (min(max(place, 1), 4) - 1)
}

func clauseSlots(n, verb *tree.Node) grammar.Slots {
	switch {
	case n.Has(clusterPlace):
		return helperSlot(n, verb)
	case n.Feat(topology) == prefield:
		return atPrefield
	case n.Has(grammar.Fronted):
		return pick(verb.VerbPosition == second, atPrefield, atRelativePhrase)
	case n.Rel == "compound:prt", n.Role == "NAME":
		return atParticle
	case n.Rel == "mark" && n.Lemma == "zu":
		return atZu
	case n.Rel == "mark", n.Rel == "case":
		return pick(verb.VerbPosition == second || verb.VerbPosition == initial, atOpener, atSubordinator)
	case n.Rel == "fixed":
		return atRelativePhrase
	case n.Rel == "cc:preconj":
		return atOpener
	case isLoose(n):
		return pick(n.Has("Front"), atOpener, pick(n.Lower() == "bitte", atOpener|atAfterSubject, atOpener|atTail))
	case grammar.IsVerb(n) && n.Rel != "amod":
		return subclauseSlots(n, verb)
	case n.Has("Front") && !n.Has(person):
		return atPinnedFront
	}
	switch n.BaseRel() {
	case "nsubj", "expl", "obj", "iobj":
		return argumentSlots(n, verb)
	case "xcomp":
		return atPredicate
	case "appos":
		return atAfterField
	}
	return circumstanceSlots(n, verb)
}

func subclauseSlots(n, verb *tree.Node) grammar.Slots {
	switch {
	case n.Has("Front") && verb.VerbPosition == initial:
		return atOpener
	case n.Feat(topology) == middleField, n.Rel == "xcomp" && !hasZu(n) && n.VerbPosition == undefined:
		return atBareInfinitive
	case n.VerbPosition == undefined && !hasZu(n):
		return atManner | atAfterField
	}
	return pick(n.Rel == "acl:relcl" || n.Rel == "acl", atAfterField, atLateClause)
}

func argumentSlots(n, verb *tree.Node) grammar.Slots {
	isPronoun := (n.Has(person) || n.Added()) && n.ByRel("conj") == nil
	isDefinite := n.POS != "NOUN" && n.POS != "NUM" && !in(n.Lower(), "plain-pronouns") || n.Feat("Definite") == "Def" ||
		n.Find(func(child *tree.Node) bool {
			return child.Rel == "det:poss" || child.Rel == "nmod:poss" || child.Rel == "det" && field("determiners", child.Lower(), 1) != "ein" && in(child.Lower(), "determiners")
		}) != nil
	switch {
	case n.Case == nominative && isPronoun:
		return atPronounSubject
	case isPronoun && n.Case == dative:
		return atDativePronoun | atLateDativePronoun
	case isPronoun:
		return atAccusativePronoun | atLateAccusativePronoun
	case n.BaseRel() == "nsubj" && !verb.Has("Existential"):
		return atSubject | pick(!isDefinite && verb.ByRel("obj") == nil, atIndefiniteObject, 0)
	case n.Case == dative:
		return atRecipient
	}
	return pick(isDefinite, atDefiniteObject, atIndefiniteObject)
}

func circumstanceSlots(n, verb *tree.Node) grammar.Slots {
	word, link := grammar.Word(n), n.ByRel("case").Lower()
	// In a long clause the model may put a circumstance early.
	early := pick(verb.Size(shortClause) >= shortClause, atEarlyAdverb, 0)
	switch {
	case word == "bitte":
		return atAfterSubject | pick(verb.Feat("Mood") == "Imp", atOpener, 0)
	case word == "nicht", in(word, "negative-adverbs"):
		return atNegation
	case n.Rel == correlate, n.Rel == "obl:arg", n.Role == "DIR":
		return atGoverned
	case (link == "als" || link == "wie") && n.Role == "AM":
		return atPlace | atAfterField | early
	case n.Role == "TMP":
		return atEarlyAdverb
	case n.Rel == "advmod" && n.POS == "ADJ" && !in(word, "adjectives-too"), in(word, "manner-adverbs"):
		return atManner | atPlace&pick(early != 0, atPlace, 0) | early&^atBeforeSubject
	case n.Rel == "advmod" && n.Role != "LOC":
		return atEarlyAdverb | pick(verb.VerbPosition == final && in(word, "particles") && early != 0, atOpener, 0) | pick(in(word, "degree-adverbs"), atManner, 0)
	}
	return atManner | atPlace | early | pick(verb.Has("Existential"), atAfterSubject, 0)
}

func phraseSlots(n, head *tree.Node) grammar.Slots {
	word := grammar.Word(n)
	switch n.Rel {
	case "case", "mark":
		return pick(in(word, "postpositions"), atPostposition, atPreposition)
	case "cc:preconj":
		return atFocus
	case "det", "det:poss", "nmod:poss":
		return determinerSlot(n, word)
	case "nummod":
		return atNumeral
	case "amod":
		return adjectiveSlots(n, word)
	case "compound":
		return atCompoundPart
	case "flat":
		return pick(n.Literal() || n.POS == "NUM" || head.POS == "PROPN", atNamePart, atNamePart|atCompoundPart)
	case "nsubj":
		return atSubject
	case "appos":
		return pick(isSetOff(n), atAttribute|atAfterField, atName)
	case "acl", "acl:relcl", "advcl", "ccomp", "csubj", correlate:
		return pick(n.Rel == correlate, atAttribute, atLateClause)
	}
	switch link := n.ByRel("case").Lower(); {
	case isLoose(n):
		return atOpener | atTail
	case n.Has(grammar.Fronted), n.Has("Front"):
		return atRelativePhrase
	case !grammar.IsNominal(head) && (link == "als" || link == "wie" || word == "genug" || grammar.IsVerb(n)):
		return atAttribute
	case !grammar.IsNominal(head) && n.Rel == "advmod":
		return pick(word == "nicht", atFocus, atDegreeWord)
	case !grammar.IsNominal(head):
		return atAdjective | pick(head.Rel != "amod" && link != "", atAttribute, 0)
	case n.Rel == "advmod" && n.Role == tree.RoleModifier || n.Added():
		return pick(in(word, "approximators"), atApproximator, pick(in(word, "particles") || n.Added(), atFocus, atFocus|atApproximator|atAttribute))
	case n.Role == grammar.RoleMeasured:
		return atName
	}
	return pick(n.Case == genitive && n.ByRel("case") == nil, atGenitive, atAttribute)
}

func determinerSlot(n *tree.Node, word string) grammar.Slots {
	switch {
	case word == "alle" || word == "all":
		return atPredeterminer
	case n.Rel == "det" && !in(word, "determiners") && !n.Added():
		return atNumeral | pick(word == "andere" || word == "anderer", atAdjective, 0)
	}
	return atDeterminer
}

func adjectiveSlots(n *tree.Node, word string) grammar.Slots {
	switch {
	case in(word, "ordering-adjectives") || n.Feat("NumType") == "Ord":
		return atOrdinalAdjective
	case in(word, "colours"):
		return atColour
	case hasAnySuffix(word, "isch", "deutsch") || n.Lemma != word:
		return atOrigin
	}
	return atAdjective
}
