package commas

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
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

func (s *sentence) quotes() grammar.Quotes {
	if s.language.HasPack() {
		return s.language.Generator.Quotes()
	}
	return grammar.Quotes{Opening: `"`, Closing: `"`}
}

// enclosure is a pair of quotes or brackets around the words first to last.
type enclosure struct {
	head        *tree.Node
	first, last int
	open, close string
	// speech is a quoted clause, which takes a capital and the mark after it inside.
	speech bool
}

// enclosures lists the outer ones first. The preposition or conjunction of a
// quoted phrase stays outside.
func (s *sentence) enclosures(t *tree.Tree) []enclosure {
	var found []enclosure
	for _, n := range t.Root.TopDown() {
		kind := n.Feat(feat.Enclose)
		if n.Silent() || kind != feat.Quote && kind != feat.Paren {
			continue
		}
		e := enclosure{head: n, first: s.first[n.Index], last: s.last[n.Index], open: "(", close: ")"}
		for _, child := range n.Children {
			outside := child.Marked(grammar.Member) && n.Marked(grammar.EncloseOwn) || child.Rel == dep.Case && kind == feat.Quote
			if outside && child.Index > n.Index && !child.Silent() {
				e.last = min(e.last, s.first[child.Index]-1)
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
			e.open, e.close = s.quotes().Opening, s.quotes().Closing
			e.speech = grammar.IsVerb(n) && grammar.IsTensed(n) || n.Rel == dep.Ccomp && n.ByRel(dep.Mark) == nil || n.Parent == nil
		}
		found = append(found, e)
	}
	return found
}

// writer puts marks between the words of a tree.
type writer struct {
	tree *tree.Tree
	out  []*tree.Node
	// commaOutside keeps the comma after a quotation out of its marks.
	commaOutside bool
}

func (w *writer) mark(head *tree.Node, form string) *tree.Node {
	n := w.tree.AddFunctionWord(head, form, upos.Punct, dep.Punct)
	n.Form, n.Tag = form, form
	w.out = append(w.out, n)
	return n
}

// punctuate returns the words of t, a copy of the sentence's tree, with all their marks.
func (s *sentence) punctuate(t *tree.Tree, marks []string, ending string) []*tree.Node {
	w, words := &writer{tree: t, commaOutside: s.quotes().CommaOutside}, t.Nodes[:len(s.words)]
	opening := map[int][]enclosure{}
	for _, e := range s.enclosures(t) {
		opening[e.first] = append(opening[e.first], e)
	}
	var open []enclosure
	for at, word := range words {
		for _, e := range opening[at] {
			w.mark(e.head, e.open).NoSpaceAfter, open = true, append(open, e)
			if e.speech {
				capitalize(word)
			}
		}
		w.out = append(w.out, word)
		next, head := ending, t.Root
		if at+1 < len(words) {
			next, head = marks[at+1], words[at+1]
			if head.Parent != nil && s.first[head.Parent.Index] == at+1 {
				head = head.Parent
			}
		}
		if next == "." && strings.HasSuffix(word.Form, ".") && !slices.ContainsFunc(open, func(e enclosure) bool { return !e.speech }) {
			next = ""
		}
		for len(open) > 0 && (open[len(open)-1].last <= at) {
			next = w.close(open[len(open)-1], next)
			open = open[:len(open)-1]
		}
		if next != "" {
			w.mark(head, next)
		}
	}
	return w.out
}

// close ends an enclosure, and returns what is left of the mark that follows it.
func (w *writer) close(e enclosure, next string) string {
	own := statedEnding(e.head)
	switch {
	case e.head.Parent == nil && next != "":
		w.mark(e.head, next)
		next = ""
	case e.speech && (own == "?" || own == "!"):
		w.mark(e.head, own)
		if next == "." || next == "," && !w.commaOutside || next == own {
			next = ""
		}
	case e.speech && (next == "." || next == "," && !w.commaOutside):
		w.mark(e.head, next)
		next = ""
	}
	w.out[len(w.out)-1].NoSpaceAfter = true
	w.mark(e.head, e.close)
	return next
}

// capitalize leaves alone what the user spelled on purpose: iPhone, or a literal.
func capitalize(n *tree.Node) {
	if !n.Literal() && (n.Form == strings.ToLower(n.Form) || strings.Contains(n.Form, " ")) {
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
