package morphology

import (
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/upos"
)

// pennClasses has the inflected tags. The lexicon has the others only for the treebank's words.
var pennClasses = map[string]upos.Tag{"VBD": upos.Verb, "VBG": upos.Verb, "VBN": upos.Verb, "VBZ": upos.Verb, "NNS": upos.Noun}

func english(a *Analyzer, _, lower string) (readings []Reading) {
	add := func(lemma string, class upos.Tag, tags ...string) {
		for _, tag := range tags {
			readings = append(readings, Reading{Lemma: lemma, Class: class, XPOS: tag})
		}
	}
	for _, found := range a.reverse.Inflections(lower) {
		class := pennClasses[found.Tag]
		if class != "" && (a.has(found.Lemma, class) || class == upos.Verb && !a.Words.About(found.Lemma).Known()) {
			add(found.Lemma, class, found.Tag)
		}
	}
	for _, lemma := range slices.Concat(stems(lower, "s", ""), stems(lower, "es", ""), stems(lower, "ies", "y")) {
		if a.has(lemma, upos.Noun) && !a.Words.Has(lemma, "NNS") {
			add(lemma, upos.Noun, "NNS")
		}
	}
	for _, degree := range [][2]string{{"er", "JJR"}, {"est", "JJS"}} {
		for _, lemma := range gradedStems(lower, degree[0]) {
			if w := a.Words.About(lemma); w.IsOwn() && w.Is(lexicon.Gradable) {
				add(lemma, upos.Adj, degree[1])
			}
		}
	}
	if a.has(lower, upos.Verb) {
		add(lower, upos.Verb, "VB", "VBP")
	}
	if a.has(lower, upos.Adj) {
		add(lower, upos.Adj, "JJ")
	}
	if a.Words.About(lower).Is(lexicon.PluralOnly) {
		add(lower, upos.Noun, "NNS")
	} else if a.has(lower, upos.Noun) {
		add(lower, upos.Noun, "NN")
	}
	return readings
}

// stems puts each of the replacements for a word's ending, if it has that ending.
func stems(word, ending string, replacements ...string) (all []string) {
	if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) > 1 {
		for _, replacement := range replacements {
			all = append(all, stem+replacement)
		}
	}
	return all
}

func gradedStems(word, ending string) []string {
	all := append(stems(word, ending, "e", ""), stems(word, "i"+ending, "y")...)
	if end := len(word) - len(ending); len(all) > 0 && word[end-1] == word[end-2] {
		all = append(all, word[:end-1])
	}
	return all
}
