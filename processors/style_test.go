package processors_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"utter/internal/formats/records"
	"utter/internal/testkit/sketch"
	"utter/processors"
	"utter/schemas"
)

func styledPipeline(t *testing.T, config processors.Config) *processors.Pipeline {
	t.Helper()
	pipeline, err := processors.NewPipeline(config)
	if err != nil {
		t.Fatal(err)
	}
	return pipeline
}

func saidIn(t *testing.T, pipeline *processors.Pipeline, lang, penman string) *schemas.Sentence {
	t.Helper()
	graph := sketch.Graph(t, penman)
	graph.Lang = lang
	said, err := pipeline.Realize(graph)
	if err != nil {
		t.Fatalf("%s, %s: %v", lang, penman, err)
	}
	return said
}

// byLang maps language tags, parted by spaces, to what they give. A ~ stands for a no-break space.
type byLang map[string]string

func (b byLang) check(t *testing.T, pipeline *processors.Pipeline, penman string) {
	t.Helper()
	for langs, want := range b {
		for lang := range strings.FieldsSeq(langs) {
			if got := saidIn(t, pipeline, lang, penman).Text; got != strings.ReplaceAll(want, "~", "\u00a0") {
				t.Errorf("%s: got %q, want %q", lang, got, want)
			}
		}
	}
}

const (
	threeFruits = `(b / buy :Tense Past :A1 (w / we) :A2 (a / and :Number Plur :op1 (x / apple) :op2 (y / pear) :op3 (z / plum)))`
	speechLast  = `(s / say :Tense Past :A1 (n / she) :A2 (w / work :Enclose Quote :Place After :Polarity Neg :Contract Yes :A1 (i / it)))`
	germanQuote = `(s / sagen :Tense Past :A1 (e / er) :A2 (k / schließen :Enclose Quote :Place After :A1 (w / wir)))`
	frenchQuote = `(d / dire :A1 (i / il) :A2 (a / arriver :Enclose Quote :ClauseType Exc :A1 (h / hiver :Definite Def)))`
)

