package network

import (
	"slices"

	"utter/internal/learners/neural"
)

// Scores are the logarithms of probabilities for one sentence. Words count from 1, and the root is 0.
type Scores struct {
	// Arcs[word][head] has nothing for the word 0.
	Arcs     [][]float32
	encoding *encoding
}

// Read takes time in the square of the number of words.
func (n *Network) Read(words []Word) *Scores {
	s := &Scores{Arcs: make([][]float32, len(words)+1), encoding: n.encode(&neural.Tape{}, [][]Word{words})}
	arcs := s.encoding.arcs(0)
	for i := range words {
		s.Arcs[i+1] = arcs.Row(i)
		neural.LogSoftmax(s.Arcs[i+1])
	}
	return s
}

// Relations scores each relation of a word to a head.
func (s *Scores) Relations(word, head int) []float32 {
	scores := s.encoding.relationScores([]int{word}, []int{head}).Row(0)
	neural.LogSoftmax(scores)
	return scores
}

// Classes scores each value of the first attribute, whatever the word's relation.
func (s *Scores) Classes(word int) []float32 {
	scores := slices.Clone(s.encoding.earlyTags.Row(word)[:s.encoding.Attributes[0]])
	neural.LogSoftmax(scores)
	return scores
}

// Tags scores each value of each attribute, for a word that has a relation.
func (s *Scores) Tags(word, relation int) [][]float32 {
	scores := s.encoding.tagScores([]int{word}, [][]int32{{int32(relation)}}).Row(0)
	attributes := make([][]float32, len(s.encoding.Attributes))
	for i, count := range s.encoding.Attributes {
		attributes[i], scores = scores[:count], scores[count:]
		neural.LogSoftmax(attributes[i])
	}
	return attributes
}
