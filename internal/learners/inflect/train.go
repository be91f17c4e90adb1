package inflect

import (
	"slices"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
)

// Train learns from sentences whose words stand in order and have their forms.
func Train(words *lexicon.Lexicon, sentences [][]*tree.Node, seed uint64) (*Model, error) {
	seen, byTag := map[string]map[string]int{}, map[string]map[string]int{}
	for _, sentence := range sentences {
		for _, n := range sentence {
			script := string(lexicon.NewScript(n.Lemma, n.Form))
			if count(seen, key(n), script) == 1 {
				count(byTag, n.Tag, script)
			}
		}
	}
	m := &Model{Seen: map[string][]string{}, ByTag: map[string][]string{}}
	for lemma, counts := range seen {
		scripts := learn.ByCount(counts)
		// A form that is rare beside the usual one is a typo.
		m.Seen[lemma] = slices.DeleteFunc(scripts, func(script string) bool { return counts[script]*30 < counts[scripts[0]] })
	}
	for tag, counts := range byTag {
		m.ByTag[tag] = slices.DeleteFunc(learn.ByCount(counts), func(script string) bool { return counts[script] < 3 })
	}
	var err error
	m.Classifier, err = learn.Train(templates, atoms, m.examples(words, sentences), learn.MIRA, seed)
	return m, err
}

func count(counts map[string]map[string]int, group, script string) int {
	if counts[group] == nil {
		counts[group] = map[string]int{}
	}
	counts[group][script]++
	return counts[group][script]
}

// examples show a word with several forms each time, and any other word once,
// as if it were unknown.
func (m *Model) examples(words *lexicon.Lexicon, sentences [][]*tree.Node) []learn.Example {
	var examples []learn.Example
	shown := map[string]bool{}
	for _, sentence := range sentences {
		for i, n := range sentence {
			options := m.Seen[key(n)]
			if len(options) == 1 && !shown[key(n)] {
				options, shown[key(n)] = m.fitting(n), true
			}
			script := string(lexicon.NewScript(n.Lemma, n.Form))
			if len(options) > 1 && slices.Contains(options, script) {
				before, after := tree.Neighbours(sentence, i)
				examples = append(examples, learn.Example{Facts: describe(words, n, before, after), Label: script, Options: options})
			}
		}
	}
	return examples
}
