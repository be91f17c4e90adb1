package verbsecond

import (
	"cmp"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// IsGivenClause reports whether a word of an SR'19 input heads a clause.
func IsGivenClause(n *tree.Node) bool {
	return n.Marked(grammar.Inflection) && !IsGivenHelper(n) && n.Rel != dep.Amod || n.ByRel(dep.Cop) != nil
}

// IsGivenHelper reports whether it is an auxiliary or a copula.
func IsGivenHelper(n *tree.Node) bool { return n.BaseRel() == dep.Aux || n.Rel == dep.Cop }

func isFiniteHelper(n *tree.Node) bool { return IsGivenHelper(n) && engine.IsFiniteForm(n) }

// MarkGivenClause marks the cluster, the opener and the verb's place in a clause of
// an SR'19 input. It returns the finite verb, or nil.
func (t *Tables) MarkGivenClause(n *tree.Node) (finite *tree.Node) {
	if finite = n.Find(isFiniteHelper); finite == nil && engine.IsFiniteForm(n) {
		finite = n
	}
	for _, helper := range n.Children {
		switch {
		case isFiniteHelper(helper):
			helper.SetMark(grammar.HelperPlace, "3")
		case helper.Rel == dep.Aux:
			helper.SetMark(grammar.HelperPlace, "2")
		case IsGivenHelper(helper):
			helper.SetMark(grammar.HelperPlace, "1")
		}
	}
	opener := givenOpener(n)
	if opener != nil {
		opener.Flag(grammar.Fronted)
	}
	if n.VerbPosition = Undefined; finite != nil {
		n.VerbPosition = t.givenPosition(n, finite, opener)
	}
	return finite
}

// givenOpener is the phrase with a clause's relative pronoun or question word.
func givenOpener(clause *tree.Node) *tree.Node {
	isRelative := clause.BaseRel() == dep.Acl || clause.Rel == dep.Conj && clause.Parent.BaseRel() == dep.Acl
	isOpener := func(n *tree.Node) bool {
		is := func(kind feat.Value) bool { return strings.Contains(string(n.Feat(feat.PronType)), string(kind)) }
		return isRelative && is(feat.Rel) || is(feat.Int) && !n.Is(dep.Mark, dep.Case)
	}
	return clause.Find(func(n *tree.Node) bool {
		return !IsGivenClause(n) && n.Rel != dep.Conj && (isOpener(n) || n.Any(isOpener))
	})
}

// givenPosition is "" where the tree does not settle the finite verb's place.
func (t *Tables) givenPosition(n, finite, opener *tree.Node) string {
	subordinates := func(child *tree.Node) bool {
		return child.Rel == dep.Mark && !child.IsWord(t.To) && !t.MainClauseMarkers.Has(child.Lower())
	}
	asks, isConjunct := n.HasWord("?") || n.Asks(), n.Rel == dep.Conj
	hasSubject := cmp.Or(n.ByRel(dep.Nsubj), n.ByRel(dep.Expl), n.ByRel(dep.Csubj)) != nil
	switch {
	case n.Any(subordinates), opener != nil && n.Parent != nil && !asks && n.Rel != dep.Parataxis:
		return Final
	case isConjunct && n.Parent.VerbPosition == Final:
		if !hasSubject {
			return Final
		}
	case isConjunct && !hasSubject, finite.IsCommand(), asks && opener == nil && n.Parent == nil:
		if !isConjunct || n.Parent.VerbPosition == Second {
			return Initial
		}
	case n.Parent == nil && hasSubject, n.Is(dep.Conj, dep.Ccomp):
		return Second
	}
	return ""
}

// GivenSlots implements grammar.Morphology. It keeps the verb bracket, and leaves
// the order within a field to the model.
func (t *Tables) GivenSlots(n, head *tree.Node) grammar.Slots {
	switch position := head.VerbPosition; {
	case position == "" || n.POS == upos.Punct && n != head:
		return grammar.Anywhere
	case n == head && engine.IsFiniteForm(n) && position != Final && !n.Any(isFiniteHelper):
		return atSecond
	case n == head:
		return atHead
	case n.Marked(grammar.HelperPlace):
		return helperSlot(n, head) | atUpperField.If(position == Final && engine.IsFiniteForm(n))
	case grammar.IsFronted(n):
		return frontedSlot(head)
	}
	return t.givenPhraseSlots(n, head)
}

func (t *Tables) givenPhraseSlots(n, head *tree.Node) grammar.Slots {
	position, underVerb := head.VerbPosition, head.POS == upos.Verb
	first := atPrefield.If(position == Second)
	switch rel := n.BaseRel(); rel {
	case dep.Det, dep.Amod, dep.Nummod, dep.Case, dep.Nmod, dep.Flat, dep.Fixed:
		// These belong to a copula's predicate, and stay beside it.
		return atDeterminer | atNamePart.If(rel == dep.Nmod || rel == dep.Flat || rel == dep.Fixed) |
			(first | atSubject).If(n.Rel == dep.Nmod) | (first | atOpener | atSubject).If(underVerb)
	case dep.Cc:
		return atConjunction | atSubject
	case dep.Mark:
		return cmp.Or((atZu | atCluster).If(n.IsWord(t.To)), atOpener)
	case dep.Compound:
		return cmp.Or(atParticle.If(n.Rel == dep.CompoundPrt), atDeterminer|first)
	case dep.Conj:
		return atConjuncts
	case dep.Nsubj, dep.Obj, dep.Iobj, dep.Expl:
		return atSubject | first.If(!n.Has(feat.Reflex))
	case dep.Advmod:
		return atSubject | atDeterminer.If(!underVerb) | first.If(!n.IsWord(t.Not)) | atOpener.If(position != Second)
	case dep.Obl:
		return first | atSubject | atAfterField
	case dep.Xcomp:
		return first | atSubject | atLateClause.If(t.HasTo(n))
	case dep.Ccomp, dep.Csubj, dep.Advcl, dep.Acl:
		return first | atLateClause | atNamePart.If(!underVerb) | atSubject.If(n.Rel == dep.Advcl) | atOpener.If(position == Initial)
	}
	return first | atOpener | atSubject | atDeterminer | atAfterField | atTail
}
