package main

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/linkedin/goavro/v2"
	"github.com/twmb/franz-go/pkg/sr/srfake"

	"utter/internal/testkit/brokertest"
	"utter/schemas"
	"utter/topics"
)

const (
	sureGraph   = "(s / say :Tense Past :A1 (c / courier :Definite Def) :A2 (l / leave :Tense Past :A1 (p / parcel :Definite Def)))\n\n"
	warnedGraph = "(f / frobnicate :Tense Past :A1 (w / we) :A2 (i / it) :TMP (m / Monday))\n"
	formWarning = `{"node":"f","code":"form","message":"no lexicon has this form of \"frobnicate\", so a rule gave \"frobnicated\"",` +
		`"pins":[{"node":"f","name":"Accept","value":"Form"}]}`
)

func TestWarningsReachEveryOutputInProcessAndThroughTheTopics(t *testing.T) {
	path := savedAs(t, "graphs.penman", sureGraph+warnedGraph)
	plain := expectSameAsRealize(t, "", []string{path}, nil)
	if plain.expect(t, 0, "graphs.penman:3: warning: no lexicon has", "add :Accept Form on f"); strings.Contains(plain.stdout, "warning") {
		t.Errorf("standard output has %q", plain.stdout)
	}
	registry := srfake.New()
	defer registry.Close()
	for _, runFlags := range [][]string{
		nil, {"--sentences-schema", "2"}, {"--sentences-format", "json"}, {"--sentences-schema", "2", "--schema-registry", registry.URL()},
	} {
		got := expectSameAsRealize(t, "", []string{path, "--to", "json", "--nbest", "3"}, runFlags)
		if got.expect(t, 0, `"warnings":[]`, `"warnings":[`+formWarning, `"nbest_pins":[[],[{"node":`); got.stderr != "" {
			t.Errorf("with JSON, standard error has %q", got.stderr)
		}
	}
	strict := expectSameAsRealize(t, "", []string{path, "--strict"}, nil)
	if strict.expect(t, 1, "graphs.penman:3: refused as strict: no lexicon has"); strict.stdout != "The courier said the parcel left.\n\n" {
		t.Errorf("--strict printed %q", strict.stdout)
	}
	typeCommand(t, "", "realize", "--strict", "--to", "json", path).expect(t, 1, `"error":"`, `"warnings":[`+formWarning)
	typeCommand(t, "", "explain", path).
		expect(t, 0, "\nwarnings\n  no lexicon has", `with the marker "that" on the edge from s to l`, `order around "frobnicate"`)
}

// The reader is that of another team: it knows one schema, as it was released.
func TestAReleasedConsumerReadsWarnedSentencesUntilTheOperatorChoosesVersion2(t *testing.T) {
	text, err := os.ReadFile(brokertest.Path("schemas/avro/sentences.avsc"))
	if err != nil {
		t.Fatal(err)
	}
	released, err := goavro.NewCodec(string(text))
	if err != nil || released.Rabin != 0x86e32e9484d667ec {
		t.Fatalf("sentences.avsc is not the released one: %v", err)
	}
	broker := brokertest.Embedded(t)
	for _, version := range []string{"1", "2"} {
		web := brokertest.Local(brokertest.FreePort(t))
		c := startUp(t, "v"+version, broker, "--sentences-schema", version, "--http", web)
		c.command(t, sureGraph+warnedGraph, "publish", "--key", "k", "--header", `utter-warnings=[{"code":"forged"}]`).expect(t, 0)
		brokertest.Await(t, c.Client, topics.Sentences, 2)
		messages := brokertest.Read(t, c.Client, topics.Sentences)
		if sure, warned := messages[0].Metadata.Get("utter-warnings"), messages[1].Metadata.Get("utter-warnings"); sure != "" ||
			warned != "["+formWarning+"]" {
			t.Errorf("version %s has the headers %q and %q", version, sure, warned)
		}
		if _, _, err := released.NativeFromSingle(messages[1].Payload); (err == nil) != (version == "1") {
			t.Errorf("the released schema on version %s: %v", version, err)
		}
		if inRecord := brokertest.Decode[*schemas.Sentence](t, c.Client, messages[1]).Warnings; (len(inRecord) == 1) != (version == "2") {
			t.Errorf("the record of version %s has %v", version, inRecord)
		}
		c.command(t, "", "consume", "--to-end", "--to", "json", "--envelope").expect(t, 0, `"headers":[]`, formWarning)
		awaitPage(t, web, "/metrics", `utter_warnings_total{code="form"} 1`)
		awaitPage(t, web, "/metrics", `utter_warnings_total{code="gender"} 0`)
		c.command(t, "", "consume", "--to-end").expect(t, 0, "We frobnicated it", "no lexicon has this form")
	}
}

const guessing = `# ::message guess
# ::fallback plain
(v / {verb} :pos VERB :Tense Past :A1 (w / we) :A2 (p / parcel :Definite Def))

# ::message plain
# ::when false
(h / handle :Tense Past :A1 (w / we) :A2 (p / parcel :Definite Def))
`

func TestAMessageThatStrictRefusesSaysItsFallback(t *testing.T) {
	args, events := []string{"--messages", savedAs(t, "guessing.penman", guessing)}, `{"verb": "send"}`+"\n"+`{"verb": "zorch"}`
	expectSameAsRealize(t, events, args, nil).expect(t, 0, "We zorched the parcel.", ":2: warning: no lexicon has")
	got := expectSameAsRealize(t, events, append(args, "--strict"), nil)
	if want := (commandResult{0, "We sent the parcel.\nWe handled the parcel.\n", ""}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestADocumentsWarningsNameTheNodesAsWritten(t *testing.T) {
	const document = `(m / multi-sentence :Order Written
		:snt1 (s / see :Tense Past :TMP (f / Friday) :A1 (w / we) :A2 (d / dog :Definite Ind :NAME (z / zorchik :Number Plur :lin +1)))
		:snt2 (l / like :Tense Past :A1 w :A2 (r / _ :REF d :Mention Full)))`
	var got struct {
		Text     string
		Warnings []schemas.Warning
	}
	if err := json.Unmarshal([]byte(typeCommand(t, document, "realize", "--to", "json").stdout), &got); err != nil {
		t.Fatal(err)
	}
	isOther := func(w schemas.Warning) bool { return w.Node != "z" || w.Pins[0].Node != "z" }
	if !strings.HasPrefix(got.Text, "On Friday") || len(got.Warnings) != 1 || slices.ContainsFunc(got.Warnings, isOther) {
		t.Errorf("got %+v", got)
	}
}
