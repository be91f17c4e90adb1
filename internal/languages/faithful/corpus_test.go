package faithful_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"utter/internal/languages/faithful"
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/learners/search"
	"utter/models"
	"utter/processors"
	"utter/processors/surface"
	"utter/schemas"
)

var (
	mostPlanted = flag.Int("planted", 40, "how often to plant each kind of fault in each language")
	moreGraphs  = flag.String("graphs", "", "a pattern of further files of graphs to plant faults in")
)

// fewestPlanted keeps a kind of fault from passing because it found no place.
const fewestPlanted = 15

var languages = []string{"en", "de", "fr"}

var pipeline = sync.OnceValues(func() (*processors.Pipeline, error) { return processors.NewPipeline(processors.Config{}) })

// realizer runs the stages with a pack that a test may have wrapped.
type realizer struct {
	model    *models.Model
	language grammar.Language
}

func realizerOf(t testing.TB, lang string) realizer {
	t.Helper()
	p, err := pipeline()
	if err != nil {
		t.Fatal(err)
	}
	model, err := p.Model(lang)
	if err != nil {
		t.Fatal(err)
	}
	return realizer{model, model.Language(nil)}
}

// example is a graph's deep tree, and the words that the sound pack makes of it.
type example struct {
	id    string
	deep  *schemas.DSynt
	words []schemas.Word
}

func (r realizer) say(deep *schemas.DSynt) []schemas.Word {
	stages, effort := r.model.Dialects[schemas.DialectGraph], search.Effort{Trees: 1, Hypotheses: 1, Beam: 4}
	tagged := stages.POS.Process(r.language, stages.SSynt.Process(r.language, deep, effort))
	inflected := surface.Process(r.language, stages.Scripts, stages.Order.Process(r.language, stages.Scripts, tagged, effort))
	return stages.Commas.Process(r.language, inflected, effort).Hypotheses[0].Words
}

func (r realizer) example(record schemas.Record) (example, bool) {
	p, _ := pipeline()
	record.Meta().Lang = r.model.Lang
	record, _ = p.Step(processors.StageFor(record), record)
	deep, ok := record.(*schemas.DSynt)
	if !ok {
		return example{}, false
	}
	deep.Hypotheses = deep.Hypotheses[:1]
	return example{deep.ID, deep, r.say(deep)}, true
}

func (r realizer) check(e example, words []schemas.Word) error {
	return faithful.Check(r.language.Checker, schemas.DialectGraph, e.deep.Source, words)
}

var corpora = map[string][]example{}

// corpus has the graphs of a language's suites and of its recipes in the docs.
func corpus(t testing.TB, lang string) []example {
	t.Helper()
	if corpora[lang] != nil {
		return corpora[lang]
	}
	r := realizerOf(t, lang)
	paths, _ := filepath.Glob("../../../testdata/" + lang + "*.penman")
	more, _ := filepath.Glob(*moreGraphs)
	recipes := map[string]string{"en": "cookbook", "de": "german", "fr": "french"}[lang]
	for _, path := range slices.Concat(paths, more, []string{"../../../docs/" + recipes + ".md"}) {
		for in := range schemas.Read(strings.NewReader(graphsIn(t, path)), path, schemas.FormatOf(path)) {
			if in.Err != nil || !strings.HasPrefix(in.Record.Meta().Lang+lang, lang) {
				continue
			}
			// The narrow search may miss the sentence, and then there is none to spoil.
			if e, ok := r.example(in.Record); ok && r.check(e, e.words) == nil {
				corpora[lang] = append(corpora[lang], e)
			}
		}
	}
	return corpora[lang]
}

func graphsIn(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if filepath.Ext(path) != ".md" {
		return string(text)
	}
	var graphs strings.Builder
	for part := range strings.SplitSeq(string(text), "```") {
		if body, ok := strings.CutPrefix(part, "penman\n"); ok {
			graphs.WriteString(body + "\n")
		}
	}
	return graphs.String()
}

// plantEach requires that each faulty sentence is refused. plant gives nil where an example has no place for the fault.
func plantEach(t *testing.T, lang string, plant func(example, *rand.Rand) []schemas.Word) {
	t.Helper()
	r, examples, random := realizerOf(t, lang), corpus(t, lang), rand.New(rand.NewPCG(1, 2))
	planted := 0
	for _, i := range random.Perm(len(examples)) {
		e := examples[i]
		words := plant(e, random)
		if words == nil {
			continue
		}
		if r.check(e, words) == nil {
			t.Errorf("%s: passed %q for %q", e.id, text(words), text(e.words))
		}
		if planted++; planted == *mostPlanted {
			break
		}
	}
	if t.Logf("planted %d", planted); planted < fewestPlanted {
		t.Errorf("the fault was planted only %d times", planted)
	}
}

func text(words []schemas.Word) string {
	var said []string
	for i := 0; i < len(words) && words[i].Mention != string(tree.Gap); i += max(words[i].TokenSpan, 1) {
		if said = append(said, words[i].Form); words[i].TokenSpan > 0 {
			said[len(said)-1] = words[i].Token
		}
	}
	return strings.Join(said, " ")
}

// pick is any one of the nodes that match, or nil.
func pick(random *rand.Rand, nodes []*tree.Node, match func(*tree.Node) bool) *tree.Node {
	found := slices.DeleteFunc(slices.Clone(nodes), func(n *tree.Node) bool { return !match(n) })
	if len(found) == 0 {
		return nil
	}
	return found[random.IntN(len(found))]
}

func other[T comparable](random *rand.Rand, not T, options ...T) T {
	options = slices.DeleteFunc(slices.Clone(options), func(option T) bool { return option == not })
	return options[random.IntN(len(options))]
}
