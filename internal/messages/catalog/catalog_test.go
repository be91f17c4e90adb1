package catalog

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"utter/internal/messages/expression"
)

func fill(text, event string) (Filled, error) {
	c, err := Parse("en", File{"c.penman", text})
	if err != nil {
		return Filled{}, err
	}
	return fillFrom(c, event)
}

func fillFrom(c *Catalog, event string) (Filled, error) {
	parsed, err := expression.ParseEvent([]byte(event))
	if err != nil {
		return Filled{}, err
	}
	m, lang, err := c.Choose(parsed, "en")
	if err != nil {
		return Filled{}, err
	}
	return m.Fill(parsed, lang)
}

// sketch prints a graph from its top, with * for a node that has been printed.
func sketch(f Filled) string {
	seen := map[string]bool{}
	var text func(id string) string
	text = func(id string) (out string) {
		for _, n := range f.Graph.Nodes {
			if n.ID != id {
				continue
			}
			if out = n.Lemma; seen[id] {
				return "*" + out
			}
			for _, name := range slices.Sorted(maps.Keys(n.Feats)) {
				out += " " + name + "=" + n.Feats[name]
			}
		}
		seen[id] = true
		for _, e := range f.Graph.Edges {
			if e.From == id {
				out += fmt.Sprintf(" %s(%s)", strings.TrimSuffix(e.Role+"."+e.Marker, "."), text(e.To))
			}
		}
		return out
	}
	return text(f.Graph.Top)
}

func TestFilling(t *testing.T) {
	const event = `{"n": 1.50, "ok": false, "prep": "under", "tense": "past", "evil": "x) :A2 (y / \"z\" {n}", "one": ["a"], "two": ["a", "b"],
		"boxes": [{"id": "p", "has": ["a", "b"]}, {"id": "q", "has": ["c"]}]}`
	for text, want := range map[string]string{
		`(s / see :Tense {tense} :Polarity {ok ? "Pos" : "Neg"} :AM.{prep} {n})`: "see Polarity=Neg Tense=Past AM.under(1.50 Literal=Yes)",
		`(s / {evil} :POSS {evil})`:         `x) :A2 (y / "z" {n} POSS(x) :A2 (y / "z" {n} Literal=Yes)`,
		`(s / "{n}" :A1 {{"a": "}"}["a"]})`: "{n} A1(} Literal=Yes)",

		`(s / see :A1 (a / a :if {ok} :mod (b / {missing})) :A2 a)`:                                 "see",
		`(s / see :A1 (a / a :if {ok} :POSS (b / b)) :A2 b)`:                                        "see A2(b)",
		`(a / and :op (x / {w} :each {w in two}) :op (y / y :if {ok}) :op "z")`:                     "and op1(a) op2(b) op3(z Literal=Yes)",
		`(a / and :op7 (x / x) :op3 (y / y))`:                                                       "and op1(y) op2(x)",
		`(a / and :op (x / {w} :each {w in two} :if {w != "a"}))`:                                   "b",
		`(s / see :AM.in (a / and :Front Yes :mod (r / red) :op (x / {w} :each {w in one})) :A2 a)`: "see AM.in(a Front=Yes mod(red)) A2(*a)",
		`(a / and :op (x / {b.id} :each {b in boxes} :A2 (o / or :op (y / {w} :each {w in b.has} :POSS x))))`: "and op1(p A2(or " +
			"op1(a POSS(*p)) op2(b POSS(*p)))) op2(q A2(c POSS(*q)))",
		`(m / multi-sentence :snt (x / {w} :each {w in two} :A1 (y / we) :A2 (z / z)) :snt (t / t :A1 y))`: "multi-sentence " +
			"snt1(a A1(we) A2(z)) snt2(b A1(*we) A2(z)) snt3(t A1(*we))",

		"# ::phrase mine\n(p / {w} :Number Sing :POSS i :mod (r / red))\n" +
			"(s / see :A1 (i / I) :A2 (r / @mine :each {w in two} :Number Plur))": "see A1(I) " +
			"A2(a Number=Plur POSS(*I) mod(red)) A2(b Number=Plur POSS(*I) mod(red))",
	} {
		if got, err := fill(text, event); err != nil || sketch(got) != want {
			t.Errorf("%s\ngot  %s, %v\nwant %s", text, sketch(got), err, want)
		}
	}
}

