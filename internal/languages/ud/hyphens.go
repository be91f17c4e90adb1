package ud

import (
	"slices"
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
)

// JoinHyphenated makes one word of the tokens that a treebank splits at hyphens: "off-the-shelf".
// The pieces must hang together, with no earlier phrases under any but their head.
func (s *Sentence) JoinHyphenated() {
	joins := func(hyphen *Token) bool {
		before, after := s.At(hyphen.ID-1), s.At(hyphen.ID+1)
		return hyphen.Form == "-" && before != nil && after != nil && hyphen.isGlued() && before.isGlued() &&
			before.UPOS != upos.Punct && after.UPOS != upos.Punct
	}
	for first := 1; first < len(s.Words); first++ {
		last := first
		for last+1 < len(s.Words) && joins(s.At(last+1)) {
			last += 2
		}
		if last > first {
			join(s.Words[first-1 : last])
			first = last
		}
	}
}

func (t *Token) isGlued() bool { return t.Note("SpaceAfter") == "No" }

func join(pieces []*Token) {
	isPiece := func(t *Token) bool { return slices.Contains(pieces, t) }
	// What follows the pieces can hang from the whole.
	standsBefore := func(child *Token) bool { return child.ID < pieces[0].ID && !child.Is(dep.Punct) }
	var head *Token
	var form strings.Builder
	for i, t := range pieces {
		form.WriteString(t.Form)
		switch {
		case i%2 == 1:
		case !isPiece(t.Parent) && head == nil:
			head = t
		case !isPiece(t.Parent), !t.Is(dep.Flat) && t.Any(standsBefore):
			return
		}
	}
	if head == nil || head.Is(dep.Punct) {
		return
	}
	whole, last := form.String(), pieces[len(pieces)-1]
	switch isAttribute := head.Is(dep.Amod, dep.Compound) || head.Verbal() && !head.Finite() && head.Child(dep.Aux, dep.Mark) == nil; {
	case head == last && (head.UPOS == upos.Noun || head.Verbal()) && !isAttribute:
		head.Lemma = strings.TrimSuffix(whole, last.Form) + head.Lemma
	case head.Verbal() && !isAttribute:
		return
	case head.Verbal():
		head.Lemma, head.UPOS, head.XPOS, head.Feats = whole, upos.Adj, "JJ", ""
	default:
		head.Lemma, head.Feats = whole, head.Feats.Without(feat.Degree).WithIf(isAttribute, feat.Number, "")
	}
	if pieces[0].ID == 1 && pieces[0].UPOS != upos.Propn && pieces[0].Lemma == strings.ToLower(pieces[0].Form) {
		head.Lemma = pieces[0].Lemma + head.Lemma[len(pieces[0].Form):]
	}
	head.Form = whole
	head.SetNote(CorrectForm, "")
	for _, t := range pieces {
		if t != head {
			for _, mark := range t.Children {
				mark.Attach(head, mark.Rel)
			}
		}
	}
	for _, t := range pieces {
		if t != head {
			t.Attach(head, dep.Goeswith)
		}
	}
}

// joinUnits makes one word of "mg/kg/h", whose order a graph would lose.
func (s *Sentence) joinUnits(head *Token) {
	for last := head; head.UPOS == upos.Noun && !head.Is(dep.Goeswith); {
		slash, unit := s.At(last.ID+1), s.At(last.ID+2)
		if !slash.Is(dep.Case) || slash.Form != "/" || !last.isGlued() || slash.Parent != unit || len(unit.Children) > 1 || !unit.Under(head) {
			return
		}
		head.Form += "/" + unit.Form
		head.Lemma, head.Feats = head.Form, head.Feats.With(feat.Number, feat.Sing)
		slash.Attach(head, dep.Goeswith)
		unit.Attach(head, dep.Goeswith)
		last = unit
	}
}
