package lexicon

import (
	"slices"
	"strings"
	"unicode/utf8"

	"utter/internal/languages/names/upos"
)

// Compounding says where a language has the head of a lemma of several parts.
type Compounding struct {
	// HeadFirst is for "carte de crédit". Otherwise a noun's head is last: "credit card".
	HeadFirst bool
	// Links start a phrase that follows the head: "point of sale".
	Links []string
	// Solid is for nouns that are written as one word, with a capital: "Kreditkarte".
	Solid bool
	// FalseHeads are nouns that end many words without being their head: the "Ion" of "Nation".
	FalseHeads []string
}

// CompoundingOf knows the languages that have a pack. Any other has its heads last.
func CompoundingOf(lang string) Compounding { return compoundings[lang] }

var compoundings = map[string]Compounding{
	"en": {Links: strings.Fields("of in for at to on")},
	"fr": {HeadFirst: true},
	"de": {
		Links: strings.Fields("von für der des in im an am zu zur zum"), Solid: true,
		FalseHeads: strings.Fields("ion ken ern ren ter ner ler ist ent ant ade age ette ine ling rung tion tung erin chen lein sche ger ung"),
	},
}

// AnyName stands for the rest of a name in a dictionary's lemma: "* River" has the facts of every name with that head.
const AnyName = "* "

// longestHead bounds the search for a solid compound's head, in bytes.
const longestHead = 40

// fullName knows a person by the first name, unless a later word heads the name of a thing: "Victoria Station".
func (l *Lexicon) fullName(first, rest string) (Word, bool) {
	given, _ := l.listed(first)
	last := rest[strings.LastIndexByte(rest, ' ')+1:]
	if _, headsNames := l.listed(AnyName + last); !given.Is(FirstName) || !Capitalized(last) || headsNames {
		return Word{}, false
	}
	w := Word{Head: first, Gender: given.Gender, traits: Person | given.traits&AspirateH}
	return w.asName(), true
}

func (w Word) asName() Word {
	w.Classes, _ = parseClasses("PROPN")
	return w
}

func (l *Lexicon) byHead(lemma string) Word {
	if !strings.ContainsAny(lemma, " -") {
		return l.bySolidHead(lemma)
	}
	parts := strings.FieldsFunc(lemma, func(r rune) bool { return r == ' ' || r == '-' })
	if len(parts) == 0 {
		return Word{}
	}
	head := l.Compounding.head(parts)
	if w, ok := l.listed(AnyName + head); ok && Capitalized(lemma) {
		w.Head = head
		return w.asName()
	}
	w, ok := l.listedInAnyCase(head)
	if !ok {
		return l.bySolidHead(head)
	}
	// The sound is that of the first word, and a first name in last place is a surname.
	first, _ := l.listedInAnyCase(parts[0])
	w.Head, w.traits = head, w.traits&^(AspirateH|Gradable|BeforeNoun)|first.traits&AspirateH
	if w.Is(FirstName) && head != parts[0] {
		w.traits, w.Gender = w.traits&^FirstName, ""
	}
	return w
}

func (c *Compounding) head(parts []string) string {
	if c.HeadFirst {
		return parts[0]
	}
	for at := 1; at < len(parts)-1; at++ {
		if slices.Contains(c.Links, parts[at]) {
			return parts[at-1]
		}
	}
	return parts[len(parts)-1]
}

// bySolidHead finds the longest end of a noun that is a common noun itself.
func (l *Lexicon) bySolidHead(noun string) Word {
	const shortestStart, shortestHead = 2, 3
	if !l.Compounding.Solid || !Capitalized(noun) {
		return Word{}
	}
	for at := max(shortestStart, len(noun)-longestHead); at <= len(noun)-shortestHead; at++ {
		if !utf8.RuneStart(noun[at]) || slices.Contains(l.Compounding.FalseHeads, noun[at:]) {
			continue
		}
		head := Capitalize(noun[at:])
		if w, ok := l.listed(head); ok && !w.Is(FirstName|placeNames) && (w.Classes.Has(upos.Noun) || w.Classes.Best() == "") {
			w.Head = head
			return w
		}
	}
	return Word{}
}
