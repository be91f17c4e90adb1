package learn

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// Example is one decision with its right answer. Nil Options allow every label.
type Example struct {
	Facts
	Label   string
	Options []string
}

// Method is the rule that sizes an update.
type Method int

// Both methods average their weights.
const (
	// MIRA takes the smallest step that wins by the margin.
	MIRA Method = iota
	// SVM descends the multi-class hinge loss with L2 decay.
	SVM
)

const (
	classifierEpochs = 12
	largestStep      = 0.02
	svmStep          = 0.02
	svmDecay         = 0.97
	// dropout hides features, so that the general ones learn to decide without
	// the rare ones that memorize an example.
	dropout = 0.25
	// A classifier's size in bytes is bounded, and by less for few examples. The smallest weights go first.
	smallRows, largestRows, rowsPerExample = 120_000, 640_000, 9
)

type cell struct {
	label       int
	weight, sum float32
}

type encodedExample struct {
	rows    []int32
	label   int
	options []int
}

type classifierTrainer struct {
	method   Method
	random   *rand.Rand
	keys     []uint32
	rows     [][]cell
	examples []encodedExample
	scores   []float32
	shown    []int32
}

// Train fits a classifier. The same examples and seed give the same bytes.
func Train(templates, atoms []string, examples []Example, method Method, seed uint64) (*Classifier, error) {
	c := &Classifier{Templates: templates, Labels: labelsByFrequency(examples)}
	if err := c.Prepare(atoms); err != nil {
		return nil, err
	}
	t := &classifierTrainer{method: method, random: rand.New(rand.NewPCG(seed, 0)), scores: make([]float32, len(c.Labels))}
	t.encode(c, examples)
	for range classifierEpochs {
		for _, at := range t.random.Perm(len(t.examples)) {
			t.learn(&t.examples[at])
		}
		t.endEpoch()
	}
	maxBytes := min(smallRows+rowsPerExample*len(examples), largestRows)
	for smallest := float32(0.004); c.Rows == nil || len(c.Rows) > maxBytes; smallest *= 1.15 {
		c.Rows, c.Scale = t.pack(smallest)
	}
	return c, c.Prepare(atoms)
}

func labelsByFrequency(examples []Example) []string {
	counts := map[string]int{}
	for _, example := range examples {
		counts[example.Label]++
	}
	labels := ByCount(counts)
	return labels[:min(len(labels), math.MaxUint16)]
}

// ByCount lists the keys, commonest first and alphabetically among equals.
func ByCount(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
}

func (t *classifierTrainer) encode(c *Classifier, examples []Example) {
	rowOf := map[uint32]int32{}
	every := make([]int, len(c.Labels))
	for i := range every {
		every[i] = i
	}
	var features []uint64
	for _, example := range examples {
		encoded := encodedExample{label: c.labelAt[example.Label]}
		for _, option := range example.Options {
			if label, ok := c.labelAt[option]; ok {
				encoded.options = append(encoded.options, label)
			}
		}
		if example.Options == nil {
			encoded.options = every
		}
		features = c.compiled.appendFacts(features[:0], example.Facts)
		encoded.rows = make([]int32, len(features))
		for i, feature := range features {
			key := rowKey(feature)
			row, ok := rowOf[key]
			if !ok {
				row = int32(len(t.keys))
				rowOf[key] = row
				t.keys = append(t.keys, key)
			}
			encoded.rows[i] = row
		}
		t.examples = append(t.examples, encoded)
	}
	t.rows = make([][]cell, len(t.keys))
}

func (t *classifierTrainer) learn(example *encodedExample) {
	clear(t.scores)
	t.shown = t.shown[:0]
	for _, row := range example.rows {
		if t.random.Float32() < dropout {
			continue
		}
		t.shown = append(t.shown, row)
		for _, c := range t.rows[row] {
			t.scores[c.label] += c.weight
		}
	}
	rival := -1
	for _, label := range example.options {
		if label != example.label && (rival < 0 || t.scores[label] > t.scores[rival]) {
			rival = label
		}
	}
	if rival < 0 {
		return
	}
	loss := 1 + t.scores[rival] - t.scores[example.label]
	if loss <= 0 {
		return
	}
	step := float32(svmStep)
	if t.method == MIRA {
		step = min(largestStep, loss/float32(2*len(t.shown)))
	}
	for _, row := range t.shown {
		t.add(row, example.label, step)
		t.add(row, rival, -step)
	}
}

func (t *classifierTrainer) add(row int32, label int, step float32) {
	cells := t.rows[row]
	for i := range cells {
		if cells[i].label == label {
			cells[i].weight += step
			return
		}
	}
	t.rows[row] = append(cells, cell{label: label, weight: step})
}

func (t *classifierTrainer) endEpoch() {
	for _, cells := range t.rows {
		for i := range cells {
			cells[i].sum += cells[i].weight / classifierEpochs
			if t.method == SVM {
				cells[i].weight *= svmDecay
			}
		}
	}
}

// pack leaves out the weights under smallest, and the features with none well over it.
func (t *classifierTrainer) pack(smallest float32) (packed []byte, scale float32) {
	packed = []byte{}
	for _, cells := range t.rows {
		for _, c := range cells {
			scale = max(scale, abs(c.sum)/math.MaxInt16)
		}
	}
	for row, cells := range t.rows {
		cells = slices.DeleteFunc(cells, func(c cell) bool { return abs(c.sum) < smallest })
		t.rows[row] = cells
		if !slices.ContainsFunc(cells, func(c cell) bool { return abs(c.sum) > 2.5*smallest }) {
			continue
		}
		packed = binary.LittleEndian.AppendUint32(packed, t.keys[row])
		packed = binary.LittleEndian.AppendUint16(packed, uint16(len(cells)))
		for _, c := range cells {
			packed = binary.LittleEndian.AppendUint16(packed, uint16(c.label))
			packed = binary.LittleEndian.AppendUint16(packed, uint16(quantize(c.sum, scale)))
		}
	}
	return packed, scale
}

func abs(x float32) float32 { return max(x, -x) }

func quantize(weight, scale float32) int16 {
	return int16(min(max(math.Round(float64(weight/scale)), -math.MaxInt16), math.MaxInt16))
}
