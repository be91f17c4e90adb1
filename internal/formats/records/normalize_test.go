package records

import (
	"encoding/json"
	"reflect"
	"testing"

	"utter/internal/formats/graphs"
)

func TestNormalize(t *testing.T) {
	given := Graph{
		Lang: "EN",
		Nodes: []graphs.Node{
			{
				ID: "c", Lemma: " cre\u0300me \n car", POS: "noun",
				Feats: map[string]string{"NUMBER": "plur", "Mood": "Ind", "PronType": "rel,int"},
			},
			{ID: "r", Lemma: "red", Feats: map[string]string{"modal": "Can"}},
			{ID: "n", Lemma: " e\u0301\n", Feats: map[string]string{"literal": "true", "LIN": "2"}},
		},
		Edges: []graphs.Edge{
			{From: "c", To: "r", Role: "MOD"},
			{From: "r", To: "c", Role: "a1"},
			{From: "c", To: "r", Role: "A1-of"},
			{From: "c", To: "n", Role: "name", Marker: "None"},
			{From: "c", To: "r", Role: "AM.in_Bezug_auf-of"},
			{From: "c", To: "r", Role: "OP02", Marker: "Because_Of"},
		},
	}
	want := Graph{
		Lang: "en",
		Nodes: []graphs.Node{
			{ID: "c", Lemma: "crème car", POS: "NOUN", Feats: map[string]string{"Number": "Plur", "PronType": "Int,Rel"}},
			{ID: "r", Lemma: "red", Feats: map[string]string{"Modal": "can"}},
			{ID: "n", Lemma: " e\u0301\n", Feats: map[string]string{"Literal": "Yes", "lin": "+2"}},
		},
		Edges: []graphs.Edge{
			{From: "r", To: "c", Role: "A1"},
			{From: "c", To: "n", Role: "NAME", Marker: "none"},
			{From: "r", To: "c", Role: "AM", Marker: "in Bezug auf"},
			{From: "c", To: "r", Role: "op2", Marker: "because of"},
		},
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
