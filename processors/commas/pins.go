package commas

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// pinnedGap is what the pins put between two words, or at an end of the sentence.
type pinnedGap struct {
	// closers and openers are lists that name a quote or a bracket. They take the place of those of Enclose.
	closers, openers []feat.Value
	// separators take the place of the model's mark, if isSettled.
	separators []feat.Value
	isSettled  bool
	// owners are the words whose pins these are.
	closing, opening int
}

// readPins fills s.pinned, by the place of the word after each gap. Most sentences leave it nil.
func (s *sentence) readPins() {
	for _, n := range slices.Backward(s.tree.Root.TopDown()) {
		if n.Pins == "" || n.Silent() {
			continue
		}
		first, last := s.marked(n)
		s.pinGap(n, feat.MarkAfter, last+1)
		s.pinGap(n, grammar.MarkBetween, s.spans.First[n.Index])
		s.pinGap(n, feat.MarkBefore, first)
	}
}

// marked is the first and the last of the words that a node's pins put marks around.
func (s *sentence) marked(n *tree.Node) (first, last int) {
	if n.Pin(feat.Marks) == feat.Word {
		return n.Index, n.Index
	}
	return s.spans.First[n.Index], s.spans.Last[n.Index]
}

func (s *sentence) pinGap(n *tree.Node, name feat.Name, at int) {
	marks := n.Pin(name).Items()
	if marks == nil {
		return
	}
	if s.pinned == nil {
		s.pinned = make([]pinnedGap, len(s.words)+1)
	}
	gap, encloses := &s.pinned[at], slices.ContainsFunc(marks, grammar.IsEnclosing)
	list := &gap.separators
	switch {
	case encloses && name == feat.MarkBefore:
		list, gap.opening = &gap.openers, n.Index
		gap.isSettled = gap.isSettled || slices.ContainsFunc(marks, func(mark feat.Value) bool { return !grammar.IsEnclosing(mark) })
	case encloses:
		list, gap.closing, gap.isSettled = &gap.closers, n.Index, true
	default:
		gap.isSettled = true
	}
	if *list != nil && !slices.Equal(*list, marks) {
		s.overruled = append(s.overruled, overruled{n.Index, name})
		return
	}
	*list = marks
}

type overruled struct {
	word int
	pin  feat.Name
}

func (s *sentence) pinnedAt(at int) pinnedGap {
	if s.pinned == nil {
		return pinnedGap{}
	}
	return s.pinned[at]
}

// mark is the first of the separators, or "".
func (g pinnedGap) mark() string {
	if len(g.separators) == 0 {
		return ""
	}
	return grammar.Separating[g.separators[0]]
}

func (g pinnedGap) laterSeparators() []feat.Value { return g.separators[min(len(g.separators), 1):] }

// setCapitals obeys Capital. A literal keeps its letters.
func (s *sentence) setCapitals(t *tree.Tree) {
	for _, n := range t.Root.TopDown() {
		capital := n.Pin(feat.Capital)
		if capital == "" || n.Silent() {
			continue
		}
		phrase := t.Nodes[s.spans.First[n.Index] : s.spans.Last[n.Index]+1]
		for i, word := range phrase {
			switch isFirst := i == 0; {
			case word.Literal():
			case capital == feat.Upper:
				word.Form, word.Token = strings.ToUpper(word.Form), strings.ToUpper(word.Token)
			case capital == feat.Never && isFirst:
				word.SetPin(staysSmall, feat.Yes)
			case capital == feat.Yes && word == n, capital == feat.Start && isFirst, capital == feat.Title && takesTitleCase(word):
				word.Form, word.Token = lexicon.Capitalize(word.Form), lexicon.Capitalize(word.Token)
			}
		}
	}
}

const staysSmall feat.Name = "Small"

// takesTitleCase leaves out the short words that a title keeps small, and a spelling such as iPhone.
func takesTitleCase(n *tree.Node) bool {
	return !n.IsA(upos.Adp, upos.Cconj, upos.Part) && (n.POS != upos.Det || !n.Added()) && n.Form == strings.ToLower(n.Form)
}
