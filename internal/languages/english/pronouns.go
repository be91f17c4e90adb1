package english

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// The fields of the list of pronouns.
const (
	personField = iota
	numberField
	genderField
	subjectField
	objectField
	determinerField
	standaloneField
	reflexiveField
)

// citation is the lemma of a personal pronoun in any of its forms, or "".
func citation(form string) string {
	if form == "US" || form == "IT" || form == "WHO" || len(form) > len("themselves") {
		return ""
	}
	return field("citations", strings.ToLower(form), 0)
}

func isPronoun(lemma string) bool { return citation(lemma) != "" }

// statedPronoun is the citation form that a pronoun's lemma and grammemes amount to.
func statedPronoun(n *tree.Node) string {
	lemma := citation(n.Lemma)
	if lemma == "who" {
		return lemma
	}
	if lower := n.Lower(); strings.HasSuffix(lower, "self") || strings.HasSuffix(lower, "selves") {
		n.Set("Reflex", "Yes")
	}
	stated := func(name string, i int) string { return pick(n.Has(name), n.Feat(name), field("pronouns", lemma, i)) }
	return pronounFor(stated("Person", personField), stated("Number", numberField) == "Plur", stated("Gender", genderField))
}

func pronounFor(person string, plural bool, gender string) string {
	switch {
	case person == "1":
		return pick(plural, "we", "I")
	case person == "2":
		return "you"
	case plural, gender == "Com":
		return "they"
	case gender == "Masc":
		return "he"
	case gender == "Fem":
		return "she"
	}
	return "it"
}

// pronounOf is the personal pronoun that stands for a phrase.
func (s *sentence) pronounOf(n *tree.Node) string {
	if members := n.Members(); members != nil {
		pronouns := make([]string, len(members))
		for i, member := range members {
			pronouns[i] = pick(member.POS == "PRON", citation(member.Lemma), "")
		}
		switch {
		case grammar.IsClause(n):
			return "it"
		case slices.Contains(pronouns, "i") || slices.Contains(pronouns, "we"):
			return "we"
		}
		return pick(slices.Contains(pronouns, "you"), "you", "they")
	}
	if n.POS == "PRON" && (isPronoun(n.Lemma) || n.Lemma == "_") {
		return pick(n.Lower() == "who", "they", statedPronoun(n))
	}
	gender := s.gender(n)
	if gender == "" && s.isPerson(n) {
		gender = "Com"
	}
	return pronounFor("3", s.isPlural(n), gender)
}

// resolveMention decides how a further mention of a node is said.
func (s *sentence) resolveMention(n *tree.Node) {
	if n.Mention != tree.Copy {
		return
	}
	if n.Role == tree.RoleModifier || n.Role == "NAME" {
		// A describing word has no pronoun, so it is said again.
		n.Feats = s.Referent(n).Feats.With("Front", "").With("lin", n.Feat("lin"))
		n.Tag = pick(grammar.IsVerb(s.Referent(n)), "VBG", "")
		return
	}
	c := s.clauses[n.Parent]
	isSubject := c != nil && c.subject == n
	switch relative := grammar.RelativeClause(n); {
	case isSubject && c.dropsSubject:
		n.Mention = tree.Gap
	case relative != nil && s.relativize(n, relative):
	case isSubject && s.repeatsSubject(n.Parent):
		n.Mention = tree.Gap
	case c == nil && n.Role == "A1" && !isNominal(n.Parent) && grammar.Controller(n, n.Parent) != nil,
		c == nil && n.Role == "A1" && n.Parent.Whole().Role == "A3":
		n.Mention = tree.Gap
	default:
		s.pronominalize(n)
	}
}

func (s *sentence) pronominalize(n *tree.Node) {
	full := s.Referent(n)
	n.Mention, n.Lemma, n.POS, n.Tag = tree.Pronoun, s.pronounOf(full), "PRON", "PRP"
	n.Feats = ""
	if n.Lemma == "you" && s.isPlural(full) {
		n.Set("Number", "Plur")
	}
	whole := n.Whole()
	head := whole.Parent
	if head != nil && head.Role == grammar.RolePredicate {
		head = head.Parent
	}
	if c := s.clauses[head]; c != nil && c.subject != whole && whole.Role != "POSS" && grammar.Corefer(c.subject, n) {
		n.Mention = tree.Reflexive
	}
}

// repeatsSubject reports whether a conjunct can leave its subject to the one before it.
func (s *sentence) repeatsSubject(verb *tree.Node) bool {
	previous := grammar.PreviousMember(verb)
	before, c := s.clauses[previous], s.clauses[verb]
	if before == nil || !grammar.Corefer(before.subject, c.subject) || previous.Has("Existential") || verb.Has("Existential") {
		return false
	}
	if verb.Feat("ClauseType") == "Int" || previous.Feat("ClauseType") == "Int" {
		return sameVerbGroup(previous, verb)
	}
	return (previous.Feat("Mood") == "Imp") == (verb.Feat("Mood") == "Imp") && verb.Find(func(n *tree.Node) bool { return n.Has("Front") }) == nil
}

// aggregateObjects says once an object that all the verbs of a coordination share.
func (s *sentence) aggregateObjects(n *tree.Node) {
	var shared []*tree.Node
	bare := true
	verbs := n.Members()
	for i, verb := range verbs {
		c, object := s.clauses[verb], verb.ByRole("A2")
		if c == nil || object == nil || object == c.subject || i > 0 && !grammar.Corefer(object, shared[0]) || grammar.RelativeClause(object) != nil {
			return
		}
		if !(c.subject == nil && s.clauses[verbs[0]].subject == nil || grammar.Corefer(c.subject, s.clauses[verbs[0]].subject)) {
			return
		}
		shared = append(shared, object)
		// "He washed and dried the plates" works only if nothing else follows the earlier verbs.
		bare = bare && (i == len(verbs)-1 || object.Marker == "" && s.governed(verb, object) == "" &&
			verb.Find(func(other *tree.Node) bool { return other != object && other != c.subject }) == nil)
	}
	if len(shared) > 1 && bare && !grammar.IsClause(shared[0]) {
		grammar.Aggregate(shared, s.chooser, false, grammar.Last, grammar.First)
	}
}
