package german

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

var (
	noMark      = []string{""}
	comma       = []string{","}
	maybeComma  = []string{"", ","}
	maybeHyphen = []string{"", "-"}
	someMark    = []string{",", ":", ";", "-"}
	anyMark     = []string{"", ",", ":", "-", ";"}
)

// Quotes implements grammar.Pack.
func (p *Pack) Quotes() (opening, closing string) { return "„", "“" }

// Joins implements grammar.Pack.
func (p *Pack) Joins(left, right *tree.Node) bool { return false }

// Typeset implements grammar.Typesetter: „ opens a quotation and “ closes it.
func (p *Pack) Typeset(words []*tree.Node) {
	for i, n := range words {
		before, after := tree.Neighbours(words, i)
		switch {
		case n.Literal():
		case n.Form == "„" || n.Form == "``":
			n.NoSpaceAfter = after != nil
		case (n.Form == "“" || n.Form == "''") && before != nil:
			before.NoSpaceAfter, n.NoSpaceAfter = true, after != nil && after.POS == "PUNCT" && slices.Contains([]string{",", ".", ";", ":", "?", "!", ")"}, after.Form)
		case n.Form == "%" && before != nil:
			before.NoSpaceAfter = false
		}
	}
}

// Separators implements grammar.Pack.
func (p *Pack) Separators(gap grammar.Boundary) []string {
	left, right, head := gap.Left, gap.Right, gap.Head
	afterLink := left != head && (left.Rel == "cc" || left.Rel == "case" && left.Index < head.Index)
	switch {
	case right.Feat("Enclose") == "Paren" && !right.Has(grammar.Member):
		return noMark
	case right != head && isSpeech(right) && right.Index > head.Index:
		return []string{":"}
	case slices.ContainsFunc(gap.Closing, isSetOff), slices.ContainsFunc(gap.Opening, isSetOff) && !afterLink:
		return comma
	case right != head && right.Has(grammar.Member):
		return conjunctSeparators(right)
	case afterLink:
		return noMark
	case right != head && isLoose(right):
		return looseSeparators(right, head)
	case left != head && isLoose(left):
		return looseSeparators(left, head)
	case left != head && left.Rel == "amod" && right != head && right.Rel == "amod" && head.Size(6) > 5:
		return maybeComma
	case left.Literal() || right.Literal():
		return noMark
	case left != head && left.Rel == "compound" && left.Role == "NAME", right != head && right.Rel == "flat":
		return maybeHyphen
	}
	return noMark
}

// isSetOff reports whether a phrase has commas on both sides, as every subordinate clause has.
func isSetOff(n *tree.Node) bool {
	switch {
	case n.Has(grammar.Member) || n.Parent == nil || n.Feat("Enclose") == "Paren":
		return false
	case n.Feat("Enclose") == "Comma", n.Rel == "vocative":
		return true
	case n.Rel == "appos" && !grammar.IsVerb(n):
		return n.ByRel("det") != nil && !n.Has("Enclose")
	case !grammar.IsVerb(n) || n.VerbPosition == "" || isLoose(n) || n.Rel == "amod":
		return false
	case n.VerbPosition != undefined:
		return true
	}
	// An infinitive of one or two words, or one inside the bracket, has none.
	extended := n.Find(func(child *tree.Node) bool { return !child.Silent() && (child.Lemma != "zu" || !child.Added()) }) != nil
	return hasZu(n) && n.Feat(topology) != middleField && !in(n.Parent.Lower(), "coherent") && (extended || n.Rel != "xcomp" || n.Parent.ByRel("expl") != nil ||
		n.Parent.Find(func(other *tree.Node) bool { return other.Rel == correlate }) != nil)
}

func looseSeparators(n, head *tree.Node) []string {
	switch {
	case n.Lower() == "bitte":
		return noMark
	case n.Rel == "discourse", n.Rel == "parataxis" && grammar.IsVerb(n) && grammar.IsVerb(head):
		return someMark
	}
	return anyMark
}

func conjunctSeparators(member *tree.Node) []string {
	conjunction, subject := member.ByRel("cc"), member.ByRel("nsubj")
	switch {
	case conjunction == nil || in(conjunction.Lower(), "contrasting"):
		return comma
	case subject != nil && !subject.Silent() && member.Size(shortClause) >= shortClause:
		return maybeComma
	}
	return noMark
}
