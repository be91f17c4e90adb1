package english

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/wordlist"
	"utter/internal/learners/learn"
)

// Tags implements grammar.Tagger.
func (g *generator) Tags(word grammar.Untagged, options []upos.Tag) (narrowed []upos.Tag, facts []string) {
	if narrowed = grammar.Narrow(options, g.possibleTags(word)); len(narrowed) == 1 {
		return narrowed, nil
	}
	return narrowed, g.usage(strings.ToLower(word.Lemma))
}

type tags = []upos.Tag

// possibleTags lists the tags that grammar allows, or is nil for any.
func (g *generator) possibleTags(word grammar.Untagged) tags {
	lemma := strings.ToLower(word.Lemma)
	hasSubject, hasObject := word.Governs(role.A1), word.Governs(role.A2, role.A3)
	tensed := word.Feats.Has(feat.Tense, feat.Modal, feat.Mood, feat.Aspect, feat.VerbForm)
	governed := slices.ContainsFunc(word.In, func(r role.Role) bool { return r != role.A1 })
	predicates := tensed || hasSubject && (word.Top || hasObject || governed) && (!word.Fills(role.Member) || hasObject) ||
		hasObject && word.Top
	isDeterminer := wordlist.In(lemma, lists.Determiners, lists.Predeterminers) && !slices.Contains([]string{"quite", "half", "no"}, lemma)
	hasArticle := word.Feats.Has(feat.Definite)
	switch {
	case word.Feats.Has(feat.Literal) && isNumber(word.Lemma):
		return tags{upos.Num}
	case word.Feats.Has(feat.Literal):
		return tags{upos.Propn}
	case lists.Directions.Has(lemma) && !hasArticle && slices.Contains(word.Markers, "of"):
		return tags{upos.Adv}
	case isPronoun(word.Lemma) || lemma == "_" || lists.IndefinitePronouns.Has(lemma):
		return tags{upos.Pron}
	case lemma == "be" || lemma == "have" && word.Out != nil:
		return tags{upos.Verb}
	case isDeterminer && hasSubject && !tensed:
		return tags{upos.Det}
	case isDeterminer:
		return tags{upos.Pron, upos.Det}
	case lemma == "how many" || lemma == "how much":
		return tags{upos.Adj}
	case lists.QuestionWords.Has(wordlist.FirstWord(lemma)):
		return tags{upos.Adv}
	case isNumber(lemma) && !tensed && word.Feats.Get(feat.Number) == feat.Plur && !startsWithDigit(lemma):
		// "millions"
		return tags{upos.Noun}
	case (isNumber(lemma) || grammar.IsFigure(word.Lemma)) && !tensed:
		return tags{upos.Num}
	case word.Fills(role.Name) && word.Out == nil && !word.Feats.Has(feat.Lin) && lists.Particles.Has(lemma):
		return tags{upos.Adp}
	case word.Feats.Get(feat.Mood) == feat.Imp && !hasSubject && g.canBeVerb(lemma):
		return tags{upos.Verb}
	case hasObject && !hasArticle && !word.Feats.Has(feat.Number) && !word.Governs(role.Owner) && opensVerb(word.Link) &&
		g.words.About(lemma).Classes.Has(upos.Verb):
		return tags{upos.Verb}
	case word.Governs(role.A2) && word.Governs(role.A3) && !hasArticle && g.words.About(lemma).Classes.Has(upos.Verb):
		return tags{upos.Verb}
	case !tensed && !hasObject && slices.ContainsFunc(word.Modifiers, isNumber) && g.words.About(lemma).Classes.Has(upos.Noun) &&
		!g.words.About(lemma).Classes.Has(upos.Adj) && !lists.Measures.Has(lemma) && !lexicon.Capitalized(word.Lemma):
		// "two stops"
		return tags{upos.Noun}
	case predicates:
		return g.predicateTags(word, tensed)
	case wordlist.In(lemma, lists.BareTimes, lists.BarePlaces) && !hasArticle && !hasSubject:
		return tags{tagOfBareWord(lemma)}
	case hasSubject && !governed && !hasArticle && isOnlyAdverb(lemma):
		return tags{upos.Adv}
	case word.DescribesNoun && word.OnlyDescribes() && len(word.In) == 0 && g.words.About(lemma).Classes.Share(upos.Adj) >= 80 &&
		!lists.FocusAdverbs.Has(lemma) && !lists.Quantifiers.Has(lemma) && !lexicon.Capitalized(word.Lemma):
		return tags{upos.Adj}
	case !hasSubject && g.isCompoundNoun(word.Lemma):
		return tags{upos.Noun}
	case word.Out == nil && !word.Top && !word.Fills(role.Member, role.A2, role.Adjunct):
		return tags{upos.Noun, upos.Propn, upos.Adj, upos.Adv, upos.Num, upos.Pron, upos.Sym, upos.X, upos.Intj, upos.Adp, upos.Cconj,
			upos.Sconj}
	case lists.Measures.Has(lemma) && hasSubject && len(word.In) > 0:
		return tags{upos.Noun, upos.Num}
	}
	return nil
}

// opensVerb finds the markers after which a word with an object is a verb: "to process", "by booking".
func opensVerb(marker string) bool {
	return endsInInfinitiveTo(marker) || marker == "by" || marker == "without" || lists.EitherMarkers.Has(marker)
}

