package german

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// The tags of a noun in the lexicon, beside its gender and plural.
const (
	genitiveForm = "Gen"
	// obliqueForm is the accusative of a weak noun.
	obliqueForm = "Obl"
	// adjectival marks a noun that is declined like an adjective.
	adjectival = "Adjectival"
	firstName  = "FirstName"
	placeName  = "PlaceName"
)

var genders = []string{masculine, feminine, neuter}

func (g *generator) listedGender(word string) string {
	if gender := lists.Genders.Field(strings.ToLower(word), 0); gender != "" {
		return gender
	}
	for _, gender := range genders {
		if g.words.Has(word, gender) {
			return gender
		}
	}
	return ""
}

// splitCompound finds the longest last part of a noun that the lexicon has.
func (g *generator) splitCompound(noun string) (start, last string, ok bool) {
	const shortest, longest = 3, 40
	if at := strings.LastIndexAny(noun, "- "); at >= 0 && at+1 < len(noun) {
		start, last, ok = g.splitCompound(noun[at+1:])
		return noun[:at+1] + start, last, ok
	}
	longestAt := 0
	for at := range noun {
		last = noun[at:]
		couldBePart := at == 0 || at >= 2 && len(last) >= shortest && !lists.FalseParts.Has(last)
		if len(last) > longest || !couldBePart || g.partGender(last) == "" {
			continue
		}
		if at == 0 || g.canStartCompound(noun[:at]) {
			return noun[:at], last, true
		}
		if !ok {
			longestAt, ok = at, true
		}
	}
	return noun[:longestAt], noun[longestAt:], ok
}

// canStartCompound knows a word with its linking letters, which tells "Frosch-art" from "Fros-chart".
func (g *generator) canStartCompound(start string) bool {
	return g.partGender(start) != "" || slices.ContainsFunc([]string{"s", "es", "n", "en", "e", "er"}, func(link string) bool {
		stem, linked := strings.CutSuffix(start, link)
		return linked && g.partGender(stem) != ""
	})
}

func (g *generator) partGender(part string) string {
	if gender := g.words.User.Get(lexicon.Capitalize(part), lexicon.Gender); gender != "" {
		return gender
	}
	return g.listedGender(part)
}

// bySuffix gives the gender and the plural ending that a noun's end suggests.
func bySuffix(noun string) (gender, pluralEnding string) {
	lower := strings.ToLower(noun)
	for at := range lower {
		if lists.NounSuffixes.Has(lower[at:]) {
			return lists.NounSuffixes.Field(lower[at:], 0), lists.NounSuffixes.Field(lower[at:], 1)
		}
	}
	return masculine, "e"
}

// gender also reports whether it is more than a guess.
func (g *generator) gender(n *tree.Node) (gender string, known bool) {
	word, stated := n.Lower(), cmp.Or(string(n.Feat(feat.Gender)), g.words.User.Get(n.Lemma, lexicon.Gender))
	switch name, isNoun := wordlist.FirstWord(word), n.IsA(upos.Noun, upos.Propn); {
	case stated == feminine || stated == neuter:
		return stated, true
	case stated != "", date.MatchString(word):
		return masculine, true
	case !isNoun && n.POS != upos.Adj && engine.WholeOf(n, "von").Core().IsPlural():
		// "eine der Filialen"
		return g.gender(engine.WholeOf(n, "von").Core())
	case n.POS == upos.Noun && strings.HasSuffix(word, "e") && g.isAdjectival(n.Lemma, n.Lemma):
		// "ein Erwachsener"
		return masculine, true
	case n.POS == upos.Adj && !n.Has(feat.Degree):
		// "der Fremde", but "das Beste"
		return cmp.Or(lists.Genders.Field(word, 0), masculine), true
	case !isNoun:
		return cmp.Or(lists.Genders.Field(word, 0), neuter), true
	case n.POS == upos.Noun && g.isInfinitive(n.Lemma):
		return neuter, true
	case n.POS == upos.Noun:
	case g.words.About(n.Lemma).Gender != "" && g.words.About(n.Lemma).Is(lexicon.Article|lexicon.Person):
		return g.words.About(n.Lemma).Gender, true
	case lists.FirstNames.Has(name):
		return lists.FirstNames.Field(name, 0), true
	case lists.Persons.Has(name) || lists.Times.Has(name):
		return cmp.Or(g.listedGender(name), masculine), true
	case n.Has(feat.Definite):
	case g.words.Has(word, placeName):
		return neuter, true
	case wordlist.EndsWith(name, "a", "e"):
		return feminine, false
	default:
		return masculine, false
	}
	if _, last, ok := g.splitCompound(n.Lemma); ok {
		return g.partGender(last), true
	}
	gender, _ = bySuffix(n.Lemma)
	return gender, false
}

// isInfinitive finds a verb that is used as a noun: "das Warten".
func (g *generator) isInfinitive(noun string) bool {
	return strings.HasSuffix(noun, "n") && !lists.Genders.Has(strings.ToLower(noun)) && g.words.About(noun).Classes.Best() == upos.Verb
}

// GuessedGender implements grammar.Tagger.
func (g *generator) GuessedGender(n *tree.Node) (guess, rival feat.Value) {
	switch gender, known := g.gender(n); {
	case known:
		return "", ""
	case gender == feminine:
		return feat.Fem, feat.Masc
	default:
		return feat.Value(gender), feat.Fem
	}
}
