package ngram

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"utter/internal/testkit/shared"
)

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func tempFile(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "model")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func arpaOf(t testing.TB, m *Model) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := m.WriteARPA(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

// tiny.arpa lacks the suffix "cat ran" of its last trigram, as SRILM's pruning allows.
func TestKnownScoresInEveryForm(t *testing.T) {
	arpa, flat := readFile(t, "testdata/tiny.arpa"), readFile(t, "testdata/tiny.v1.lm")
	untidy := "\ufeffwritten by another tool\r\n" + strings.NewReplacer("\n", "\r\n", "\t", "  ").Replace(string(arpa))
	for name, data := range map[string][]byte{
		"arpa": arpa, "arpa.gz": gzipped(arpa), "untidy": []byte(untidy), "v1": flat, "v1.gz": gzipped(flat),
	} {
		m, err := OpenFile(tempFile(t, data))
		if err != nil {
			t.Fatal(name, err)
		}
		for sentence, want := range map[string]float64{
			"the cat":     -0.2 - 0.1 + (-0.15 - 0.5),
			"the cat ran": -0.2 - 0.1 - 0.35 - 0.7,
			"cat ran":     (-0.5 - 0.8) + (-0.25 - 1.1) - 0.7,
			"the dog":     -0.2 + (-0.05 - 0.3 - 2) - 0.7,
			"":            -0.5 - 0.7,
		} {
			if got := m.Sentence(strings.Fields(sentence)); math.Abs(float64(got)-want) > 1e-6 {
				t.Errorf("%s: %q scores %v, want %v", name, sentence, got, want)
			}
		}
		if !bytes.Equal(m.Bytes(), flat) {
			t.Errorf("%s: the bytes are not those of format 1", name)
		}
		if err := m.Close(); err != nil {
			t.Error(err)
		}
	}
}

func TestAModelOutlivesChangesToItsFile(t *testing.T) {
	flat := readFile(t, "testdata/tiny.v1.lm")
	path := tempFile(t, flat)
	m, err := OpenFile(path)
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	for _, replacement := range [][]byte{nil, make([]byte, len(flat))} {
		if err := os.WriteFile(path, replacement, 0o600); err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(m.Bytes(), flat) {
			t.Errorf("the model changed when %d bytes replaced its file", len(replacement))
		}
	}
}

func TestARPARoundTrip(t *testing.T) {
	for _, o := range []Options{{}, {Order: 1}, {MaxBytes: 30_000}} {
		m := mustBuild(t, randomText(1, 2000, 400), o)
		back, err := ReadARPA(bytes.NewReader(arpaOf(t, m)))
		if err != nil || !bytes.Equal(back.Bytes(), m.Bytes()) {
			t.Errorf("%+v: the model changed: %v", o, err)
		}
	}
}

func TestKenLMAgrees(t *testing.T) {
	python := shared.Python(t, "kenlm")
	const script = "import kenlm, sys\nm = kenlm.Model(sys.argv[1])\nfor line in sys.stdin: print(sum(s[0] for s in m.full_scores(line)))"
	text := randomText(1, 3000, 1000)
	queries := slices.Concat(text[:200], randomText(2, 200, 3000), split("a", "a b a"))
	var lines strings.Builder
	for _, query := range queries {
		fmt.Fprintln(&lines, strings.Join(query, " "))
	}
	for _, m := range []*Model{
		mustBuild(t, text, Options{}), mustBuild(t, text, Options{MaxBytes: 40_000}), mustBuild(t, split("a"), Options{}),
	} {
		cmd := exec.CommandContext(t.Context(), python, "-c", script, tempFile(t, arpaOf(t, m)))
		cmd.Stdin = strings.NewReader(lines.String())
		out, err := cmd.Output()
		if err != nil {
			t.Fatal(err)
		}
		scores := bytes.NewReader(out)
		for _, query := range queries {
			var want float64
			if _, err := fmt.Fscan(scores, &want); err != nil || math.Abs(float64(m.Sentence(query))-want) > 1e-4 {
				t.Fatalf("%v: got %v, KenLM gives %v (%v)", query, m.Sentence(query), want, err)
			}
		}
	}
}

func TestBadFilesSayWhy(t *testing.T) {
	arpa, flat := string(readFile(t, "testdata/tiny.arpa")), string(readFile(t, "testdata/tiny.v1.lm"))
	for want, data := range map[string]string{
		fmt.Sprintf("cut off: found 100 bytes, expected %d", len(flat)): flat[:100],

		"less than its header":                     flat[:10],
		"altered: found checksum":                  flat[:120] + "!" + flat[121:],
		"format 2 and this program reads format 1": flat[:8] + "\x02" + flat[9:],
		"not an n-gram model":                      "the cat ran\n",
		`without \end\`:                            strings.TrimSuffix(arpa, "\\end\\\n"),
		"found 3 2-grams, and the header promises": strings.Replace(arpa, "2=3", "2=4", 1),
		`line 16: the word "cow"`:                  strings.Replace(arpa, "the cat", "the cow", 1),
		`found "x", expected a log10`:              strings.Replace(arpa, "-0.35", "x", 1),
		"listed twice":                             strings.Replace(arpa, "cat </s>", "the cat", 1),
	} {
		path := tempFile(t, []byte(data))
		if _, err := OpenFile(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want %q and the file", err, want)
		}
	}
}

func FuzzReadARPA(f *testing.F) {
	f.Add(readFile(f, "testdata/tiny.arpa"))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := ReadARPA(bytes.NewReader(data))
		if err != nil {
			return
		}
		if _, err := Load(m.Bytes()); err != nil {
			t.Fatal(err)
		}
		if score := m.Sentence([]string{"the", "cat", "ran"}); math.IsNaN(float64(score)) {
			t.Fatal("the score is not a number")
		}
	})
}

// FuzzLoad repairs the checksum, to reach the checks behind it.
func FuzzLoad(f *testing.F) {
	f.Add(readFile(f, "testdata/tiny.v1.lm"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if data = slices.Clone(data); len(data) >= checkedFrom {
			binary.LittleEndian.PutUint32(data[checkedFrom-4:], checksum(data))
		}
		if m, err := Load(data); err == nil {
			m.Sentence([]string{"the", "cat", "ran", "off"})
			if w := m.Word("cat"); int(w) >= m.Counts()[0] {
				t.Fatalf("word %d is outside the vocabulary", w)
			}
		}
	})
}
