package french

import (
	"cmp"
	"regexp"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// beforeNoun is the link of an owner that stands in the article's place.
const beforeNoun = "before"

var anyPreposition = strings.Fields("avec pour à de en par dans sur comme sans après entre contre none")

// preposition is the word, or none, that says a phrase's role.
func (s *sentence) preposition(n *tree.Node) string {
	head, noun := n.Parent.Core(), s.Referent(n.Core()).Core()
	choose := func(options ...string) string { return s.Choose(grammar.Preposition, n, options...) }
	if !grammar.IsNominal(n) || n.POS == "PRON" && in(n.Lower(), "adverbial-pronouns") {
		return ""
	}
	switch name := verbName(head); n.Role {
	case "A1":
		return pick(grammar.IsVerb(head), "par", pick(grammar.IsNominal(head) && n.Parent.Whole().Parent != nil, "de", ""))
	case "A2":
		return cmp.Or(field("governs", name, 0), pick(grammar.IsVerb(head), "", "de"))
	case "A3":
		object := head.ByRole("A2")
		controls := s.Clauses[object.Core()] != nil && s.Clauses[object.Core()].Form != grammar.Finite && !in(name, "dative-controller")
		isObject := controls || in(name, "object-recipient") && (object == nil || grammar.IsClause(object)) || in(name, "object-predicate") && !s.isPerson(noun)
		return pick(isObject, "", cmp.Or(field("governs-further", name, 0), "à"))
	case "POSS":
		isFree := n.Parent.ByRole("POSS") == n && head.Feat("Definite") != "Ind" && modifier(head, "determiners") == nil && !head.Has("Polarity") && head.POS != "PRON"
		return pick(isFree && n.Has(person) && n.Mention != tree.Relative, beforeNoun, "de")
	case grammar.RoleMeasured:
		return "de"
	case "TMP":
		if preposition, known := s.timePreposition(noun); known {
			return preposition
		}
		return choose(grammar.Nothing, "à", "en", "dans")
	case "LOC", "DIR":
		if preposition := s.placePreposition(noun, head, n.Role == "DIR"); preposition != "" {
			return preposition
		}
		if n.Role == "DIR" && !in(name, "placing") {
			return "à"
		}
		if !hasDeterminer(noun) {
			return choose("en", "à", "dans", "sur")
		}
		return choose("dans", "à", "sur")
	case "AM":
		return choose(anyPreposition...)
	}
	return ""
}

func hasDeterminer(n *tree.Node) bool {
	return n.Has("Definite") || n.ByRole("POSS").Core() != nil && n.ByRole("POSS").Core().POS == "PRON" || modifier(n, "determiners") != nil || grammar.Modifier(n, isNumeral) != nil
}

// withoutArticle marks a name whose "en" stands for its article: "en France".
const withoutArticle = "NoArticle"

func (s *sentence) placePreposition(noun, head *tree.Node, isGoal bool) string {
	word := grammar.Word(noun)
	switch gender, _ := s.gender(noun); {
	case s.isPerson(noun):
		return "chez"
	case noun.POS == "PROPN" && (in(word, "countries") || noun.Has("Definite") && noun.Children == nil && gender == feminine && strings.HasSuffix(word, "e")):
		if noun.Feat("Number") != plural && (gender == feminine || s.startsWithVowel(noun)) {
			noun.Set(withoutArticle, "Yes")
			return "en"
		}
		noun.Set("Definite", cmp.Or(noun.Feat("Definite"), "Def"))
		return "à"
	case noun.POS == "PROPN":
		return "à"
	}
	preposition := field("places", wordlist.FirstWord(word), 0)
	switch {
	case preposition == "en" && hasDeterminer(noun):
		return "dans"
	case preposition == "à" && !isGoal && hasDeterminer(noun) && noun.Feat("Definite") != "Def", preposition == "à" && in(head.Lower(), "placing"):
		return "dans"
	}
	return preposition
}

var (
	clockTime = regexp.MustCompile(`^\d{1,2}(:\d\d| ?h( ?\d\d)?| heures?)$`)
	date      = regexp.MustCompile(`^(\d{1,2}|1er) \pL{3,}|^\d{1,2}/\d{1,2}|^\d{4}-\d\d-\d\d$`)
	year      = regexp.MustCompile(`^\d{4}$`)
)

func (s *sentence) timePreposition(n *tree.Node) (preposition string, known bool) {
	text := n.Lower()
	word := wordlist.FirstWord(text)
	counted := grammar.Modifier(n, isNumeral) != nil
	switch listed := field("times", word, 0); {
	case clockTime.MatchString(text), word == "heure" && counted:
		return "à", true
	case date.MatchString(text), in(word, "months") && counted, word == "printemps", listed == "le":
		if !hasDeterminer(n) || counted && in(word, "months") {
			n.Set("Definite", cmp.Or(n.Feat("Definite"), "Def"))
		}
		return pick(word == "printemps", "à", ""), true
	case year.MatchString(text):
		return "en", true
	case listed == "en" && hasDeterminer(n):
		return "", true
	default:
		return listed, listed != ""
	}
}

func (s *sentence) isPerson(n *tree.Node) bool {
	word := wordlist.FirstWord(grammar.Word(n))
	return in(word, "persons", "first-names") || n.POS == "PRON" && (personalPronoun(n) != "" || word == "qui" || word == "celui")
}
