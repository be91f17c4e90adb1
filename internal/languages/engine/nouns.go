package engine

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// Counting is how a noun takes a number.
type Counting int

// The ways to take a number.
const (
	// Countable nouns are plural after "two".
	Countable Counting = iota
	// Uncounted nouns keep their form: "2 kg", "am 3. Mai".
	Uncounted
	// PluralOnly nouns have no singular: "scissors".
	PluralOnly
)

// settleNumber makes a noun plural if a number or a quantifier says so, its own or its coordination's.
func (s *Sentence) settleNumber(n *tree.Node) {
	whole := n.Whole()
	if !n.IsA(upos.Noun, upos.Propn) || n.Has(feat.Number) || n.Literal() || n.Mention != "" || whole.Role == role.Name {
		return
	}
	counting := s.language.Counting(n)
	if counting == PluralOnly || counting == Countable && (s.isCounted(n) || whole != n && s.isCounted(whole)) {
		n.Set(feat.Number, feat.Plur)
	}
}

func (s *Sentence) isCounted(n *tree.Node) bool {
	return grammar.Modifier(n, s.language.SaysPlural) != nil
}

// reverseMeasure turns "apple" with the modifier "two kilo" into "two kilos of apples".
func (s *Sentence) reverseMeasure(n *tree.Node) {
	if !grammar.IsNominal(n) || n.Mention != "" || n.Role == role.Measured {
		return
	}
	measure := grammar.Modifier(n, func(child *tree.Node) bool {
		return child.Marker == "" && child.Core().Mention == "" && s.language.Measures(child, n)
	})
	if measure == nil {
		return
	}
	grammar.TakePlace(s.Tree, n, measure)
	n.Role = role.Measured
	for _, child := range n.Children {
		if s.language.FollowsMeasure(child) {
			child.Raise(measure)
		}
	}
	s.reverseMeasure(measure)
}

// settleArticle gives "the Netherlands", but not in a label, a compound or a bracket.
func (s *Sentence) settleArticle(n *tree.Node) {
	whole := n.Whole()
	if n.POS != upos.Propn || n.Literal() || n.Mention != "" || n.Has(feat.Definite) || n.ByRole(role.Name) != nil {
		return
	}
	isBare := whole.Parent == nil || whole.Fills(role.Name, role.Modifier, role.Appos, role.Addressee, role.Dep, role.Parataxis) ||
		whole.Marker == grammar.Nothing || whole.Has(feat.Enclose)
	if !isBare && s.language.TakesArticle(n) {
		n.Set(feat.Definite, feat.Def)
	}
}
