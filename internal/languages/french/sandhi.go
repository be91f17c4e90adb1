package french

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/romance"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// startsWithVowel goes by the sound: "l'homme", but "le héros".
func (g *generator) startsWithVowel(n *tree.Node) bool {
	if sound := g.words.User.Get(n.Lemma, lexicon.Sound); sound != "" {
		return sound == "vowel"
	}
	word := strings.ToLower(cmp.Or(n.Form, n.Lemma))
	first, _ := utf8.DecodeRuneInString(word)
	switch first {
	case 'h':
		if about := g.words.About(n.Lemma); about.Is(lexicon.AspirateH) || about.Denies(lexicon.AspirateH) {
			return about.Denies(lexicon.AspirateH)
		}
		for end := range word + " " {
			if lists.Aspirate.Has(word[:end]) {
				return false
			}
		}
		return !borrowed.MatchString(word)
	case 'y':
		return word == "y" || word == "yeux" || strings.HasPrefix(word, "yv")
	}
	return strings.ContainsRune("aàâeéèêëiîïoôœuùû", first) && word != "onze" && word != "onzième" && word != "oui"
}

// Sandhi implements grammar.Inflector: elision, the forms before a vowel, the hyphen
// of an inverted pronoun, and then contraction.
func (g *generator) Sandhi(words []*tree.Node) {
	for i, n := range slices.Backward(words) {
		if n.Literal() {
			continue
		}
		before, after := tree.Neighbours(words, i)
		n.Form = fullForm(n)
		if n.Added() && n.Form == "des" && opensWithAdjective(n.Parent, after) {
			n.Form = "de"
		}
		leans := leansOnVerb(n, before)
		// "donne-le à Marie", but "donne-m'en"
		if after != nil && after.POS != upos.Punct && (!leans || after.Marked(romance.Inverted)) && g.startsWithVowel(after) {
			n.Form = beforeVowel(n, after)
		}
		if leans {
			n.Form = hyphenBetween(before, n) + n.Form
		}
	}
	for i := 1; i < len(words); i++ {
		if contractArticle(words[i-1], words[i]); words[i].POS == upos.Propn && !words[i].Literal() && words[i-1].Added() {
			g.contractName(words[i-1], words[i])
		}
	}
}

// leansOnVerb finds a clitic after its verb or its auxiliary: "dit-il", "a-t-il dit", "prends-le".
func leansOnVerb(n, before *tree.Node) bool {
	if n.POS != upos.Pron || n.Case == "" || before == nil {
		return false
	}
	followsVerb := n.Parent == before || n.Parent == before.Parent && before.POS == upos.Aux && before.Children == nil
	return n.Marked(romance.Inverted) || n.Case == feat.Nom && engine.IsFiniteForm(before) && followsVerb
}

// hyphenBetween keeps two vowels apart: "va-t-il", "convainc-t-elle".
func hyphenBetween(verb, pronoun *tree.Node) string {
	if pronoun.Case == feat.Nom && wordlist.EndsWith(verb.Form, "a", "e", "c") && strings.IndexAny(pronoun.Form, "ieo") == 0 {
		return "-t-"
	}
	return "-"
}

// contractArticle gives "au", "jusqu'aux" and "duquel".
func contractArticle(n, next *tree.Node) {
	if n.Literal() || next.Literal() || next.POS != upos.Det && !next.IsWord("lequel") {
		return
	}
	preposition := n.Form[strings.LastIndexAny(n.Form, " '")+1:]
	if token := lists.Contractions.Field(strings.ToLower(preposition+" "+next.Form), 0); token != "" {
		n.Token, n.TokenSpan = strings.TrimSuffix(n.Form, preposition)+token, 2
	}
}

// fullForm undoes what a learned script took over from one neighbourhood in the treebank.
func fullForm(n *tree.Node) string {
	if n.POS != upos.Pron && n.POS != upos.Det {
		return n.Form
	}
	form := n.Form
	if n.Case != "" && len(form) > 1 {
		form = strings.TrimPrefix(strings.TrimPrefix(form, "-t-"), "-")
	}
	isFeminine := n.Feat(feat.Gender) == feat.Fem || !n.Has(feat.Gender) && n.Mark(grammar.Agreement) == romance.FemSing
	switch stem, elided := strings.CutSuffix(form, "'"); {
	case !elided || len(stem) > 2:
		return form
	case stem == "l" && isFeminine:
		return "la"
	default:
		return stem + "e"
	}
}

func beforeVowel(n, next *tree.Node) string {
	last := wordlist.LastWord(n.Form)
	switch word := strings.ToLower(last); {
	case n.IsA(upos.Noun, upos.Propn, upos.X):
	case word == "ce" && n.POS == upos.Det:
		return n.Form + "t"
	case word == "du" && n.POS == upos.Det:
		return "de l'"
	case elides(word, next) && unicode.IsLetter(rune(last[len(last)-1])):
		return n.Form[:len(n.Form)-1] + "'"
	case lists.BeforeVowel.Has(word) && last == n.Form && (n.POS != upos.Adj || n.Parent == next):
		// "mon amie", "un bel arbre"
		return lists.BeforeVowel.Field(word, 0)
	}
	return n.Form
}

// elides knows "s'il" from "si elle", and "c'est" from "ce à quoi".
func elides(word string, next *tree.Node) bool {
	switch word {
	case "si":
		return next.Form == "il" || next.Form == "ils"
	case "ce":
		return next.Marked(grammar.Inflection) || next.Form == "en"
	}
	return lists.Elided.Has(word)
}

// opensWithAdjective finds "de beaux livres" and "de très beaux livres".
func opensWithAdjective(noun, first *tree.Node) bool {
	if first != nil && first.Rel == dep.Advmod {
		first = first.Parent
	}
	return first.Is(dep.Amod) && first.Index < noun.Index && noun.Feat(feat.Style) != feat.Coll
}

// contractName gives "au Mans" and "des Sables-d'Olonne". A person's name keeps its article.
func (g *generator) contractName(n, name *tree.Node) {
	article, rest, _ := strings.Cut(name.Form, " ")
	isPlace := name.Whole().Fills(role.Place, role.Goal) || g.words.About(name.Lemma).Is(lexicon.Place)
	if token := lists.Contractions.Field(strings.ToLower(n.Form+" "+article), 0); token != "" && rest != "" && isPlace {
		n.Token, n.TokenSpan = token+" "+rest, 2
	}
}

// borrowed finds the spellings of English and German words, whose h is aspirate: "le hashtag".
var borrowed = regexp.MustCompile(`sh|ck|w|oo|ing$`)
