package commas

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// writer puts marks between the words of a tree.
type writer struct {
	tree   *tree.Tree
	out    []*tree.Node
	quotes grammar.Quotes
}

// paired, on a mark, says that it is one of a pair and has its spaces already.
const paired feat.Name = "Paired"

func (w *writer) mark(head *tree.Node, form string) *tree.Node {
	n := w.tree.AddFunctionWord(head, form, upos.Punct, dep.Punct)
	n.Form, n.Tag = form, form
	w.out = append(w.out, n)
	return n
}

// separate writes a mark that stands between phrases, if there is one.
func (w *writer) separate(head *tree.Node, form string, isHyphen bool) {
	if form != "" {
		if n := w.mark(head, form); form == "-" && isHyphen {
			n.Tag = "HYPH"
		}
	}
}

func (w *writer) enclose(head *tree.Node, kind feat.Value, opens bool) {
	opening, form := w.quotes.Pair(kind)
	if opens {
		form = opening
	} else {
		w.out[len(w.out)-1].NoSpaceAfter = true
	}
	n := w.mark(head, form)
	if n.NoSpaceAfter = opens; kind == feat.Single {
		n.SetPin(paired, feat.Yes)
	}
}

func (w *writer) list(head *tree.Node, marks []feat.Value, opens bool) {
	for _, mark := range marks {
		if grammar.IsEnclosing(mark) {
			w.enclose(head, mark, opens)
		} else {
			w.separate(head, grammar.Separating[mark], true)
		}
		w.notePinned(mark != feat.None)
	}
}

func (w *writer) notePinned(lastIsPinned bool) {
	if lastIsPinned {
		w.out[len(w.out)-1].SetPin(grammar.PinnedMark, feat.Yes)
	}
}

// punctuate returns the words of t, a copy of the sentence's tree, with all their marks.
func (s *sentence) punctuate(t *tree.Tree, marks []string, ending string) []*tree.Node {
	w, words := &writer{tree: t, out: make([]*tree.Node, 0, len(t.Nodes)+8), quotes: s.language.Quotes()}, t.Nodes[:len(s.words)]
	for _, o := range s.overruled {
		t.Nodes[o.word].SetPin(grammar.Overruled, feat.Value(o.pin))
	}
	s.setCapitals(t)
	opening := map[int][]enclosure{}
	for _, e := range s.enclosures(t) {
		opening[e.first] = append(opening[e.first], e)
	}
	if last := s.pinnedAt(len(words)); last.isSettled {
		ending = last.mark()
	}
	w.list(t.Root, s.pinnedAt(0).separators, true)
	var open []enclosure
	for at, word := range words {
		open = append(open, opening[at]...)
		w.open(word, opening[at], s.pinnedAt(at))
		w.out = append(w.out, word)
		next, head, isHyphen := ending, t.Root, false
		if at+1 < len(words) {
			next, head, isHyphen = marks[at+1], words[at+1], s.hyphens[at+1]
			if head.Parent != nil && s.spans.First[head.Parent.Index] == at+1 {
				head = head.Parent
			}
		}
		if s.language.HasPack() && (next == "--" || next == "-" && !isHyphen) {
			next = grammar.Separating[feat.Dash]
		}
		if next == "." && strings.HasSuffix(word.Form, ".") && !slices.ContainsFunc(open, func(e enclosure) bool { return !e.speech }) {
			next = ""
		}
		pinned := s.pinnedAt(at + 1)
		for ; len(open) > 0 && open[len(open)-1].last <= at; open = open[:len(open)-1] {
			if pinned.closers == nil {
				next = w.close(open[len(open)-1], next)
			}
		}
		w.list(t.Nodes[pinned.closing], pinned.closers, false)
		w.separate(head, next, isHyphen && s.language.HasPack())
		w.notePinned(pinned.isSettled && next != "")
		w.list(head, pinned.laterSeparators(), false)
	}
	return w.out
}

// open writes the quotes and brackets before a word.
func (w *writer) open(word *tree.Node, enclosures []enclosure, pinned pinnedGap) {
	w.list(w.tree.Nodes[pinned.opening], pinned.openers, true)
	for _, e := range enclosures {
		if pinned.openers == nil {
			w.enclose(e.head, e.kind, true)
		}
		if e.speech {
			capitalize(word)
		}
	}
}

// close ends an enclosure, and returns what is left of the mark that follows it.
func (w *writer) close(e enclosure, next string) string {
	own, commaInside := statedEnding(e.head), next == "," && !w.quotes.CommaOutside
	switch {
	case e.head.Parent == nil && next != "":
		w.mark(e.head, next)
		next = ""
	case e.speech && (own == "?" || own == "!"):
		w.mark(e.head, own)
		if next == "." || commaInside || next == own {
			next = ""
		}
	case e.speech && (next == "." || commaInside):
		w.mark(e.head, next)
		next = ""
	}
	w.enclose(e.head, e.kind, false)
	return next
}
