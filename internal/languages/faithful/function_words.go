package faithful

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
)

// checkAddedWords makes sure that each word that grammar added says something of the graph, or else nothing at all.
func (r *reader) checkAddedWords() error {
	for _, n := range r.Spoken() {
		switch before, _ := tree.Neighbours(r.Nodes, n.Index); {
		case n.Rel == dep.Punct && n.Added():
			if strings.ContainsFunc(n.Form, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }) {
				return fmt.Errorf("it adds %q, which is no mark", n.Form)
			}
		case before != nil && r.repeats(n, before):
			return fmt.Errorf("it says %q twice", n.Form)
		case grammar.IsVerb(n) && n.Has(feat.Reflex) && !n.Any(func(child *tree.Node) bool { return r.mayBe(child, readback.Reflexive) }):
			return notSaid(n, feat.Reflex)
		case !grammar.IsFunctionWord(n), r.written[n.Index].isAccounted:
		case n.Parent.Silent():
			return fmt.Errorf("it says %q without its phrase", n.Form)
		case !r.saysNothing(n):
			return fmt.Errorf("it adds %q to %q", n.Form, name(n.Parent))
		}
	}
	return nil
}

// repeats finds a word that stands twice in a row in one function. "Had had" has two auxiliaries, each of which is read.
func (r *reader) repeats(n, before *tree.Node) bool {
	return n.Node == before.Node && n.Parent == before.Parent && n.Rel == before.Rel && n.Role == before.Role && !isHelper(n) &&
		!isMember(n) && r.spelling(n) == r.spelling(before)
}

func (r *reader) saysNothing(n *tree.Node) bool {
	switch {
	case n.BaseRel() == dep.Expl || n.Rel == dep.Obj:
		return r.isAddedPronoun(n)
	case isLink(n) && n.Is(dep.Case, dep.Mark) && r.written[n.Parent.Index].hasMarker:
		return r.isLinkWith(n, readback.Opener) || r.isPartOfMarker(n)
	case isLink(n):
		return r.isPlainLink(n) || r.isPartOfMarker(n)
	}
	return false
}

// isPlainLink finds the prepositions and conjunctions that grammar or the lexicon may pick.
func (r *reader) isPlainLink(n *tree.Node) bool {
	if r.isLinkWith(n, readback.Link) {
		return true
	}
	word, phrase := r.linkWord(n), firstMember(n.Parent)
	return r.pack.Governs(n.Parent, word) || phrase.Parent != nil && r.pack.Governs(phrase.Governor(), word)
}

func (r *reader) isLinkWith(n *tree.Node, sign readback.Signs) bool {
	return r.mayBe(n, sign) ||
		slices.ContainsFunc(r.table.Readings(r.linkWord(n)), func(reading readback.Reading) bool { return reading.Has(sign) })
}
