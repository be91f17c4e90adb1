package grammar

import (
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
)

// Slots is a set of numbered places in a phrase. Words stand in the order of
// their slots, and a model orders those that the slots leave free.
type Slots uint64

// Anywhere leaves a word's place to the model.
const Anywhere = ^Slots(0)

// Sole is the slot that exactly one item fills if any item can, in a language
// with a Morphology: the place before a verb that stands second.
const Sole Slots = 1 << 2

// If is the slots where a condition holds, and none where it does not.
func (s Slots) If(condition bool) Slots {
	if condition {
		return s
	}
	return 0
}

// Slots says where a word may stand in the phrase of a head, in any dialect.
func (l Language) Slots(n, head *tree.Node) Slots {
	switch {
	case l.HasPack():
		return l.Generator.Slots(n, head)
	case l.Morphology != nil:
		return l.Morphology.GivenSlots(n, head)
	}
	return Anywhere
}

// Frame names a language's slots for the parts that phrases have in every language.
type Frame struct {
	Conjunction, CompoundPart, NamePart, Conjuncts, Tail Slots
}

// Fixed is the slot of a conjunct, a conjunction or a part with lin. It is 0 for any other dependent.
func (f Frame) Fixed(n *tree.Node) Slots {
	switch {
	case n.Marked(Member):
		return f.Conjuncts
	case IsFootnote(n):
		return f.Tail
	case n.Role == role.Name && Precedes(n):
		return f.CompoundPart
	case n.Role == role.Name && n.Has(feat.Lin):
		return f.NamePart
	}
	return f.Conjunction.If(n.Rel == dep.Cc)
}

// Precedes reports whether lin puts a part before its head.
func Precedes(n *tree.Node) bool { return strings.HasPrefix(string(n.Feat(feat.Lin)), "-") }

// HasPlacedPart reports whether some dependent has lin, which keeps it beside its head.
func HasPlacedPart(n *tree.Node) bool {
	return n.Any(func(child *tree.Node) bool { return child.Has(feat.Lin) })
}
