package french

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

func isNumeral(n *tree.Node) bool { return n.Core().POS == "NUM" && n.Core().Feat("NumType") != "Ord" }

// saysPlural holds from two on: "1,5 litre" is singular.
func saysPlural(n *tree.Node) bool {
	word := n.Core().Lower()
	whole, _, _ := strings.Cut(strings.Replace(word, ".", ",", 1), ",")
	return isNumeral(n) && !slices.Contains([]string{"0", "1", "un", "une", "zéro"}, whole) || in(word, "plural-words")
}

func settleNumber(n *tree.Node) {
	if n.POS != "NOUN" && n.POS != "PROPN" || n.Has("Number") {
		return
	}
	if n.POS == "NOUN" && grammar.Modifier(n, saysPlural) != nil && !in(n.Lower(), "months") || in(n.Lower(), "plural-nouns") {
		n.Set("Number", plural)
	}
}

// genderAndNumber is what agrees with a phrase. A coordination is feminine only if all its members are.
func (s *sentence) genderAndNumber(n *tree.Node) string {
	if n.Mention != "" && n.Has(agreement) {
		return n.Feat(agreement)
	}
	n = s.Referent(n)
	gender, number := feminine, singular
	leaves := n.Leaves()
	for _, leaf := range leaves {
		if own, _ := s.gender(leaf); own != feminine {
			gender = masculine
		}
		key := personalPronoun(leaf)
		if leaf.Feat("Number") == plural || strings.HasSuffix(field("pronouns", key, agreementColumn), plural) && !leaf.Has("Polite") || in(leaf.Lower(), "plural-words") {
			number = plural
		}
	}
	if len(leaves) > 1 && n.Lower() != "ou" && !grammar.IsClause(n) {
		number = plural
	}
	return gender + number
}

// determine adds a noun's article.
func (s *sentence) determine(n *tree.Node) {
	if n.Mention != "" || n.Members() != nil || s.Clauses[n] != nil || !grammar.IsNominal(n) {
		return
	}
	if quantity := modifier(n, "quantities"); quantity != nil && n.POS == "NOUN" && !n.Has("Definite") {
		s.AddFunctionWord(n, "de", "ADP", afterQuantity)
		return
	}
	article := s.article(n)
	if article == "" {
		return
	}
	added := s.AddFunctionWord(n, article, "DET", "det")
	// "besoin de livres", "en France"
	link := n.ByRel("case")
	if n.Has(withoutArticle) || link != nil && wordlist.LastWord(link.Lemma) == "de" && (article == "du" || article == "de" || article == "un" && n.Feat("Number") == plural) {
		added.Mention = tree.Gap
	}
}

// afterQuantity is the relation of the "de" of "beaucoup de livres".
const afterQuantity = "case:quantity"

func (s *sentence) article(n *tree.Node) string {
	whole := n.Whole()
	verb := whole.Parent
	isObject := verb != nil && (whole.Rel == "obj" || whole.BaseRel() == "nsubj" && verb.Has("Existential"))
	isMass := in(wordlist.FirstWord(n.Lower()), "mass-nouns") && n.Feat("Number") != plural && grammar.Modifier(n, func(*tree.Node) bool { return true }) == nil
	hasOwn := n.Find(func(child *tree.Node) bool {
		return child.Role == "POSS" && child.Marker == "" && child.Has(person) && child.Mention != tree.Relative && n.Feat("Definite") != "Ind" ||
			child.Role == tree.RoleModifier && in(grammar.Word(child), "determiners") && (child.Lower() != "tout" || !n.Has("Definite"))
	}) != nil
	switch {
	case n.Has("Polarity") && n.POS == "NOUN" && !n.Has("Definite") && !hasOwn:
		return "aucun"
	case hasOwn:
		return ""
	case n.Feat("Definite") == "Def", n.ByRole("POSS") != nil && n.ByRole("POSS").Mention == tree.Relative:
		return "le"
	case !n.Has("Definite") && (!isObject || !isMass && (n.Feat("Number") != plural || n.POS != "NOUN") || hasDeterminer(n)):
		return ""
	case isObject && isNegated(verb):
		return "de"
	case n.Feat("Number") == plural && grammar.Modifier(n, isNumeral) != nil:
		return ""
	case n.Feat("Number") == plural && grammar.Modifier(n, func(child *tree.Node) bool { return adjectiveSlots(child) < atHead && child.POS == "ADJ" }) != nil:
		return "de"
	}
	return pick(isMass && (!n.Has("Definite") || !in(n.Lower(), "portions")), "du", "un")
}

// agree gives a determiner, an adjective or a predicate the gender and number of its noun.
func (s *sentence) agree(n *tree.Node) {
	if n.Silent() || n.Members() != nil || n.Parent == nil && n.ByRole("A1") == nil || s.Clauses[n] != nil || n.Has(agreement) && n.Rel != "det:poss" {
		return
	}
	whole := n.Whole()
	var noun *tree.Node
	switch {
	case whole.BaseRel() == "det" || whole.Rel == "amod" || whole.Rel == "nummod":
		noun = pick(whole.BaseRel() == "det", whole.Parent.Core(), whole.Parent)
	case n.POS != "ADJ" || n.Has("Definite"):
	case n.ByRole("A1") != nil:
		noun = n.ByRole("A1")
	case whole.Rel == "xcomp" && s.Clauses[whole.Parent] != nil:
		noun = cmp.Or(whole.Parent.ByRel("obj"), s.Clauses[whole.Parent].Subject)
	}
	if noun != nil {
		n.Set(agreement, s.genderAndNumber(noun))
	}
	s.addDegree(n)
}

// addDegree adds "plus", and the article of a superlative that does not follow its noun's.
func (s *sentence) addDegree(n *tree.Node) {
	degree := n.Feat("Degree")
	if degree != "Cmp" && degree != "Sup" || n.POS != "ADJ" && n.POS != "ADV" {
		return
	}
	if !in(n.Lower(), "degrees") {
		s.AddFunctionWord(n, "plus", "ADV", "advmod")
	}
	if degree == "Sup" && !n.Has("Definite") && (n.Rel != "amod" || adjectiveSlots(n) > atHead) {
		s.AddFunctionWord(n, "le", "DET", "det").Set(agreement, n.Feat(agreement))
	}
}
