package pointer

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// sorting asks for four numbers in rising order, or in falling order in context 100.
func sorting(random *rand.Rand) Example {
	numbers, falling := random.Perm(8)[:4], random.IntN(2)
	e := Example{Context: []uint64{uint64(101 - falling)}}
	for _, number := range numbers {
		e.Items = append(e.Items, []uint64{uint64(number)})
	}
	order := []int{0, 1, 2, 3}
	slices.SortFunc(order, func(a, b int) int { return (numbers[a] - numbers[b]) * (1 - 2*falling) })
	step := Step{Previous: -1, Remaining: 0b1111, Joins: make([]uint8, 4)}
	for _, next := range order[:3] {
		e.Steps, e.Next = append(e.Steps, step), append(e.Next, next)
		step.Previous, step.Remaining = next, step.Remaining&^(1<<next)
	}
	return e
}

func TestNetLearnsAnOrderThatDependsOnContext(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	examples := make([]Example, 500)
	for i := range examples {
		examples[i] = sorting(random)
	}
	net, err := Train(examples, 18, 1, func() {})
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := Train(examples, 18, 1, func() {}); !bytes.Equal(again.Rows, net.Rows) {
		t.Error("the same seed gave other weights")
	}
	var set Set
	for range 100 {
		e := sorting(random)
		set.Reset(net, e.Context)
		for _, item := range e.Items {
			set.Add(item)
		}
		logs, total := make([]float32, 4), 0.0
		set.Point(&e.Steps[0], logs)
		for _, value := range logs {
			total += math.Exp(float64(value))
		}
		if slices.Index(logs, slices.Max(logs)) != e.Next[0] || math.Abs(total-1) > 1e-4 {
			t.Fatalf("%v in %v: log probabilities %v", e.Items, e.Context, logs)
		}
	}
}
