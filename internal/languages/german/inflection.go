package german

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/verbsecond"
	"utter/internal/languages/wordlist"
)

// Inflect implements grammar.Inflector.
func (g *generator) Inflect(n *tree.Node) (form string, known bool) {
	form, known = g.modernForm(n)
	if styleOf(n) == feat.Arch {
		form = doubleS.ReplaceAllString(form, "ß$1")
	}
	return form, known
}

// doubleS finds what was ß before 1996: "dass", "musste".
var doubleS = regexp.MustCompile(`ss($|t)`)

// styleOf is a word's Style, which for a function word is its head's.
func styleOf(n *tree.Node) feat.Value {
	if grammar.IsFunctionWord(n) {
		return n.Parent.Feat(feat.Style)
	}
	return n.Feat(feat.Style)
}

func (g *generator) modernForm(n *tree.Node) (form string, known bool) {
	word, column := n.Lower(), n.Mark(grammar.Agreement)
	switch {
	case n.Rel == verbsecond.Correlate:
		return pronominalAdverb("da", word), true
	case n.Rel == dep.Mark && strings.HasSuffix(word, " zu"):
		return strings.TrimSuffix(word, " zu"), true
	case n.Marked(grammar.Inflection):
		form, known = g.conjugateVerb(n)
		if n.Marked(declension) {
			form += adjectiveEnding(n)
		}
		return form, known
	case n.POS == upos.Pron && lists.DeclinedPronouns.Has(word):
		return lists.DeclinedPronouns.Field(word, caseColumn(n)), true
	case word == "welcher" && n.Mention == tree.Relative:
		return determinerForm(n), true
	case (word == "der" || word == "das") && n.POS != upos.Propn && n.POS != upos.Noun:
		return declineDer(n), true
	case n.Marked(grammar.PronounRow):
		return declinePronoun(n), true
	case n.POS == upos.Noun || n.POS == upos.Propn && n.Feat(feat.NumType) != feat.Ord:
		return g.declineNoun(n)
	case column != "" && lists.Determiners.Has(word):
		return determinerForm(n), true
	case column != "" && (n.POS == upos.Adj || n.IsOrdinal() || lists.Quantifiers.Has(word)):
		return g.declineAdjective(n), true
	case n.IsOrdinal() && isDigits(n.Lemma):
		return ordinalStem(n.Lemma), true
	case n.IsOrdinal():
		return ordinalStem(n.Lemma) + "e", true
	case n.Feat(feat.Degree) == feat.Sup:
		return "am " + g.graded(n) + "en", true
	}
	return g.graded(n), true
}

func declineDer(n *tree.Node) string {
	table := "article."
	if n.POS == upos.Pron || n.Rel != dep.Det && n.POS != upos.Det {
		table = "pronoun."
	}
	return lists.Endings.Field(table+cmp.Or(n.Mark(grammar.Agreement), neuter), caseColumn(n))
}

func determinerForm(n *tree.Node) string {
	word := n.Lower()
	stem, class := lists.Determiners.Field(word, 0), lists.Determiners.Field(word, 1)
	column, at := n.Mark(grammar.Agreement), caseColumn(n)
	isDer := func(other *tree.Node) bool { return other.IsWord("der") && other.Rel == dep.Det }
	switch standsAlone := n.BaseRel() != dep.Det && !n.Is(dep.Nummod, dep.Dep, dep.Amod); {
	case class == "same":
		return lists.Endings.Field("article."+column, at) + stem + lists.Endings.Field("weak."+column, at)
	case stem == "all" && !standsAlone && n.Parent.Any(isDer):
		// "all die Jahre"
		return stem
	case stem == "dies" && standsAlone && column == neuter && at < 2 && word == "dies":
		return stem
	case class == "ein" && !standsAlone:
		return declineLikeEin(stem, n)
	case stem == "ein" && column == neuter && at < 2:
		return "eins"
	}
	return withCaseEnding(stem, lists.Endings.Field("dieser."+column, at))
}

func adjectiveEnding(n *tree.Node) string {
	return lists.Endings.Field(cmp.Or(n.Mark(declension), strong)+"."+n.Mark(grammar.Agreement), caseColumn(n))
}

func isDigits(word string) bool { return word != "" && strings.Trim(word, "0123456789.") == "" }

func ordinalStem(number string) string {
	switch {
	case isDigits(number):
		return strings.TrimSuffix(number, ".") + "."
	case lists.Ordinals.Has(number):
		return lists.Ordinals.Field(number, 0)
	case lists.Numbers.Has(number) && !wordlist.EndsWith(number, "zig", "ßig", "hundert", "tausend"):
		return number + "t"
	case lists.Numbers.Has(number):
		return number + "st"
	}
	return number
}

func (g *generator) declineAdjective(n *tree.Node) string {
	stem := g.graded(n)
	if n.IsOrdinal() {
		stem = ordinalStem(stem)
	}
	last, _ := utf8.DecodeLastRuneInString(stem)
	// "Berliner", "90er"
	isFixed := strings.HasSuffix(stem, "er") && (lexicon.Capitalized(stem) || isDigits(stem[:1]))
	switch word := n.Lower(); {
	case !unicode.IsLetter(last) || lists.Invariable.Has(word) || isFixed:
		return stem
	case word == "viel" && stem == "mehr", word == "wenig" && stem == "weniger":
		return stem
	case stem == n.Lemma:
		stem = attributiveStem(stem)
	}
	return stem + adjectiveEnding(n)
}

var declinedAlready = regexp.MustCompile(`...(ig|lich|isch|end|los|bar)e[mnrs]$`)

// attributiveStem is what an ending is added to: "dunkl", "teur", "hoh", "leis".
func attributiveStem(word string) string {
	switch {
	case lists.AdjectiveStems.Has(word):
		return lists.AdjectiveStems.Field(word, 0)
	case strings.HasSuffix(word, "hoch"):
		return strings.TrimSuffix(word, "ch") + "h"
	case strings.HasSuffix(word, "el") && !wordlist.EndsWith(word, "iel", "llel", "fidel"):
		return strings.TrimSuffix(word, "el") + "l"
	case declinedAlready.MatchString(word):
		return word[:strings.LastIndexByte(word, 'e')]
	case wordlist.EndsWith(word, "euer", "auer"):
		return strings.TrimSuffix(word, "er") + "r"
	}
	return strings.TrimSuffix(word, "e")
}

// graded is an adjective's stem in its degree.
func (g *generator) graded(n *tree.Node) string {
	word := n.Lemma
	switch {
	case !n.IsGraded() || !n.IsA(upos.Adj, upos.Adv, upos.Det) || lists.GradedAlready.Has(word):
		return word
	case n.Feat(feat.Degree) == feat.Cmp:
		return cmp.Or(g.words.User.Get(word, lexicon.Comparative), lists.Degrees.Field(word, 0), attributiveStem(word)+"er")
	}
	own := cmp.Or(g.words.User.Get(word, lexicon.Superlative), lists.Degrees.Field(word, 1))
	switch at := strings.LastIndex(own, "st"); {
	case at > 0:
		// A user may write "am besten".
		return wordlist.LastWord(own[:at+2])
	case own != "":
		return own
	case wordlist.EndsWith(word, "d", "t", "s", "ß", "z", "x", "sch", "eu", "au") && !wordlist.EndsWith(word, "isch", "end", "iert", "tet"):
		return word + "est"
	}
	return word + "st"
}
