// Package notation reads graphs in JSON, PENMAN and the SR'19 columns, and writes PENMAN.
package notation

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"unicode"
	"unicode/utf8"

	"utter/internal/formats/dialects"
	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
	"utter/internal/formats/routing"
)

// Format is a notation that inputs are written in.
type Format string

// The input notations.
const (
	FormatJSON    Format = "json"
	FormatPenman  Format = "penman"
	FormatDeep           = Format(dialects.Deep)
	FormatShallow        = Format(dialects.Shallow)
)

// Names lists the notations.
func Names() []string {
	return []string{string(FormatJSON), string(FormatPenman), string(FormatDeep), string(FormatShallow)}
}

// FormatOf tells a file's notation by its extension, also under ".gz".
// It is JSON unless the extension says otherwise.
func FormatOf(path string) Format {
	switch extension(path) {
	case ".penman", ".amr":
		return FormatPenman
	case ".deep", ".sr-deep":
		return FormatDeep
	case ".shallow", ".sr-shallow":
		return FormatShallow
	}
	return FormatJSON
}

// Input is one graph of a file, or the reason why it cannot be used.
type Input struct {
	// Record is a normalized *SemGraph, or an *SSynt for SR shallow input.
	// A document, or a graph with values, keeps its edges as they were written.
	// It is nil if Err is set.
	Record records.Record
	// ID is the graph's id, known for many bad graphs too.
	ID   string
	File string
	// Line is where the graph starts, or where its fault lies.
	Line int
	// Refs are a PENMAN graph's ::snt and then its ::alt lines.
	Refs []string
	// Err is the cause, without the place.
	Err error

	route routing.Route
}

// RouteOf is the Kafka key and headers that a file gives a graph.
func RouteOf(in Input) routing.Route { return in.route }

// Locate puts the input's file, line and id before a cause.
func (in Input) Locate(cause error) error {
	if in.ID == "" {
		return fmt.Errorf("%s:%d: %w", in.File, in.Line, cause)
	}
	return fmt.Errorf("%s:%d: graph %.80q: %w", in.File, in.Line, in.ID, cause)
}

// Read yields one Input for each graph in r, as soon as its last line has
// arrived. A bad graph does not harm its neighbours. Name is for messages.
func Read(r io.Reader, name string, format Format) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		read(bufio.NewReaderSize(r, 1<<16), format, func(in Input) bool {
			in.File = name
			return yield(in)
		})
	}
}

func read(r *bufio.Reader, format Format, yield func(Input) bool) {
	switch format {
	case FormatJSON:
		readJSON(newCursor(r), yield)
	case FormatPenman:
		readPenman(newCursor(r), yield)
	case FormatDeep, FormatShallow:
		readSR(r, dialects.Dialect(format), yield)
	default:
		yield(Input{Line: 1, Err: fmt.Errorf("unknown format %.40q; use json, penman, sr-deep or sr-shallow", format)})
	}
}

// ParseGraph reads and normalizes a value that holds one JSON or PENMAN graph.
func ParseGraph(value []byte) (*records.SemGraph, error) {
	if len(value) > graphs.MaxRecordBytes {
		return nil, graphs.ErrRecordLimit
	}
	if !utf8.Valid(value) {
		return nil, graphs.ErrNotUTF8
	}
	format, err := formatOfValue(value)
	if err != nil {
		return nil, err
	}
	var graph *records.SemGraph
	read(bufio.NewReaderSize(bytes.NewReader(value), len(value)+1), format, func(in Input) bool {
		switch {
		case in.Err != nil:
			err = fmt.Errorf("line %d: %w", in.Line, in.Err)
		case format == FormatJSON && (in.route.Key != nil || in.route.Headers != nil):
			err = fmt.Errorf(`line %d: only "utter publish" reads a key or headers; give them to the record itself`, in.Line)
		case graph != nil:
			err = fmt.Errorf("line %d: a second graph starts here; give one at a time, or join them as a multi-sentence", in.Line)
		default:
			graph, _ = in.Record.(*records.SemGraph)
		}
		return err == nil
	})
	if err != nil {
		return nil, err
	}
	if graph == nil {
		return nil, errNoGraph
	}
	return graph, nil
}

var errNoGraph = errors.New("there is no graph; write one such as (d / dog)")

func formatOfValue(value []byte) (Format, error) {
	switch line, _ := firstGraphLine(value); {
	case len(line) == 0:
		return "", errNoGraph
	case line[0] == '(':
		return FormatPenman, nil
	case line[0] == '{' || line[0] == '[':
		return FormatJSON, nil
	default:
		return "", fmt.Errorf(`the text starts with %.20q; a JSON graph starts with "{" and a PENMAN graph with "("`, line)
	}
}

// isBlank counts a byte-order mark as white space, since files get joined end to end.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// graphInput finishes a parsed graph.
func graphInput(graph *records.SemGraph, line int) Input {
	in := Input{ID: graph.ID, Line: line}
	if clean, err := records.Admit(graph); err != nil {
		in.Err = err
	} else {
		in.Record = clean
	}
	return in
}