// tagOfBareWord follows the treebank, in which "today" and "home" are nouns and "now" and "abroad" adverbs.
func tagOfBareWord(lemma string) upos.Tag {
	if strings.HasPrefix(lemma, "to") || lemma == "yesterday" || lemma == "home" {
		return upos.Noun
	}
	return upos.Adv
}

func isListedAdjective(lemma string) bool {
	return lists.AdjectivesOrdinal.Has(lemma) || adjectivePlace(lemma) != 0
}

func isOnlyAdverb(lemma string) bool {
	isAdverb := wordlist.In(lemma, lists.MedialAdverbs, lists.DegreeAdverbs, lists.ClauseAdverbs)
	return isAdverb && !isListedAdjective(lemma) && !lists.Quantifiers.Has(lemma)
}

// isCompoundNoun finds "credit card", "USB cable" and "sister-in-law", but not "in fact" or "Credit Suisse".
func (g *generator) isCompoundNoun(lemma string) bool {
	about := g.words.About(lemma)
	head := cmp.Or(about.Head, wordlist.LastWord(lemma))
	if !strings.ContainsAny(lemma, " -") || lexicon.Capitalized(head) || lists.Prepositions.Has(wordlist.FirstWord(lemma)) {
		return false
	}
	return about.Classes.Best() == upos.Noun || strings.Contains(lemma, " ") && slices.Contains(grammar.SeenTags(g.words, head), upos.Noun)
}

// classesOf lists a lemma's tags, the commonest first.
func (g *generator) classesOf(lemma string) tags {
	if g.words.Tags[lemma] == "" {
		lemma = strings.ToLower(lemma)
	}
	return grammar.SeenTags(g.words, lemma)
}

// happens finds what tells an event from a state: "narrowed by 2%", "opens early".
func happens(word grammar.Untagged) bool {
	isManner := func(lemma string) bool {
		isAdverb := lists.FinalAdverbs.Has(lemma) && !lists.BarePlaces.Has(lemma) || strings.HasSuffix(lemma, "ly")
		return isAdverb && !wordlist.In(lemma, lists.DegreeAdverbs, lists.MedialAdverbs, lists.ClauseAdverbs, lists.Completeness)
	}
	changes := word.HasAmount && !slices.ContainsFunc(word.Markers, func(marker string) bool { return lists.Durations.Has(marker) })
	return changes || slices.ContainsFunc(word.Modifiers, isManner)
}

// isResultOrAim finds the places where a word that may be either is seldom an adjective: "has doubled", "forced to close".
func isResultOrAim(word grammar.Untagged) bool {
	isAim := lists.TakesInfinitive.Has(word.Governor) && !wordlist.In(word.Governor, lists.Linking, lists.ObjectPredicate, lists.Raising) &&
		!word.Feats.Has(feat.Tense)
	lasts := slices.ContainsFunc(word.Markers, func(marker string) bool { return lists.Durations.Has(marker) })
	return (isAim || word.Feats.Get(feat.Aspect) == feat.Perf && !lasts) && !lists.PredicateAdjectives.Has(strings.ToLower(word.Lemma))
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
	describes := seenAs(upos.Adj) || seenAs(upos.Adv) || seenAs(upos.Adp) || hasAdjectiveEnding(lemma) || g.seemsAdjective(lemma, false)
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
	case lists.Weather.Has(lemma), canBeVerb && noAdjective &&
		(seenAs(upos.Verb) || !tensed && word.Top && !strings.HasSuffix(lemma, "ful")):
		return tags{upos.Verb}
	case hasObject && canBeVerb && !mostly(upos.Adj) && takesPlainObject:
		return tags{upos.Verb}
	case !hasSubject && tensed:
		return tags{upos.Verb, upos.Aux}
	case !canBeVerb && !strings.Contains(lemma, " ") && (describes || names):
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

// canBeVerb reports whether a lexicon or the text has the lemma's verb forms.
func (g *generator) canBeVerb(lemma string) bool {
	lemma = wordlist.FirstWord(lemma)
	if lists.Verbs.Has(lemma) || strings.Contains(g.words.TagsOf(lemma), string(upos.Verb)) || g.words.User.Get(lemma, lexicon.Past) != "" {
		return true
	}
	if g.words.About(lemma).Classes.Has(upos.Verb) {
		return true
	}
	past, listed := g.verbByTag(lemma, "VBD")
	ing, _ := g.verbByTag(lemma, "VBG")
	return g.words.InText(past) || g.words.InText(ing) || listed && g.words.TagsOf(lemma) == "" || !g.words.InText(lemma)
}

// usage says how the text uses a word, which tells its class when the treebank lacks it.
func (g *generator) usage(lemma string) []string {
	if !g.words.InText(lemma) {
		return []string{"unseen"}
	}
	facts := make([]string, 0, 10)
	for _, before := range []string{"to", "the", "is", "very", "more"} {
		facts = append(facts, before+learn.Level(g.words.Affinity(before, lemma), 0.4))
	}
	own := g.words.Likelihood(lemma)
	past, _ := g.verbByTag(lemma, "VBD")
	ing, _ := g.verbByTag(lemma, "VBG")
	for i, form := range []string{past, ing, withS(lemma), lemma + "ly"} {
		if g.words.InText(form) {
			facts = append(facts, "dgsl"[i:i+1]+learn.Level(g.words.Likelihood(form)-own, 0.7))
		}
	}
	return facts
}
