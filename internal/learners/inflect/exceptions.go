package inflect

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
)

// byRule stands among scripts for the form that a pack gives.
const byRule = "rule"

// formByRule takes the pack's form, unless the treebank has taught an exception.
func (m *Model) formByRule(language grammar.Language, n, before, after *tree.Node) (form string, known bool) {
	if options := m.Seen[key(n)]; options != nil && len(language.Words.User[n.Lemma]) == 0 {
		if script := m.Classifier.Best(describe(language.Words, n, before, after), options); script != byRule {
			if form, ok := lexicon.Script(script).Apply(n.Lemma); ok {
				return form, true
			}
		}
	}
	return language.Morphology.Inflect(n)
}

// TrainExceptions learns where a treebank's lemmas and features do not mean what
// the pack takes them to. A script that it shows only once is taken for a slip.
func TrainExceptions(language grammar.Language, sentences [][]*tree.Node, seed uint64) (*Model, error) {
	seen, labels := map[string]map[string]int{}, map[*tree.Node]string{}
	for _, sentence := range sentences {
		gold := make([]string, len(sentence))
		for i, n := range sentence {
			gold[i] = n.Form
			n.Form, _ = language.Morphology.Inflect(n)
		}
		language.Morphology.Sandhi(sentence)
		for i, n := range sentence {
			if labels[n] = byRule; !strings.EqualFold(n.Form, gold[i]) {
				labels[n] = string(lexicon.NewScript(n.Lemma, gold[i]))
				count(seen, key(n), labels[n])
			}
			n.Form, n.Token, n.TokenSpan = gold[i], "", 0
		}
	}
	m := &Model{Seen: map[string][]string{}}
	for lemma, counts := range seen {
		if scripts := slices.DeleteFunc(learn.ByCount(counts), func(script string) bool { return counts[script] < 2 }); len(scripts) > 0 {
			m.Seen[lemma] = append([]string{byRule}, scripts...)
		}
	}
	var examples []learn.Example
	for _, sentence := range sentences {
		for i, n := range sentence {
			if options := m.Seen[key(n)]; slices.Contains(options, labels[n]) {
				before, after := tree.Neighbours(sentence, i)
				examples = append(examples, learn.Example{Facts: describe(language.Words, n, before, after), Label: labels[n], Options: options})
			}
		}
	}
	var err error
	m.Classifier, err = learn.Train(templates, atoms, examples, learn.MIRA, seed)
	return m, err
}
