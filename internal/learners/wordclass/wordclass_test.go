package wordclass

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var kinds = [][]string{
	strings.Fields("the a this"),
	strings.Fields("big red old small"),
	strings.Fields("dog cat bird fish horse"),
	strings.Fields("sees likes chases"),
}

func grammaticalText() [][]string {
	random := rand.New(rand.NewPCG(1, 1))
	text := [][]string{{}, {"zebra"}}
	for range 2000 {
		var sentence []string
		for _, kind := range []int{0, 1, 1, 2, 3, 0, 1, 2} {
			if kind != 1 || random.IntN(2) == 0 {
				sentence = append(sentence, kinds[kind][random.IntN(len(kinds[kind]))])
			}
		}
		text = append(text, sentence)
	}
	return text
}

func TestFindsThePartsOfSpeech(t *testing.T) {
	text := grammaticalText()
	classes := Induce(slices.Values(text), 15, len(kinds))
	seen := map[uint16]bool{}
	for _, words := range kinds {
		seen[classes[words[0]]] = true
		for _, word := range words {
			if classes[word] != classes[words[0]] {
				t.Errorf("%s is not with %s: %v", word, words[0], classes)
			}
		}
	}
	if _, rare := classes["zebra"]; rare || len(seen) != len(kinds) {
		t.Errorf("want four classes without the rarest word: %v", classes)
	}
	if !maps.Equal(classes, Induce(slices.Values(text), 15, len(kinds))) {
		t.Error("the same text gave other classes")
	}
}

// TestEachMoveIsTheBest checks the incremental gains against the objective itself.
func TestEachMoveIsTheBest(t *testing.T) {
	words, contexts := countBigrams(slices.Values(grammaticalText()), 14)
	e := newExchange(contexts, 3)
	objective := func(w, class int) (sum float64) {
		classOf := slices.Clone(e.classOf)
		classOf[w] = class
		pairs, sizes := map[[2]int]int64{}, map[int]int64{}
		for left := range contexts {
			for _, n := range contexts[left][0] {
				pairs[[2]int{classOf[left], classOf[n.word]}] += n.count
				sizes[classOf[left]] += n.count
			}
		}
		for _, n := range pairs {
			sum += e.nLogN(n)
		}
		for _, n := range sizes {
			sum -= 2 * e.nLogN(n)
		}
		return sum
	}
	for w, word := range words {
		e.move(w)
		for class := range e.gains {
			want := objective(w, class) - objective(w, e.classOf[w])
			if want > 1e-5 || math.Abs(e.gains[class]-e.gains[e.classOf[w]]-want) > 1e-5 {
				t.Fatalf("%s in class %d: gains %v, want a difference of %v", word, class, e.gains, want)
			}
		}
	}
}

func TestNoText(t *testing.T) {
	if classes := Induce(slices.Values([][]string(nil)), 10, 4); len(classes) != 0 {
		t.Errorf("got %v", classes)
	}
}
