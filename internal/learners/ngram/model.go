// Package ngram is a back-off language model: it builds one with interpolated
// modified Kneser-Ney smoothing, prunes it to a size, reads and writes ARPA, and
// answers queries from one flat byte slice.
package ngram

// MaxOrder is the longest n-gram that a model can hold.
const MaxOrder = 6

// Word is a token's number in one model.
type Word uint32

// Unknown stands for every token that is not in the vocabulary. In a model that
// Build made, it is less likely than any known word.
const Unknown Word = 0

const (
	beginWord Word = iota + 1
	endWord
)

var specialTokens = []string{Unknown: "<unk>", beginWord: "<s>", endWord: "</s>"}

// State is as much of the words so far as the model can use. Equal states score
// every continuation alike. The zero State is no context.
type State struct {
	// contexts[n] is 1 + the context number of the last n+1 words, or 0.
	contexts [MaxOrder - 1]uint32
}

// Model is safe for concurrent use.
type Model struct {
	data       []byte
	vocabulary vocabulary
	// tables[n] holds the n-grams of n+1 words.
	tables []table
	unmap  func() error
}

// Bytes is the model as Load reads it. The caller must not change it.
func (m *Model) Bytes() []byte { return m.data }

// Counts is the number of n-grams of each length, from 1 to the model's order.
func (m *Model) Counts() []int {
	counts := make([]int, len(m.tables))
	for n := range m.tables {
		counts[n] = int(m.tables[n].Grams)
	}
	return counts
}

// Word looks a token up as it is; models from Tokenize hold lower case only.
func (m *Model) Word(token string) Word { return m.vocabulary.find(token) }

// Begin is the state at the start of a sentence.
func (m *Model) Begin() State {
	_, state := m.Score(State{}, beginWord)
	return state
}

// End is the log10 probability that the sentence ends here.
func (m *Model) End(s State) float32 {
	log10, _ := m.Score(s, endWord)
	return log10
}

// Score is the log10 probability of w after s, and the state after both.
func (m *Model) Score(s State, w Word) (log10 float32, next State) {
	tables := m.tables
	if uint32(w) >= tables[0].Grams {
		w = Unknown
	}
	// Every n-gram's suffix is in the model, so the first miss ends the search.
	n, slot := 0, uint32(w)
	for n+1 < len(tables) {
		next.contexts[n] = tables[n].context(slot)
		if s.contexts[n] == 0 {
			break
		}
		longer, found := tables[n+1].find(s.contexts[n]-1, w)
		if !found {
			break
		}
		n, slot = n+1, longer
	}
	log10 = tables[n].prob(slot)
	for ; n < len(s.contexts) && s.contexts[n] != 0; n++ {
		log10 += tables[n].backoff(s.contexts[n] - 1)
	}
	return log10, next
}
