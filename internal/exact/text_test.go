package exact_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"utter/internal/exact"
	"utter/internal/formats/records"
	"utter/processors"
	"utter/schemas"
)

func newReader(t testing.TB, lang string) (*exact.Reader, *processors.Pipeline) {
	t.Helper()
	pipeline, err := processors.NewPipeline(processors.Config{})
	if err != nil {
		t.Fatal(err)
	}
	reader, err := exact.NewReader(pipeline, lang)
	if err != nil {
		t.Fatal(err)
	}
	return reader, pipeline
}

func parse(t testing.TB, reader *exact.Reader, line string) exact.Parsed {
	t.Helper()
	parsed, err := reader.Line(t.Context(), line)
	if err != nil {
		t.Fatalf("%q: %v", line, err)
	}
	return parsed
}

func say(pipeline *processors.Pipeline, graph schemas.Graph) string {
	said, err := pipeline.Realize(graph.Record())
	if err != nil {
		return "error: " + err.Error()
	}
	return strings.Join(strings.Fields(said.Text), " ")
}

func topOf(graph schemas.Graph) schemas.Node {
	return graph.Nodes[slices.IndexFunc(graph.Nodes, func(n schemas.Node) bool { return n.ID == graph.Top })]
}

// The sentences are model-written, each before any graph for it.
func TestProductSentencesComeBackAndAreAnalysed(t *testing.T) {
	for lang, floor := range map[string]int{"en": 97, "de": 95, "fr": 93} {
		t.Run(lang, func(t *testing.T) {
			reader, pipeline := newReader(t, lang)
			text, _ := os.ReadFile("../../testdata/sentences/" + lang + ".txt")
			lines, err := reader.Lines(t.Context(), string(text))
			if err != nil || len(lines) < 60 {
				t.Fatal(len(lines), err)
			}
			var exactly, nodes, literals, changes, followed int
			for _, p := range lines {
				if checkBothNotations(t, pipeline, p); p.Exact {
					exactly++
				}
				for _, n := range p.Graph.Nodes {
					if nodes++; n.Feats["Literal"] != "" {
						literals++
					}
				}
				for _, pin := range changesOf(topOf(p.Graph)) {
					got := say(pipeline, records.WithPins(p.Graph, pin))
					if changes++; got != say(pipeline, p.Graph) && !strings.HasPrefix(got, "error: ") {
						followed++
					}
				}
			}
			t.Logf("%d of %d exact; %d of %d nodes are literals; %d of %d changes followed", exactly, len(lines), literals, nodes, followed, changes)
			if exactly*100 < len(lines)*floor || literals*100 > nodes*2 || changes < len(lines) || followed*100 < changes*95 {
				t.Error("that is under the floors")
			}
		})
	}
}

func changesOf(top schemas.Node) []schemas.Pin {
	otherTense := map[string]string{"Pres": "Past", "Past": "Fut", "Fut": "Past", "Imp": "Fut"}[top.Feats["Tense"]]
	if otherTense == "" {
		return nil
	}
	otherPolarity := map[string]string{"": "Neg"}[top.Feats["Polarity"]]
	return []schemas.Pin{{Node: top.ID, Name: "Tense", Value: otherTense}, {Node: top.ID, Name: "Polarity", Value: otherPolarity}}
}

func checkBothNotations(t *testing.T, pipeline *processors.Pipeline, p exact.Parsed) {
	t.Helper()
	penman, err := p.Penman()
	if err != nil {
		t.Fatal(err)
	}
	for in := range schemas.Read(strings.NewReader(penman), "parsed.penman", schemas.FormatPenman) {
		if in.Err != nil {
			t.Fatalf("%s: %v", penman, in.Err)
		}
		if said, err := pipeline.Realize(in.Record); err != nil || said.Text != p.Gives || slices.Contains(in.Refs, said.Text) != p.Exact {
			t.Errorf("%sgives %v, %v; the graph gave %q", penman, said, err, p.Gives)
		}
	}
}

func TestAValueFollowsItsData(t *testing.T) {
	for _, c := range []struct{ lang, text, lemma, other, want string }{
		{"en", "We shipped 2 cables on Friday.", "2", "1", "We shipped 1 cable on Friday."},
		{"en", "Two items are missing.", "2", "1", "One item is missing."},
		{"en", "You paid $1,299.50 for it.", "1299.50", "7", "You paid $7.00 for it."},
		{"en", "Sales rose by 12%.", "0.12", "0.035", "Sales rose by 3.5%."},
		{"en", "It weighs 2.5 kg.", "2.5", "1200", "It weighs 1,200 kg."},
		{"en", "It arrives on Wednesday, May 5.", "2027-05-05", "2027-12-24", "It arrives on Friday, December 24."},
		{"en", "On May 5, 1500 cables arrived.", "2027-05-05", "2027-06-01", "On June 1, 1500 cables arrived."},
		{"en", "We open at 9:30 AM.", "09:30", "14:00", "We open at 2:00 PM."},
		{"en", "They earned $1.3 billion.", "1300000000", "2500000", "They earned $2.5 million."},
		{"en-GB", "It arrives on 5 May 2027.", "2027-05-05", "2028-01-01", "It arrives on 1 January 2028."},
		{"de", "Wir liefern am 5. Mai 3 Lampen.", "3", "1", "Wir liefern am 5. Mai 1 Lampe."},
		{"de", "Wir liefern am 5. Mai 2027 neue Lampen.", "2027-05-05", "2028-06-01", "Wir liefern am 1. Juni 2028 neue Lampen."},
		{"de", "Ihr Kontostand beträgt 1.250,00 €.", "1250.00", "-3", "Ihr Kontostand beträgt -3,00 €."},
		{"fr", "Votre colis arrivera le 5 mai.", "2027-05-05", "2027-06-01", "Votre colis arrivera le 1er juin."},
		{"fr", "Nous avons expédié deux lampes.", "2", "1", "Nous avons expédié une lampe."},
	} {
		reader, pipeline := newReader(t, c.lang)
		graph := parse(t, reader, c.text).Graph
		if at := slices.IndexFunc(graph.Nodes, func(n schemas.Node) bool { return n.Lemma == c.lemma }); at < 0 {
			t.Errorf("%q has no value %s: %v", c.text, c.lemma, graph.Nodes)
		} else if graph.Nodes[at].Lemma = c.other; say(pipeline, graph) != c.want {
			t.Errorf("%q with %s gives %q, want %q", c.text, c.other, say(pipeline, graph), c.want)
		}
	}
}

