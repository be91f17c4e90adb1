package english

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// The forms of a clause.
const (
	finite     = "finite"
	infinitive = "infinitive"
	bare       = "bare"
	gerund     = "gerund"
	// participle is a passive with no auxiliary: "the letter sent on Monday".
	participle = "participle"
)

// clause is the plan of one verb.
type clause struct {
	subject *tree.Node
	form    string
	passive bool
	// dropsSubject is set where the subject is understood.
	dropsSubject bool
	// raised is set if the subject has gone to the clause above.
	raised bool
	// impersonal is set if the subject is the "it" of "it rains".
	impersonal bool
	// relativized is set once a relative clause has its pronoun or its gap.
	relativized bool
	// subjectAsks is set if the question word is the subject, which needs no inversion.
	subjectAsks bool
	helpers     []helper
}

func (s *sentence) planClause(n *tree.Node) {
	if !grammar.IsVerb(n) || n.Members() != nil || s.clauses[n] != nil {
		return
	}
	c := s.voiceAndSubject(n)
	s.clauses[n] = c
	s.raiseSubject(n, c)
	c.form = s.chooseForm(n, c)
	if c.subject == nil || c.subject.Mention == "" {
		// An imperative's "you" is not said.
		if n.Feat("Mood") == "Imp" && c.subject != nil && c.subject.Children == nil && (c.subject.Lower() == "you" || c.subject.Lemma == "_" && c.subject.Feat("Person") == "2") {
			c.subject.Mention = tree.Gap
		}
		return
	}
	c.dropsSubject = c.form != finite && s.isUnderstood(c.subject, n) || n.Feat("Mood") == "Imp" && s.pronounOf(s.Referent(c.subject)) == "you"
}

func (s *sentence) voiceAndSubject(n *tree.Node) *clause {
	c := &clause{passive: s.isPassive(n), subject: n.ByRole("A1"), impersonal: in(n.Lower(), "weather")}
	if c.passive {
		c.subject = s.passiveSubject(n)
	}
	c.impersonal = c.impersonal && c.subject == nil
	return c
}

func (s *sentence) isUnderstood(subject, verb *tree.Node) bool {
	return subject != nil && subject.Mention != "" &&
		(grammar.Controller(subject, verb) != nil || verb.Whole().Role == tree.RoleRelative && grammar.RelativeClause(subject) != nil)
}

// isPassive chooses the passive where there is no agent to be the subject.
func (s *sentence) isPassive(n *tree.Node) bool {
	if n.Has("Voice") || n.ByRole("A1") != nil || n.Feat("Mood") == "Imp" || n.Lower() == "be" || in(n.Lower(), "weather", "modals") {
		return n.Feat("Voice") == "Pass" && n.Lower() != "be"
	}
	patient := n.ByRole("A2")
	if patient == nil {
		patient = n.ByRole("A3")
	}
	whole := n.Whole()
	if patient != nil && grammar.IsClause(patient) && n.ByRole("A3") == nil &&
		(in(n.Lower(), "raising") || !grammar.IsTensed(n) && !grammar.IsTensed(patient.Core()) && !in(n.Lower(), "raising-in-passive")) {
		return false
	}
	return patient != nil && (grammar.IsTensed(n) || whole.Parent == nil && n.Feat("ClauseType") != "Frag" || whole.Role == tree.RoleRelative && patient.Mention != "" ||
		whole.Role != tree.RoleRelative && s.isUnderstood(patient, n) && whole.Role == "A2" && grammar.IsVerb(whole.Parent) ||
		in(whole.Parent.Lower(), "raising", "raising-in-passive") && whole.Parent.ByRole("A1") == nil && whole.Parent.ByRole("A3") == nil && whole.Parent.Feat("Voice") != "Act" || in(whole.Marker, "finite-markers"))
}

func (s *sentence) passiveSubject(n *tree.Node) *tree.Node {
	patient, recipient := n.ByRole("A2"), n.ByRole("A3")
	if recipient == nil || recipient.Marker != "" || !isNominal(recipient) {
		return patient
	}
	switch word := n.Lower(); {
	case patient == nil:
		return recipient
	case in(word, "recipient-with-to") && (!grammar.IsClause(patient) || grammar.IsTensed(patient.Core())):
		return patient
	case grammar.IsClause(patient) || in(word, "bare-recipient") || recipient.Has("Front"):
		return recipient
	case in(word, "double-object") && !patient.Has("Front") && patient.Mention == "" && recipient.Mention != "":
		return recipient
	}
	return patient
}

// isMain reports whether a clause is a sentence of its own.
func isMain(n *tree.Node) bool {
	whole := n.Whole()
	return whole.Parent == nil || whole.Role == "PARATAXIS" && whole.Marker == "" || whole.Feat("Enclose") == "Quote" && whole.Marker == ""
}

func (s *sentence) chooseForm(n *tree.Node, c *clause) string {
	if grammar.IsTensed(n) || in(n.Lower(), "modals") && n.POS == "AUX" {
		return finite
	}
	if before := s.clauses[grammar.PreviousMember(n)]; before != nil && n.Marker == "" && (before.form != finite || c.subject != nil) {
		if before.form != participle || c.passive && !n.Has("Aspect") {
			return before.form
		}
		return gerund
	}
	options := s.possibleForms(n, c)
	var possible []string
	for _, form := range options {
		if form != participle || c.passive && !n.Has("Aspect") {
			possible = append(possible, form)
		}
	}
	return s.chooser.Choose(grammar.VerbForm, n, possible...)
}

