package french

import (
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/wordlist"
)

// Tags implements grammar.Tagger.
func (g *generator) Tags(word grammar.Untagged, options []upos.Tag) (narrowed []upos.Tag, facts []string) {
	if classes := closedClasses(word); classes != nil {
		return grammar.Keep(options, classes...), nil
	}
	if lexicon.Capitalized(word.Lemma) {
		// "les Suisses", "la Présidente"
		lower := strings.ToLower(word.Lemma)
		isInflected := word.Feats.Get(feat.Number) == feat.Plur && !wordlist.EndsWith(lower, "s", "x") ||
			word.Feats.Get(feat.Gender) == feat.Fem && g.words.Has(lower, feminineNoun) && !g.words.About(word.Lemma).Is(lexicon.FirstName)
		if isInflected && (g.dictionaryGender(lower) != "" || g.words.Has(lower, adjective)) {
			return grammar.Keep(options, upos.Noun), nil
		}
		return grammar.Rivals(g.words, word, options, upos.Propn)
	}
	guess := g.openClass(word)
	if guess == upos.Noun && (word.Governs(role.Owner) || !word.Governs(role.A1) && slices.ContainsFunc(word.Modifiers, counts)) {
		return grammar.Keep(options, guess), nil
	}
	if guess == upos.Adj && word.DescribesNoun && word.OnlyDescribes() && len(word.In) == 0 && g.words.Has(word.Lemma, adjective) {
		return grammar.Keep(options, guess), nil
	}
	return grammar.Rivals(g.words, word, options, guess)
}

func closedClasses(word grammar.Untagged) []upos.Tag {
	lemma, describes := word.Lemma, word.OnlyDescribes()
	meansNew := lemma == "neuf" && (word.Feats.Has(feat.Tense) || len(word.In) == 0 && !describes)
	isPronoun := wordlist.In(lemma, lists.Pronouns, lists.PlainPronouns, lists.AdverbialPronouns) && !describes && !word.Governs(role.Owner)
	meansPerson := lemma == "personne" && (word.Feats.Has(feat.Definite, feat.Number) || slices.ContainsFunc(word.Modifiers, determines))
	switch {
	case describes && lists.Preconjunctions.Has(lemma):
		return []upos.Tag{upos.Cconj}
	case lists.Presentatives.Has(lemma):
		return []upos.Tag{upos.Verb}
	case meansPerson:
		return []upos.Tag{upos.Noun}
	case grammar.IsCount(lemma, lists.Magnitudes), grammar.IsWordedCount(lemma, lists.Magnitudes),
		describes && grammar.IsWordedCount(lemma, lists.Numbers) && !strings.HasSuffix(lemma, " neuf"):
		return []upos.Tag{upos.Num}
	case word.Feats.Has(feat.Literal):
		return []upos.Tag{upos.Propn}
	case describes && strings.Contains(lemma, " ") && lists.PhraseOpeners.Has(wordlist.FirstWord(lemma)):
		// "au moins"
		return []upos.Tag{upos.Adv}
	case lemma == "neuf" && !meansNew:
		return []upos.Tag{upos.Num, upos.Adj}
	case word.IsFigure(), lists.Numbers.Has(lemma) && !meansNew:
		return []upos.Tag{upos.Num}
	case describes && lists.Determiners.Has(lemma):
		return []upos.Tag{upos.Det}
	case lemma == "_", isPronoun:
		return []upos.Tag{upos.Pron}
	}
	return nil
}

func (g *generator) openClass(word grammar.Untagged) upos.Tag {
	lemma, first, seen := word.Lemma, wordlist.FirstWord(word.Lemma), grammar.SeenTags(g.words, word.Lemma)
	counted, tensed, hasSubject := word.Feats.Has(feat.Definite, feat.Number), word.Feats.Has(feat.Tense), word.Governs(role.A1)
	isNoun, isAdjective := g.dictionaryGender(strings.ToLower(first)) != "", g.words.Has(lemma, adjective)
	isUnlisted := !isNoun && !isAdjective
	isVerb := g.words.Has(first, engine.PastParticiple) || first == "être" || first == "avoir" ||
		isUnlisted && wordlist.EndsWith(first, "er", "ir") && !lists.Adverbs.Has(lemma)
	predicates := hasSubject || word.Governs(role.A2) || word.Feats.Has(feat.Tense, feat.Mood) || word.Top
	isAdverb := isUnlisted && strings.HasSuffix(lemma, "ment") || wordlist.In(lemma, lists.Adverbs, lists.DegreeAdverbs, lists.Quantities,
		lists.NegativeWords, lists.QuestionWords, lists.Restrictive, lists.MedialAdverbs)
	canDescribe := (isAdjective || !isNoun || strings.HasSuffix(lemma, "é") || slices.Contains(seen, upos.Adj)) && !lists.Persons.Has(lemma)
	switch {
	case isNoun && !hasSubject && !tensed && slices.ContainsFunc(word.Modifiers, counts):
		return upos.Noun
	case counted && !word.Feats.Has(feat.Mood, feat.Person):
		return upos.Noun
	case isNoun && word.Governs(role.Owner):
		return upos.Noun
	case isVerb && (!isNoun || predicates):
		return upos.Verb
	case isAdverb && !tensed && !(isAdjective && word.DescribesNoun && !lists.Quantities.Has(lemma) && lemma != "bien"):
		return upos.Adv
	case lists.Interjections.Has(lemma):
		return upos.Intj
	case hasSubject && canDescribe && (seen == nil || seen[0] != upos.Adv || tensed):
		return upos.Adj
	case isNoun || seen == nil:
		return upos.Noun
	}
	return seen[0]
}

func determines(lemma string) bool {
	return grammar.IsCount(lemma, lists.Magnitudes) || wordlist.In(lemma, lists.Numbers, lists.Determiners, lists.Quantities)
}

// counts finds what only a noun can have: "quatre", "chaque".
func counts(lemma string) bool {
	return determines(lemma) && lemma != "tout" && !lists.Quantities.Has(lemma)
}
