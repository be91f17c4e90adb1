package ssynt

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/internal/learners/learn"
	"utter/schemas"
)

// Lesson is a deep tree with the treebank's word for each of its concepts, or nil.
type Lesson struct {
	Deep *schemas.DSynt
	Gold []*ud.Token
}

// Examples holds the decisions that lessons showed.
type Examples map[grammar.Decision][]learn.Example

// teacher answers as the treebank sentence went, and tells observe of each decision.
type teacher struct {
	Lesson
	reader  grammar.Reader
	observe func(decision grammar.Decision, n *tree.Node, done, answer string, options []string)
	// audit, if set, hears of the decisions that the pack has scored on every case.
	audit func(decision grammar.Decision, n *tree.Node, kind, answer string, options []string)
}

// Teach transduces a lesson as its sentence went. It returns the surface tree,
// and adds the decisions to examples unless that is nil.
func (m *Model) Teach(language grammar.Language, lesson Lesson, examples Examples) *tree.Tree {
	return teach(language, lesson, func(decision grammar.Decision, n *tree.Node, done, answer string, options []string) {
		if options == nil {
			options = m.Rules[decision][string(n.POS)]
		}
		if examples != nil && len(options) > 1 && slices.Contains(options, answer) {
			facts := describe(language.Words, decision, n, done, options)
			examples[decision] = append(examples[decision], learn.Example{Facts: facts, Label: answer, Options: options})
		}
	})
}

// Audit adds a lesson's audited decisions to cases. A pack that has none adds none.
func Audit(language grammar.Language, lesson Lesson, cases Cases) {
	language = language.For(lesson.Deep.Dialect)
	if !language.HasPack() || language.Reader.Audited() == nil {
		return
	}
	t := teacher{Lesson: lesson, reader: language.Reader, observe: func(grammar.Decision, *tree.Node, string, string, []string) {}}
	t.audit = func(decision grammar.Decision, n *tree.Node, kind, answer string, options []string) {
		example := learn.Example{Facts: describe(language.Words, decision, n, "", options), Label: answer, Options: options}
		cases[decision] = append(cases[decision], Case{example, kind})
	}
	transduce(language, lesson.Deep.Dialect, lesson.Deep.Hypotheses[0].Words, t)
}

func teach(language grammar.Language, lesson Lesson, observe func(grammar.Decision, *tree.Node, string, string, []string)) *tree.Tree {
	language = language.For(lesson.Deep.Dialect)
	t := teacher{Lesson: lesson, reader: language.Reader, observe: observe}
	return transduce(language, lesson.Deep.Dialect, lesson.Deep.Hypotheses[0].Words, t)
}

// token is the treebank's word for a phrase; an added copula has its predicate's.
func (t teacher) token(n *tree.Node) *ud.Token {
	n = n.Core()
	if predicate := n.ByRole(role.Predicate); predicate != nil {
		n = predicate.Core()
	}
	if n.Added() {
		return nil
	}
	return t.Gold[n.Node]
}

// Choose implements grammar.Chooser.
func (t teacher) Choose(decision grammar.Decision, n *tree.Node, options ...string) string {
	subject := n
	// The choice of a relative pronoun shows in the clause, not in the noun.
	if decision == grammar.RelativePronoun {
		subject = n.Parent
	}
	gold := t.token(subject)
	if gold != nil && t.audit != nil && slices.Contains(t.reader.Audited(), decision) {
		if answer := t.reader.Answer(decision, n, gold); answer != "" {
			t.audit(decision, n, t.reader.Kind(decision, n), answer, slices.Clone(options))
		}
	}
	if gold != nil && len(options) > 1 {
		if answer := t.reader.Answer(decision, n, gold); slices.Contains(options, answer) {
			t.observe(decision, n, "", answer, slices.Clone(options))
			return answer
		}
	}
	return options[0]
}

// Rule derives a rule by comparing the deep tree with the treebank's.
func (t teacher) Rule(decision grammar.Decision, n *tree.Node, done string) string {
	rule := grammar.Nothing
	switch gold := t.token(n); {
	case gold == nil && decision == grammar.Relabel:
		rule = silence
	case gold == nil:
	case decision == grammar.Relabel:
		rule = string(gold.Rel)
	case decision == grammar.Between:
		rule = cmp.Or(strings.Join(t.dropped(gold, true), wordSeparator), rule)
	default:
		leaves := t.dropped(gold, false)
		slices.Sort(leaves)
		if next := strings.Count(done, wordSeparator); next < len(leaves) {
			rule = leaves[next]
		}
	}
	t.observe(decision, n, done, rule, nil)
	return rule
}

// dropped lists the function words under a word that the deep tree lacks: those
// that link it to its head, or the others.
func (t teacher) dropped(head *ud.Token, linking bool) []string {
	var words []string
	for _, child := range head.Children {
		if !child.Is(dep.Punct, dep.Goeswith) && child.Is(dep.Case, dep.Mark) == linking && !slices.Contains(t.Gold, child) {
			lemma := child.Lower()
			if child.Child(dep.Fixed) != nil {
				lemma = child.Said()
			}
			words = append(words, string(child.Rel)+fieldSeparator+string(child.UPOS)+fieldSeparator+lemma)
		}
	}
	return words
}
