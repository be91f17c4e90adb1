package engine

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
)

// Clause is the plan of one verb.
type Clause struct {
	Subject *tree.Node
	// Form is an answer to grammar.VerbForm.
	Form    string
	Passive bool
	// Impersonal is set if the subject is the "it" of "it rains".
	Impersonal bool
	// Understood is set if the subject repeats a word above, so that it could be left out.
	Understood bool
	// DropsSubject is set if it is left out: "she promised to come".
	DropsSubject bool
	// Raised is set if the subject has gone to the clause above.
	Raised bool
	// Relativized is set once a relative clause has its pronoun or its gap.
	Relativized bool
	// SubjectAsks is set if the question word is the subject, which needs no inversion.
	SubjectAsks bool
	// Helpers are its auxiliaries, the highest first, once the verb group is built.
	Helpers []Helper
}

// IsFinite reports whether there is a clause, and it is finite.
func (c *Clause) IsFinite() bool { return c != nil && c.Form == grammar.Finite }

// HasOwnSubject reports whether the clause has a subject that no word above supplies.
func (c *Clause) HasOwnSubject() bool { return c.Subject != nil && !c.Understood }

// ReducedForm is the participle that suits the clause's voice: "sleeping", "sent".
func (c *Clause) ReducedForm() string {
	if c.Passive {
		return grammar.Participle
	}
	return grammar.Gerund
}

// IsSubject reports whether a phrase is the subject of the verb that it hangs from.
func (s *Sentence) IsSubject(n *tree.Node) bool {
	c := s.Clauses[n.Parent]
	return c != nil && c.Subject == n
}

func (s *Sentence) planClause(verb *tree.Node) {
	if !grammar.IsVerb(verb) || verb.Members() != nil || s.Clauses[verb] != nil {
		return
	}
	s.readRelativeWord(verb)
	c := s.voiceAndSubject(verb)
	s.Clauses[verb] = c
	s.raiseSubject(verb, c)
	c.Understood = s.isUnderstood(c.Subject, verb)
	c.Form = s.chooseForm(verb, c)
	subject := c.Subject
	if subject == nil || grammar.Marker(subject) != "" {
		return
	}
	commanded := verb.IsCommand() && subject.Children == nil && s.language.IsAddressee(subject)
	controlled := c.Form != grammar.Finite && (c.Understood || !s.FullNonFinite)
	switch {
	case subject.Mention != "":
		c.DropsSubject = commanded || controlled
	case commanded:
		subject.Mention, subject.Rel = tree.Gap, dep.Nsubj
	}
}

// isUnderstood finds control: a phrase that repeats an argument above it, or the noun of its relative clause.
func (s *Sentence) isUnderstood(n, verb *tree.Node) bool {
	if n == nil || n.Mention == "" || grammar.Marker(n) != "" {
		return false
	}
	if above := s.Clauses[verb.Whole().Parent]; above != nil && above.Raised && grammar.Corefer(above.Subject, n) {
		return true
	}
	return grammar.Controller(n, verb) != nil || verb.Whole().Role == role.Relative && grammar.RelativeClause(n) != nil
}
