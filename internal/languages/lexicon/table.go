package lexicon

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Entry is a line of a full-form lexicon.
type Entry struct{ Lemma, Form, Tags string }

// Table gathers, for each lower-case lemma, the form of each tag. A property such
// as a gender is a tag whose form is the lemma.
type Table map[string]map[string]string

// Put sets a form.
func (t Table) Put(lemma, tag, form string) {
	lemma = strings.ToLower(lemma)
	if t[lemma] == nil {
		t[lemma] = map[string]string{}
	}
	t[lemma][tag] = form
}

// Get is a form, or "".
func (t Table) Get(lemma, tag string) string { return t[strings.ToLower(lemma)][tag] }

// Offer sets a form unless there is one.
func (t Table) Offer(lemma, tag, form string) {
	if t.Get(lemma, tag) == "" {
		t.Put(lemma, tag, form)
	}
}

// SetForms stores a table. Lemmas that inflect alike share one paradigm.
func (l *Lexicon) SetForms(table Table) {
	l.Forms, l.Paradigms = make(map[string]uint32, len(table)), nil
	numbers := map[string]uint32{}
	for _, lemma := range slices.Sorted(maps.Keys(table)) {
		paradigm := make(map[string]Script, len(table[lemma]))
		for tag, form := range table[lemma] {
			paradigm[tag] = NewScript(lemma, form)
		}
		key := fmt.Sprint(paradigm)
		if _, ok := numbers[key]; !ok {
			numbers[key] = uint32(len(l.Paradigms))
			l.Paradigms = append(l.Paradigms, paradigm)
		}
		l.Forms[lemma] = numbers[key]
	}
}

// Has reports whether a lemma has a form or a property.
func (l *Lexicon) Has(lemma, tag string) bool {
	paradigm, ok := l.Forms[strings.ToLower(lemma)]
	return ok && l.Paradigms[paradigm][tag] != ""
}
