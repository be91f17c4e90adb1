package english

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// addCopula gives every clause a verb for the later steps.
func (s *sentence) addCopula(n *tree.Node) {
	grammar.AddCopula(s.Tree, n, "be", needsCopula, belongsToClause)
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
