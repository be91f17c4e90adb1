package processors_test

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"utter/internal/formats/records"
	"utter/processors"
	"utter/schemas"
)

func TestAPinThatCannotBeObeyedIsRefusedWithTheReason(t *testing.T) {
	p := newPipeline(t, processors.Config{})
	const sent = `(s / send :Tense Past :A1 (w / we) :A2 (p / parcel :Definite Def `
	for penman, want := range map[string]string{
		sent + `:Place +3))`:                             `:Place +3 on node "p" ("parcel") cannot be obeyed: it has only`,
		sent + `:Place +1) :TMP (f / Friday :Place +1))`: "another pin contradicts it",
		sent + `:Front Yes :Place After))`:               "cannot be obeyed",
		sent + `:Precedes have))`:                        "its head has no such function word",
		sent + `:Lift 1))`:                               "it has not so many heads above it",
		sent + `:Case Dat))`:                             "grammar gives this phrase no case",
		sent + `:Repeat Subject))`:                       "only a clause can repeat",
		sent + `:MarkAfter Comma) :TMP (f / Friday :Place +2 :MarkBefore Dash))`:           "another pin puts other marks in the same gap",
		sent + `:NAME (n / "a-1" :Literal Yes :Capital Yes)))`:                             "a literal keeps its letters",
		`(s / sleep :Place First :A1 (w / we))`:                                            "it is the top",
		`(s / see :A1 (w / we) :A2 (a / and :op1 (c / cat) :op2 (d / dog :Place Before)))`: "members stand in the order of their numbers",
	} {
		graph, err := schemas.ParseGraph([]byte(penman))
		if err != nil {
			t.Fatal(err)
		}
		if said, err := p.Realize(graph); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, %v; want an error with %q", penman, said, err, want)
		}
	}
}

func codesOf(s *schemas.Sentence) (codes []string) {
	for _, w := range s.Warnings {
		codes = append(codes, w.Node+" "+w.Code)
	}
	return codes
}

const told = `(t / tell :Tense Past :A1 (j / John :Gender Masc) :A3 (p / Peter :Gender Masc) :A2 (w / win :Tense Past :A1 `

func TestEachGuessIsWarnedOfAndItsPinsSettleIt(t *testing.T) {
	p, strict := newPipeline(t, processors.Config{}), newPipeline(t, processors.Config{Strict: true})
	for penman, want := range map[string]string{
		`(c / close :A1 (s / shop :Definite Def))`:                                                                   "c word-class",
		`(c / clean :Tense Past :A1 (s / crew :Definite Def))`:                                                       "c word-class",
		"# ::lang de\n(s / sehen :A1 (w / wir) :A2 (z / Zorchik :pos NOUN :Definite Def))":                           "z gender",
		"# ::lang fr\n(v / voir :A1 (n / nous) :A2 (z / zorchik :pos NOUN :Definite Ind))":                           "z gender",
		`(o / open :Tense Past :A1 (w / we) :A2 (d / door :Definite Def) :AM (k / key :Definite Ind))`:               "k preposition",
		`(b / easy :Tense Pres :A1 (i / install :A2 (a / app :Definite Def)))`:                                       "i clause-form",
		"# ::lang de\n(b / buchen :Aspect Perf :A1 (k / Kunde :Number Plur) :AM.über (r / Reisebüro :Definite Ind))": "r case",
		`(f / frobnicate :Tense Past :A1 (w / we) :A2 (i / it))`:                                                     "f form",
		told + `j))`: "j pronoun",
		told + `p))`: "p pronoun",
		`(s / sleep :Tense Past :A1 (c / cat :Definite Def) :A1 (d / dog :Definite Def))`: "s structure",
		`(p / pay :Mood Imp :Tense Past :A2 (b / bill :Definite Def))`:                    "p structure",
		`(r / be :Tense Pres :LOC (u / box :Definite Def))`:                               "r structure",
	} {
		said := say(t, p, penman)
		if got := codesOf(said); !slices.Equal(got, []string{want}) {
			t.Errorf("%q has the warnings %v, want %s", said.Text, said.Warnings, want)
			continue
		}
		graph, _ := schemas.ParseGraph([]byte(penman))
		_, err := strict.Realize(graph)
		if refusal, ok := errors.AsType[*records.StrictError](err); !ok || !strings.Contains(err.Error(), refusal.Warnings[0].Message) {
			t.Errorf("%q under Strict: %v", said.Text, err)
		}
		settled, err := strict.Realize(records.WithPins(graph.Graph(), said.Warnings[0].Pins...).Record())
		if err != nil || strings.ReplaceAll(settled.Text, ",", "") != strings.ReplaceAll(said.Text, ",", "") {
			t.Errorf("%q with %v: %v, %v", said.Text, said.Warnings[0].Pins, settled, err)
		}
	}
}

