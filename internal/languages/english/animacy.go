package english

import (
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
)

// isPerson guesses whether a phrase names a human being.
func (s *sentence) isPerson(n *tree.Node) bool {
	n = s.Referent(n.Core()).Core()
	word := n.Lower()
	switch gender := s.gender(n); {
	case gender != "":
		return gender != "Neut"
	case isPronoun(n.Lemma):
		return word != "it"
	case in(lastWord(word), "people"):
		return true
	case n.POS == "PROPN" && !n.Literal():
		return s.isPersonalName(n)
	case n.POS != "NOUN":
		return false
	}
	noun := lastWord(word)
	plural, _ := s.plural(noun)
	suffixed := endsWith(noun, "ist", "ian", "man") && len(noun) > len("twist") && !strings.HasSuffix(noun, "list")
	return suffixed || max(s.words.Affinity(noun, "who"), s.words.Affinity(plural, "who")) > 0.7
}

func (s *sentence) isPersonalName(n *tree.Node) bool {
	name := lastWord(n.Lower())
	if n.Has("Definite") || lexicon.Shape(lastWord(n.Lemma)) != "Aa" || in(name, "organizations", "times", "places", "streets") {
		return false
	}
	if !s.words.InText(name) {
		return true
	}
	place := max(s.words.Affinity("in", name), s.words.Affinity("the", name))
	return s.words.Likelihood(name, ",", "who")-s.words.Likelihood(name, ",", "which") > 0.3 || place < 0.1 && s.words.Affinity(name, "which") < 0.3
}

func (s *sentence) gender(n *tree.Node) string {
	if stated := n.Feat("Gender"); stated != "" {
		return stated
	}
	if stated := s.words.User.Get(n.Lemma, lexicon.Gender); stated != "" {
		return stated
	}
	words := []string{lastWord(n.Lower())}
	if n.POS == "PROPN" {
		words = append(words, firstWord(n.Lower()))
		for _, child := range n.Children {
			if child.Role == "NAME" {
				words = append(words, child.Lower())
			}
		}
	}
	for _, word := range words {
		switch {
		case in(word, "male"), n.POS == "PROPN" && in(word, "male-names"):
			return "Masc"
		case in(word, "female"), n.POS == "PROPN" && in(word, "female-names"):
			return "Fem"
		}
	}
	return ""
}
