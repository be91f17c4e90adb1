package avro

import (
	"encoding/json"

	"utter/internal/formats/records"
	"utter/internal/formats/routing"
)

// writeWarnings adds the fields that only version 2 of the sentences' schema has.
func writeWarnings(out object, s *records.Sentence) {
	out["warnings"] = writeList(s.Warnings, func(w records.Warning) any {
		return object{"node": w.Node, "code": w.Code, "message": w.Message, "pins": writePins(w.Pins)}
	})
	out["nbest_pins"] = writeList(s.NBestPins, writePins)
}

func writePins(pins []records.Pin) any {
	return writeList(pins, func(p records.Pin) any {
		return object{"node": p.Node, "from": p.From, "name": p.Name, "value": p.Value}
	})
}

func (r *nativeReader) warnings(from object, s *records.Sentence) {
	s.Warnings = readObjects(r, from, "warnings", func(w object) records.Warning {
		return records.Warning{Node: r.text(w, "node"), Code: r.text(w, "code"), Message: r.text(w, "message"), Pins: r.pins(w, "pins")}
	})
	for _, list := range as[[]any](r, "nbest_pins", from["nbest_pins"]) {
		s.NBestPins = append(s.NBestPins, append([]records.Pin{}, r.pins(object{"nbest_pins": list}, "nbest_pins")...))
	}
}

func (r *nativeReader) pins(from object, field string) []records.Pin {
	return readObjects(r, from, field, func(p object) records.Pin {
		return records.Pin{Node: r.text(p, "node"), From: r.text(p, "from"), Name: r.text(p, "name"), Value: r.text(p, "value")}
	})
}

// WriteHeaders puts beside a sentence what version 1 has no field for. Headers of these names that came with its graph go.
func WriteHeaders(headers map[string]string, s *records.Sentence) {
	put := func(name string, list any, length int) {
		if delete(headers, name); length > 0 {
			text, _ := json.Marshal(list) // It holds only strings.
			headers[name] = string(text)
		}
	}
	put(routing.WarningsHeader, s.Warnings, len(s.Warnings))
	put(routing.NBestPinsHeader, s.NBestPins, len(s.NBestPins))
}

// ReadHeaders undoes WriteHeaders. An earlier release passed on any header, so one that holds something else is ignored.
func ReadHeaders(headers map[string]string, record records.Record) {
	if s, isSentence := record.(*records.Sentence); isSentence {
		readHeader(headers[routing.WarningsHeader], &s.Warnings)
		readHeader(headers[routing.NBestPinsHeader], &s.NBestPins)
	}
}

func readHeader[T any](text string, into *[]T) {
	var list []T
	if text != "" && len(*into) == 0 && json.Unmarshal([]byte(text), &list) == nil {
		*into = list
	}
}
