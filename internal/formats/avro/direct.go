package avro

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"utter/internal/formats/dialects"
	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
)

// goavro's maps and boxes cost more than a stage's own work. So the schemas on a graph's way to its sentence
// have a short cut, which gives the same bytes. goavro takes any other schema, and any record that the short cut
// gives up on, and so words every error.

// directSchemas are the fingerprints of the versions that walk spells out.
var directSchemas = []uint64{
	0xec32fb587428bd77, 0xfeb9f07763f48afb, 0x46e90d51fd6e0b2e, 0x191a88831cfcf805,
	0xe3f820cdea900063, 0x47bed197ae6048e0, 0x5daa77c03ce593f5, 0x86e32e9484d667ec,
}

// direct is one record on the short cut.
type direct struct {
	wire
	kind records.Kind
	// strings is the record's table of texts, which starts with "". slots is a hash table of their indexes, for writing.
	strings []string
	slots   [textSlots]uint16
	// stringsAt is where the table goes in the output, once it is complete.
	stringsAt int
	words     wordSet
	spare     []byte
}

var directs = sync.Pool{New: func() any { return &direct{} }}

// largestKept drops what a large record has grown, since clearing it would slow the next.
const largestKept = 32 << 10

func appendDirect(buf []byte, kind records.Kind, record records.Record) (_ []byte, ok bool) {
	d := directs.Get().(*direct)
	clear(d.slots[:])
	d.wire, d.kind, d.strings, d.stringsAt = wire{out: d.out[:0], isWriting: true}, kind, append(d.strings[:0], ""), -1
	if d.walk(record); d.stringsAt >= 0 {
		d.insertStrings()
	}
	if ok = !d.failed; ok {
		buf = append(buf, d.out...)
	}
	if len(d.out) < largestKept {
		directs.Put(d)
	}
	return buf, ok
}

func decodeDirect(body []byte, kind records.Kind) (_ records.Record, ok bool) {
	d, record := directs.Get().(*direct), kind.New()
	d.wire, d.kind = wire{out: d.out, in: string(body)}, kind
	d.walk(record)
	header := record.Meta()
	header.Dialect = cmp.Or(header.Dialect, dialects.Graph)
	if ok = d.require(d.in == "" && dialects.Known(header.Dialect)); len(body) < largestKept {
		directs.Put(d)
	}
	// These two are remembered for long, and should not keep the rest alive.
	header.ID, header.Origin = strings.Clone(header.ID), strings.Clone(header.Origin)
	return record, ok
}

func (d *direct) walk(record records.Record) {
	switch record := record.(type) {
	case *records.SemGraph:
		d.semGraph(record)
	case *records.Sentence:
		d.sentence(record)
	default:
		d.forest(records.ForestOf(record))
	}
}

func (d *direct) texts(values ...*string) {
	for _, value := range values {
		d.text(value)
	}
}

func (d *direct) header(h *records.Header) {
	d.texts(&h.ID, &h.Origin, &h.Lang, (*string)(&h.Dialect))
	array(&d.wire, &h.Models, d.text)
}

func (d *direct) semGraph(g *records.SemGraph) {
	d.require(len(g.Models) == 0)
	d.texts(&g.ID, &g.Lang, &g.Top)
	array(&d.wire, &g.Nodes, func(n *graphs.Node) {
		d.texts(&n.ID, &n.Lemma, &n.POS)
		d.textMap(&n.Feats)
	})
	array(&d.wire, &g.Edges, func(e *graphs.Edge) { d.texts(&e.From, &e.To, &e.Role, &e.Marker) })
	d.texts((*string)(&g.Dialect), &g.Origin)
}

func (d *direct) sentence(s *records.Sentence) {
	d.header(&s.Header)
	d.text(&s.Text)
	array(&d.wire, &s.Tokens, d.text)
	d.double(&s.Score)
	array(&d.wire, &s.NBest, func(c *records.Candidate) {
		d.text(&c.Text)
		d.double(&c.Score)
	})
	array(&d.wire, &s.Guessed, d.text)
	array(&d.wire, &s.NodeIDs, d.text)
	d.stringTable()
	table(d, wordColumns, &s.Words)
	d.heads(s.Words, len(s.NodeIDs))
}

func (d *direct) forest(f *records.Forest) {
	d.header(&f.Header)
	d.stringTable()
	table(d, conceptColumns, &f.Concepts)
	table(d, linkColumns, &f.Links)
	d.words.reset(len(f.Concepts))
	var space [256]int
	rows, total := space[:0], 0
	for _, h := range f.Hypotheses {
		for i := range h.Words {
			rows = append(rows, d.words.row(&h.Words[i]))
		}
	}
	table(d, wordColumns, &d.words.rows)
	array(&d.wire, &f.Hypotheses, func(h *records.Hypothesis) {
		d.int(&h.Parent)
		array(&d.wire, &h.Scores, d.float)
		count := d.open(len(h.Words))
		if !d.require(count > 0 && total+count <= records.MaxForestWords && h.Parent >= records.None) {
			return
		}
		if d.isWriting {
			for i := range count {
				d.int(&rows[total+i])
			}
		} else {
			h.Words = d.readWords(count)
		}
		total += count
		d.close(count)
		d.heads(h.Words, len(f.Concepts))
	})
	isOutside := func(l records.Link) bool { return min(l.From, l.To) < 0 || max(l.From, l.To) >= len(f.Concepts) }
	d.require(len(f.Hypotheses) > 0 && !slices.ContainsFunc(f.Links, isOutside))
}

func (d *direct) readWords(count int) []records.Word {
	words, row := records.NewWords(count), 0
	for i := range words {
		if d.int(&row); d.require(0 <= row && row < len(d.words.rows)) {
			words[i] = d.words.rows[row]
		}
	}
	return words
}

// heads has the two arrays that make words a tree.
func (d *direct) heads(words []records.Word, nodes int) {
	column := func(count int, cell func(*records.Word) *int) int {
		count = d.open(count)
		for i := 0; i < count && d.require(count == len(words)); i++ {
			d.int(cell(&words[i]))
		}
		d.close(count)
		return count
	}
	d.require(column(len(words), func(w *records.Word) *int { return &w.Head }) == len(words))
	moved := 0
	for i := range words {
		if store(&d.wire, &words[i].MovedFrom, records.None); words[i].MovedFrom != records.None {
			moved = len(words)
		}
	}
	if d.kind >= records.KindSSynt {
		column(moved, func(w *records.Word) *int { return &w.MovedFrom })
	} else {
		d.require(moved == 0)
	}
	if !d.isWriting && !d.failed && len(words) > 0 {
		d.require(checkDecodedTree(words, nodes) == nil)
	}
}
