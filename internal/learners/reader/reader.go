// Package reader is a network that reads a sequence of tokens and scores labels for each.
// With one label, the sum over a sequence rates the whole. With no state, it reads each token alone.
package reader

import (
	"errors"
	"fmt"
	"sync"

	"utter/internal/learners/learn"
	"utter/internal/learners/neural"
)

// Feature is a hash, whose lowest bits name a slot. Slot 0 is for facts. The others are for words, and
// share their vectors, so that what is learned of a word in one place serves in all.
type Feature uint32

const (
	slotBits = 3
	slotMask = 1<<slotBits - 1

	factWidth, wordWidth = 64, 32
	hiddenWidth          = 192
	inputDropout         = 0.1
	hiddenDropout        = 0.15
)

// Token is a bag of features.
type Token []Feature

// Fact adds a value, under a name for its kind.
func (t Token) Fact(kind string, values ...string) Token { return t.Word(0, kind, values...) }

// Word adds a value to a slot from 1 on.
func (t Token) Word(slot int, kind string, values ...string) Token {
	h := learn.Hash(kind)
	for _, value := range values {
		h = learn.Mix(h, learn.Hash(value))
	}
	return append(t, Feature(h>>32)&^slotMask|Feature(slot))
}

// key is the same for a word in every slot.
func (f Feature) key() Feature { return f&^slotMask | min(f&slotMask, 1) }

// Sizes fix the shapes of the weights.
type Sizes struct {
	// Slots counts those for words. State is a multiple of 16, or 0.
	Slots, State, Labels int
}

// formatVersion is raised when a stored network would be misread: when its wiring, or what a feature means, changes.
const formatVersion = 0

// Net is stored with its weights rounded to bytes. They are unpacked when it is first used.
type Net struct {
	Version int `cbor:",omitempty"`
	Sizes
	// Facts and Words have the feature of each row of the two tables.
	Facts, Words []Feature
	Weights      []neural.Stored

	unpack                    sync.Once
	rowOf                     map[Feature]int32
	facts, words, hidden, out *neural.Weights
	memory                    neural.BiLSTM
}

func (n *Net) inputWidth() int { return factWidth + n.Slots*wordWidth }

func (n *Net) shapes() []neural.Shape {
	shapes := []neural.Shape{
		neural.Table(&n.facts, len(n.Facts), factWidth), neural.Table(&n.words, len(n.Words), wordWidth),
		neural.Layer(&n.out, hiddenWidth, n.Labels),
	}
	if n.State == 0 {
		return append(shapes, neural.Layer(&n.hidden, n.inputWidth(), hiddenWidth))
	}
	return append(append(shapes, neural.Layer(&n.hidden, 2*n.State, hiddenWidth)), n.memory.Shapes(n.inputWidth(), n.State)...)
}

// Check reports whether a stored network can be used, and has so many labels.
func (n *Net) Check(labels int) error {
	if n != nil && n.Version != formatVersion {
		return fmt.Errorf("found a network of version %d, expected %d; a later one needs a later release of utter", n.Version, formatVersion)
	}
	if n == nil || n.Slots < 0 || n.Slots > slotMask || n.State < 0 || n.State > 1<<12 || n.State%16 != 0 || n.Labels != labels || labels < 1 {
		return errors.New("a network is missing, or has a size that cannot be")
	}
	return neural.Check(n.shapes(), n.Weights)
}

func (n *Net) numberRows() {
	n.rowOf = make(map[Feature]int32, len(n.Facts)+len(n.Words))
	for table, features := range [][]Feature{n.Facts, n.Words} {
		for row, f := range features {
			n.rowOf[f&^slotMask|Feature(table)] = int32(row)
		}
	}
}

// Read gives the scores of each token of each sequence.
func (n *Net) Read(sequences ...[]Token) [][][]float32 {
	n.unpack.Do(func() {
		n.numberRows()
		// Check has seen that they fit.
		_ = neural.Load(n.shapes(), n.Weights)
	})
	out, rows := n.forward(&neural.Tape{}, sequences, func() bool { return false })
	scores := make([][][]float32, len(sequences))
	for i := range rows {
		for _, row := range rows[i] {
			scores[i] = append(scores[i], out.Row(row))
		}
	}
	return scores
}

// forward also returns the row of each token. hide is asked about each feature.
func (n *Net) forward(tape *neural.Tape, sequences [][]Token, hide func() bool) (neural.Value, [][]int) {
	batch, rows := neural.Lay(sequences)
	x := tape.Zeros(batch.Rows(), n.inputWidth())
	for slot := range n.Slots + 1 {
		bags := make([][]int32, batch.Rows())
		var all []int32
		for i, sequence := range sequences {
			for at, token := range sequence {
				start := len(all)
				for _, f := range token {
					if int(f&slotMask) != slot || hide() {
						continue
					}
					if row, ok := n.rowOf[f.key()]; ok {
						all = append(all, row)
					}
				}
				bags[rows[i][at]] = all[start:]
			}
		}
		if slot == 0 {
			tape.Embed(x.Columns(0, factWidth), n.facts, bags)
		} else {
			tape.Embed(x.Columns(factWidth+(slot-1)*wordWidth, wordWidth), n.words, bags)
		}
	}
	if x = tape.Dropout(x, inputDropout); n.State > 0 {
		x = tape.Recur(x, &n.memory, batch)
	}
	return tape.Affine(tape.Dropout(tape.Rectify(tape.Affine(x, n.hidden)), hiddenDropout), n.out), rows
}
