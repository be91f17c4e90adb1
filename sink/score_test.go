package sink

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"utter/internal/formats/conllu"
	"utter/internal/testkit/shared"
)

func tokenized(lines ...string) [][]string {
	var sentences [][]string
	for _, line := range lines {
		sentences = append(sentences, strings.Fields(line))
	}
	return sentences
}

func closeScores(a, b Scores) bool {
	return max(math.Abs(a.BLEU-b.BLEU), math.Abs(a.NIST-b.NIST), math.Abs(a.DIST-b.DIST), math.Abs(a.Exact-b.Exact)) < 0.0051
}

// garbled swaps, drops and doubles words of about one sentence in every.
func garbled(refs [][]string, every int, seed uint64) [][]string {
	random := rand.New(rand.NewPCG(seed, 0))
	hyps := make([][]string, len(refs))
	for i, ref := range refs {
		hyps[i] = slices.Clone(ref)
		if a, b := random.IntN(len(ref)), random.IntN(len(ref)); random.IntN(every) == 0 {
			hyps[i][a], hyps[i][b] = strings.ToUpper(ref[b]), ref[a]
			hyps[i] = slices.Concat(hyps[i][:max(a, b)], hyps[i][min(len(ref), max(a, b)+random.IntN(4)):], ref[:random.IntN(2)])
		}
	}
	return hyps
}

func TestScoreByHand(t *testing.T) {
	for _, c := range []struct {
		refs, hyps [][]string
		want       Scores
	}{
		{tokenized("a b c d"), [][]string{{"A b", "c", "d"}}, Scores{BLEU: 100, NIST: 2, DIST: 100, Exact: 100}},
		// The precisions are 3/4, 3/4, 2/3 and 1/2.
		{tokenized("a b c d"), tokenized("a b c é"), Scores{BLEU: 65.80, NIST: 1.5, DIST: 85.71}},
		{tokenized("a b c d"), nil, Scores{}},
		{nil, nil, Scores{}},
	} {
		if got := Score(c.refs, c.hyps); !closeScores(got, c.want) {
			t.Errorf("%v against %v: got %+v, want %+v", c.hyps, c.refs, got, c.want)
		}
	}
}

func TestScoreAgreesWithTheSharedTask(t *testing.T) {
	python, script := shared.Python(t), shared.Path(t, "tools/score.py")
	for _, treebank := range []string{"data/de/gsd-dev.conllu.gz", "data/fr/sequoia-dev.conllu.gz", "data/en/ewt-dev.conllu.gz"} {
		path := shared.Path(t, treebank)
		sentences, err := conllu.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var refs [][]string
		for _, s := range sentences {
			refs = append(refs, s.ReferenceTokens())
		}
		hyps := garbled(refs, 3, 1)
		hyps[0] = nil
		var lines strings.Builder
		for _, hyp := range hyps {
			lines.WriteString(strings.Join(hyp, " ") + "\n")
		}
		file := filepath.Join(t.TempDir(), "hyps")
		if err := os.WriteFile(file, []byte(lines.String()), 0o600); err != nil {
			t.Fatal(err)
		}
		out, err := exec.CommandContext(t.Context(), python, script, path, file).Output()
		if err != nil {
			t.Fatal(err)
		}
		var want Scores
		if err := json.Unmarshal(out, &want); err != nil {
			t.Fatal(err)
		}
		if got := Score(refs, hyps); !closeScores(got, want) {
			t.Errorf("%s: got %+v, want %+v", treebank, got, want)
		}
	}
}

func TestCompare(t *testing.T) {
	refs := slices.Repeat(tokenized("the dog chased a cat up the old tree ."), 200)
	poor, good := garbled(refs, 1, 1), garbled(refs, 3, 2)
	c := Compare(refs, poor, good)
	gain := Score(refs, good).BLEU - Score(refs, poor).BLEU
	if c.Gain != gain || c.Low <= 0 || c.Low >= gain || c.High <= gain || c.P > 0.01 {
		t.Errorf("a clear gain of %v: %+v", gain, c)
	}
	if c := Compare(refs, good, garbled(refs, 3, 3)); c.P < 0.05 || c.Low > 0 || c.High < 0 {
		t.Errorf("equally good runs: %+v", c)
	}
	if c := Compare(refs, good, good); c.P != 1 || c.Gain != 0 || c.Changed != nil {
		t.Errorf("one run twice: %+v", c)
	}
	if c := Compare(refs[:3], tokenized("a", "b", "c"), tokenized("A", "x", "c")); !slices.Equal(c.Changed, []int{1}) {
		t.Errorf("changed: %v", c.Changed)
	}
}
