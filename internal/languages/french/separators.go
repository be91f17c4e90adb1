package french

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

var (
	noMark     = []string{""}
	comma      = []string{","}
	maybeComma = []string{"", ","}
	someMark   = []string{",", ":", ";", "-"}
	anyMark    = []string{"", ",", ":", "-", ";"}
)

// Separators implements grammar.Pack.
func (p *Pack) Separators(gap grammar.Boundary) []string {
	left, right, head := gap.Left, gap.Right, gap.Head
	afterLink := left != head && (left.Rel == "cc" || left.BaseRel() == "case" || left.BaseRel() == "mark" || left.BaseRel() == "det")
	switch {
	case right.Feat("Enclose") == "Paren" && !right.Has(grammar.Member), afterLink:
		return noMark
	case right != head && right.Rel == "ccomp" && right.Feat("Enclose") == "Quote" && right.Index > head.Index:
		return []string{":"}
	case slices.ContainsFunc(gap.Closing, isSetOff), slices.ContainsFunc(gap.Opening, isSetOff):
		return comma
	case right != head && right.Has(grammar.Member):
		return conjunctSeparators(right)
	case right != head && isLoose(right):
		return pick(right.Rel == "parataxis" && grammar.IsVerb(right) && grammar.IsVerb(head), someMark, anyMark)
	case left != head && isLoose(left), right != head && right.Rel == "appos" && head.Parent == nil && !right.Literal():
		return anyMark
	case left != head && grammar.IsVerb(head) && left.Index < head.Index && isOpener(left, head):
		return pick(left.Rel == "advmod" && !left.Has("Front"), maybeComma, comma)
	case right != head && right.Index > head.Index && (right.Role == "AM" || right.Role == "APPOS") && head.Size(longClause) >= longClause:
		return pick(right.Role == "APPOS", anyMark, maybeComma)
	}
	return noMark
}

// isOpener finds a circumstance before the subject.
func isOpener(n, verb *tree.Node) bool {
	if n.Has(grammar.Fronted) || n.Added() || n.POS == "PRON" && n.Case != "" || n.BaseRel() == "nsubj" || n.BaseRel() == "csubj" {
		return false
	}
	return n.Has("Front") || verb.Find(func(other *tree.Node) bool {
		return other.Index > n.Index && !other.Silent() && (other.BaseRel() == "nsubj" || other.Rel == "expl:subj")
	}) != nil
}

func isSetOff(n *tree.Node) bool {
	switch {
	case n.Has(grammar.Member) || n.Parent == nil:
		return false
	case n.Has("Enclose"):
		return n.Feat("Enclose") == "Comma"
	}
	return n.Rel == "vocative" || n.Rel == "appos" && n.ByRel("det") != nil && n.Parent.Parent != nil
}

func conjunctSeparators(member *tree.Node) []string {
	conjunction, subject := member.ByRel("cc"), member.ByRel("nsubj")
	switch hasSubject := subject != nil && !subject.Silent(); {
	case conjunction == nil, hasSubject && (conjunction.Lower() == "mais" || conjunction.Lower() == "car"):
		return comma
	case member.Parent.Size(2*longClause) >= 2*longClause:
		return maybeComma
	}
	return noMark
}
