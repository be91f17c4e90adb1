package ngram

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
)

// WriteARPA prints the model with exactly the values that it scores with.
func (m *Model) WriteARPA(w io.Writer) error {
	t, err := m.decode()
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 1<<16)
	line := []byte("\\data\\\n")
	for n, level := range t.levels {
		line = fmt.Appendf(line, "ngram %d=%d\n", n+1, len(level))
	}
	for n, level := range t.levels {
		line = fmt.Appendf(line, "\n\\%d-grams:\n", n+1)
		for i, g := range level {
			line = append(strconv.AppendFloat(line, float64(g.prob), 'f', -1, 32), '\t')
			line = t.appendWords(line, n, uint32(i))
			if g.backoff != 0 {
				line = strconv.AppendFloat(append(line, '\t'), float64(g.backoff), 'f', -1, 32)
			}
			if _, err := out.Write(append(line, '\n')); err != nil {
				return err
			}
			line = line[:0]
		}
	}
	if _, err := out.Write(append(line, "\n\\end\\\n"...)); err != nil {
		return err
	}
	return out.Flush()
}

func (t *trie) appendWords(line []byte, n int, i uint32) []byte {
	g := t.levels[n][i]
	if n > 0 {
		line = append(t.appendWords(line, n-1, g.parent), ' ')
	}
	return append(line, t.tokens[g.word]...)
}
