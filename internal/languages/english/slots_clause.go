package english

import (
	"strconv"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

func clauseSlots(n, verb *tree.Node) grammar.Slots {
	slots := usualClauseSlots(n, verb)
	switch {
	case n.Has(grammar.Fronted) && n.Mention != tree.Relative && isMain(verb) && verb.Rel != "conj":
		return atQuestionPhrase
	case n.Has(grammar.Fronted):
		return atRelativePhrase
	case n.Has("Front") && slots != atSubject:
		return atPinnedFront
	case slots&^atFronted != 0 && verb.Find(func(other *tree.Node) bool { return other.Has("Front") }) != nil:
		return slots &^ atFronted
	}
	return slots
}

func usualClauseSlots(n, verb *tree.Node) grammar.Slots {
	if place := n.Feat(auxPlace); place != "" {
		return helperSlot(place, verb)
	}
	heavy := n.Size(5) >= 5
	switch n.Rel {
	case "expl":
		return atSubject
	case "nsubj", "nsubj:pass", "csubj", "csubj:pass":
		if verb.Has("Existential") {
			return atObject
		}
		// "…," said the driver.
		quotes := verb.ByRel("ccomp").Feat("Enclose") == "Quote" && n.POS != "PRON" && verb.ByRel("aux") == nil && verb.ByRole("A3") == nil && !n.Has("Front")
		return atSubject | pick(quotes && verb.VerbPosition != inverted, atObject, 0)
	case extraposedSubject:
		return atComplement
	case "mark", "case":
		return pick(n.Tag == "TO", atInfinitiveTo, atSubordinator)
	case "iobj":
		return atRecipient
	case "obj":
		return atObject | pick(heavy, atCircumstance, 0)
	case "compound:prt":
		if it := verb.ByRel("obj"); it != nil && it.POS == "PRON" && (it.Tag == "PRP" || it.Lower() == "this") && !it.Has(grammar.Fronted) {
			return atLateParticle
		}
		return atParticle | atLateParticle
	case "xcomp":
		return pick(grammar.IsVerb(n), atComplement, atPredicate)
	case "ccomp":
		return atComplement | pick(n.Feat("Enclose") == "Quote", atFronted, 0)
	case "advmod":
		return adverbSlots(n, verb)
	case "advcl":
		return atFronted | atCircumstance | atLate
	case "acl", "acl:relcl", "advcl:relcl":
		return atLate
	case "obl", "obl:agent", "obl:unmarked":
		return obliqueSlots(n, verb, heavy)
	case "det":
		return atSubject
	case "compound", "flat", "nummod", "det:predet", "amod":
		return atMedial | atAfterObject | atCircumstance
	}
	return atAside
}

func helperSlot(place string, verb *tree.Node) grammar.Slots {
	switch number, _ := strconv.Atoi(place); {
	case number == 0:
		return atForSubject
	case number > 1:
		return min(atSecondVerb<<(number-2), atLastHelper)
	}
	return pick(verb.VerbPosition == inverted, atInvertedVerb, atFirstVerb)
}

func obliqueSlots(n, verb *tree.Node, heavy bool) grammar.Slots {
	switch {
	case n.Added():
		// A stranded preposition.
		return atArgument
	case grammar.IsArgument(n.Role) || n.Role == "DIR":
		return atArgument | pick(heavy || n.Rel == "obl:agent", atCircumstance, 0)
	case n.Role == "LOC" && verb.Lower() == "be" && verb.ByRel("xcomp") == nil:
		return atArgument
	case turn(n) > 0 && (strings.ContainsAny(n.Lemma, "%$€£") || n.Lower() == "percent"):
		// The size of a change comes before its time and place.
		return atArgument
	}
	// A short clause reads best with its subject first. After a finite complement,
	// the phrase would seem to belong to that.
	const long = 13
	return atCircumstance | pick(verb.VerbPosition == inverted || verb.Size(long) < long, 0, atFronted) | pick(verb.ByRel("ccomp") != nil, 0, atLate)
}

func adverbSlots(n, verb *tree.Node) grammar.Slots {
	word := headWord(n)
	operator := verb.Find(func(other *tree.Node) bool { return isOperator(other, verb) })
	if operator == nil && isOperator(verb, verb) {
		operator = verb
	}
	// With an auxiliary, an adverb follows it: "has always been".
	middle := pick(operator != nil && !verb.Has("Polarity"), atAfterFirstVerb|atBeforeMainVerb, atMedial)
	switch {
	case n.Added() && word == "not" && operator == nil && verb.Find(func(other *tree.Node) bool { return other.Lemma == "let" && other.Added() }) == nil:
		return atNotBeforeTo
	case n.Added() && word == "not":
		return pick(verb.VerbPosition == inverted && contracts(verb) && operator != nil, atInvertedNot, atNegation)
	case n.Role == "LOC" || n.Role == "DIR" || grammar.IsArgument(n.Role):
		return atAfterObject | atArgument | atCircumstance
	case in(word, "negative-adverbs") || word == "always" || word == "ever":
		return middle &^ pick(operator != nil, atBeforeMainVerb, 0)
	case in(word, "medial-adverbs") && n.Children == nil:
		return middle | atFronted | pick(word == "often" || word == "already" || word == "only", atCircumstance, 0)
	case in(word, "final-adverbs") && word != "yet" && word != "again" && word != "here" && word != "there":
		return atAfterObject | atCircumstance | atLate
	}
	return atOpener | atFronted | middle | atAfterObject | atCircumstance | atLate | pick(verb.ByRel("obj") != nil && verb.ByRel("obj").Size(5) >= 5, atParticle, 0)
}
