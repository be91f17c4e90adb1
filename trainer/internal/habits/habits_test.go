package habits

import (
	"slices"
	"strings"
	"testing"

	"utter/internal/formats/conllu"
)

func sentence(t *testing.T, rows string) *conllu.Sentence {
	t.Helper()
	var text strings.Builder
	for row := range strings.Lines(strings.TrimSpace(rows)) {
		text.WriteString(strings.Join(strings.Fields(row), "\t") + "\t_\t_\n")
	}
	for s, err := range conllu.Read(strings.NewReader(text.String()+"\n"), "rows") {
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	return nil
}

func TestATreeTakesOnAnotherTreebanksLemmasFeaturesRelationsAndMarks(t *testing.T) {
	own := sentence(t, `
		1 Today today NOUN  NN   Number=Sing 5 obl:tmod
		2 ,     ,     PUNCT ,    _           5 punct
		3 my    my    PRON  PRP$ Poss=Yes    4 nmod:poss
		4 dog   dog   NOUN  NN   Number=Sing 5 nsubj
		5 slept sleep VERB  VBD  Tense=Past  0 root`)
	other := sentence(t, `
		1 Today today NOUN  NN   Number=Sing            5 obl:unmarked
		2 ,     ,     PUNCT ,    _                      1 punct
		3 my    I     PRON  PRP$ Case=Gen|Poss=Yes      4 nmod:poss
		4 cat   cat   NOUN  NN   Number=Sing            5 nsubj:outer
		5 left  leave VERB  VBD  Number=Sing|Tense=Past 0 root`)
	want := sentence(t, `
		1 Today today NOUN  NN   Number=Sing 5 obl:tmod
		2 ,     ,     PUNCT ,    _           5 punct
		3 my    my    PRON  PRP$ Poss=Yes    4 nmod:poss
		4 cat   cat   NOUN  NN   Number=Sing 5 nsubj
		5 left  leave VERB  VBD  Tense=Past  0 root`)
	h, err := Learn(slices.Repeat([]*conllu.Sentence{own}, 5), 1)
	if err != nil {
		t.Fatal(err)
	}
	if got := h.Apply(other); !slices.Equal(got.Tokens, want.Tokens) {
		t.Errorf("got %+v\nwant %+v", got.Tokens, want.Tokens)
	}
	if other.Tokens[1].Head != 1 {
		t.Error("the given sentence was changed")
	}
}
