package german

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

func isNumeral(n *tree.Node) bool {
	return n.Core().POS == "NUM" && n.Core().Feat("NumType") != "Ord" && !strings.HasSuffix(n.Core().Lemma, ".")
}

func saysPlural(n *tree.Node) bool {
	word := n.Core().Lower()
	return isNumeral(n) && word != "1" && word != "eins" && word != "ein" || in(word, "plural-words")
}

// settleNumber makes a noun plural if a number or a quantifier says so.
func settleNumber(n *tree.Node) {
	if (n.POS == "NOUN" || n.POS == "PROPN" && n.Has("Definite")) && !n.Has("Number") &&
		(grammar.Modifier(n, saysPlural) != nil && n.Lower() != "uhr" && !in(n.Lower(), "months") || in(n.Lower(), "plural-nouns")) {
		n.Set("Number", plural)
	}
}

// column is the gender of a singular noun phrase, or plural.
func (s *sentence) column(n *tree.Node) string {
	if n.Feat("Number") == plural || in(n.Lower(), "plural-words") && n.POS != "NOUN" {
		return plural
	}
	gender, _ := s.gender(n)
	return gender
}

// decline adds a noun's article, and makes the words of its phrase agree with it.
func (s *sentence) decline(n *tree.Node) {
	if n.Silent() || n.Members() != nil || n.Has(agreement) || n.Has(person) || !grammar.IsNominal(n) || n.Rel == "nummod" || n.Rel == "det" || n.Rel == "advmod" {
		return
	}
	n.Case = cmp.Or(n.Case, nominative)
	column := s.column(n)
	if article := s.article(n); article != "" {
		s.AddFunctionWord(n, article, "DET", "det")
	}
	children := n.Children
	if n.IsMember() && n.Parent.Core() == n {
		children = slices.Concat(children, n.Parent.Children)
	}
	class := strong
	for _, child := range children {
		if child.BaseRel() == "det" && class != mixed {
			class = cmp.Or(declensionAfter(child, column), class)
		} else if child.Rel == "case" && in(child.Lemma, "fused") {
			class = weak
		}
	}
	for _, child := range children {
		if child.BaseRel() != "det" && child.Rel != "amod" && (child.Rel != "nummod" || child.Lower() != "ein" && child.Lower() != "eins") {
			continue
		}
		for _, word := range child.Leaves() {
			if word.Mention != tree.Relative && !staysBare(word, column, class) {
				word.Case = n.Case
				word.Set(agreement, column)
				word.Set(declension, class)
			}
		}
	}
	n.Set(agreement, column)
	n.Set(declension, class)
	markGenitiveName(n)
}

// staysBare finds the "viel" of "viel Zeit".
func staysBare(n *tree.Node, column, class string) bool {
	return (n.Lower() == "viel" || n.Lower() == "wenig") && (column != plural && class == strong || n.Feat("Degree") == "Cmp")
}

func (s *sentence) article(n *tree.Node) string {
	isOwner := func(child *tree.Node) bool {
		return child.Role == "POSS" && child.Marker == "" && s.standsBefore(child)
	}
	switch {
	case n.Has(negatedBy), n.Has("Polarity") && takesKein(n):
		return "kein"
	case n.Mention != "" || n.Find(isOwner) != nil || n.IsMember() && n.Parent.Find(isOwner) != nil || in(grammar.Marker(n), "fused"):
		return ""
	case modifier(n, "determiners") != nil && modifier(n, "determiners").Lower() != "alle" && modifier(n, "determiners").Lower() != "all":
		return ""
	case n.Feat("Definite") == "Def":
		return "der"
	case n.Feat("Definite") == "Ind" && n.Feat("Number") != plural:
		return "ein"
	}
	return ""
}

func (s *sentence) standsBefore(owner *tree.Node) bool {
	return owner.Rel == "det:poss" || owner.Rel == "nmod:poss"
}

// declensionAfter is the class of the adjectives after a determiner, or "" if it does not change them.
func declensionAfter(determiner *tree.Node, column string) string {
	word := determiner.Lower()
	switch {
	case determiner.Mention == tree.Relative || determiner.Rel == "det:poss" && !determiner.Has(person) && !in(word, "determiners"):
		return ""
	case determiner.Has(person), field("determiners", word, 1) == "ein":
		return pick(column == plural, weak, mixed)
	case in(word, "determiners"), word == "beide", word == "sämtliche":
		return weak
	}
	return ""
}

// nameEnding marks the last part of a name in the genitive, which takes the -s for all.
const nameEnding = "NameGen"

func markGenitiveName(n *tree.Node) {
	if n.POS != "PROPN" || n.Case != genitive || n.ByRel("det") != nil || n.Feat("Number") == plural {
		return
	}
	last := n
	for _, part := range n.Children {
		if part.BaseRel() == "flat" && part.POS == "PROPN" && (last == n || part.Feat("lin") > last.Feat("lin")) {
			last = part
		}
	}
	last.Set(nameEnding, "Yes")
}
