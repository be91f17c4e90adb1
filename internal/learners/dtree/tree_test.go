package dtree

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"
)

// pronouns follows a rule of its first two features, but for a share of noise.
// The other features have from 2 to thousands of values and say nothing.
func pronouns(n, features int, noise float64) (names []string, examples []Example) {
	random := rand.New(rand.NewPCG(1, 2))
	names = []string{"person", "comma"}
	for len(names) < features {
		names = append(names, fmt.Sprint("noise", len(names)))
	}
	for range n {
		e := Example{Label: "that"}
		for f := range names {
			e.Values = append(e.Values, strconv.Itoa(random.IntN(2<<(f/2%12))))
		}
		switch {
		case random.Float64() < noise:
			e.Label = []string{"that", "which", "who"}[random.IntN(3)]
		case e.Values[0] == "1":
			e.Label = "who"
		case e.Values[1] == "1":
			e.Label = "which"
		}
		examples = append(examples, e)
	}
	return names, examples
}

func TestLearnsTheRuleAndNotTheNoise(t *testing.T) {
	names, examples := pronouns(4000, 24, 0.3)
	tree := Train(names, examples, 1)
	if got := tree.Selected(); !slices.Equal(got, []string{"person", "comma"}) || len(tree.Nodes) != 5 {
		t.Fatalf("selected %v:\n%v", got, tree)
	}
	for label, values := range [][]string{{"0", "0"}, {"0", "1"}, {"1", "0"}} {
		if p := tree.Predict(values)[label]; math.Abs(float64(p)-0.8) > 0.04 {
			t.Errorf("%v: %s has %v, want about 0.8", values, tree.Labels[label], p)
		}
	}
	if again := Train(names, examples, 1); !reflect.DeepEqual(tree, again) {
		t.Error("the same examples gave another tree")
	}
}

func TestLearnsManyRareValues(t *testing.T) {
	var examples []Example
	for i := range 3000 {
		examples = append(examples, Example{[]string{fmt.Sprint("verb", i%100)}, fmt.Sprint("preposition", i%100%7)})
	}
	tree := Train([]string{"head"}, examples, 1)
	for _, e := range examples[:100] {
		if p := tree.Predict(e.Values)[slices.Index(tree.Labels, e.Label)]; p < 0.9 {
			t.Fatalf("%v has %v", e, p)
		}
	}
}

func TestPrintsSavesAndLoads(t *testing.T) {
	examples := slices.Repeat([]Example{{[]string{"A1", "x"}, "who"}, {[]string{"A2", "x"}, "whom"}, {[]string{"POSS", "x"}, "whose"}}, 5)
	data, err := json.Marshal(Train([]string{"role", "lemma"}, examples, 1))
	if err != nil {
		t.Fatal(err)
	}
	var tree Tree
	if err := json.Unmarshal(data, &tree); err != nil || tree.Validate() != nil {
		t.Fatal(err, tree.Validate())
	}
	const want = `if role = "A1"
  "who" 0.939 (5 examples)
else if role = "A2"
  "whom" 0.954 (5 examples)
else
  "whose" 0.954 (5 examples)
`
	if got := tree.String(); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := tree.Path([]string{"A2", "x"}); !slices.Equal(got, []string{`role != "A1"`, `role = "A2"`}) {
		t.Errorf("path: %q", got)
	}
}

func TestFewExamples(t *testing.T) {
	for n := range 30 {
		names, examples := pronouns(n, 3, 0)
		if err := Train(names, examples, 1).Validate(); err != nil {
			t.Errorf("%d examples: %v", n, err)
		}
	}
}

func TestValidateRefusesDamage(t *testing.T) {
	names, examples := pronouns(200, 2, 0)
	for name, damage := range map[string]func(*Tree){
		"no nodes":     func(t *Tree) { t.Nodes = nil },
		"cut off":      func(t *Tree) { t.Nodes = t.Nodes[:len(t.Nodes)-1] },
		"extra node":   func(t *Tree) { t.Nodes = append(t.Nodes, t.Nodes[len(t.Nodes)-1]) },
		"loop":         func(t *Tree) { t.Nodes[0].No = -1 },
		"lost feature": func(t *Tree) { t.Features = nil },
		"lost label":   func(t *Tree) { t.Labels = t.Labels[1:] },
		"not a number": func(t *Tree) { t.Nodes[len(t.Nodes)-1].Probs[0] = float32(math.NaN()) },
	} {
		tree := Train(names, examples, 1)
		if damage(tree); tree.Validate() == nil {
			t.Errorf("%s passes", name)
		}
	}
}

func BenchmarkTrain(b *testing.B) {
	names, examples := pronouns(50_000, 60, 0.3)
	for b.Loop() {
		Train(names, examples, 1)
	}
}
