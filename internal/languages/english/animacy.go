package english

import (
	"cmp"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// isPerson guesses whether a phrase names a human being.
func (s *sentence) isPerson(n *tree.Node) bool {
	n = s.Referent(n.Core()).Core()
	noun := wordlist.LastWord(n.Lower())
	switch gender, about := s.sex(n), s.words.About(n.Lemma); {
	case gender != "":
		return gender != feat.Neut
	case isPronoun(n.Lemma):
		return noun != "it"
	case lists.People.Has(noun):
		return true
	case lists.Organizations.Has(noun):
		return false
	case about.Is(lexicon.Person) && !n.Literal() && (n.POS == upos.Noun || !n.Has(feat.Definite)):
		return true
	case about.Is(lexicon.Place | lexicon.Organization | lexicon.Time | lexicon.Animal), about.Denies(lexicon.Person):
		return false
	case n.POS == upos.Propn && !n.Literal():
		return s.isPersonalName(n)
	case n.POS != upos.Noun:
		return false
	}
	plural, _ := s.pluralNoun(noun)
	suffixed := wordlist.EndsWith(noun, "ist", "ian", "man") && len(noun) > len("twist") && !strings.HasSuffix(noun, "list")
	return suffixed || max(s.words.Affinity(noun, "who"), s.words.Affinity(plural, "who")) > 0.7
}

func (s *sentence) isPersonalName(n *tree.Node) bool {
	name := wordlist.LastWord(n.Lower())
	namesThing := wordlist.In(name, lists.Organizations, lists.Times, lists.Places, lists.Streets)
	if namesThing || n.Has(feat.Definite) || lexicon.Shape(wordlist.LastWord(n.Lemma)) != "Aa" {
		return false
	}
	if !s.words.InText(name) {
		return true
	}
	takesWho := s.words.Likelihood(name, ",", "who")-s.words.Likelihood(name, ",", "which") > 0.3
	place := max(s.words.Affinity("in", name), s.words.Affinity("the", name))
	return takesWho || place < 0.1 && s.words.Affinity(name, "which") < 0.3
}

// sex is the gender that the graph, the user's lexicon or a list gives a noun, or "".
func (s *sentence) sex(n *tree.Node) feat.Value {
	if stated := cmp.Or(n.Feat(feat.Gender), feat.Value(s.words.User.Get(n.Lemma, lexicon.Gender))); stated != "" {
		return stated
	}
	words := []string{wordlist.LastWord(n.Lower())}
	if n.POS == upos.Propn {
		words = append(words, wordlist.FirstWord(n.Lower()))
		for _, child := range n.Children {
			if child.Role == role.Name {
				words = append(words, child.Lower())
			}
		}
	}
	for _, word := range words {
		switch {
		case lists.Male.Has(word), n.POS == upos.Propn && lists.MaleNames.Has(word):
			return feat.Masc
		case lists.Female.Has(word), n.POS == upos.Propn && lists.FemaleNames.Has(word):
			return feat.Fem
		}
	}
	if n.POS != upos.Propn || n.Literal() || n.Has(feat.Definite) {
		return ""
	}
	if about := s.words.About(n.Lemma); about.Is(lexicon.Person) && !about.Is(lexicon.Place) {
		return feat.Value(about.Gender)
	}
	return ""
}

// GuessedGender implements grammar.Tagger. Only a name's is a guess, and only a later mention shows it.
func (g *generator) GuessedGender(n *tree.Node) (guess, rival feat.Value) {
	s := &sentence{Sentence: &engine.Sentence{}, generator: g}
	isKnownThing := lists.Organizations.Has(wordlist.LastWord(n.Lower())) ||
		g.words.About(n.Lemma).Is(lexicon.Place|lexicon.Organization|lexicon.Time)
	switch {
	case n.POS != upos.Propn || n.IsPlural() || n.Has(feat.Definite) || isKnownThing || s.sex(n) != "":
		return "", ""
	case s.isPerson(n):
		return feat.Com, feat.Fem
	}
	return feat.Neut, feat.Fem
}
