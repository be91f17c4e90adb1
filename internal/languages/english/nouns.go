package english

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// settleNumber makes a noun plural if a number or a quantifier says so.
func (s *sentence) settleNumber(n *tree.Node) {
	if n.POS != "NOUN" && n.POS != "PROPN" || n.Has("Number") || n.Literal() || n.Mention != "" || n.Whole().Role == "NAME" {
		return
	}
	counts := func(child *tree.Node) bool { return child.Role == tree.RoleModifier && saysPlural(child) }
	whole := n.Whole()
	switch {
	case in(lastWord(n.Lower()), "plural-only") && n.POS == "NOUN":
		n.Set("Number", "Plur")
	case in(n.Lower(), "mass"), n.POS == "PROPN" && n.Find(counts) == nil, isUnitSymbol(n.Lemma):
	case whole.Role == tree.RoleModifier && whole.Parent.Role == tree.RoleModifier && isNominal(whole.Parent.Parent):
		// "a 3 meter long pole"
	case n.Find(counts) != nil, whole != n && whole.Find(counts) != nil:
		n.Set("Number", "Plur")
	}
}

// isUnitSymbol finds kg, mm and GB, which have no plural.
func isUnitSymbol(lemma string) bool {
	lower := strings.ToLower(lemma)
	return len(lemma) <= 4 && (!strings.ContainsAny(lower, "aeiouy") || lower == "mph" || lower == "oz")
}

func saysPlural(n *tree.Node) bool {
	if members := n.Members(); members != nil {
		return saysPlural(members[len(members)-1])
	}
	word := n.Lower()
	if n.Feat("NumType") == "Ord" {
		return false
	}
	if isNumber(word) {
		return word != "1" && word != "-1" && !strings.Contains(word, "/") && word != "one"
	}
	return in(word, "plural-quantifiers") && !n.Has("Degree") || n.POS == "NOUN" && (word == "couple" || word == "number" || word == "pair")
}

// reverseMeasure turns "apple" with the modifier "two kilo" into "two kilos of apples".
func (s *sentence) reverseMeasure(n *tree.Node) {
	if !isNominal(n) || n.Mention != "" || n.Role == grammar.RoleMeasured {
		return
	}
	measure := n.Find(func(child *tree.Node) bool {
		return child.Role == tree.RoleModifier && child.Marker == "" && s.measures(child, n)
	})
	if measure == nil {
		return
	}
	grammar.ReverseHead(s.Tree, n, measure, func(child *tree.Node) bool {
		return child.Role == "A1" || child.Role == "DEP" && child.POS != "NOUN" || child.Role == tree.RoleModifier && in(headWord(child), "focus-adverbs") && child.POS == "ADV"
	})
	s.reverseMeasure(measure)
}

func (s *sentence) measures(child, noun *tree.Node) bool {
	word := child.Core().Lower()
	switch core := child.Core(); {
	case core.Mention != "":
		return false
	case core.Literal():
		amount, unit, spaced := strings.Cut(word, " ")
		return (spaced && isNumber(amount) && !isNumber(unit) || strings.HasSuffix(word, "%")) && noun.Feat("Definite") != "Ind" &&
			(noun.Feat("Number") == "Plur" || !noun.Has("Definite"))
	case core.POS == "NOUN":
		return in(word, "measures") && !in(word, "adjectives-material") || core.Has("Definite") || core.Has("Number") || core.Find(isNumeral) != nil
	case noun.POS == "PRON":
		return isPronoun(noun.Lemma) && (isNumber(word) || in(word, "partitives", "quantifiers", "predeterminers")) && word != "all" && word != "both"
	}
	definite := noun.Feat("Definite") == "Def" || isPronoun(noun.ByRole("POSS").Lower())
	return definite && in(word, "partitives") && (noun.Feat("Number") == "Plur" || in(noun.Lower(), "mass")) && !child.Has("Degree")
}

