package english

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

func slotsInPhrase(n, noun *tree.Node) grammar.Slots {
	switch word := grammar.Word(n); n.Rel {
	case dep.Case, dep.Mark:
		switch {
		case n.Tag == "POS" || lists.Postpositions.Has(word):
			return atClitic
		case noun.ByRel(dep.Nsubj) != nil:
			// "with the door open"
			return atSubordinator
		}
		return atPreposition
	case dep.Nsubj:
		return atSubject
	case dep.DetPredet:
		if word == "such" && noun.Any(func(other *tree.Node) bool { return other.Rel == dep.Det && other.Lemma != "a" }) {
			return atOpinion
		}
		// "we all"
		return atPredeterminer | atNamePart.If(noun.POS == upos.Pron)
	case dep.Det, dep.NmodPoss:
		// "her every wish"
		return atDeterminer | atOrdinalAdjective.If(word == "every" || word == "each")
	case dep.Nummod:
		return atNumeral | atNamePart.If(noun.IsA(upos.Sym, upos.Pron) || noun.POS == upos.Propn && !noun.IsPlural())
	case dep.Amod:
		return attributeSlots(n, noun)
	case dep.Compound:
		return atCompoundPart
	case dep.Flat:
		return atCompoundPart | atNamePart
	case dep.CompoundPrt:
		return atNamePart
	case dep.Advmod:
		return phraseAdverbSlots(n, noun)
	case dep.OblUnmarked:
		if n.Role == role.Modifier {
			return atAnyAdjective
		}
		return atCircumstance | atOpener | atFocus
	case dep.Nmod, dep.Obl, dep.NmodUnmarked, dep.Obj, dep.Xcomp:
		return nounComplementSlots(n, noun)
	case dep.Appos:
		if n.Has(feat.Reflex) {
			// "the owners themselves"
			return atNamePart
		}
		return atAfterObject | atArgument | atCircumstance | atLate
	case dep.Acl, dep.AclRelcl, dep.Ccomp, dep.Advcl, dep.AdvclRelcl:
		return atCircumstance | atLate | atOpener.If(noun.Parent == nil && n.Rel == dep.Advcl || n.Has(feat.Front))
	}
	return atOpener | atCircumstance | atLate | atTail
}

func nounComplementSlots(n, noun *tree.Node) grammar.Slots {
	switch {
	case n.Role == role.Measured:
		return atObject
	case n.Rel == dep.NmodUnmarked && n.Role == role.Adjunct:
		return atFocus | atCompoundPart | atArgument | atCircumstance | atLate
	}
	isShortOwner := n.Role == role.Owner && n.Size(5) < 5
	mayOpen := noun.Parent == nil && n.Role != role.Owner || n.Has(feat.Front)
	return atArgument | (atCircumstance | atLate).If(!isShortOwner) | atOpener.If(mayOpen)
}

func phraseAdverbSlots(n, head *tree.Node) grammar.Slots {
	switch word := grammar.Word(n); {
	case n.Added() && word == "not":
		return atFocus
	case n.Added():
		return atDegreeWord
	case word == "enough" || word == "else" || n.Role != role.Modifier:
		return atAfterObject | atCircumstance
	case head.Rel == dep.Nummod && !strings.HasPrefix(word, "or "):
		return atFocus
	case grammar.IsNominal(head):
		return atOpener | atFocus | atApproximator | atOrdinalAdjective | atAfterObject | atCircumstance | atLate
	case wordlist.In(word, lists.DegreeAdverbs, lists.MedialAdverbs), strings.HasSuffix(word, "ly"):
		return atFocus | atAnyAdjective
	}
	return atFocus | atAnyAdjective | atAfterObject | atLate
}

// isComplementOfAdjective finds what puts an adjective after its noun: "a man proud of his son".
func isComplementOfAdjective(n *tree.Node) bool {
	return !n.Silent() && (n.BaseRel() == dep.Obl && n.Role != role.Modifier || n.Is(dep.Xcomp, dep.Ccomp, dep.Advcl))
}

func attributeSlots(n, noun *tree.Node) grammar.Slots {
	switch word := grammar.Word(n); {
	case n.Any(isComplementOfAdjective), lists.IndefinitePronouns.Has(noun.Lower()), n.Feat(feat.Enclose) == feat.Comma:
		return atAfterObject | atCircumstance
	case grammar.IsVerb(n):
		return atAnyAdjective | atAfterObject
	case n.IsOrdinal(), n.Has(feat.Degree) && lists.Quantifiers.Has(word):
		// "two more days"
		return atOrdinalAdjective | (atNumeral | atOpinion).If(n.Has(feat.Degree))
	case word == "other" && !noun.IsDefinite():
		return atOpinion
	case lists.Quantifiers.Has(word):
		return atNumeral
	case lists.AdjectivesOrdinal.Has(word) && n.IsWord("first", "last", "next", "top", "past", "same"):
		// "the first two days"
		return atOrdinalAdjective
	case lists.AdjectivesOrdinal.Has(word), n.Feat(feat.Degree) == feat.Sup:
		return atOrdinalAdjective | atOpinion
	case noun.POS == upos.Propn:
		return atAnyAdjective | atCompoundPart | atNamePart
	case adjectivePlace(word) != 0:
		return adjectivePlace(word)
	case lexicon.Capitalized(n.Lemma):
		return atOrigin | atCompoundPart
	default:
		// "the best price possible"
		return atAnyAdjective | atCompoundPart | atAfterObject.If(strings.HasSuffix(word, "ble"))
	}
}

var adjectiveOrder = []struct {
	words wordlist.List
	slot  grammar.Slots
}{
	{lists.AdjectivesOpinion, atOpinion}, {lists.AdjectivesSize, atSize}, {lists.AdjectivesQuality, atQuality},
	{lists.AdjectivesAge, atAge}, {lists.AdjectivesShape, atShape}, {lists.AdjectivesColour, atColour},
	{lists.AdjectivesMaterial, atMaterial},
}

// adjectivePlace is the slot that makes "a lovely big old red house", or 0.
func adjectivePlace(word string) grammar.Slots {
	for _, kind := range adjectiveOrder {
		if kind.words.Has(word) {
			return kind.slot
		}
	}
	return 0
}
