package english

import (
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// The values of grammar.Agreement on a finite verb.
const (
	firstSingular = "1Sing"
	thirdSingular = "3Sing"
	otherPerson   = "Other"
)

// OwnAgreement implements engine.Nouns. The gender of a person is Com unless it is known.
func (s *sentence) OwnAgreement(n *tree.Node) engine.Agreement {
	own := engine.Agreement{Person: feat.Third, Plural: s.takesPluralVerb(n)}
	switch row := strings.ToLower(s.StatedPronoun(n)); {
	case row != "" && !n.Has(feat.Poss):
		own.Person = feat.Value(lists.Pronouns.Field(row, personField))
	case !own.Plural:
		if own.Gender = s.sex(n); own.Gender == "" && s.isPerson(n) {
			own.Gender = feat.Com
		}
	}
	return own
}

func (s *sentence) takesPluralVerb(n *tree.Node) bool {
	if leaves := n.Leaves(); leaves[0] != n {
		return len(leaves) > 1 && !s.Alternatives.Has(n.Lower()) || s.takesPluralVerb(leaves[len(leaves)-1])
	}
	word, measured, owner := n.Lower(), n.ByRole(role.Measured), engine.WholeOf(n, "of")
	transparent := lists.TransparentMeasures.Has(word)
	isTheNumber := word == "number" && n.IsDefinite()
	switch {
	case measured != nil && (transparent && !isTheNumber || n.Literal() && strings.HasSuffix(word, "%")):
		// "A lot of apples are", but "the number of apples is".
		return s.takesPluralVerb(measured)
	case n.Has(feat.Number):
		return n.IsPlural()
	case n.POS == upos.Pron && isPronoun(n.Lemma):
		return lists.Pronouns.Field(citation(n.Lemma), numberField) == string(feat.Plur)
	case n.POS == upos.Adj && n.IsDefinite() && !n.Has(feat.Degree) && !lists.AdjectivesOrdinal.Has(word):
		// "the poor"
		return true
	case n.POS == upos.Noun && !n.Literal() && !transparent:
		return false
	case transparent && owner != nil && owner.Mention == "":
		// "some of the apples"
		return !n.IsDefinite() && s.takesPluralVerb(owner)
	}
	return isPluralQuantity(n) && (measured != nil || engine.WholeOf(n.Whole(), "of") != nil || !n.Literal() && !startsWithDigit(word))
}

// verbColumn is the form of a finite verb for its subject.
func (s *sentence) verbColumn(verb *tree.Node, c *engine.Clause) string {
	switch {
	case c.Subject == nil && leavesOutSpeaker(verb, c):
		return firstSingular
	case verb.Feat(feat.Mood) == feat.Sub:
		// "if I were"
		return otherPerson
	case c.Subject == nil:
		return thirdSingular
	}
	switch subject := s.subjectAgreement(verb, c.Subject).AsStated(verb); {
	case subject.Plural || subject.Person == feat.Second:
		return otherPerson
	case subject.Person == feat.First:
		return firstSingular
	}
	return thirdSingular
}

func (s *sentence) subjectAgreement(verb, subject *tree.Node) engine.Agreement {
	full := s.Referent(subject)
	switch {
	case subject.Mention == tree.Pronoun:
		// The "they" of one person takes a plural verb.
		return s.OwnAgreement(subject)
	case full.Members() == nil || grammar.IsClause(full):
	case verb.Has(feat.Existential):
		// "There is a cat and two dogs."
		return s.AgreementOf(full.Members()[0])
	case grammar.ModifierIn(full.Core(), lists.Determiners).IsWord("each", "every"):
		return engine.Agreement{Person: feat.Third}
	}
	return s.AgreementOf(full)
}

// leavesOutSpeaker finds the missing "I" of "hope you are well".
func leavesOutSpeaker(verb *tree.Node, c *engine.Clause) bool {
	links := verb.Added() || verb.IsWord("be") || verb.ByRole(role.A2) != nil && lists.Linking.Has(verb.Lower())
	return !links && !c.Passive && !c.Impersonal && !lists.Raising.Has(verb.Lower())
}
