package faithful_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/tree"
	"utter/processors"
	"utter/schemas"
)

func TestNoLemmaOrTagOfTheGeneratorIsRead(t *testing.T) {
	for _, lang := range languages {
		r := realizerOf(t, lang)
		for _, e := range corpus(t, lang) {
			blank := tree.New(e.words)
			for _, n := range blank.Spoken() {
				// A shared auxiliary is found by its lemma, and then read like any other.
				if n.BaseRel() != dep.Aux {
					n.Lemma, n.Feats = "?", n.Feats.Only("Shared", "Fronted", "Front", "Enclose", "lin")
				}
				n.Tag, n.Case = "", ""
			}
			if err := r.check(e, blank.Words()); err != nil {
				t.Errorf("%s: %v", e.id, err)
			}
		}
	}
}

func TestSpellingsThatDifferOnlyInCaseOrRegionAreOne(t *testing.T) {
	respell := strings.NewReplacer("ß", "ss", "'", "’", "«", `"`, "»", `"`, "„", "«", "“", "»")
	for _, lang := range languages {
		r := realizerOf(t, lang)
		for _, e := range corpus(t, lang) {
			respelt := tree.New(e.words)
			for _, n := range respelt.Spoken() {
				if !n.Literal() && !n.Marked(grammar.PronounRow) {
					n.Form, n.Token = strings.ToUpper(respell.Replace(n.Form)), strings.ToUpper(respell.Replace(n.Token))
				}
			}
			if err := r.check(e, respelt.Words()); err != nil {
				t.Errorf("%s: %v", e.id, err)
			}
		}
	}
}

const ownWords = `glive past=glove participle=gliven pos=VERB
pokemon plural=pokemon pos=NOUN
zib comparative=zobber superlative=zobbest pos=ADJ
rely governs=unto
abglorpen prefix=ab present=glirpt ab past=glarp ab participle=abgeglorpen pos=VERB
Wug plural=Wüger gender=Neut
glorpir participle=glorpu pos=VERB
wugal plural=wugaulx gender=Masc
`

func TestOwnAndUnknownWordsAreReadBack(t *testing.T) {
	path, user := filepath.Join(t.TempDir(), "words.txt"), lexicon.User{}
	if err := os.WriteFile(path, []byte(ownWords), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := user.ReadFile(path); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ lang, graph, said, wrong string }{
		{"en", `(g / glive :pos VERB :Tense Past :A1 (s / she))`, "glove", "glives"},
		{"en", `(g / glive :pos VERB :Aspect Perf :A1 (s / she))`, "gliven", "gliving"},
		{"en", `(s / sleep :A1 (p / pokemon :pos NOUN :Number Plur :Definite Def))`, "sleep", "sleeps"},
		{"en", `(z / zib :pos ADJ :Tense Pres :Degree Cmp :A1 (s / she))`, "zobber", "zobbest"},
		{"en", `(r / rely :A1 (s / she) :A2 (h / he))`, "unto", "despite"},
		{"en", `(b / blick :pos VERB :Tense Past :A1 (w / wug :pos NOUN :Number Plur))`, "blicked", "blick"},
		{"en", `(g / go :Modal must :Mood Cnd :Tense Past :A1 (s / she))`, "had", "have"},
		{"en", `(c / can :pos VERB :Polarity Neg :A1 (s / she) :A2 (f / fish))`, "can", "cans"},
		{"en", `(w / will :pos VERB :Tense Past :ClauseType Int :A1 (s / she) :A2 (i / it))`, "will", "would"},
		{"de", `(a / abglorpen :pos VERB :Tense Past :A1 (s / sie))`, "glarp", "glirpt"},
		{"de", `(a / abglorpen :pos VERB :A1 (s / sie))`, "ab", "auf"},
		{"de", `(a / abglorpen :pos VERB :Aspect Perf :A1 (s / sie))`, "abgeglorpen", "abglorpen"},
		{"de", `(s / sehen :A1 (i / ich) :A2 (w / Wug :pos NOUN :Number Plur))`, "Wüger", "Wug"},
		{"de", `(b / blicksen :pos VERB :Tense Past :A1 (i / ich))`, "blickste", "blickse"},
		{"de", `(g / gehen :Modal möchte :Tense Past :A1 (i / ich))`, "wollte", "möchte"},
		{"fr", `(g / glorpir :pos VERB :Tense Past :A1 (e / elle))`, "glorpu", "glorpir"},
		{"fr", `(v / voir :A1 (j / je) :A2 (w / wugal :pos NOUN :Number Plur :Definite Def))`, "wugaulx", "wugal"},
		{"fr", `(b / blicquer :pos VERB :Tense Fut :A1 (e / elle))`, "blicquera", "blicquerait"},
		{"fr", `(e / essayer :A1 (e2 / elle) :mod (n / "de nouveau" :pos ADV) :TMP (a / "aujourd'hui" :Place Last))`, "de nouveau", "nouvel"},
	} {
		r := realizerOf(t, c.lang)
		r.language = r.model.Language(user)
		graph, err := schemas.ParseGraph([]byte(c.graph))
		if err != nil {
			t.Fatal(err)
		}
		e, _ := r.example(graph)
		at := slices.IndexFunc(e.words, func(w schemas.Word) bool { return w.Form == c.said })
		if err := r.check(e, e.words); err != nil || at < 0 {
			t.Errorf("%s gives %q: %v", c.graph, text(e.words), err)
			continue
		}
		if e.words[at].Form = c.wrong; r.check(e, e.words) == nil {
			t.Errorf("%s passes as %q", c.graph, text(e.words))
		}
	}
}

func TestEachVerbGroupOfAPackIsReadBack(t *testing.T) {
	p, err := processors.NewPipeline(processors.Config{Quality: "fast"})
	if err != nil {
		t.Fatal(err)
	}
	for lang, clause := range map[string]string{
		"en": `(v / take %s :A1 (s / she) :A2 (p / parcel :Definite Def))`,
		"de": `(v / abholen %s :A1 (s / sie) :A2 (p / Paket :Definite Def))`,
		"fr": `(v / prendre %s :A1 (s / elle) :A2 (p / colis :Definite Def))`,
	} {
		for _, grammemes := range combinations(
			[]string{":Tense Pres", ":Tense Past", ":Tense Fut"}, []string{"", ":Aspect Perf", ":Aspect Prog"},
			[]string{"", ":Mood Cnd", ":Mood Sub"}, []string{"", ":Modal " + vocabularies[lang].modals[0], ":Modal " + vocabularies[lang].modals[1]},
			[]string{"", ":Voice Pass"}, []string{"", ":Polarity Neg :ClauseType Int"},
		) {
			graph, err := schemas.ParseGraph([]byte("# ::lang " + lang + "\n" + strings.Replace(clause, "%s", grammemes, 1)))
			if err == nil {
				_, err = p.Realize(graph)
			}
			if err != nil {
				t.Errorf("%s %s: %v", lang, grammemes, err)
			}
		}
	}
}

func combinations(choices ...[]string) (all []string) {
	if len(choices) == 0 {
		return []string{""}
	}
	for _, rest := range combinations(choices[1:]...) {
		for _, choice := range choices[0] {
			all = append(all, choice+" "+rest)
		}
	}
	return all
}

func BenchmarkCheck(b *testing.B) {
	for _, lang := range languages {
		r, examples := realizerOf(b, lang), corpus(b, lang)
		b.Run(lang, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if e := examples[i%len(examples)]; r.check(e, e.words) != nil {
					b.Fatal(e.id)
				}
			}
		})
	}
}
