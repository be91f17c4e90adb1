// Package morphology says what a written word can be, by a model's lexicon and dictionary.
package morphology

import (
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
)

// Reading is one thing that a form can be. It has only the features, or the fine tag, that the form shows.
type Reading struct {
	Lemma string
	// Class is NOUN, PROPN, VERB, ADJ or ADV. An auxiliary is a VERB.
	Class upos.Tag
	XPOS  string
	Feats feat.Set
}

// Allows reports whether a word with this fine tag and these features can have the reading.
func (r Reading) Allows(xpos string, feats feat.Set) bool {
	for name, value := range r.Feats.All() {
		if other := feats.Get(name); other != "" && other != value {
			return false
		}
	}
	return r.XPOS == "" || xpos == "" || r.XPOS == xpos
}

// Analyzer is safe for concurrent use.
type Analyzer struct {
	Words   *lexicon.Lexicon
	reverse *lexicon.Reverse
	rules   func(a *Analyzer, form, lower string) []Reading
	recent  *lru.Cache[string, []Reading]
}

var languages = map[string]func(a *Analyzer, form, lower string) []Reading{"en": english, "de": german, "fr": french}

// New indexes a lexicon. A language with no pack gets no readings, since its lexicon mostly repeats the treebank.
func New(lang string, words *lexicon.Lexicon) *Analyzer {
	const remembered = 1 << 14
	// Only a size under 1 is an error.
	recent, _ := lru.New[string, []Reading](remembered)
	return &Analyzer{Words: words, reverse: words.Reverse(), rules: languages[lang], recent: recent}
}

// longestWord bounds the work on one form, in bytes.
const longestWord = 64

// Readings lists what a form can be among the open word classes, in a fixed order. The list must not be changed.
func (a *Analyzer) Readings(form string) []Reading {
	if a.rules == nil || len(form) > longestWord {
		return nil
	}
	readings, ok := a.recent.Get(form)
	if !ok {
		// The copy lets go of the text that the form was cut from.
		form = strings.Clone(form)
		readings = a.read(form)
		a.recent.Add(form, readings)
	}
	return readings
}

func (a *Analyzer) read(form string) (readings []Reading) {
	lower := strings.ToLower(form)
	all := a.rules(a, form, lower)
	if a.has(lower, upos.Adv) {
		all = append(all, Reading{Lemma: lower, Class: upos.Adv})
	}
	if lexicon.Capitalized(form) && a.has(form, upos.Propn) {
		all = append(all, Reading{Lemma: form, Class: upos.Propn})
	}
	for _, r := range all {
		if !slices.Contains(readings, r) {
			readings = append(readings, r)
		}
	}
	return readings
}

// has reports whether the dictionary gives a lemma itself a word class.
func (a *Analyzer) has(lemma string, class upos.Tag) bool {
	w := a.Words.About(lemma)
	return w.IsOwn() && w.Classes.Has(class)
}

// Finite is the features of a finite verb. An agreement is a person and a number, such as "3Sing".
func Finite(mood, tense feat.Value, agreement string) feat.Set {
	return feat.Set("").With(feat.VerbForm, feat.Fin).With(feat.Mood, mood).With(feat.Tense, tense).
		With(feat.Person, feat.Value(agreement[:1])).With(feat.Number, feat.Value(agreement[1:]))
}

const (
	infinitive feat.Set = "VerbForm=Inf"
	singular   feat.Set = "Number=Sing"
	plural     feat.Set = "Number=Plur"
)
