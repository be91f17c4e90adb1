package reader

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"utter/internal/learners/learn"
)

func tokensOf(numbers ...int) (tokens []Token) {
	for _, number := range numbers {
		tokens = append(tokens, Token{}.Word(1, "word", strconv.Itoa(number)))
	}
	return tokens
}

func course(sizes Sizes, example func(random *rand.Rand) Example) Course {
	c, random := Course{Sizes: sizes, Epochs: 6, Passes: 2, MostWords: 10, Seed: 1, Progress: func(float64) {}}, rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		c.Own, c.Others = append(c.Own, example(random)), append(c.Others, example(random))
	}
	return c
}

func TestATokenIsLabelledByAWordFarAfterIt(t *testing.T) {
	c := course(Sizes{Slots: 1, State: 16, Labels: 3}, func(random *rand.Rand) Example {
		last := random.IntN(3)
		tokens := tokensOf(3, 4+random.IntN(3), 4+random.IntN(3), last)
		return Example{Sequences: [][]Token{tokens}, Labels: []int32{int32(last), NoLabel, NoLabel, NoLabel}}
	})
	net := Train(c)
	for last := range 3 {
		// The shorter sequence comes first, which a batch does not have.
		if scores := net.Read(tokensOf(3), tokensOf(3, 5, 6, last))[1][0]; scores[last] != slices.Max(scores) {
			t.Errorf("before %d: got %v", last, scores)
		}
	}
	if again := Train(c); !reflect.DeepEqual(again.Weights, net.Weights) {
		t.Error("the same course gave other weights")
	}
}

func TestTheWorthiestSequenceGetsTheHighestSum(t *testing.T) {
	net := Train(course(Sizes{Slots: 1, State: 16, Labels: 1}, func(random *rand.Rand) (e Example) {
		for range 6 {
			order, worth := random.Perm(3), float32(-5)
			if slices.IsSorted(order) {
				worth = 0
			}
			e.Sequences, e.Worths = append(e.Sequences, tokensOf(order...)), append(e.Worths, worth)
		}
		return e
	}))
	var sums []float32
	for _, scores := range net.Read(tokensOf(0, 1, 2), tokensOf(1, 0, 2), tokensOf(0, 2, 1), tokensOf(2, 1, 0)) {
		sums = append(sums, scores[0][0]+scores[1][0]+scores[2][0])
	}
	if sums[0] < slices.Max(sums[1:])+1 {
		t.Errorf("got %v, and want the first well ahead", sums)
	}
}

func TestAnAdviserOverturnsACloseCallAndNoClearOne(t *testing.T) {
	a := &Adviser{Labels: []string{"at", "in"}, Trust: 0.25, Share: 0.5}
	for lead, want := range map[float32]string{0.5: "in", 3: "at"} {
		choices := []learn.Choice{{Label: "at", Score: lead}, {Label: "unheard of", Score: lead}, {Label: "in"}}
		if a.Advise(choices, []float32{0, 2}); choices[0].Label != want || choices[2].Label != "unheard of" {
			t.Errorf("with a lead of %v: got %v, want %s first", lead, choices, want)
		}
	}
}

func TestADamagedNetworkIsRefused(t *testing.T) {
	c := course(Sizes{Slots: 1, Labels: 2}, func(*rand.Rand) Example { return Example{Sequences: [][]Token{tokensOf(1)}, Labels: []int32{1}} })
	for name, damage := range map[string]func(*Net){
		"none":       func(*Net) {},
		"more slots": func(n *Net) { n.Slots++ },
		"a state":    func(n *Net) { n.State = 16 },
		"more words": func(n *Net) { n.Words = append(n.Words, 9) },
		"cut off":    func(n *Net) { n.Weights[2].Bytes = n.Weights[2].Bytes[1:] },
		"later":      func(n *Net) { n.Version++ },
		"labels":     func(n *Net) { n.Labels = 3 },
	} {
		net := Train(c)
		if damage(net); (net.Check(2) == nil) != (name == "none") {
			t.Errorf("%s: got %v", name, net.Check(2))
		}
	}
}
