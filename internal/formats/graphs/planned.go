package graphs

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// The names that values and documents add to the format. Planning replaces them all, so no later stage meets one.
const (
	DocumentLemma = "multi-sentence"
	SentenceRole  = "snt"
	RefRole       = "REF"
	MentionName   = "Mention"
)

var (
	// ValueNames lists the grammemes that make a node a value. Format is first.
	ValueNames = strings.Fields("Format Digits Currency Unit Width To Year Weekday Zone")
	// PlannedNames lists the grammemes that planning reads. It checks their values too.
	PlannedNames = append(slices.Clone(ValueNames), MentionName)
)

// The limits of a document. Each of its sentences has those of a graph.
const (
	MaxDocumentNodes = 100_000
	MaxDocumentEdges = 400_000
)

// ErrDocumentLimit is the fault of a document that is too large, as it is written or as it is said.
var ErrDocumentLimit = errors.New("the document is over the limit of 100,000 nodes or 400,000 edges")

// SentenceNumber is the n of the role sntn, or 0.
func SentenceNumber(role string) (n int) {
	if length := len(SentenceRole); len(role) > length && strings.EqualFold(role[:length], SentenceRole) {
		n, _ = strconv.Atoi(role[length:])
	}
	return max(n, 0)
}

// IsPlannedRole reports whether a role leads to a document's sentence, or to what a mention stands for.
func IsPlannedRole(role string) bool {
	return SentenceNumber(role) > 0 || strings.EqualFold(role, RefRole)
}

// IsRef reports whether an edge leads from a mention to what it stands for.
func IsRef(e Edge) bool { return strings.EqualFold(e.Role, RefRole) }

// HasDocumentLemma is true of a document's or a paragraph's node.
func HasDocumentLemma(n Node) bool { return n.Lemma == DocumentLemma && n.Feats["Literal"] == "" }

// IsDocument goes by the edges too, since "multi-sentence" is also a word.
func (b *Body) IsDocument() bool {
	hasLemma := slices.ContainsFunc(b.Nodes, HasDocumentLemma)
	return hasLemma && (len(b.Nodes) == 1 || slices.ContainsFunc(b.Edges, func(e Edge) bool { return SentenceNumber(e.Role) > 0 }))
}

// NeedsPlanning reports whether a graph is a document, or has a value or a pinned mention.
func (b *Body) NeedsPlanning() bool {
	for _, node := range b.Nodes {
		for name := range node.Feats {
			if _, plain := grammemes[name]; !plain {
				if _, planned := SpelledAs(name, PlannedNames); planned {
					return true
				}
			}
		}
	}
	return b.IsDocument() || slices.ContainsFunc(b.Edges, IsRef)
}

// AsWritten is Normalized for a graph that needs planning. Its edges keep their direction,
// since that tells in which sentence a relative clause stands.
func (b *Body) AsWritten() (Body, error) {
	plain, written := b.clone(), b.clone()
	planned := make([]map[string]string, len(b.Nodes))
	for i, node := range b.Nodes {
		plain.Nodes[i].Feats, planned[i] = map[string]string{}, map[string]string{}
		for _, name := range slices.Sorted(maps.Keys(node.Feats)) {
			if _, isPlanned := SpelledAs(name, PlannedNames); !isPlanned {
				plain.Nodes[i].Feats[name] = node.Feats[name]
			} else if err := SetWrittenGrammeme(&planned[i], name, node.Feats[name]); err != nil {
				return Body{}, fmt.Errorf("node %.40q: %w", node.ID, err)
			}
		}
	}
	for i, edge := range b.Edges {
		if IsPlannedRole(edge.Role) {
			plain.Edges[i].Role = "DEP"
		}
		written.Edges[i].From, written.Edges[i].To = norm.NFC.String(edge.From), norm.NFC.String(edge.To)
	}
	plain, err := plain.Normalized()
	if err != nil {
		return Body{}, err
	}
	for i := range plain.Nodes {
		if len(planned[i]) > 0 {
			maps.Copy(planned[i], plain.Nodes[i].Feats)
			plain.Nodes[i].Feats = planned[i]
		}
	}
	return Body{plain.Top, plain.Nodes, written.Edges}, nil
}

// SetWrittenGrammeme is SetGrammeme that takes the PlannedNames too.
func SetWrittenGrammeme(feats *map[string]string, name, value string) error {
	spelled, isPlanned := SpelledAs(name, PlannedNames)
	if !isPlanned {
		return SetGrammeme(feats, name, value)
	}
	return setSpelled(feats, spelled, strings.TrimSpace(value))
}
