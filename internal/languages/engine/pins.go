package engine

import (
	"slices"
	"strconv"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
)

// Choose lets a pin answer in the model's place, even with what grammar would not offer.
func (s *Sentence) Choose(decision grammar.Decision, n *tree.Node, options ...string) string {
	if n.Pins != "" {
		switch place := n.Pin(feat.Place); {
		case decision == grammar.Case && n.Pins.Has(feat.Case):
			return string(n.Pin(feat.Case))
		case decision != grammar.Extraposition || place == "":
		case place == feat.Late || n.Side() > 0 && grammar.IsVerb(n.Parent):
			return grammar.Move
		default:
			return grammar.Stay
		}
	}
	return s.Chooser.Choose(decision, n, options...)
}

// postpone takes a phrase with Place Late from its head to the clause.
func (s *Sentence) postpone(n *tree.Node) {
	if n.Pins == "" || n.Pin(feat.Place) != feat.Late || n.Parent == nil || n.IsMember() || grammar.IsVerb(n.Parent.Core()) {
		return
	}
	if verb := grammar.VerbAbove(n); verb != nil {
		n.Raise(verb)
	}
}

// lift obeys Lift. A phrase that runs out of heads keeps the pin, for the last stage to refuse.
func lift(n *tree.Node) {
	if n.Pins == "" || n.Parent == nil {
		return
	}
	levels, _ := strconv.Atoi(string(n.Pin(feat.Lift)))
	head := n.Parent
	for ; levels > 0 && head.Parent != nil; levels-- {
		head = head.Parent
	}
	if levels == 0 && head != n.Parent {
		n.Raise(head)
		n.SetPin(feat.Lift, "")
		n.SetPin(grammar.Lifted, feat.Yes)
	}
}

// pinnedKeeper is the member that Repeat leaves a shared object with, or -1.
func pinnedKeeper(verbs []*tree.Node) int {
	if at := slices.IndexFunc(verbs[1:], func(verb *tree.Node) bool { return verb.Repeats(feat.Object) }); at >= 0 {
		return at
	}
	if last := len(verbs) - 1; verbs[last].Repeats(feat.None) {
		return last
	}
	return -1
}
