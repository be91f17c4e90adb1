package parser_test

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"

	"utter/internal/formats/conllu"
	"utter/internal/languages/lexicon"
	"utter/internal/parser"
	"utter/models"
)

func shipped(t testing.TB, lang string) *parser.Parser {
	t.Helper()
	model, err := models.Shipped()[lang]()
	if err != nil {
		t.Fatal(err)
	}
	p, err := model.Parser()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// parse checks that each analysis is a tree that spells its text.
func parse(t testing.TB, p *parser.Parser, text string, o parser.Options) (sentences [][]parser.Analysis) {
	t.Helper()
	for analyses, err := range p.Parse(text, o) {
		if err != nil {
			t.Fatal(err)
		}
		for _, a := range analyses {
			checkSound(t, a.Sentence)
		}
		sentences = append(sentences, analyses)
	}
	return sentences
}

func checkSound(t testing.TB, s *conllu.Sentence) {
	t.Helper()
	var file bytes.Buffer
	if err := conllu.Write(&file, s); err != nil {
		t.Fatal(err)
	}
	for _, err := range conllu.Read(&file, s.Text) {
		if err != nil {
			t.Error(err)
		}
	}
	if spelled, _ := conllu.Spell(s.Written()); !reflect.DeepEqual(strings.Fields(spelled), strings.Fields(s.Text)) {
		t.Errorf("the tokens of %q spell %q", s.Text, spelled)
	}
	for _, word := range s.Tokens {
		if word.Lemma == "" || word.UPOS == "" || (word.Head == 0) != (word.Rel == "root") {
			t.Errorf("%q has the word %+v", s.Text, word)
		}
	}
}

func TestATinyTreebankIsLearnedAndRepeats(t *testing.T) {
	treebank, err := conllu.ReadFile("../../testdata/tiny.conllu")
	if err != nil {
		t.Fatal(err)
	}
	training := parser.Training{Lang: "xx", Words: &lexicon.Lexicon{}, Treebanks: [][]*conllu.Sentence{treebank}, Seed: 3}
	var trained [2]*parser.Parser
	for i := range trained {
		if trained[i], err = parser.Train(training); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(trained[0].Network.Weights, trained[1].Network.Weights) {
		t.Error("the same seed gave other weights")
	}
	if s, err := trained[0].Evaluate(treebank, false); err != nil || min(s.Sentences, s.UPOS, s.Feats, s.Lemmas, s.LAS) < 99 {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestPastedTextIsCutIntoSentencesAndWords(t *testing.T) {
	for _, c := range []struct{ lang, text, want string }{
		{"en", "We don’t ship “A-17/b” yet. It’s $1,299.50! 👩🏽‍💻 See you", "We|do|n’t|ship|“|A-17/b|”|yet|. It|’s|$|1,299.50|!|👩🏽‍💻 See|you"},
		{"en", "\ufeffMail a.b+c@example.co.uk (or https://example.com/a?b=1).", "Mail|a.b+c@example.co.uk|(|or|https://example.com/a?b=1|)|."},
		{"en", "Dr. Okafor's van left at 9:30 on 2026-03-14\r\n\r\nthanks", "Dr.|Okafor|'s|van|left|at|9:30|on|2026-03-14 thanks"},
		{"de", "Zum 3. Mai sind 12,50\u00a0€ inkl. Versand fällig. Danke!", "Zu|dem|3.|Mai|sind|12,50|€|inkl.|Versand|fällig|. Danke|!"},
		{"fr", "L’avez-vous reçu\u202f? Le prix du lot est de 1\u202f299,50 €.",
			"L’|avez|-vous|reçu|? Le|prix|de|le|lot|est|de|1\u202f299,50|€|."},
		{"fr", "Votre rendez-vous a lieu aujourd’hui.", "Votre|rendez-vous|a|lieu|aujourd’hui|."},
	} {
		var got []string
		for _, analyses := range parse(t, shipped(t, c.lang), c.text, parser.Options{}) {
			var forms []string
			for _, word := range analyses[0].Tokens {
				forms = append(forms, word.Form)
			}
			got = append(got, strings.Join(forms, "|"))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("got  %s\nwant %s", strings.Join(got, " "), c.want)
		}
	}
}

func TestApostrophesCanBeStraightened(t *testing.T) {
	got := parse(t, shipped(t, "fr"), "Quelqu’un l’a nommé ‘Zed’.", parser.Options{StraightApostrophes: true})[0][0]
	if got.Text != "Quelqu'un l'a nommé ‘Zed’." || got.Tokens[0].Form != "Quelqu'un" || got.Tokens[1].Form != "l'" {
		t.Errorf("got %+v", got.Sentence)
	}
}

func TestALineCanBeOneSentence(t *testing.T) {
	got := parse(t, shipped(t, "en"), "It left. It is late.\n\nSorry.", parser.Options{SentencePerLine: true})
	if len(got) != 2 || got[0][0].Text != "It left. It is late." || got[1][0].Line != 3 {
		t.Errorf("got %d sentences: %+v", len(got), got[0][0].Sentence)
	}
}

func TestAnalysesDifferAndComeBestFirst(t *testing.T) {
	const text = "We saw the driver with the parcel."
	analyses := parse(t, shipped(t, "en"), text, parser.Options{Analyses: 6})[0]
	seen, heads := map[string]bool{}, map[int]bool{}
	for i, a := range analyses {
		if key := fmt.Sprint(a.Tokens); seen[key] || i > 0 && a.Score > analyses[i-1].Score {
			t.Errorf("analysis %d repeats one or scores higher: %v", i, a)
		}
		seen[fmt.Sprint(a.Tokens)], heads[a.Tokens[6].Head] = true, true
	}
	if len(analyses) != 6 || !heads[2] || !heads[4] {
		t.Errorf("in %d analyses, the parcel hangs from %v", len(analyses), heads)
	}
	if best := parse(t, shipped(t, "en"), text, parser.Options{})[0]; len(best) != 1 || !reflect.DeepEqual(best[0], analyses[0]) {
		t.Errorf("alone, the best is %v", best)
	}
}

func TestWhatIsRefusedNamesItsLineAndTheRestIsParsed(t *testing.T) {
	longest := strings.Repeat("red ", parser.MaxWords)
	text := longest + "red\n" + strings.Repeat("x", 3000) + "\nbad \xff\n" + longest
	var got []string
	for analyses, err := range shipped(t, "en").Parse(text, parser.Options{SentencePerLine: true}) {
		if refusal := (*parser.Error)(nil); errors.As(err, &refusal) {
			got = append(got, refusal.Error())
		} else {
			got = append(got, fmt.Sprint(len(analyses[0].Tokens), " words"))
		}
	}
	for i, want := range []string{"has 251 words and marks; the limit is 250", "limit is 2048", "line 3: the text is not UTF-8", "250 words"} {
		if len(got) != 4 || !strings.Contains(got[i], want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func TestOneParserServesSeveralGoroutines(t *testing.T) {
	p := shipped(t, "de")
	var results [4][]parser.Analysis
	var running sync.WaitGroup
	for i := range results {
		running.Go(func() {
			for results[i] = range p.Parse("Ihre Pakete kommen am Montag an.", parser.Options{Analyses: 3}) {
				break
			}
		})
	}
	running.Wait()
	if len(results[0]) != 3 || !reflect.DeepEqual(results[:3], results[1:]) {
		t.Errorf("got %v", results)
	}
}

func FuzzAnyTextGivesSoundTrees(f *testing.F) {
	for _, text := range []string{
		"", "🎉", "🎉 🇩🇪 a", "'s n't ’", "İ'S Straße ẞ", "a\u0301\u0301 \u0301", "1 000 000,5.", "@.@ _ -", "du des zum",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for lang := range models.Shipped() {
			for analyses := range shipped(t, lang).Parse(text, parser.Options{Analyses: 2}) {
				for _, a := range analyses {
					checkSound(t, a.Sentence)
				}
			}
		}
	})
}

func BenchmarkParse20Words(b *testing.B) {
	for _, c := range [][2]string{
		{"en", "We shipped the two cables that you ordered on Friday, and they should reach your office before the long weekend."},
		{"de", "Wir haben die zwei Kabel, die Sie am Freitag bestellt haben, heute verschickt, und sie kommen vor dem Wochenende an."},
		{"fr", "Nous avons expédié les deux câbles que vous avez commandés vendredi, et ils arriveront à votre bureau avant lundi matin."},
	} {
		for _, count := range []int{1, 8} {
			b.Run(fmt.Sprintf("%s/best-%d", c[0], count), func(b *testing.B) {
				p := shipped(b, c[0])
				for b.Loop() {
					for _, err := range p.Parse(c[1], parser.Options{Analyses: count}) {
						if err != nil {
							b.Fatal(err)
						}
					}
				}
			})
		}
	}
}
