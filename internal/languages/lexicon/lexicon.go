// Package lexicon holds what a model knows about single words.
package lexicon

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"utter/internal/learners/ngram"
)

// Lexicon is learned from the treebank, the text and a full-form lexicon.
type Lexicon struct {
	// Tags maps a lemma to the UD tags that the treebank gives it, commonest first.
	Tags map[string]string
	// Classes maps a lower-case word to its class, induced from text.
	Classes map[string]uint16
	// Forms maps a lower-case lemma to one of Paradigms, which map a fine tag to
	// the edit script for its standard form.
	Forms     map[string]uint32
	Paradigms []map[string]Script
	// FromText is set if the language model has seen text other than the treebank.
	// Only then could the stages learn how far to trust it.
	FromText bool
	// Dictionary has the facts that About gives. It is nil in a model that was trained with none.
	Dictionary  *Dictionary `cbor:"-"`
	Compounding Compounding `cbor:"-"`

	// LM is the model's own language model if FromText, and else nil.
	LM *ngram.Model `cbor:"-"`
	// User holds the user's own words, which come before all others.
	User User `cbor:"-"`
}

// Check reports whether a stored lexicon can be used, and indexes it.
func (l *Lexicon) Check() error {
	if l == nil {
		return errors.New("the lexicon is missing")
	}
	for _, paradigm := range l.Forms {
		if int(paradigm) >= len(l.Paradigms) {
			return errors.New("the lexicon names a paradigm that it does not have")
		}
	}
	return l.Dictionary.prepare()
}

// Form looks up the standard form of a lemma for a fine tag.
func (l *Lexicon) Form(lemma, tag string) (string, bool) {
	paradigm, ok := l.Forms[strings.ToLower(lemma)]
	if !ok {
		return "", false
	}
	script, ok := l.Paradigms[paradigm][tag]
	if !ok {
		return "", false
	}
	return script.Apply(lemma)
}

// TagsOf lists the treebank's tags for a lemma, in whatever case it has it.
func (l *Lexicon) TagsOf(lemma string) string {
	return cmp.Or(l.Tags[lemma], l.Tags[strings.ToLower(lemma)])
}

var classNames = func() (names [1024]string) {
	for i := range names {
		names[i] = strconv.Itoa(i)
	}
	return names
}()

// Class names the class of a lower-case word, or its shape if it has none.
func (l *Lexicon) Class(word string) string {
	if class, ok := l.Classes[word]; ok {
		return classNames[int(class)%len(classNames)]
	}
	return Shape(word)
}

// Shape sums up a word's letters, digits and signs: "Aa", "0:0", "a-a".
func Shape(word string) string {
	var space [6]byte
	shape := space[:0]
	for _, r := range word {
		kind := byte('?')
		switch {
		case unicode.IsUpper(r):
			kind = 'A'
		case unicode.IsLetter(r):
			kind = 'a'
		case unicode.IsDigit(r):
			kind = '0'
		case r < utf8.RuneSelf:
			kind = byte(r)
		}
		if len(shape) < len(space) && (len(shape) == 0 || shape[len(shape)-1] != kind) {
			shape = append(shape, kind)
		}
	}
	return string(shape)
}

// Suffix is the last n letters of a word.
func Suffix(word string, n int) string {
	at := len(word)
	for ; n > 0 && at > 0; n-- {
		_, size := utf8.DecodeLastRuneInString(word[:at])
		at -= size
	}
	return word[at:]
}
