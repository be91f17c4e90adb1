package notation

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"utter/internal/formats/files"
	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
)

var (
	plainID     = regexp.MustCompile(`^\pL[\pL\pN_.-]*$`)
	plainSymbol = regexp.MustCompile(`^[\pL\pN_$%&+-][\pL\pM\pN_$%&+.,'-]*$`)
)

// deepestIndent keeps the text of a long chain under the record limit.
const deepestIndent = 20

// WritePenman prints a graph and a blank line, in the PENMAN that other tools read too.
// Read gives the same graph back, except for the ids of literals and those ids that PENMAN cannot spell.
func WritePenman(w io.Writer, g records.Graph) error { return WriteExample(w, g) }

// WriteExample is WritePenman with a ::snt, and an ::alt for each further text.
func WriteExample(w io.Writer, g records.Graph, texts ...string) error {
	clean, err := normalized(g)
	if err != nil {
		return err
	}
	p := newPenmanWriter(clean)
	p.meta("id", clean.ID)
	p.meta("lang", clean.Lang)
	if clean.Top == "" {
		p.meta("top", "none")
	}
	name := "snt"
	for _, text := range texts {
		p.meta(name, text)
		name = "alt"
	}
	top := p.index[clean.Top]
	p.span(top)
	if err := p.checkSentencesApart(); err != nil {
		return err
	}
	p.node(top, 1)
	p.out.WriteString("\n\n")
	_, err = w.Write(p.out.Bytes())
	return err
}

// InPenmanOrder lists the edges of a graph as they come back from its PENMAN, so that Order Written means the same in both notations.
func InPenmanOrder(g records.Graph) records.Graph {
	clean, err := normalized(g)
	if err != nil {
		return g
	}
	p := newPenmanWriter(clean)
	top := p.index[clean.Top]
	p.span(top)
	p.node(top, 1)
	g.Edges = p.written
	return g
}

type penmanWriter struct {
	*records.SemGraph
	out   bytes.Buffer
	index map[string]int
	names []string
	// incident lists each node's edges, in and out.
	incident [][]int
	// definedBy is the edge under which a node is written in full.
	definedBy []int
	written   []graphs.Edge
}

func newPenmanWriter(g *records.SemGraph) *penmanWriter {
	n := len(g.Nodes)
	p := &penmanWriter{SemGraph: g, index: make(map[string]int, n), names: make([]string, n), incident: make([][]int, n)}
	for i, node := range g.Nodes {
		p.index[node.ID] = i
	}
	for i, node := range g.Nodes {
		if p.names[i] = node.ID; plainID.MatchString(node.ID) {
			continue
		}
		for number, taken := i+1, true; taken; number += n {
			p.names[i] = "n" + strconv.Itoa(number)
			_, taken = p.index[p.names[i]]
		}
	}
	for e, edge := range g.Edges {
		from, to := p.index[edge.From], p.index[edge.To]
		p.incident[from], p.incident[to] = append(p.incident[from], e), append(p.incident[to], e)
	}
	return p
}

// span picks the tree to print: breadth first, and against an edge only when no
// forward edge leads on.
func (p *penmanWriter) span(top int) {
	p.definedBy = slices.Repeat([]int{records.None}, len(p.Nodes))
	type step struct{ node, edge int }
	forward, backward := []step{{top, len(p.Edges)}}, []step(nil)
	for len(forward)+len(backward) > 0 {
		var s step
		if len(forward) > 0 {
			s, forward = forward[0], forward[1:]
		} else {
			s, backward = backward[0], backward[1:]
		}
		if p.definedBy[s.node] != records.None {
			continue
		}
		p.definedBy[s.node] = s.edge
		for _, e := range p.incident[s.node] {
			if from := p.index[p.Edges[e].From]; from == s.node {
				forward = append(forward, step{p.index[p.Edges[e].To], e})
			} else {
				backward = append(backward, step{from, e})
			}
		}
	}
}

func (p *penmanWriter) meta(name, value string) {
	if value == "" {
		return
	}
	if value[0] == '"' || strings.Contains(value, "::") || value != strings.TrimSpace(value) || strings.ContainsFunc(value, needsEscape) {
		// Other readers start a field at any two colons, quoted or not.
		value = strings.ReplaceAll(quotePenman(value), "::", `:\u003a`)
	}
	fmt.Fprintf(&p.out, "# ::%s %s\n", name, value)
}

func (p *penmanWriter) node(i, depth int) {
	node := p.Nodes[i]
	fmt.Fprintf(&p.out, "(%s / %s", p.names[i], symbolOrString(node.Lemma))
	if node.POS != "" {
		fmt.Fprintf(&p.out, " :pos %s", node.POS)
	}
	for _, name := range slices.Sorted(maps.Keys(node.Feats)) {
		fmt.Fprintf(&p.out, " :%s %s", name, symbolOrString(node.Feats[name]))
	}
	for _, e := range p.incident[i] {
		edge := p.Edges[e]
		from, to := p.index[edge.From], p.index[edge.To]
		role, other := edge.Role, to
		if reversed := p.definedBy[from] == e; reversed != (to == i) {
			continue
		} else if reversed {
			role, other = p.reversedRole(e, from), from
		}
		fmt.Fprintf(&p.out, "\n%s:%s ", strings.Repeat("   ", min(depth, deepestIndent)), WithMarker(role, edge.Marker))
		p.written = append(p.written, edge)
		p.target(other, e, depth+1)
	}
	p.out.WriteByte(')')
}

func (p *penmanWriter) target(i, edge, depth int) {
	switch node := p.Nodes[i]; {
	case p.definedBy[i] != edge:
		p.out.WriteString(p.names[i])
	case len(p.incident[i]) > 1 || node.POS != "" || len(node.Feats) != 1 || node.Feats["Literal"] == "":
		p.node(i, depth)
	case IsBareNumber(node.Lemma) && !strings.Contains(node.Lemma, ":"):
		p.out.WriteString(node.Lemma)
	default:
		p.out.WriteString(quotePenman(node.Lemma))
	}
}

// reversedRole is "mod" for a word that only describes its A1.
func (p *penmanWriter) reversedRole(e, source int) string {
	otherArgument := slices.ContainsFunc(p.incident[source], func(other int) bool {
		edge := p.Edges[other]
		return other != e && edge.From == p.Nodes[source].ID && (edge.Role == "A1" || edge.Role == "A2" || edge.Role == "A3")
	})
	if p.Edges[e].Role == "A1" && p.Nodes[source].Feats["Tense"] == "" && !otherArgument {
		return "mod"
	}
	return p.Edges[e].Role + "-of"
}

// WithMarker escapes what would end a role's name, or reverse it. Only we read a quoted marker.
func WithMarker(role, marker string) string {
	if marker == "" {
		return role
	}
	name, reversed := graphs.CutOf(role)
	out := []byte(name + ".")
	stem, endsInOf := graphs.CutOf("." + marker)
	for i, r := range marker {
		switch {
		case r == ' ':
			out = append(out, '_')
		case strings.ContainsRune(`"()/:~\`, r) || needsEscape(r) || isBlank(r) || endsInOf && i == len(stem)-len("."):
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	if reversed {
		out = append(out, "-of"...)
	}
	return string(out)
}

func symbolOrString(text string) string {
	if plainSymbol.MatchString(text) {
		return text
	}
	return quotePenman(text)
}

func needsEscape(r rune) bool {
	return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || files.SetsDirection(r)
}

func quotePenman(text string) string {
	out := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case needsEscape(r):
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = append(out, string(r)...)
		}
	}
	return string(append(out, '"'))
}
