package english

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
	someMark    = []string{",", ";", ":", "-", "--", "..."}
	anyMark     = []string{"", ",", ";", ":", "-", "--", "...", "/"}
)

// Quotes implements grammar.Pack.
func (p *Pack) Quotes() (opening, closing string) { return `"`, `"` }

// Separators implements grammar.Pack.
func (p *Pack) Separators(gap grammar.Boundary) []string {
	left, right, head := gap.Left, gap.Right, gap.Head
	opens := slices.ContainsFunc(gap.Opening, isSetOff) && left.Rel != "cc" && (left.Rel != "mark" && left.Rel != "case" || right.Feat("Enclose") == "Comma")
	switch {
	case right != head && right.Feat("Enclose") == "Paren" && !right.Has(grammar.Member), right.Tag == "POS":
		return noMark
	case opens || slices.ContainsFunc(gap.Closing, isSetOff):
		return comma
	case right != head && right.Has(grammar.Member):
		return conjunctSeparators(head, right)
	case left.Rel == "cc" || left.Rel == "mark" && left != head || left.Rel == "case" && left != head:
		return noMark
	case left != head && isSpeech(left), right != head && isSpeech(right):
		return comma
	case right != head && isLoose(right):
		return looseSeparators(right, head)
	case left != head && isLoose(left):
		return looseSeparators(left, head)
	case left != head && left.Index < head.Index && grammar.IsVerb(head) && head.Rel != "amod":
		return openerSeparators(left, head)
	case left != head && left.Rel == "amod" && right != head && right.Rel == "amod":
		return maybeComma
	case left.Literal() || right.Literal():
		return noMark
	case left != head && left.Role == "NAME", right != head && right.Role == "NAME",
		right == head && (head.Rel == "amod" || head.Role == "NAME") && !left.Added() && left.Rel != "det":
		return maybeHyphen
	case right != head && right.Index > head.Index && (right.Role == "AM" || right.Rel == "advmod" && !right.Added() || right.Rel == "ccomp" && right.ByRel("mark") == nil):
		return maybeComma
	}
	return noMark
}

// isSetOff reports whether a phrase has commas on both sides.
func isSetOff(n *tree.Node) bool {
	if n.Has("Enclose") || n.Has(grammar.Member) {
		return n.Feat("Enclose") == "Comma"
	}
	switch n.Rel {
	case "vocative":
		return n.Parent.Parent != nil || grammar.IsVerb(n.Parent)
	case "advcl:relcl":
		return n.ByRel("nsubj") != nil && n.ByRel("nsubj").Mention == tree.Relative
	case "acl:relcl":
		return n.Parent.POS == "PROPN" && !n.Parent.Has("Definite") && n.Find(func(child *tree.Node) bool { return child.Has(grammar.Fronted) }) != nil
	case "appos":
		// "my sister Anna" and "order A-17" name their noun.
		names := n.Literal() || n.POS == "NUM" || n.POS == "PROPN" && n.Parent.POS != "PROPN" && n.Parent.Feat("Definite") != "Ind"
		return !names && (n.Parent.Parent != nil || n.Has("Definite"))
	}
	return false
}

func isSpeech(n *tree.Node) bool {
	return n.Rel == "ccomp" && n.ByRel("mark") == nil && (n.Feat("Enclose") == "Quote" || n.Index < n.Parent.Index)
}

func isLoose(n *tree.Node) bool {
	switch n.Rel {
	case "parataxis", "dep", "discourse", "vocative":
		return true
	}
	return n.Rel == "appos" && n.Parent.Parent == nil && !n.Literal()
}

func looseSeparators(n, head *tree.Node) []string {
	switch {
	case n.Rel == "parataxis" && !n.Has("Enclose") && grammar.IsVerb(n) && grammar.IsVerb(head):
		return someMark
	case n.Lower() == "please" && n.Index < head.Index:
		return noMark
	}
	return anyMark
}

func conjunctSeparators(first, member *tree.Node) []string {
	conjunction := member.ByRel("cc")
	subject := member.ByRel("nsubj")
	switch {
	case conjunction == nil:
		return comma
	case member.Feat(grammar.Member) != "2", subject != nil && !subject.Silent(), grammar.IsVerb(first) && conjunction.Lower() != "and", first.Size(8) >= 8:
		return maybeComma
	}
	return noMark
}

// openerSeparators is for the gap after a phrase that stands before its verb.
func openerSeparators(n, verb *tree.Node) []string {
	switch {
	case n.Has(grammar.Fronted), isFunctionWord(n), verb.VerbPosition == inverted && in(headWord(n), "negative-adverbs"):
		return noMark
	case n.Rel == "advcl":
		return comma
	case n.BaseRel() == "obl" || n.Rel == "advmod":
		return maybeComma
	}
	return noMark
}
