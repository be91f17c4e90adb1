package conllu

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	columns          = 10
	maxSentenceBytes = 1 << 20
)

// block gathers the lines of one sentence, and keeps their first fault.
type block struct {
	file           string
	sentence       Sentence
	tokenLines     []int
	multiwordLines []int
	size           int
	fault          *Error
}

func (b *block) empty() bool {
	return b.fault == nil && len(b.tokenLines)+len(b.multiwordLines) == 0
}

func (b *block) fail(line int, err error) {
	if b.fault == nil {
		b.fault = &Error{File: b.file, Line: line, ID: b.sentence.ID, Err: err}
	}
}

func (b *block) add(raw []byte, number int) {
	if b.sentence.Line == 0 {
		b.sentence.Line = number
	}
	b.size += len(raw)
	switch {
	case b.fault != nil:
	case b.size > maxSentenceBytes:
		b.fail(number, errors.New("the sentence is over the limit of 1 MiB"))
	case !utf8.Valid(raw):
		b.fail(number, errors.New("the text is not UTF-8; save the file as UTF-8"))
	default:
		// Files joined end to end keep their byte-order marks.
		line := strings.Trim(norm.NFC.String(string(raw)), "\ufeff \t")
		if comment, ok := strings.CutPrefix(line, "#"); ok {
			b.addComment(comment)
		} else if err := b.addRow(line, number); err != nil {
			b.fail(number, err)
		}
	}
}

func (b *block) addComment(comment string) {
	name, value, _ := strings.Cut(comment, "=")
	switch strings.TrimSpace(name) {
	case "sent_id":
		b.sentence.ID = strings.TrimSpace(value)
	case "text":
		b.sentence.Text = strings.TrimSpace(value)
	case "newpar", "newpar id", "newdoc", "newdoc id":
		b.sentence.OpensParagraph = true
	}
}

func (b *block) addRow(line string, number int) error {
	row := strings.Split(line, "\t")
	if len(row) != columns {
		return fmt.Errorf("found %d columns; CoNLL-U has %d, separated by tabs", len(row), columns)
	}
	next := len(b.sentence.Tokens) + 1
	if word, empty, ok := strings.Cut(row[0], "."); ok && isNumber(word) && isNumber(empty) {
		return nil
	}
	if from, to, ok := strings.Cut(row[0], "-"); ok {
		last, err := strconv.Atoi(to)
		if err != nil || from != strconv.Itoa(next) || last <= next {
			return fmt.Errorf("the multiword token %.40q must span from word %d to a later one", row[0], next)
		}
		b.sentence.Multiwords = append(b.sentence.Multiwords, Multiword{next, last, row[1], value(row[9])})
		b.multiwordLines = append(b.multiwordLines, number)
		return nil
	}
	if id, err := strconv.Atoi(row[0]); err != nil || id != next {
		return fmt.Errorf("found the word id %.40q where %d is due; a blank line ends a sentence", row[0], next)
	}
	head, err := strconv.Atoi(row[6])
	if err != nil {
		return fmt.Errorf("the head of word %d is missing: found %.40q, not a word id", next, row[6])
	}
	if row[1] == "" || row[2] == "" {
		return fmt.Errorf(`word %d has an empty column; write "_" for no value`, next)
	}
	b.sentence.Tokens = append(b.sentence.Tokens, Token{
		ID: next, Form: row[1], Lemma: row[2], UPOS: value(row[3]), XPOS: value(row[4]), Feats: value(row[5]),
		Head: head, Rel: value(row[7]), Deps: value(row[8]), Misc: value(row[9]),
	})
	b.tokenLines = append(b.tokenLines, number)
	return nil
}

func (b *block) finish() (*Sentence, error) {
	if b.fault == nil {
		b.checkMultiwords()
		b.checkTree()
	}
	if b.fault != nil {
		return nil, b.fault
	}
	return &b.sentence, nil
}

func (b *block) checkMultiwords() {
	covered := 0
	for i, m := range b.sentence.Multiwords {
		if m.Last > len(b.sentence.Tokens) || m.First <= covered {
			b.fail(b.multiwordLines[i],
				fmt.Errorf("the multiword token %d-%d overlaps another or runs past the last word", m.First, m.Last))
		}
		covered = m.Last
	}
}

func (b *block) checkTree() {
	tokens, root := b.sentence.Tokens, 0
	for i, token := range tokens {
		if token.Head < 0 || token.Head > len(tokens) {
			b.fail(b.tokenLines[i], fmt.Errorf("the head of word %d is missing: there is no word %d", token.ID, token.Head))
			return
		}
		if token.Head == 0 && root != 0 {
			b.fail(b.tokenLines[i], fmt.Errorf("words %d and %d are both roots", root, token.ID))
		}
		if token.Head == 0 {
			root = token.ID
		}
	}
	// Each walk upwards marks its way, so that no word is passed twice.
	walk := make([]int, len(tokens)+1)
	for start := 1; start <= len(tokens); start++ {
		id := start
		for ; id != 0 && walk[id] == 0; id = tokens[id-1].Head {
			walk[id] = start
		}
		if id != 0 && walk[id] == start {
			b.fail(b.tokenLines[id-1], fmt.Errorf("word %d lies on a cycle of heads", id))
			return
		}
	}
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

func value(column string) string {
	if column == "_" {
		return ""
	}
	return column
}
