package messages

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"utter/internal/formats/records"
	"utter/internal/messages/catalog"
)

// Realize is a pipeline's Realize, or a function around it that refuses more.
type Realize func(records.Record) (*records.Sentence, error)

// Text is a finished message.
type Text struct {
	// Text has a space between sentences, and a blank line between paragraphs.
	Text      string
	Sentences []*records.Sentence
	Spans     []Span
}

// Span is a run of words that say one node. It counts code points of the whole text, and End is past the last.
type Span struct {
	// Node is the id that the author wrote. A later mention has that of what it mentions.
	Node string
	// Hole is the expression that gave the node its lemma, or "".
	Hole       string
	Start, End int
}

// Say realizes every sentence of a plan, or none.
func (p Plan) Say(realize Realize) (Text, error) {
	said := make([]*records.Sentence, len(p.Sentences))
	for i, s := range p.Sentences {
		var err error
		if said[i], err = realize(s.Graph.Record()); err != nil && len(said) > 1 {
			return Text{}, fmt.Errorf("sentence %d: %w", i+1, err)
		} else if err != nil {
			return Text{}, err
		}
	}
	return p.Join(said), nil
}

// Join makes the message of one realized sentence for each of the plan's.
func (p Plan) Join(said []*records.Sentence) Text {
	holes := map[string]string{}
	for _, hole := range p.Holes {
		if hole.Part == catalog.Lemma {
			holes[hole.Node] = hole.Source
		}
	}
	var text strings.Builder
	var spans []Span
	length := 0
	for i, sentence := range said {
		gap := " "
		if i == 0 {
			gap = ""
		} else if p.Sentences[i].Paragraph != p.Sentences[i-1].Paragraph {
			gap = "\n\n"
		}
		for _, span := range spansOf(sentence, p.Sentences[i].Sources) {
			spans = append(spans, Span{span.Node, holes[span.Node], length + len(gap) + span.Start, length + len(gap) + span.End})
		}
		text.WriteString(gap + sentence.Text)
		length += len(gap) + utf8.RuneCountInString(sentence.Text)
	}
	return Text{text.String(), said, spans}
}

func spansOf(s *records.Sentence, sources map[string]string) (spans []Span) {
	rest, at, lastNode := s.Text, 0, ""
	for i := 0; i < len(s.Words); i += max(s.Words[i].TokenSpan, 1) {
		word, node := s.Words[i], ""
		form := cmp.Or(word.Token, word.Form)
		before, after, found := strings.Cut(rest, form)
		if !found {
			continue
		}
		start := at + utf8.RuneCountInString(before)
		rest, at = after, start+utf8.RuneCountInString(form)
		if word.Node != records.None {
			node = cmp.Or(sources[s.NodeIDs[word.Node]], s.NodeIDs[word.Node])
		}
		if node != "" && node == lastNode {
			spans[len(spans)-1].End = at
		} else if node != "" {
			spans = append(spans, Span{Node: node, Start: start, End: at})
		}
		lastNode = node
	}
	return spans
}

// Say plans and realizes an event's message, or else its fallback.
func (p *Planner) Say(c *catalog.Catalog, event []byte, realize Realize) (Plan, Text, error) {
	return p.sayIn(p.lang, c, event, realize)
}

func (p *Planner) sayIn(lang string, c *catalog.Catalog, event []byte, realize Realize) (plan Plan, text Text, err error) {
	plan, err = p.eventIn(lang, c, event, func(plan Plan) (err error) {
		text, err = plan.Say(realize)
		return err
	})
	return plan, text, err
}
