package trainer

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"utter/internal/formats/files"
	"utter/internal/learners/ngram"
)

// cacheVersion is raised when the same text comes to give another language model.
const cacheVersion = 1

// textModel is the language model of the raw text alone. A cache folder keeps it, under the checksum of all that it depends on.
func (t *training) textModel(cache string) (*ngram.Model, error) {
	options := ngram.Options{Order: 5, MaxBytes: cmp.Or(t.LMBytes, defaultLMBytes)}
	build := func() (*ngram.Model, error) {
		text := &textReader{paths: t.Texts, done: t.phase("language model of the text", 1).task()}
		lm, err := ngram.Build(text.sentences, options)
		return lm, cmp.Or(text.err, err)
	}
	if cache == "" {
		return build()
	}
	key, err := checksum(fmt.Sprint(cacheVersion, options.Order, options.MaxBytes), t.Texts)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(cache, key+".lm")
	// A missing or damaged file is made again.
	if data, err := os.ReadFile(path); err == nil {
		if lm, err := ngram.Load(data); err == nil {
			return lm, nil
		}
	}
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return nil, err
	}
	lm, err := build()
	if err != nil {
		return nil, err
	}
	return lm, files.WriteAtomic(path, lm.Bytes())
}

func checksum(settings string, paths []string) (string, error) {
	sum := sha256.New()
	fmt.Fprintln(sum, settings)
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		size, err := io.Copy(sum, file)
		if err := cmp.Or(err, file.Close()); err != nil {
			return "", err
		}
		fmt.Fprintln(sum, size)
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:16]), nil
}
