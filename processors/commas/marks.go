package commas

import (
	"cmp"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
)

func statedEnding(clause *tree.Node) string {
	switch clause.Feat(feat.ClauseType) {
	case feat.Frag:
		return ""
	case feat.Int:
		return "?"
	case feat.Exc:
		return "!"
	}
	return "."
}

// enclosure is a pair of quotes or brackets around the words first to last.
type enclosure struct {
	head        *tree.Node
	first, last int
	kind        feat.Value
	// speech is a quoted clause, which takes a capital and the mark after it inside.
	speech bool
}

// enclosures lists the outer ones first. The preposition or conjunction of a
// quoted phrase stays outside.
func (s *sentence) enclosures(t *tree.Tree) []enclosure {
	var found []enclosure
	for _, n := range t.Root.TopDown() {
		kind := cmp.Or(n.Feat(feat.Enclose), feat.PlainEnclosure(n.Pin(feat.Enclose)))
		if n.Silent() || kind != feat.Quote && kind != feat.Paren {
			continue
		}
		e := enclosure{head: n, first: s.spans.First[n.Index], last: s.spans.Last[n.Index], kind: cmp.Or(n.Pin(feat.Enclose), kind)}
		if n.Pin(feat.Marks) == feat.Word {
			e.first, e.last = s.marked(n)
			found = append(found, e)
			continue
		}
		for _, child := range n.Children {
			outside := child.Marked(grammar.Member) && n.Marked(grammar.EncloseOwn) || child.Rel == dep.Case && kind == feat.Quote
			if outside && child.Index > n.Index && !child.Silent() {
				e.last = min(e.last, s.spans.First[child.Index]-1)
			}
		}
		for w := t.Nodes[e.first]; w.Parent == n && w.Children == nil && w.Index < n.Index; w = t.Nodes[e.first] {
			if w.Rel != dep.Cc && (kind != feat.Quote || !w.Added() || w.Rel != dep.Case && w.Rel != dep.Mark) {
				break
			}
			e.first++
		}
		// The article of "zum" stays outside with its preposition.
		if e.first > 0 && e.first < n.Index && t.Nodes[e.first-1].TokenSpan > 1 {
			e.first++
		}
		if kind == feat.Quote {
			e.speech = grammar.IsVerb(n) && grammar.IsTensed(n) || n.Rel == dep.Ccomp && n.ByRel(dep.Mark) == nil || n.Parent == nil
		}
		found = append(found, e)
	}
	return found
}

// capitalize leaves alone what the user spelled on purpose: iPhone, or a literal.
func capitalize(n *tree.Node) {
	if !n.Literal() && !n.Pins.Has(staysSmall) && (n.Form == strings.ToLower(n.Form) || strings.Contains(n.Form, " ")) {
		n.Form, n.Token = lexicon.Capitalize(n.Form), lexicon.Capitalize(n.Token)
	}
}

// lastMainClause is the clause whose type gives the last mark: the second of "It is late, can you come?"
func lastMainClause(t *tree.Tree) *tree.Node {
	words := t.Spoken()
	for n := words[len(words)-1]; n.Parent != nil; n = n.Parent {
		standsAlone := n.Role == role.Parataxis || n.Marked(grammar.Member) && n.Parent == t.Root
		if standsAlone && n.Asks() && !n.Has(feat.Enclose) {
			return n
		}
	}
	return t.Root
}
