package english

import (
	"slices"
	"strings"
	"unicode"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/learners/learn"
)

var adjectiveLists = []string{
	"adjectives-ordinal", "adjectives-opinion", "adjectives-size", "adjectives-quality", "adjectives-age",
	"adjectives-shape", "adjectives-colour", "adjectives-material",
}

// Tags implements grammar.Pack.
func (p *Pack) Tags(word grammar.Untagged, options []string) (narrowed, facts []string) {
	if narrowed = keep(options, p.possibleTags(word)); narrowed == nil {
		narrowed = options
	}
	if len(narrowed) == 1 {
		return narrowed, nil
	}
	return narrowed, p.usage(strings.ToLower(word.Lemma))
}

func keep(options []string, allowed string) []string {
	var kept []string
	for tag := range strings.FieldsSeq(allowed) {
		if slices.Contains(options, tag) {
			kept = append(kept, tag)
		}
	}
	return kept
}

// possibleTags lists the tags that grammar allows, or is "" for any.
func (p *Pack) possibleTags(word grammar.Untagged) string {
	lemma, feat := strings.ToLower(word.Lemma), word.Feats.Get
	hasSubject, hasObject := slices.Contains(word.Out, "A1"), slices.Contains(word.Out, "A2") || slices.Contains(word.Out, "A3")
	tensed := feat("Tense") != "" || feat("Modal") != "" || feat("Mood") != "" || feat("Aspect") != ""
	governed := slices.ContainsFunc(word.In, func(role string) bool { return role != "A1" })
	switch {
	case isPronoun(word.Lemma) || lemma == "_" || in(lemma, "indefinite-pronouns"):
		return "PRON"
	case lemma == "be" || lemma == "have" && word.Out != nil:
		return "VERB"
	case in(lemma, "determiners", "predeterminers") && lemma != "quite" && lemma != "half" && lemma != "no":
		return pick(hasSubject && !tensed, "DET", "PRON DET")
	case in(firstWord(lemma), "question-words"):
		return pick(lemma == "how many" || lemma == "how much", "ADJ", "ADV")
	case isNumber(lemma) && !tensed:
		return pick(feat("Number") == "Plur" && !startsWithDigit(lemma), "NOUN", "NUM")
	case slices.Contains(word.In, "NAME") && word.Out == nil && feat("lin") == "" && in(lemma, "particles"):
		return "ADP"
	case feat("Mood") == "Imp" && !hasSubject && p.canBeVerb(lemma):
		return "VERB"
	case tensed || hasSubject && (word.Top || hasObject || governed) && !slices.Contains(word.In, "op"), hasObject && word.Top:
		return p.predicateTags(word, tensed, hasSubject, hasObject)
	case in(lemma, "bare-times", "bare-places") && feat("Definite") == "" && !hasSubject:
		return pick(strings.HasPrefix(lemma, "to") || lemma == "yesterday" || lemma == "home", "NOUN", "ADV")
	case hasSubject && !governed && feat("Definite") == "" && in(lemma, "medial-adverbs", "degree-adverbs", "clause-adverbs") && !in(lemma, adjectiveLists...) && !in(lemma, "quantifiers"):
		return "ADV"
	case strings.Contains(lemma, " ") && !lexicon.Capitalized(word.Lemma) && !hasSubject && strings.HasPrefix(p.words.TagsOf(lastWord(lemma)), "NOUN") && !in(firstWord(lemma), "prepositions"):
		return "NOUN"
	case word.Out == nil && !word.Top && !slices.Contains(word.In, "op") && !slices.Contains(word.In, "A2") && !slices.Contains(word.In, "AM"):
		return "NOUN PROPN ADJ ADV NUM PRON SYM X INTJ ADP CCONJ SCONJ"
	case in(lemma, "measures") && hasSubject && len(word.In) > 0:
		return "NOUN NUM"
	}
	return ""
}

