package german

import (
	"cmp"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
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

func (p *Pack) listedGender(word string) string {
	if gender := field("genders", strings.ToLower(word), 0); gender != "" {
		return gender
	}
	for _, gender := range genders {
		if p.words.Has(word, gender) {
			return gender
		}
	}
	return ""
}

// splitCompound finds the longest last part of a noun that the lexicon has.
func (p *Pack) splitCompound(noun string) (start, last string, ok bool) {
	const shortest, longest = 3, 40
	if at := strings.LastIndexAny(noun, "- "); at >= 0 && at+1 < len(noun) {
		start, last, ok = p.splitCompound(noun[at+1:])
		return noun[:at+1] + start, last, ok
	}
	for at := range noun {
		if rest := len(noun) - at; rest <= longest && (at == 0 || at >= 2 && rest >= shortest && !in(noun[at:], "false-parts")) &&
			(p.listedGender(noun[at:]) != "" || p.words.User.Get(lexicon.Capitalize(noun[at:]), lexicon.Gender) != "") {
			return noun[:at], noun[at:], true
		}
	}
	return "", noun, false
}

// bySuffix gives the gender and the plural ending that a noun's end suggests.
func bySuffix(noun string) (gender, pluralEnding string) {
	lower := strings.ToLower(noun)
	for at := range lower {
		if in(lower[at:], "noun-suffixes") {
			return field("noun-suffixes", lower[at:], 0), field("noun-suffixes", lower[at:], 1)
		}
	}
	return masculine, "e"
}

// gender also reports whether it is more than a guess.
func (p *Pack) gender(n *tree.Node) (gender string, known bool) {
	word := n.Lower()
	if stated := cmp.Or(n.Feat("Gender"), p.words.User.Get(n.Lemma, lexicon.Gender)); stated != "" {
		return pick(stated == feminine || stated == neuter, stated, masculine), true
	}
	switch name := wordlist.FirstWord(word); {
	case date.MatchString(word):
		return masculine, true
	case n.POS != "NOUN" && n.POS != "PROPN":
		return cmp.Or(field("genders", word, 0), pick(n.POS == "ADJ" && n.Feat("Degree") == "", masculine, neuter)), true
	case n.POS == "NOUN":
	case in(name, "first-names"):
		return field("first-names", name, 0), true
	case in(name, "persons") || in(name, "times"):
		return cmp.Or(p.listedGender(name), masculine), true
	case !n.Has("Definite") && p.words.Has(word, placeName):
		return neuter, true
	case !n.Has("Definite"):
		return pick(hasAnySuffix(name, "a", "e"), feminine, masculine), false
	}
	if _, last, ok := p.splitCompound(n.Lemma); ok {
		return cmp.Or(p.words.User.Get(lexicon.Capitalize(last), lexicon.Gender), p.listedGender(last)), true
	}
	gender, _ = bySuffix(n.Lemma)
	return gender, false
}

func (p *Pack) nounForm(n *tree.Node) (form string, known bool) {
	switch {
	case n.Has(nameEnding):
		return n.Lemma + pick(hasAnySuffix(n.Lemma, "s", "ß", "x", "z"), "'", "s"), true
	case n.POS == "PROPN" && n.Feat("Number") != plural && (n.Case != genitive || n.ByRel("det") == nil || !p.words.Has(n.Lemma, genitiveForm) || n.ByRel("flat") != nil):
		return n.Lemma, true
	case n.Lemma == "Haus" && n.Case == dative && len(n.Children) == 1 && (n.Children[0].Lemma == "nach" || n.Children[0].Lemma == "zu"):
		return "Hause", true
	}
	gender, known := p.gender(n)
	start, last, listed := p.splitCompound(n.Lemma)
	lookUp := func(tag string) string {
		if form, ok := p.words.Form(last, tag); ok && listed {
			return start + form
		}
		return ""
	}
	switch counted := grammar.Modifier(n, isNumeral) != nil || n.ByRel("nummod") != nil; {
	case p.words.Has(last, adjectival) && n.Has(agreement):
		return strings.TrimSuffix(strings.TrimRight(n.Lemma, "rs"), "e") + adjectiveEnding(n), true
	case in(n.Lower(), "units") && (counted || n.Feat("Number") != plural && n.Case != genitive) && !hasAnySuffix(n.Lemma, "er") ||
		isAbbreviation(n.Lemma) && n.Feat("Number") != plural || in(n.Lower(), "symbols"):
		return n.Lemma, true
	case n.Feat("Number") == plural:
		form = cmp.Or(p.words.User.Get(n.Lemma, lexicon.Plural), field("plurals", n.Lower(), 0), pick(in(n.Lower(), "plural-nouns"), n.Lemma, ""), lookUp(plural))
		if form == "" && n.POS == "PROPN" {
			return n.Lemma, true
		}
		if known = known && form != ""; form == "" {
			_, ending := bySuffix(n.Lemma)
			form = n.Lemma + pick(isAbbreviation(n.Lemma), "s", ending)
		}
		if n.Case == dative && hasAnySuffix(form, "e", "er", "el") && !(counted && in(n.Lower(), "units") && n.ByRole(grammar.RoleMeasured) != nil) {
			form += "n"
		}
		return form, known
	case gender == feminine || n.Case == nominative || n.Case == "" || !hasAgreeingWord(n) && n.Lower() != "herr":
		return n.Lemma, known
	case n.Case == genitive && !in(n.Lower(), "months"):
		return cmp.Or(lookUp(genitiveForm), n.Lemma+pick(hasAnySuffix(n.Lemma, "s", "ß", "x", "z"), pick(hasAnySuffix(n.Lemma, "us"), "", "es"), "s")), known
	case n.Case == accusative && gender == neuter:
		return n.Lemma, known
	}
	return cmp.Or(lookUp(obliqueForm), n.Lemma), known
}

func isAbbreviation(word string) bool {
	return word == strings.ToUpper(word) || strings.HasSuffix(word, ".")
}

// hasAgreeingWord reports whether a singular noun shows its case: a bare one does not.
func hasAgreeingWord(n *tree.Node) bool {
	return n.Has(grammar.Member) || n.Find(func(child *tree.Node) bool {
		return child.BaseRel() == "det" || child.Rel == "amod" || child.Rel == "case" && in(child.Lemma, "fused")
	}) != nil
}
