package english

import (
	"slices"

	"utter/internal/grammar"
	"utter/internal/tree"
	"utter/schemas"
)

// addCopula puts "be" between a predicate that is no verb and its head. It heads
// the clause, so that every clause has a verb for the later steps.
func (s *sentence) addCopula(n *tree.Node) {
	if n.Whole().Role == grammar.RolePredicate {
		return
	}
	predicates := n.Leaves()
	if !needsCopula(predicates[0]) || slices.ContainsFunc(predicates[1:], func(other *tree.Node) bool { return !sharesCopula(predicates[0], other) }) {
		return
	}
	be := s.Add(nil, schemas.Word{Node: schemas.None, Lemma: "be", POS: "VERB"})
	grammar.TakePlace(s.Tree, n, be)
	n.Role = grammar.RolePredicate
	for i, predicate := range predicates {
		grammar.MoveGrammemes(predicate, be, grammar.ClauseGrammemes...)
		if len(predicates) == 1 {
			grammar.MoveGrammemes(predicate, be, "Polarity")
		}
		for _, child := range predicate.Children {
			switch {
			case i > 0 && child.Role == "A1":
				child.Mention = tree.Gap
			case i == 0 && belongsToClause(child, predicate, len(predicates) > 1):
				child.Raise(be)
			}
		}
	}
	be.Set("Voice", "")
	if len(predicates) > 1 {
		for _, name := range grammar.ClauseGrammemes {
			n.Set(name, "")
		}
		for _, child := range n.Children {
			if !child.IsMember() && belongsToClause(child, predicates[0], false) {
				child.Raise(be)
			}
		}
	}
}

func needsCopula(n *tree.Node) bool {
	switch whole := n.Whole(); {
	case grammar.IsVerb(n) || n.Mention != "" || n.Members() != nil:
		return false
	case grammar.IsTensed(n) || n.Has("Aspect") || n.Has("Existential"):
		return true
	case n.ByRole("A1") == nil || whole.Parent == nil || whole.Role == tree.RoleModifier:
		return false
	case whole.Marker != "":
		return whole.Marker != "as" && whole.Marker != "with" && whole.Marker != grammar.Nothing
	case whole.Role == "A1":
		return true
	default:
		head := headWord(whole.Parent)
		return whole.Role == "A2" && in(head, "takes-infinitive", "takes-that", "takes-gerund") && !in(head, "linking", "object-predicate")
	}
}

// sharesCopula finds the "red" of "is big and red".
func sharesCopula(first, other *tree.Node) bool {
	subject := other.ByRole("A1")
	if !needsCopula(other) || !grammar.Corefer(first.ByRole("A1"), subject) || subject.Mention == "" || first.Has("Polarity") {
		return false
	}
	return !slices.ContainsFunc(grammar.ClauseGrammemes, func(name string) bool { return first.Feat(name) != other.Feat(name) })
}

func belongsToClause(child, predicate *tree.Node, coordinated bool) bool {
	switch child.Role {
	case "A1", "ADDRESSEE", "PARATAXIS":
		return true
	case "DEP":
		return child.POS == "CCONJ" || child.POS == "SCONJ"
	case tree.RoleModifier:
		word := headWord(child)
		return in(word, "medial-adverbs", "clause-adverbs") && !in(word, "degree-adverbs") && child.POS == "ADV" || word == "why" ||
			child.POS == "ADV" && isNominal(predicate) && !in(word, "degree-adverbs", "final-adverbs", "predeterminers")
	case "TMP":
		return !coordinated || child.Has("Front")
	case "AM", "LOC":
		return child.Has("Front") || !coordinated && child.Marker != "than" && child.Marker != "as" && (!isNominal(predicate) || grammar.IsClause(child) || child.POS == "INTJ")
	}
	return false
}