func TestWhatIsSureOrAFreeChoiceHasNoWarning(t *testing.T) {
	p := newPipeline(t, processors.Config{})
	for _, penman := range []string{
		`(s / send :Tense Past :A1 (w / we) :A2 (p / parcel :Definite Def) :TMP (f / Friday) :A3 (a / Anna))`,
		`(t / tell :Tense Past :A1 (a / Anna :Gender Fem) :A3 (p / Peter :Gender Masc) :A2 (w / win :Tense Past :A1 p))`,
		`(t / thank :A2 (y / you))`,
		`(f / fall :Tense Past :A1 (p / price :Definite Def) :AM.by "9%" :AM.to (l / level :POSS p :mod (o / old)))`,
		"# ::lang de\n(l / liefern :A1 (w / wir) :A2 (p / Paket :Definite Def) :TMP (m / morgen))",
		"# ::lang fr\n(l / livrer :Tense Fut :A1 (n / nous) :A2 (c / colis :Definite Def) :TMP (d / demain))",
	} {
		if said := say(t, p, penman); len(said.Warnings) > 0 {
			t.Errorf("%q has the warnings %v", said.Text, said.Warnings)
		}
	}
}

// fullLengthGraphs draws from the written cases of products.
func fullLengthGraphs(t *testing.T, random *rand.Rand, each int) (graphs []schemas.Graph) {
	t.Helper()
	paths, _ := filepath.Glob("../testdata/*-products.penman")
	for _, path := range paths {
		inputs := readSuite(t, path)
		for _, at := range random.Perm(len(inputs))[:each] {
			graphs = append(graphs, inputs[at].Record.(*schemas.SemGraph).Graph())
		}
	}
	return graphs
}

func TestAnAlternativesPinsMakeItTheSentence(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	graphs := fullLengthGraphs(t, random, 30)
	for _, lang := range []string{"en", "de", "fr"} {
		for i := range 15 {
			graphs = append(graphs, randomGraph(random, lang, 3+i%6))
		}
	}
	valued, _ := schemas.ParseGraph([]byte(`(r / refund :Tense Past :A1 (w / we) :A2 (m / "12.5" :Currency EUR) :A3 (y / you)
		:TMP (d / "2027-05-05" :Format Date) :AM.after (t / "PT90M" :Format Duration))`))
	listing, plain, checked := newPipeline(t, processors.Config{NBest: 5}), newPipeline(t, processors.Config{}), 0
	for _, graph := range append(graphs, valued.Graph()) {
		said, err := listing.Realize(graph.Record())
		if err != nil || len(said.NBest) == 1 {
			continue
		}
		for i, candidate := range said.NBest {
			for _, p := range []*processors.Pipeline{plain, listing} {
				got, err := p.Realize(records.WithPins(graph, said.NBestPins[i]...).Record())
				isNew := func(code string) bool { return !slices.Contains(codesOf(said), code) }
				if checked++; err != nil || got.Text != candidate.Text || slices.ContainsFunc(codesOf(got), isNew) {
					t.Errorf("%q with %v: got %v, %v", candidate.Text, said.NBestPins[i], got, err)
				}
			}
		}
	}
	if checked < 400 {
		t.Errorf("only %d candidates were checked", checked)
	}
}

var randomPins = [][2]string{
	{"Order", "Written Free"}, {"Place", "Before After First Last Late Near -1 +1 +2"}, {"Front", "Yes Never"}, {"Lift", "1 2"},
	{"Precedes", "the have not and der et"}, {"Follows", "the be werden le"}, {"Repeat", "Subject Helpers Object None"},
	{"Case", "Acc Dat"}, {"MarkBefore", "None Comma Paren Dash"}, {"MarkAfter", "None Colon Quote,Comma"}, {"Marks", "Word Phrase"},
	{"Enclose", "Single Square Quote"}, {"Capital", "Yes Never First Title Upper"},
}

func TestRandomPinsLoseNoWordOrAreRefusedByName(t *testing.T) {
	random, p, obeyed := rand.New(rand.NewPCG(7, 8)), newPipeline(t, processors.Config{}), 0
	for _, graph := range fullLengthGraphs(t, random, 100) {
		plain, err := p.Realize(graph.Record())
		if err != nil {
			t.Fatal(err)
		}
		for range 5 {
			var pins []schemas.Pin
			for range 1 + random.IntN(2) {
				pin := randomPins[random.IntN(len(randomPins))]
				pins = append(pins, schemas.Pin{Node: graph.Nodes[random.IntN(len(graph.Nodes))].ID, Name: pin[0], Value: oneOf(random, pin[1])})
			}
			switch said, err := p.Realize(records.WithPins(graph, pins...).Record()); {
			case err == nil && len(saidNodes(said)) == len(saidNodes(plain)):
				obeyed++
			case err == nil, !strings.Contains(err.Error(), "cannot be obeyed") && !strings.Contains(err.Error(), "no faithful sentence"):
				t.Errorf("%q with %v: %v, %v", plain.Text, pins, said, err)
			}
		}
	}
	if obeyed < 600 {
		t.Errorf("only %d of the pinned graphs were said", obeyed)
	}
}

func saidNodes(s *schemas.Sentence) map[int]bool {
	nodes := map[int]bool{schemas.None: true}
	for _, w := range s.Words {
		nodes[w.Node] = true
	}
	return nodes
}
