package notation

import (
	"strings"
	"testing"

	"utter/internal/formats/records"
)

func TestAMissingBracketIsFoundByIndentation(t *testing.T) {
	const graph = `(w / want :Tense Past :A1 (c / cat)
   :A2 (s / sleep :Tense Pres
      :LOC (h / hammock
         :mod (r / red))
      :TMP (n / night))
   :mod (v / very)
   :Polarity Neg)`
	lines := strings.Split(graph, "\n")
	for at, line := range lines {
		if shorter, closes := strings.CutSuffix(line, ")"); closes {
			in := readText(strings.Replace(graph, line, shorter, 1), FormatPenman)[0]
			if in.Err == nil || in.Line != at+1 || !strings.Contains(in.Err.Error(), "never closed") {
				t.Errorf("without the last bracket of line %d: got %v on line %d", at+1, in.Err, in.Line)
			}
		}
	}
	// With no indentation, all that is known is that the graph ends too early.
	if in := readText("(s / see\n:A1 (d / dog\n:A2 (c / cat))", FormatPenman)[0]; in.Line != 3 || strings.Contains(in.Err.Error(), "indent") {
		t.Errorf("got %v on line %d", in.Err, in.Line)
	}
}

const spreadJSON = `{
  "nodes": [
    {"id": "s", "lemma": "see"},
    {"id": "d", "lemma": "dog",
     "pos": "NOUN",
     "feats": {"Number": "Plur",
               "Definite": "Def"}}],
  "edges": [
    {"from": "s", "to": "d", "role": "A1"},
    {"from": "s",
     "to": "d" ,
     "role": "A2"}],
  "top": "s"
}`

func TestAJSONFaultIsAtItsOwnLine(t *testing.T) {
	for _, c := range []struct {
		old, new string
		line     int
	}{
		{`"A2"`, `"A22"`, 12}, {`"A1"`, `""`, 9}, {`"d" ,`, `"x",`, 11}, {`"d" ,`, `"s",`, 10}, {`"to": "d" ,`, ``, 10},
		{`"Def"`, `"Deff"`, 7}, {`"Number"`, `"Numbr"`, 6}, {`"NOUN"`, `"NN"`, 5}, {`"dog"`, `""`, 4}, {`"dog"`, `["dog"]`, 4},
		{`"id": "d"`, `"id": "s"`, 4}, {`"id": "d", `, ``, 4}, {`"top": "s"`, `"top": "x"`, 13}, {`"Def"`, `{}`, 7},
	} {
		if in := readText("\n"+strings.Replace(spreadJSON, c.old, c.new, 1), FormatJSON)[0]; in.Err == nil || in.Line != 1+c.line {
			t.Errorf("%s for %s: got %v on line %d, want line %d", c.new, c.old, in.Err, in.Line-1, c.line)
		}
	}
}

func TestPinsInJSONKeepItsLayout(t *testing.T) {
	const text = "// a {comment}\n[" + spreadJSON + "]"
	for _, c := range []struct {
		pin      records.Pin
		old, new string
	}{
		{records.Pin{Node: "s", Name: "Tense", Value: "Past"}, `"see"}`, `"see", "feats": {"Tense": "Past"}}`},
		{records.Pin{Node: "s", Name: "pos", Value: "VERB"}, `"see"}`, `"see", "pos": "VERB"}`},
		{records.Pin{Node: "d", Name: "Number", Value: "Sing"}, `"Plur"`, `"Sing"`},
		{records.Pin{Node: "d", Name: "Front", Value: "Yes"}, `"Def"`, "\"Def\",\n               \"Front\": \"Yes\""},
		{records.Pin{Node: "d", From: "s", Name: "marker", Value: `<"&>`}, `"A1"`, `"A1", "marker": "<\"&>"`},
	} {
		if got, err := PinJSON(text, c.pin); err != nil || got != strings.Replace(text, c.old, c.new, 1) {
			t.Errorf("%v: got %s, %v", c.pin, got, err)
		}
	}
	for _, feats := range []string{"null", "{}"} {
		got, err := PinJSON(`{"nodes":[{"id":1,"lemma":"dog","feats":`+feats+`}]}`, records.Pin{Node: "1", Name: "Number", Value: "Plur"})
		if err != nil || got != `{"nodes":[{"id":1,"lemma":"dog","feats":{"Number": "Plur"}}]}` {
			t.Errorf("%s: got %s, %v", feats, got, err)
		}
	}
}
