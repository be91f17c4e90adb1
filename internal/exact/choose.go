package exact

import (
	"cmp"
	"slices"

	"utter/internal/control"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
	"utter/internal/parser"
	"utter/schemas"
)

const (
	mostAnalyses = 8
	// mostPinned is how many of them are searched for pins, and trialsEach bounds one search.
	mostPinned, trialsEach = 3, 250
	// triedWords bounds the words of all its trials.
	triedWords = 8000
)

// What a graph costs, in pins: for each literal, for each word or mark that it gets wrong, and
// for each nat of probability that its analysis lacks.
const literalCost, faultCost, unlikelyCost = 1, 20, 0.7

// suspectCost is added for what mostly hides a wrong analysis: a pin of agreement or of crossing order, two subjects, or an oddity.
const suspectCost = 2

// draft is the graph of one analysis.
type draft struct {
	control.Reached
	goal control.Goal
	// base is its cost without pins and faults.
	base float32
}

func (d draft) cost() float32 {
	cost := len(d.Pins) + faultCost*d.Faults
	for _, pin := range d.Pins {
		if slices.Contains([]feat.Name{feat.Number, feat.Gender, feat.Case, feat.Lift}, feat.Name(pin.Name)) {
			cost += suspectCost
		} else if isHouseStyle(pin, d.Graph) {
			cost--
		}
	}
	for _, w := range d.Sentence.Warnings() {
		if w.Code == control.CodeStructure {
			cost += suspectCost
		}
	}
	return d.base + float32(cost)
}

// best pins the analyses that come nearest as they stand, and keeps the cheapest.
func (r *Reader) best(analyses []parser.Analysis) (control.Reached, error) {
	drafts, err := r.drafts(analyses)
	if drafts == nil {
		return control.Reached{}, err
	}
	// A wrong word is likely to take a pin, but a pair of words in the wrong order hardly is.
	promise := func(d draft) float32 { return d.base + float32(d.WrongWords+min(d.Faults-d.WrongWords, 1)) }
	slices.SortStableFunc(drafts, func(a, b draft) int { return cmp.Compare(promise(a), promise(b)) })
	best := slices.MinFunc(drafts, func(a, b draft) int { return cmp.Compare(a.cost(), b.cost()) })
	for _, d := range drafts[:min(len(drafts), mostPinned)] {
		if d.Faults == 0 || d.base+float32(min(d.WrongWords, 1)) >= best.cost() {
			continue
		}
		d.goal.Trials = min(d.goal.Trials, trialsEach, triedWords/len(d.Sentence.Nodes))
		if d.Reached, err = control.Reach(r.realize, d.Graph, d.goal); err != nil {
			return control.Reached{}, err
		}
		if d = r.respelled(d); d.cost() < best.cost() {
			best = d
		}
	}
	return best.Reached, nil
}

// drafts realizes each analysis with no pins, until the rest are too unlikely to beat one that is right.
func (r *Reader) drafts(analyses []parser.Analysis) (drafts []draft, fault error) {
	known := map[string]value{}
	for _, analysis := range analyses {
		base := unlikelyCost * (analyses[0].Score - analysis.Score)
		if slices.ContainsFunc(drafts, func(d draft) bool { return d.cost() <= base }) {
			break
		}
		s := withFlatLists(analysis.Sentence)
		found := findValues(s, r.lang, known)
		graph, goal, err := Draft(joined(s, found), r.reading, r.lang)
		graph.ID = ""
		d, unpinned := draft{goal: goal}, goal
		if unpinned.Trials = 0; err == nil {
			d.Reached, err = control.Reach(r.realize, putValues(graph, goal, found), unpinned)
		}
		if fault = cmp.Or(fault, err); err == nil {
			d.base = base + literalCost*float32(countLiterals(d.Graph)) + suspectCost*float32(countOddities(s, d.Graph))
			drafts = append(drafts, d)
		}
	}
	return drafts, fault
}

func countLiterals(graph schemas.Graph) (count int) {
	for _, n := range graph.Nodes {
		if n.Feats[string(feat.Literal)] != "" {
			count++
		}
	}
	return count
}

// countOddities counts what mostly hides a misread verb: a full stop with no finite verb before it, and a name
// that is plural only so that its verb may agree, as in "Leeds beat York".
func countOddities(s *ud.Sentence, graph schemas.Graph) (count int) {
	if s.At(len(s.Words)).Form == "." && !slices.ContainsFunc(s.Words, (*ud.Token).Finite) {
		count++
	}
	for _, n := range graph.Nodes {
		isUninflected := slices.ContainsFunc(s.Words, func(t *ud.Token) bool { return t.Form == n.Lemma && t.Is(dep.Nsubj) })
		if n.POS == string(upos.Propn) && n.Feats[string(feat.Number)] == string(feat.Plur) && isUninflected {
			count++
		}
	}
	return count
}
