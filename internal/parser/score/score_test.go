package score

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"utter/internal/formats/conllu"
)

// sentence reads words such as "zu/3/case". "zum=" opens a multiword token of two words.
func sentence(text string) *conllu.Sentence {
	s := &conllu.Sentence{}
	for field := range strings.FieldsSeq(text) {
		id := len(s.Tokens) + 1
		if form, ok := strings.CutSuffix(field, "="); ok {
			s.Multiwords = append(s.Multiwords, conllu.Multiword{First: id, Last: id + 1, Form: form})
			continue
		}
		parts := strings.Split(field, "/")
		head, _ := strconv.Atoi(parts[1])
		s.Tokens = append(s.Tokens, conllu.Token{ID: id, Form: parts[0], Head: head, Rel: parts[2]})
	}
	return s
}

func TestScoresAlignWordsByTheirSpans(t *testing.T) {
	gold := []*conllu.Sentence{sentence("Geh/0/root zum= zu/4/case dem/4/det Zug/1/obl:arg ./1/punct"), sentence("Los/0/root")}
	for name, c := range map[string]struct {
		parsed []*conllu.Sentence
		want   [5]float64
	}{
		"the same": {gold, [5]float64{100, 100, 100, 100, 100}},
		"one sentence, a wrong relation and no subtype": {
			[]*conllu.Sentence{sentence("Geh/0/root zum= zu/4/mark dem/4/det Zug/1/obl ./1/punct Los/1/conj")},
			[5]float64{100, 0, 100, 500.0 / 6, 400.0 / 6},
		},
		"a token not split and two joined": {
			[]*conllu.Sentence{sentence("Geh/0/root zum/3/case Zug./1/obl"), gold[1]}, [5]float64{600.0 / 9, 100, 40, 40, 40},
		},
	} {
		s, err := Compare(gold, c.parsed)
		for i, got := range []float64{s.Tokens, s.Sentences, s.Words, s.UAS, s.LAS} {
			if err != nil || math.Abs(got-c.want[i]) > 1e-9 {
				t.Errorf("%s: got %+v, %v, want %v", name, s, err, c.want)
				break
			}
		}
	}
	if _, err := Compare(gold, gold[:1]); err == nil {
		t.Error("another text was scored")
	}
}
