package german

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// The columns of the table of pronouns after its four cases.
const (
	possessiveColumn = 4 + iota
	agreementColumn
)

// The two rows of the table of pronouns that are not named by their nominative.
const (
	they   = "sie.pl"
	polite = "Sie"
)

var (
	cases        = []feat.Value{feat.Nom, feat.Acc, feat.Dat, feat.Gen}
	singularRows = map[feat.Value]string{feat.First: "ich", feat.Second: "du"}
	genderRows   = map[feat.Value]string{feat.Masc: "er", feat.Fem: "sie"}
	rowGenders   = map[string]feat.Value{"sie": feat.Fem, "es": feat.Neut}
	pluralRows   = map[string]string{"ich": "wir", "wir": "wir", "du": "ihr", "ihr": "ihr"}
)

func caseColumn(n *tree.Node) int { return max(slices.Index(cases, n.Case), 0) }

// StatedPronoun implements engine.Pronouns.
func (*sentence) StatedPronoun(n *tree.Node) string { return citedRow(n) }

func citedRow(n *tree.Node) string {
	if n.Marked(grammar.PronounRow) || n.Literal() {
		return n.Mark(grammar.PronounRow)
	}
	row := n.Lower()
	if row == "_" {
		row = rowFor(engine.Agreement{Person: n.Feat(feat.Person), Gender: cmp.Or(n.Feat(feat.Gender), feat.Masc)})
	}
	switch {
	case !lists.Pronouns.Has(row) || n.POS != upos.Pron:
		return ""
	case n.Lemma == polite, n.Has(feat.Polite):
		return polite
	case n.IsPlural():
		return cmp.Or(pluralRows[row], they)
	}
	return row
}

// PronounFor implements engine.Pronouns.
func (*sentence) PronounFor(a engine.Agreement) string { return rowFor(a) }

func rowFor(a engine.Agreement) string {
	row := cmp.Or(singularRows[a.Person], genderRows[a.Gender], "es")
	if a.Plural {
		return cmp.Or(pluralRows[row], they)
	}
	return row
}

func agreementOfRow(row string) engine.Agreement {
	a := engine.ParseColumn(lists.Pronouns.Field(row, agreementColumn))
	a.Gender = cmp.Or(rowGenders[row], feat.Masc)
	return a
}

// OwnAgreement implements engine.Nouns.
func (s *sentence) OwnAgreement(n *tree.Node) engine.Agreement {
	if row := citedRow(n); row != "" || !grammar.IsNominal(n) {
		return agreementOfRow(cmp.Or(row, "es"))
	}
	column := s.pack.column(n)
	return engine.Agreement{Person: feat.Third, Plural: column == plural, Gender: feat.Value(column)}
}

// IsAddressee implements engine.Pronouns. The polite "Sie" is said.
func (s *sentence) IsAddressee(subject *tree.Node) bool {
	return agreementOfRow(s.PronounOf(subject)).Person == feat.Second
}

// Mention implements engine.Pronouns.
func (s *sentence) Mention(n *tree.Node) {
	switch n.Mention {
	case "":
		n.SetMark(grammar.PronounRow, citedRow(n))
	case tree.Pronoun, tree.Reflexive, tree.Relative:
		row := s.PronounOf(n)
		engine.Pronominalize(n, strings.TrimSuffix(row, ".pl"), row)
	}
}

// Relativize implements engine.Pronouns. It keeps the person for the verb to agree with, and adds gender and number.
func (s *sentence) Relativize(n, _ *tree.Node) {
	s.Mention(n)
	noun, a := s.Referent(n), agreementOfRow(n.Mark(grammar.PronounRow))
	if n.SetMark(grammar.Agreement, string(a.Gender)); a.Plural {
		n.SetMark(grammar.Agreement, plural)
	}
	switch n.Lemma = "der"; {
	case n.Mark(grammar.RelativeWord) == "wo":
		n.Lemma, n.POS, n.Feats = "wo", upos.Adv, ""
	case n.Marked(grammar.RelativeWord):
		n.Lemma = n.Mark(grammar.RelativeWord)
	case n.Marker == "" && n.Role == role.Place && noun.POS == upos.Propn, n.Marker == grammar.Nothing && n.Role == role.Adjunct:
		n.Lemma, n.POS, n.Feats = "wo", upos.Adv, ""
	case n.Role != role.Owner && (noun.POS != upos.Noun && lists.TakesWas.Has(noun.Lower()) || grammar.IsVerb(noun.Core())):
		n.Lemma = "was"
	}
}

func declinePronoun(n *tree.Node) string {
	switch row := n.Mark(grammar.PronounRow); {
	case n.Rel == dep.DetPoss, n.Has(feat.Poss):
		return declineLikeEin(lists.Pronouns.Field(row, possessiveColumn), n)
	case n.Has(feat.Reflex) && agreementOfRow(row).Person == feat.Third:
		return "sich"
	default:
		return lists.Pronouns.Field(row, caseColumn(n))
	}
}

func declineLikeEin(stem string, n *tree.Node) string {
	if !n.Marked(grammar.Agreement) {
		return stem
	}
	return withCaseEnding(stem, lists.Endings.Field("ein."+n.Mark(grammar.Agreement), caseColumn(n)))
}

func withCaseEnding(stem, ending string) string {
	if stem == "euer" && ending != "" {
		stem = "eur"
	}
	return stem + ending
}
