package english

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// English web text has more marks between clauses than the other languages' treebanks.
var (
	someMark = []string{",", ";", ":", "-", "--", "..."}
	anyMark  = []string{"", ",", ";", ":", "-", "--", "...", "/"}
)

// Quotes implements grammar.Punctuator.
func (*generator) Quotes() grammar.Quotes {
	return grammar.Quotes{Opening: `"`, Closing: `"`, InnerOpening: "'", InnerClosing: "'"}
}

// Separators implements grammar.Punctuator.
func (*generator) Separators(gap grammar.Boundary) []string {
	head := gap.Head
	left, right := gap.Dependents()
	followsLink := gap.Left.Is(dep.Mark, dep.Case) && gap.Right.Feat(feat.Enclose) != feat.Comma
	opens := slices.ContainsFunc(gap.Opening, hasCommasAround) && gap.Left.Rel != dep.Cc && !followsLink
	switch {
	case right != nil && gap.OpensBracket(), gap.Right.Tag == "POS":
		return grammar.NoMark
	case opens || slices.ContainsFunc(gap.Closing, hasCommasAround):
		return grammar.Comma
	case right.Marked(grammar.Member):
		return conjunctSeparators(head, right)
	case gap.Left.Rel == dep.Cc || left.Is(dep.Mark, dep.Case):
		return grammar.NoMark
	case isDirectSpeech(left), isDirectSpeech(right):
		return grammar.Comma
	case standsApart(right):
		return looseSeparators(right, head)
	case standsApart(left):
		return looseSeparators(left, head)
	case left != nil && left.Index < head.Index && grammar.IsVerb(head) && head.Rel != dep.Amod:
		return openerSeparators(left, head)
	case left.Is(dep.Amod) && right.Is(dep.Amod):
		return grammar.MaybeComma
	case gap.Left.Literal() || gap.Right.Literal():
		return grammar.NoMark
	case left.Fills(role.Name), right.Fills(role.Name), right == nil && joinsAttribute(left, head):
		return grammar.MaybeHyphen
	case right != nil && right.Index > head.Index && mayTrail(right):
		return grammar.MaybeComma
	}
	return grammar.NoMark
}

// joinsAttribute finds "well-known author" and "high-speed train".
func joinsAttribute(n, head *tree.Node) bool {
	return (head.Rel == dep.Amod || head.Role == role.Name) && !n.Added() && n.Rel != dep.Det
}

// mayTrail finds "she left, smiling" and "she left, too".
func mayTrail(n *tree.Node) bool {
	if n.Role == role.Adjunct && n.Marker != "" {
		return lists.CommaMarkers.Has(n.Marker) && (n.Marker != "with" || grammar.IsClause(n))
	}
	isAside := n.Rel == dep.Advmod && (n.IsWord("too", "though", "respectively") || lists.Connectives.Has(grammar.Word(n)))
	return isAside || n.Role == role.Adjunct && n.Rel != dep.OblUnmarked || n.Rel == dep.Ccomp && n.ByRel(dep.Mark) == nil
}

// hasCommasAround reports whether a phrase has commas on both sides.
func hasCommasAround(n *tree.Node) bool {
	if n.Has(feat.Enclose) || n.Marked(grammar.Member) {
		return n.Feat(feat.Enclose) == feat.Comma
	}
	switch n.Rel {
	case dep.Vocative:
		return n.Parent.Parent != nil || grammar.IsVerb(n.Parent)
	case dep.AdvclRelcl:
		return n.ByRel(dep.Nsubj) != nil && n.ByRel(dep.Nsubj).Mention == tree.Relative
	case dep.AclRelcl:
		return n.Parent.POS == upos.Propn && !n.Parent.Has(feat.Definite) && n.Any(grammar.IsFronted)
	case dep.Appos:
		// "my sister Anna" and "order A-17" name their noun.
		names := n.Has(feat.Reflex) || n.Literal() || n.POS == upos.Num ||
			n.POS == upos.Propn && n.Parent.POS != upos.Propn && !n.Parent.IsIndefinite()
		return !names && (n.Parent.Parent != nil || n.Has(feat.Definite))
	}
	return false
}

func isDirectSpeech(n *tree.Node) bool {
	return n.Is(dep.Ccomp) && n.ByRel(dep.Mark) == nil && (n.IsQuoted() || n.Index < n.Parent.Index)
}

func standsApart(n *tree.Node) bool {
	return grammar.IsLoose(n) || n.Is(dep.Appos) && n.Parent.Parent == nil && !n.Literal()
}

func looseSeparators(n, head *tree.Node) []string {
	switch {
	case n.Rel == dep.Parataxis && !n.Has(feat.Enclose) && grammar.IsVerb(n) && grammar.IsVerb(head):
		if isStatement(n) && isStatement(head) {
			// A comma would splice them.
			if lists.TakesThat.Has(head.Lower()) || n.IsCommand() || n.Asks() {
				return []string{";", ":"}
			}
			return []string{";"}
		}
		return someMark
	case n.Lower() == "please" && n.Index < head.Index:
		return grammar.NoMark
	}
	return anyMark
}

func conjunctSeparators(first, member *tree.Node) []string {
	conjunction := grammar.Conjunction(member)
	switch {
	case conjunction == nil:
		return grammar.Comma
	case grammar.HasSpokenSubject(member) && conjunction.IsWord("so", "but", "yet", "for") && first.Size(5) >= 5:
		return grammar.Comma
	case member.Mark(grammar.Member) != "2", grammar.HasSpokenSubject(member):
		return grammar.MaybeComma
	case grammar.IsVerb(first) && !conjunction.IsWord("and", "but", "or"):
		return grammar.MaybeComma
	}
	return grammar.NoMark
}

// openerSeparators is for the gap after a phrase that stands before its verb.
func openerSeparators(n, verb *tree.Node) []string {
	switch {
	case grammar.IsFronted(n), grammar.IsFunctionWord(n), verb.VerbPosition == inverted && lists.NegativeAdverbs.Has(grammar.Word(n)):
		return grammar.NoMark
	case n.Rel == dep.Advcl:
		return grammar.Comma
	case n.BaseRel() == dep.Obl || n.Rel == dep.Advmod:
		return grammar.MaybeComma
	}
	return grammar.NoMark
}

// isStatement finds a whole clause, and not the "he said" or "you know" beside one.
func isStatement(verb *tree.Node) bool {
	isTag := verb.ByRole(role.A2) == nil && lists.TakesThat.Has(verb.Lower())
	return (grammar.HasSpokenSubject(verb) || verb.IsCommand()) && !verb.Has(feat.VerbForm) && !isTag
}
