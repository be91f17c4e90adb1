package german

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// beforeNoun is the link of an owner that stands in the article's place: "sein Haus", "Annas Haus".
const beforeNoun = "before"

var anyPreposition = strings.Fields("mit für in zu von auf an bei nach als aus über durch um unter vor gegen none")

// preposition is the word, or none, that says a phrase's role.
func (s *sentence) preposition(n *tree.Node) string {
	head, noun := n.Parent.Core(), s.Referent(n.Core()).Core()
	choose := func(options ...string) string { return s.Choose(grammar.Preposition, n, options...) }
	if !grammar.IsNominal(n) || n.Core().POS == "ADV" {
		return ""
	}
	switch n.Role {
	case "A1":
		return pick(grammar.IsVerb(head) || grammar.IsNominal(head) && n.Parent.Whole().Parent != nil, "von", "")
	case "A2":
		preposition, _ := governed(head)
		if preposition == "" && grammar.IsNominal(head) && !s.showsGenitive(noun) {
			return "von"
		}
		return preposition
	case "A3":
		name := pick(head.Has("Reflex"), "sich ", "") + grammar.Word(head)
		return pick(s.isPerson(noun) && !in(name, "further-persons"), "", field("governs-further", name, 0))
	case "POSS":
		return s.ownerLink(n)
	case grammar.RoleMeasured:
		return pick(noun.Has("Definite") || noun.ByRole("POSS") != nil || modifier(noun, "determiners") != nil, "von", "")
	case "TMP":
		preposition, needsArticle, known := timePreposition(noun)
		if !known {
			return choose("in", "an", grammar.Nothing, "zu")
		}
		for _, leaf := range n.Leaves() {
			if needsArticle && leaf.Mention == "" && !leaf.Has("Definite") && modifier(leaf, "determiners") == nil && leaf.ByRole("POSS") == nil {
				leaf.Set("Definite", "Def")
			}
		}
		return preposition
	case "LOC", "DIR":
		if preposition := s.placePreposition(noun, head, n.Role == "DIR"); preposition != "" {
			return preposition
		}
		return pick(n.Role == "DIR" && !in(head.Lower(), "placing"), func() string { return choose("zu", "in", "auf", "an") },
			func() string { return choose("in", "auf", "an") })()
	case "AM":
		return choose(anyPreposition...)
	}
	return ""
}

// lastPart is the longest end of a compound that is in a list, or "".
func lastPart(word string, names ...string) string {
	const shortest = 4
	for i := range word {
		if (i == 0 || i > 2 && len(word)-i >= shortest) && in(word[i:], names...) {
			return word[i:]
		}
	}
	return ""
}

func (s *sentence) placePreposition(noun, head *tree.Node, isGoal bool) string {
	word := grammar.Word(noun)
	known := lastPart(word, "places")
	if known == "" && strings.Contains(word, " ") {
		known = lastPart(wordlist.FirstWord(word), "places")
	}
	switch {
	case word == "hause" || word == "haus" && noun.Children == nil && !noun.Has("Definite") && !noun.Has("Number"):
		return pick(isGoal, "nach", "zu")
	case s.isPerson(noun):
		return pick(isGoal, pick(in(head.Lower(), "sending"), "an", "zu"), "bei")
	case noun.POS == "PROPN" && !in(word, "places"):
		return pick(isGoal && !noun.Has("Definite"), "nach", "in")
	case isGoal && !in(head.Lower(), "placing"):
		return cmp.Or(field("places", known, 1), field("places", known, 0))
	}
	return field("places", known, 0)
}

var (
	clockTime = regexp.MustCompile(`^\d{1,2}([:.]\d\d)?( uhr)?$`)
	date      = regexp.MustCompile(`^\d{1,2}\.( ?\d{1,2}\.| \pL)|^\d{4}-\d\d-\d\d$`)
	year      = regexp.MustCompile(`^\d{4}$`)
)

func timePreposition(n *tree.Node) (preposition string, needsArticle, known bool) {
	text := n.Lower()
	word := cmp.Or(lastPart(strings.Trim(wordlist.FirstWord(text), ","), "times"), lastPart(wordlist.LastWord(text), "times"))
	isDay := func(child *tree.Node) bool {
		return child.Feat("NumType") == "Ord" || strings.HasSuffix(child.Lemma, ".")
	}
	switch {
	case date.MatchString(text), field("times", word, 0) == "in" && in(word, "months") && n.Find(isDay) != nil:
		return "an", true, true
	case clockTime.MatchString(text), word == "uhr", word == "mitternacht":
		return "um", false, true
	case year.MatchString(text), !n.Has("Definite") && n.Mention == "" && modifier(n, "bare-time-words") != nil:
		return "", false, true
	case grammar.Modifier(n, isNumeral) != nil && !n.Has("Definite") && !in(word, "months"):
		return "", false, true
	}
	preposition = field("times", word, 0)
	return preposition, preposition != "zu" && n.Feat("Number") != plural, preposition != ""
}

// ownerLink chooses between "Annas Haus", "das Haus der Frau" and "ein Haus von mir".
func (s *sentence) ownerLink(n *tree.Node) string {
	head, owner := n.Parent.Core(), n.Core()
	isFree := n.Parent.ByRole("POSS") == n && head.Feat("Definite") != "Ind" && modifier(head, "determiners") == nil && !head.Has("Polarity") &&
		(head.POS == "NOUN" || head.POS == "PROPN" || head.POS == "ADJ" && head.Has("Degree"))
	isName := owner.POS == "PROPN" && !owner.Has("Definite") && owner.Find(func(child *tree.Node) bool { return child.Role != "NAME" }) == nil
	switch {
	case owner.Mention == tree.Relative, owner.Has(person) && isFree && n == owner, owner.Lower() == "wer" && isFree:
		return beforeNoun
	case owner.POS == "PRON" && owner.Lower() != "der", owner.POS == "NUM" && !owner.Has("Definite"), n.Literal() && !n.Has("Definite"):
		return "von"
	case owner.POS == "PRON":
		return beforeNoun
	case isName && isFree && n == owner && (!head.Has("Definite") || in(wordlist.FirstWord(owner.Lower()), "first-names")):
		return beforeNoun
	case isName && n == owner:
		return s.Choose(grammar.Preposition, n, "von", grammar.Nothing)
	case slices.ContainsFunc(n.Leaves()[:1], s.showsGenitive) && head.POS != "PRON":
		return grammar.Nothing
	}
	return "von"
}

func (s *sentence) isPerson(n *tree.Node) bool {
	word := grammar.Word(n)
	switch {
	case n.POS == "PRON" || n.Lemma == "_":
		return word != "es" && word != "was" && word != "das" && word != "der"
	case n.POS == "PROPN":
		return in(wordlist.FirstWord(word), "first-names") || s.words.Has(word, firstName) && !s.words.Has(word, placeName) || in(wordlist.FirstWord(word), "persons")
	}
	return lastPart(word, "persons") != "" || lastPart(strings.TrimSuffix(word, "in"), "persons") != ""
}
