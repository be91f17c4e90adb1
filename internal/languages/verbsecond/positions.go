package verbsecond

import (
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
)

// PlaceVerb settles where a clause's finite verb stands.
func (s *Sentence) PlaceVerb(verb *tree.Node) {
	if c := s.Clauses[verb]; c != nil {
		verb.VerbPosition = s.Choose(grammar.VerbPosition, verb, s.positions(verb, c)...)
	}
}

func (s *Sentence) positions(verb *tree.Node, c *engine.Clause) []string {
	whole, marker, before := verb.Whole(), grammar.Marker(verb), grammar.PreviousMember(verb)
	switch {
	case !c.IsFinite():
		return []string{Undefined}
	case s.MainClauseMarkers.Has(marker):
		return []string{Second}
	case marker != "" || whole.Role == role.Relative:
		return []string{Final}
	case whole.Marker == grammar.Nothing && whole.Role.IsArgument() && s.QuestionWord(verb) == nil:
		return []string{Second}
	case verb.IsCommand() || grammar.IsMain(verb):
		return s.mainPositions(verb, c)
	case s.Clauses[before].IsFinite():
		return []string{before.VerbPosition}
	case verb.Asks() || s.QuestionWord(verb) != nil || whole.Fills(role.Time, role.Place, role.A1):
		return []string{Final}
	case !whole.Role.IsArgument():
		return []string{Second, Initial, Final}
	case verb.Feat(feat.Mood) == feat.Sub:
		// Only reported speech in the subjunctive does without "dass" in writing.
		return []string{Second}
	}
	return []string{Final}
}

func (s *Sentence) mainPositions(verb *tree.Node, c *engine.Clause) []string {
	hasOpener, hasQuestionWord := verb.Any(grammar.IsPinnedFront), s.QuestionWord(verb) != nil
	losesSubject := c.Subject == nil && !c.Passive && !s.Subjectless.Has(verb.Lower())
	switch {
	case verb.IsCommand() && hasOpener:
	case verb.IsCommand(), verb.Asks() && !hasQuestionWord:
		return []string{Initial}
	case verb.Asks():
	case grammar.IsTag(verb, s.Reports):
		// "Er kommt, sagt sie."
		return []string{Initial}
	case verb.Whole().Role == role.Parataxis && hasQuestionWord:
		// "Er kam, was mich freute."
		return []string{Final}
	case losesSubject && !hasOpener && verb.Feats.Has(feat.Person):
		// "Habe schon bestellt."
		return []string{Initial}
	case losesSubject && !hasOpener:
		// "Ging alles schnell."
		return []string{Second, Initial}
	}
	return []string{Second}
}

// StandsEarly reports whether a clause's finite verb is first or second.
func StandsEarly(verb *tree.Node) bool {
	return verb.VerbPosition == Initial || verb.VerbPosition == Second
}

// hasBracket reports whether a verb or its prefix closes the clause.
func hasBracket(verb *tree.Node) bool {
	return verb.VerbPosition == Final || !engine.IsFiniteForm(verb) || verb.Marked(Split)
}
