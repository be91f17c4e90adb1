package habits

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/languages/names/dep"
	"utter/internal/learners/learn"
)

var (
	markAtoms     = strings.Fields("mark tag place rel pos closing opening above")
	markTemplates = learn.Table(`
		mark place, tag place, mark place rel, tag place rel, tag place rel pos, tag place closing opening, mark place closing opening
		tag place rel closing, tag place rel opening, tag place above, tag place rel above`)
	verdicts = []string{"no", "yes"}
)

// site is a word that a mark could hang from without crossing an arc.
type site struct {
	head  int
	facts learn.Facts
}

func isMark(t *conllu.Token) bool { return t.Rel == string(dep.Punct) }

// chain lists the first word that is no mark, from a place in one direction, and all its heads.
func chain(tokens []conllu.Token, at, step int) (ids []int) {
	for at >= 0 && at < len(tokens) && isMark(&tokens[at]) {
		at += step
	}
	for ; at >= 0 && at < len(tokens); at = tokens[at].Head - 1 {
		ids = append(ids, at+1)
	}
	return ids
}

// sitesOf lists the heads of the phrases that end before the mark, of those that start after it, and of the one that holds both.
func sitesOf(tokens []conllu.Token, at int) (sites []site) {
	before, after, above := chain(tokens, at, -1), chain(tokens, at, 1), 0
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		above, before, after = before[len(before)-1], before[:len(before)-1], after[:len(after)-1]
	}
	relOf := func(ids ...int) string {
		if len(ids) == 0 || ids[len(ids)-1] == 0 {
			return ""
		}
		return tokens[ids[len(ids)-1]-1].Rel
	}
	add := func(head int, place string) {
		sites = append(sites, site{head, learn.Facts{Values: []string{
			tokens[at].Form, tokens[at].XPOS, place, relOf(head), tokens[head-1].UPOS, relOf(before...), relOf(after...), relOf(above),
		}}})
	}
	if above != 0 {
		add(above, "above"+strconv.FormatBool(above <= at))
	}
	for depth, head := range slices.Backward(before) {
		add(head, "before"+learn.Bucket(len(before)-depth))
	}
	for depth, head := range slices.Backward(after) {
		add(head, "after"+learn.Bucket(len(after)-depth))
	}
	return sites
}

func learnMarks(sentences []*conllu.Sentence, seed uint64) (*learn.Classifier, error) {
	var examples []learn.Example
	for _, s := range sentences {
		for at, t := range s.Tokens {
			if !isMark(&t) {
				continue
			}
			for _, site := range sitesOf(s.Tokens, at) {
				example := learn.Example{Facts: site.facts, Label: verdicts[0]}
				if site.head == t.Head {
					example.Label = verdicts[1]
				}
				examples = append(examples, example)
			}
		}
	}
	return learn.Train(markTemplates, markAtoms, examples, learn.MIRA, seed)
}

// partners maps each closing mark to its opening one. The two take one head.
var partners = map[string]string{")": "(", "]": "[", "”": "“", `"`: `"`, "»": "«"}

func (h *Habits) hangMarks(tokens []conllu.Token) {
	open := map[string]int{}
	for at := range tokens {
		t := &tokens[at]
		if !isMark(t) || slices.ContainsFunc(tokens, func(other conllu.Token) bool { return other.Head == t.ID }) {
			continue
		}
		if first, isOpen := open[partners[t.Form]]; isOpen {
			delete(open, partners[t.Form])
			t.Head = tokens[first].Head
			continue
		}
		if isOpening(t.Form) {
			open[t.Form] = at
		} else if sites := sitesOf(tokens, at); len(sites) > 0 {
			t.Head = slices.MaxFunc(sites, func(a, b site) int { return cmp.Compare(h.fit(a), h.fit(b)) }).head
		}
	}
}

func isOpening(form string) bool {
	for _, opening := range partners {
		if form == opening {
			return true
		}
	}
	return false
}

func (h *Habits) fit(s site) float32 {
	ranked := h.marks.Rank(s.facts, verdicts)
	if ranked[0].Label == verdicts[0] {
		return ranked[1].Score - ranked[0].Score
	}
	return ranked[0].Score - ranked[1].Score
}
