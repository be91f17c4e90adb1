// Package habits rewrites trees in the manner of another treebank: with its lemmas, features and relations,
// and with its way of hanging punctuation. The words and their order stay.
package habits

import (
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/learners/learn"
)

// Habits are those of one treebank.
type Habits struct {
	// analyses counts the lemma, tag and features of each lower-case form and fine tag, and of each pair of tags.
	analyses learn.Tally
	// relations counts those of each lemma and of any, under the relation without its subtype.
	relations learn.Tally
	marks     *learn.Classifier
}

func join(fields ...string) string { return strings.Join(fields, "\t") }

// Learn reads a treebank.
func Learn(sentences []*conllu.Sentence, seed uint64) (h *Habits, err error) {
	h = &Habits{analyses: learn.Tally{}, relations: learn.Tally{}}
	for _, s := range sentences {
		for _, t := range s.Tokens {
			h.analyses.Add(join(strings.ToLower(t.Form), t.XPOS), join(strings.ToLower(t.Lemma), t.UPOS, t.Feats))
			h.analyses.Add(join("", t.XPOS, t.UPOS), t.Feats)
			base, _, _ := strings.Cut(t.Rel, ":")
			h.relations.Add(base, t.Rel)
			if t.Rel != base {
				h.relations.Add(join(base, strings.ToLower(t.Form)), t.Rel)
			}
		}
	}
	h.marks, err = learnMarks(sentences, seed)
	return h, err
}

// Apply rewrites a copy of a sentence.
func (h *Habits) Apply(s *conllu.Sentence) *conllu.Sentence {
	own := *s
	own.Tokens = slices.Clone(s.Tokens)
	for i := range own.Tokens {
		h.analyze(&own.Tokens[i])
		h.relabel(&own.Tokens[i])
	}
	h.hangMarks(own.Tokens)
	return &own
}

func (h *Habits) analyze(t *conllu.Token) {
	if seen := h.analyses[join(strings.ToLower(t.Form), t.XPOS)]; seen != nil {
		fields := strings.Split(nearest(seen, join(strings.ToLower(t.Lemma), t.UPOS, t.Feats)), "\t")
		if t.UPOS, t.Feats = fields[1], fields[2]; !strings.EqualFold(t.Lemma, fields[0]) {
			t.Lemma = fields[0]
		}
	} else if seen := h.analyses[join("", t.XPOS, t.UPOS)]; seen != nil {
		t.Feats = nearest(seen, t.Feats)
	}
}

// nearest is the usual value that has the most parts in common with own, and the commonest of such.
func nearest(seen map[string]int, own string) (best string) {
	const rarest = 30
	partsOf := func(value string) []string {
		return strings.FieldsFunc(value, func(r rune) bool { return r == '\t' || r == '|' })
	}
	ranked, ownParts, highest := learn.ByCount(seen), partsOf(own), 0
	for i, value := range ranked {
		fit := 0
		for _, part := range partsOf(value) {
			if fit--; slices.Contains(ownParts, part) {
				fit += 2
			}
		}
		if i == 0 || fit > highest && seen[value]*rarest >= seen[ranked[0]] {
			best, highest = value, fit
		}
	}
	return best
}

// relabel replaces a subtype that the treebank lacks: by the one that it gives this word, or else by none.
func (h *Habits) relabel(t *conllu.Token) {
	base, _, _ := strings.Cut(t.Rel, ":")
	if h.relations[base][t.Rel] > 0 {
		return
	}
	if t.Rel = base; h.relations[join(base, strings.ToLower(t.Form))] != nil {
		t.Rel = learn.ByCount(h.relations[join(base, strings.ToLower(t.Form))])[0]
	}
}
