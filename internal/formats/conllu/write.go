package conllu

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"

	"utter/internal/formats/files"
)

// Write prints a sentence and the blank line that ends it. Tabs and line breaks
// inside a value become spaces.
func Write(w io.Writer, s *Sentence) error {
	var out bytes.Buffer
	if s.ID != "" {
		fmt.Fprintf(&out, "# sent_id = %s\n", files.OneLine(s.ID))
	}
	if s.Text != "" {
		fmt.Fprintf(&out, "# text = %s\n", files.OneLine(s.Text))
	}
	multiwords := s.Multiwords
	for _, t := range s.Tokens {
		if len(multiwords) > 0 && multiwords[0].First == t.ID {
			m := multiwords[0]
			multiwords = multiwords[1:]
			fmt.Fprintf(&out, "%d-%d\t%s\t_\t_\t_\t_\t_\t_\t_\t%s\n", m.First, m.Last, column(m.Form), column(m.Misc))
		}
		fmt.Fprintf(&out, "%d\t%s\t%s\t%s\t%s\t%s\t%d\t%s\t%s\t%s\n", t.ID, column(t.Form), column(t.Lemma),
			column(t.UPOS), column(t.XPOS), column(t.Feats), t.Head, column(t.Rel), column(t.Deps), column(t.Misc))
	}
	out.WriteByte('\n')
	_, err := w.Write(out.Bytes())
	return err
}

func column(value string) string { return cmp.Or(strings.Trim(files.OneLine(value), "\ufeff "), "_") }
