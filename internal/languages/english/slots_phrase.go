package english

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
)

func phraseSlots(n, noun *tree.Node) grammar.Slots {
	switch word := headWord(n); n.Rel {
	case "case", "mark":
		if n.Tag == "POS" || in(word, "postpositions") {
			return atClitic
		}
		return pick(noun.ByRel("nsubj") != nil, atSubordinator, atPreposition)
	case "nsubj":
		return atSubject
	case "det:predet":
		return pick(noun.POS == "PRON", atNamePart|atPredeterminer, atPredeterminer)
	case "det", "nmod:poss":
		return atDeterminer | pick(word == "every" || word == "each", atOrdinalAdjective, 0)
	case "nummod":
		return atNumeral | pick(noun.POS == "SYM" || noun.POS == "PRON" || noun.POS == "PROPN", atNamePart, 0)
	case "amod":
		return adjectiveSlots(n, noun)
	case "compound":
		return atCompoundPart
	case "flat":
		return atCompoundPart | atNamePart
	case "compound:prt":
		return atNamePart
	case "advmod":
		return phraseAdverbSlots(n, noun)
	case "obl:unmarked":
		return pick(n.Role == tree.RoleModifier, atAnyAdjective, atCircumstance|atOpener|atFocus)
	case "nmod", "obl", "nmod:unmarked", "obj", "xcomp":
		if n.Role == grammar.RoleMeasured {
			return atObject
		}
		if n.Rel == "nmod:unmarked" && n.Role == "AM" {
			return atFocus | atCompoundPart | atArgument | atCircumstance | atLate
		}
		return atArgument | pick(n.Role == "POSS" && n.Size(5) < 5, 0, atCircumstance|atLate) | pick(noun.Parent == nil && n.Role != "POSS" || n.Has("Front"), atOpener, 0)
	case "appos":
		return atAfterObject | atArgument | atCircumstance | atLate
	case "acl", "acl:relcl", "ccomp", "advcl", "advcl:relcl":
		return atCircumstance | atLate | pick(noun.Parent == nil && n.Rel == "advcl" || n.Has("Front"), atOpener, 0)
	}
	return atOpener | atCircumstance | atLate | atTail
}

func phraseAdverbSlots(n, noun *tree.Node) grammar.Slots {
	switch word := headWord(n); {
	case n.Added():
		return pick(word == "not", atFocus, atDegreeWord)
	case word == "enough" || word == "else" || n.Role != tree.RoleModifier:
		return atAfterObject | atCircumstance
	case !isNominal(noun) && in(word, "degree-adverbs", "medial-adverbs"), !isNominal(noun) && strings.HasSuffix(word, "ly"):
		return atFocus | atAnyAdjective
	case !isNominal(noun):
		return atFocus | atAnyAdjective | atAfterObject | atLate
	}
	return atOpener | atFocus | atApproximator | atOrdinalAdjective | atAfterObject | atCircumstance | atLate
}

func adjectiveSlots(n, noun *tree.Node) grammar.Slots {
	word := headWord(n)
	hasComplement := n.Find(func(child *tree.Node) bool {
		return !child.Silent() && (child.BaseRel() == "obl" && child.Role != tree.RoleModifier || child.Rel == "xcomp" || child.Rel == "ccomp" || child.Rel == "advcl")
	}) != nil
	switch {
	case hasComplement, in(noun.Lower(), "indefinite-pronouns"), n.Feat("Enclose") == "Comma":
		return atAfterObject | atCircumstance
	case grammar.IsVerb(n):
		return atAnyAdjective | atAfterObject
	case n.Feat("NumType") == "Ord", n.Has("Degree") && in(word, "quantifiers"):
		return atOrdinalAdjective | pick(n.Has("Degree"), atNumeral|atOpinion, 0)
	case in(word, "quantifiers"):
		return atNumeral
	case in(word, "adjectives-ordinal") && (word == "first" || word == "last" || word == "next" || word == "top" || word == "past" || word == "same"):
		return atOrdinalAdjective
	case in(word, "adjectives-ordinal"), n.Feat("Degree") == "Sup":
		return atOrdinalAdjective | atOpinion
	}
	if noun.POS == "PROPN" {
		return atAnyAdjective | atCompoundPart | atNamePart
	}
	for i, name := range adjectiveLists[1:] {
		if in(word, name) {
			return []grammar.Slots{atOpinion, atSize, atQuality, atAge, atShape, atColour, atMaterial}[i]
		}
	}
	if lexicon.Capitalized(n.Lemma) {
		return atOrigin | atCompoundPart
	}
	return atAnyAdjective | atCompoundPart | pick(strings.HasSuffix(word, "ble"), atAfterObject, 0)
}
