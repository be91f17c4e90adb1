package parser

import (
	"slices"
	"strings"
	"unicode"

	"utter/internal/formats/conllu"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/learners/learn"
	"utter/internal/parser/morphology"
	"utter/internal/parser/segment"
)

// lemmatizer asks the treebank and the lexicon, and then guesses by a word's ending.
type lemmatizer struct {
	// ByClass is keyed by a form and its UPOS, and ByTag, which has the exceptions, by a form and its whole tag.
	ByClass, ByTag map[string]string
	// ByEnding has scripts from a form to its lemma.
	ByEnding map[string]lexicon.Script
	// Capitalized has the word classes whose lemmas keep a capital.
	Capitalized map[upos.Tag]bool
}

const longestEnding = 4

func classKey(form string, class upos.Tag) string {
	if class != upos.Propn && class != upos.X {
		form = strings.ToLower(form)
	}
	return form + "\t" + string(class)
}

func endingKey(form string, length int, t tag) string {
	t.Feats = t.Feats.Only(feat.Number, feat.VerbForm, feat.Degree)
	return lexicon.Suffix(strings.ToLower(form), length) + "\t" + t.key()
}

func (l *lemmatizer) lemma(analyzer *morphology.Analyzer, written string, t tag) string {
	form := segment.Plain(written)
	if t.UPOS == upos.Punct || segment.IsAddress(form) || isNumeral(form) {
		return written
	}
	// A graph must give "PIN" and "Sat." back, and not "pin" and "Saturday".
	isAbbreviation := t.Feats.Has(feat.Abbr) || len(form) > 1 && form == strings.ToUpper(form)
	if isAbbreviation && (t.UPOS == upos.Noun || t.UPOS == upos.Propn) && t.Feats.Get(feat.Number) != feat.Plur {
		return written
	}
	lemma := l.usual(analyzer, form, t)
	if strings.EqualFold(strings.ReplaceAll(lemma, ".", ""), form) && strings.Contains(lemma, ".") {
		// "9 am"
		return written
	}
	return lemma
}

// usual is the lemma that a treebank would give.
func (l *lemmatizer) usual(analyzer *morphology.Analyzer, form string, t tag) string {
	if lemma, ok := l.ByTag[form+"\t"+t.key()]; ok {
		return lemma
	}
	seen, isSeen := l.ByClass[classKey(form, t.UPOS)]
	listed := listedLemmas(analyzer, form, t)
	if isSeen && (listed == nil || slices.Contains(listed, seen) || t.UPOS == upos.Aux) {
		return seen
	}
	if listed == nil {
		return l.guess(form, t)
	}
	best := listed[0]
	for _, lemma := range listed[1:] {
		if analyzer.Words.Likelihood(strings.ToLower(lemma)) > analyzer.Words.Likelihood(strings.ToLower(best)) {
			best = lemma
		}
	}
	return best
}

func isNumeral(form string) bool {
	return strings.ContainsFunc(form, unicode.IsDigit) && !strings.ContainsFunc(form, unicode.IsLetter)
}

func listedLemmas(analyzer *morphology.Analyzer, form string, t tag) (lemmas []string) {
	for _, r := range analyzer.Readings(form) {
		if r.Class == t.class() && r.Allows(t.XPOS, t.Feats) && !slices.Contains(lemmas, r.Lemma) {
			lemmas = append(lemmas, r.Lemma)
		}
	}
	return lemmas
}

func (l *lemmatizer) guess(form string, t tag) string {
	if lower := strings.ToLower(form); !l.Capitalized[t.UPOS] && lexicon.Capitalize(lower) == form {
		form = lower
	}
	if strings.ContainsFunc(form, unicode.IsDigit) {
		return form
	}
	for length := longestEnding; length > 0; length-- {
		if script, ok := l.ByEnding[endingKey(form, length, t)]; ok {
			if lemma, ok := script.Apply(form); ok {
				return lemma
			}
		}
	}
	return form
}

func trainLemmatizer(analyzer *morphology.Analyzer, sentences []*conllu.Sentence) lemmatizer {
	byClass, byTag, byEnding, capitals, tags := learn.Tally{}, learn.Tally{}, learn.Tally{}, map[upos.Tag]int{}, map[string]tag{}
	for _, s := range sentences {
		for _, word := range s.Tokens {
			form, t := segment.Plain(word.Form), tagOf(word)
			if word.Lemma == "_" || feat.Set(word.Feats).Has(feat.Typo) || t.UPOS == upos.Punct || isNumeral(form) {
				continue
			}
			key := form + "\t" + t.key()
			if byTag[key] == nil {
				noteEndings(byEnding, form, word.Lemma, t)
				if lexicon.Capitalized(word.Lemma) {
					capitals[t.UPOS]++
				} else if lexicon.Capitalized(form) {
					capitals[t.UPOS]--
				}
			}
			byClass.Add(classKey(form, t.UPOS), word.Lemma)
			byTag.Add(key, word.Lemma)
			tags[key] = t
		}
	}
	l := lemmatizer{ByClass: map[string]string{}, ByEnding: map[string]lexicon.Script{}, Capitalized: map[upos.Tag]bool{}}
	for class, lead := range capitals {
		l.Capitalized[class] = lead > 0
	}
	for key := range byClass {
		l.ByClass[key], _ = byClass.Commonest(key)
	}
	for key := range byEnding {
		if script, count := byEnding.Commonest(key); count > 2 {
			l.ByEnding[key] = lexicon.Script(script)
		}
	}
	exceptions := map[string]string{}
	for key := range byTag {
		// What is seen once does not outweigh the lexicon, since some treebanks' lemmas are a tagger's.
		form, _, _ := strings.Cut(key, "\t")
		lemma, count := byTag.Commonest(key)
		if lemma != l.usual(analyzer, form, tags[key]) && (count > 1 || listedLemmas(analyzer, form, tags[key]) == nil) {
			exceptions[key] = lemma
		}
	}
	l.ByTag = exceptions
	return l
}

func noteEndings(scripts learn.Tally, form, lemma string, t tag) {
	script := string(lexicon.NewScript(form, lemma))
	for length := 1; length <= longestEnding && length < len([]rune(form)); length++ {
		scripts.Add(endingKey(form, length, t), script)
	}
}