func TestTheGraphIsTheAnalysisThatAReaderMakes(t *testing.T) {
	for _, c := range []struct{ lang, text, lemma, tense, want string }{
		{"en", "Liverpool beat Everton after a late goal.", "beat", "Pres", "Liverpool beats Everton after a late goal."},
		{"fr", "Nous t'avons envoyé un code.", "envoyer", "Fut", "Nous t'enverrons un code."},
		{"fr", "Nous te remercions.", "remercier", "Past", "Nous t'avons remercié."},
		{"fr", "De fortes pluies sont attendues demain.", "attendre", "Fut", "De fortes pluies seront attendues demain."},
	} {
		reader, pipeline := newReader(t, c.lang)
		graph := parse(t, reader, c.text).Graph
		got := say(pipeline, records.WithPins(graph, schemas.Pin{Node: graph.Top, Name: "Tense", Value: c.tense}))
		if topOf(graph).Lemma != c.lemma || got != c.want {
			t.Errorf("%q: the top is %q, and gives %q", c.text, topOf(graph).Lemma, got)
		}
	}
	for _, c := range []struct{ lang, text, role, marker string }{
		{"en", "The room has a desk, a large window and a safe.", "op3", ""},
		{"de", "Die Ware wird innerhalb von 24 Stunden versandt.", "AM", "innerhalb von"},
	} {
		reader, _ := newReader(t, c.lang)
		edges := parse(t, reader, c.text).Graph.Edges
		if !slices.ContainsFunc(edges, func(e schemas.Edge) bool { return e.Role == c.role && e.Marker == c.marker }) {
			t.Errorf("%q has no %s %s: %v", c.text, c.role, c.marker, edges)
		}
	}
}

func TestTextAsItIsPasted(t *testing.T) {
	reader, _ := newReader(t, "en")
	for line, want := range map[string]string{
		"We’ve sent “the parcel”.":                  `We've sent "the parcel".`,
		" \tYour\u00a0order has shipped ":           "Your order has shipped",
		"We sent it.  Did it arrive? Let us know!":  "We sent it. Did it arrive? Let us know!",
		"Your order from 2027 was cancelled today.": "Your order from 2027 was cancelled today.",
		"The cafe\u0301 is closed.":                 "The café is closed.",
	} {
		if got := parse(t, reader, line); !got.Exact || got.Gives != want {
			t.Errorf("%q: got %+v, want %q", line, got, want)
		}
	}
}

func TestWhatGetsNoGraphNamesItsLineAndCause(t *testing.T) {
	reader, _ := newReader(t, "en")
	for text, want := range map[string]string{
		"Hello.\n\n" + strings.Repeat("very ", 300) + "good.": "line 3: ",
		strings.Repeat("We left. ", 200):                      "line 1: the line is over the limit of 100 sentences",
		"Hello.\r\ncaf\xe9":                                   "line 2: ",
	} {
		if _, err := reader.Lines(t.Context(), text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := reader.Line(ended, "We left."); !errors.Is(err, context.Canceled) {
		t.Errorf("with an ended context: %v", err)
	}
}

// BenchmarkTwentyWords runs all of parse: the parser, derive, and the search for pins.
func BenchmarkTwentyWords(b *testing.B) {
	for lang, lines := range map[string][]string{
		"en": {
			"If you did not request this change to your account, please contact our support team before the end of today.",
			"Yesterday, the courier left your parcel with a neighbor because nobody opened the door when she rang the bell twice.",
		},
		"de": {
			"Wenn Sie diese Änderung an Ihrem Konto nicht angefordert haben, wenden Sie sich bitte noch heute an unseren freundlichen Kundendienst.",
		},
		"fr": {
			"Si vous n'avez pas demandé cette modification de votre compte, contactez notre service client avant la fin de la journée.",
		},
	} {
		b.Run(lang, func(b *testing.B) {
			reader, _ := newReader(b, lang)
			for i := 0; b.Loop(); i++ {
				parse(b, reader, lines[i%len(lines)])
			}
		})
	}
}
