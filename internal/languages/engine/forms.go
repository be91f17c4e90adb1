package engine

import (
	"cmp"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// chooseForm settles whether a clause is finite, an infinitive or a participle.
func (s *Sentence) chooseForm(verb *tree.Node, c *Clause) string {
	standsAsModal := verb.POS == upos.Aux && s.Modals.Has(verb.Lower())
	if verb.Has(feat.VerbForm) && s.ModalsInflect && !verb.Feats.Has(feat.Tense, feat.Mood) {
		return s.pinnedForm(verb, c)
	}
	if standsAsModal || grammar.IsTensed(verb) && !s.HasOnlyModal(verb) {
		return grammar.Finite
	}
	if verb.Has(feat.VerbForm) {
		return s.pinnedForm(verb, c)
	}
	if form := s.conjunctForm(verb, c); form != "" {
		return form
	}
	return s.Choose(grammar.VerbForm, verb, s.language.Forms(verb, c)...)
}

// pinnedForm obeys VerbForm. An infinitive is bare where the marker "none" or its head says so: "made him go".
func (s *Sentence) pinnedForm(verb *tree.Node, c *Clause) string {
	switch verb.Feat(feat.VerbForm) {
	case feat.Ger:
		return grammar.Gerund
	case feat.Part:
		return grammar.Participle
	}
	if before := s.Clauses[grammar.PreviousMember(verb)]; before != nil && before.Form == grammar.Bare && verb.Marker == "" {
		return grammar.Bare
	}
	usual := s.language.Forms(verb, c)
	isBare := slices.Contains(usual, grammar.Bare) && !slices.Contains(usual, grammar.Infinitive) && grammar.Marker(verb) != s.InfinitiveMarker
	if s.InfinitiveMarker != "" && (isBare || cmp.Or(verb.Marker, verb.Whole().Marker) == grammar.Nothing) {
		return grammar.Bare
	}
	return grammar.Infinitive
}

// HasOnlyModal finds a lower clause that nothing but its modal would make finite: "pour pouvoir partir".
func (s *Sentence) HasOnlyModal(verb *tree.Node) bool {
	if !s.ModalsInflect || !verb.Has(feat.Modal) || verb.Feats.Has(feat.Tense, feat.Mood, feat.ClauseType) {
		return false
	}
	mustBeFinite := grammar.IsMain(verb) || verb.Whole().Role == role.Relative || s.FiniteMarkers.Has(grammar.Marker(verb))
	return !mustBeFinite && !s.Clauses[verb].HasOwnSubject()
}

// conjunctForm is the form that a clause takes from the one before it, or "": "to pack and ship".
func (s *Sentence) conjunctForm(verb *tree.Node, c *Clause) string {
	before := s.Clauses[grammar.PreviousMember(verb)]
	switch {
	case before == nil || verb.Marker != "" || verb.Has(feat.Modal):
		return ""
	case !s.FullNonFinite && c.Subject != nil && c.Subject.Mention == "", s.FullNonFinite && before.IsFinite() && c.Subject == nil:
		return ""
	case !s.FullNonFinite && (before.Form == grammar.Participle || before.Form == grammar.Gerund):
		return c.ReducedForm()
	case before.Form == grammar.Participle && (!c.Passive || verb.Has(feat.Aspect)):
		return grammar.Gerund
	}
	return before.Form
}

// PlainForm is the form that a clause's place gives it in a language without
// FullNonFinite, or "" if its head or its marker decides.
func (s *Sentence) PlainForm(verb *tree.Node, c *Clause) string {
	switch whole := verb.Whole(); {
	case verb.Has(feat.Modal):
		return ""
	case verb.Has(feat.Existential) && !c.Understood:
		return grammar.Finite
	case whole.Fills(role.Name, role.Modifier) && c.Passive:
		return grammar.Participle
	case whole.Fills(role.Name, role.Modifier):
		return grammar.Bare
	case whole.Role == role.Relative && c.Understood && grammar.RelativeClause(c.Subject) == whole && !verb.Has(feat.Aspect) &&
		!verb.Added():
		// "der schlafende Hund"
		return c.ReducedForm()
	case whole.Role == role.Relative, c.HasOwnSubject() && (grammar.IsMain(verb) || !c.Passive), whole.Parent == nil && c.Passive:
		return grammar.Finite
	case grammar.IsMain(verb) && (verb.Feat(feat.Voice) == feat.Act || verb.Feat(feat.ClauseType) == feat.Frag) && !c.Impersonal:
		// A notice: "Bitte nicht stören."
		return grammar.Bare
	case grammar.IsMain(verb):
		return grammar.Finite
	}
	return ""
}
