package german

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

func (s *sentence) planClause(n *tree.Node) {
	if !grammar.IsVerb(n) || n.Members() != nil {
		return
	}
	c := s.Plan(n, n.Lower() != "sein" && !in(n.Lower(), "weather", "modals", "impersonal"), passiveSubject)
	if c.Form = s.PlainForm(n); c.Form == "" || c.HasOnlyModal(n) && !in(grammar.Marker(n), "finite-markers") && questionWordIn(n) == nil {
		c.Form = s.Choose(grammar.VerbForm, n, possibleForms(n, c)...)
	}
	if n.Feat("Mood") == "Imp" && c.Subject != nil && c.Subject.Children == nil && grammar.Marker(c.Subject) == "" {
		if key := s.pronounOf(c.Subject); key == "du" || key == "ihr" {
			c.Subject.Mention, c.Subject.Rel = tree.Gap, "nsubj"
		}
	}
	n.VerbPosition = s.Choose(grammar.VerbPosition, n, possiblePositions(n, c, s.Clauses)...)
}

// passiveSubject is the object that would have been in the accusative.
func passiveSubject(verb *tree.Node) *tree.Node {
	patient, recipient := verb.ByRole("A2"), verb.ByRole("A3")
	switch {
	case recipient != nil && recipient.Marker == "" && in(verb.Lower(), "accusative-recipient"):
		return recipient
	case patient == nil || in(verb.Lower(), "dative") || grammar.Marker(patient) != "" && !grammar.IsClause(patient):
		return nil
	}
	return patient
}

func possibleForms(n *tree.Node, c *grammar.Clause) []string {
	whole, marker := n.Whole(), grammar.Marker(n)
	head := grammar.Word(whole.Parent)
	reduced := pick(c.Passive, grammar.Participle, grammar.Gerund)
	switch {
	case in(n.Lower(), "weather") && !c.Understood:
		return []string{grammar.Finite}
	case grammar.IsMain(n):
		return []string{pick(n.Feat("Voice") == "Act" || n.Feat("ClauseType") == "Frag", grammar.Bare, grammar.Finite)}
	case in(marker, "infinitive-markers") || strings.HasSuffix(marker, " zu"):
		return []string{grammar.Infinitive}
	case in(marker, "finite-markers") && c.Subject != nil:
		return []string{grammar.Finite}
	case in(marker, "finite-markers"):
		return []string{reduced, grammar.Infinitive}
	case marker != "":
		return []string{grammar.Infinitive}
	case whole.Role == "A2" && in(head, "modals", "bare-infinitive") && grammar.IsVerb(whole.Parent.Core()):
		return []string{grammar.Bare}
	case n.Feat("ClauseType") == "Int" && c.Subject != nil, c.Subject != nil && !c.Understood:
		return []string{grammar.Finite}
	case grammar.IsArgument(whole.Role) && (!c.Passive || in(head, "takes-clause")), n.Has("Modal"):
		return []string{grammar.Infinitive}
	case c.Passive:
		return []string{grammar.Participle, grammar.Infinitive}
	}
	return []string{grammar.Infinitive, grammar.Gerund, grammar.Bare}
}

func possiblePositions(n *tree.Node, c *grammar.Clause, clauses map[*tree.Node]*grammar.Clause) []string {
	whole, marker, before := n.Whole(), grammar.Marker(n), grammar.PreviousMember(n)
	asks := n.Feat("ClauseType") == "Int"
	switch {
	case c.Form != grammar.Finite:
		return []string{undefined}
	case in(marker, "main-clause-markers"):
		return []string{second}
	case marker != "" || whole.Role == tree.RoleRelative:
		return []string{final}
	case n.Feat("Mood") == "Imp":
		return []string{pick(n.Find(isPinnedFront) != nil, second, initial)}
	case whole.Role == "PARATAXIS" && !asks && questionWordIn(n) != nil:
		return []string{final}
	case grammar.IsMain(n) && !asks && c.Subject == nil && !c.Passive && !in(n.Lower(), "weather", "impersonal") && n.Find(isPinnedFront) == nil:
		// "Ging alles schnell."
		return []string{second, initial}
	case grammar.IsMain(n):
		return []string{pick(asks && questionWordIn(n) == nil, initial, second)}
	case clauses[before] != nil && before.VerbPosition != undefined:
		return []string{before.VerbPosition}
	case asks || questionWordIn(n) != nil || whole.Role == "TMP" || whole.Role == "LOC" || whole.Role == "A1":
		return []string{final}
	case !grammar.IsArgument(whole.Role):
		return []string{second, initial, final}
	case n.Has("Mood"):
		// Only reported speech in the subjunctive does without "dass" in writing.
		return []string{final, second}
	}
	return []string{final}
}

func isPinnedFront(n *tree.Node) bool { return n.Has("Front") }

