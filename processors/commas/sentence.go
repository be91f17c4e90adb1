package commas

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/style"
	"utter/internal/languages/tree"
)

// sentence is an ordered tree with the span of each phrase.
type sentence struct {
	language grammar.Language
	style    style.Style
	tree     *tree.Tree
	words    []*tree.Node
	spans    tree.Spans
	// marks holds the mark before each word, as far as they are decided.
	marks []string
	// hyphens is set for the gaps where "-" joins two words, and is no dash.
	hyphens          []bool
	pinned           []pinnedGap
	overruled        []overruled
	closing, opening [8]*tree.Node
	// hasty does without the adviser.
	hasty bool
}

func newSentence(language grammar.Language, t *tree.Tree) *sentence {
	s := &sentence{language: language, tree: t, words: t.Spoken(), spans: t.Spans()}
	s.marks, s.hyphens = make([]string, len(s.words)), make([]bool, len(s.words))
	s.readPins()
	return s
}

// boundary describes the gap before the word at a position. Its lists last until the next call.
func (s *sentence) boundary(at int) grammar.Boundary {
	gap := grammar.Boundary{Left: s.words[at-1], Right: s.words[at], Closing: s.closing[:0], Opening: s.opening[:0]}
	for n := gap.Left; n.Parent != nil && s.spans.Last[n.Index] == at-1; n = n.Parent {
		gap.Closing, gap.Left = append(gap.Closing, n), n
	}
	for n := gap.Right; n.Parent != nil && s.spans.First[n.Index] == at; n = n.Parent {
		gap.Opening, gap.Right = append(gap.Opening, n), n
	}
	if gap.Head = gap.Left.Parent; len(gap.Closing) == 0 {
		gap.Head, gap.Closing = gap.Left, nil
	}
	if len(gap.Opening) == 0 {
		gap.Opening = nil
	}
	return gap
}

var separators = []string{"", ",", "-", ":", "--", ";", "/", "..."}

func (s *sentence) options(gap grammar.Boundary) []string {
	if s.language.HasPack() {
		return s.styled(gap, s.language.Generator.Separators(gap))
	}
	setOff := func(n *tree.Node) bool { return n.Feat(feat.Enclose) == feat.Comma }
	if slices.ContainsFunc(gap.Closing, setOff) || slices.ContainsFunc(gap.Opening, setOff) {
		return []string{","}
	}
	return separators
}
