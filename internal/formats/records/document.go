package records

import (
	"errors"
	"fmt"
)

// Document carries a text of several sentences, or a catalog's message, through the topics as one record.
// It is of its parts' kind, and the last stage joins them into one Sentence.
type Document struct {
	Header
	// CatalogVersion is empty unless it was planned from an event.
	CatalogVersion string `json:"catalog_version,omitempty"`
	// Faults says why earlier drafts were given up.
	Faults string `json:"faults,omitempty"`
	// Drafts has the one that is being said, and then its fallbacks. Those stay graphs until they are needed.
	Drafts []Draft `json:"drafts"`
}

// Draft is one way to say a document.
type Draft struct {
	ID      string `json:"id"`
	Message string `json:"message,omitempty"`
	// Holes maps a node's id to the expression that gave it its lemma.
	Holes map[string]string `json:"holes,omitempty"`
	Parts []Part            `json:"parts"`
}

// Part is one sentence on its way.
type Part struct {
	Record Record `json:"record"`
	// Paragraph counts from 0.
	Paragraph int `json:"paragraph"`
	// Sources maps the ids of the nodes that planning added to those that the author wrote.
	Sources map[string]string `json:"sources,omitempty"`
}

// Span is a run of words that say one node. It counts the code points of the whole text, and End is past the last.
type Span struct {
	// Node is the id that the author wrote. A later mention has that of what it mentions.
	Node string `json:"node"`
	// Hole is the expression that gave the node its lemma, or "".
	Hole  string `json:"hole,omitempty"`
	Start int    `json:"start"`
	End   int    `json:"end"`
}

// MaxDocumentWords is MaxForestWords for all sentences of a document.
const MaxDocumentWords = 1_000_000

// ErrDocumentWords is the fault of a document over MaxDocumentWords.
var ErrDocumentWords = fmt.Errorf("the document's hypotheses are over the limit of %d words", MaxDocumentWords)

// CountWords counts those of all of a record's hypotheses.
func CountWords(record Record) (words int) {
	if forest := ForestOf(record); forest != nil {
		for _, h := range forest.Hypotheses {
			words += len(h.Words)
		}
	}
	return words
}

// Check makes sure that a stage can work on a document that another program may have written.
func (d *Document) Check() error {
	if len(d.Drafts) == 0 {
		return errors.New("the document has no draft")
	}
	for i, draft := range d.Drafts {
		if len(draft.Parts) == 0 {
			return errors.New("the document has a draft with no sentence")
		}
		want := KindSemGraph
		if i == 0 {
			want = KindOf(draft.Parts[0].Record)
		}
		for _, part := range draft.Parts {
			if kind := KindOf(part.Record); kind != want || kind >= KindSentence {
				return fmt.Errorf("the document has a misplaced %s record", kind)
			}
		}
	}
	return nil
}
