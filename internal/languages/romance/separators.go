package romance

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// Separators implements grammar.Punctuator.
func (t *Tables) Separators(gap grammar.Boundary) []string {
	head := gap.Head
	left, right := gap.Dependents()
	followsLink := left != nil && (left.Rel == dep.Cc || slices.Contains([]dep.Relation{dep.Case, dep.Mark, dep.Det}, left.BaseRel()))
	trails := right != nil && right.Index > head.Index
	switch {
	case gap.OpensBracket(), followsLink:
		return grammar.NoMark
	case trails && right.Rel == dep.Ccomp && right.IsQuoted():
		return grammar.Colon
	case slices.ContainsFunc(gap.Closing, isSetOff), slices.ContainsFunc(gap.Opening, isSetOff):
		return grammar.Comma
	case right.Marked(grammar.Member):
		return t.conjunctSeparators(right)
	case right != nil && grammar.IsTag(right, t.Reports):
		return grammar.Comma
	case right.Is(dep.Appos) && head.Rel == dep.Vocative:
		// "Madame la Présidente"
		return grammar.NoMark
	case right.Is(dep.Parataxis) && grammar.IsVerb(right) && grammar.IsVerb(head):
		return grammar.SomeMark
	case grammar.IsLoose(right), grammar.IsLoose(left), right.Is(dep.Appos) && head.Parent == nil && !right.Literal():
		return grammar.AnyMark
	case left != nil && grammar.IsVerb(head) && left.Index < head.Index && isOpener(left, head):
		if t.SentenceOpeners.Has(left.Lower()) {
			return grammar.NoMark
		}
		if left.Rel == dep.Advmod && !left.Has(feat.Front) && len(left.Lemma) < len("ensuite") {
			return grammar.MaybeComma
		}
		return grammar.Comma
	case trails && right.Role == role.Appos && isLong(head):
		return grammar.AnyMark
	case trails && right.Role == role.Adjunct && isLong(head) && (right.Marker == "" || t.CommaMarkers.Has(right.Marker)):
		return grammar.MaybeComma
	}
	return grammar.NoMark
}

// isOpener finds a circumstance before the subject: "Demain, il partira."
func isOpener(n, verb *tree.Node) bool {
	isClitic, isSubject := n.POS == upos.Pron && n.Case != "", n.BaseRel() == dep.Nsubj || n.BaseRel() == dep.Csubj
	if grammar.IsFronted(n) || grammar.IsFunctionWord(n) || isClitic || isSubject {
		return false
	}
	return n.Has(feat.Front) || verb.IsCommand() && n.Is(dep.Advcl, dep.Obl) || verb.Any(func(other *tree.Node) bool {
		return other.Index > n.Index && !other.Silent() && (other.BaseRel() == dep.Nsubj || other.Rel == dep.ExplSubj)
	})
}

// isSetOff reports whether a phrase has commas on both sides: "Marie, la directrice, est là."
func isSetOff(n *tree.Node) bool {
	switch {
	case n.Marked(grammar.Member) || n.Parent == nil:
		return false
	case n.Has(feat.Enclose):
		return n.Feat(feat.Enclose) == feat.Comma
	}
	return n.Rel == dep.Vocative || n.Rel == dep.Appos && n.ByRel(dep.Det) != nil && n.Parent.Parent != nil && n.Parent.Rel != dep.Vocative
}

func (t *Tables) conjunctSeparators(member *tree.Node) []string {
	switch conjunction := grammar.Conjunction(member); {
	case conjunction == nil, t.Contrasting.Has(conjunction.Lower()) && grammar.HasSpokenSubject(member):
		return grammar.Comma
	case member.Parent.Size(2*longClause) >= 2*longClause:
		return grammar.MaybeComma
	}
	return grammar.NoMark
}
