package grammar

import "utter/internal/languages/names/feat"

// Separating has the marks that stand between phrases, by the names that pins use.
var Separating = map[feat.Value]string{
	feat.Comma: ",", feat.Colon: ":", feat.Semicolon: ";", feat.Dash: "–", feat.Hyphen: "-", feat.Slash: "/", feat.Ellipsis: "...",
	feat.Stop: ".", feat.Question: "?", feat.Exclamation: "!",
}

// IsEnclosing reports whether a pin's mark is one of a pair.
func IsEnclosing(mark feat.Value) bool {
	return mark == feat.Quote || mark == feat.Single || mark == feat.Paren || mark == feat.Square
}

// Overruled on a word names a pin of it that another one contradicts.
const Overruled feat.Name = "Overruled"

// Pair is the opening and the closing form of an enclosing mark.
func (q Quotes) Pair(mark feat.Value) (opening, closing string) {
	switch mark {
	case feat.Quote:
		return q.Opening, q.Closing
	case feat.Single:
		return q.InnerOpening, q.InnerClosing
	case feat.Square:
		return "[", "]"
	}
	return "(", ")"
}

// PinnedMark on a mark says that MarkBefore or MarkAfter asked for it.
const PinnedMark feat.Name = "PinnedMark"
