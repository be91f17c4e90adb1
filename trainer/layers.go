package trainer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"utter/internal/formats/canon"
	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/internal/learners/inflect"
	"utter/processors/commas"
	"utter/processors/dsynt"
	"utter/processors/order"
	"utter/processors/pos"
	"utter/processors/ssynt"
	"utter/schemas"
	"utter/trainer/derive"
)

// layers is one sentence as each stage should leave it. Each layer is made by the
// stage's own code with the treebank answering its questions, so training sees
// the trees that decoding will.
type layers struct {
	*derive.Input
	// deep is empty for the shallow dialect.
	deep ssynt.Lesson
	// surface is the unordered tree, and tokens has the treebank's word for each of its nodes.
	surface *tree.Tree
	tokens  []*ud.Token
	// morphology is set for an SR input of a language whose pack serves those.
	morphology grammar.Morphology
}

// newLayers derives the inputs, and leaves out a sentence that is over the limits of a graph.
func newLayers(language grammar.Language, dialect schemas.Dialect, sentences []*ud.Sentence) []*layers {
	return layersOf(language, dialect, each(sentences, func(s *ud.Sentence) *derive.Input {
		return derive.For(dialect, s, language.Reading())
	}))
}

// layers is newLayers, but derives each graph once in a training.
func (t *training) layers(language grammar.Language, dialect schemas.Dialect, sentences []*ud.Sentence) []*layers {
	if !dialects.Of(dialect).OwnLabels {
		return newLayers(language, dialect, sentences)
	}
	reading := t.language().Reading()
	return layersOf(language, dialect, each(sentences, func(s *ud.Sentence) *derive.Input {
		once, _ := t.derived.LoadOrStore(s, sync.OnceValue(func() *derive.Input { return derive.For(dialect, s, reading) }))
		return once.(func() *derive.Input)()
	}))
}

func layersOf(language grammar.Language, dialect schemas.Dialect, inputs []*derive.Input) []*layers {
	var all []*layers
	for _, input := range inputs {
		l := &layers{Input: input}
		if !dialects.Of(dialect).OwnLabels {
			l.morphology = language.Morphology
		}
		if shallow, ok := l.Record.(*schemas.SSynt); ok {
			l.surface = tree.New(canon.Tree(shallow.Hypotheses[0].Words))
			for _, n := range l.surface.Nodes {
				l.tokens = append(l.tokens, l.Token[strconv.Itoa(n.Node+1)])
			}
		} else if l.deep = deepLesson(language, l.Input, l.graph()); l.deep.Deep == nil {
			continue
		}
		all = append(all, l)
	}
	return all
}

func (l *layers) graph() *schemas.SemGraph {
	graph, _ := l.Record.(*schemas.SemGraph)
	return graph
}

func deepLesson(language grammar.Language, in *derive.Input, graph *schemas.SemGraph) (lesson ssynt.Lesson) {
	if _, err := graph.Normalize(); err != nil {
		return lesson
	}
	deep, err := dsynt.Example{Graph: graph, Reentrant: in.Reentrant, Language: language}.Gold()
	if err != nil {
		return lesson
	}
	lesson.Deep = deep
	for _, concept := range deep.Concepts {
		lesson.Gold = append(lesson.Gold, in.Token[concept.ID])
	}
	return lesson
}

// transduce makes the surface layer, and adds its decisions to examples.
func (l *layers) transduce(language grammar.Language, model *ssynt.Model, examples ssynt.Examples) {
	l.surface = model.Teach(language, l.deep, examples)
	l.tokens = align(l.surface, l.Sentence, l.deep.Gold)
}

func (l *layers) fineTag(t *ud.Token) string {
	if l.morphology != nil && l.deep.Deep != nil {
		return l.morphology.FineTag(t.UPOS, t.Feats)
	}
	return fineTag(t)
}

func (l *layers) tagLesson() pos.Lesson {
	lesson := pos.Lesson{Tree: l.surface, Tags: make([]string, len(l.tokens))}
	for i, token := range l.tokens {
		if token != nil {
			lesson.Tags[i] = l.fineTag(token)
		}
	}
	return lesson
}

