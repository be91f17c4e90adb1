package notation

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
)

// jsonGraph is Graph as programs really write it.
type jsonGraph struct {
	ID, Lang, Top scalar
	Nodes         []struct {
		ID, Lemma, POS scalar
		Feats          map[string]scalar
	}
	Edges []struct{ From, To, Role, Marker scalar }
	jsonRoute
}

var jsonFields = strings.Fields("id lang top nodes edges lemma pos feats from to role marker key headers")

// scalar is a string, or a number or Boolean as it was written. Null is empty.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	switch {
	case data[0] == '{':
		return &json.UnmarshalTypeError{Value: "object", Type: reflect.TypeFor[string]()}
	case data[0] == '[':
		return &json.UnmarshalTypeError{Value: "array", Type: reflect.TypeFor[string]()}
	case data[0] == '"' && bytes.IndexByte(data, '\\') < 0:
		*s = scalar(data[1 : len(data)-1])
	case data[0] == '"' || data[0] == 'n':
		return json.Unmarshal(data, (*string)(s))
	default:
		*s = scalar(data)
	}
	return nil
}

func (o *jsonObject) decode() Input {
	if o.over || len(o.text) > graphs.MaxRecordBytes {
		return Input{Line: o.line, Err: graphs.ErrRecordLimit}
	}
	if !utf8.Valid(o.text) {
		return Input{Line: o.lineAt(bytes.IndexByte(o.text, 0xff)), Err: graphs.ErrNotUTF8}
	}
	var raw jsonGraph
	decoder := json.NewDecoder(bytes.NewReader(o.text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&raw); err != nil {
		line, cause := o.explain(err)
		return Input{ID: string(raw.ID), Line: line, Err: cause}
	}
	end := int(decoder.InputOffset())
	if tail := bytes.TrimSpace(o.text[end:]); len(tail) > 0 {
		err := fmt.Errorf(`bad JSON: %.20q follows the "}" that closes the graph`, tail)
		return Input{ID: string(raw.ID), Line: o.lineAt(end), Err: err}
	}
	route, err := raw.route()
	if err != nil {
		return Input{ID: string(raw.ID), Line: o.line, Err: err}
	}
	in := graphInput(raw.graph().Record(), o.line)
	if in.route = route; in.Err != nil {
		in.Line = o.lineOf(func(graph *jsonValue) *jsonValue { return blameFault(graph, in.Err.Error()) })
	}
	return in
}

func (o *jsonObject) lineAt(offset int) int {
	return o.line + bytes.Count(o.text[:max(0, min(offset, len(o.text)))], []byte("\n"))
}

// explain restates an error of encoding/json without its Go types.
func (o *jsonObject) explain(err error) (line int, cause error) {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return o.lineAt(int(syntax.Offset) - 1), fmt.Errorf("bad JSON: %w", err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := strings.ToLower(strings.TrimPrefix(wrong.Field, "jsonRoute."))
		wanted := map[reflect.Kind]string{
			reflect.String: "a string", reflect.Slice: "an array", reflect.Map: "an object", reflect.Struct: "an array of objects",
		}
		opening := map[string]byte{"object": '{', "array": '[', "string": '"'}[wrong.Value]
		line = o.lineOf(func(graph *jsonValue) *jsonValue { return blameType(o.text, graph, strings.Split(field, "."), opening) })
		return line, fmt.Errorf("the field %q takes %s; found: %s", field, wanted[wrong.Type.Kind()], wrong.Value)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return o.line, errors.New(`bad JSON: the "{" that opens the graph is never closed`)
	}
	// encoding/json has no type for this error.
	quoted, _ := strings.CutPrefix(err.Error(), "json: unknown field ")
	field, unquoteErr := strconv.Unquote(quoted)
	if unquoteErr != nil {
		return o.line, err
	}
	line = o.lineAt(bytes.Index(o.text, []byte(quoted)))
	if name, ok := graphs.SpelledAs(field, writtenGrammemes); ok && name != "To" { // That is an edge's field too.
		return line, fmt.Errorf(`unknown field %q; the grammeme %s belongs in a node's "feats"`, field, name)
	}
	if _, ok := graphs.SpelledAs(field, jsonFields); ok {
		return line, fmt.Errorf("unknown field %q in this place; a graph has id, lang, top, nodes, edges, key and headers, "+
			"a node has id, lemma, pos and feats, and an edge has from, to, role and marker", field)
	}
	return line, fmt.Errorf("unknown field %.40q; %s", field, graphs.Suggestion(field, jsonFields))
}

func (raw *jsonGraph) graph() records.Graph {
	g := records.Graph{ID: string(raw.ID), Lang: string(raw.Lang), Top: string(raw.Top), Nodes: make([]graphs.Node, len(raw.Nodes))}
	for i, node := range raw.Nodes {
		g.Nodes[i] = graphs.Node{ID: string(node.ID), Lemma: string(node.Lemma), POS: string(node.POS)}
		if len(node.Feats) > 0 {
			g.Nodes[i].Feats = make(map[string]string, len(node.Feats))
		}
		for name, value := range node.Feats {
			g.Nodes[i].Feats[name] = string(value)
		}
	}
	for _, edge := range raw.Edges {
		g.Edges = append(g.Edges, graphs.Edge{
			From: string(edge.From), To: string(edge.To), Role: string(edge.Role), Marker: string(edge.Marker),
		})
	}
	return g
}
