package engine

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// resolveMention decides how a later mention is said: as a gap, or as a relative,
// reflexive or personal pronoun.
func (s *Sentence) resolveMention(n *tree.Node) {
	switch {
	case n.Mention == "":
		s.language.Mention(n)
	case n.Mention != tree.Copy:
	case n.Fills(role.Modifier, role.Name):
		// A describing word has no pronoun, so it is said again.
		n.Feats = s.Referent(n).Feats.Without(feat.Front).With(feat.Lin, n.Feat(feat.Lin))
		s.language.Mention(n)
	case s.IsSubject(n) && (s.Clauses[n.Parent].DropsSubject || grammar.Marker(n) == "" && s.repeatsSubject(n.Parent)):
		n.Mention = tree.Gap
		if verb := relativeConjunct(n); verb == n.Parent {
			s.Clauses[verb].Relativized = true
		}
	case s.relativize(n):
	case s.isPredicatesSubject(n), s.isAdjectivesObject(n):
		n.Mention = tree.Gap
	case s.isBound(n):
		n.Mention = tree.Reflexive
		s.language.Mention(n)
	default:
		n.Mention = tree.Pronoun
		s.language.Mention(n)
	}
}

// isPredicatesSubject finds the unspoken subject of "angry" in "he left angry" and "it made him angry".
func (s *Sentence) isPredicatesSubject(n *tree.Node) bool {
	predicate := n.Parent
	if n.Role != role.A1 || s.Clauses[predicate] != nil || grammar.Marker(n) != "" {
		return false
	}
	controlled := grammar.Controller(n, predicate) != nil || !s.FullNonFinite && predicate.Parent != nil
	return controlled && !grammar.IsNominal(predicate) || predicate.Whole().Role == role.A3
}

// isAdjectivesObject finds the unspoken object of "the parcel is ready to collect".
func (s *Sentence) isAdjectivesObject(n *tree.Node) bool {
	c, head := s.Clauses[n.Parent], n.Parent.Whole().Parent
	isInfinitive := c != nil && c.Form == grammar.Infinitive && c.Subject == nil
	return s.ObjectGaps && n.Role == role.A2 && isInfinitive && head.IsA(upos.Adj) && grammar.Controller(n, n.Parent) != nil
}

// isBound finds the "herself" of "she is proud of herself".
func (s *Sentence) isBound(n *tree.Node) bool {
	whole := n.Whole()
	head := whole.Parent
	if head.Fills(role.Predicate) {
		head = head.Parent
	}
	c := s.Clauses[head]
	return c != nil && c.Subject != whole && whole.Role != role.Owner && grammar.Corefer(c.Subject, n)
}

// AddPronoun puts a pronoun that stands for no node under a verb.
func (s *Sentence) AddPronoun(verb *tree.Node, row string, rel dep.Relation, inCase feat.Value) *tree.Node {
	n := s.AddFunctionWord(verb, row, upos.Pron, rel)
	n.Case = inCase
	n.SetMark(grammar.PronounRow, row)
	return n
}

// AddReflexive adds the pronoun of a reflexive verb: "sie freut sich".
func (s *Sentence) AddReflexive(verb *tree.Node, lemma string, inCase feat.Value) {
	n := s.AddPronoun(verb, s.SubjectPronoun(verb), dep.ExplPv, inCase)
	n.Lemma = lemma
	n.Set(feat.Reflex, feat.Yes)
}

// Pronominalize makes a later mention the pronoun of a row.
func Pronominalize(n *tree.Node, lemma, row string) {
	pinned := n.Mark(grammar.RelativeWord)
	n.POS, n.Lemma, n.Feats = upos.Pron, lemma, ""
	n.SetMark(grammar.RelativeWord, pinned)
	n.SetMark(grammar.PronounRow, row)
	if n.Mention == tree.Reflexive {
		n.Set(feat.Reflex, feat.Yes)
	}
}
