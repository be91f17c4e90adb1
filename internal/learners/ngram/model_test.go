package ngram

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// randomText has Zipfian words, most of which depend on the two before them.
func randomText(seed uint64, sentences, words int) [][]string {
	random := rand.New(rand.NewPCG(seed, 1))
	zipf := rand.NewZipf(random, 1.2, 2, uint64(words-1))
	text := make([][]string, sentences)
	for i := range text {
		var a, b uint64
		for range 1 + random.IntN(12) {
			w := zipf.Uint64()
			if random.IntN(3) > 0 {
				w = (a%2*3 + b*7 + w%3) % 40
			}
			a, b, text[i] = b, w, append(text[i], fmt.Sprint("w", w))
		}
	}
	return text
}

func split(lines ...string) [][]string {
	var text [][]string
	for _, line := range lines {
		text = append(text, strings.Fields(line))
	}
	return text
}

func mustBuild(t testing.TB, text [][]string, o Options) *Model {
	t.Helper()
	m, err := Build(slices.Values(text), o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func perplexity(m *Model, text [][]string) float64 {
	total, events := 0.0, 0
	for _, sentence := range text {
		total, events = total+float64(m.Sentence(sentence)), events+len(sentence)+1
	}
	return math.Pow(10, -total/float64(events))
}

func checkSums(t *testing.T, m *Model, text [][]string, tolerance float64) {
	t.Helper()
	states := map[State]bool{{}: true}
	for _, sentence := range text[:min(len(text), 60)] {
		state := m.Begin()
		for _, token := range sentence {
			states[state] = true
			_, state = m.Score(state, m.Word(token))
		}
	}
	for state := range states {
		sum := 0.0
		for w := range Word(m.Counts()[0]) {
			log10, _ := m.Score(state, w)
			sum += pow10(log10)
		}
		if !(math.Abs(sum-1) < tolerance) {
			t.Fatalf("after %v the probabilities sum to %v", state, sum)
		}
	}
}

func TestProbabilitiesSumToOne(t *testing.T) {
	texts := map[string][][]string{
		"one word":   split("a"),
		"repeated":   slices.Repeat(split("a a a a a a a"), 50),
		"odd tokens": {{"<s>", "a b", "", "<unk>", "</s>", "c"}, {}},
		"random":     randomText(1, 2000, 500),
	}
	for name, text := range texts {
		for order := 1; order <= MaxOrder; order++ {
			t.Run(fmt.Sprint(name, order), func(t *testing.T) { checkSums(t, mustBuild(t, text, Options{Order: order}), text, 1e-5) })
		}
	}
}

// TestMatchesTheTextbook computes modified Kneser-Ney straight from its definition.
func TestMatchesTheTextbook(t *testing.T) {
	const order = 4
	text := randomText(2, 1500, 800)
	counts := make([]map[string]float64, order+1)
	for n := order; n > 0; n-- {
		counts[n] = map[string]float64{}
		for _, sentence := range text {
			words := slices.Concat([]string{"<s>"}, sentence, []string{"</s>"})
			for i := 0; i+n <= len(words) && (n == order || i == 0 && n > 1); i++ {
				counts[n][strings.Join(words[i:i+n], " ")]++
			}
		}
		if n < order {
			for longer := range counts[n+1] {
				counts[n][longer[strings.Index(longer, " ")+1:]]++
			}
		}
	}
	var prob func(words []string) float64
	prob = func(words []string) float64 {
		n := len(words)
		if n == 0 {
			return 1 / float64(len(counts[1])+1)
		}
		var with [6]float64
		for _, count := range counts[n] {
			with[int(min(count, 5))]++
		}
		discount := func(count float64) float64 {
			k := int(min(count, 3))
			if k == 0 {
				return 0
			}
			return float64(k) - float64(k+1)*with[1]/(with[1]+2*with[2])*with[k+1]/with[k]
		}
		total, freed := 0.0, 0.0
		context := strings.Join(append(slices.Clone(words[:n-1]), ""), " ")
		for gram, count := range counts[n] {
			if strings.HasPrefix(gram, context) {
				total, freed = total+count, freed+discount(count)
			}
		}
		if total == 0 {
			return prob(words[1:])
		}
		own := counts[n][strings.Join(words, " ")]
		return (own - discount(own) + freed*prob(words[1:])) / total
	}
	m := mustBuild(t, text, Options{Order: order})
	for _, sentence := range slices.Concat(text[:10], randomText(3, 20, 2000)) {
		words, state := slices.Concat([]string{"<s>"}, sentence, []string{"</s>"}), m.Begin()
		for i := 1; i < len(words); i++ {
			var got float32
			got, state = m.Score(state, m.Word(words[i]))
			if want := math.Log10(prob(words[max(0, i+1-order) : i+1])); math.Abs(float64(got)-want) > 1e-5 {
				t.Fatalf("%v: got %v, want %v", words[:i+1], got, want)
			}
		}
	}
}

func TestPruningKeepsTheBudgetAndTheSums(t *testing.T) {
	text, heldOut := randomText(4, 6000, 100), randomText(5, 500, 100)
	full := mustBuild(t, text, Options{})
	previous := math.Inf(1)
	for _, budget := range []int{17_000, 30_000, 60_000} {
		built := mustBuild(t, text, Options{MaxBytes: budget})
		pruned, err := full.Prune(budget)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range []*Model{built, pruned} {
			if size := len(m.Bytes()); size > budget || size < budget*9/10 {
				t.Errorf("a budget of %d gave %d bytes", budget, size)
			}
			checkSums(t, m, heldOut, 1e-3)
			if got, best := perplexity(m, heldOut), perplexity(full, heldOut); got > 1.15*best {
				t.Errorf("%d bytes: perplexity %v, and %v unpruned", budget, got, best)
			}
		}
		got := perplexity(built, text)
		if got >= previous {
			t.Errorf("%d bytes fit the text no better than fewer: %v after %v", budget, got, previous)
		}
		previous = got
	}
}

func TestAnyBudgetIsKeptOrRefused(t *testing.T) {
	text := randomText(6, 200, 300)
	for budget := 50; budget < 60_000; budget = budget*3/2 + 1 {
		m, err := Build(slices.Values(text), Options{MaxBytes: budget})
		if err != nil && (budget > 200 || !strings.Contains(err.Error(), "cannot be made")) || err == nil && len(m.Bytes()) > budget {
			t.Fatalf("budget %d: %v", budget, err)
		}
		if err == nil {
			checkSums(t, m, text, 1e-3)
		}
	}
}

func TestSpillingToDiskChangesNothing(t *testing.T) {
	text := randomText(7, 1000, 300)
	for _, o := range []Options{{}, {MaxBytes: 20_000}} {
		spilled, err := build(slices.Values(text), o, 97)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(spilled.Bytes(), mustBuild(t, text, o).Bytes()) {
			t.Errorf("%+v: the bytes differ", o)
		}
	}
}

func TestUnknownIsTheLeastLikelyWord(t *testing.T) {
	m := mustBuild(t, randomText(8, 3000, 2000), Options{MaxBytes: 30_000})
	unknown, _ := m.Score(State{}, m.Word("never seen"))
	for w := endWord; int(w) < m.Counts()[0]; w++ {
		if known, _ := m.Score(State{}, w); known <= unknown {
			t.Fatalf("%s scores %v, and an unknown word %v", m.vocabulary.token(w), known, unknown)
		}
	}
}

func TestBuildRefusals(t *testing.T) {
	if _, err := Build(slices.Values(split("", "")), Options{}); err == nil || !strings.Contains(err.Error(), "no words") {
		t.Errorf("empty text: %v", err)
	}
	if _, err := Build(slices.Values(split("a")), Options{Order: 7}); err == nil || !strings.Contains(err.Error(), "from 1 to 6") {
		t.Errorf("order 7: %v", err)
	}
}

func TestASentenceScoresAsItsWordsDoOneByOne(t *testing.T) {
	for order := 1; order <= MaxOrder; order++ {
		text := randomText(1, 3000, 40)
		m := mustBuild(t, text, Options{Order: order, MaxBytes: 20_000})
		for _, tokens := range append(randomText(2, 200, 50), nil, slices.Concat(text[:40]...)) {
			var words []Word
			var want []float32
			state := m.Begin()
			for _, token := range tokens {
				var log10 float32
				log10, state = m.Score(state, m.Word(token))
				words, want = append(words, m.Word(token)), append(want, log10)
			}
			if got, want := m.ScoreSentence(nil, words), append(want, m.End(state)); !slices.Equal(got, want) {
				t.Fatalf("order %d, %q: got %v, want %v", order, tokens, got, want)
			}
		}
	}
}

func BenchmarkSentence(b *testing.B) {
	m, text := mustBuild(b, randomText(1, 100_000, 50_000), Options{MaxBytes: 2e6}), randomText(2, 1000, 50_000)
	for i := 0; b.Loop(); i++ {
		m.Sentence(text[i%len(text)])
	}
}
