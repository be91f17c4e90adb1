package processors_test

import (
	"os"
	"path/filepath"
	"testing"

	"utter/processors"
)

func TestAUsersFactsChangeTheSentence(t *testing.T) {
	for _, c := range []struct{ lang, fact, graph, want string }{
		{"en", "zorch is=mass", `(n / need :A1 (w / we) :A2 (z / zorch :Definite Ind))`, "We need zorch."},
		{"en", "zorchs is=plural-only pos=NOUN", `(n / new :Tense Pres :A1 (z / zorchs :Definite Def))`, "The zorchs are new."},
		{"en", "zorch is=person", `(z / zorch :Definite Def :A1-of (s / sleep :Tense Pres :Enclose Comma))`, "The zorch, who sleeps."},
		{"en", "Zorcha is=first-name gender=Fem", `(h / hurt :Tense Past :A1 (z / "Zorcha Lee") :A2 z)`, "Zorcha Lee hurt herself."},
		{"en", "Zorch is=country,article", `(l / live :A1 (w / we) :LOC (z / Zorch))`, "We live in the Zorch."},
		{"en", "Zorch is=place locative=on", `(l / live :A1 (w / we) :LOC (z / Zorch))`, "We live on Zorch."},
		{"en", "zorch pos=VERB governs=on", `(z / zorch :A1 (w / we) :A2 (y / you))`, "We zorch on you."},
		{"en", "zorch is=takes-infinitive", `(z / zorch :A1 (w / we) :A2 (s / swim :A1 w))`, "We zorch to swim."},
		{"en", "zorchet pos=ADJ is=gradable", `(z / zorchet :Tense Pres :Degree Sup :A1 (i / it))`, "It is zorchetest."},
		{"de", "umzorchen prefix=um is=reflexive", `(z / umzorchen :A1 (w / wir))`, "Wir zorchen uns um."},
		{"de", "zorchen is=perfect-with-be", `(z / zorchen :Aspect Perf :A1 (w / wir))`, "Wir sind gezorcht."},
		{"de", "zorchen is=takes-dative", `(z / zorchen :A1 (w / wir) :A2 (e / er))`, "Wir zorchen ihm."},
		{"de", "zorchen governs=an+Acc", `(z / zorchen :A1 (w / wir) :A2 (e / er))`, "Wir zorchen an ihn."},
		{"de", "Zorchei is=country,article gender=Fem", `(w / wohnen :A1 (i / ich) :LOC (z / Zorchei))`, "Ich wohne in der Zorchei."},
		{"fr", "Zorgo is=country,article gender=Masc locative=à", `(v / vivre :A1 (j / je) :LOC (z / Zorgo))`, "Je vis au Zorgo."},
		{"fr", "zorcher infinitive=à", `(z / zorcher :A1 (i / il) :A2 (p / partir :A1 i))`, "Il zorche à partir."},
		{"fr", "zorcher is=perfect-with-be", `(z / zorcher :Tense Past :A1 (e / elle))`, "Elle est zorchée."},
		{"fr", "horche is=aspirate-h gender=Fem", `(v / voir :A1 (j / je) :A2 (h / horche :Definite Def))`, "Je vois la horche."},
	} {
		path := filepath.Join(t.TempDir(), "words.txt")
		if err := os.WriteFile(path, []byte(c.fact), 0o600); err != nil {
			t.Fatal(err)
		}
		own := say(t, newPipeline(t, processors.Config{Lang: c.lang, LexiconFiles: []string{path}}), c.graph).Text
		if plain := say(t, newPipeline(t, processors.Config{Lang: c.lang}), c.graph).Text; own != c.want || plain == own {
			t.Errorf("%s: got %q, and %q without it; want %q", c.fact, own, plain, c.want)
		}
	}
}
