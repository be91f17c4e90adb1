package faithful

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/schemas"
)

var lastMarks = map[feat.Value]string{"": ".", feat.Dec: ".", feat.Int: "?", feat.Exc: "!"}

// checkLastMark reads the marks after the last word, whatever quotes and brackets stand among them.
func (r *reader) checkLastMark() error {
	words, said := r.Spoken(), ""
	for ; len(words) > 1 && isMark(words[len(words)-1]); words = words[:len(words)-1] {
		if form := words[len(words)-1].Form; form == "." || form == "?" || form == "!" {
			said = form + said
		}
	}
	last, stated := words[len(words)-1], r.clauseType()
	// A question or a quotation that ends the sentence may give it its mark.
	allowed := lastMarks[stated]
	for n := last; n != nil; n = n.Parent {
		if n.Pins.Has(feat.MarkAfter) && r.anyStates(feat.MarkAfter) {
			return nil
		}
		if n.Has(feat.ClauseType) && (n.Role == role.Parataxis || isMember(n) && n.Parent == r.Root || n.Feats.Has(feat.Enclose)) {
			allowed += lastMarks[n.Feat(feat.ClauseType)]
		}
	}
	if said == "" && strings.HasSuffix(last.Form, ".") && strings.Contains(allowed, ".") {
		return nil
	}
	if strings.Trim(said, allowed) != "" || said == "" && stated != feat.Frag || stated == feat.Int && !strings.Contains(said, "?") {
		return fmt.Errorf("it ends in %q, which does not say the ClauseType %s", said, cmp.Or(stated, feat.Dec))
	}
	if stated != feat.Int && r.opensLikeQuestion() {
		return fmt.Errorf("it opens with %q as a question does", r.written[r.Root.Index].group.first.Form)
	}
	asks := func(c schemas.Concept) bool { return feat.Set(c.Feats).Get(feat.ClauseType) == feat.Int }
	if slices.ContainsFunc(words, func(n *tree.Node) bool { return n.Form == "?" && n.Added() }) &&
		!slices.ContainsFunc(r.Concepts, asks) && !r.anyStates(feat.MarkBefore, feat.MarkAfter) {
		return fmt.Errorf("it adds %q, and asks nothing", "?")
	}
	return nil
}

// clauseType is that of the top node, which may be a coordination or have a measure above it.
func (r *reader) clauseType() feat.Value {
	top, outermost, stated := r.Root, 0, feat.Value("")
	for concept := range r.members {
		own := feat.Set(r.Concepts[concept].Feats).Get(feat.ClauseType)
		if own != "" && len(r.words(concept)) > outermost && slices.Contains(r.phrases(concept), top) {
			outermost, stated = len(r.words(concept)), own
		}
	}
	for !top.Has(feat.ClauseType) && top.ByRole(role.Measured) != nil {
		top = top.ByRole(role.Measured)
	}
	return cmp.Or(stated, top.Feat(feat.ClauseType))
}

// opensLikeQuestion finds a finite verb that stands first, before its subject, where nothing in the graph puts it there.
func (r *reader) opensLikeQuestion() bool {
	top := r.Root
	first, subject := r.written[top.Index].group.first, subjectOf(top)
	return first != nil && first.Index == 0 && subject != nil && !subject.Silent() && subject.Pins == "" &&
		!top.Asks() && !top.IsCommand() && r.written[top.Index].group.isFinite() && !r.anyStates(feat.Place, feat.Front, feat.Order)
}