func TestEachRegionHasItsConventions(t *testing.T) {
	pipeline := styledPipeline(t, processors.Config{})
	for penman, want := range map[string]byLang{
		`(c / cancel :Tense Past :A1 (t / traveler :Definite Def) :A2 (o / order :Definite Def))`: {
			"en en-US en-PH en-XY en-Latn":                               "The traveler canceled the order.",
			"en-GB EN_gb en-Latn-GB en-AU en-IE en-NZ en-IN en-DE en-CA": "The traveller cancelled the order.",
		},
		`(o / organise :Tense Past :A1 (n / neighbour :Number Plur :Definite Def) :A2 (c / catalog :Definite Def))`: {
			"en":    "The neighbours organised the catalog.",
			"en-US": "The neighbors organized the catalog.",
			"en-GB": "The neighbours organised the catalogue.",
			"en-CA": "The neighbours organized the catalogue.",
		},
		`(p / practice :A1 (s / she) :AM.without (l / license :Definite Ind))`: {
			"en en-US": "She practices without a license.", "en-GB en-CA": "She practises without a licence.",
		},
		`(l / license :Tense Past :A1 (w / we) :A2 (p / practice :Definite Def))`: {"en-US en-GB": "We licensed the practice."},
		`(c / check :Tense Past :A1 (w / we) :A2 (m / meter :Definite Def))`:      {"en-US en-GB": "We checked the meter."},
		`(b / buy :Tense Past :A1 (w / we) :A2 (h / herb :Definite Ind))`: {
			"en-US": "We bought an herb.", "en-GB": "We bought a herb.",
		},
		`(w / winter :Definite Ind :mod (c / cruel :Degree Cmp))`:                     {"en": "A crueler winter.", "en-GB": "A crueller winter."},
		`(c / color :pos NOUN :Capital Upper :ClauseType Frag :Number Plur)`:          {"en-GB": "COLOURS"},
		`(v / visit :Tense Past :A1 (g / Gray) :A2 (p / "Pearl Harbor"))`:             {"en-GB": "Gray visited Pearl Harbor."},
		`(u / use :A1 (w / we) :A2 (p / "USB color printer" :pos NOUN :Number Plur))`: {"en-GB": "We use USB colour printers."},
		`(s / set :Tense Past :A1 (w / we) :A2 "color")`:                              {"en-GB": "We set color."},
		`(o / open :Tense Past :A1 (w / we) :A2 (f / "colour.txt" :pos NOUN))`:        {"en-US": "We opened colour.txt."},
		`(w / walk :Tense Past :A1 (i / we) :A2 (d / "5" :Unit kilometer :Width Long))`: {
			"en-US": "We walked 5 kilometers.", "en-GB": "We walked 5 kilometres.",
		},

		threeFruits: {"en-US": "We bought apples, pears, and plums.", "en-GB en-CA": "We bought apples, pears and plums."},
		`(b / buy :A1 (w / we) :A2 (a / or :Number Plur :op1 (x / apple) :op2 (y / pear)))`: {"en-US en-GB": "We buy apples or pears."},
		`(p / pick :A1 (w / we) :A2 (a / or :op1 (x / tea :Enclose Quote) :op2 (y / milk :Enclose Quote) :op3 (z / water :Enclose Quote)))`: {
			"en-US": `We pick "tea," "milk," or "water."`, "en-GB": `We pick 'tea', 'milk' or 'water'.`,
		},
		speechLast: {"en en-US": `She said, "It doesn't work."`, "en-GB": `She said, 'It doesn't work.'`},
		`(s / ask :Tense Past :A1 (n / she) :A2 (w / work :Enclose Quote :Front Yes :ClauseType Int :A1 (i / it)))`: {
			"en-US": `"Does it work?" she asked.`, "en-GB": `'Does it work?' she asked.`,
		},
		`(s / say :Tense Past :A1 (n / she) :A2 (l / like :Enclose Quote :Place After :A1 (i / I) :A2 (j / jazz :Enclose Quote)))`: {
			"en-US": `She said, "I like 'jazz.'"`, "en-GB": `She said, 'I like "jazz".'`,
		},
		`(l / like :A1 (w / we) :A2 (j / jazz :Enclose Single))`: {
			"en en-GB": `We like 'jazz'.`, "en-US": `We like 'jazz.'`,
		},
		`(l / like :A1 (w / we) :A2 (j / "Acme Inc." :Enclose Quote))`:                   {"en-US": `We like "Acme Inc."`},
		`(l / like :A1 (w / we) :A2 (j / jazz :MarkBefore Quote :MarkAfter Quote,Stop))`: {"en-US": `We like "jazz".`},
		`(s / say :Tense Past :A1 (n / she) :A2 (w / work :Enclose Quote :Polarity Neg :Contract Yes :A1 (i / it)))`: {
			"en": `"It doesn't work," she said.`, "en-GB": `'It doesn't work', she said.`,
		},
		`(l / like :A1 (w / we) :A2 (j / jazz :Enclose Paren))`: {"en-US": `We like (jazz).`},

		`(s / schließen :Tense Past :A1 (h / Weiß :pos PROPN) :A2 (t / Straße :Definite Def :mod (g / groß)))`: {
			"de de-AT de-DE": "Weiß schloss die große Straße.", "de-CH de_li": "Weiß schloss die grosse Strasse.",
		},
		`(s / schliessen :Aspect Perf :A1 (w / wir) :A2 (t / Hauptstrasse :Definite Def :mod (g / gross :Degree Sup)))`: {
			"de-CH": "Wir haben die grösste Hauptstrasse geschlossen.",
		},
		`(e / essen :Tense Past :A1 (s / Strauss :pos PROPN) :AM.ausserhalb (d / Dorf :Definite Def))`: {
			"de-CH": "Strauss ass ausserhalb des Dorfs.",
		},
		`(s / Straße :Capital Upper :ClauseType Frag)`: {"de-CH": "STRASSE"},
		`(s / sehen :A1 (w / wir) :A2 "Maß-3")`:        {"de-CH": "Wir sehen Maß-3."},
		germanQuote:                                    {"de de-AT": "Er sagte: „Wir schließen.“", "de-CH": "Er sagte: «Wir schliessen.»"},

		frenchQuote: {"fr fr-BE fr-CH": "Il dit~: «~L'hiver arrive~!~»", "fr-CA": "Il dit~: «~L'hiver arrive!~»"},
	} {
		want.check(t, pipeline, penman)
	}
}

