package messages

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"utter/internal/formats/records"
)

// Join makes one record of a document's first draft, given a realized sentence for each part.
// Its text has a space between sentences, and a blank line between paragraphs.
func Join(d *records.Document, said []*records.Sentence) *records.Sentence {
	draft := d.Drafts[0]
	out := &records.Sentence{Header: d.Header, Message: draft.Message, CatalogVersion: d.CatalogVersion}
	out.Models = said[0].Models
	var text strings.Builder
	length, guessed, root := 0, map[string]bool{}, records.None
	for i, sentence := range said {
		gap := " "
		if i == 0 {
			gap = ""
		} else if draft.Parts[i].Paragraph != draft.Parts[i-1].Paragraph {
			gap = "\n\n"
		}
		length += len(gap)
		for _, span := range spansOf(sentence, draft.Parts[i].Sources) {
			span.Hole, span.Start, span.End = draft.Holes[span.Node], length+span.Start, length+span.End
			out.Spans = append(out.Spans, span)
		}
		text.WriteString(gap + sentence.Text)
		length += utf8.RuneCountInString(sentence.Text)
		out.Sentences, out.Tokens = append(out.Sentences, sentence.Text), append(out.Tokens, sentence.Tokens...)
		out.Score += sentence.Score
		for _, lemma := range sentence.Guessed {
			if !guessed[lemma] {
				guessed[lemma], out.Guessed = true, append(out.Guessed, lemma)
			}
		}
		appendWarnings(out, sentence, draft.Parts[i].Sources)
		root = appendTree(out, sentence, draft.Parts[i].Sources, root)
	}
	out.Text, out.NBest, out.NBestPins = text.String(), said[0].NBest, said[0].NBestPins
	if len(said) > 1 {
		out.NBest, out.NBestPins = []records.Candidate{{Text: out.Text, Score: out.Score}}, nil
	}
	return out
}

// appendWarnings names the nodes as the author wrote them, and tells of a repeated phrase once.
func appendWarnings(out, sentence *records.Sentence, sources map[string]string) {
	written := func(id string) string { return cmp.Or(sources[id], id) }
	for _, w := range sentence.Warnings {
		w.Node, w.Pins = written(w.Node), slices.Clone(w.Pins)
		for i, pin := range w.Pins {
			w.Pins[i].Node, w.Pins[i].From = written(pin.Node), written(pin.From)
		}
		out.Warnings = records.WithWarning(out.Warnings, w)
	}
}

// appendTree hangs a later sentence from the first one's root, since a record has one tree. It returns that root.
func appendTree(out, sentence *records.Sentence, sources map[string]string, root int) int {
	shift := func(index, by int) int {
		if index == records.None {
			return index
		}
		return index + by
	}
	words, nodes := len(out.Words), len(out.NodeIDs)
	out.Words = slices.Grow(out.Words, len(sentence.Words))
	for _, word := range sentence.Words {
		word.Node, word.Head, word.MovedFrom = shift(word.Node, nodes), shift(word.Head, words), shift(word.MovedFrom, words)
		if word.Head == records.None && root == records.None {
			root = len(out.Words)
		} else if word.Head == records.None {
			word.Head, word.Rel = root, "parataxis"
		}
		out.Words = append(out.Words, word)
	}
	for _, id := range sentence.NodeIDs {
		out.NodeIDs = append(out.NodeIDs, cmp.Or(sources[id], id))
	}
	return root
}

func spansOf(s *records.Sentence, sources map[string]string) (spans []records.Span) {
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
			spans = append(spans, records.Span{Node: node, Start: start, End: at})
		}
		lastNode = node
	}
	return spans
}
