package grammar

import (
	"cmp"
	"strconv"
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// IsSibling reports whether Place counts a dependent: a phrase of the graph, and no later member or its conjunction.
func IsSibling(n *tree.Node) bool {
	return !n.Silent() && !IsFunctionWord(n) && !StandsAsMember(n) && (n.Rel != dep.Cc || n.Role != "")
}

// StandsAsMember finds a later member of a coordination, unless Lift has made it a phrase like any other.
func StandsAsMember(n *tree.Node) bool { return n.Marked(Member) && !n.Pins.Has(Lifted) }

// Landmark is the function word beside a phrase that its Precedes or Follows names, or nil. Of two it is the higher.
// A conjunction stands for all the later members, and gives the first of them.
func Landmark(n *tree.Node, pin feat.Name) (found *tree.Node) {
	lemma := string(n.Pin(pin))
	if lemma == "" || n.Parent == nil {
		return nil
	}
	for _, other := range n.Parent.Children {
		if other != n && StandsAsMember(other) && LandmarkName(other) == lemma {
			return FirstLaterMember(n.Parent)
		}
		isNamed := other.Added() && !other.Silent() && LandmarkName(other) == lemma
		if isNamed && (found == nil || cmp.Less(other.Mark(HelperPlace), found.Mark(HelperPlace))) {
			found = other
		}
	}
	return found
}

// FirstLaterMember is the second member of the coordination that a word opens, or nil.
func FirstLaterMember(first *tree.Node) (second *tree.Node) {
	for _, n := range first.Children {
		if StandsAsMember(n) && !n.Silent() && (second == nil || MemberNumber(n) < MemberNumber(second)) {
			second = n
		}
	}
	return second
}

// MemberNumber orders the later members of a coordination.
func MemberNumber(n *tree.Node) int {
	number, _ := strconv.Atoi(n.Mark(Member))
	return number
}

// Lifted is what Lift leaves on a phrase once it has been obeyed.
const Lifted feat.Name = "Lifted"

// LandmarkName is what Precedes and Follows call a function word, or the last member by its conjunction.
func LandmarkName(n *tree.Node) string {
	if n.Marked(Member) {
		if n = n.ByRel(dep.Cc); n == nil {
			return ""
		}
	}
	return wordlist.FirstWord(strings.TrimSuffix(n.Lower(), ".pl"))
}

// MayPrecedeFront reports whether a word may stand before a sibling that has Front: what links the clause or stands outside it.
func MayPrecedeFront(n *tree.Node) bool {
	return !IsSibling(n) || IsFronted(n) || IsPinnedFront(n) || IsLoose(n) || n.Is(dep.Cc, dep.CcPreconj, dep.Mark, dep.Case) ||
		n.Marked(PronounRow) && n.Parent.VerbPosition != ""
}

// IsPlaced reports whether a pin says where a phrase stands. Near only says what it stays with.
func IsPlaced(n *tree.Node) bool {
	return n.Side() != 0 || n.Pins.Has(feat.Precedes, feat.Follows, Lifted)
}

// IsHelper finds an auxiliary that is said.
func IsHelper(n *tree.Node) bool { return IsFunctionWord(n) && !n.Silent() && n.Marked(HelperPlace) }

// ClauseOpener is the word that a phrase with Front Never must follow: the subject, or else the verb where that comes early.
// It is nil where nothing could be called fronted.
func ClauseOpener(n *tree.Node) *tree.Node {
	verb := n.Parent
	if !IsVerb(verb) {
		return nil
	}
	isSubject := func(other *tree.Node) bool {
		return !other.Silent() && (other.BaseRel() == dep.Nsubj && !verb.Has(feat.Existential) || other.Is(dep.Expl, dep.ExplSubj))
	}
	subject := verb.Find(isSubject)
	if verb.VerbPosition == VerbFinal || verb.VerbPosition == NoFiniteVerb {
		if subject == n {
			return nil
		}
		return subject
	}
	if subject != nil && subject != n && verb.VerbPosition == "" {
		return subject
	}
	finite := verb
	for _, helper := range verb.Children {
		isHigher := finite == verb || helper.Mark(HelperPlace) > finite.Mark(HelperPlace) == (verb.VerbPosition == VerbSecond)
		if IsHelper(helper) && isHigher {
			finite = helper
		}
	}
	return finite
}

// The values of a word's VerbPosition that the stages tell apart.
const (
	VerbSecond   = "second"
	VerbFinal    = "final"
	NoFiniteVerb = "undefined"
)
