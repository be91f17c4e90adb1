package english

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

const possessiveClitic = "'s"

// hasOwnerBefore reports whether a noun's owner takes the place of its article.
func (s *sentence) hasOwnerBefore(n *tree.Node) bool {
	owner := firstOwner(n)
	if whole := n.Whole(); owner == nil && whole != n {
		owner = firstOwner(whole)
	}
	return owner != nil && s.ownerLink(owner) == possessiveClitic
}

// firstOwner is the one of several that may stand before the noun: "his picture of Anna".
func firstOwner(noun *tree.Node) *tree.Node {
	var first *tree.Node
	rank := func(n *tree.Node) int {
		return pick(n.Mention != "" || n.POS == "PRON", 3, pick(n.POS == "PROPN", 2, pick(n.Has("Definite"), 1, 0)))
	}
	for _, child := range noun.Children {
		if child.Role == "POSS" && child.Marker == "" && (first == nil || rank(child) > rank(first)) {
			first = child
		}
	}
	return first
}

// ownerLink is 's, which for a pronoun means its possessive form, or a preposition.
func (s *sentence) ownerLink(n *tree.Node) string {
	head, core := n.Parent.Core(), n.Core()
	pronoun := core.Mention != "" && core.Mention != tree.Gap || core.POS == "PRON" && (isPronoun(core.Lemma) || core.Lemma == "_")
	word := s.Referent(core).Lower()
	switch {
	case n.Marker != "":
		return n.Marker
	case firstOwner(n.Parent) != n, grammar.IsVerb(core), head.Feat("Definite") == "Ind", hasDeterminer(head), head.Has("Polarity"):
		return "of"
	case head.POS != "NOUN" && head.POS != "PROPN" && !(pronoun && (head.Lower() == "own" || head.Has("Degree"))):
		return "of"
	case pronoun && (n == core || n.Members() != nil) && (word != "it" && word != "they" || !in(head.Lower(), "transparent-measures") || head.ByRole("NAME") != nil):
		return possessiveClitic
	case !isNominal(n) || core.POS == "NUM" || core.POS == "DET" || core.POS == "PRON" && !in(word, "indefinite-pronouns") || isHeavyOwner(n):
		return "of"
	}
	animate := s.isPerson(core) || in(word, "animals")
	definite := core.Has("Definite") || core.POS == "PROPN" || core.POS == "PRON" || core.ByRole("POSS") != nil || hasDeterminer(core)
	switch {
	case !head.Has("Definite") && definite && head.POS == "NOUN" && (animate || head.Feat("Number") != "Plur") && !in(head.Lower(), "measures", "of-nouns") && head.Find(isNumeral) == nil:
		return possessiveClitic
	case head.Has("Definite") && animate && core.POS == "PROPN" && head.POS == "NOUN":
		return possessiveClitic
	}
	return s.chooser.Choose(grammar.Preposition, n, "of", possessiveClitic)
}

// isHeavyOwner reports whether words would follow the owner's noun, where 's cannot go.
func isHeavyOwner(n *tree.Node) bool {
	for _, leaf := range n.Leaves() {
		if leaf.Has("Enclose") || leaf.Find(func(child *tree.Node) bool {
			return !isFunctionWord(child) && child.Role != tree.RoleModifier && child.Role != "NAME" && (child.Role != "POSS" || isHeavyOwner(child) || leaf.Has("Definite"))
		}) != nil {
			return true
		}
	}
	return false
}

func (s *sentence) labelOwner(n *tree.Node) {
	link := s.ownerLink(n)
	switch {
	case link == grammar.Nothing:
		n.Rel = "nmod:unmarked"
	case link != possessiveClitic:
		n.Rel = "nmod"
		s.addLink(n, link, "case")
		// "a friend of mine", but "some of them"
		if head := n.Parent.Core(); n.Tag == "PRP" && link == "of" && n.Lemma != "it" && head.POS == "NOUN" && (s.isPerson(head) || n.Lemma != "they") && !in(head.Lower(), "measures") {
			n.Set("Poss", "Yes")
		}
	default:
		n.Rel = "nmod:poss"
		leaves := n.Leaves()
		mixed := false
		for _, leaf := range leaves {
			if leaf.Tag == "PRP" || leaf.Mention == tree.Relative || leaf.POS == "PRON" && (isPronoun(leaf.Lemma) || leaf.Lemma == "_") {
				leaf.Case, mixed = genitive, true
			}
		}
		for i, leaf := range leaves {
			if leaf.Case != genitive && (mixed || i == len(leaves)-1) {
				s.add(leaf, possessiveClitic, "PART", "POS", "case")
			}
		}
	}
}
