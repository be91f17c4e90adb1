package ngram

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"utter/internal/formats/files"
)

// arpaGram is a line of an ARPA file. A prob of NaN marks one that the file lacks.
type arpaGram struct {
	words         window
	prob, backoff float32
}

type arpaReader struct {
	started, ended bool
	promised       []int
	// levels has the sections so far; the last is being read.
	levels [][]arpaGram
	tokens []string
	ids    map[string]Word
}

// ReadARPA converts a model from the text format of SRILM and KenLM, and keeps
// its values exactly.
func ReadARPA(r io.Reader) (*Model, error) {
	a := &arpaReader{tokens: slices.Clone(specialTokens), ids: map[string]Word{"<UNK>": Unknown}}
	for w, token := range specialTokens {
		a.ids[token] = Word(w)
	}
	number := 0
	for line, err := range files.Lines(r) {
		if number++; err == nil {
			err = a.read(bytes.Trim(line, " \t"))
		}
		if err != nil && a.started {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		// SRILM allows a preamble, but not one as long as a file of another kind.
		if a.ended || !a.started && number > 1000 {
			break
		}
	}
	if !a.started {
		return nil, errors.New(`not an n-gram model: expected a file from utter lm, or an ARPA file, which opens with \data\`)
	}
	if !a.ended {
		return nil, fmt.Errorf(`the ARPA file is cut off: it ends at line %d, without \end\`, number)
	}
	t, err := a.trie()
	if err != nil {
		return nil, err
	}
	return t.encode()
}

func (a *arpaReader) read(line []byte) error {
	switch {
	case !a.started:
		a.started = string(line) == `\data\`
	case len(line) == 0:
	case line[0] == '\\':
		return a.nextSection(string(line))
	case len(a.levels) > 0:
		return a.readGram(line)
	default:
		var n, count int
		unspaced := strings.Join(strings.Fields(string(line)), "")
		if _, err := fmt.Sscanf(unspaced, "ngram%d=%d", &n, &count); err != nil || n != len(a.promised)+1 {
			return fmt.Errorf(`found %.40q, expected "ngram %d=COUNT"`, line, len(a.promised)+1)
		}
		if a.promised = append(a.promised, count); n > MaxOrder {
			return fmt.Errorf("the model's order is over the limit of %d", MaxOrder)
		}
	}
	return nil
}

func (a *arpaReader) nextSection(title string) error {
	n := len(a.levels)
	if n > 0 && len(a.levels[n-1]) != a.promised[n-1] {
		return fmt.Errorf("found %d %d-grams, and the header promises %d", len(a.levels[n-1]), n, a.promised[n-1])
	}
	expected := fmt.Sprintf(`\%d-grams:`, n+1)
	if a.ended = n > 0 && n == len(a.promised); a.ended {
		expected = `\end\`
	} else {
		a.levels = append(a.levels, nil)
	}
	if len(a.promised) == 0 {
		expected = "ngram 1=COUNT"
	}
	if title != expected {
		return fmt.Errorf("found %.40q, expected %s", title, expected)
	}
	return nil
}

func (a *arpaReader) readGram(line []byte) (err error) {
	n := len(a.levels)
	fields := bytes.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\t' })
	if len(fields) != n+1 && len(fields) != n+2 {
		return fmt.Errorf("found %.60q, expected a log probability, %d words and perhaps a back-off weight", line, n)
	}
	var g arpaGram
	if g.prob, err = parseLog(fields[0]); err == nil && len(fields) == n+2 {
		g.backoff, err = parseLog(fields[n+1])
	}
	if err != nil {
		return err
	}
	for i, token := range fields[1 : n+1] {
		w, known := a.ids[string(token)]
		if !known && n > 1 {
			return fmt.Errorf("the word %.40q is not among the 1-grams", token)
		}
		if !known {
			w, a.tokens = Word(len(a.tokens)), append(a.tokens, string(token))
			a.ids[a.tokens[w]] = w
		}
		g.words[i] = uint32(w) + 1
	}
	a.levels[n-1] = append(a.levels[n-1], g)
	return nil
}

func parseLog(field []byte) (float32, error) {
	value, err := strconv.ParseFloat(string(field), 32)
	if math.IsInf(value, -1) {
		return impossible, nil
	}
	if err != nil || math.IsNaN(value) || math.Abs(value) > 200 {
		return 0, fmt.Errorf("found %.40q, expected a log10 value", field)
	}
	return float32(value), nil
}
