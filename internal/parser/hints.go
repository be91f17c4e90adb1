package parser

import (
	"cmp"
	"slices"

	"utter/internal/languages/names/upos"
	"utter/internal/parser/morphology"
	"utter/internal/parser/network"
)

// A hint tells the network a word's class. Arcs are scored one by one, so the runners-up of a tree differ from it in
// an arc or two; taking "ships" for a verb changes them all at once, and needs a second reading of the sentence.
const hintFeature = "hint="

type hint struct {
	word  int
	class upos.Tag
	score float32
}

// mayBeVerbOrNot reports whether the lexicon has a form both as a verb and as something else.
func mayBeVerbOrNot(readings []morphology.Reading) bool {
	isVerb := func(r morphology.Reading) bool { return r.Class == upos.Verb }
	return slices.ContainsFunc(readings, isVerb) && slices.ContainsFunc(readings, func(r morphology.Reading) bool { return !isVerb(r) })
}

// hintsAgainst gives the likeliest ways in which a tree may be wrong about what is a verb.
func (s *searcher) hintsAgainst(best labelledTree) (hints []hint) {
	const most = 2
	for i, l := range best.labels {
		if !mayBeVerbOrNot(s.readings[i]) || l.UPOS == upos.Aux {
			continue
		}
		scores, rival := s.scores.Classes(i+1), hint{score: -margin}
		for _, r := range s.readings[i] {
			at := slices.Index(s.Tags.Attributes[uposAt].Values, string(r.Class))
			if at >= 0 && (r.Class == upos.Verb) != (l.UPOS == upos.Verb) && scores[at] > rival.score {
				rival = hint{i, r.Class, scores[at]}
			}
		}
		if rival.class != "" {
			hints = append(hints, rival)
		}
	}
	slices.SortStableFunc(hints, func(a, b hint) int { return cmp.Compare(b.score, a.score) })
	return hints[:min(len(hints), most)]
}

// hinted gives the trees that follow a hint. They rank below the best, so that asking for more analyses does not change it.
func (s *searcher) hinted(inputs []network.Word, h hint, best labelledTree) []labelledTree {
	const fewTrees, fewLabellings, leastBehind = 3, 2, 0.1
	inputs = slices.Clone(inputs)
	inputs[h.word].Features = slices.Concat(inputs[h.word].Features, s.numbered([]string{hintFeature + string(h.class)}))
	all := s.newSearcher(inputs, s.readings).ranked(fewTrees, fewLabellings)
	lead := max(all[0].score+h.score-best.score+leastBehind, 0)
	for i := range all {
		all[i].score += h.score - lead
	}
	return slices.DeleteFunc(all, func(t labelledTree) bool { return t.labels[h.word].UPOS != h.class })
}
