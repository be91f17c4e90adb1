package learn

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// parityExamples can be told apart only by a template that joins both atoms.
func parityExamples() []Example {
	var examples []Example
	for i := range 400 {
		a, b := i%2, i/2%2
		facts := Facts{Values: []string{strconv.Itoa(a), strconv.Itoa(b)}, Bag: []string{strconv.Itoa(i)}}
		examples = append(examples, Example{Facts: facts, Label: []string{"even", "odd"}[a^b]})
	}
	return examples
}

func TestClassifierFitsAndRepeats(t *testing.T) {
	atoms, templates := []string{"a", "b"}, Table("a, b\n a  b, *")
	for _, method := range []Method{MIRA, SVM} {
		first, err := Train(templates, atoms, parityExamples(), method, 1)
		if err != nil {
			t.Fatal(err)
		}
		if second, _ := Train(templates, atoms, parityExamples(), method, 1); !bytes.Equal(first.Rows, second.Rows) {
			t.Error("the same seed gave other weights")
		}
		for _, example := range parityExamples()[:4] {
			if got := first.Best(Facts{Values: example.Values}, nil); got != example.Label {
				t.Errorf("%v: got %q", example.Values, got)
			}
		}
		if got := first.Rank(Facts{Values: []string{"0", "1"}}, []string{"new", "odd"}); got[0].Label != "odd" || len(got) != 2 {
			t.Errorf("got %v", got)
		}
	}
}

func TestPrepareNamesWhatIsWrong(t *testing.T) {
	for want, c := range map[string]*Classifier{
		`needs "c"`: {Templates: []string{"a c"}},
		"cut off":   {Rows: []byte{1, 0, 0, 0, 2, 0, 0, 0}},
		"missing":   nil,
	} {
		if err := c.Prepare([]string{"a"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLearnerWinsByTheLossAndKeepsItsWeights(t *testing.T) {
	l := NewLearner(1, 0)
	gold, guess := []uint64{Mix(Hash("1"), 1), Mix(Hash("1"), 2)}, []uint64{Mix(Hash("1"), 2), Mix(Hash("1"), 3)}
	l.Next()
	l.Update(gold, guess, 1)
	if margin := l.Sum(gold) - l.Sum(guess); margin != 1 {
		t.Errorf("the margin is %v", margin)
	}
	// Enough further features to make the table grow.
	for i := range uint64(5000) {
		l.Next()
		l.Update([]uint64{Mix(Hash("2"), i)}, nil, 0.1)
	}
	w := l.Finish(1 << 20)
	if margin := w.Sum(gold) - w.Sum(guess); margin < 0.99 || margin > 1.01 || w.Sum([]uint64{Mix(Hash("3"), 3)}) != 0 {
		t.Errorf("the stored margin is %v", margin)
	}
	if small := l.Finish(160); len(small.Buckets) != 160 || small.Sum(gold) < 0.49 {
		t.Errorf("%d bytes keep the largest weight as %v", len(small.Buckets), small.Sum(gold))
	}
}

func TestVariantsAreTheCheapestOfAll(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		costs, all := make([][]float32, random.IntN(5)), []float32{0}
		for i := range costs {
			for range random.IntN(4) {
				costs[i] = append(costs[i], float32(random.IntN(20)))
			}
			slices.Sort(costs[i])
			for _, base := range all {
				for _, cost := range costs[i] {
					all = append(all, base+cost)
				}
			}
		}
		slices.Sort(all)
		all = slices.DeleteFunc(all, func(cost float32) bool { return cost > 25 })
		var got []float32
		for _, variant := range Variants(costs, 6, 25) {
			var sum float32
			for _, swap := range variant.Swaps {
				sum += costs[swap.Decision][swap.Rank-1]
			}
			got = append(got, sum)
		}
		if want := all[:min(len(all), 6)]; !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", costs, got, want)
		}
	}
}
