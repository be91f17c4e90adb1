package schemas

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestNormalize(t *testing.T) {
	given := Graph{
		Lang: "EN",
		Nodes: []Node{
			{ID: "c", Lemma: " cre\u0300me \n car", POS: "noun", Feats: map[string]string{"NUMBER": "plur", "Mood": "Ind", "PronType": "rel,int"}},
			{ID: "r", Lemma: "red", Feats: map[string]string{"modal": "Can"}},
			{ID: "n", Lemma: " e\u0301\n", Feats: map[string]string{"literal": "true", "LIN": "2"}},
		},
		Edges: []Edge{
			{"c", "r", "MOD", ""}, {"r", "c", "a1", ""}, {"c", "r", "A1-of", ""},
			{"c", "n", "name", "None"}, {"c", "r", "AM.in_Bezug_auf-of", ""}, {"c", "r", "OP02", "Because_Of"},
		},
	}
	want := Graph{
		Lang: "en",
		Nodes: []Node{
			{ID: "c", Lemma: "crème car", POS: "NOUN", Feats: map[string]string{"Number": "Plur", "PronType": "Int,Rel"}},
			{ID: "r", Lemma: "red", Feats: map[string]string{"Modal": "can"}},
			{ID: "n", Lemma: " e\u0301\n", Feats: map[string]string{"Literal": "Yes", "lin": "+2"}},
		},
		Edges: []Edge{{"r", "c", "A1", ""}, {"c", "n", "NAME", "none"}, {"r", "c", "AM", "in Bezug auf"}, {"c", "r", "op2", "because of"}},
	}
	before, _ := json.Marshal(given)
	for _, graph := range []Graph{given, want} {
		if got, err := graph.Record().Normalize(); err != nil || !reflect.DeepEqual(got, want.Record()) {
			t.Errorf("got %+v (%v)", got, err)
		}
	}
	if after, _ := json.Marshal(given); string(after) != string(before) {
		t.Errorf("the input became %s", after)
	}
}

const benchmarkGraph = `(w / want :Tense Past :A1 (b / boy :Definite Def) :A2 (s / sleep :A1 b :AM.under (t / tree :Definite Ind :mod (o / old))))`

func BenchmarkNormalize(b *testing.B) {
	graph := mustParse(b, benchmarkGraph).Record()
	for b.Loop() {
		if _, err := graph.Normalize(); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkParseGraph(b *testing.B) {
	line, _ := json.Marshal(mustParse(b, benchmarkGraph))
	for name, text := range map[string]string{"penman": benchmarkGraph, "json": string(line)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustParse(b, text)
			}
		})
	}
}
