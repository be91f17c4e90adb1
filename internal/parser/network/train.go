package network

import (
	"math/rand/v2"
	"slices"

	"utter/internal/learners/neural"
)

// Answer is what a treebank says of a word. Tag has a value for each attribute, or Unknown.
type Answer struct {
	Head, Relation int
	Tag            []int
}

// Unknown is the value of an attribute that is not to be learned from a word.
const Unknown = -1

// Example is a sentence with an answer for each word.
type Example struct {
	Words   []Word
	Answers []Answer
}

// Course says what to learn from.
type Course struct {
	Epochs int
	// Examples gives those of one epoch. They may differ from one to the next.
	Examples func(random *rand.Rand) []Example
	// BatchWords is about how many words each step learns from.
	BatchWords int
	Progress   func(done float64)
}

const (
	highestRate = 0.005
	// The rate rises during this share of the course, and then falls to nothing.
	warmUp = 0.04
)

// Train gives a prepared network.
func Train(sizes Sizes, course Course, random *rand.Rand) (*Network, error) {
	n := &Network{Sizes: sizes}
	shapes := n.shapes()
	adam, tape := neural.NewAdam(shapes, random), neural.NewTape(random)
	for epoch := range course.Epochs {
		batches := batchesOf(course.Examples(random), course.BatchWords, random)
		for i, batch := range batches {
			n.learn(tape, batch)
			done := float32(epoch*len(batches)+i+1) / float32(course.Epochs*len(batches))
			adam.Step(highestRate * min(done/warmUp, 1, 1.3*(1-done)))
			course.Progress(float64(done))
		}
	}
	n.Weights = neural.Store(shapes)
	return n, n.Prepare()
}

// batchesOf puts sentences of about one length together, which the kernels take fastest, and has the longest first in each.
func batchesOf(examples []Example, words int, random *rand.Rand) (batches [][]Example) {
	const batchesInPool = 6
	random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	for _, pool := range runsOf(examples, batchesInPool*words) {
		slices.SortStableFunc(pool, func(a, b Example) int { return len(b.Words) - len(a.Words) })
		batches = append(batches, runsOf(pool, words)...)
	}
	random.Shuffle(len(batches), func(i, j int) { batches[i], batches[j] = batches[j], batches[i] })
	return batches
}

func runsOf(examples []Example, words int) (runs [][]Example) {
	first, sum := 0, 0
	for i, example := range examples {
		if sum += len(example.Words); sum >= words*(len(runs)+1) || i == len(examples)-1 {
			runs, first = append(runs, examples[first:i+1]), i+1
		}
	}
	return runs
}

func (n *Network) learn(tape *neural.Tape, batch []Example) {
	sentences := make([][]Word, len(batch))
	for i, example := range batch {
		sentences[i] = example.Words
	}
	e := n.encode(tape, sentences)
	var words, heads []int
	var relations [][]int32
	var answers []Answer
	for i, example := range batch {
		e.learnArcs(i, example.Answers)
		words, answers = append(words, e.rows[i][1:]...), append(answers, example.Answers...)
		for _, answer := range example.Answers {
			heads, relations = append(heads, e.rows[i][answer.Head]), append(relations, []int32{int32(answer.Relation)})
		}
	}
	relationScores, tagScores, earlyScores := e.relationScores(words, heads), e.tagScores(words, relations), tape.Pick(e.earlyTags, words)
	for i, answer := range answers {
		neural.CrossEntropy(relationScores.Gradient.Row(i), relationScores.Row(i), answer.Relation)
		n.learnTag(tagScores, i, answer.Tag)
		n.learnTag(earlyScores, i, answer.Tag[:1])
	}
	tape.Backward()
}

func (e *encoding) learnArcs(sentence int, answers []Answer) {
	scores, rows := e.arcs(sentence), e.rows[sentence]
	for i, answer := range answers {
		gradient, own := scores.Gradient.Row(i), e.queries.Gradient.Row(rows[i+1])[roleWidth:]
		neural.CrossEntropy(gradient, scores.Row(i), answer.Head)
		for head, g := range gradient {
			own[distance(i+1, head)] += g
			e.reaches.Gradient.Row(rows[head])[distance(i+1, head)] += g
		}
	}
}

func (n *Network) learnTag(scores neural.Value, row int, tag []int) {
	at := 0
	for attribute, value := range tag {
		end := at + n.Attributes[attribute]
		if value != Unknown {
			neural.CrossEntropy(scores.Gradient.Row(row)[at:end], scores.Row(row)[at:end], value)
		}
		at = end
	}
}