func TestHolesAreRecorded(t *testing.T) {
	got, err := fill("# ::id {no}\n(s / {oneOf(\"ship\")} :A2 (a / and\n :op (p / {i} :each {i in items})))", `{"no": 7, "items": ["x", "y"]}`)
	var holes []string
	for _, h := range got.Holes {
		holes = append(holes, fmt.Sprintf("%v %s %s {%s} %s %v", h.Place, h.Node, h.Part, h.Source, h.Text, h.IsData))
	}
	want := []string{`c.penman:2 s lemma {oneOf("ship")} ship false`, "c.penman:3 p 1 lemma {i} x true", "c.penman:3 p 2 lemma {i} y true"}
	if !slices.Equal(holes, want) || got.Graph.ID != "7" {
		t.Errorf("got the id %q and the holes %q, %v", got.Graph.ID, holes, err)
	}
}

func TestChoosing(t *testing.T) {
	const text = `
# ::message swiss ::lang de-CH
# ::when n > 5
(a / swiss)
# ::lang de
# ::when {n > 0}
# ::when n < 9
(a / german)
# ::when n != 0
(a / english)`
	for event, want := range map[string]string{
		`{"lang": "de_ch", "n": 6}`: "swiss", `{"lang": "de-CH", "n": 1}`: "german", `{"lang": "de", "n": 6}`: "german",
		`{"n": 1}`: "english", `{"lang": "en-GB", "n": 1}`: "english", `{"lang": null, "n": 1}`: "english",
		`{"lang": "de", "n": 9}`: "", `{"lang": "fr", "n": 1}`: "", `{"lang": "den", "n": 1}`: "", `{}`: "",
	} {
		if got, err := fill(text, event); sketch(got) != want || (want == "") != errors.Is(err, ErrNoMessage) {
			t.Errorf("%s: got %q, %v; want %q", event, sketch(got), err, want)
		}
	}
}

func TestFaultsOfAnEventNameTheMessageAndTheField(t *testing.T) {
	event := `{"user": {}, "none": [], "blank": "", "tense": "Soon", "long": "` + strings.Repeat("x", 1001) + `"}`
	for graph, want := range map[string]string{
		"(s / see\n:A1 {user.name})":                       `c.penman:3: message "m": {user.name}: the field "user.name" is absent`,
		"(s / {blank})":                                    `c.penman:2: message "m": {blank}: the value is empty`,
		"(s / see :Tense {tense})":                         `{tense}: "Soon" is no value of Tense`,
		"(s / {long})":                                     "1,000 bytes",
		"(a / and :op (x / {i} :each {i in none}))":        `node "a" (and) has no :op left of {none}`,
		"(m / multi-sentence :snt (x / x :if {gone > 1}))": "has no :snt left",
		"(a / and :op (x / {i} :each {i in user}))":        "a list is needed",
		"(s / see :if {false})":                            "nothing is left",
		"(a / and :op (x / x :each {i in 1..200000}))":     "100,000 nodes",
		"(a / x :A1 (x / x :each {i in 1..9999} :A1 (y / y :each {j in 1..9999} :if {false})))": "steps",
	} {
		if _, err := fill("# ::message m\n"+graph, event); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", graph, err, want)
		}
	}
}

