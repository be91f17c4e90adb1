package ngram

// shortSentence is how many words are scored with no allocation.
const shortSentence = 48

// Sentence is the log10 probability of a whole sentence, with its end.
func (m *Model) Sentence(tokens []string) float32 {
	var words [shortSentence]Word
	var scores [shortSentence]float32
	total := 0.0
	for _, log10 := range m.ScoreSentence(scores[:0], m.vocabulary.findAll(words[:0], tokens)) {
		total += float64(log10)
	}
	return float32(total)
}

// match is an n-gram of a sentence that the model has.
type match struct {
	// next is the place of the word after it. number is first its slot, and then its number as a context.
	next, number uint32
	probe
}

// ScoreSentence appends what Score would give each word of a sentence, and its end. The time goes in waiting for memory,
// so it finds all bigrams, then all trigrams, and so on: those look-ups do not wait for each other, as those of one word do.
func (m *Model) ScoreSentence(scores []float32, sentence []Word) []float32 {
	var matchSpace [shortSentence]match
	var wordSpace [shortSentence]Word
	var backoffSpace [shortSentence]float32
	words, matches, backoffs := append(append(wordSpace[:0], sentence...), endWord), matchSpace[:], backoffSpace[:]
	if len(words) > shortSentence {
		matches, backoffs = make([]match, len(words)), make([]float32, len(words))
	}
	before := beginWord
	for i, w := range words {
		if uint32(w) >= m.tables[0].Grams {
			w, words[i] = Unknown, Unknown
		}
		scores = append(scores, m.tables[0].prob(uint32(w)))
		matches[i].next, matches[i].number, before = uint32(i), uint32(before), w
	}
	own := scores[len(scores)-len(words):]
	matches = matches[:len(words)]
	for n := 1; n < len(m.tables) && len(matches) > 0; n++ {
		shorter, longer := &m.tables[n-1], &m.tables[n]
		matches = shorter.contextsAmong(matches)
		for i := range matches {
			longer.start(&matches[i].probe, matches[i].number, words[matches[i].next])
			backoffs[i] = shorter.backoff(matches[i].number)
		}
		count := 0
		for i := range matches {
			at := matches[i].next
			slot, found := longer.finish(&matches[i].probe)
			if !found {
				own[at] += backoffs[i]
			} else if own[at] = longer.prob(slot); int(at)+1 < len(words) {
				matches[count].next, matches[count].number = at+1, slot
				count++
			}
		}
		matches = matches[:count]
	}
	return scores
}

// contextsAmong keeps the matches that some longer n-gram starts with.
func (t *table) contextsAmong(matches []match) []match {
	for i := range matches {
		matches[i].number = t.context(matches[i].number)
	}
	count := 0
	for i := range matches {
		context := matches[i].number
		matches[count].next, matches[count].number = matches[i].next, context-1
		count += int(min(context, 1))
	}
	return matches[:count]
}
