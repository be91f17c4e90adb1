// Package network scores a sentence's arcs, relations and tags with one recurrent network.
//
// Arcs are scored as by Dozat and Manning (2017). A relation is scored for a given arc, and a word's tag for
// a given relation, so that the parts of an analysis agree.
package network

import (
	"errors"
	"slices"

	"utter/internal/learners/neural"
	"utter/internal/learners/wordvec"
)

// Word is a word's features, by number, and its vector from raw text.
type Word struct {
	Features []int32
	Vector   wordvec.Vector
}

// RootFeature is the number of the feature that only the root has. It stands before the first word.
const RootFeature = 0

// Sizes fix the shapes of the weights.
type Sizes struct {
	Features, Relations int
	// Attributes has the number of values of each part of a tag.
	Attributes []int
	// Embedding and State are multiples of 16.
	Embedding, State, Layers int
}

// Network is stored with its weights rounded to bytes.
type Network struct {
	Sizes
	Weights []neural.Stored

	features, relationVectors                   *neural.Weights
	layers                                      []neural.BiLSTM
	roles, query, reach, relations, tags, early *neural.Weights
}

// Each word gets a vector for each part that it can play.
const (
	asDependent = iota
	asHead
	asLabelled
	asLabellingHead
	asTagged
	roleCount

	roleWidth = 128
	// distances is the number of ranges that the distance to a head falls in.
	distances = 16

	inputDropout, stateDropout, roleDropout = 0.2, 0.3, 0.2
	vectorScale                             = 0.6
)

func (s Sizes) values() (total int) {
	for _, count := range s.Attributes {
		total += count
	}
	return total
}

func (n *Network) shapes() []neural.Shape {
	shapes := []neural.Shape{
		neural.Table(&n.features, n.Features, n.Embedding), neural.Table(&n.relationVectors, n.Relations, roleWidth),
		neural.Layer(&n.roles, 2*n.State, roleCount*roleWidth), neural.Layer(&n.query, roleWidth, roleWidth+distances),
		neural.Layer(&n.reach, roleWidth, distances), neural.Layer(&n.relations, roleWidth, n.Relations),
		neural.Layer(&n.tags, roleWidth, n.values()), neural.Layer(&n.early, 2*n.State, n.values()),
	}
	n.layers = make([]neural.BiLSTM, n.Layers)
	for i, width := 0, n.Embedding+wordvec.Width; i < n.Layers; i, width = i+1, 2*n.State {
		shapes = append(shapes, n.layers[i].Shapes(width, n.State)...)
	}
	return shapes
}

// Prepare checks a stored network and unpacks its weights.
func (n *Network) Prepare() error {
	const most = 1 << 24
	if n == nil || n.Layers > len(n.Weights) || n.Embedding%16 != 0 || n.State%16 != 0 || len(n.Attributes) == 0 ||
		slices.ContainsFunc(append([]int{n.Features, n.Relations, n.Embedding, n.State, n.Layers}, n.Attributes...),
			func(size int) bool { return size < 1 || size > most }) {
		return errors.New("the network is missing, or has a size that cannot be")
	}
	return neural.Load(n.shapes(), n.Weights)
}

// encoding is what the network makes of some sentences, before any arc is chosen.
type encoding struct {
	*Network
	tape *neural.Tape
	// rows has, for each sentence, the row of its root and of each word.
	rows [][]int
	// earlyTags come from the first layer alone, which teaches it word classes.
	vectors, heads, queries, reaches, earlyTags neural.Value
}

func (n *Network) encode(tape *neural.Tape, sentences [][]Word) *encoding {
	rooted := make([][]Word, len(sentences))
	for i, words := range sentences {
		rooted[i] = append([]Word{{Features: []int32{RootFeature}}}, words...)
	}
	batch, rows := neural.Lay(rooted)
	e := &encoding{Network: n, tape: tape, rows: rows}
	x, bags := tape.Zeros(batch.Rows(), n.Embedding+wordvec.Width), make([][]int32, batch.Rows())
	for i, words := range rooted {
		for at, word := range words {
			bags[rows[i][at]] = word.Features
			word.Vector.Unpack(x.Row(rows[i][at])[n.Embedding:], vectorScale)
		}
	}
	tape.Embed(x.Columns(0, n.Embedding), n.features, bags)
	x = tape.Dropout(x, inputDropout)
	for i := range n.layers {
		if x = tape.Dropout(tape.Recur(x, &n.layers[i], batch), stateDropout); i == 0 {
			e.earlyTags = tape.Affine(x, n.early)
		}
	}
	e.vectors = tape.Affine(x, n.roles)
	ends := tape.Dropout(tape.Rectify(e.vectors.Columns(0, 2*roleWidth)), roleDropout)
	e.heads = ends.Columns(asHead*roleWidth, roleWidth)
	e.queries, e.reaches = tape.Affine(ends.Columns(asDependent*roleWidth, roleWidth), n.query), tape.Affine(e.heads, n.reach)
	return e
}

func (e *encoding) role(role int) neural.Value { return e.vectors.Columns(role*roleWidth, roleWidth) }

var distanceRanges = [...]int{0, 0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 5, 6}

func distance(word, head int) int {
	if head == 0 {
		return distances - 1
	}
	size := distanceRanges[min(max(word-head, head-word), len(distanceRanges)-1)]
	if head < word {
		return size + 7
	}
	return size
}

// never is the score of a word as its own head.
const never = -1e4

// arcs has a row for each word of a sentence, with a score for each head. Both ends have a say on the arc's length.
func (e *encoding) arcs(sentence int) neural.Value {
	rows := e.rows[sentence]
	scores := e.tape.Pairs(e.tape.Pick(e.queries.Columns(0, roleWidth), rows[1:]), e.tape.Pick(e.heads, rows))
	for word := 1; word < len(rows); word++ {
		row, own := scores.Row(word-1), e.queries.Row(rows[word])[roleWidth:]
		for head := range row {
			row[head] += own[distance(word, head)] + e.reaches.Row(rows[head])[distance(word, head)]
		}
		row[word] = never
	}
	return scores
}

func (e *encoding) relationScores(words, heads []int) neural.Value {
	hidden := e.tape.Pick(e.role(asLabelled), words)
	e.tape.Gather(hidden, e.role(asLabellingHead), heads)
	return e.tape.Affine(e.tape.Dropout(e.tape.Rectify(hidden), roleDropout), e.relations)
}

func (e *encoding) tagScores(words []int, relations [][]int32) neural.Value {
	hidden := e.tape.Pick(e.role(asTagged), words)
	e.tape.Embed(hidden, e.relationVectors, relations)
	scores := e.tape.Affine(e.tape.Dropout(e.tape.Rectify(hidden), roleDropout), e.tags)
	e.tape.Gather(scores, e.earlyTags, words)
	return scores
}
