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
	case word.Fills(role.Goal, role.Place) && word.Out == nil && word.Link == "" && !hasArticle && lists.Particles.Has(lemma):
		return tags{upos.Adv}
	case word.Feats.Get(feat.Mood) == feat.Imp && !hasSubject && g.canBeVerb(lemma):
		return tags{upos.Verb}
	case hasObject && !hasArticle && !word.Feats.Has(feat.Number) && !word.Governs(role.Owner) && opensVerb(word.Link) &&
		g.words.About(lemma).Classes.Has(upos.Verb):
		return tags{upos.Verb}
	case word.Governs(role.A2) && word.Governs(role.A3) && !hasArticle && g.words.About(lemma).Classes.Has(upos.Verb):
		return tags{upos.Verb}
	case !tensed && !hasObject && slices.ContainsFunc(word.Modifiers, isCount) && g.words.About(lemma).Classes.Has(upos.Noun) &&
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

// isCount finds a number, or the unit of one: "five days of leave".
func isCount(lemma string) bool {
	return isNumber(lemma) || wordlist.In(lemma, lists.Measures, lists.Times) && !wordlist.In(lemma, lists.BareTimes, lists.AdjectivesOrdinal)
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
