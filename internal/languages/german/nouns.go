package german

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// The values of grammar.Agreement in a noun phrase.
const (
	masculine = string(feat.Masc)
	feminine  = string(feat.Fem)
	neuter    = string(feat.Neut)
	plural    = string(feat.Plur)
)

// declension marks the class of an adjective's endings.
const declension tree.Mark = "Decl"

// The values of declension.
const (
	strong = "strong"
	weak   = "weak"
	mixed  = "mixed"
)

func isNumeral(n *tree.Node) bool {
	return grammar.IsCardinal(n) && !strings.HasSuffix(n.Core().Lemma, ".")
}

func isNumbered(noun *tree.Node) bool { return grammar.Modifier(noun, isNumeral) != nil }

// SaysPlural implements engine.Nouns.
func (*sentence) SaysPlural(modifier *tree.Node) bool { return isNotOne(modifier) }

func isNotOne(n *tree.Node) bool {
	word := n.Core().Lower()
	isOne := slices.Contains([]string{"1", "eins", "ein"}, grammar.LastFigure(word, lists.Numbers))
	return isNumeral(n) && !isOne || wordlist.In(word, lists.PluralWords, lists.Magnitudes)
}

// Counting implements engine.Nouns.
func (s *sentence) Counting(noun *tree.Node) engine.Counting {
	switch about := s.pack.words.About(noun.Lemma); {
	case about.Is(lexicon.PluralOnly) && (noun.POS == upos.Noun || noun.Has(feat.Definite)) && about.Gender == "":
		return engine.PluralOnly
	case noun.POS == upos.Propn && !noun.Has(feat.Definite), noun.IsWord("uhr"), lists.Months.Has(noun.Lower()):
		return engine.Uncounted
	case lists.PluralNouns.Has(noun.Lower()):
		return engine.PluralOnly
	}
	return engine.Countable
}

// column is the gender of a singular noun phrase, or plural.
func (g *generator) column(n *tree.Node) string {
	// "zwei Ihrer Freunde"
	countsOwners := n.POS == upos.Num && isNotOne(n) && n.ByRole(role.Owner) != nil && !n.Has(feat.Number)
	isManyPercent := strings.HasSuffix(n.Lemma, "%") && n.ByRole(role.Measured) != nil && strings.TrimRight(n.Lemma, "% \u00a0\u202f") != "1"
	if n.IsPlural() || countsOwners || isManyPercent || lists.PluralWords.Has(n.Lower()) && n.POS != upos.Noun {
		return plural
	}
	gender, _ := g.gender(n)
	return gender
}

// decline adds a noun's article, and makes the words of its phrase agree with it.
func (s *sentence) decline(n *tree.Node) {
	isSettled := n.Marked(grammar.Agreement) || n.Marked(grammar.PronounRow)
	if n.Silent() || n.Members() != nil || isSettled || !grammar.IsNominal(n) || n.Is(dep.Nummod, dep.Det, dep.Advmod) {
		return
	}
	n.Case = cmp.Or(n.Case, feat.Nom)
	if article := articleOf(n); article != "" {
		s.AddFunctionWord(n, article, upos.Det, dep.Det)
	}
	children := n.Children
	if n.IsMember() && n.Parent.Core() == n {
		children = slices.Concat(children, n.Parent.Children)
	}
	column, class := s.pack.column(n), strong
	for _, child := range children {
		if child.BaseRel() == dep.Det && class != mixed {
			class = cmp.Or(declensionAfter(child, column), class)
		} else if child.Rel == dep.Case && lists.Fused.Has(child.Lemma) {
			class = weak
		}
	}
	for _, child := range children {
		agrees := child.BaseRel() == dep.Det || child.Rel == dep.Amod || child.Rel == dep.Nummod && child.IsWord("ein", "eins")
		for _, word := range child.Leaves() {
			if agrees && word.Mention != tree.Relative && !staysBare(word, column, class) {
				word.Case = n.Case
				markDeclined(word, column, class)
				if word.IsWord("beide", "sämtliche") && !n.IsDefinite() && n.ByRel(dep.DetPoss) == nil {
					markDeclined(word, column, strong)
				}
			}
		}
	}
	markDeclined(n, column, class)
	markGenitiveName(n)
	for _, part := range n.Children {
		if part.Role == role.Name && part.IsWord("herr") {
			part.Case = n.Case
		}
	}
}

func markDeclined(n *tree.Node, column, class string) {
	n.SetMark(grammar.Agreement, column)
	n.SetMark(declension, class)
}

// staysBare finds the "viel" of "viel Zeit".
func staysBare(n *tree.Node, column, class string) bool {
	return n.IsWord("viel", "wenig") && n.Feat(feat.Style) != feat.Arch && !n.Parent.IsWord("dank") && n.Feat(feat.Degree) != feat.Sup &&
		(column != plural && class == strong || n.Feat(feat.Degree) == feat.Cmp)
}

func articleOf(n *tree.Node) string {
	isOwner := func(child *tree.Node) bool {
		return child.Role == role.Owner && child.Marker == "" && child.Is(dep.DetPoss, dep.NmodPoss)
	}
	switch determiner := grammar.ModifierIn(n, lists.Determiners); {
	case n.Marked(negatedBy), n.Has(feat.Polarity) && takesKein(n):
		return "kein"
	case n.Mention != "", n.Any(isOwner), n.IsMember() && n.Parent.Any(isOwner), lists.Fused.Has(grammar.Marker(n)):
	case determiner != nil && !determiner.IsWord(tables.All...):
	case n.IsDefinite():
		return "der"
	case n.IsIndefinite() && !n.IsPlural():
		return "ein"
	}
	return ""
}

// declensionAfter is the class of the adjectives after a determiner, or "" if it does not change them.
func declensionAfter(determiner *tree.Node, column string) string {
	word, isPossessive := determiner.Lower(), determiner.Marked(grammar.PronounRow)
	isLikeEin := isPossessive || lists.Determiners.Field(word, 1) == "ein"
	switch {
	case determiner.Mention == tree.Relative, determiner.Rel == dep.DetPoss && !isPossessive && !lists.Determiners.Has(word):
		// "dessen neues Haus"
	case isLikeEin && column != plural:
		return mixed
	case isLikeEin, lists.Determiners.Has(word), determiner.IsWord("beide", "sämtliche"):
		return weak
	}
	return ""
}

// nameEnding marks the last part of a name in the genitive, which takes the -s for all.
const nameEnding tree.Mark = "NameGen"

func markGenitiveName(n *tree.Node) {
	if n.POS != upos.Propn || n.Case != feat.Gen || n.ByRel(dep.Det) != nil || n.IsPlural() {
		return
	}
	last := n
	for _, part := range n.Children {
		if part.BaseRel() == dep.Flat && part.POS == upos.Propn && (last == n || part.Feat(feat.Lin) > last.Feat(feat.Lin)) {
			last = part
		}
	}
	last.Flag(nameEnding)
}

// TakesArticle implements engine.Nouns.
func (s *sentence) TakesArticle(name *tree.Node) bool {
	about := s.pack.words.About(name.Lemma)
	return about.Is(lexicon.Article) && !about.Is(lexicon.FirstName)
}
