package french

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

func (s *sentence) planClause(n *tree.Node) {
	if !grammar.IsVerb(n) || n.Members() != nil {
		return
	}
	c := s.Plan(n, !in(n.Lower(), "no-passive", "impersonal"), passiveSubject)
	if c.Form = s.PlainForm(n); c.Form == "" || c.HasOnlyModal(n) && !isFiniteMarker(grammar.Marker(n)) {
		c.Form = s.Choose(grammar.VerbForm, n, possibleForms(n, c)...)
	}
	if n.Feat("Mood") == "Imp" && c.Subject != nil && c.Subject.Children == nil && grammar.Marker(c.Subject) == "" {
		if key := s.pronounOf(c.Subject); key == "tu" || key == "vous" || key == "nous" {
			c.Subject.Mention, c.Subject.Rel = tree.Gap, "nsubj"
		}
	}
}

func isFiniteMarker(marker string) bool {
	return in(marker, "finite-markers") || strings.HasSuffix(marker, " que")
}

func passiveSubject(verb *tree.Node) *tree.Node {
	patient, recipient := verb.ByRole("A2"), verb.ByRole("A3")
	switch {
	case recipient != nil && recipient.Marker == "" && grammar.IsNominal(recipient) && (patient == nil || grammar.IsClause(patient)):
		return recipient
	case patient == nil || grammar.Marker(patient) != "":
		return nil
	}
	return patient
}

func possibleForms(n *tree.Node, c *grammar.Clause) []string {
	whole, marker := n.Whole(), grammar.Marker(n)
	switch reduced := pick(c.Passive, grammar.Participle, grammar.Gerund); {
	case in(n.Lower(), "impersonal") && !c.Understood && marker == "":
		return []string{grammar.Finite}
	case grammar.IsMain(n):
		return []string{pick(n.Feat("Voice") == "Act" || n.Feat("ClauseType") == "Frag", grammar.Bare, grammar.Finite)}
	case marker == "en" || marker == "tout en":
		return []string{grammar.Gerund}
	case isFiniteMarker(marker):
		return []string{pick(c.Subject != nil && marker != "comme", grammar.Finite, reduced)}
	case c.Subject != nil && !c.Understood:
		return []string{pick(grammar.IsArgument(whole.Role) || marker != "", grammar.Finite, reduced)}
	case marker != "", n.Has("Modal"):
		return []string{grammar.Infinitive}
	case grammar.IsArgument(whole.Role) && (!c.Passive || in(grammar.Word(whole.Parent), "takes-clause", "takes-de")):
		return []string{grammar.Infinitive}
	case c.Passive:
		return []string{grammar.Participle, grammar.Infinitive}
	}
	return []string{grammar.Gerund, grammar.Infinitive}
}

// addComplementizer adds the words that open a subordinate clause.
func (s *sentence) addComplementizer(n *tree.Node, c *grammar.Clause) {
	marker := n.Marker
	if marker == grammar.Nothing || marker == "" && (n.Core().Marker != "" || grammar.IsMain(n)) {
		return
	}
	isFinite := c.Form == grammar.Finite
	if marker == "" {
		marker = s.complementizer(n, c)
	}
	if marker == "" || marker == grammar.Nothing {
		return
	}
	s.addLink(n, marker, pick(isFinite, "SCONJ", "ADP"), "mark")
	switch last := wordlist.LastWord(marker); {
	case isFinite && (last == "à" || last == "de"):
		s.AddFunctionWord(n, "ce que", "SCONJ", secondMark)
	case isFinite && in(marker, "infinitive-markers"):
		s.AddFunctionWord(n, "que", "SCONJ", secondMark)
	case c.Form == grammar.Infinitive && (marker == "avant" || marker == "afin"):
		s.AddFunctionWord(n, "de", "ADP", secondMark)
	}
}

// secondMark is the relation of the "que" that follows "pour".
const secondMark = "mark:second"

func (s *sentence) complementizer(n *tree.Node, c *grammar.Clause) string {
	head, verb := n.Parent.Core(), n.Core()
	switch name := verbName(head); {
	case n.IsMember() || n.Role == tree.RoleRelative || n.Role == "NAME" || n.Role == "APPOS" || n.Role == "DEP" || questionWordIn(verb) != nil:
		return ""
	case c.Form == grammar.Finite && verb.Feat("ClauseType") == "Int":
		return "si"
	case c.Form == grammar.Finite:
		return pick(n.Role == "TMP", "quand", pick(n.Role == "LOC", "où", pick(n.Has("Front") && n.Role == "A2", "", "que")))
	case c.Form != grammar.Infinitive:
		return pick(c.Form == grammar.Gerund && n.Role == "TMP", "en", "")
	case !grammar.IsArgument(n.Role):
		return s.Choose(grammar.Complementizer, n, "pour", "de", "à", grammar.Nothing)
	case n.BaseRel() == "csubj":
		return pick(standsLast(n), "de", "")
	case in(name, "takes-de"):
		return "de"
	case in(name, "takes-à"):
		return "à"
	case in(name, "takes-clause", "bare-infinitive", "motion"):
		return pick(head.Lower() == "dire" && head.ByRole("A3") != nil, "de", "")
	}
	return s.Choose(grammar.Complementizer, n, "de", "à", grammar.Nothing)
}