func (s *sentence) possibleForms(n *tree.Node, c *clause) []string {
	whole := n.Whole()
	marker := pick(n.Marker != "", n.Marker, whole.Marker)
	understood := s.isUnderstood(c.subject, n)
	hasSubject := c.subject != nil && !understood || n.Has("Existential") || c.impersonal
	switch {
	case n.Has("Definite"):
		return []string{participle, gerund}
	case whole.Role == "NAME", whole.Role == tree.RoleModifier:
		return []string{participle, gerund, bare}
	case whole.Role == tree.RoleRelative:
		return s.relativeForms(n, c, understood)
	case marker != "" && marker != grammar.Nothing:
		// In "look forward to going", "to" is a preposition.
		if head := whole.Parent; marker == "to" && (field("governs", head.Lower(), 0) == "to" && !in(head.Lower(), "takes-infinitive") || hasWord(head, "forward")) {
			return []string{gerund}
		}
		return markedForms(marker, hasSubject, understood)
	case isMain(n) && (hasSubject || understood):
		return []string{finite}
	case whole.Role == "A2" || whole.Role == "A3":
		return s.complementForms(n, hasSubject, understood)
	case hasSubject && (whole.Role == "TMP" || whole.Role == "LOC"):
		return []string{finite}
	case hasSubject:
		return []string{finite, infinitive, participle, gerund}
	case whole.Role == "TMP":
		return []string{participle, gerund}
	}
	return []string{infinitive, participle, gerund, bare}
}

func (s *sentence) relativeForms(n *tree.Node, c *clause, understood bool) []string {
	switch {
	case understood && (n.Has("Polarity") || n.Feat("Aspect") == "Perf" || n.Lower() == "be" || n.Lower() == "have"):
		return []string{finite}
	case understood && c.passive && !n.Has("Aspect"):
		return []string{participle}
	case understood:
		return []string{gerund}
	case c.subject == nil:
		return []string{infinitive}
	}
	return []string{finite}
}

func markedForms(marker string, hasSubject, understood bool) []string {
	switch {
	case marker == "to" || strings.HasSuffix(marker, "order to") || strings.HasSuffix(marker, "as to"):
		return []string{infinitive}
	case in(marker, "finite-markers", "either-markers") && hasSubject, strings.HasSuffix(marker, " that"):
		return []string{finite}
	case in(marker, "either-markers"):
		return []string{gerund}
	case in(marker, "participle-markers"):
		return pick(understood && marker != "while" && marker != "when", []string{participle, finite}, []string{participle, gerund})
	case marker == "whether" && !hasSubject:
		return []string{infinitive}
	case in(marker, "finite-markers") && understood:
		return []string{finite}
	case in(marker, "finite-markers"), marker == "rather than":
		return []string{gerund, participle, bare, infinitive}
	case marker == "for" && hasSubject:
		return []string{infinitive}
	case marker == "with":
		return []string{gerund, participle}
	}
	return []string{gerund}
}

func (s *sentence) complementForms(n *tree.Node, hasSubject, understood bool) []string {
	head := n.Whole().Parent.Core()
	word := pick(grammar.IsVerb(head), firstWord(head.Lower()), head.Lower())
	object := head.ByRole("A3") != nil || head.ByRole("A2") != n.Whole()
	passiveHead := s.clauses[head] != nil && s.clauses[head].passive
	switch {
	case !hasSubject && (n.Feat("ClauseType") == "Int" || in(word, "takes-question") && n.Find(isQuestionWord) != nil):
		return []string{infinitive}
	case in(word, "takes-bare-infinitive") && (object || hasSubject && word != "find" && word != "feel") && !passiveHead, word == "let":
		return pick(word == "make" || word == "let", []string{participle, bare}, []string{bare, participle, gerund})
	case hasSubject && in(word, "takes-that"), hasSubject && (word == "tell" || word == "inform" || word == "remind" || word == "warn") && object:
		return []string{finite}
	case object && (word == "prevent" || word == "stop" || in(word, "governs-further") && !in(word, "takes-infinitive", "double-object")):
		return []string{gerund}
	case word == "help" || word == "start" || word == "get" || word == "go":
		return []string{infinitive, bare, gerund, participle}
	case in(word, "takes-infinitive"), passiveHead && understood && in(word, "takes-that", "takes-bare-infinitive"):
		return []string{infinitive}
	case object && in(word, "object-predicate"):
		return []string{participle, gerund, infinitive}
	case in(word, "takes-gerund"), !hasSubject && field("governs", word, 0) == "on", !hasSubject && !in(word, "takes-that") && in(word, "governs"):
		return []string{gerund}
	case understood && in(word, "takes-that") && !object:
		return []string{finite}
	case hasSubject:
		return []string{finite, infinitive, gerund}
	}
	return []string{infinitive, gerund, participle, bare}
}
