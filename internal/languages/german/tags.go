package german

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
)

// Tags implements grammar.Tagger. Capitals and the lexicon settle most tags.
func (g *generator) Tags(word grammar.Untagged, options []upos.Tag) (narrowed []upos.Tag, facts []string) {
	switch {
	case word.Feats.Has(feat.Tense, feat.Mood) && word.Feats.Has(feat.Reflex):
		return grammar.Keep(options, upos.Verb), nil
	case word.Fills(role.Name) && !word.Feats.Has(feat.Lin) && lists.Separable.Has(word.Lemma):
		return grammar.Keep(options, upos.Adv), nil
	}
	if stem, isDeclined := strings.CutSuffix(word.Lemma, "en"); isDeclined && lists.Quantifiers.Has(stem) && word.DescribesNoun {
		// "vielen Dank"
		return grammar.Keep(options, upos.Det), nil
	}
	if word.Lemma == "der" && !word.Governs(role.A1) {
		return grammar.Keep(options, upos.Pron), nil
	}
	if class := closedClass(word); class != "" &&
		(class != upos.Det || wordlist.In(word.Lemma, lists.Determiners, lists.QuestionWords) && word.DescribesNoun) {
		return grammar.Keep(options, class), nil
	}
	guess := cmp.Or(closedClass(word), g.contentClass(word))
	switch {
	case guess == upos.Verb && (word.Feats.Has(feat.Voice, feat.VerbForm, feat.Reflex) || word.Governs(role.A2) ||
		!g.isOwnParticiple(word.Lemma)) &&
		(word.Feats.Has(feat.Tense, feat.Mood, feat.Modal, feat.Voice, feat.VerbForm, feat.Reflex)):
		return grammar.Keep(options, guess), nil
	case guess == upos.Adj && word.DescribesNoun && onlyDescribes(word) && !lists.PhraseAdverbs.Has(word.Lemma) &&
		(!lists.AdjectivesToo.Has(word.Lemma) || lists.AttributeStems.Has(word.Lemma)):
		return grammar.Keep(options, guess), nil
	case guess == upos.Adj && word.Governs(role.A1) && !word.Feats.Has(feat.Tense) && strings.HasSuffix(word.Lemma, "n"):
		return grammar.Keep(options, guess), nil
	case guess == upos.Det && word.Feats.Has(feat.Number, feat.Gender), guess == upos.Det && !word.Governs(role.A1):
		return grammar.Keep(options, guess), nil
	case guess == upos.Adj && word.Governs(role.A1) && !word.Feats.Has(feat.Tense) && len(word.In) > 0:
		return grammar.Rivals(g.words, word, options, guess, upos.Adv)
	case guess == upos.Noun && word.Fills(role.Name) && strings.HasPrefix(string(word.Feats.Get(feat.Lin)), "+") && word.Out == nil:
		// The tail of a name keeps its form.
		return grammar.Keep(options, upos.Propn), nil
	case (guess == upos.Noun || guess == upos.Propn) && word.Out == nil && !word.Top && word.Feats == "" && word.Modifiers == nil:
		// Its capital makes a noun of a verb: "zum Wandern und Schauen".
		options = slices.DeleteFunc(slices.Clone(options), func(tag upos.Tag) bool { return tag == upos.Verb })
		if guess == upos.Noun {
			return grammar.Rivals(g.words, word, options, guess, upos.Propn)
		}
	case guess == upos.Noun && !word.Feats.Has(feat.Definite, feat.Number) && len(word.Modifiers) == 0:
		return grammar.Rivals(g.words, word, options, guess, upos.Propn)
	}
	return grammar.Rivals(g.words, word, options, guess)
}

func onlyDescribes(word grammar.Untagged) bool {
	return word.OnlyDescribes() && !word.Feats.Has(feat.Polarity)
}

func closedClass(word grammar.Untagged) upos.Tag {
	lemma, describes := word.Lemma, onlyDescribes(word)
	isPronoun := lemma == "_" || lemma == polite || wordlist.In(lemma, lists.Pronouns, lists.DeclinedPronouns, lists.PlainPronouns)
	switch {
	case grammar.IsCount(lemma, lists.Magnitudes), grammar.IsWordedCount(lemma, lists.Numbers):
		return upos.Num
	case word.Feats.Has(feat.Literal):
		return upos.Propn
	case describes && lists.QuestionWords.Has(lemma) && strings.Contains(lemma, "viel"):
		return upos.Det
	case strings.Contains(lemma, " ") && lists.Prepositions.Has(wordlist.FirstWord(lemma)) &&
		!lists.QuestionWords.Has(wordlist.FirstWord(lemma)) && !strings.HasSuffix(lemma, "en"):
		// "zu Hause"
		return upos.Adv
	case word.Governs(role.A1) && lists.Preconjunctions.Has(lemma):
		return upos.Cconj
	case isPronoun && (!describes || !lists.Quantifiers.Has(lemma)):
		return upos.Pron
	case lists.Numbers.Has(lemma) || word.IsFigure():
		return upos.Num
	case lists.Symbols.Has(lemma):
		return upos.Noun
	case lemma == "sein" && (!describes || len(word.In) > 0):
		return upos.Verb
	case wordlist.In(lemma, lists.Determiners, lists.Quantifiers) && !word.Feats.Has(feat.Tense) && lemma != "sein":
		return upos.Det
	}
	return ""
}