func isNumeral(n *tree.Node) bool { return n.Role == tree.RoleModifier && n.Core().POS == "NUM" }

func hasDeterminer(n *tree.Node) bool {
	return n.Find(func(child *tree.Node) bool {
		word := headWord(child)
		return child.Role == tree.RoleModifier && in(word, "determiners") && (word != "what" || n.Feat("Definite") != "Ind")
	}) != nil
}

// addDeterminers says the definiteness and polarity of what is not a verb, and tags it.
func (s *sentence) addDeterminers(n *tree.Node) {
	if grammar.IsVerb(n) && n.Has("Definite") && !grammar.IsTensed(n) && n.Members() == nil {
		s.add(n, pick(n.Feat("Definite") == "Def", "the", "a"), "DET", "DT", "det")
	}
	if grammar.IsVerb(n) || n.Mention != "" && n.Mention != tree.Copy || n.Members() != nil {
		return
	}
	s.tagWord(n)
	article := s.article(n)
	if n.Has("Polarity") {
		if n.POS == "NOUN" && article != "the" && !hasDeterminer(n) && !s.hasOwnerBefore(n) && n.Find(isNumeral) == nil && modifier(n, "quantifiers", "predeterminers") == nil {
			article = "no"
		} else {
			s.add(n, "not", "PART", "RB", "advmod")
		}
	}
	if article != "" {
		s.add(n, article, "DET", "DT", "det")
	}
}

func (s *sentence) article(n *tree.Node) string {
	switch definite := n.Feat("Definite"); {
	case definite == "" || hasDeterminer(n) || s.hasOwnerBefore(n) || isPronoun(n.Lemma) && n.POS == "PRON":
		return ""
	case definite == "Def":
		return pick(firstWord(n.Lower()) == "the", "", "the")
	case n.Feat("Number") == "Plur":
		return pick(modifier(n, "keeps-indefinite") != nil && (modifier(n, "plural-quantifiers") != nil || n.Find(isNumeral) != nil), "a", "")
	case in(headWord(n), "mass") && n.Find(func(child *tree.Node) bool { return child.Lower() == "little" }) == nil:
		return ""
	}
	one := n.Find(func(child *tree.Node) bool {
		return isNumeral(child) && (child.Lemma == "1" || child.Lower() == "one") && !child.Has("NumType")
	})
	return pick(one == nil, "a", "")
}

func (s *sentence) tagWord(n *tree.Node) {
	plural := n.Feat("Number") == "Plur"
	if degree := n.Feat("Degree"); degree == "Cmp" || degree == "Sup" {
		s.compare(n, degree == "Cmp")
	}
	switch {
	case n.POS == "PRON" && (isPronoun(n.Lemma) || n.Lemma == "_") && !n.Literal():
		n.Tag = "PRP"
		n.Lemma = statedPronoun(n)
	case n.POS == "NOUN":
		n.Tag = pick(plural, "NNS", "NN")
	case n.POS == "PROPN":
		n.Tag = pick(plural, "NNPS", "NNP")
	case n.POS == "DET" && n.Role == tree.RoleModifier && (n.Lower() == "this" || n.Lower() == "that"):
		n.Tag = "DT"
		n.Set("Number", pick(s.isPlural(n.Parent.Core()), "Plur", ""))
	case n.POS == "ADJ" && n.Tag == "":
		n.Tag = "JJ"
	}
}

// compare tags a word for -er or -est, or gives it "more" or "most".
func (s *sentence) compare(n *tree.Node, comparative bool) {
	n.Tag = pick(n.POS == "ADV", "RB", "JJ")
	if !n.Literal() && (n.POS == "ADJ" || n.POS == "ADV") && s.comparesBySuffix(n) {
		n.Tag += pick(comparative, "R", "S")
		return
	}
	s.add(n, pick(comparative, "more", "most"), "ADV", pick(comparative, "RBR", "RBS"), "advmod")
}
