package grammar

import (
	"slices"
	"strconv"

	"utter/internal/languages/tree"
)

// The marks that operations leave in Feats for later stages.
const (
	// Member numbers the later conjuncts of a head from 2.
	Member = "Member"
	// Shared marks a dependent of a first conjunct that belongs to them all.
	Shared = "Shared"
	// Fronted marks a question word or relative pronoun, with its phrase.
	Fronted = "Fronted"
)

// ClauseGrammemes belong to a clause as a whole, and so to its verb.
var ClauseGrammemes = []string{"Tense", "Aspect", "Mood", "Modal", "Voice", "Contract", "Existential", "ClauseType"}

// placeGrammemes belong to whichever word stands for a phrase in its head's eyes.
var placeGrammemes = []string{"Front", "Enclose", "lin", "ClauseType", Shared, Member, Fronted}

// MoveGrammemes moves those of the named grammemes that from has.
func MoveGrammemes(from, to *tree.Node, names ...string) {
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
}

// Distribute gives every member of a coordination the grammemes of the whole and,
// if they are predicates, its arguments.
func Distribute(t *tree.Tree) {
	for _, n := range t.Root.TopDown() {
		members := n.Members()
		if members == nil {
			continue
		}
		for _, name := range slices.Concat(ClauseGrammemes, []string{"Polarity", "Definite", "Number", "Degree"}) {
			for _, member := range members {
				if !member.Has(name) {
					member.Set(name, n.Feat(name))
				}
			}
		}
		for _, child := range n.Children {
			if IsArgument(child.Role) && IsClause(n) {
				child.Attach(members[0])
				for _, member := range members[1:] {
					mention := child.Word
					mention.Mention, mention.Feats = tree.Copy, mention.Feats.With("Front", "").With("Enclose", "")
					t.Add(member, mention)
				}
			}
		}
	}
}

// IsArgument reports whether a role is A1, A2 or A3.
func IsArgument(role string) bool { return role == "A1" || role == "A2" || role == "A3" }

// IsTensed reports whether a node has a grammeme that makes its clause finite.
func IsTensed(n *tree.Node) bool { return n.Has("Tense") || n.Has("Modal") || n.Has("Mood") }

// IsVerb reports whether a node is the full mention of a verb.
func IsVerb(n *tree.Node) bool {
	return n != nil && (n.POS == "VERB" || n.POS == "AUX") && n.Mention == ""
}

// IsClause reports whether a phrase is a clause, or a coordination that starts with one.
func IsClause(n *tree.Node) bool {
	core := n.Core()
	return IsVerb(core) || IsTensed(core) && core.Mention == ""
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
		number := 1
		for _, child := range first.Children {
			if child.Has(Member) {
				number++
			}
		}
		marker, enclosed := first.Marker, first.Feat("Enclose")
		TakePlace(t, n, first)
		if enclosed != "" {
			first.Set("Enclose", enclosed)
			first.Set(EncloseOwn, "Yes")
		}
		if first.Marker == "" {
			first.Marker = marker
		}
		for _, member := range members[1:] {
			number++
			member.Attach(first)
			member.Rel = "conj"
			member.Set(Member, strconv.Itoa(number))
		}
		for _, child := range n.Children {
			child.Attach(first)
			child.Set(Shared, "Yes")
		}
		n.Attach(last)
		n.Role, n.Rel = "", "cc"
	}
}

// EncloseOwn marks a first conjunct whose quotes or brackets leave the others out.
const EncloseOwn = "EncloseOwn"