func (g *generator) contentClass(word grammar.Untagged) upos.Tag {
	lemma, lower, seen := word.Lemma, strings.ToLower(word.Lemma), grammar.SeenTags(g.words, word.Lemma)
	tensed, seenAsAdjective := word.Feats.Has(feat.Tense), slices.Contains(seen, upos.Adj)
	isAttribute := onlyDescribes(word) && len(word.In) == 0
	couldBeVerb := !lexicon.Capitalized(wordlist.LastWord(lemma)) && strings.HasSuffix(lower, "n") && !lists.AdjectivesInN.Has(lemma)
	looksLikeVerb := couldBeVerb && wordlist.EndsWith(lower, "en", "eln", "ern") && !looksLikeParticiple(lower) &&
		!word.Feats.Has(feat.Degree)
	isAdverb := wordlist.In(lemma, lists.Adverbs, lists.Connectives, lists.Particles, lists.DegreeAdverbs, lists.NegativeAdverbs,
		lists.QuestionWords)
	switch {
	case lists.Prepositions.Has(lemma) && !lists.Approximators.Has(lemma) && word.Out == nil:
		return upos.Adp
	case (lists.Contrasting.Has(lemma) || tables.Engine.Alternatives.Has(lemma)) && word.Fills(role.Dep):
		return upos.Cconj
	case word.Feats.Has(feat.Voice, feat.VerbForm) && couldBeVerb:
		return upos.Verb
	case couldBeVerb && g.isOwnParticiple(lemma) && word.DescribesNoun && !word.Top && !word.Governs(role.A2) &&
		!word.Feats.Has(feat.Tense, feat.Mood, feat.Modal, feat.Aspect, feat.Reflex) && !word.Fills(role.A2, role.Adjunct, role.Member):
		return upos.Adj
	case couldBeVerb && g.isOwnParticiple(lemma) && tensed && word.Governs(role.A1) && !word.Governs(role.A2, role.A3) &&
		!g.words.About(lemma).Is(lexicon.Intransitive|lexicon.PerfectWithBe) && !word.Feats.Has(feat.Aspect, feat.Reflex, feat.Mood):
		// "ist im Preis enthalten"
		return upos.Adj
	case couldBeVerb && g.parts(lemma).known && !lists.Adverbs.Has(lemma) && (!isAttribute || !seenAsAdjective):
		return upos.Verb
	case word.DescribesNoun && isAttribute && (lists.Quantifiers.Has(lemma+"e") || lists.AttributeStems.Has(lemma)):
		return upos.Adj
	case isAdverb && !tensed && !lists.AdjectivesToo.Has(lemma):
		return upos.Adv
	case lists.Interjections.Has(lemma):
		return upos.Intj
	case lower != lemma || strings.IndexAny(lemma, "0123456789") == 0 && !onlyDescribes(word):
		return g.nounOrName(word, seen, isAttribute)
	case strings.HasSuffix(lemma, "n") && word.DescribesNoun && onlyDescribes(word) && !slices.Contains(seen, upos.Adv) &&
		!lists.PhraseAdverbs.Has(lemma) && !lists.Prepositions.Has(lemma):
		return upos.Adj
	case looksLikeVerb && !seenAsAdjective && !slices.Contains(seen, upos.Adv) && !isAttribute:
		return upos.Verb
	case len(seen) > 0 && !seenAsAdjective && !tensed:
		return seen[0]
	case wordlist.EndsWith(lower, "weise", "wärts", "mals", "ens") && !tensed:
		return upos.Adv
	}
	return upos.Adj
}

// isOwnParticiple finds "erhalten" and "vergessen".
func (g *generator) isOwnParticiple(lemma string) bool {
	v := g.parts(lemma)
	return v.prefix+v.participle == lemma
}

// looksLikeParticiple finds "geschlossen" and "abgelaufen".
func looksLikeParticiple(word string) bool {
	prefix, _, found := strings.Cut(word, "ge")
	return found && !strings.HasPrefix(word, "gerade") && (prefix == "" || prefix == "un" || lists.Separable.Has(prefix))
}

func (g *generator) nounOrName(word grammar.Untagged, seen []upos.Tag, isAttribute bool) upos.Tag {
	lemma, lower, counted := word.Lemma, strings.ToLower(word.Lemma), word.Feats.Has(feat.Definite, feat.Number, feat.Polarity)
	counted = counted || slices.ContainsFunc(word.Modifiers, func(modifier string) bool {
		return wordlist.In(modifier, lists.Determiners, lists.Quantifiers, lists.Numbers) || grammar.IsFigure(modifier)
	})
	_, last, listed := g.splitCompound(lemma)
	isPlace := g.words.Has(lemma, placeName)
	town, endsInEr := strings.CutSuffix(lemma, "er")
	switch {
	case isAttribute && endsInEr && lastPart(lower, lists.Units) == "" && !counted && g.words.Has(town, placeName):
		// "Berliner"
		return upos.Adj
	case lists.FirstNames.Has(wordlist.FirstWord(lower)), strings.Contains(lemma, " ") && !counted:
		return upos.Propn
	case wordlist.In(lower, lists.Times, lists.Places, lists.Persons, lists.PluralNouns, lists.Units):
		return upos.Noun
	case len(seen) > 0 && (seen[0] == upos.Noun || seen[0] == upos.Propn && !counted):
		return seen[0]
	case (isPlace || g.words.Has(lemma, firstName)) && !counted, isPlace && !listed:
		return upos.Propn
	case counted, listed && (len(last) >= min(len(lemma), 5) || word.Fills(role.A1) && len(word.In) > 1):
		return upos.Noun
	}
	return upos.Propn
}
