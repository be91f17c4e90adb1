package engine

import (
	"cmp"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// Phrase is a dependent whose preposition is to be found.
type Phrase struct {
	*tree.Node
	// Head is the word that it hangs from, and Noun the word that it names. Of a coordination, each is the first member.
	Head, Noun *tree.Node
}

// Preposition is the word that says a phrase's role where the graph pins none, or "".
func (s *Sentence) Preposition(n *tree.Node) string {
	return grammar.Spoken(s.preposition(Phrase{Node: n, Head: n.Parent.Core(), Noun: s.Referent(n.Core()).Core()}))
}

func (s *Sentence) preposition(p Phrase) string {
	if !s.language.TakesPreposition(p.Node) {
		return ""
	}
	switch p.Role {
	case role.A1:
		return s.agentLink(p)
	case role.A2:
		return s.language.ObjectLink(p)
	case role.A3:
		return s.language.RecipientLink(p)
	case role.Owner:
		return s.language.OwnerLink(p)
	case role.Measured:
		return s.language.MeasureLink(p)
	case role.Time:
		return s.language.TimeLink(p)
	case role.Place, role.Goal:
		return s.language.PlaceLink(p)
	case role.Adjunct:
		if s.isExtent(p.Noun) {
			return ""
		}
		return s.ChooseLink(p, s.AnyPreposition...)
	}
	return ""
}

func (s *Sentence) agentLink(p Phrase) string {
	switch {
	case s.isCaused(p.Head) && p.Head.ByRole(role.A2) == nil:
	case grammar.IsVerb(p.Head):
		return s.Agent
	case grammar.IsNominal(p.Head) && p.Parent.Whole().Parent != nil:
		return s.NounAgent
	}
	// A predicate with no verb keeps its subject: "Payment successful".
	return ""
}

// ChooseLink leaves a phrase's preposition to the model.
func (s *Sentence) ChooseLink(p Phrase, options ...string) string {
	return s.Choose(grammar.Preposition, p.Node, options...)
}

// link is the preposition that a phrase has, pinned or not.
func (s *Sentence) link(n *tree.Node) string {
	if n.Marker != "" || n.IsMember() || n.Core().Marker != "" || s.IsSubject(n) || n.Silent() {
		return grammar.Spoken(n.Marker)
	}
	return s.Preposition(n)
}

// silenceRepeatedLinks keeps a phrase from opening with one word twice, as when both
// it and its coordination have the marker. A word of the graph outlives one that grammar added.
func silenceRepeatedLinks(phrase *tree.Node) {
	isLink := func(n *tree.Node) bool {
		return n.Children == nil && !n.Silent() && n.IsA(upos.Adp, upos.Sconj, upos.Part) && n.Is(dep.Case, dep.Mark, dep.Obl, dep.Dep)
	}
	for _, n := range phrase.Children {
		repeats := func(other *tree.Node) bool { return other != n && isLink(other) && other.Lower() == n.Lemma }
		if n.Added() && isLink(n) && phrase.Any(repeats) {
			n.Mention = tree.Gap
		}
	}
}

// isExtent finds a circumstance that says how much or how often: "rose 4%", "waited three days".
func (s *Sentence) isExtent(n *tree.Node) bool {
	counts := func(child *tree.Node) bool { return child.IsA(upos.Num, upos.Det) || s.language.SaysPlural(child) }
	isCounted := grammar.Modifier(n, counts) != nil || n.IsIndefinite() && !n.IsPlural()
	return grammar.IsAmount(n) || isCounted && s.Extents.Has(grammar.Word(n))
}

// linkMembers gives each member of a place or a time its own preposition, where they differ: "en France et au Canada".
func (s *Sentence) linkMembers(n *tree.Node) {
	members := n.Members()
	if members == nil || n.Marker != "" || !n.Fills(role.Place, role.Goal, role.Time) || members[0].Marker != "" || grammar.IsClause(n) {
		return
	}
	links := make([]string, len(members))
	for i, member := range members {
		links[i] = cmp.Or(member.Marker, s.preposition(Phrase{Node: n, Head: n.Parent.Core(), Noun: s.Referent(member.Core()).Core()}))
	}
	if !slices.Contains(links, "") && slices.ContainsFunc(links, func(link string) bool { return link != links[0] }) {
		for i, member := range members {
			member.Marker = links[i]
		}
	}
}
