package engine

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
)

// Agreement is what a verb, an adjective or a pronoun takes from a phrase.
type Agreement struct {
	Person feat.Value
	Plural bool
	Gender feat.Value
}

// AgreementOf resolves a coordination: "you and I" are first person plural, and
// only feminine members make a feminine whole. A clause is a neuter thing.
func (s *Sentence) AgreementOf(n *tree.Node) Agreement {
	n = s.Referent(n)
	members := n.Members()
	switch {
	case members == nil:
		return s.language.OwnAgreement(n)
	case grammar.IsClause(n):
		return Agreement{Person: feat.Third, Gender: feat.Neut}
	case s.NearestAgreement && s.Alternatives.Has(n.Lower()), len(members) == 1:
		return s.memberAgreement(members[len(members)-1])
	}
	all := s.Together(members)
	if s.Alternatives.Has(n.Lower()) && all.Person == feat.Third {
		// "Pierre ou Marie viendra."
		all.Plural = slices.ContainsFunc(members, func(member *tree.Node) bool { return s.memberAgreement(member).Plural })
	}
	return all
}

// Together is what agrees with several phrases as one plural.
func (s *Sentence) Together(members []*tree.Node) Agreement {
	all := Agreement{Person: feat.Third, Plural: true, Gender: feat.Fem}
	for _, member := range members {
		own := s.memberAgreement(member)
		all.Person = min(all.Person, own.Person)
		if own.Gender != feat.Fem {
			all.Gender = feat.Masc
		}
	}
	return all
}

// memberAgreement does not follow a mention into a coordination, which could be the one that it is in.
func (s *Sentence) memberAgreement(member *tree.Node) Agreement {
	if member.Mention != "" && s.Referent(member).Members() != nil {
		return Agreement{Person: feat.Third, Plural: true, Gender: feat.Masc}
	}
	return s.AgreementOf(member)
}

// PronounOf is the row of the pronoun that would stand for a phrase.
func (s *Sentence) PronounOf(n *tree.Node) string {
	if row := cmp.Or(n.Mark(grammar.PronounRow), s.language.StatedPronoun(s.Referent(n))); row != "" {
		return row
	}
	return s.language.PronounFor(s.AgreementOf(n))
}

// SubjectPronoun is the row that a verb agrees with. With no subject it is the verb's own
// Person and Number, or else the addressee in a command and the third person elsewhere.
func (s *Sentence) SubjectPronoun(verb *tree.Node) string {
	switch subject := s.Clauses[verb].Subject; {
	case subject != nil:
		return s.PronounOf(subject)
	case verb.IsCommand():
		return s.language.PronounFor(Agreement{Person: cmp.Or(verb.Feat(feat.Person), feat.Second), Plural: verb.IsPlural()})
	case verb.Feats.Has(feat.Person, feat.Number):
		return s.language.PronounFor(Agreement{Person: cmp.Or(verb.Feat(feat.Person), feat.Third), Plural: verb.IsPlural(), Gender: feat.Masc})
	}
	return s.language.PronounFor(Agreement{Person: feat.Third, Gender: feat.Masc})
}

// AsStated gives a third person the Number that its verb states, if any: "the team are".
func (a Agreement) AsStated(verb *tree.Node) Agreement {
	if verb.Has(feat.Number) && a.Person == feat.Third {
		a.Plural = verb.IsPlural()
	}
	return a
}

// Persons lists the columns of a verb's paradigm.
var Persons = []string{"1Sing", "2Sing", "3Sing", "1Plur", "2Plur", "3Plur"}

// ParseColumn reads one of Persons. Anything else is the third person singular.
func ParseColumn(column string) Agreement {
	if !slices.Contains(Persons, column) {
		return Agreement{Person: feat.Third}
	}
	return Agreement{Person: feat.Value(column[:1]), Plural: strings.HasSuffix(column, string(feat.Plur))}
}

// Number is Sing or Plur.
func (a Agreement) Number() feat.Value {
	if a.Plural {
		return feat.Plur
	}
	return feat.Sing
}

// Column is the one of Persons that agrees.
func (a Agreement) Column() string { return string(a.Person + a.Number()) }

// ColumnIndex is the place of a column in Persons. No column is the third person singular.
func ColumnIndex(column string) int { return slices.Index(Persons, ParseColumn(column).Column()) }

// WholeOf is the phrase that a word names a part of, or nil: the "rooms" of "one of the rooms", under any of its roles.
func WholeOf(part *tree.Node, of string) *tree.Node {
	marked := part.Find(func(n *tree.Node) bool { return n.Marker == of && n.Fills(role.Adjunct, role.A2) })
	return cmp.Or(part.ByRole(role.Measured), part.ByRole(role.Owner), marked)
}
