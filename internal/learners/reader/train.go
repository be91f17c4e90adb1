package reader

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"utter/internal/learners/neural"
)

// Example is one sequence with a label for each token, or several with a worth each.
type Example struct {
	Sequences [][]Token
	// Labels has NoLabel for a token that teaches nothing.
	Labels []int32
	// Worths are on the scale of log probabilities: one more is e times as good.
	Worths []float32
}

// NoLabel is the label of a token that is only read.
const NoLabel = -1

// Course says what to learn from.
type Course struct {
	Sizes
	// Own examples are shown in each epoch. Others, which are many and less to be trusted,
	// are shown Passes times, and not in the last epoch.
	Own, Others    []Example
	Epochs, Passes int
	// MostWords bounds the table of words.
	MostWords int
	Seed      uint64
	Progress  func(done float64)
}

const (
	highestRate = 0.003
	// The rate rises during this share of the course, and then falls to nothing.
	warmUp      = 0.02
	batchTokens = 640
	// fewestLessons gives a small treebank enough steps.
	fewestLessons = 5000
	// mostRivals is how many sequences of an example are compared at a time.
	mostRivals     = 4
	featureDropout = 0.1
	mostFacts      = 3000
	// ownWeight is how much more a feature counts in an own example, for a place in the tables.
	ownWeight = 4
)

// Train gives a network that is ready to read.
func Train(c Course) *Net {
	n, random := &Net{Sizes: c.Sizes}, rand.New(rand.NewPCG(c.Seed, 7))
	n.Facts, n.Words = c.commonest()
	c.Epochs = max(c.Epochs, fewestLessons/max(len(c.Own), 1))
	n.numberRows()
	shapes := n.shapes()
	adam, tape := neural.NewAdam(shapes, random), neural.NewTape(random)
	lessons := c.lessons(random)
	var batch []Example
	tokens := 0
	for i, example := range lessons {
		batch = append(batch, example.sample(random))
		if tokens += len(batch[len(batch)-1].Sequences) * len(example.Sequences[0]); tokens < batchTokens && i < len(lessons)-1 {
			continue
		}
		n.learn(tape, batch, func() bool { return random.Float32() < featureDropout })
		done := float32(i+1) / float32(len(lessons))
		adam.Step(highestRate * min(done/warmUp, 1, 1.3*(1-done)))
		c.Progress(float64(done))
		batch, tokens = batch[:0], 0
	}
	return &Net{Version: formatVersion, Sizes: n.Sizes, Facts: n.Facts, Words: n.Words, Weights: neural.Store(shapes)}
}

// commonest lists the features that get a row.
func (c Course) commonest() (facts, words []Feature) {
	counts := map[Feature]int{}
	for i, example := range slices.Concat(c.Own, c.Others) {
		weight := 1
		if i < len(c.Own) {
			weight = ownWeight
		}
		for _, token := range example.Sequences[0] {
			for _, f := range token {
				counts[f.key()] += weight
			}
		}
	}
	ranked := slices.SortedFunc(maps.Keys(counts), func(a, b Feature) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for _, f := range ranked {
		switch isFact := f&slotMask == 0; {
		case counts[f] <= 2*ownWeight:
		case isFact && len(facts) < mostFacts:
			facts = append(facts, f)
		case !isFact && len(words) < c.MostWords:
			words = append(words, f)
		}
	}
	return facts, words
}

// lessons lists the examples of all epochs, in the order that they are shown in.
func (c Course) lessons(random *rand.Rand) (all []*Example) {
	var others []int
	for range c.Passes {
		others = append(others, random.Perm(len(c.Others))...)
	}
	for epoch := range c.Epochs {
		start := len(all)
		for i := range c.Own {
			all = append(all, &c.Own[i])
		}
		if mixed := c.Epochs - 1; epoch < mixed {
			for _, i := range others[epoch*len(others)/mixed : (epoch+1)*len(others)/mixed] {
				all = append(all, &c.Others[i])
			}
		}
		own := all[start:]
		random.Shuffle(len(own), func(i, j int) { own[i], own[j] = own[j], own[i] })
	}
	return all
}

// sample keeps the best sequence and a few others.
func (e *Example) sample(random *rand.Rand) Example {
	if len(e.Sequences) <= mostRivals {
		return *e
	}
	picked := random.Perm(len(e.Sequences))[:mostRivals]
	if best := slices.Index(e.Worths, slices.Max(e.Worths)); !slices.Contains(picked, best) {
		picked[0] = best
	}
	var few Example
	for _, i := range picked {
		few.Sequences, few.Worths = append(few.Sequences, e.Sequences[i]), append(few.Worths, e.Worths[i])
	}
	return few
}

func (n *Net) learn(tape *neural.Tape, batch []Example, hide func() bool) {
	var sequences [][]Token
	for _, example := range batch {
		sequences = append(sequences, example.Sequences...)
	}
	out, rows := n.forward(tape, sequences, hide)
	for _, example := range batch {
		for at, label := range example.Labels {
			if label != NoLabel {
				neural.CrossEntropy(out.Gradient.Row(rows[0][at]), out.Row(rows[0][at]), int(label))
			}
		}
		if example.Worths != nil {
			compare(out, rows[:len(example.Worths)], example.Worths)
		}
		rows = rows[len(example.Sequences):]
	}
	tape.Backward()
}

// compare moves the softmax of the sequences' sums towards that of their worths.
func compare(out neural.Value, rows [][]int, worths []float32) {
	found, wanted := make([]float32, len(rows)), slices.Clone(worths)
	for i := range rows {
		for _, row := range rows[i] {
			found[i] += out.Row(row)[0]
		}
	}
	neural.Softmax(found)
	neural.Softmax(wanted)
	for i := range rows {
		for _, row := range rows[i] {
			out.Gradient.Row(row)[0] = found[i] - wanted[i]
		}
	}
}
