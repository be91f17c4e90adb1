package wordvec

import (
	"iter"
	"strings"

	"utter/internal/learners/learn"
	"utter/internal/learners/neural"
)

const (
	// A neighbour counts as itself if it is one of the commonest words, and always as its class.
	namedNeighbours = 3000
	classes         = 1024
	neighbourKinds  = namedNeighbours + classes + 1
	contextCount    = len(offsets) * neighbourKinds

	leastCount = 3
	// boundary stands between sentences.
	boundary = 0
)

var offsets = [...]int{-2, -1, 1, 2}

// corpus is a text as numbers.
type corpus struct {
	text []int32
	// places has where each word stands, and kinds what it counts as beside another.
	places [][]int32
	kinds  [][]int
	// ranked has the words that are frequent enough, commonest first.
	ranked  []string
	numbers map[string]int32
}

func readCorpus(sentences iter.Seq[[]string], classOf map[string]uint16) *corpus {
	c := &corpus{text: []int32{boundary, boundary}, places: [][]int32{nil}, numbers: map[string]int32{}}
	for sentence := range sentences {
		for _, word := range sentence {
			number, ok := c.numbers[word]
			if !ok {
				number = int32(len(c.places))
				c.numbers[strings.Clone(word)], c.places = number, append(c.places, nil)
			}
			c.places[number], c.text = append(c.places[number], int32(len(c.text))), append(c.text, number)
		}
		c.text = append(c.text, boundary, boundary)
	}
	counts := map[string]int{}
	c.kinds = make([][]int, len(c.places))
	c.kinds[boundary] = []int{neighbourKinds - 1}
	for word, number := range c.numbers {
		if count := len(c.places[number]); count >= leastCount {
			counts[word] = count
		}
		if class, ok := classOf[word]; ok {
			c.kinds[number] = []int{namedNeighbours + int(class)%classes}
		}
	}
	c.ranked = learn.ByCount(counts)
	for rank, word := range c.ranked[:min(len(c.ranked), namedNeighbours)] {
		c.kinds[c.numbers[word]] = append(c.kinds[c.numbers[word]], rank)
	}
	return c
}

type association struct {
	context  int32
	strength float32
}

// associations gives each word its positive pointwise mutual information with each context, as a vector of length 1.
func (c *corpus) associations(words []string) [][]association {
	// The power of 3/4 keeps rare contexts from counting for too much.
	var expected [neighbourKinds]float32
	var total float32
	for number, kinds := range c.kinds {
		for _, kind := range kinds {
			expected[kind] += float32(len(c.places[number]))
		}
	}
	expected[neighbourKinds-1] = float32(len(c.text)) / 16
	for kind, count := range expected {
		expected[kind] = float32(neural.Sqrt(count) * neural.Sqrt(neural.Sqrt(count)))
		total += expected[kind]
	}
	rows, counts := make([][]association, len(words)), make([]int32, contextCount)
	for i, word := range words {
		places := c.places[c.numbers[word]]
		clear(counts)
		for _, place := range places {
			for side, offset := range offsets {
				for _, kind := range c.kinds[c.text[int(place)+offset]] {
					counts[side*neighbourKinds+kind]++
				}
			}
		}
		var square float32
		for context, count := range counts {
			if count == 0 {
				continue
			}
			if strength := neural.Log(float32(count) * total / (2 * float32(len(places)) * expected[context%neighbourKinds])); strength > 0 {
				// What was seen once or twice may be chance.
				strength *= float32(count) / float32(count+1)
				rows[i], square = append(rows[i], association{int32(context), strength}), square+float32(strength*strength)
			}
		}
		for at := range rows[i] {
			rows[i][at].strength /= neural.Sqrt(square)
		}
	}
	return rows
}
