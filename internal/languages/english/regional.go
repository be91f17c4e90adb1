package english

import (
	"cmp"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Standard implements grammar.Speller.
func (g *generator) Standard(lemma string) string {
	standard := respellWords(lemma, lemma, g.american)
	if g.words.User.Has(lemma) || g.words.User.Has(standard) {
		return lemma
	}
	return standard
}

// Regional implements grammar.Speller.
func (g *generator) Regional(n, next *tree.Node, spelling grammar.Spelling) (lemma, form string) {
	if n.Added() && n.Lemma == "a" && spelling == grammar.British && next != nil && g.soundsBritishH(next) {
		return n.Lemma, n.Form[:min(len(n.Form), 1)]
	}
	lemma, form = n.Lemma, n.Form
	if spelling != grammar.American && !g.statesForm(n) {
		form = respellWords(form, n.Lemma, func(word string) string { return inflectedAbroad(word, n, spelling) })
	}
	if g.words.User.Has(lemma) {
		return lemma, form
	}
	respell := func(word string) string {
		if word = spelledByClass(word, n.POS, spelling); spelling != grammar.American {
			return g.abroad(word, spelling)
		}
		return word
	}
	return respellWords(lemma, lemma, respell), respellWords(form, lemma, respell)
}

func (g *generator) soundsBritishH(n *tree.Node) bool {
	first, _, _ := strings.Cut(wordlist.FirstWord(n.Lower()), "-")
	isListed := lists.BritishH.Has(first) || lists.BritishH.Has(strings.TrimSuffix(strings.TrimSuffix(first, "ist"), "al"))
	return isListed && g.words.User.Get(n.Lemma, lexicon.Sound) == ""
}

// statesForm reports whether the user's lexicon gave a word its form.
func (g *generator) statesForm(n *tree.Node) bool {
	for _, key := range []string{lexicon.Past, lexicon.Participle, lexicon.Gerund, lexicon.Comparative, lexicon.Superlative} {
		for _, lemma := range []string{n.Lemma, wordlist.FirstWord(n.Lemma)} {
			stated := g.words.User.Get(lemma, key)
			if stated != "" && strings.EqualFold(wordlist.FirstWord(stated), wordlist.FirstWord(n.Form)) {
				return true
			}
		}
	}
	return false
}

// inflectedAbroad gives a word that grammar inflected the form that it has outside the United States.
func inflectedAbroad(word string, n *tree.Node, spelling grammar.Spelling) string {
	stem := wordlist.FirstWord(n.Lemma)
	stem = stem[strings.LastIndexByte(stem, '-')+1:]
	switch ending, isRegular := strings.CutPrefix(word, stem); {
	case strings.Contains(n.Lemma, word):
		// The author typed it so.
	case isRegular && strings.IndexAny(ending, "ei") == 0 && doublesLAbroad(stem):
		return stem + "l" + ending
	case n.Rel == dep.Amod && strings.HasSuffix(word, "en"):
		// "a proven method"
	case spelling == grammar.British && (n.Tag == "VBD" || n.Tag == "VBN"):
		for prefix, form := range stemsOf(word, lists.WordPrefixes) {
			if lists.BritishForms.Has(form) {
				return prefix + lists.BritishForms.Field(form, 0)
			}
		}
	}
	return word
}

// doublesLAbroad finds an unstressed l after a short vowel: travel, dial and fuel, but not compel, appeal or email.
func doublesLAbroad(stem string) bool {
	n := len(stem)
	if n < 4 || stem[n-1] != 'l' || !isVowel(stem[n-2]) || doublesLastLetter(stem) || lists.SingleL.Has(strings.TrimPrefix(stem, "un")) {
		return false
	}
	return !isVowel(stem[n-3]) || wordlist.EndsWith(stem, "ial", "ual", "uel", "quil")
}

func spelledByClass(word string, class upos.Tag, spelling grammar.Spelling) string {
	list := lists.BritishNouns
	if spelling == grammar.American {
		list = lists.AmericanWords
	} else if class == upos.Verb || wordlist.EndsWith(word, "ed", "ing") {
		list = lists.BritishVerbs
	}
	return cmp.Or(list.Field(word, 0), word)
}

// abroad respells an American word, in any of its forms.
func (g *generator) abroad(word string, spelling grammar.Spelling) string {
	if stem, ending, ok := cutEnding(word, endingsAfterL); ok && g.isVerbInL(stem) && !g.isVerb(stem+"e") {
		word = stem + "l" + ending
	}
	if word = commonwealthWords().toBritish.respell(word); spelling != grammar.British {
		return word
	}
	word = britishWords().toBritish.respell(word)
	stem, ending, _ := cutEnding(word, endingsAfterIz)
	if base, ok := strings.CutSuffix(stem, "iz"); ok && ending != "" && syllables(base) > 0 && !endsInListed(stem+"e", lists.AlwaysIze) {
		return base + "is" + ending
	}
	return word
}

// american respells a word of any region.
func (g *generator) american(word string) string {
	if listed := britishWords().toAmerican.respell(commonwealthWords().toAmerican.respell(word)); listed != word {
		return listed
	}
	if stem, ending, ok := cutEnding(word, endingsAfterL); ok && strings.HasSuffix(stem, "ll") && !g.isVerb(stem) {
		if stem = strings.TrimSuffix(stem, "l"); g.isVerbInL(stem) {
			return stem + ending
		}
	}
	stem, ending, _ := cutEnding(word, endingsAfterIz)
	if base, ok := strings.CutSuffix(stem, "is"); ok && ending != "" && g.takesIze(base) {
		return base + "iz" + ending
	}
	return word
}

// takesIze tells the suffix of "organise" and "containerise" from the end of "promise".
func (g *generator) takesIze(base string) bool {
	const shortestBase = 5
	for _, word := range stemsOf(base+"ise", lists.WordPrefixes) {
		if lists.AlwaysIse.Has(word) {
			return false
		}
	}
	return !endsInListed(base+"ize", lists.AlwaysIze) && (g.isVerb(base+"ize") || len(base) >= shortestBase && g.words.About(base).IsOwn())
}

// isVerb reports whether the dictionary has a word as a verb, with or without its prefix.
func (g *generator) isVerb(word string) bool {
	for _, stem := range stemsOf(word, lists.WordPrefixes) {
		if w := g.words.About(stem); w.IsOwn() && w.Classes.Has(upos.Verb) {
			return true
		}
	}
	return false
}

func (g *generator) isVerbInL(word string) bool { return doublesLAbroad(word) && g.isVerb(word) }

var (
	endingsAfterL  = strings.Fields("ed ing ings er ers")
	endingsAfterIz = strings.Fields("e es ed ing ingly er ers able ably ation ations ational ationally")
)

// cutEnding cuts off the longest of the endings that a word has.
func cutEnding(word string, endings []string) (stem, ending string, ok bool) {
	for _, other := range endings {
		if len(other) > len(ending) && strings.HasSuffix(word, other) {
			ending = other
		}
	}
	return word[:len(word)-len(ending)], ending, ending != ""
}

func endsInListed(word string, endings wordlist.List) bool {
	for at := range len(word) {
		if endings.Has(word[at:]) {
			return true
		}
	}
	return false
}