// orderLesson silences the added words that the treebank's sentence does not have.
func (l *layers) orderLesson() order.Lesson {
	lesson := order.Lesson{Tree: l.surface, Positions: make([]int, len(l.tokens))}
	for _, n := range slices.Backward(l.surface.Root.TopDown()) {
		child := cmp.Or(n.ByRole(role.Predicate), n.Find(func(child *tree.Node) bool { return !child.Silent() }))
		switch token := l.tokens[n.Index]; {
		case token != nil:
			lesson.Positions[n.Index] = 2 * token.ID
			n.Tag = cmp.Or(n.Tag, l.fineTag(token))
		case child != nil:
			lesson.Positions[n.Index] = lesson.Positions[child.Index] - 1
		default:
			n.Mention = tree.Gap
		}
	}
	if l.morphology != nil {
		l.morphology.Annotate(l.surface)
	}
	return lesson
}

// complete gives the surface layer the tags and marks that inflection reads.
func (l *layers) complete() { l.orderLesson() }

// goldForms lists the nodes that the treebank has, in its order and with its forms.
func (l *layers) goldForms() []*tree.Node {
	var words []*tree.Node
	for _, n := range l.surface.Nodes {
		if token := l.tokens[n.Index]; token != nil {
			n.Form = token.Form
			if strings.Contains(n.Lemma, " ") {
				n.Form = token.Said()
			}
			words = append(words, n)
		}
	}
	slices.SortFunc(words, func(a, b *tree.Node) int { return l.tokens[a.Index].ID - l.tokens[b.Index].ID })
	return words
}

func (l *layers) goldWords() []schemas.Word {
	return each(l.goldForms(), func(n *tree.Node) schemas.Word { return n.Record() })
}

func (l *layers) commaLesson(language grammar.Language, scripts *inflect.Model) commas.Lesson {
	nodes := l.orderLesson().Gold(language, scripts)
	lesson := commas.Lesson{Tree: tree.New(tree.Flatten(nodes)), Marks: make([]string, len(nodes))}
	inflect.Sentence(language, scripts, lesson.Tree.Spoken())
	for i, n := range nodes {
		if token := l.tokens[n.Index]; token != nil {
			lesson.Marks[i] = l.markBefore(token.ID)
		}
	}
	lesson.Ending = l.markBefore(len(l.Sentence.Words) + 1)
	return lesson
}

// markBefore is the punctuation just before a word, but for quotes and brackets.
func (l *layers) markBefore(id int) string {
	for t := l.Sentence.At(id - 1); t.Is(dep.Punct); t = l.Sentence.At(t.ID - 1) {
		if strings.Trim(t.Form, `"'“”‘’«»„()[]<>*`) != "" {
			return t.Form
		}
	}
	return ""
}

// droppedWords lists the function words of a treebank word that the input lacks.
func (l *layers) droppedWords(t *ud.Token) []string {
	var words []string
	for _, child := range t.Children {
		if !child.Is(dep.Punct, dep.Goeswith, dep.Fixed) && !slices.Contains(l.deep.Gold, child) {
			words = append(words, child.Lower())
		}
	}
	slices.Sort(words)
	return words
}

// withOpenCases is the lesson as an author would write it who pins a preposition, and leaves place or goal to the model.
func (l *layers) withOpenCases(language grammar.Language) ssynt.Lesson {
	if !language.HasPack() || language.Reader.Audited() == nil {
		return l.deep
	}
	open := *l.graph()
	open.Edges = slices.Clone(open.Edges)
	for i, edge := range open.Edges {
		if label := role.Role(edge.Role); edge.Marker != "" && (label == role.Place || label == role.Goal) {
			open.Edges[i].Role = string(role.Adjunct)
		}
	}
	if lesson := deepLesson(language, l.Input, &open); lesson.Deep != nil {
		return lesson
	}
	return l.deep
}
