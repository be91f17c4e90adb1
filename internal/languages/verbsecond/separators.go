package verbsecond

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
	followsLink := left.Is(dep.Cc) || left.Is(dep.Case) && left.Index < head.Index
	switch {
	case gap.OpensBracket():
		return grammar.NoMark
	case isSpeech(right) && right.Index > head.Index:
		return grammar.Colon
	case slices.ContainsFunc(gap.Closing, t.isSetOff), slices.ContainsFunc(gap.Opening, t.isSetOff) && !followsLink:
		return grammar.Comma
	case right.Marked(grammar.Member):
		return t.conjunctSeparators(right)
	case followsLink:
		return grammar.NoMark
	case grammar.IsLoose(right):
		return t.looseSeparators(right, head)
	case grammar.IsLoose(left):
		return t.looseSeparators(left, head)
	case left.Is(dep.Amod) && right.Is(dep.Amod) && head.Size(6) > 5:
		return grammar.MaybeComma
	case gap.Left.Literal() || gap.Right.Literal():
		return grammar.NoMark
	case left.Is(dep.Compound) && left.Role == role.Name && head.POS == upos.Noun && left.IsA(upos.Noun, upos.Propn):
		return grammar.MaybeHyphen
	}
	return grammar.NoMark
}

// isSetOff reports whether a phrase has commas on both sides, as every subordinate clause has.
func (t *Tables) isSetOff(n *tree.Node) bool {
	switch {
	case n.Marked(grammar.Member) || n.Parent == nil || n.Feat(feat.Enclose) == feat.Paren:
		return false
	case n.Feat(feat.Enclose) == feat.Comma, n.Rel == dep.Vocative:
		return true
	case n.Rel == dep.Appos && !grammar.IsVerb(n):
		return n.ByRel(dep.Det) != nil && !n.Has(feat.Enclose)
	case !grammar.IsVerb(n) || n.VerbPosition == "" || grammar.IsLoose(n) || n.Rel == dep.Amod:
		return false
	case n.VerbPosition != Undefined:
		return true
	}
	// An infinitive of one or two words, or one inside the bracket, has none.
	isInside := n.Mark(Field) == middleField || t.Coherent.Has(n.Parent.Lower()) && n.Rel == dep.Xcomp
	isInside = isInside || n.Rel == dep.Acl && n.Parent.POS == upos.Pron && !n.Parent.Marked(grammar.PronounRow) && n.Size(3) < 3
	isExtended := n.Any(func(child *tree.Node) bool { return !child.Silent() && (child.Lemma != t.To || !child.Added()) })
	isAnnounced := n.Parent.Any(func(other *tree.Node) bool { return other.BaseRel() == dep.Expl || other.Rel == Correlate })
	return t.HasTo(n) && !isInside && (isExtended || isAnnounced || n.Rel != dep.Xcomp)
}

func (t *Tables) looseSeparators(n, head *tree.Node) []string {
	switch {
	case n.IsWord(t.Please):
		return grammar.NoMark
	case grammar.IsTag(n, t.Reports):
		return grammar.Comma
	case n.Rel == dep.Parataxis && grammar.IsVerb(n) && grammar.IsVerb(head) && !t.Reports.Has(head.Lower()) && !n.Asks():
		return []string{",", ";"}
	case n.Rel == dep.Discourse, n.Rel == dep.Parataxis && grammar.IsVerb(n) && grammar.IsVerb(head):
		return grammar.SomeMark
	}
	return grammar.AnyMark
}

func (t *Tables) conjunctSeparators(member *tree.Node) []string {
	switch conjunction := grammar.Conjunction(member); {
	case conjunction == nil || t.Contrasting.Has(conjunction.Lower()):
		return grammar.Comma
	case grammar.HasSpokenSubject(member) && isLong(member):
		return grammar.MaybeComma
	}
	return grammar.NoMark
}
