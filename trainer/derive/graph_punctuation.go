package derive

import (
	"slices"
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
)

var (
	openingQuotes = []string{`"`, "“", "'", "‘", "``", "«", "„"}
	closingQuotes = []string{`"`, "”", "'", "’", "''", "»", "“"}
)

// enclose records the brackets, quotes or commas that set a phrase off.
func (b *builder) enclose(t *ud.Token) {
	n, first := b.phrases[t].whole, t.First
	if b.placed[t] && !t.Is(dep.Conj) {
		return
	}
	// A preposition or conjunction may stand inside the marks or outside them.
	inner := first
	for at := b.sentence.At(inner); inner < t.ID &&
		at.Is(dep.Case, dep.Mark, dep.Cc, dep.Fixed, dep.Punct, dep.Det); at = b.sentence.At(inner) {
		inner++
	}
	before, after := b.marksBeside(first, -1), b.marksBeside(t.Last, +1)
	opening := before
	for id := first + 1; id <= inner; id++ {
		opening = append(opening, b.marksBeside(id, -1)...)
	}
	switch {
	case owns(t, before, "(", "[") && owns(t, after, ")", "]"):
		n.set(feat.Enclose, feat.Paren)
	case owns(t, opening, openingQuotes...) && owns(t, after, closingQuotes...), t.Note(ud.QuotedNote) != "":
		n.set(feat.Enclose, feat.Quote)
	case t.Is(dep.Acl, dep.Advcl) && t.Last < t.Head && hasMark(after, ",") && first == t.Parent.First && !t.Finite() &&
		t.Child(dep.Mark, dep.Case) == nil:
		// "Born in Leeds, she…"
		n.set(feat.Enclose, feat.Comma)
	case !hasMark(before, ",") || b.reading.NeedsComma(t):
	case t.Is(dep.Acl, dep.AdvclRelcl, dep.Appos), t.Is(dep.NmodUnmarked) && t.UPOS == upos.Propn && t.Parent.UPOS == upos.Propn,
		owns(t, after, ",") && owns(t, before, ",") && !t.Is(dep.Conj, dep.List, dep.Root):
		n.set(feat.Enclose, feat.Comma)
	}
}

func (b *builder) marksBeside(id, step int) []*ud.Token {
	var marks []*ud.Token
	for at := b.sentence.At(id + step); at.Is(dep.Punct); at = b.sentence.At(at.ID + step) {
		marks = append(marks, at)
	}
	return marks
}

func hasMark(marks []*ud.Token, form string) bool {
	return slices.ContainsFunc(marks, func(mark *ud.Token) bool { return mark.Form == form })
}

// owns reports whether one of the marks has one of the forms and depends on t.
func owns(t *ud.Token, marks []*ud.Token, forms ...string) bool {
	return slices.ContainsFunc(marks, func(mark *ud.Token) bool { return mark.Parent == t && slices.Contains(forms, mark.Form) })
}

func (b *builder) setClauseType() {
	root := b.sentence.Root
	var final strings.Builder
	end := root.Last
	for at := b.sentence.At(end); at != nil && (at.Is(dep.Goeswith) || at.Note(ud.FootnoteNote) != ""); at = b.sentence.At(end) {
		end--
	}
	for _, mark := range slices.Concat(b.marksBeside(root.Last, +1), b.marksBeside(end+1, -1)) {
		final.WriteString(mark.Form)
	}
	top := b.phrases[root].whole
	asksBelow := false
	for _, t := range b.sentence.Words {
		if p := b.phrases[t]; p != nil && t.Note(ud.QuestionNote) != "" && !t.Is(dep.Acl) {
			p.clause.set(feat.ClauseType, feat.Int)
			asksBelow = asksBelow || t != root
		}
	}
	switch marks := final.String(); {
	case strings.Contains(marks, "?") && asksBelow && root.Note(ud.QuestionNote) == "":
	case strings.Contains(marks, "?"):
		top.set(feat.ClauseType, feat.Int)
	case strings.Contains(marks, "!"):
		top.set(feat.ClauseType, feat.Exc)
	case !strings.Contains(marks, "."):
		top.set(feat.ClauseType, feat.Frag)
	}
}
