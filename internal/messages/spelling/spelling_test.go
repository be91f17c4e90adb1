package spelling

import (
	"maps"
	"testing"

	"utter/internal/formats/graphs"
)

func TestForwardAgreesWithTheFormat(t *testing.T) {
	for _, role := range []string{"A1", "a1", "mod", "mod-of", "op1", "op9", "AM.", "AM.in", "AM.In", "AM.in-of", "mod.of", "AM.due_to", "X"} {
		for _, marker := range []string{"", "in", "On", "due to"} {
			edge := graphs.Edge{From: "a", To: "b", Role: role, Marker: marker}
			got, err := Forward(edge)
			if want, wantErr := graphs.NormalizeEdge(edge); got != want || (err == nil) != (wantErr == nil) {
				t.Errorf("%v: got %v, %v; want %v, %v", edge, got, err, want, wantErr)
			}
		}
	}
}

func TestGrammemes(t *testing.T) {
	feats, others, err := Grammemes(map[string]string{"tense": "past", "Definite": "Ind", "Mood": "Ind", "format": "x"}, []string{"Format"})
	if !maps.Equal(feats, map[string]string{"Tense": "Past", "Definite": "Ind"}) || others["Format"] != "x" || err != nil {
		t.Errorf("got %v, %v, %v", feats, others, err)
	}
	if _, _, err := Grammemes(map[string]string{"Tense": "Plur"}, nil); err == nil {
		t.Error("a common value of another grammeme was accepted")
	}
}
