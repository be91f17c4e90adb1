package engine

import (
	"strconv"
	"strings"
	"unicode"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// antecedents has the phrases that each row of pronouns could stand for, and the row of each shared node.
type antecedents struct {
	byRow map[string][]*tree.Node
	rowOf map[int]string
}

// mostAntecedents bounds the work on a long sentence. One rival is enough for a warning.
const mostAntecedents = 12

// possibleAntecedents must run while the mentions are copies. It finds none in a sentence with no shared node.
func (s *Sentence) possibleAntecedents() (found antecedents) {
	if s.Mentions == nil {
		return found
	}
	found = antecedents{map[string][]*tree.Node{}, map[int]string{}}
	for _, n := range s.Nodes {
		isThing := n.Core().IsA(upos.Noun, upos.Propn) || s.language.StatedPronoun(n) != ""
		if n.Mention != "" || !isThing || isAmount(n) ||
			n.Whole().Fills(role.Time, role.Name, role.Modifier, role.Appos, role.Predicate, role.Measured) {
			continue
		}
		a := s.AgreementOf(n)
		if a.Person != feat.Third {
			continue
		}
		rows := []string{s.PronounOf(n)}
		if found.rowOf[n.Node] = rows[0]; a.Gender == feat.Com {
			rows = append(rows, s.language.PronounFor(Agreement{Person: feat.Third, Gender: feat.Masc}),
				s.language.PronounFor(Agreement{Person: feat.Third, Gender: feat.Fem}))
		}
		for _, row := range rows {
			if len(found.byRow[row]) < mostAntecedents {
				found.byRow[row] = append(found.byRow[row], n)
			}
		}
	}
	return found
}

// isAmount finds "30%" and "for 5 years", which no reader takes up with a pronoun.
func isAmount(n *tree.Node) bool {
	isCounted := n.Any(func(child *tree.Node) bool { return child.POS == upos.Num && child.Role == role.Modifier })
	return n.Literal() && strings.ContainsAny(n.Lemma, "0123456789") && !strings.ContainsFunc(n.Lemma, unicode.IsLetter) ||
		isCounted && !n.Whole().Role.IsArgument()
}

// note lists on each pronoun the other things that it fits. Their order, which counts too, is not yet known.
func (a antecedents) note(s *Sentence) {
	for _, n := range s.Nodes {
		if n.Mention != tree.Pronoun {
			continue
		}
		var rivals []feat.Value
		for _, other := range a.byRow[a.rowOf[n.Node]] {
			if full := s.Referent(n); other != full && other.Whole() != full && full.Whole() != other && s.mayBind(other, n) {
				rivals = append(rivals, feat.Value(strconv.Itoa(other.Node)))
			}
		}
		n.SetPin(grammar.Rivalled, feat.List(rivals...))
	}
}

// mayBind rules out what a pronoun lies inside, and what would need a reflexive: the other arguments of its own verb.
func (s *Sentence) mayBind(other, pronoun *tree.Node) bool {
	whole := pronoun.Whole()
	isCoargument := func(n *tree.Node) bool { return grammar.Corefer(n, other) && n != whole }
	return !pronoun.Under(other) && (whole.Role == role.Owner || !whole.Parent.Any(isCoargument))
}
