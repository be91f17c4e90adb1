package grammar

import (
	"utter/internal/languages/tree"
)

// Sentence is one tree on its way from deep to surface.
type Sentence struct {
	*tree.Tree
	Mentions
	Chooser
	Clauses map[*tree.Node]*Clause
}

// NewSentence distributes what coordinations share, and finds the mentions.
func NewSentence(t *tree.Tree, chooser Chooser) *Sentence {
	Distribute(t)
	return &Sentence{t, FindMentions(t), chooser, map[*tree.Node]*Clause{}}
}

// Run takes each step over the whole tree, heads first, before the next.
func (s *Sentence) Run(steps ...func(*tree.Node)) {
	for _, step := range steps {
		for _, n := range s.Root.TopDown() {
			step(n)
		}
	}
}

// Word is the lemma that word lists know a phrase by; a literal has none.
func Word(n *tree.Node) string {
	if n = n.Core(); n == nil || n.Literal() {
		return ""
	}
	return n.Lower()
}

// IsNominal reports whether a phrase is like a noun.
func IsNominal(n *tree.Node) bool {
	switch core := n.Core(); core.POS {
	case "NOUN", "PROPN", "PRON", "NUM", "SYM", "X", "DET":
		return true
	default:
		return core.Has("Definite") && !IsVerb(core)
	}
}

// Modifier is the first word that describes n and matches.
func Modifier(n *tree.Node, match func(*tree.Node) bool) *tree.Node {
	return n.Find(func(child *tree.Node) bool { return child.Role == tree.RoleModifier && match(child) })
}

// Marker is the word that the input pins on a phrase or on its coordination, or "".
func Marker(n *tree.Node) string {
	for n.Marker == "" && n.IsMember() {
		n = n.Parent
	}
	if n.Marker == Nothing {
		return ""
	}
	return n.Marker
}

// VerbAbove is the nearest verb that a node lies under, or nil.
func VerbAbove(n *tree.Node) *tree.Node {
	for n = n.Whole().Parent; n != nil; n = n.Whole().Parent {
		if IsVerb(n.Core()) {
			return n.Core()
		}
	}
	return nil
}

// ReverseMeasure makes "two kilos" the head of "apples".
func (s *Sentence) ReverseMeasure(n *tree.Node) {
	measure := Modifier(n, func(child *tree.Node) bool { return child.POS == "NOUN" && child.Mention == "" && child.Marker == "" })
	if measure == nil || n.Mention != "" || n.Core().POS != "NOUN" && n.Core().POS != "PROPN" || n.Role == RoleMeasured {
		return
	}
	ReverseHead(s.Tree, n, measure, func(child *tree.Node) bool { return child.Role == tree.RoleRelative })
}

// Relation is the UD relation of a phrase to its head; linked says that it has a preposition.
func (s *Sentence) Relation(n *tree.Node, linked bool) string {
	head, core, inner := n.Parent.Core(), n.Core(), s.Clauses[n.Core()]
	if outer := s.Clauses[n.Parent]; outer != nil && outer.Subject == n {
		return pick(inner != nil, "csubj", "nsubj") + pick(outer.Passive, ":pass", "")
	}
	switch n.Role {
	case tree.RoleModifier:
		return modifierRelation(core, head)
	case tree.RoleRelative:
		return pick(inner != nil && inner.Form == Finite, "acl:relcl", "acl")
	case "NAME":
		return pick(n.Feat("lin") > "-", "compound", "flat")
	case "APPOS":
		return "appos"
	case "ADDRESSEE":
		return "vocative"
	case "PARATAXIS":
		return "parataxis"
	case "DEP":
		return pick(n.POS == "CCONJ" && n.Members() == nil, "cc", pick(n.POS == "ADP", "case", pick(n.POS == "SCONJ", "mark", "dep")))
	case RolePredicate:
		return "xcomp"
	}
	switch argument := IsArgument(n.Role); {
	case inner != nil && IsNominal(head):
		return "acl"
	case inner != nil:
		return pick(argument, pick(inner.Form == Finite, "ccomp", "xcomp"), "advcl")
	case core.POS == "INTJ":
		return "discourse"
	case n.Role == "A1" && IsVerb(head):
		return "obl:agent"
	case n.Role == "A1" && !linked:
		return "nsubj"
	case !linked && !IsNominal(n):
		return pick(argument, "xcomp", "advmod")
	case IsNominal(head):
		return "nmod"
	case linked || !argument:
		return pick(argument, "obl:arg", "obl")
	}
	return pick(n.Role == "A3", "iobj", "obj")
}

func modifierRelation(n, head *tree.Node) string {
	switch {
	case n.POS == "INTJ":
		return "discourse"
	case n.POS == "CCONJ":
		return "cc:preconj"
	case !IsNominal(head) && head.POS != "ADJ" || n.POS == "ADV" || n.POS == "PART" || n.POS == "ADP" || n.POS == "SCONJ":
		return pick(n.POS == "NOUN", "obl", "advmod")
	case n.POS == "NUM" && n.Feat("NumType") != "Ord":
		return "nummod"
	case !IsNominal(head):
		return pick(n.POS == "NOUN", "obl", "advmod")
	case n.POS == "DET" || n.POS == "PRON":
		return "det"
	case n.POS == "NOUN" || n.POS == "PROPN" && n.Feat("NumType") != "Ord":
		return "compound"
	}
	return "amod"
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
