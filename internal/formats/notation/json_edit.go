package notation

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
)

// IsJSON reports whether a text's first graph is in JSON.
func IsJSON(text string) bool {
	format, _ := formatOfValue([]byte(text)) // A text with no graph is not JSON.
	return format == FormatJSON
}

// outlineGraph skips the comments before a graph, and the array that it may stand in.
func outlineGraph(text string) (*jsonValue, error) {
	start := 0
	for line := range strings.Lines(text) {
		if first, _ := firstGraphLine([]byte(line)); bytes.ContainsRune(first, '{') {
			start += strings.IndexByte(line, '{')
			break
		}
		start += len(line)
	}
	return outlineJSON([]byte(text), start)
}

// JSONLemmas finds each node's lemma, by its id, in a JSON text that ParseGraph accepts.
func JSONLemmas(text string) (map[string]Span, error) {
	graph, err := outlineGraph(text)
	lemmas := map[string]Span{}
	for _, node := range graph.member("nodes").items() {
		if lemma := node.member("lemma"); lemma != nil {
			lemmas[norm.NFC.String(node.field("id"))] = lemma.Span
		}
	}
	return lemmas, err
}

// PinJSON writes pins into a JSON text that ParseGraph accepts. It keeps every other byte, and lays a new member out like its neighbour.
func PinJSON(text string, pins ...records.Pin) (string, error) {
	for _, pin := range pins {
		graph, err := outlineGraph(text)
		if err != nil {
			return "", err
		}
		owner := ownerOf(graph, pin)
		switch feats := owner.member("feats"); {
		case owner == nil:
			return "", fmt.Errorf("the graph has no place for %v", pin)
		case pin.Name == records.PinMarker, pin.Name == records.PinPOS:
			text = setMember(text, owner, pin.Name, quoteJSON(pin.Value))
		case feats != nil && text[feats.Start] == '{':
			text = setMember(text, feats, pin.Name, quoteJSON(pin.Value))
		default:
			text = setMember(text, owner, "feats", "{"+quoteJSON(pin.Name)+": "+quoteJSON(pin.Value)+"}")
		}
	}
	return text, nil
}

// ownerOf is the node or the edge that a pin goes on, or nil.
func ownerOf(graph *jsonValue, pin records.Pin) *jsonValue {
	list, owns := graph.member("nodes").items(), func(node *jsonValue) bool {
		return pin.From == "" && norm.NFC.String(node.field("id")) == pin.Node
	}
	if pin.Name == records.PinMarker {
		list, owns = graph.member("edges").items(), func(written *jsonValue) bool {
			edge, err := graphs.NormalizeEdge(edgeOf(written))
			return err == nil && edge.Marker == "" && norm.NFC.String(edge.From) == pin.From && norm.NFC.String(edge.To) == pin.Node
		}
	}
	if at := slices.IndexFunc(list, owns); at >= 0 {
		return list[at]
	}
	return nil
}

func setMember(text string, object *jsonValue, name, value string) string {
	if old := object.member(name); old != nil {
		return text[:old.Start] + value + text[old.End:]
	}
	member := quoteJSON(name) + ": " + value
	if len(object.children) == 0 {
		return text[:object.Start+1] + member + text[object.Start+1:]
	}
	last := object.children[len(object.children)-1]
	gap := text[len(strings.TrimRight(text[:last.nameStart], " \t\r\n")):last.nameStart]
	if gap == "" {
		gap = " "
	}
	return text[:last.End] + "," + gap + member + text[last.End:]
}

func quoteJSON(text string) string {
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // It writes a string to memory.
	return strings.TrimSpace(quoted.String())
}
