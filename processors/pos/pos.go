// Package pos gives each word its fine tag. It sees the tree and the grammemes,
// since there are no neighbours or word forms yet.
package pos

import (
	"cmp"
	"errors"
	"slices"

	"utter/internal/formats/canon"
	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/learners/facts"
	"utter/internal/learners/learn"
	"utter/internal/learners/search"
	"utter/schemas"
)

// Model tags one dialect.
type Model struct {
	// Tags lists the fine tags seen with each UD tag, commonest first.
	Tags       map[string][]string
	Classifier *learn.Classifier
}

var templates = learn.Table(`
	pos, lemma, pos feats, lemma feats, pos suffix, pos shape, pos class, lemma rel, pos rel, pos rel feats, pos rel head.pos
	pos aux, pos aux feats, pos link, pos link rel, pos rel head.lemma, pos rel head.tag, pos rel head.tag aux link, pos rel children feats
	pos feats subject, pos feats subject.number subject.person, pos feats subject.pos subject.number
	pos feats aux subject.number subject.person
	lemma rel head.aux, lemma rel head.feats, lemma rel head.aux head.feats, lemma rel head.aux head.link, lemma head.aux head.rel
	lemma head.feats head.subject, lemma head.tense head.subject.number head.subject.person
	lemma head.aux head.tense head.subject.number head.subject.person
	rel head.tense head.subject.number head.subject.person, rel head.tense head.subject, lemma head.number, pos rel role
	pos role link children
	pos *, lemma *`)

// Prepare readies a stored model.
func (m *Model) Prepare() error {
	if m == nil {
		return errors.New("the pos model is missing")
	}
	return m.Classifier.Prepare(facts.Atoms)
}

// Process runs the stage.
func (m *Model) Process(language grammar.Language, in *schemas.SSynt) *schemas.Tagged {
	return &schemas.Tagged{Forest: search.Map(in.Forest, func(words []schemas.Word) []schemas.Word {
		annotates := language.Morphology != nil && !dialects.Of(in.Dialect).OwnLabels
		if dialects.Of(in.Dialect).WordsGiven {
			if words = given(words); !annotates {
				return words
			}
		}
		t := tree.Borrow(words)
		defer t.Return()
		if !dialects.Of(in.Dialect).WordsGiven {
			m.Tag(language, t)
		}
		if annotates {
			language.Morphology.Annotate(t)
		}
		return t.Words()
	})}
}

// given puts a shallow input in canonical order, since no earlier stage has.
func given(words []schemas.Word) []schemas.Word {
	words = canon.Tree(words)
	for i, word := range words {
		words[i].Tag = FineTag(word.Tag, word.POS, word.Feats)
	}
	return words
}

// FineTag is the treebank's own tag or, if it has none, the UD tag with its features.
func FineTag(own, pos string, feats schemas.Feats) string {
	if own != "" {
		return own
	}
	return pos + " " + string(feats.With("lin", ""))
}

// Tag fills in the missing tags of a tree, heads first.
func (m *Model) Tag(language grammar.Language, t *tree.Tree) {
	for _, n := range t.Root.TopDown() {
		if n.Tag != "" || n.Silent() {
			continue
		}
		switch options := m.Tags[string(n.POS)]; len(options) {
		case 0:
			n.Tag = string(n.POS)
		case 1:
			n.Tag = options[0]
		default:
			n.Tag = m.Classifier.Best(facts.Of(language.Words, n), options)
		}
	}
}

// Lesson is a surface tree with the treebank's tag for each node, or "".
type Lesson struct {
	Tree *tree.Tree
	Tags []string
}

// Train learns the tags that the trees lack, and fills them in from the lessons. It also
// returns what a tagger that had not seen a node's sentence would say, where that differs.
func Train(language grammar.Language, lessons []Lesson, seed uint64) (m *Model, mistakes map[*tree.Node]string, err error) {
	counts := map[string]map[string]int{}
	var all []learn.Example
	var nodes []*tree.Node
	for _, lesson := range lessons {
		for _, n := range lesson.Tree.Root.TopDown() {
			if gold := lesson.Tags[n.Index]; n.Tag == "" && gold != "" {
				all, nodes = append(all, learn.Example{Facts: facts.Of(language.Words, n), Label: gold}), append(nodes, n)
				if counts[string(n.POS)] == nil {
					counts[string(n.POS)] = map[string]int{}
				}
				counts[string(n.POS)][gold]++
			}
			n.Tag = cmp.Or(n.Tag, lesson.Tags[n.Index])
		}
	}
	m = &Model{Tags: map[string][]string{}}
	for pos, tags := range counts {
		ranked := learn.ByCount(tags)
		m.Tags[pos] = slices.DeleteFunc(ranked, func(tag string) bool { return tags[tag]*1000 < tags[ranked[0]] })
	}
	for i := range all {
		all[i].Options = m.Tags[string(nodes[i].POS)]
	}
	if m.Classifier, err = fit(slices.Clone(all), seed); err != nil {
		return nil, nil, err
	}
	mistakes, err = jackknife(all, nodes, seed)
	return m, mistakes, err
}

func fit(examples []learn.Example, seed uint64) (*learn.Classifier, error) {
	examples = slices.DeleteFunc(examples, func(e learn.Example) bool { return len(e.Options) < 2 || !slices.Contains(e.Options, e.Label) })
	return learn.Train(templates, facts.Atoms, examples, learn.SVM, seed)
}

func jackknife(all []learn.Example, nodes []*tree.Node, seed uint64) (map[*tree.Node]string, error) {
	const folds = 3
	mistakes := map[*tree.Node]string{}
	for fold := range folds {
		start, end := fold*len(all)/folds, (fold+1)*len(all)/folds
		classifier, err := fit(slices.Concat(all[:start], all[end:]), seed)
		if err != nil {
			return nil, err
		}
		for i := start; i < end; i++ {
			if tag := classifier.Best(all[i].Facts, all[i].Options); tag != all[i].Label {
				mistakes[nodes[i]] = tag
			}
		}
	}
	return mistakes, nil
}
