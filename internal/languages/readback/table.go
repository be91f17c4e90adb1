package readback

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Reading is one thing that a written word can be.
type Reading struct {
	Lemma string
	Signs
}

// Helper is an auxiliary in one use.
type Helper struct {
	// Lemma is AnyModal in the use that serves every modal.
	Lemma string
	// Then lists the words between it and the next verb: the "to" of "have to".
	Then []string
	// Signs has the form of the next verb, and what the two say.
	Signs
	// Modals are the values of Modal that it says. "pot" and "nec" stand for those moods.
	Modals []string
}

// AnyModal stands for the lemma that a graph gives as its Modal.
const AnyModal = "*"

// Tense says which tenses and moods a verb group can mean.
type Tense struct{ Said, Means Signs }

// Traits are the ways in which the reading of languages differs, beside their words.
type Traits struct {
	// Copula is the verb that grammar adds, and Existential the one that says "there is" in its place.
	Copula, Existential string
	// FusedMarker is the word that an infinitive may have inside it: "aufzustehen".
	FusedMarker string
	// VerbFinal is set if verbs end their clause, so that case tells the roles and order does not.
	VerbFinal bool
	// Clitics is set if pronouns lean on their verb, so that their place does not tell their role.
	Clitics bool
	// Elides is set if an apostrophe stands for an e.
	Elides bool
	// Partitive is set if plurals and mass nouns have an indefinite article, which an object cannot go without.
	Partitive bool
	// NegatesTwice is set if a verb's negation has two words.
	NegatesTwice bool
	// SuperlativeByArticle is set if only an article tells a superlative from a comparative.
	SuperlativeByArticle bool
	// PoliteCapital is set if only a capital tells the polite pronoun from the third person.
	PoliteCapital bool
}

// Table holds a language's function words, from form to meaning.
type Table struct {
	Traits
	Helpers []Helper
	Tenses  []Tense

	words        map[string][]Reading
	verbs        map[string]map[string][]Signs
	contractions map[string][]string
}

// Readings lists what a Spelling can be.
func (t *Table) Readings(spelling string) []Reading { return t.words[spelling] }

// HasVerb reports whether the table has all the forms of a verb.
func (t *Table) HasVerb(lemma string) bool { return t.verbs[lemma] != nil }

// VerbForms lists the ways in which a Spelling is a form of one of those verbs.
func (t *Table) VerbForms(spelling, lemma string) []Signs {
	return slices.Clip(t.verbs[lemma][spelling])
}

// Parts lists the words of a contraction, or nil.
func (t *Table) Parts(spelling string) []string { return t.contractions[spelling] }

// Load reads a table when it is first used, and panics if the text is bad. A line is a head, a colon, and items that
// semicolons part. Each of these has words, in lower case and with "_" for a space, and signs. There are five sections:
//
//	[endings]       a paradigm: endings, with "-" for none, and their signs
//	[words]         a lemma and its signs: forms and theirs. "stem+paradigm" stands for all its forms.
//	[helpers]       a lemma and the words that follow it: a Helper's signs and modals
//	[tenses]        the first verb's form and what the auxiliaries add: the tenses and moods that this can mean
//	[contractions]  nothing: a token and its words
func Load(text string, traits Traits) func() *Table {
	return sync.OnceValue(func() *Table {
		t := &Table{Traits: traits, words: map[string][]Reading{}, verbs: map[string]map[string][]Signs{}, contractions: map[string][]string{}}
		section, endings := "", map[string][]item{}
		for line := range strings.Lines(text) {
			switch line = strings.TrimSpace(line); {
			case line == "" || line[0] == '#':
			case line[0] == '[':
				section = line
			default:
				head, items, _ := strings.Cut(line, ":")
				for text := range strings.SplitSeq(items, ";") {
					t.add(section, parseItem(head), parseItem(text), endings)
				}
			}
		}
		return t
	})
}

type item struct {
	words []string
	signs Signs
}

func parseItem(text string) (it item) {
	for token := range strings.FieldsSeq(text) {
		switch {
		case token[0] < 'A' || token[0] > 'Z':
			it.words = append(it.words, Spelling(strings.ReplaceAll(token, "_", " ")))
		case Named(token) == 0:
			panic(fmt.Sprintf("readback: %q is no sign", token))
		default:
			it.signs |= Named(token)
		}
	}
	return it
}

func (t *Table) add(section string, head, it item, endings map[string][]item) {
	switch section {
	case "[endings]":
		endings[head.words[0]] = append(endings[head.words[0]], it)
	case "[words]":
		for _, form := range it.words {
			t.addForms(form, Reading{strings.Join(head.words, ""), head.signs | it.signs}, endings)
		}
	case "[helpers]":
		t.Helpers = append(t.Helpers, Helper{head.words[0], head.words[1:], it.signs, it.words})
	case "[tenses]":
		t.Tenses = append(t.Tenses, Tense{head.signs, it.signs})
	case "[contractions]":
		t.contractions[it.words[0]] = it.words[1:]
	default:
		panic(fmt.Sprintf("readback: %q is no section", section))
	}
}

// addForms takes a word with no lemma for its own. A possessive has the signs of its owner, and not of its ending.
func (t *Table) addForms(form string, reading Reading, endings map[string][]item) {
	stem, paradigm, inflects := strings.Cut(form, "+")
	if !inflects {
		if reading.Lemma == "" {
			reading.Lemma = form
		}
		if t.words[form] = append(t.words[form], reading); reading.Has(Verb) {
			if t.verbs[reading.Lemma] == nil {
				t.verbs[reading.Lemma] = map[string][]Signs{}
			}
			t.verbs[reading.Lemma][form] = append(t.verbs[reading.Lemma][form], reading.Signs)
		}
		return
	}
	if endings[paradigm] == nil {
		panic(fmt.Sprintf("readback: %q is no paradigm", paradigm))
	}
	for _, cell := range endings[paradigm] {
		for _, ending := range cell.words {
			t.addForms(stem+strings.Trim(ending, "-"), Reading{reading.Lemma, reading.Signs | cell.signs.If(!reading.Has(Possessive))}, endings)
		}
	}
}
