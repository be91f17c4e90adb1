package schemas

import (
	"io"
	"iter"

	"utter/internal/formats/conllu"
	"utter/internal/formats/notation"
)

// Format is a notation that inputs are written in.
type Format = notation.Format

// The input notations.
const (
	FormatJSON    = notation.FormatJSON
	FormatPenman  = notation.FormatPenman
	FormatDeep    = notation.FormatDeep
	FormatShallow = notation.FormatShallow
)

// Input is one graph of a file, or the reason why it cannot be used.
type Input = notation.Input

// FormatOf tells a file's notation by its extension, also under ".gz".
// It is JSON unless the extension says otherwise.
func FormatOf(path string) Format { return notation.FormatOf(path) }

// Read yields one Input for each graph in r, as soon as its last line has
// arrived. A bad graph does not harm its neighbours. Name is for messages.
func Read(r io.Reader, name string, format Format) iter.Seq[Input] {
	return notation.Read(r, name, format)
}

// ParseGraph reads and normalizes a value that holds one JSON or PENMAN graph.
func ParseGraph(value []byte) (*SemGraph, error) { return notation.ParseGraph(value) }

// WritePenman prints a graph and a blank line. Read gives the same graph back,
// except for the ids of literals and those ids that PENMAN cannot spell.
func WritePenman(w io.Writer, g Graph) error { return notation.WritePenman(w, g) }

// FromSR turns a sentence in the SR'19 columns into a record.
//
// Deprecated: its argument has an internal type. Use [Read] with [FormatDeep] or [FormatShallow].
func FromSR(s *conllu.Sentence, dialect Dialect) Record { return notation.FromSR(s, dialect) }
