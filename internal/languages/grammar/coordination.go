package grammar

import (
	"cmp"
	"slices"
	"strconv"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// ClauseGrammemes belong to a clause as a whole, and so to its verb.
var ClauseGrammemes = []feat.Name{
	feat.Tense, feat.Aspect, feat.Mood, feat.Modal, feat.Voice, feat.Contract, feat.Existential, feat.ClauseType, feat.VerbForm, feat.Style,
}

// BareList is the lemma of a coordination that has no conjunction.
const BareList = ","

// Conjunction is the word that is said before a member, or nil.
func Conjunction(member *tree.Node) *tree.Node {
	return member.Find(func(n *tree.Node) bool { return n.BaseRel() == dep.Cc && !n.Silent() })
}

var distributed = slices.Concat(ClauseGrammemes, []feat.Name{feat.Polarity, feat.Definite, feat.Number, feat.Degree})

// placeGrammemes belong to whichever word stands for a phrase in its head's eyes.
var placeGrammemes = []feat.Name{feat.Front, feat.Enclose, feat.Lin, feat.ClauseType}

// phrasePins belong to a phrase as a whole, and so to whichever word heads it.
var phrasePins = []feat.Name{tree.Rank, feat.Place, feat.Precedes, feat.Follows, feat.Lift, feat.Front, feat.Repeat, feat.Case}

// markPins do too, unless Marks keeps them with their own word.
var markPins = []feat.Name{feat.Enclose, feat.MarkBefore, feat.MarkAfter}

var placeMarks = []tree.Mark{Shared, Member, Fronted}

// MoveGrammemes moves those of the named grammemes that from has.
func MoveGrammemes(from, to *tree.Node, names ...feat.Name) {
	for _, name := range names {
		if value := from.Feat(name); value != "" {
			to.Set(name, value)
			from.Set(name, "")
		}
	}
}

// TakePlace makes n the head of old's phrase, with old's role, and old its dependent.
func TakePlace(t *tree.Tree, old, n *tree.Node) {
	t.Replace(old, n)
	n.Role, n.Marker, n.Rel = old.Role, old.Marker, old.Rel
	old.Marker = ""
	MoveGrammemes(old, n, placeGrammemes...)
	if old.MovePins(n, phrasePins...); !old.Pins.Has(feat.Marks) || old.Members() != nil {
		old.MovePins(n, markPins...)
	}
	if capital := old.Pin(feat.Capital); capital != feat.Yes {
		old.MovePins(n, feat.Capital)
	}
	for _, mark := range placeMarks {
		if old.Marked(mark) {
			n.SetMark(mark, old.Mark(mark))
			old.SetMark(mark, "")
		}
	}
}

// Distribute gives every member of a coordination the grammemes of the whole and,
// if they are predicates, its arguments.
func Distribute(t *tree.Tree) {
	for _, n := range t.Root.TopDown() {
		members := n.Members()
		if members == nil {
			continue
		}
		for _, name := range distributed {
			for _, member := range members {
				if !member.Has(name) {
					member.Set(name, n.Feat(name))
				}
			}
		}
		for _, member := range members[1:] {
			member.SetPin(feat.Repeat, cmp.Or(member.Pin(feat.Repeat), n.Pin(feat.Repeat)))
		}
		for _, child := range n.Children {
			if child.Role.IsArgument() && IsClause(n) {
				child.Attach(members[0])
				for _, member := range members[1:] {
					// "is suitable or not"
					if member.IsA(upos.Adv, upos.Part) && !IsTensed(member) {
						continue
					}
					mention := child.Word
					mention.Mention, mention.Feats = tree.Copy, mention.Feats.Without(feat.Front, feat.Enclose)
					mention.Pins = mention.Pins.Only(tree.Rank)
					t.Add(member, mention)
				}
			}
		}
	}
}

// FlattenCoordinations gives coordinations their UD shape: the first member is
// the head, and the conjunction hangs from the last.
func FlattenCoordinations(t *tree.Tree) {
	for _, n := range slices.Backward(t.Root.TopDown()) {
		members := n.Members()
		if members == nil {
			continue
		}
		first, last := members[0], members[len(members)-1]
		if first == last || n.Lemma == BareList {
			// A list of one has no conjunction either.
			n.Mention = tree.Gap
		}
		number := 1
		for _, child := range first.Children {
			if child.Marked(Member) {
				number++
			}
		}
		if len(members) > 1 {
			handOnMark(first, members[1])
		}
		marker, enclosed := first.Marker, first.Feat(feat.Enclose)
		TakePlace(t, n, first)
		if enclosed != "" {
			first.Set(feat.Enclose, enclosed)
			first.Flag(EncloseOwn)
		}
		if first.Marker == "" {
			first.Marker = marker
		}
		for _, member := range members[1:] {
			number++
			member.Attach(first)
			member.Rel = dep.Conj
			member.SetMark(Member, strconv.Itoa(number))
		}
		for _, child := range n.Children {
			child.Attach(first)
			child.Flag(Shared)
		}
		n.Attach(last)
		n.Role, n.Rel = "", dep.Cc
	}
}

// handOnMark keeps the mark after a first member in its gap, since that member is about to head them all.
func handOnMark(first, second *tree.Node) {
	if after := first.Pin(feat.MarkAfter); after != "" && first.Pin(feat.Marks) != feat.Word {
		first.SetPin(feat.MarkAfter, "")
		second.SetPin(MarkBetween, after)
	}
}

// MarkBetween on a second member is the MarkAfter of the first.
const MarkBetween feat.Name = "MarkBetween"
