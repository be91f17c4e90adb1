package german

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Tags implements grammar.Pack. Capitals and the lexicon settle nearly every tag.
func (p *Pack) Tags(word grammar.Untagged, options []string) (narrowed, facts []string) {
	likely := p.likelyTags(word)
	if narrowed = slices.DeleteFunc(slices.Clone(options), func(tag string) bool { return !slices.Contains(likely, tag) }); len(narrowed) == 0 {
		return options, nil
	}
	return narrowed, nil
}

func (p *Pack) likelyTags(word grammar.Untagged) []string {
	lemma, lower := word.Lemma, strings.ToLower(word.Lemma)
	has := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return word.Feats.Get(name) != "" })
	}
	describes := slices.Equal(word.Out, []string{"A1"}) && !word.Top && !has("Tense", "Mood", "Modal", "Aspect", "Reflex", "Polarity")
	seen := strings.Fields(p.words.Tags[lemma])
	switch isVerb := !lexicon.Capitalized(wordlist.LastWord(lemma)) && strings.HasSuffix(lower, "n"); {
	case lemma == "_" || lemma == polite || in(lemma, "pronouns", "declined-pronouns", "plain-pronouns") && !(describes && in(lemma, "quantifiers")):
		return []string{"PRON"}
	case in(lemma, "numbers") || strings.Trim(lemma, "+-−0123456789.,/:½¼¾ ") == "":
		return []string{"NUM"}
	case in(lemma, "symbols"):
		return []string{"NOUN"}
	case lemma == "sein" && !describes || lemma == "sein" && len(word.In) > 0:
		return []string{"VERB"}
	case in(lemma, "determiners", "quantifiers") && !has("Tense") && lemma != "sein":
		return []string{"DET"}
	case isVerb && p.parts(lemma).known && !in(lemma, "adjectives-in-n", "adverbs") && !(describes && len(word.In) == 0 && slices.Contains(seen, "ADJ")):
		return []string{"VERB"}
	case in(lemma, "adverbs", "connectives", "particles", "degree-adverbs", "negative-adverbs", "question-words") && !has("Tense") && !in(lemma, "adjectives-too"):
		return []string{"ADV"}
	case in(lemma, "interjections"):
		return []string{"INTJ"}
	case lower != lemma || strings.ContainsAny(lemma[:1], "0123456789") && !describes:
		return []string{p.nounOrName(word, seen, has("Definite", "Number", "Polarity"), describes)}
	case isVerb && hasAnySuffix(lower, "en", "eln", "ern") && !in(lemma, "adjectives-in-n") && !slices.Contains(seen, "ADJ") && !slices.Contains(seen, "ADV") &&
		!has("Degree") && (!describes || len(word.In) > 0) && !isParticiple(lower):
		return []string{"VERB"}
	case len(seen) > 0 && !slices.Contains(seen, "ADJ") && !has("Tense"):
		return seen[:1]
	}
	return []string{pick(hasAnySuffix(lower, "weise", "wärts", "mals", "ens") && !has("Tense"), "ADV", "ADJ")}
}

// isParticiple finds "geschlossen" and "abgelaufen".
func isParticiple(word string) bool {
	prefix, _, found := strings.Cut(word, "ge")
	return found && (prefix == "" || prefix == "un" || in(prefix, "separable"))
}

func (p *Pack) nounOrName(word grammar.Untagged, seen []string, counted, describes bool) string {
	lemma, lower := word.Lemma, strings.ToLower(word.Lemma)
	_, last, listed := p.splitCompound(lemma)
	isName := p.words.Has(lemma, firstName) || p.words.Has(lemma, placeName)
	switch {
	case describes && len(word.In) == 0 && strings.HasSuffix(lemma, "er") && !in(lastPart(lower, "units"), "units") && !counted && p.words.Has(strings.TrimSuffix(lemma, "er"), placeName):
		return "ADJ"
	case in(wordlist.FirstWord(lower), "first-names"), strings.Contains(lemma, " ") && !counted:
		return "PROPN"
	case in(lower, "times", "places", "persons", "plural-nouns", "units"):
		return "NOUN"
	case len(seen) > 0 && (seen[0] == "NOUN" || seen[0] == "PROPN" && !counted):
		return seen[0]
	case isName && !counted, p.words.Has(lemma, placeName) && !listed:
		return "PROPN"
	}
	return pick(counted || listed && len(last) >= min(len(lemma), 5) || slices.Contains(word.In, "A1") && len(word.In) > 1 && listed, "NOUN", "PROPN")
}

// tag is a word's fine tag, after the Stuttgart-Tübingen tag set.
func tag(n *tree.Node) string {
	switch form := n.Feat(inflection); {
	case form != "" && n.Rel != "amod":
		return pick(n.POS == "AUX", "VA", "VV") + pick(isFinite(n), "FIN", map[string]string{infinitive: "INF", zuInfinitive: "IZU", participle: "PP", presentParticiple: "PPR"}[form])
	case n.POS == "PRON" && n.Has("Reflex"):
		return "PRF"
	case n.Rel == "det:poss" || n.POS == "DET" && n.Has("Poss"):
		return "PPOSAT"
	case n.POS == "PRON" && (n.Mention == tree.Relative || n.Has(grammar.Fronted) && n.Lower() == "der"):
		return "PRELS"
	case n.POS == "PRON" && (n.Has(person) || n.Lemma == "es"):
		return "PPER"
	case n.POS == "DET" && (n.Lower() == "der" || n.Lower() == "ein"):
		return "ART"
	case n.POS == "ADJ" || n.Rel == "amod" && form != "":
		return pick(n.Has(agreement) || n.Rel == "amod", "ADJA", "ADJD")
	case n.Rel == "compound:prt":
		return "PTKVZ"
	case n.POS == "PUNCT":
		return "$" + pick(slices.Contains([]string{".", ",", ":", "-"}, n.Lemma), n.Lemma, pick(n.Lemma == "?" || n.Lemma == "!", ".", "("))
	}
	if own := field("tags", n.POS, 0); own != "" {
		return own
	}
	return n.POS
}