func (p *Pack) predicateTags(word grammar.Untagged, tensed, hasSubject, hasObject bool) string {
	lemma := strings.ToLower(word.Lemma)
	known := p.words.TagsOf(word.Lemma)
	if in(lastWord(lemma), "particles", "prepositions") {
		known = p.words.TagsOf(firstWord(lemma))
	}
	switch {
	case word.Feats.Get("Definite") != "" || word.Feats.Get("Number") != "":
		return "NOUN PROPN ADJ"
	case slices.Contains(word.Out, "POSS"):
		return "NOUN PROPN"
	case strings.HasPrefix(known, "NOUN") && tensed && hasSubject && !hasObject && (slices.Contains(word.In, "A1") || slices.Contains(word.Out, "NAME")):
		return "VERB ADJ NOUN"
	case !hasObject && hasSubject && in(lemma, "predicate-adjectives") && word.Feats.Get("Aspect") != "Prog":
		return "ADJ"
	case in(lemma, "weather"), p.canBeVerb(lemma) && !strings.Contains(known, "ADJ") && !in(lemma, adjectiveLists...) && strings.Contains(known, "VERB"):
		return "VERB"
	case !tensed && word.Top && p.canBeVerb(lemma) && !strings.Contains(known, "ADJ") && !in(lemma, adjectiveLists...) && !strings.HasSuffix(lemma, "ful"):
		return "VERB"
	case hasObject && p.canBeVerb(lemma) && !strings.HasPrefix(known, "ADJ") && (field("governs", lemma, 0) == "" || in(lemma, "plain-object-as-verb")) && !in(lemma, "takes-infinitive"):
		return "VERB"
	case !hasSubject && tensed:
		return "VERB AUX"
	case !p.canBeVerb(lemma) && !strings.Contains(lemma, " ") &&
		(strings.Contains(known, "AD") || strings.Contains(known, "PROPN") || known == "NOUN" && word.Feats.Get("Tense") == "Pres" || in(lemma, "people", "mass") || p.seemsAdjective(lemma, false) || hasAdjectiveEnding(lemma)):
		return "ADJ NOUN PROPN ADV"
	case in(lemma, "adjectives-in-the-present"):
		return pick(word.Feats.Get("Tense") == "Pres" && word.Feats.Get("Aspect") == "" && !slices.Contains(word.Out, "TMP"), "ADJ", "VERB")
	case lexicon.Capitalized(word.Lemma), known != "" && !strings.Contains(known, "VERB") && strings.Contains(known, "ADJ"):
		return "VERB ADJ NOUN PROPN"
	case !strings.Contains(known, "ADJ") && !in(lemma, adjectiveLists...) && !p.seemsAdjective(lemma, word.Feats.Get("Aspect") != ""):
		return "VERB"
	}
	return "VERB ADJ"
}

// seemsAdjective judges by the text or, for a word that is not in it, by its ending.
func (p *Pack) seemsAdjective(lemma string, hasAspect bool) bool {
	if !p.words.InText(lemma) {
		return !hasAspect && hasAdjectiveEnding(lemma)
	}
	return max(p.words.Affinity("is", lemma), p.words.Affinity("was", lemma), p.words.Affinity("very", lemma)) > max(p.words.Affinity("to", lemma), 0.2)
}

func hasAdjectiveEnding(lemma string) bool {
	return endsWith(lemma, "ful", "ous", "tive", "sive", "ble", "al", "ic", "less", "ed", "ing", "ent", "ant", "ary", "ish") ||
		endsInConsonantAnd(lemma, 'y') && !strings.HasSuffix(lemma, "fy")
}

// canBeVerb reports whether a lexicon or the text has the lemma's verb forms.
func (p *Pack) canBeVerb(lemma string) bool {
	lemma = firstWord(lemma)
	if in(lemma, "verbs") || strings.Contains(p.words.TagsOf(lemma), "VERB") || p.words.User.Get(lemma, lexicon.Past) != "" {
		return true
	}
	past, listed := p.verbForm(lemma, "VBD")
	gerund, _ := p.verbForm(lemma, "VBG")
	return p.words.InText(past) || p.words.InText(gerund) || listed && p.words.TagsOf(lemma) == "" || !p.words.InText(lemma)
}

// usage says how the text uses a word, which tells its class when the treebank lacks it.
func (p *Pack) usage(lemma string) []string {
	if !p.words.InText(lemma) {
		return []string{"unseen"}
	}
	facts := make([]string, 0, 10)
	for _, before := range []string{"to", "the", "is", "very", "more"} {
		facts = append(facts, before+learn.Level(p.words.Affinity(before, lemma), 0.4))
	}
	own := p.words.Likelihood(lemma)
	past, _ := p.verbForm(lemma, "VBD")
	gerund, _ := p.verbForm(lemma, "VBG")
	for i, form := range []string{past, gerund, withS(lemma), lemma + "ly"} {
		if p.words.InText(form) {
			facts = append(facts, "dgsl"[i:i+1]+learn.Level(p.words.Likelihood(form)-own, 0.7))
		}
	}
	return facts
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func startsWithDigit(word string) bool { return word != "" && unicode.IsDigit(rune(word[0])) }

// isNumber reports whether a lower-case lemma is a cardinal, in digits or words.
func isNumber(lemma string) bool {
	if strings.ContainsAny(lemma, "0123456789") && strings.Trim(lemma, "+-−0123456789.,/") == "" {
		return true
	}
	parts := strings.FieldsFunc(lemma, func(r rune) bool { return r == ' ' || r == '-' })
	return len(parts) > 0 && in(parts[len(parts)-1], "numbers") &&
		!slices.ContainsFunc(parts, func(part string) bool {
			return !in(part, "numbers") && part != "and" && part != "a" && !startsWithDigit(part)
		})
}
