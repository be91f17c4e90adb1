package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"utter/internal/languages/lexicon"
)

const (
	noun      = "NOUN"
	name      = "PROPN"
	verb      = "VERB"
	adjective = "ADJ"
	adverb    = "ADV"

	masculine = "Masc"
	feminine  = "Fem"
	neuter    = "Neut"

	placeNames = lexicon.Country | lexicon.Region | lexicon.City | lexicon.River
)

var openClasses = []string{noun, name, verb, adjective, adverb}

// book holds the entries of the dictionary, by lemma.
type book map[string]*entry

type entry struct {
	// classes counts a lemma's uses in each class that it can have. That count may be 0.
	classes                              counts
	traits                               lexicon.Trait
	gender, prefix, infinitive, locative string
	governs                              map[string]string
}

// add gives the entry of a lemma, which is now known to have a class.
func (b book) add(lemma, class string) *entry {
	if b[lemma] == nil {
		b[lemma] = &entry{classes: counts{}}
	}
	b[lemma].classes[class] += 0
	return b[lemma]
}

func (e *entry) has(class string) bool {
	if e == nil {
		return false
	}
	_, ok := e.classes[class]
	return ok
}

func (e *entry) is(traits lexicon.Trait) bool { return e != nil && e.traits&traits != 0 }

func (e *entry) mark(traits lexicon.Trait, holds bool) {
	if holds {
		e.traits |= traits
	}
}

func (e *entry) govern(class, preposition string) {
	if e.governs == nil {
		e.governs = map[string]string{}
	}
	e.governs[class] = cmp.Or(e.governs[class], preposition)
}

// isWord leaves out affixes, formulas and what a lexicon file cannot spell.
func isWord(lemma string) bool {
	isOdd := func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(" -'’.", r) }
	return lemma != "" && !strings.ContainsFunc(lemma, isOdd) && strings.Trim(lemma, " -'") == lemma && lemma[0] != '.'
}

func (b book) write(out io.Writer) error {
	w := bufio.NewWriter(out)
	for _, lemma := range slices.Sorted(maps.Keys(b)) {
		if isWord(strings.TrimPrefix(lemma, lexicon.AnyName)) {
			fmt.Fprintln(w, norm.NFC.String(lemma), b[lemma])
		}
	}
	return w.Flush()
}

func (e *entry) String() string {
	var classes, governs, pairs []string
	for _, class := range openClasses {
		// A class that was listed and never seen counts as half a use.
		if e.has(class) {
			classes = append(classes, fmt.Sprintf("%s:%d", class, 2*e.classes[class]+1))
		}
		if e.governs[class] != "" {
			governs = append(governs, class+":"+e.governs[class])
		}
	}
	for _, pair := range [][2]string{
		{"pos", strings.Join(classes, ",")}, {"gender", e.gender}, {"is", strings.Join(e.traits.Names(), ",")},
		{"governs", strings.Join(governs, ",")}, {"infinitive", e.infinitive}, {"prefix", e.prefix}, {"locative", e.locative},
	} {
		if pair[1] != "" {
			pairs = append(pairs, pair[0]+"="+pair[1])
		}
	}
	return strings.Join(pairs, " ")
}