// standsLast finds the subject clause of "il est bon de partir".
func standsLast(subject *tree.Node) bool {
	return !subject.Has("Front") && subject.Parent.ByRole("A2") == nil || subject.Parent.Lower() == "être" && subject.Parent.ByRole("A2") != nil && !grammar.IsClause(subject.Parent.ByRole("A2"))
}

func isNegative(n *tree.Node) bool {
	word := grammar.Word(n)
	return n.Mention == "" && (in(word, "negative-words") && n.POS != "NOUN" || n.POS == "NOUN" && (n.Has("Polarity") && !n.Has("Definite") || modifier(n, "negative-words") != nil))
}

// negate adds "ne" and, unless another word completes it, "pas".
func (s *sentence) negate(n *tree.Node) {
	c := s.Clauses[n]
	if c == nil {
		if n.Has("Polarity") && n.Mention == "" && n.Members() == nil && n.ByRel("det").Lower() != "aucun" && !in(n.Lower(), "negative-words", "negators") {
			s.AddFunctionWord(n, pick(n.POS == "NOUN", "pas", "non"), "PART", "advmod")
		}
		return
	}
	completed := n.Find(func(child *tree.Node) bool {
		return isNegative(child) && child.Rel != "discourse" || n.Has("Polarity") && child.Rel == "advmod" && in(grammar.Word(child), "restrictive")
	}) != nil
	if !completed && !n.Has("Polarity") {
		return
	}
	if c.Form != grammar.Participle && (grammar.Marker(n) != "sans" || n.Has("Polarity")) && modifier(n, "negators").Lower() != "ne" {
		s.AddFunctionWord(n, "ne", "PART", "advmod")
	}
	if !completed {
		s.AddFunctionWord(n, pick(c.Form == grammar.Participle, "non", "pas"), "PART", "advmod")
	}
}

func isNegated(verb *tree.Node) bool {
	return verb.Has("Polarity") && grammar.Modifier(verb, func(n *tree.Node) bool { return n.Lower() == "que" }) == nil ||
		verb.Find(func(n *tree.Node) bool { return n.Lower() == "jamais" || n.Lower() == "guère" }) != nil
}

func questionWordIn(n *tree.Node) *tree.Node {
	const deepest = 3
	var search func(head *tree.Node, depth int) *tree.Node
	search = func(head *tree.Node, depth int) *tree.Node {
		found := head.Find(func(child *tree.Node) bool {
			return child.Mention == "" && in(grammar.Word(child), "question-words") && (child.Lower() != "que" || grammar.IsArgument(child.Role))
		})
		for _, child := range head.Children {
			if found == nil && depth < deepest && !grammar.IsTensed(child.Core()) && child.Role != tree.RoleRelative && !child.Has("ClauseType") {
				found = search(child, depth+1)
			}
		}
		return found
	}
	return search(n, 0)
}

func (s *sentence) front(n *tree.Node) {
	if n.Mention == tree.Relative {
		if n.Lemma == "dont" && grammar.VerbAbove(n) != nil {
			grammar.Front(n, grammar.VerbAbove(n))
		} else {
			s.FrontPhrase(n)
		}
	}
	if c := s.Clauses[n]; c != nil && n.Whole().Role != tree.RoleRelative && grammar.Marker(n) == "" && (c.Form == grammar.Finite || n.Has("ClauseType")) {
		if word := questionWordIn(n); word != nil {
			s.FrontPhrase(word)
		}
	}
}

// aggregateObjects says a shared object once, after the last verb, if nothing else
// follows the verbs. Else it stays with the first, and a clitic repeats it.
func (s *sentence) aggregateObjects(n *tree.Node) {
	objects := s.SharedObjects(n)
	if objects == nil || slices.ContainsFunc(n.Members(), func(verb *tree.Node) bool {
		return len(verb.Children) > 2 || in(verbName(verb), "governs") || verb.ByRole("A2").POS == "PRON"
	}) {
		return
	}
	grammar.Aggregate(objects, s, false, grammar.Last, grammar.First)
}