func TestEnglishVerbsFollowTheRegionByRule(t *testing.T) {
	pipeline := styledPipeline(t, processors.Config{})
	// lemma:American:British
	const verbs = `travel:traveled:travelled label:labeled:labelled model:modeled:modelled refuel:refueled:refuelled dial:dialed:dialled
		equal:equaled:equalled trial:trialed:trialled zorbel:zorbeled:zorbelled control:controlled:controlled compel:compelled:compelled
		enroll:enrolled:enrolled enrol:enrolled:enrolled fulfil:fulfilled:fulfilled email:emailed:emailed reveal:revealed:revealed
		parallel:paralleled:paralleled compile:compiled:compiled learn:learned:learnt misspell:misspelled:misspelt earn:earned:earned
		get:gotten:got forget:forgotten:forgotten center:centered:centred analyse:analyzed:analysed zorbalize:zorbalized:zorbalised
		resize:resized:resized seize:seized:seized advertise:advertised:advertised compromise:compromised:compromised
		summarise:summarized:summarised`
	for verb := range strings.FieldsSeq(verbs) {
		forms := strings.Split(verb, ":")
		byLang{"en-US": "We have " + forms[1] + " it.", "en-GB": "We have " + forms[2] + " it."}.
			check(t, pipeline, `(v / `+forms[0]+` :pos VERB :Aspect Perf :A1 (w / we) :A2 (i / it))`)
	}
	byLang{"en en-US en-CA": "It is aging.", "en-GB": "It is ageing."}.check(t, pipeline, `(a / age :Aspect Prog :A1 (i / it))`)
	byLang{"en": "It is labeling.", "en-GB": "It is labelling."}.check(t, pipeline, `(a / label :Aspect Prog :A1 (i / it))`)
}

func TestOptionsOverrideTheRegionAndPinsOverrideBoth(t *testing.T) {
	const germanList = `(k / kaufen :A1 (w / wir) :A2 (u / und :op1 (x / Brot) :op2 (y / Milch) :op3 (z / Tee)))`
	for _, c := range []struct {
		serialComma, quotes, penman string
		want                        byLang
	}{
		{"yes", "", threeFruits, byLang{"en en-GB": "We bought apples, pears, and plums."}},
		{"No", "", threeFruits, byLang{"en en-US": "We bought apples, pears and plums."}},
		{"yes", "", germanList, byLang{"de": "Wir kaufen Brot, Milch und Tee."}},
		{"yes", "", strings.Replace(threeFruits, "pear", "pear :MarkAfter None", 1), byLang{"en-US": "We bought apples, pears and plums."}},
		{"no", "", strings.Replace(threeFruits, "pear", "pear :MarkAfter Comma", 1), byLang{"en-GB": "We bought apples, pears, and plums."}},
		{"", "straight", speechLast, byLang{"en-GB": `She said, "It doesn't work."`}},
		{"", "single", speechLast, byLang{"en": `She said, 'It doesn't work.'`}},
		{"", "curly", speechLast, byLang{"en en-GB": "She said, “It doesn’t work.”"}},
		{"", "curly-single", speechLast, byLang{"en": "She said, ‘It doesn’t work.’"}},
		{"", "typographic", speechLast, byLang{"en en-US": "She said, “It doesn’t work.”", "en-GB": "She said, ‘It doesn’t work.’"}},
		{"", "curly", `(r / read :Tense Past :A1 (d / dog :POSS.'s (o / "O'Neil")) :A2 "it's")`, byLang{"en": "O'Neil’s dog read it's."}},
		{"", "straight", germanQuote, byLang{"de": `Er sagte: "Wir schließen."`}},
		{"", "curly", germanQuote, byLang{"de-CH": "Er sagte: „Wir schliessen.“"}},
		{"", "guillemets", germanQuote, byLang{"de": "Er sagte: »Wir schließen.«", "de-CH": "Er sagte: «Wir schliessen.»"}},
		{"", "straight", frenchQuote, byLang{"fr": `Il dit~: "L'hiver arrive~!"`}},
		{"", "typographic", frenchQuote, byLang{"fr-CA": "Il dit~: «~L’hiver arrive!~»"}},
	} {
		c.want.check(t, styledPipeline(t, processors.Config{SerialComma: c.serialComma, Quotes: c.quotes}), c.penman)
	}
}

