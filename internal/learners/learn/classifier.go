package learn

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"
)

// Classifier is a sparse linear model over a fixed set of labels.
//
// Rows holds, for each feature, a 32-bit key, a 16-bit count, and that many
// pairs of a 16-bit label and a signed 16-bit weight, all little-endian.
type Classifier struct {
	Templates []string
	// Labels are sorted by their frequency in training, commonest first.
	Labels []string
	Rows   []byte
	Scale  float32

	compiled Templates
	labelAt  map[string]int
	slots    []slot
}

type slot struct{ key, row uint32 }

const rowHeader, cellSize = 6, 4

// Choice is a label with its score.
type Choice struct {
	Label string
	Score float32
}

// rowKey is never 0, which marks an empty slot.
func rowKey(feature uint64) uint32 { return max(uint32(feature>>32), 1) }

// Prepare checks a classifier and indexes it for use.
func (c *Classifier) Prepare(atoms []string) (err error) {
	if c == nil {
		return errors.New("a classifier is missing")
	}
	if c.compiled, err = Compile("", c.Templates, atoms); err != nil {
		return err
	}
	c.labelAt = make(map[string]int, len(c.Labels))
	for i, label := range c.Labels {
		c.labelAt[label] = i
	}
	rows := 0
	for at := 0; at < len(c.Rows); rows++ {
		if at+rowHeader > len(c.Rows) || c.rowEnd(at) > len(c.Rows) {
			return errors.New("a classifier's weights are cut off")
		}
		at = c.rowEnd(at)
	}
	c.slots = make([]slot, 1<<bits.Len(uint(rows*3/2)))
	for at := 0; at < len(c.Rows); at = c.rowEnd(at) {
		key := binary.LittleEndian.Uint32(c.Rows[at:])
		*c.find(key) = slot{key, uint32(at)}
	}
	return nil
}

func (c *Classifier) rowEnd(at int) int {
	return at + rowHeader + cellSize*int(binary.LittleEndian.Uint16(c.Rows[at+4:]))
}

func (c *Classifier) find(key uint32) *slot {
	mask := uint32(len(c.slots) - 1)
	at := key & mask
	for c.slots[at].key != key && c.slots[at].key != 0 {
		at = (at + 1) & mask
	}
	return &c.slots[at]
}

// unseenScore ranks an option that training never met below the likely ones.
const unseenScore = -0.5

// Rank scores the options, best first; with nil it gives the few best labels.
// Among equals the earlier option wins.
func (c *Classifier) Rank(facts Facts, options []string) []Choice {
	var featureSpace [192]uint64
	var sumSpace [128]int32
	sums := append(sumSpace[:0], make([]int32, len(c.Labels))...)
	for _, row := range c.rowsOf(c.compiled.appendFacts(featureSpace[:0], facts)) {
		for cells := c.Rows[uint32(row)+rowHeader : row>>32]; len(cells) >= cellSize; cells = cells[cellSize:] {
			if label := int(binary.LittleEndian.Uint16(cells)); label < len(sums) {
				sums[label] += int32(int16(binary.LittleEndian.Uint16(cells[2:])))
			}
		}
	}
	if options == nil {
		return c.leaders(sums)
	}
	choices := make([]Choice, len(options))
	for i, option := range options {
		choices[i] = Choice{option, unseenScore}
		if label, ok := c.labelAt[option]; ok {
			choices[i].Score = float32(sums[label]) * c.Scale
		}
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Score, a.Score) })
	return choices
}

// rowsOf overwrites features with the rows of those that have one: the end above the start.
// The first and the last loop have no branch, so that their cache misses overlap.
func (c *Classifier) rowsOf(features []uint64) []uint64 {
	mask, count := uint32(len(c.slots)-1), 0
	for _, feature := range features {
		features[count] = feature
		count += int(min(c.slots[rowKey(feature)&mask].key, 1))
	}
	rows := features[:0]
	for _, feature := range features[:count] {
		if found := c.find(rowKey(feature)); found.key != 0 {
			rows = append(rows, uint64(found.row))
		}
	}
	for i, start := range rows {
		rows[i] |= uint64(c.rowEnd(int(start))) << 32
	}
	return rows
}

// leaders keeps the few best labels, which spares sorting them all.
func (c *Classifier) leaders(sums []int32) []Choice {
	const kept = 4
	choices := make([]Choice, 0, kept+1)
	for label, sum := range sums {
		score := float32(sum) * c.Scale
		at := len(choices)
		for at > 0 && choices[at-1].Score < score {
			at--
		}
		if at < kept {
			choices = slices.Insert(choices, at, Choice{c.Labels[label], score})
			choices = choices[:min(len(choices), kept)]
		}
	}
	return choices
}

// Best is the first of Rank, or "" if there is nothing to choose from.
func (c *Classifier) Best(facts Facts, options []string) string {
	if len(options) == 1 {
		return options[0]
	}
	if choices := c.Rank(facts, options); len(choices) > 0 {
		return choices[0].Label
	}
	return ""
}
