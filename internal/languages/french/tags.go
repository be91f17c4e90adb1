package french

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Tags implements grammar.Pack.
func (p *Pack) Tags(word grammar.Untagged, options []string) (narrowed, facts []string) {
	likely := p.likelyTags(word)
	if narrowed = slices.DeleteFunc(slices.Clone(options), func(tag string) bool { return !slices.Contains(likely, tag) }); len(narrowed) == 0 {
		return options, nil
	}
	return narrowed, nil
}

func (p *Pack) likelyTags(word grammar.Untagged) []string {
	lemma, first := word.Lemma, wordlist.FirstWord(word.Lemma)
	has := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return word.Feats.Get(name) != "" })
	}
	counted, hasSubject := has("Definite", "Number"), slices.Contains(word.Out, "A1")
	describes := hasSubject && !word.Top && len(word.Out) == 1 && !has("Tense", "Mood", "Modal", "Aspect", "Reflex")
	isNoun, isAdjective := p.listedGender(strings.ToLower(first)) != "", p.words.Has(lemma, adjective)
	isVerb := p.words.Has(first, participle) || first == "être" || first == "avoir" ||
		!isNoun && !isAdjective && (strings.HasSuffix(first, "er") || strings.HasSuffix(first, "ir")) && !in(lemma, "adverbs")
	switch seen := strings.Fields(p.words.Tags[lemma]); {
	case strings.Trim(lemma, "+-−0123456789.,/:½¼¾ ") == "" || in(lemma, "numbers") && !(lemma == "neuf" && (has("Tense") || len(word.In) == 0 && !describes)):
		return pick(lemma == "neuf", []string{"NUM", "ADJ"}, []string{"NUM"})
	case describes && in(lemma, "determiners"):
		return []string{"DET"}
	case lemma == "_" || in(lemma, "pronouns", "plain-pronouns", "adverbial-pronouns") && !(counted && isNoun && lemma == "personne") && !describes && !slices.Contains(word.Out, "POSS"):
		return []string{"PRON"}
	case lexicon.Capitalized(lemma):
		return []string{"PROPN"}
	case isVerb && !counted && (!isNoun || hasSubject || slices.Contains(word.Out, "A2") || has("Tense", "Mood") || word.Top):
		return []string{"VERB"}
	case !counted && !has("Tense") && (in(lemma, "adverbs", "degree-adverbs", "quantities", "negative-words", "question-words", "restrictive", "medial-adverbs") ||
		strings.HasSuffix(lemma, "ment") && !isNoun && !isAdjective):
		return []string{"ADV"}
	case in(lemma, "interjections") && !counted:
		return []string{"INTJ"}
	case hasSubject && !counted && (isAdjective || !isNoun || strings.HasSuffix(lemma, "é") || slices.Contains(seen, "ADJ")) && !in(lemma, "persons") &&
		(len(seen) == 0 || seen[0] != "ADV" || has("Tense")):
		return []string{"ADJ"}
	case isNoun || counted || len(seen) == 0:
		return []string{"NOUN"}
	default:
		return seen[:1]
	}
}

// tag is a word's fine tag: its UD tag, with what matters for its place.
func tag(n *tree.Node) string {
	switch {
	case isFinite(n):
		return n.POS + ":Fin"
	case n.Has(inflection):
		return n.POS + ":" + n.Feat(inflection)
	case n.POS == "PRON" && (n.Mention == tree.Relative || n.Feat("PronType") == "Rel"):
		return "PRON:Rel"
	case n.Rel == "det:poss":
		return "DET"
	case n.POS == "PRON" && n.Case != "":
		return "PRON:" + pick(n.Case == nominative, "Subj", "Obj")
	case n.POS == "PUNCT":
		return "PUNCT" + n.Lemma[:min(len(n.Lemma), 3)]
	}
	return pick(n.POS == "PART", "ADV", n.POS)
}