func TestABadStyleIsRefused(t *testing.T) {
	for want, config := range map[string]processors.Config{
		`unknown serial comma "oxford"; use one of yes, no`: {SerialComma: "oxford"},
		`unknown quotes "smart"; use one of straight, `:     {Quotes: "smart"},
	} {
		if _, err := processors.NewPipeline(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func savedFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheDefaultRegionServesWhatNamesNone(t *testing.T) {
	const graph = `(t / travel :Tense Past :A1 (w / we) :TMP (d / "2027-05-01" :Format Date))`
	const british, american = "We travelled on 1 May 2027.", "We traveled on May 1, 2027."
	pipeline := styledPipeline(t, processors.Config{Lang: "en_gb", Messages: savedFile(t, graph)})
	byLang{"en EN en-Latn": british, "en-US": american}.check(t, pipeline, graph)
	for event, want := range map[string]string{`{}`: british, `{"lang": "en"}`: british, `{"lang": "en-US"}`: american} {
		if said, err := pipeline.Realize(&records.Event{JSON: []byte(event)}); err != nil || said.Text != want {
			t.Errorf("%s: got %+v, %v; want %q", event, said, err, want)
		}
	}
}

func TestTheUsersWordsKeepTheirSpelling(t *testing.T) {
	words := savedFile(t, "color pos=NOUN\nlabel past=labeled\nzorbel pos=VERB\n")
	pipeline := styledPipeline(t, processors.Config{LexiconFiles: []string{words}})
	byLang{"en-GB": "We labeled the color."}.check(t, pipeline, `(l / label :Tense Past :A1 (w / we) :A2 (c / color :Definite Def))`)
	byLang{"en-GB": "We zorbelled the colour."}.check(t, pipeline, `(l / zorbel :Tense Past :A1 (w / we) :A2 (c / colour :Definite Def))`)
}

func TestSpellingHasNoPartInTheChoice(t *testing.T) {
	const graph = `(s / send :Tense Past :A1 (n / neighbor :Definite Def) :A2 (c / catalog :Definite Ind) :A3 (t / theater :Definite Def))`
	toBritish := strings.NewReplacer("neighbor", "neighbour", "catalog", "catalogue", "theater", "theatre")
	pipeline := styledPipeline(t, processors.Config{NBest: 3})
	plain, british := saidIn(t, pipeline, "en", graph), saidIn(t, pipeline, "en-GB", toBritish.Replace(graph))
	isRespelled := func(a, b schemas.Candidate) bool { return toBritish.Replace(a.Text) == b.Text && a.Score == b.Score }
	if len(plain.NBest) < 2 || !slices.EqualFunc(plain.NBest, british.NBest, isRespelled) || len(british.NBestPins) != len(british.NBest) {
		t.Errorf("got %v and %v", plain.NBest, british.NBest)
	}
	if british.Tokens[1] != "neighbour" || british.Words[1].Lemma != "neighbour" || british.Guessed != nil {
		t.Errorf("got %+v", british)
	}
}

func TestASwissDocumentKnowsItsGendersAndSpans(t *testing.T) {
	said := saidIn(t, styledPipeline(t, processors.Config{}), "de-CH", `(m / multi-sentence
		:snt1 (e / ankommen :Tense Past :A1 (g / Gruss :Definite Ind :mod (s / süß)))
		:snt2 (f / fehlen :Tense Past :A1 g))`)
	var spanned []string
	for _, span := range said.Spans {
		spanned = append(spanned, span.Node+":"+string([]rune(said.Text)[span.Start:span.End]))
	}
	if got := strings.Join(spanned, " "); said.Text != "Ein süsser Gruss kam an. Er fehlte." || said.Guessed != nil ||
		!strings.HasPrefix(got, "s:süsser g:Gruss e:kam") || !strings.HasSuffix(got, "g:Er f:fehlte") {
		t.Errorf("got %q, guessed %v, spans %s", said.Text, said.Guessed, got)
	}
}
