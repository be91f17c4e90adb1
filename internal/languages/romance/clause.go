package romance

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// PromotesRecipient implements engine.Clauses: "il a été prié de venir".
func (*Sentence) PromotesRecipient(verb *tree.Node) bool {
	patient := verb.ByRole(role.A2)
	return patient == nil || grammar.IsClause(patient)
}

// PromotesPatient implements engine.Clauses. The object of a preposition is no subject.
func (*Sentence) PromotesPatient(verb *tree.Node) bool {
	return grammar.Marker(verb.ByRole(role.A2)) == ""
}

// IsQuestionWord implements engine.Clauses. The "que" of "ne… que" asks nothing.
func (s *Sentence) IsQuestionWord(n *tree.Node) bool {
	isWord := n.Mention == "" && n.Members() == nil && s.QuestionWords.Has(grammar.Word(n))
	return isWord && (!n.IsWord(s.That) || n.Whole().Role.IsArgument())
}

// Moving implements engine.Clauses.
func (s *Sentence) Moving(word, phrase *tree.Node) *tree.Node {
	if word.Lemma == s.Whose {
		return word
	}
	return phrase
}

// ObjectKeepers implements engine.Clauses. A shared object is said once, after the last
// verb, if nothing else follows the verbs. Else it stays with the first, and a clitic repeats it.
func (s *Sentence) ObjectKeepers(verbs []*tree.Node) (keepers []string, gapsAfter bool) {
	needsOwnObject := func(verb *tree.Node) bool {
		return len(verb.Children) > 2 || s.Governs.Has(s.Entry(verb)) || verb.ByRole(role.A2).POS == upos.Pron
	}
	if !engine.HavePlainObjects(verbs) || slices.ContainsFunc(verbs, needsOwnObject) {
		return nil, false
	}
	return []string{grammar.Last, grammar.First}, false
}

// Forms implements engine.Clauses.
func (s *Sentence) Forms(verb *tree.Node, c *engine.Clause) []string {
	if form := cmp.Or(s.PlainForm(verb, c), s.requiredForm(verb, c)); form != "" {
		return []string{form}
	}
	return []string{c.ReducedForm(), grammar.Infinitive}
}

func (s *Sentence) requiredForm(verb *tree.Node, c *engine.Clause) string {
	whole, marker := verb.Whole(), grammar.Marker(verb)
	opensFinite := s.FiniteMarkers.Has(marker) || strings.HasSuffix(marker, " "+s.That)
	switch {
	case s.Impersonal.Has(verb.Lower()) && !c.Understood && marker == "":
		return grammar.Finite
	case s.GerundMarkers.Has(marker):
		// "en partant"
		return grammar.Gerund
	case opensFinite && (c.Subject != nil && marker != s.Like || verb.Has(feat.Modal)):
		return grammar.Finite
	case opensFinite:
		// "bien que blessé"
		return c.ReducedForm()
	case c.HasOwnSubject() && (whole.Role.IsArgument() || marker != ""):
		return grammar.Finite
	case c.HasOwnSubject():
		// "la porte fermée, il partit"
		return c.ReducedForm()
	case marker != "", verb.Has(feat.Modal):
		return grammar.Infinitive
	case whole.Role.IsArgument() && (!c.Passive || wordlist.In(grammar.Word(whole.Parent), s.Reports, s.TakesOf)):
		return grammar.Infinitive
	}
	return ""
}

// AskWhich makes "quel" the predicate of "quelle est votre adresse ?", whichever role the graph gives it.
func (s *Sentence) AskWhich(verb *tree.Node) {
	subject, predicate := verb.ByRole(role.A1), cmp.Or(verb.ByRole(role.A2), verb.ByRole(role.Predicate))
	if !verb.IsWord(s.Copula) || subject == nil || predicate == nil || !subject.IsWord(s.Which) && !predicate.IsWord(s.Which) {
		return
	}
	which, noun := predicate, subject
	if subject.IsWord(s.Which) {
		which, noun = subject, predicate
	}
	which.SetMark(grammar.Agreement, s.Concord(noun))
	which.POS = upos.Det
	if verb.SetMark(agreesWith, s.AgreementOf(noun).Column()); which == predicate && noun.POS != upos.Pron {
		noun.Flag(Inverted)
	}
}

// agreesWith is the column of a verb that does not agree with its A1.
const agreesWith tree.Mark = "AgreesWith"
