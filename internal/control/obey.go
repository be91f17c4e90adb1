package control

import (
	"fmt"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// Obeyed returns the first pin that the sentence does not obey, with the reason. Markers and the grammemes
// that carry meaning are left to the check of faithfulness.
func (s Sentence) Obeyed() error {
	for _, n := range s.Nodes {
		if n.Pins == "" && !n.Has(feat.Front) {
			continue
		}
		for name, value := range n.Pins.WithIf(n.Has(feat.Front), feat.Front, feat.Yes).All() {
			if name == grammar.Overruled {
				name, value = feat.Name(value), n.Pin(feat.Name(value))
				return s.disobeyed(n, name, value, "another pin puts other marks in the same gap")
			}
			if reason := s.breach(n, name, value); reason != "" {
				return s.disobeyed(n, name, value, reason)
			}
		}
	}
	return nil
}

func (s Sentence) disobeyed(n *tree.Node, name feat.Name, value feat.Value, reason string) error {
	if name == grammar.MarkBetween {
		n, name = n.Parent, feat.MarkAfter
	}
	concept := s.ownerOfWord(n)
	if whole := s.owner(n); whole != schemas.None && s.Concepts[whole].Feats.Get(string(name)) != "" {
		concept = whole
	}
	if concept == schemas.None {
		return fmt.Errorf("the pin :%s %s cannot be obeyed: %s", name, value, reason)
	}
	return fmt.Errorf("the pin :%s %s on node %.40q (%.40q) cannot be obeyed: %s",
		name, value, s.Concepts[concept].ID, s.Concepts[concept].Lemma, reason)
}

// breach says how the words around n fail one of its pins, or is "".
func (s Sentence) breach(n *tree.Node, name feat.Name, value feat.Value) string {
	switch name {
	case feat.Place, feat.Precedes, feat.Follows, feat.Front:
		return placeBreach(n, name, value)
	case feat.Lift:
		return "it has not so many heads above it"
	case feat.Repeat:
		return repeatBreach(n, value)
	case feat.Case:
		if n.Case != value {
			return "grammar gives this phrase no case, or leaves no choice of it"
		}
	case feat.Capital:
		if n.Literal() && value == feat.Yes {
			return "a literal keeps its letters"
		}
		fallthrough
	case feat.MarkBefore, feat.MarkAfter:
		if n.Silent() {
			return unspoken
		}
	}
	return ""
}

const (
	unspoken     = "the sentence has no word for it"
	contradicted = "another pin contradicts it"
)

func placeBreach(n *tree.Node, name feat.Name, value feat.Value) string {
	switch {
	case value == feat.Never && (n.Silent() || n.Parent == nil), name == feat.Front && value == feat.Yes && n.Parent == nil:
		return ""
	case n.Silent():
		return unspoken
	case n.Parent == nil:
		return "it is the top, and has no head to stand beside"
	case isMember(n) && value != feat.Never:
		return "members stand in the order of their numbers"
	case name == feat.Place:
		return rankBreach(n, value)
	case name == feat.Front && value == feat.Yes:
		return frontBreach(n)
	case name == feat.Front:
		opener := grammar.ClauseOpener(n)
		if opener != nil && n.Index < opener.Index && (n.BaseRel() != dep.Nsubj || n.Parent.VerbPosition != "") {
			return "grammar puts this phrase first"
		}
		return ""
	}
	landmark := grammar.Landmark(n, name)
	if landmark == nil {
		return "its head has no such function word or conjunction"
	}
	if n.Index < landmark.Index != (name == feat.Precedes) {
		return contradicted
	}
	return ""
}

func rankBreach(n *tree.Node, place feat.Value) string {
	before, after := 0, 0
	for _, other := range n.Parent.Children {
		switch {
		case !grammar.IsSibling(other):
		case other.Index < n.Index:
			before++
		case other != n:
			after++
		}
	}
	switch distance := n.Distance(); {
	case place == feat.Late && !grammar.IsVerb(n.Parent):
		return "it stands in no clause"
	case max(distance, -distance) > before+after+1:
		return fmt.Sprintf("it has only %d siblings to count", before+after)
	case n.Side()*(n.Index-n.Parent.Index) < 0, distance != 0 && distance != distanceOf(n),
		place == feat.Start && before > 0, place == feat.End && after > 0:
		return contradicted
	}
	return ""
}

// distanceOf is the number that Place would give a phrase where it stands.
func distanceOf(n *tree.Node) (distance int) {
	low, high := min(n.Index, n.Parent.Index), max(n.Index, n.Parent.Index)
	for _, other := range n.Parent.Children {
		if grammar.IsSibling(other) && low <= other.Index && other.Index <= high {
			distance++
		}
	}
	if n.Index < n.Parent.Index {
		return -distance
	}
	return distance
}

// frontBreach follows a phrase up to its clause, since it opens that only if it opens each phrase around it.
func frontBreach(n *tree.Node) string {
	for ; n.Parent != nil; n = n.Parent {
		isEarlier := func(other *tree.Node) bool { return other.Index < n.Index && !grammar.MayPrecedeFront(other) }
		if n.Parent.Any(isEarlier) || n.Index > n.Parent.Index && n.Parent.VerbPosition == "" {
			return "it is a part of a phrase that does not open the clause, or another pin contradicts it; Lift takes it out"
		}
		// An owner only asks to stand before its noun.
		if grammar.IsVerb(n.Parent) || n.Role == role.Owner {
			break
		}
	}
	return ""
}

func repeatBreach(verb *tree.Node, parts feat.Value) string {
	says := func(match func(*tree.Node) bool) bool {
		return verb.Any(func(n *tree.Node) bool { return match(n) && !n.Silent() })
	}
	isSubject := func(n *tree.Node) bool {
		return n.BaseRel() == dep.Nsubj || n.BaseRel() == dep.Csubj || n.Role == role.A1
	}
	switch {
	case !grammar.IsVerb(verb):
		return "only a clause can repeat what it shares"
	case parts.Lists(feat.Subject) && !says(isSubject):
		return "this clause cannot have a subject of its own"
	case parts.Lists(feat.Object) && !says(func(n *tree.Node) bool { return n.Role == role.A2 }):
		return "this clause cannot have an object of its own"
	case parts == feat.None && isMember(verb) && says(func(n *tree.Node) bool { return isSubject(n) && n.Mention == tree.Pronoun }):
		return "the clause before it has another subject"
	}
	return ""
}