func TestFaultsOfACatalogComeWhenItLoads(t *testing.T) {
	bomb := "# ::phrase p0\n(a / a)\n"
	for i := 1; i <= 40; i++ {
		bomb += fmt.Sprintf("# ::phrase p%d\n(a / a :A1 (b / @p%d) :A2 (c / @p%[2]d))\n", i, i-1)
	}
	for text, want := range map[string]string{
		"":                                       "c.penman: the catalog has no message",
		"(a / a\n :A1 (b / b)":                   `:2: the bracket "(" that opens node "a" is never closed`,
		"(a / a))":                               `:1: found ")"`,
		"(a / a\n :A1 {x)\n(b / b)":              `:2: the "{" of a hole is never closed`,
		"(a / \"a)":                              ":1: a quotation mark is not closed",
		"(a / “a”)":                              ":1: a text starts with a typographic",
		"(a / a\n :A1 {x +})":                    ":2: {x +}: unexpected",
		"(a / a\n :Tnese Past)":                  `:2: unknown role or grammeme "Tnese"; did you mean "Tense"?`,
		"(a / a\n\n :Tense Soon)":                `:3: "Soon" is no value of Tense`,
		"(a / a :Tense Past :Tense {t})":         "has Tense twice",
		"(a / a\n :A1 b)":                        `:2: an edge names "b"`,
		"(a / a :A1\n (a / b))":                  `:2: the id "a" is used twice`,
		"(a / a :if yes)":                        ":if takes a condition",
		"(a / a :A1 (b / b :each {items}))":      "one :each",
		"(a / a :each {x in y})":                 "top cannot be repeated",
		"(a / and :op (b / b) :op2 (c / c))":     "number every :op",
		"(a / {x} :snt (b / b))":                 "nothing else has it",
		"(a / multi-sentence)":                   "has no :snt",
		"(a / soon :Format Date)":                "no value for Format Date",
		"(a / {x} :Format Date :Digits 2)":       "does not go with",
		"# ::wehn x\n(a / a)":                    `:1: unknown comment ::wehn; did you mean "when"?`,
		"\n# ::when now() > x\n(a / a)":          ":2: {now() > x}: there is no clock",
		"# ::lang english!\n(a / a)":             "is no language",
		"# ::event {}\n(a / a)":                  "no ::snt after it",
		"# ::snt A.\n(a / a)":                    "an example is one ::event",
		"# ::event {\n# ::snt A.\n(a / a)":       ":1: the event is not JSON",
		"(a / a)\n# ::message m":                 ":2: no graph follows",
		"# ::fallback b\n(a / a)":                `the fallback "b" is no message`,
		"# ::message m ::fallback m\n(a / a)":    "in a circle",
		"(a / @p)":                               `no ::phrase "p"`,
		"# ::phrase p\n(a / @p)\n(b / @p)":       `:2: the phrase "p" uses itself`,
		"# ::phrase p\n(a / a :A9 {x})\n(b / b)": ":2: unknown role",
		"(a / a)\n(b / \xff)":                    ":2: the text is not UTF-8",
		"(a / a :A9 1)\n(b / b\n(c / c :A8 1)":   `:3: unknown role or grammeme "A8"`,
		"(a / a :A1 (b / b :each {x in y} :A2\n (c / {x})) :A2 c)": `:2: node "c" reads x, but is not repeated`,
		strings.Repeat("(a / a :A1 ", 2000):                        "brackets deep",
		strings.Repeat(" ", 17<<20):                                "16 MiB",
		bomb + "(a / @p40)":                                        "200,000 nodes",
	} {
		if _, err := Parse("en", File{"c.penman", text}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %.300v, want %q", text, err, want)
		}
	}
}

func TestFilesAsUsersSaveThem(t *testing.T) {
	const clean = "# ::message m\n# ::when n > 0\n(c / café :Number Plur # a remark\n   :mod {n +\n 1})\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	versions := map[string]bool{}
	for name, text := range map[string]string{
		"clean": clean, "BOM and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16": utf16, "no last newline": strings.TrimSpace(clean),
	} {
		folder := t.TempDir()
		for file, text := range map[string]string{"a.PENMAN": text, ".#a.penman": "(", "events.jsonl": "{}"} {
			if err := os.WriteFile(filepath.Join(folder, file), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		c, err := Load(folder, "en")
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, err := fillFrom(c, `{"n": 1}`); sketch(got) != "café Number=Plur mod(2 Literal=Yes)" {
			t.Errorf("%s: got %q, %v", name, sketch(got), err)
		}
		versions[c.Version] = true
	}
	edited, _ := Parse("en", File{"c", clean + "(a / a)"})
	stated, _ := Parse("en", File{"c", "# ::version 2027.1\n" + clean})
	if len(versions) != 1 || versions[edited.Version] || stated.Version != "2027.1" {
		t.Errorf("the versions are %v, %s once edited, and %s if stated", versions, edited.Version, stated.Version)
	}
}

func FuzzCatalog(f *testing.F) {
	f.Add("# ::phrase p\n(p / {x} :POSS m)\n# ::when n > 0\n(m / and :op (q / @p :each {x in l} :AM.{x}-of \"a\\n\") :op m :mod 14:30)")
	f.Add("(m / multi-sentence :snt (a / and :op (b / or :op a) :if {n in 1..3}) :snt (v / {n / 3} :Format Percent))")
	f.Fuzz(func(t *testing.T, text string) {
		if filled, err := fill(text, `{"n": 2, "l": ["a", "b"]}`); err == nil && filled.Graph.Top == "" {
			t.Error("the graph has no top")
		}
	})
}
