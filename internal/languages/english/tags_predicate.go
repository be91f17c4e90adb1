package english

import (
	"slices"
	"strings"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/wordlist"
)

// happens finds what tells an event from a state: "narrowed by 2%", "opens early".
func happens(word grammar.Untagged) bool {
	isManner := func(lemma string) bool {
		isAdverb := lists.FinalAdverbs.Has(lemma) && !lists.BarePlaces.Has(lemma) || strings.HasSuffix(lemma, "ly")
		return isAdverb && !wordlist.In(lemma, lists.DegreeAdverbs, lists.MedialAdverbs, lists.ClauseAdverbs, lists.Completeness)
	}
	return word.HasAmount && !lasts(word) || slices.ContainsFunc(word.Modifiers, isManner)
}

func lasts(word grammar.Untagged) bool { return slices.ContainsFunc(word.Markers, lists.Durations.Has) }

// isResultOrAim finds the places where a word that may be either is seldom an adjective: "has doubled", "forced to close".
func isResultOrAim(word grammar.Untagged) bool {
	isAim := lists.TakesInfinitive.Has(word.Governor) && !wordlist.In(word.Governor, lists.Linking, lists.ObjectPredicate, lists.Raising) &&
		!word.Feats.Has(feat.Tense)
	return (isAim || word.Feats.Get(feat.Aspect) == feat.Perf && !lasts(word)) && !lists.PredicateAdjectives.Has(strings.ToLower(word.Lemma))
}

func (g *generator) predicateTags(word grammar.Untagged, tensed bool) tags {
	lemma := strings.ToLower(word.Lemma)
	seen := g.classesOf(word.Lemma)
	if wordlist.In(wordlist.LastWord(lemma), lists.Particles, lists.Prepositions) {
		seen = g.classesOf(wordlist.FirstWord(lemma))
	}
	seenAs := func(tag upos.Tag) bool { return slices.Contains(seen, tag) }
	mostly := func(tag upos.Tag) bool { return len(seen) > 0 && seen[0] == tag }
	hasSubject, hasObject := word.Governs(role.A1), word.Governs(role.A2, role.A3)
	present, hasAspect := word.Feats.Get(feat.Tense) == feat.Pres, word.Feats.Has(feat.Aspect)
	canBeVerb, noAdjective := g.canBeVerb(lemma), !seenAs(upos.Adj) && !isListedAdjective(lemma)
	takesPlainObject := (!lists.Governs.Has(lemma) || lists.PlainObjectAsVerb.Has(lemma)) && !lists.TakesInfinitive.Has(lemma)
	describes := func() bool {
		return seenAs(upos.Adj) || seenAs(upos.Adv) || seenAs(upos.Adp) || hasAdjectiveEnding(lemma) || g.seemsAdjective(lemma, false)
	}
	names := seenAs(upos.Propn) || len(seen) == 1 && mostly(upos.Noun) && present || wordlist.In(lemma, lists.People, lists.Mass)
	switch {
	case word.Feats.Has(feat.Definite, feat.Number):
		return tags{upos.Noun, upos.Propn, upos.Adj}
	case word.Governs(role.Owner):
		return tags{upos.Noun, upos.Propn}
	case seenAs(upos.Verb) && g.words.About(lemma).Is(lexicon.Intransitive) && (happens(word) || isResultOrAim(word)):
		return tags{upos.Verb}
	case mostly(upos.Noun) && tensed && hasSubject && !hasObject && (word.Fills(role.A1) || word.Governs(role.Name)):
		return tags{upos.Verb, upos.Adj, upos.Noun}
	case !hasObject && hasSubject && lists.PredicateAdjectives.Has(lemma) && word.Feats.Get(feat.Aspect) != feat.Prog:
		return tags{upos.Adj}
	case hasObject && !present && len(word.Markers) == 0 && seenAs(upos.Verb) && g.words.About(lemma).Is(lexicon.Transitive) &&
		!lists.PredicateAdjectives.Has(lemma):
		return tags{upos.Verb}
	case hasObject && len(word.Markers) == 0 && seenAs(upos.Verb) && g.governed(lemma, upos.Adj) == "" &&
		!wordlist.In(lemma, lists.PredicateAdjectives, lists.TakesInfinitive, lists.TakesThat, lists.Raising) && !present:
		// "lasted two hours"
		return tags{upos.Verb}
	case lists.Weather.Has(lemma), canBeVerb && noAdjective &&
		(seenAs(upos.Verb) || !tensed && word.Top && !strings.HasSuffix(lemma, "ful")):
		return tags{upos.Verb}
	case hasObject && canBeVerb && !mostly(upos.Adj) && takesPlainObject:
		return tags{upos.Verb}
	case !hasSubject && tensed:
		return tags{upos.Verb, upos.Aux}
	case !canBeVerb && !strings.Contains(lemma, " ") && (names || describes()):
		return tags{upos.Adj, upos.Noun, upos.Propn, upos.Adv}
	case lists.AdjectivesInThePresent.Has(lemma) && present && !hasAspect && !word.Governs(role.Time):
		return tags{upos.Adj}
	case lists.AdjectivesInThePresent.Has(lemma):
		return tags{upos.Verb}
	case lexicon.Capitalized(word.Lemma), !seenAs(upos.Verb) && seenAs(upos.Adj):
		return tags{upos.Verb, upos.Adj, upos.Noun, upos.Propn}
	case noAdjective && !g.seemsAdjective(lemma, hasAspect):
		return tags{upos.Verb}
	}
	return tags{upos.Verb, upos.Adj}
}

// seemsAdjective judges by the text or, for a word that is not in it, by its ending.
func (g *generator) seemsAdjective(lemma string, hasAspect bool) bool {
	if !g.words.InText(lemma) {
		return !hasAspect && hasAdjectiveEnding(lemma)
	}
	afterCopula := max(g.words.Affinity("is", lemma), g.words.Affinity("was", lemma), g.words.Affinity("very", lemma))
	return afterCopula > max(g.words.Affinity("to", lemma), 0.2)
}

func hasAdjectiveEnding(lemma string) bool {
	return wordlist.EndsWith(lemma, "ful", "ous", "tive", "sive", "ble", "al", "ic", "less", "ed", "ing", "ent", "ant", "ary", "ish") ||
		endsInConsonantAnd(lemma, 'y') && !strings.HasSuffix(lemma, "fy")
}
