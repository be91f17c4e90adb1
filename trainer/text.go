package trainer

import (
	"fmt"
	"strings"

	"utter/internal/formats/files"
	"utter/internal/languages/ud"
	"utter/internal/learners/ngram"
)

// eachLine visits the lines of files until visit returns false or an error.
func eachLine(paths []string, visit func(line string) (bool, error)) error {
	for _, path := range paths {
		if more, err := eachLineOf(path, visit); err != nil || !more {
			return err
		}
	}
	return nil
}

func eachLineOf(path string, visit func(line string) (bool, error)) (more bool, err error) {
	file, err := files.Open(path)
	if err != nil {
		return false, err
	}
	defer func() { _ = file.Close() }()
	number := 0
	for line, err := range files.Lines(file) {
		number++
		if err == nil {
			more, err = visit(string(line))
		}
		if err != nil {
			return false, fmt.Errorf("%s:%d: %w", files.Name(path), number, err)
		}
		if !more {
			return false, nil
		}
	}
	return true, nil
}

// textReader yields the tokens of raw text, and then those of a treebank.
type textReader struct {
	paths    []string
	treebank []*ud.Sentence
	done     func(share float64)
	err      error
}

func (r *textReader) sentences(yield func([]string) bool) {
	// The length of the text is unknown, so the share only nears a half until it is read.
	const halfwayLines = 300000
	lines, more := 0, true
	r.err = eachLine(r.paths, func(line string) (bool, error) {
		lines++
		r.done(0.5 * float64(lines) / float64(lines+halfwayLines))
		if tokens := ngram.Tokenize(line); len(tokens) > 0 {
			more = yield(tokens)
		}
		return more, nil
	})
	for _, s := range r.treebank {
		more = more && r.err == nil && yield(ngram.Tokenize(strings.Join(s.ReferenceTokens(), " ")))
	}
	r.done(1)
}
