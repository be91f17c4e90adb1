package engine

import (
	"cmp"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

func (s *Sentence) voiceAndSubject(verb *tree.Node) *Clause {
	c := &Clause{Passive: s.isPassive(verb), Subject: verb.ByRole(role.A1)}
	if c.Passive {
		c.Subject = s.passiveSubject(verb)
	} else if s.isCaused(verb) {
		c.Subject = nil
	}
	c.Impersonal = c.Subject == nil && s.Impersonal.Has(verb.Lower())
	return c
}

// isCaused finds the infinitive under a causative, where it has an A1 of its own.
func (s *Sentence) isCaused(verb *tree.Node) bool {
	agent := verb.ByRole(role.A1)
	return verb.Role == role.A2 && s.Causatives.Has(verb.Parent.Lower()) && !grammar.IsTensed(verb) && verb.Marker == "" &&
		agent != nil && agent.Mention == "" && agent.POS != upos.Pron
}

// isPassive chooses the passive where the clause needs a subject and has no agent: "the order was sent".
func (s *Sentence) isPassive(verb *tree.Node) bool {
	switch word := verb.Lower(); {
	case s.NoPassive.Has(word):
		return false
	case verb.Has(feat.Voice):
		return verb.Feat(feat.Voice) == feat.Pass
	case verb.Feat(feat.VerbForm) == feat.Part:
		// "the guests arrived yesterday" has nothing to promote.
		return verb.ByRole(role.A1) == nil || verb.ByRole(role.A2) != nil
	case verb.ByRole(role.A1) != nil, verb.IsCommand(), verb.Has(feat.Reflex), s.Impersonal.Has(word), s.Modals.Has(word),
		s.IsPerformative(verb):
		return false
	}
	patient := cmp.Or(verb.ByRole(role.A2), verb.ByRole(role.A3))
	if verb.Has(feat.VerbForm) && (verb.Whole().Role != role.A2 || patient == nil || patient.Mention == "") {
		return false
	}
	return patient != nil && !s.keepsClauseAsObject(verb, patient) && (s.needsSubject(verb) || s.gapIsSubject(verb, patient))
}

// keepsClauseAsObject finds "it seems that he left" and "trying to leave".
func (s *Sentence) keepsClauseAsObject(verb, patient *tree.Node) bool {
	if !grammar.IsClause(patient) || verb.ByRole(role.A3) != nil {
		return false
	}
	untensed := !grammar.IsTensed(verb) && !grammar.IsTensed(patient.Core())
	return s.Raising.Has(verb.Lower()) || untensed && !s.RaisingInPassive.Has(verb.Lower())
}

// needsSubject finds a clause that will be finite, or that lends its subject to the verb above.
func (s *Sentence) needsSubject(verb *tree.Node) bool {
	whole := verb.Whole()
	isSentence := whole.Parent == nil && verb.Feat(feat.ClauseType) != feat.Frag
	return grammar.IsTensed(verb) || isSentence || s.FiniteMarkers.Has(whole.Marker) || s.wantsRaisedSubject(whole.Parent)
}

// gapIsSubject finds "the letter sent on Monday" and "she wants to be seen", but not "easy to read".
func (s *Sentence) gapIsSubject(verb, patient *tree.Node) bool {
	switch whole := verb.Whole(); {
	case patient.Mention == "":
		return false
	case !s.ObjectGaps:
		return grammar.Marker(patient) == ""
	case whole.Role == role.Relative:
		return true
	default:
		return whole.Role == role.A2 && grammar.IsVerb(whole.Parent) && s.isUnderstood(patient, verb)
	}
}

func (s *Sentence) passiveSubject(verb *tree.Node) *tree.Node {
	patient, recipient := verb.ByRole(role.A2), verb.ByRole(role.A3)
	switch {
	case patient == nil && verb.Feat(feat.VerbForm) == feat.Part && recipient != nil && recipient.Mention == "":
		// "based on the figures"
	case recipient != nil && recipient.Marker == "" && grammar.IsNominal(recipient) && s.language.PromotesRecipient(verb):
		return recipient
	case patient != nil && s.language.PromotesPatient(verb):
		return patient
	}
	return nil
}

// IsPerformative finds "thank you", whose subject is the speaker and is not said.
func (s *Sentence) IsPerformative(verb *tree.Node) bool {
	return s.Performatives.Has(verb.Lower()) && grammar.IsMain(verb) && verb.ByRole(role.A1) == nil && !verb.IsPast()
}

// MakeReflexive returns the step that gives a verb its pronoun if the user's lexicon says that it has one.
func MakeReflexive(words *lexicon.Lexicon) Step {
	return func(n *tree.Node) {
		if grammar.IsVerb(n) && words.User.StatesTraits(n.Lemma) && words.About(n.Lemma).Is(lexicon.Reflexive) && !n.Has(feat.Voice) {
			n.Set(feat.Reflex, feat.Yes)
		}
	}
}
