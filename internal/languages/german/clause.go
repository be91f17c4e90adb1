package german

import (
	"cmp"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// PromotesRecipient implements engine.Clauses: "sie wird gefragt".
func (*sentence) PromotesRecipient(verb *tree.Node) bool {
	return lists.AccusativeRecipient.Has(verb.Lower())
}

// PromotesPatient implements engine.Clauses. Only what would have been in the accusative is promoted.
func (s *sentence) PromotesPatient(verb *tree.Node) bool {
	patient := verb.ByRole(role.A2)
	return !s.takesDative(verb) && (grammar.Marker(patient) == "" || grammar.IsClause(patient))
}

// IsQuestionWord implements engine.Clauses. The "was" of "was anderes" asks nothing.
func (*sentence) IsQuestionWord(n *tree.Node) bool {
	return n.Mention == "" && n.Members() == nil && lists.QuestionWords.Has(grammar.Word(n)) &&
		(!n.IsWord("was") || n.Role != role.Modifier)
}

// Forms implements engine.Clauses.
func (s *sentence) Forms(verb *tree.Node, c *engine.Clause) []string {
	switch form := cmp.Or(s.PlainForm(verb, c), s.demandedForm(verb, c)); {
	case form != "":
		return []string{form}
	case lists.FiniteMarkers.Has(grammar.Marker(verb)), c.Passive:
		// "wie vereinbart"
		return []string{c.ReducedForm(), grammar.Infinitive}
	}
	return []string{grammar.Infinitive, grammar.Gerund, grammar.Bare}
}

func (s *sentence) demandedForm(verb *tree.Node, c *engine.Clause) string {
	whole, marker := verb.Whole(), grammar.Marker(verb)
	head := grammar.Word(whole.Parent)
	switch {
	case lists.Weather.Has(verb.Lower()) && !c.Understood, verb.Has(feat.Modal) && s.QuestionWord(verb) != nil:
		return grammar.Finite
	case lists.InfinitiveMarkers.Has(marker) || strings.HasSuffix(marker, " zu"):
		return grammar.Infinitive
	case lists.FiniteMarkers.Has(marker) && c.Subject != nil:
		return grammar.Finite
	case lists.FiniteMarkers.Has(marker):
	case marker != "":
		return grammar.Infinitive
	case whole.Role == role.A2 && wordlist.In(head, lists.Modals, lists.BareInfinitive) && grammar.IsVerb(whole.Parent.Core()):
		// "lässt ihn kommen"
		return grammar.Bare
	case verb.Asks() && c.Subject != nil, c.HasOwnSubject():
		return grammar.Finite
	case whole.Role.IsArgument() && (!c.Passive || lists.TakesClause.Has(head)), verb.Has(feat.Modal):
		return grammar.Infinitive
	}
	return ""
}
