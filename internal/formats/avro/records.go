package avro

import (
	"bytes"
	"cmp"
	"errors"

	"utter/internal/formats/dialects"
	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
)

func (w *tableWriter) toNative(record records.Record) (object, error) {
	switch record := record.(type) {
	case *records.SemGraph:
		return writeSemGraph(record)
	case *records.Sentence:
		return w.sentence(record)
	case *records.Failure:
		return writeFailure(record), nil
	default:
		return w.forest(records.ForestOf(record))
	}
}

func fromNative(native any, kind records.Kind) (records.Record, error) {
	var r nativeReader
	var record records.Record
	switch from := as[object](&r, "record", native); kind {
	case records.KindSemGraph:
		record = r.semGraph(from)
	case records.KindSentence:
		record = r.sentence(from)
	case records.KindFailure:
		record = r.failure(from)
	default:
		record = kind.New()
		*records.ForestOf(record) = r.forest(from)
	}
	return record, r.err
}

func writeHeader(h *records.Header) object {
	out := make(object, 14)
	out["id"], out["origin"], out["lang"] = h.ID, h.Origin, h.Lang
	out["dialect"], out["models"] = string(h.Dialect), writeList(h.Models, boxed)
	return out
}

func (r *nativeReader) header(from object) records.Header {
	dialect := cmp.Or(dialects.Dialect(r.text(from, "dialect")), dialects.Graph)
	if !dialects.Known(dialect) {
		r.fail("unknown dialect %q: it is one of %s", dialect, dialects.Listed("and"))
	}
	return records.Header{
		ID: r.text(from, "id"), Origin: r.text(from, "origin"), Lang: r.text(from, "lang"),
		Dialect: dialect, Models: r.texts(from, "models"),
	}
}

func writeSemGraph(graph *records.SemGraph) (object, error) {
	if len(graph.Models) > 0 {
		return nil, errors.New("it names models, but has passed no stage")
	}
	out := writeHeader(&graph.Header)
	out["top"] = graph.Top
	out["nodes"] = writeList(graph.Nodes, func(n graphs.Node) any {
		return object{"id": n.ID, "lemma": n.Lemma, "pos": n.POS, "feats": writeTextMap(n.Feats)}
	})
	out["edges"] = writeList(graph.Edges, func(e graphs.Edge) any {
		return object{"from": e.From, "to": e.To, "role": e.Role, "marker": e.Marker}
	})
	return out, nil
}

func (r *nativeReader) semGraph(from object) *records.SemGraph {
	return &records.SemGraph{
		Header: r.header(from),
		Top:    r.text(from, "top"),
		Nodes: readObjects(r, from, "nodes", func(n object) graphs.Node {
			return graphs.Node{ID: r.text(n, "id"), Lemma: r.text(n, "lemma"), POS: r.text(n, "pos"), Feats: r.textMap(n, "feats")}
		}),
		Edges: readObjects(r, from, "edges", func(e object) graphs.Edge {
			return graphs.Edge{From: r.text(e, "from"), To: r.text(e, "to"), Role: r.text(e, "role"), Marker: r.text(e, "marker")}
		}),
	}
}

func (w *tableWriter) sentence(s *records.Sentence) (object, error) {
	out := writeHeader(&s.Header)
	out["text"], out["tokens"], out["score"] = s.Text, writeList(s.Tokens, boxed), s.Score
	out["nbest"] = writeList(s.NBest, func(c records.Candidate) any { return object{"text": c.Text, "score": c.Score} })
	out["guessed"], out["node_ids"] = writeList(s.Guessed, boxed), writeList(s.NodeIDs, boxed)
	out["words"] = writeTable(w, wordColumns, s.Words)
	out["strings"] = w.strings()
	w.writeHeads(out, s.Words)
	writeMessage(out, s)
	writeWarnings(out, s)
	return out, w.err
}

func (r *nativeReader) sentence(from object) *records.Sentence {
	r.readStrings(from)
	s := &records.Sentence{
		Header: r.header(from),
		Text:   r.text(from, "text"),
		Tokens: r.texts(from, "tokens"),
		Score:  as[float64](r, "score", from["score"]),
		NBest: readObjects(r, from, "nbest", func(c object) records.Candidate {
			return records.Candidate{Text: r.text(c, "text"), Score: as[float64](r, "score", c["score"])}
		}),
		Guessed: r.texts(from, "guessed"),
		NodeIDs: r.texts(from, "node_ids"),
		Words:   readTable(r, from, "words", wordColumns),
	}
	r.warnings(from, s)
	if r.message(from, s); len(s.Words) > 0 {
		r.readHeads(from, s.Words, len(s.NodeIDs))
	}
	return s
}

func writeFailure(f *records.Failure) object {
	return object{
		"id": f.ID, "origin": f.Origin, "stage": f.Stage, "cause": f.Cause,
		"topic": f.Topic, "partition": f.Partition, "offset": f.Offset,
		"value": f.Value, "value_omitted": f.ValueOmitted,
	}
}

func (r *nativeReader) failure(from object) *records.Failure {
	return &records.Failure{
		Header:       records.Header{ID: r.text(from, "id"), Origin: r.text(from, "origin")},
		Stage:        r.text(from, "stage"),
		Cause:        r.text(from, "cause"),
		Topic:        r.text(from, "topic"),
		Partition:    int(as[int32](r, "partition", from["partition"])),
		Offset:       as[int64](r, "offset", from["offset"]),
		Value:        bytes.Clone(as[[]byte](r, "value", from["value"])),
		ValueOmitted: as[bool](r, "value_omitted", from["value_omitted"]),
	}
}
