package dtree

import (
	"math"
	"math/rand/v2"
	"slices"
)

// granularity is how fine a tree is cut, and how far its leaves are trusted.
type granularity struct {
	// cost is the log likelihood that each question must earn.
	cost float64
	// prior is how many examples' worth of its parent's distribution a node starts with.
	prior float64
}

var (
	// costs run from coarse to fine, so that a tie goes to the smaller tree.
	costs  = []float64{math.Inf(1), 96, 48, 24, 16, 12, 9, 7, 5.5, 4, 3, 2, leastGain}
	priors = []float64{0.5, 2, 6, 18}
)

// Train grows trees on 70% of the examples, takes the granularity under which
// the other 30% are likeliest, and grows a tree of it on all.
func Train(featureNames []string, examples []Example, seed uint64) *Tree {
	// Fewer examples cannot spare any to choose with.
	const leastToSplit = 20
	d := newDataset(len(featureNames), examples)
	rows := rand.New(rand.NewPCG(seed, 0)).Perm(len(examples))
	best := granularity{leastGain, priors[0]}
	if split := len(rows) * 7 / 10; len(rows) >= leastToSplit {
		grown, bestLikelihood := d.grow(rows[:split]), math.Inf(-1)
		for _, cost := range costs {
			for _, prior := range priors {
				tree := cut(grown, granularity{cost, prior}, featureNames, d.labels)
				likelihood := 0.0
				for _, row := range rows[split:] {
					likelihood += math.Log(float64(tree.leaf(examples[row].Values).Probs[d.labelOf[row]]))
				}
				if likelihood > bestLikelihood {
					best, bestLikelihood = granularity{cost, prior}, likelihood
				}
			}
		}
	}
	return cut(d.grow(rows), best, slices.Clone(featureNames), d.labels)
}

// cut keeps the questions that earn their cost, alone or with those under them.
func cut(root *branch, g granularity, features, labels []string) *Tree {
	t := &Tree{Features: features, Labels: labels}
	t.add(root, g, slices.Repeat([]float64{1 / float64(len(labels))}, len(labels)))
	return t
}

// add appends a branch's nodes and returns what they earn.
func (t *Tree) add(b *branch, g granularity, parent []float64) float64 {
	smoothed := make([]float64, len(parent))
	for label, p := range parent {
		smoothed[label] = (float64(b.counts[label]) + g.prior*p) / (float64(b.examples) + g.prior)
	}
	i := len(t.Nodes)
	if b.yes != nil {
		t.Nodes = append(t.Nodes, Node{Feature: b.question.feature, Value: b.question.value, Examples: b.examples})
		earned := b.gain - g.cost + t.add(b.yes, g, smoothed)
		t.Nodes[i].No = len(t.Nodes)
		if earned += t.add(b.no, g, smoothed); earned >= 0 {
			return earned
		}
	}
	// Down a long pure path a label's share shrinks without end; a floor keeps its log usable.
	const floor = 1e-6
	leaf := Node{Examples: b.examples, Probs: make([]float32, len(parent))}
	for label, p := range smoothed {
		leaf.Probs[label] = float32(p*(1-floor*float64(len(parent))) + floor)
	}
	t.Nodes = append(t.Nodes[:i], leaf)
	return 0
}
