package lexicon

import (
	"slices"

	"utter/internal/languages/names/upos"
)

// Word is what is known of a lemma. The zero Word knows nothing.
type Word struct {
	// Head is the word that the facts were taken from, if the lemma itself is not listed: "card" for "gift card".
	Head    string
	Classes Classes
	// Gender is a noun's, or that of the pronoun which follows a first name.
	Gender string
	// Prefix is a verb's separable prefix: the "gut" of "gutschreiben".
	Prefix string
	// Infinitive is the word before the infinitive that a verb takes, or "none": "tâcher de".
	Infinitive string
	// Locative is the preposition that says where, before a place's name: "en France".
	Locative string

	governs        [len(classTags)]string
	traits, denied Trait
}

// Known reports whether there is any fact.
func (w Word) Known() bool { return w != Word{} }

// Is reports whether the word has any of the traits. A no may only mean that no source said so.
func (w Word) Is(traits Trait) bool { return w.traits&traits != 0 }

// Denies reports whether the user said that the word lacks one of the traits.
func (w Word) Denies(traits Trait) bool { return w.denied&traits != 0 }

// Governs is the preposition of the word's complement in a word class, or "". A case may follow it: "auf+Acc".
func (w Word) Governs(class upos.Tag) string {
	if at := slices.Index(classTags[:], class); at >= 0 {
		return w.governs[at]
	}
	return ""
}

// classTags are the open word classes. Stored dictionaries depend on their order.
var classTags = [...]upos.Tag{upos.Noun, upos.Propn, upos.Verb, upos.Adj, upos.Adv}

// Classes holds the share of a lemma's uses that each open word class has.
type Classes [len(classTags)]uint8

// Share is in percent. It is at least 1 for a class that the lemma can have.
func (c Classes) Share(class upos.Tag) int {
	if at := slices.Index(classTags[:], class); at >= 0 {
		return int(c[at])
	}
	return 0
}

// Has reports whether the lemma can have a class.
func (c Classes) Has(class upos.Tag) bool { return c.Share(class) > 0 }

// Best is the commonest class, or "" if none is known.
func (c Classes) Best() upos.Tag {
	if c == (Classes{}) {
		return ""
	}
	return classTags[slices.Index(c[:], slices.Max(c[:]))]
}

// Trait is a set of yes-or-no facts about a word.
type Trait uint64

// Stored dictionaries depend on these values, so a new trait goes at the end.
const (
	Countable  Trait = 1 << iota // a parcel, two parcels
	Mass                         // some information
	PluralOnly                   // scissors

	Person // what a noun means in its commonest sense
	Animal
	Organization
	Place
	Time
	Unit

	FirstName // the kinds of name
	Country
	Region
	City
	River
	Article // the Netherlands

	Transitive      // send a parcel
	Intransitive    // arrive
	Ditransitive    // send her a parcel
	TakesClause     // say that it arrived
	TakesInfinitive // want to leave
	TakesGerund     // enjoy reading
	TakesDative     // dem Kunden helfen
	Reflexive       // se souvenir
	Impersonal      // il pleut
	PerfectWithBe   // ist gekommen
	PerfectWithHave // a monté, beside est monté

	BeforeNoun // une forte hausse
	Gradable   // cheaper, and not "more cheap"
	AspirateH  // la hausse
)

// traitNames are the traits as a lexicon file spells them, in the order of their bits.
var traitNames = []string{
	"countable", "mass", "plural-only",
	"person", "animal", "organization", "place", "time", "unit",
	"first-name", "country", "region", "city", "river", "article",
	"transitive", "intransitive", "ditransitive", "takes-clause", "takes-infinitive", "takes-gerund", "takes-dative",
	"reflexive", "impersonal", "perfect-with-be", "perfect-with-have",
	"before-noun", "gradable", "aspirate-h",
}

const (
	placeNames = Country | Region | City | River
	meanings   = Person | Animal | Organization | Place | Time | Unit
)

// Names spells the traits as a lexicon file does.
func (t Trait) Names() (names []string) {
	for bit, name := range traitNames {
		if t&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// implied adds what goes without saying: a city is a place.
func (t Trait) implied() Trait {
	if t&FirstName != 0 {
		t |= Person
	}
	if t&placeNames != 0 {
		t |= Place
	}
	return t
}

// displaced gives the traits that stating these takes back: who says that Paris is a person does not mean the city.
func (t Trait) displaced() (others Trait) {
	for _, rivals := range []Trait{Countable | Mass, PerfectWithBe | PerfectWithHave, placeNames} {
		if t&rivals != 0 {
			others |= rivals
		}
	}
	if t&meanings != 0 {
		others |= meanings
		if t&Place == 0 {
			others |= placeNames | Article
		}
		if t&Person == 0 {
			others |= FirstName
		}
	}
	return others
}
