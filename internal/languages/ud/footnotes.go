package ud

import (
	"slices"
	"strings"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
)

// FootnoteNote marks, in MISC, the word that stands for a run of references: "[3], [7]".
const FootnoteNote = "Footnote"

func (s *Sentence) joinFootnotes() {
	isReference := func(id int) bool {
		return s.At(id).IsWord("[") && s.At(id+1).IsA(upos.Num) && s.At(id+1).Is(dep.Dep, dep.Conj, dep.Nmod, dep.Parataxis, dep.Obl) &&
			s.At(id+2).IsWord("]")
	}
	for first := 2; first < len(s.Words); first++ {
		if !isReference(first) || s.At(first+1).Is(dep.Conj, dep.Nmod) {
			continue
		}
		last := first + 2
		for s.At(last+1).IsWord(",", "–", "-") && isReference(last+2) {
			last += 4
		}
		joinFootnote(s.Words[first-1 : last])
		first = last
	}
}

func joinFootnote(run []*Token) {
	head := run[1]
	isOutside := func(t *Token) bool { return !slices.Contains(run, t) }
	if !isOutside(head.Parent) || slices.ContainsFunc(run, func(t *Token) bool {
		return t.Any(func(child *Token) bool { return isOutside(child) && !child.Is(dep.Punct) })
	}) {
		return
	}
	var text strings.Builder
	for _, t := range run {
		if text.WriteString(t.Form); t.Form == "," {
			text.WriteByte(' ')
		}
		if t != head {
			t.Attach(head, dep.Goeswith)
		}
	}
	head.Form, head.Lemma, head.UPOS, head.Feats, head.Rel = text.String(), text.String(), upos.X, "", dep.Dep
	head.SetNote(FootnoteNote, "Yes")
}
