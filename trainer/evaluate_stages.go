package trainer

import (
	"maps"
	"slices"
	"strings"

	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/internal/learners/inflect"
	"utter/internal/learners/learn"
	"utter/internal/learners/search"
	"utter/models"
	"utter/processors/ssynt"
	"utter/schemas"
)

// scoreDeepTrees hides the top, since with it most graphs have just one tree.
func (e *evaluation) scoreDeepTrees(all []*layers) {
	var heads, labels, tops, tags share
	fullMentions := func(deep *schemas.DSynt) map[string]*tree.Node {
		nodes := map[string]*tree.Node{}
		for _, n := range tree.New(deep.Hypotheses[0].Words).Nodes {
			if n.Mention == "" {
				nodes[deep.Concepts[n.Node].ID] = n
			}
		}
		return nodes
	}
	for _, l := range all {
		guess, err := e.model.DSynt.Process(e.language, underspecified(l.graph(), true, false))
		tagged, tagErr := e.model.DSynt.Process(e.language, underspecified(l.graph(), false, true))
		if err != nil || tagErr != nil {
			continue
		}
		guessed, retagged := fullMentions(guess), fullMentions(tagged)
		for id, gold := range fullMentions(l.deep.Deep) {
			head := guessed[id].Parent
			sameHead := head == nil && gold.Parent == nil ||
				head != nil && gold.Parent != nil && guess.Concepts[head.Node].ID == l.deep.Deep.Concepts[gold.Parent.Node].ID
			heads.add(sameHead)
			labels.add(sameHead && guessed[id].Role == gold.Role)
			tags.add(retagged[id].POS == gold.POS)
			if gold.Parent == nil {
				tops.add(sameHead)
			}
		}
	}
	e.note("dsynt", "spanning tree, unlabelled, no top given", schemas.DialectGraph, heads, 99.0)
	e.note("dsynt", "spanning tree, labelled, no top given", schemas.DialectGraph, labels, 95.1)
	e.note("dsynt", "top", schemas.DialectGraph, tops, 0)
	e.note("dsynt", "UD tags", schemas.DialectGraph, tags, 0)
}

func (e *evaluation) scoreStages(dialect schemas.Dialect, all []*layers) {
	stages, language := e.model.Dialects[dialect], e.language.For(dialect)
	if !dialects.Of(dialect).WordsGiven {
		e.scoreTransducer(stages, dialect, all)
		var tags share
		for _, l := range all {
			guess := tree.New(l.surface.Words())
			stages.POS.Tag(language, guess)
			for i, gold := range l.tagLesson().Tags {
				if gold != "" {
					tags.add(guess.Nodes[i].Tag == gold)
				}
			}
		}
		e.note("pos", "fine tags", dialect, tags, 98.2)
	}
	var orders, forms, marks share
	for _, l := range all {
		orders.add(e.ordersExactly(stages, dialect, l))
		words := l.goldForms()
		gold := each(words, func(n *tree.Node) string { return n.Form })
		inflect.Sentence(language, stages.Scripts, words)
		for i, n := range words {
			forms.add(strings.EqualFold(n.Form, gold[i]))
		}
		if !dialects.Of(dialect).WordsGiven {
			lesson := l.commaLesson(language, stages.Scripts)
			for at, mark := range stages.Commas.Marks(language, lesson.Tree)[1:] {
				marks.add(mark == lesson.Marks[at+1])
			}
		}
	}
	e.note("order", "exact order", dialect, orders, 57.7)
	e.note("surface", "inflection", dialect, forms, 98.2)
	e.note("commas", "marks between words", dialect, marks, 0)
}

func (e *evaluation) ordersExactly(stages *models.Stages, dialect schemas.Dialect, l *layers) bool {
	l.orderLesson()
	in := &schemas.Tagged{Forest: schemas.Forest{Header: schemas.Header{Dialect: dialect},
		Hypotheses: []schemas.Hypothesis{{Words: l.surface.Words()}}}}
	var guess []string
	for _, n := range tree.New(stages.Order.Process(e.language, stages.Scripts, in, search.Greedy).Hypotheses[0].Words).Spoken() {
		guess = append(guess, n.Lower())
	}
	return slices.Equal(guess, each(l.goldForms(), (*tree.Node).Lower))
}

// scoreTransducer counts a node as right if it gets just the function words that the treebank has.
func (e *evaluation) scoreTransducer(stages *models.Stages, dialect schemas.Dialect, all []*layers) {
	var nodes share
	examples := ssynt.Examples{}
	for _, l := range all {
		l.transduce(e.language, stages.SSynt, examples)
		guess := tree.New(stages.SSynt.Process(e.language, l.deep.Deep, search.Greedy).Hypotheses[0].Words)
		for _, n := range guess.Nodes[:len(l.deep.Gold)] {
			if gold := l.deep.Gold[n.Node]; gold != nil && !n.Silent() {
				nodes.add(slices.Equal(addedWords(n), l.droppedWords(gold)))
			}
		}
	}
	e.note("ssynt", "function words of a node", dialect, nodes, 98.9)
	for _, decision := range slices.Sorted(maps.Keys(examples)) {
		e.scoreDecision(stages, dialect, decision, examples[decision])
	}
}

// addedWords lists the function words of a node, with those of its added copula.
func addedWords(n *tree.Node) []string {
	var words []string
	children := n.Children
	if n.Role == role.Predicate {
		words, children = append(words, n.Parent.Lower()), slices.Concat(children, n.Parent.Children)
	}
	for _, child := range children {
		if (child.Added() && child.Role == "" || child.Mention == tree.Relative) && !child.Silent() {
			first, _, _ := strings.Cut(child.Lower(), " ")
			words = append(words, first)
		}
	}
	slices.Sort(words)
	return words
}

func (e *evaluation) scoreDecision(stages *models.Stages, dialect schemas.Dialect, decision grammar.Decision, examples []learn.Example) {
	answers := map[string]int{}
	for _, example := range examples {
		answers[example.Label]++
	}
	commonest := learn.ByCount(answers)
	var accuracy, rival, baseline share
	learner := "linear"
	for _, example := range examples {
		answer, isTree := stages.SSynt.Predict(decision, example)
		if accuracy.add(answer == example.Label); isTree {
			learner = "tree"
		}
		if stages.Rival != nil {
			answer, _ = stages.Rival.Predict(decision, example)
			rival.add(answer == example.Label)
		}
		baseline.add(commonest[slices.IndexFunc(commonest,
			func(label string) bool { return slices.Contains(example.Options, label) })] == example.Label)
	}
	e.Decisions = append(e.Decisions, Decision{string(decision), dialect, len(examples), baseline.percent(), learner, accuracy.percent(),
		rival.percent()})
}
