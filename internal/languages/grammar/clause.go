package grammar

import (
	"utter/internal/languages/tree"
)

// The forms of a clause.
const (
	Finite = "finite"
	// Infinitive has a marker such as "zu", and Bare has none.
	Infinitive = "infinitive"
	Bare       = "bare"
	// Gerund is the present participle, and Participle a passive with no auxiliary.
	Gerund     = "gerund"
	Participle = "participle"
)

// Clause is the plan of one verb.
type Clause struct {
	Subject *tree.Node
	Form    string
	Passive bool
	// Understood is set if the subject repeats a word above, so that it could be left out.
	Understood bool
	// Relativized is set once a relative clause has its pronoun or its gap.
	Relativized bool
}

// Plan finds a verb's voice and subject. promoted gives the subject of a
// passive, if it has one; a verb that has no passive says so by canBePassive.
func (s *Sentence) Plan(n *tree.Node, canBePassive bool, promoted func(verb *tree.Node) *tree.Node) *Clause {
	c := &Clause{Subject: n.ByRole("A1"), Passive: canBePassive && isPassive(n)}
	if c.Passive {
		c.Subject = promoted(n)
	}
	c.Understood = c.Subject != nil && c.Subject.Mention != "" && Marker(c.Subject) == "" &&
		(Controller(c.Subject, n) != nil || n.Whole().Role == tree.RoleRelative && RelativeClause(c.Subject) != nil)
	s.Clauses[n] = c
	return c
}

// isPassive chooses the passive where there is no agent to be the subject.
func isPassive(n *tree.Node) bool {
	if n.Has("Voice") || n.ByRole("A1") != nil || n.Feat("Mood") == "Imp" || n.Has("Reflex") {
		return n.Feat("Voice") == "Pass"
	}
	patient := n.ByRole("A2")
	return patient != nil && (IsTensed(n) || n.Whole().Parent == nil || patient.Mention != "" && Marker(patient) == "")
}

// IsMain reports whether a clause is a sentence of its own.
func IsMain(n *tree.Node) bool {
	whole := n.Whole()
	return whole.Parent == nil || Marker(n) == "" && whole.Role != tree.RoleRelative && (whole.Role == "PARATAXIS" || whole.Feat("Enclose") == "Quote")
}

// PlainForm is the form that a clause has in any language, or "" if its head or marker decides.
func (s *Sentence) PlainForm(n *tree.Node) string {
	c, whole, before := s.Clauses[n], n.Whole(), s.Clauses[PreviousMember(n)]
	reduced := pick(c.Passive, Participle, Gerund)
	switch {
	case IsTensed(n), n.Has("Existential") && !c.Understood:
		return Finite
	case before != nil && n.Marker == "" && (c.Subject == nil || c.Subject.Mention != ""):
		return pick(before.Form == Participle || before.Form == Gerund, reduced, before.Form)
	case whole.Role == "NAME", whole.Role == tree.RoleModifier:
		return pick(c.Passive, Participle, Bare)
	case whole.Role == tree.RoleRelative:
		return pick(c.Understood && RelativeClause(c.Subject) == whole && !n.Has("Aspect") && !n.Added(), reduced, Finite)
	case c.Subject != nil && !c.Understood && (IsMain(n) || !c.Passive), whole.Parent == nil && c.Passive:
		return Finite
	}
	return ""
}

// HasOnlyModal finds a lower clause that nothing but its modal would make finite. Unlike
// English modals, those of other languages have infinitives: "pour pouvoir partir".
func (c *Clause) HasOnlyModal(n *tree.Node) bool {
	return n.Has("Modal") && !n.Has("Tense") && !n.Has("Mood") && !n.Has("ClauseType") && !IsMain(n) &&
		n.Whole().Role != tree.RoleRelative && (c.Subject == nil || c.Understood)
}

// Helper is a word of a verb group, with the form that it asks of the next.
type Helper struct{ Lemma, Rel, Governs string }

// HasHelper reports whether a verb has an auxiliary with one of the relations, said or shared.
func HasHelper(verb *tree.Node, rel string) bool {
	return verb.Find(func(n *tree.Node) bool { return n.Added() && n.Rel == rel }) != nil
}

// SameGroup reports whether two conjuncts have one subject and could share their auxiliaries.
func (s *Sentence) SameGroup(first, second *tree.Node) bool {
	a, b := s.Clauses[first], s.Clauses[second]
	if a == nil || b == nil || a.Form != b.Form || a.Passive != b.Passive || b.Subject == nil || !b.Subject.Silent() || second.Marker != "" {
		return false
	}
	for _, name := range []string{"Tense", "Aspect", "Mood", "Modal"} {
		if first.Feat(name) != second.Feat(name) {
			return false
		}
	}
	return true
}
