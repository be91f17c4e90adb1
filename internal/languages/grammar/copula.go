package grammar

import (
	"slices"

	"utter/internal/languages/tree"
	"utter/schemas"
)

// Copula is what AddCopula must know of a language.
type Copula struct {
	Lemma string
	// TakesClause reports whether a verb's untensed adjective complement needs a copula: "hopes to be ready".
	TakesClause func(verb string) bool
	// Grades reports whether an adverb belongs to the predicate and not to the clause: "very".
	Grades func(adverb string) bool
}

// AddCopula adds the copula where the language's lists say so.
func (s *Sentence) AddCopula(n *tree.Node, c Copula) {
	AddCopula(s.Tree, n, c.Lemma, c.needed, c.takes)
}

// AddCopula puts a verb between a predicate that is none and its head. It heads
// the clause, so that every clause has a verb for the later steps. takes tells
// the dependents of the clause from those of the predicate.
func AddCopula(t *tree.Tree, n *tree.Node, lemma string, needed func(*tree.Node) bool, takes func(child, predicate *tree.Node, coordinated bool) bool) {
	predicates := n.Leaves()
	if n.Whole().Role == RolePredicate || !needed(predicates[0]) ||
		slices.ContainsFunc(predicates[1:], func(other *tree.Node) bool { return !needed(other) || !sharesCopula(predicates[0], other) }) {
		return
	}
	verb := t.Add(nil, schemas.Word{Node: schemas.None, Lemma: lemma, POS: "VERB"})
	TakePlace(t, n, verb)
	n.Role = RolePredicate
	for i, predicate := range predicates {
		MoveGrammemes(predicate, verb, ClauseGrammemes...)
		if len(predicates) == 1 {
			MoveGrammemes(predicate, verb, "Polarity")
		}
		for _, child := range predicate.Children {
			switch {
			case i > 0 && child.Role == "A1":
				child.Mention = tree.Gap
			case i == 0 && takes(child, predicate, len(predicates) > 1):
				child.Raise(verb)
			}
		}
	}
	verb.Set("Voice", "")
	if len(predicates) == 1 {
		return
	}
	for _, name := range ClauseGrammemes {
		n.Set(name, "")
	}
	for _, child := range n.Children {
		if !child.IsMember() && takes(child, predicates[0], false) {
			child.Raise(verb)
		}
	}
}

func (c Copula) needed(n *tree.Node) bool {
	switch whole := n.Whole(); {
	case IsVerb(n) || n.Mention != "" || n.Members() != nil:
		return false
	case IsTensed(n) || n.Has("Aspect") || n.Has("Existential"):
		return true
	case n.ByRole("A1") == nil || whole.Parent == nil || whole.Role == tree.RoleModifier:
		return false
	case Marker(n) != "":
		return n.ByRole("A1").Mention == "" && n.POS == "ADJ" || c.TakesClause(Marker(n))
	default:
		return whole.Role == "A1" || whole.Role == "A2" && c.TakesClause(Word(whole.Parent))
	}
}

// sharesCopula finds the "red" of "is big and red".
func sharesCopula(first, other *tree.Node) bool {
	subject := other.ByRole("A1")
	if !Corefer(first.ByRole("A1"), subject) || subject.Mention == "" || first.Has("Polarity") {
		return false
	}
	return !slices.ContainsFunc(ClauseGrammemes, func(name string) bool { return first.Feat(name) != other.Feat(name) })
}

func (c Copula) takes(child, predicate *tree.Node, _ bool) bool {
	switch child.Role {
	case "A1", "ADDRESSEE", "PARATAXIS", "TMP":
		return true
	case "DEP":
		return child.POS == "CCONJ" || child.POS == "SCONJ"
	case tree.RoleModifier:
		return child.POS == "ADV" && (IsNominal(predicate) || !c.Grades(Word(child)))
	case "AM", "LOC":
		return child.Has("Front") || IsClause(child) && !predicate.Has("Degree") || child.POS == "INTJ" || !IsNominal(predicate) && !c.Grades(child.Marker)
	}
	return child.Has("Front")
}
