package ssynt_test

import (
	"slices"
	"testing"

	"utter/internal/languages/grammar"
	"utter/internal/learners/search"
	"utter/internal/testkit/sketch"
	"utter/processors/dsynt"
	"utter/processors/ssynt"
	"utter/schemas"
	"utter/trainer/derive"
)

// lesson derives a sentence's deep tree.
func lesson(t *testing.T, language grammar.Language, dialect schemas.Dialect, line string) ssynt.Lesson {
	t.Helper()
	in := derive.For(dialect, sketch.Sentence(t, line), language.Reading())
	deep, err := dsynt.Example{Graph: in.Record.(*schemas.SemGraph), Reentrant: in.Reentrant, Language: language}.Gold()
	if err != nil {
		t.Fatal(err)
	}
	lesson := ssynt.Lesson{Deep: deep}
	for _, concept := range deep.Concepts {
		lesson.Gold = append(lesson.Gold, in.Token[concept.ID])
	}
	return lesson
}

func trained(t *testing.T, language grammar.Language, dialect schemas.Dialect, lines []string) *ssynt.Model {
	t.Helper()
	var lessons []ssynt.Lesson
	for _, line := range slices.Repeat(lines, 4) {
		lessons = append(lessons, lesson(t, language, dialect, line))
	}
	model, examples := ssynt.DeriveRules(language, lessons), ssynt.Examples{}
	for _, lesson := range lessons {
		model.Teach(language, lesson, examples)
	}
	if err := model.Fit(examples, 1); err != nil {
		t.Fatal(err)
	}
	return model
}

const (
	the  = "the DET det 2 Definite=Def|PronType=Art; "
	a    = "a DET det 2 Definite=Ind|PronType=Art; "
	past = " VERB root 0 Mood=Ind|Tense=Past|VerbForm=Fin"
)

var treebank = []string{
	the + "dog NOUN nsubj 3 Number=Sing; bark" + past,
	a + "cat NOUN nsubj 3 Number=Sing; see" + past + "; bird NOUN obj 3 Number=Plur",
	a + "dog NOUN nsubj 3 Number=Sing; sleep" + past,
	the + "cat NOUN nsubj 3 Number=Sing; chase" + past + "; hen NOUN obj 3 Number=Plur",
}

func show(w schemas.Word) string { return w.Rel + " " + w.Lemma }

func TestFunctionWordsAndRelationsAreAdded(t *testing.T) {
	for _, way := range []struct {
		name, lang string
		dialect    schemas.Dialect
	}{
		{"by a pack", "en", schemas.DialectGraph},
		{"by rules, with no pack", "xx", schemas.DialectGraph},
		{"by rules, for SR'19", "en", schemas.DialectDeep},
	} {
		language := sketch.Language(way.lang)
		model := trained(t, language, way.dialect, treebank)
		for line, want := range map[string]string{
			the + "owl NOUN nsubj 3 Number=Sing; fly" + past:                                "root fly(nsubj owl(det the))",
			a + "fox NOUN nsubj 3 Number=Sing; eat" + past + "; egg NOUN obj 3 Number=Plur": "root eat(nsubj fox(det a), obj egg)",
		} {
			out := model.Process(language, lesson(t, language, way.dialect, line).Deep, search.Greedy)
			if got := sketch.Brackets(out.Hypotheses[0].Words, show); got != want {
				t.Errorf("%s: got %s, want %s", way.name, got, want)
			}
		}
	}
}

func TestOtherTreesFollowTheBestAtACost(t *testing.T) {
	language := sketch.Language("xx")
	model := trained(t, language, schemas.DialectGraph, treebank)
	out := model.Process(language, lesson(t, language, schemas.DialectGraph, treebank[0]).Deep, search.Effort{Trees: 3, Margin: 100})
	if len(out.Hypotheses) != 3 {
		t.Fatalf("got %d trees, want 3", len(out.Hypotheses))
	}
	best := out.Hypotheses[0]
	for _, other := range out.Hypotheses[1:] {
		if got := sketch.Brackets(other.Words, show); got == sketch.Brackets(best.Words, show) || search.Cost(other) <= search.Cost(best) {
			t.Errorf("%s costs %v, and the best tree %v", got, search.Cost(other), search.Cost(best))
		}
	}
}
