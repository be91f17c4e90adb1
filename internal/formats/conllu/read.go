package conllu

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"utter/internal/formats/files"
)

// Error is a fault in a file. ID is the sent_id of the sentence, if it has one.
type Error struct {
	File string
	Line int
	ID   string
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// Read yields each sentence, in NFC, or an *Error in its place. It goes on after
// a bad sentence.
func Read(r io.Reader, name string) iter.Seq2[*Sentence, error] {
	return func(yield func(*Sentence, error) bool) {
		current, number := block{file: name}, 0
		flush := func() bool {
			done := current
			current = block{file: name}
			return done.empty() || yield(done.finish())
		}
		for line, err := range files.Lines(r) {
			number++
			switch {
			case errors.Is(err, files.ErrLongLine):
				current.fail(number, err)
			case err != nil:
				current.fault = nil
				current.fail(number, fmt.Errorf("cannot read on: %w", err))
			case len(bytes.TrimSpace(line)) > 0:
				current.add(line, number)
			case !flush():
				return
			}
		}
		flush()
	}
}

// ReadFile reads a whole treebank, which may be gzipped, and stops at its first fault.
func ReadFile(path string) ([]*Sentence, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var sentences []*Sentence
	for sentence, err := range Read(file, files.Name(path)) {
		if err != nil {
			return nil, err
		}
		sentences = append(sentences, sentence)
	}
	return sentences, nil
}
