package romance

import (
	"cmp"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// The columns of Tables.Pronouns.
const (
	SubjectColumn = iota
	ObjectColumn
	DativeColumn
	StressedColumn
	ReflexiveColumn
	PossessiveColumn
	AgreementColumn
)

// IsPersonal reports whether a word is a personal pronoun. A relative one has a row only for its verb to agree with.
func IsPersonal(n *tree.Node) bool { return n.Marked(grammar.PronounRow) && n.Mention != tree.Relative }

func (t *Tables) rowAgreement(row string) engine.Agreement {
	return engine.ParseColumn(t.Pronouns.Field(row, AgreementColumn))
}

// StatedPronoun implements engine.Pronouns.
func (t *Tables) StatedPronoun(n *tree.Node) string {
	if n.Marked(grammar.PronounRow) || n.Literal() || n.POS != upos.Pron {
		return n.Mark(grammar.PronounRow)
	}
	row := n.Lower()
	if row == "_" {
		row = t.SingularRows[cmp.Or(n.Feat(feat.Person), feat.Third)]
	}
	if !t.Pronouns.Has(row) {
		return ""
	}
	return t.inflectRow(row, n.Feat(feat.Gender), n.IsPlural() || n.Has(feat.Polite))
}

// PronounFor implements engine.Pronouns.
func (t *Tables) PronounFor(a engine.Agreement) string {
	return t.inflectRow(t.SingularRows[a.Person], a.Gender, a.Plural)
}

func (t *Tables) inflectRow(row string, gender feat.Value, plural bool) string {
	if gender == feat.Fem {
		row = cmp.Or(t.FeminineRows[row], row)
	}
	if plural {
		row = cmp.Or(t.PluralRows[row], row)
	}
	return row
}

// IsAddressee implements engine.Pronouns: "pars", "partons", "partez".
func (s *Sentence) IsAddressee(subject *tree.Node) bool {
	a := s.rowAgreement(s.PronounOf(subject))
	return a.Person == feat.Second || a.Person == feat.First && a.Plural
}

// Mention implements engine.Pronouns.
func (s *Sentence) Mention(n *tree.Node) {
	switch n.Mention {
	case "":
		n.SetMark(grammar.PronounRow, s.StatedPronoun(n))
	case tree.Pronoun, tree.Reflexive, tree.Relative:
		row, concord := s.PronounOf(n), s.Concord(n)
		if n.Mention == tree.Pronoun && n.Role != role.A2 && grammar.IsClause(s.Referent(n)) {
			engine.Pronominalize(n, s.This, "")
		} else {
			engine.Pronominalize(n, row, row)
		}
		n.SetMark(grammar.Agreement, concord)
	}
}

// Relativize implements engine.Pronouns. The word waits for its preposition, in Own.WordRelative.
func (s *Sentence) Relativize(n, _ *tree.Node) { s.Mention(n) }
