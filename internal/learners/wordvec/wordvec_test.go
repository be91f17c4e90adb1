package wordvec

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestWordsInLikePlacesGetLikeVectors(t *testing.T) {
	groups := [][]string{strings.Fields("the a this"), strings.Fields("dog cat bird fox"), strings.Fields("sees hears likes")}
	random := rand.New(rand.NewPCG(1, 2))
	var text [][]string
	for range 2000 {
		var sentence []string
		for _, group := range []int{0, 1, 2, 0, 1} {
			sentence = append(sentence, groups[group][random.IntN(len(groups[group]))])
		}
		text = append(text, sentence)
	}
	vectors := Induce(slices.Values(text), nil, 100)
	likeness := func(a, b string) float32 {
		var x, y vector
		vectors.Of(a).Unpack(x[:], 1)
		vectors.Of(b).Unpack(y[:], 1)
		return x.dot(&y)
	}
	for i, group := range groups {
		if other := groups[(i+1)%len(groups)][0]; likeness(group[0], group[1]) <= likeness(group[0], other) {
			t.Errorf("%q is no nearer to %q than to %q", group[0], group[1], other)
		}
	}
	if vectors.Of("horse") != nil || vectors.Check() != nil || !reflect.DeepEqual(vectors, Induce(slices.Values(text), nil, 100)) {
		t.Error("an unseen word has a vector, or the vectors are spoiled or do not repeat")
	}
}
