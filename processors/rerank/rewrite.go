package rerank

import (
	"slices"

	"utter/schemas"
)

// Rewrite changes the words of a sentence that Process made of a record, and those of its other candidates.
// Of two candidates that then read alike, the better one stays.
func Rewrite(said *schemas.Sentence, in *schemas.Punctuated, change func([]schemas.Word) []schemas.Word) {
	// The hypothesis has the pins, which a sentence lacks.
	chosen := slices.IndexFunc(in.Hypotheses, func(h schemas.Hypothesis) bool {
		return text(h.Words) == said.Text && slices.Equal(sentence(in, h.Words, said.NBest[0]).Words, said.Words)
	})
	words := change(in.Hypotheses[chosen].Words)
	said.NBest[0].Text = text(words)
	best := sentence(in, words, said.NBest[0])
	if said.Text, said.Tokens, said.Words, said.Guessed = best.Text, best.Tokens, best.Words, best.Guessed; len(said.NBest) == 1 {
		return
	}
	wordsOf := map[string][]schemas.Word{}
	for _, h := range slices.Backward(in.Hypotheses) {
		wordsOf[text(h.Words)] = h.Words
	}
	for i := 1; i < len(said.NBest); {
		written := text(change(wordsOf[said.NBest[i].Text]))
		if !slices.ContainsFunc(said.NBest[:i], func(better schemas.Candidate) bool { return better.Text == written }) {
			said.NBest[i].Text = written
			i++
			continue
		}
		if said.NBest = slices.Delete(said.NBest, i, i+1); said.NBestPins != nil {
			said.NBestPins = slices.Delete(said.NBestPins, i, i+1)
		}
	}
	if len(said.NBest) == 1 {
		said.NBestPins = nil
	}
}