// addComplementizer adds the words that open a subordinate clause, but for its "zu".
func (s *sentence) addComplementizer(n *tree.Node, c *grammar.Clause) {
	verb, marker := n.Core(), grammar.Marker(n)
	head := n.Parent.Core()
	if marker == "" && n.Role == "A2" && grammar.IsVerb(head) && in(head.Lower(), "needs-correlate") {
		marker, _ = governed(head)
	}
	isPreposition := in(marker, "prepositions") && !in(marker, "finite-markers", "infinitive-markers") ||
		marker == "um" && grammar.IsArgument(n.Role)
	switch {
	case isPreposition && !n.IsMember():
		// "wartet darauf, dass"
		s.AddFunctionWord(n.Parent, marker, "ADP", correlate)
	case marker == "zu" && c.Form == grammar.Infinitive:
		s.AddFunctionWord(n, marker, "PART", "mark").Mention = tree.Gap
		return
	case marker != "":
		s.AddFunctionWord(n, marker, "SCONJ", "mark")
		if c.Form == grammar.Finite && in(marker, "infinitive-markers") && marker != "um" {
			s.AddFunctionWord(n, "dass", "SCONJ", "fixed")
		}
		return
	}
	if n.IsMember() || n.Role == tree.RoleRelative || verb.Marker != "" && verb != n || questionWordIn(verb) != nil || n.Marker == grammar.Nothing {
		return
	}
	word := ""
	switch {
	case c.Form == grammar.Infinitive && n.Role == "AM" && !grammar.IsNominal(head):
		word = "um"
	case verb.VerbPosition != final:
	case verb.Feat("ClauseType") == "Int":
		word = "ob"
	case n.Role == "TMP":
		word = pick(verb.Feat("Tense") == "Past", "als", "wenn")
	case n.Role == "LOC":
		word = "wo"
	default:
		word = "dass"
	}
	if word != "" {
		s.AddFunctionWord(n, word, "SCONJ", "mark")
	}
}

// correlate is the relation of "darauf" in "wartet darauf, dass".
const correlate = "advmod:correlate"

// governed is the preposition that a word wants for its A2, with its case if it is a two-way one.
func governed(head *tree.Node) (preposition, grammaticalCase string) {
	word := pick(head.Has("Reflex"), "sich ", "") + grammar.Word(head)
	return field("governs", word, 0), field("governs", word, 1)
}

// negate adds "nicht", or turns an indefinite argument's article into "kein".
func (s *sentence) negate(n *tree.Node) {
	if !n.Has("Polarity") || n.Mention != "" || n.Members() != nil || modifier(n, "negative-adverbs") != nil || n.Lower() == "nicht" || takesKein(n) {
		return
	}
	if c := s.Clauses[n]; c != nil {
		for _, noun := range n.Children {
			isObject := noun.Role == "A2" && c.Subject != noun && !s.hasPreposition(noun) || noun.Role == grammar.RolePredicate
			if (isObject || noun.Role == "A1" && n.Has("Existential")) && noun.POS == "NOUN" && takesKein(noun) && !noun.Has("Polarity") &&
				grammar.Modifier(noun, isNumeral) == nil && !noun.Has("Front") {
				noun.Set(negatedBy, "Verb")
				return
			}
		}
	}
	s.AddFunctionWord(n, "nicht", "PART", "advmod")
}

// negatedBy marks the noun whose "kein" says its verb's negation.
const negatedBy = "Kein"

func (s *sentence) hasPreposition(object *tree.Node) bool {
	preposition, _ := governed(object.Parent)
	return preposition != "" || grammar.Marker(object) != ""
}

func takesKein(n *tree.Node) bool {
	return n.POS == "NOUN" && n.Mention == "" && n.Feat("Definite") != "Def" && modifier(n, "determiners", "quantifiers") == nil &&
		(n.ByRole("POSS") == nil || n.Has("Definite") || n.Has("Polarity"))
}

func isQuestionWord(n *tree.Node) bool {
	return n.Mention == "" && in(grammar.Word(n), "question-words") && n.Members() == nil && (n.Lower() != "was" || n.Role != tree.RoleModifier)
}

// questionWordIn finds the question word of a clause, outside its finite subordinate clauses.
func questionWordIn(n *tree.Node) *tree.Node {
	const deepest = 4
	var search func(head *tree.Node, depth int) *tree.Node
	search = func(head *tree.Node, depth int) *tree.Node {
		if found := head.Find(isQuestionWord); found != nil || depth == deepest {
			return found
		}
		for _, child := range head.Children {
			if grammar.IsTensed(child.Core()) || child.Role == tree.RoleRelative || child.Role == "PARATAXIS" || child.Has("ClauseType") ||
				grammar.IsClause(child) && child.ByRole("A1") != nil && child.ByRole("A1").Mention == "" {
				continue
			}
			if found := search(child, depth+1); found != nil {
				return found
			}
		}
		return nil
	}
	return search(n, 0)
}

func (s *sentence) front(n *tree.Node) {
	if n.Mention == tree.Relative {
		s.FrontPhrase(n)
	}
	if c := s.Clauses[n]; c != nil && c.Form == grammar.Finite && n.Whole().Role != tree.RoleRelative && (grammar.Marker(n) == "" || n.Feat("ClauseType") == "Int") {
		if word := questionWordIn(n); word != nil {
			s.FrontPhrase(word)
		}
	}
}

// aggregateObjects says a shared object once: before the verbs that end their
// clauses, and after those that stand second.
func (s *sentence) aggregateObjects(n *tree.Node) {
	objects := s.SharedObjects(n)
	if objects == nil || slices.ContainsFunc(n.Members(), func(verb *tree.Node) bool { return s.hasPreposition(verb.ByRole("A2")) || in(verb.Lower(), "dative") }) {
		return
	}
	first := n.Members()[0]
	switch {
	case first.VerbPosition == final || first.VerbPosition == undefined || len(s.helpers(first)) > 0:
		grammar.Aggregate(objects, s, true, grammar.First)
	case slices.ContainsFunc(n.Members(), func(verb *tree.Node) bool { return len(verb.Children) > 2 || s.prefixOf(verb) != "" }):
		grammar.Aggregate(objects, s, false, grammar.First)
	default:
		grammar.Aggregate(objects, s, false, []string{grammar.Last, grammar.First, grammar.Middle}[:min(len(objects), 3)]...)
	}
}
