package commas

import (
	"slices"
	"strings"

	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// finish sets the first capital and the spaces, and lists the words with the gaps last.
func finish(pack grammar.Generator, dialect schemas.Dialect, t *tree.Tree, words []*tree.Node) []schemas.Word {
	for _, n := range words {
		if n.POS != upos.Punct {
			capitalize(n)
			break
		}
	}
	quoted := false
	for i, n := range words {
		before, after := tree.Neighbours(words, i)
		joinsBefore, joinsAfter := spacing(n, before, after)
		// The marks that this stage added know their side; a given straight quote does not.
		if n.Form == `"` && !dialects.Of(dialect).StatesMarks {
			quoted = !quoted && after != nil
			joinsBefore, joinsAfter = !quoted, quoted
		}
		if before != nil && (joinsBefore || pack != nil && pack.Joins(before, n)) {
			before.NoSpaceAfter = true
		}
		n.NoSpaceAfter = n.NoSpaceAfter || joinsAfter && after != nil
	}
	for i, n := range words {
		// A mark has come between the words of a multiword token.
		if n.TokenSpan > 1 && slices.ContainsFunc(words[i:min(i+n.TokenSpan, len(words))],
			func(w *tree.Node) bool { return w.POS == upos.Punct }) {
			n.Token, n.TokenSpan = "", 0
		}
	}
	if pack != nil {
		pack.Typeset(words)
	}
	for _, n := range t.Nodes {
		if n.Silent() {
			words = append(words[:len(words):len(words)], n)
		}
	}
	return tree.Flatten(words)
}

func spacing(n, before, after *tree.Node) (joinsBefore, joinsAfter bool) {
	switch form := n.Form; {
	case n.Literal(), n.Pins.Has(paired):
		return false, false
	case form == "-" || form == "/":
		inWord := before != nil && after != nil && (n.Tag == "HYPH" || form == "/" || n.POS != upos.Punct || joinsWord(before) ||
			joinsWord(after))
		return inWord, inWord
	case form == "(" || form == "[" || form == "“" || form == "‘":
		return false, true
	case form == "$" || form == "#" || form == "£" || form == "€":
		return false, after != nil && after.POS == upos.Num
	case form == "%":
		return before != nil && before.POS == upos.Num, false
	}
	return strings.Trim(n.Form, ".,;:!?)]”…") == "", false
}

// joinsWord tells a hyphen from a dash: it stands by a part of a compound.
func joinsWord(n *tree.Node) bool {
	switch n.BaseRel() {
	case dep.Compound, dep.Flat, dep.Nummod, dep.Amod:
		return true
	}
	return n.Parent != nil && n.Parent.Rel == dep.Amod
}
