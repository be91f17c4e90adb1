package dtree

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

const (
	// leastGain, in nats, is the finest granularity.
	leastGain = 1.5
	leastLeaf = 2
	maxDepth  = 300
)

// dataset numbers each (feature, value, label) that occurs as a cell. The cells
// of one question, "feature = value", are neighbours.
type dataset struct {
	labels    []string
	questions []question
	cells     []cell
	// rows has each example's cell for every feature; labelOf has its label.
	rows    [][]int32
	labelOf []int32
	xLogX   []float64
	scratch []int32
}

type question struct {
	feature int
	value   string
}

type cell struct{ question, label int32 }

// tally is how many of a node's examples fall in a cell.
type tally struct{ cell, count int32 }

func newDataset(features int, examples []Example) *dataset {
	d := &dataset{rows: make([][]int32, len(examples)), xLogX: make([]float64, len(examples)+1)}
	labels := map[string]bool{}
	for i, example := range examples {
		labels[example.Label], d.rows[i], d.xLogX[i+1] = true, make([]int32, features), float64(i+1)*math.Log(float64(i+1))
	}
	d.labels = slices.Sorted(maps.Keys(labels))
	for _, example := range examples {
		label, _ := slices.BinarySearch(d.labels, example.Label)
		d.labelOf = append(d.labelOf, int32(label))
	}
	for feature := range features {
		d.addFeature(feature, examples)
	}
	d.scratch = make([]int32, len(d.cells))
	return d
}

func (d *dataset) addFeature(feature int, examples []Example) {
	having := map[string][]int{}
	for i, example := range examples {
		value := valueAt(example.Values, feature)
		having[value] = append(having[value], i)
	}
	for _, value := range slices.Sorted(maps.Keys(having)) {
		rows := having[value]
		slices.SortFunc(rows, func(a, b int) int { return cmp.Compare(d.labelOf[a], d.labelOf[b]) })
		for i, row := range rows {
			if i == 0 || d.labelOf[row] != d.labelOf[rows[i-1]] {
				d.cells = append(d.cells, cell{int32(len(d.questions)), d.labelOf[row]})
			}
			d.rows[row][feature] = int32(len(d.cells) - 1)
		}
		d.questions = append(d.questions, question{feature, value})
	}
}

// branch is a node of the fully grown tree, from which coarser ones are cut.
type branch struct {
	counts   []int32
	examples int
	question question
	gain     float64
	yes, no  *branch
}

func (d *dataset) grow(rows []int) *branch {
	all := make([]tally, len(d.cells))
	for i := range all {
		all[i].cell = int32(i)
	}
	tallies, _ := d.divide(all, rows)
	return d.growBranch(slices.Clone(rows), tallies, 0)
}

func (d *dataset) growBranch(rows []int, tallies []tally, depth int) *branch {
	b := &branch{counts: make([]int32, len(d.labels)), examples: len(rows)}
	for _, row := range rows {
		b.counts[d.labelOf[row]]++
	}
	best, gain := d.bestQuestion(b, tallies)
	if gain < leastGain || depth == maxDepth {
		return b
	}
	b.question, b.gain = d.questions[best], gain
	yes := 0
	for i, row := range rows {
		if d.cells[d.rows[row][b.question.feature]].question == best {
			rows[i], rows[yes] = rows[yes], row
			yes++
		}
	}
	// Only the smaller side is counted, so a long chain of rare values stays cheap.
	var yesTallies, noTallies []tally
	if 2*yes < len(rows) {
		yesTallies, noTallies = d.divide(tallies, rows[:yes])
	} else {
		noTallies, yesTallies = d.divide(tallies, rows[yes:])
	}
	b.yes, b.no = d.growBranch(rows[:yes], yesTallies, depth+1), d.growBranch(rows[yes:], noTallies, depth+1)
	return b
}

// divide takes the rows' part out of the tallies, whose memory the rest reuses.
func (d *dataset) divide(tallies []tally, rows []int) (part, rest []tally) {
	for _, row := range rows {
		for _, c := range d.rows[row] {
			d.scratch[c]++
		}
	}
	rest = tallies[:0]
	for _, t := range tallies {
		taken := d.scratch[t.cell]
		if taken > 0 {
			part, d.scratch[t.cell] = append(part, tally{t.cell, taken}), 0
		}
		if t.count > taken {
			rest = append(rest, tally{t.cell, t.count - taken})
		}
	}
	return part, rest
}

// bestQuestion maximizes the gain in log likelihood. Of equals, the first feature wins.
func (d *dataset) bestQuestion(b *branch, tallies []tally) (best int32, bestGain float64) {
	for i := 0; i < len(tallies); {
		asked, yes, gain := d.cells[tallies[i].cell].question, 0, 0.0
		for ; i < len(tallies) && d.cells[tallies[i].cell].question == asked; i++ {
			count, all := tallies[i].count, b.counts[d.cells[tallies[i].cell].label]
			yes, gain = yes+int(count), gain+d.xLogX[count]+d.xLogX[all-count]-d.xLogX[all]
		}
		gain -= d.xLogX[yes] + d.xLogX[b.examples-yes] - d.xLogX[b.examples]
		if gain > bestGain+1e-9 && min(yes, b.examples-yes) >= leastLeaf {
			best, bestGain = asked, gain
		}
	}
	return best, bestGain
}
