package ssynt

import (
	"errors"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
	"utter/internal/learners/search"
	"utter/schemas"
)

const mostEvidence = 3

// Answer is one learned choice on the way to a surface tree.
type Answer struct {
	Decision grammar.Decision
	// Word is the word that was asked about, and Added are the words that the
	// answer put in. All index the surface tree.
	Word  int
	Added []int
	// Rival is the best of the other options, if there was any. It may score
	// higher than Chosen, when later stages preferred what came of Chosen.
	Chosen, Rival learn.Choice
	// Path leads through the decision tree, if ByTree. Otherwise it lists the
	// classifier's features that speak most for Chosen against Rival.
	ByTree bool
	Path   []string
}

// Explain finds the answers that turn a deep tree into one of the surface trees
// that Process made of it with this effort.
func (m *Model) Explain(language grammar.Language, dialect schemas.Dialect, deep, surface []schemas.Word, effort search.Effort) ([]Answer,
	error) {
	language = language.For(dialect)
	d := &decider{model: m, words: language.Words, ranked: map[question]int{}}
	transduce(language, dialect, deep, d)
	for _, variant := range learn.Variants(d.costs(), effort.Trees, effort.Margin) {
		if d.swaps = variant.Swaps; slices.Equal(transduce(language, dialect, deep, d).Words(), surface) {
			w := &witness{decider: d}
			transduce(language, dialect, deep, w)
			return w.answers(surface), nil
		}
	}
	return nil, errors.New("no answers of the ssynt model lead to this surface tree")
}

// witness is an oracle that notes what another one answers.
type witness struct {
	decider *decider
	notes   []note
}

type note struct {
	Answer
	// heads are the words that may get what the answer adds: a coordination
	// hands it on to its members.
	heads  []int
	lemmas []string
}

// Choose implements grammar.Chooser.
func (w *witness) Choose(decision grammar.Decision, n *tree.Node, options ...string) string {
	chosen := w.decider.Choose(decision, n, options...)
	if len(options) > 1 {
		w.note(decision, n, "", options, chosen)
	}
	return chosen
}

// Rule implements oracle.
func (w *witness) Rule(decision grammar.Decision, n *tree.Node, done string) string {
	chosen := w.decider.Rule(decision, n, done)
	if options := w.decider.model.Rules[decision][string(n.POS)]; len(options) > 0 {
		w.note(decision, n, done, options, chosen)
	}
	return chosen
}

func (w *witness) note(decision grammar.Decision, n *tree.Node, done string, options []string, chosen string) {
	model, facts := w.decider.model, describe(w.decider.words, decision, n, done, options)
	a := Answer{Decision: decision, Word: n.Index, Chosen: learn.Choice{Label: chosen}}
	for _, choice := range w.decider.rank(decision, n, done, options) {
		if choice.Label == chosen {
			a.Chosen = choice
		} else if a.Rival.Label == "" {
			a.Rival = choice
		}
	}
	if t := model.Trees[decision]; t != nil {
		a.ByTree, a.Path = true, t.Tree.Path(t.values(facts))
	} else if classifier := model.Linear[decision]; classifier != nil && a.Rival.Label != "" {
		for _, feature := range classifier.Evidence(facts, atoms, chosen, a.Rival.Label, mostEvidence) {
			// Most templates start with this, and it says nothing but between leaf rules.
			a.Path = append(a.Path, strings.TrimPrefix(feature, `done = "", `))
		}
	}
	heads := []int{n.Index}
	for _, member := range n.Leaves() {
		heads = append(heads, member.Index)
	}
	a.Chosen.Label, a.Rival.Label = readable(a.Chosen.Label), readable(a.Rival.Label)
	w.notes = append(w.notes, note{a, heads, lemmasOf(chosen)})
}

// answers gives each added word to the first answer that names it.
func (w *witness) answers(surface []schemas.Word) []Answer {
	answers, taken := make([]Answer, len(w.notes)), map[int]bool{}
	for i, note := range w.notes {
		answers[i] = note.Answer
		for at, word := range surface {
			named := slices.Contains(note.lemmas, word.Lemma) && note.Decision != grammar.Relabel
			marksInfinitive := note.Decision == grammar.VerbForm && word.Rel == "mark" && word.POS == "PART"
			if word.Node == schemas.None && !taken[at] && slices.Contains(note.heads, word.Head) && (named || marksInfinitive) {
				answers[i].Added, taken[at] = append(answers[i].Added, at), true
			}
		}
	}
	return answers
}

// lemmasOf lists the words that a pack's option or a transducer rule names.
func lemmasOf(option string) (lemmas []string) {
	for word := range strings.SplitSeq(option, wordSeparator) {
		lemmas = append(lemmas, word[strings.LastIndex(word, fieldSeparator)+1:])
	}
	return lemmas
}

func readable(option string) string {
	return strings.NewReplacer(fieldSeparator, "/", wordSeparator, " + ").Replace(option)
}
