package main

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"utter/internal/formats/files"
	"utter/internal/languages/lexicon"
)

func eachLine(path string, visit func(line string)) error {
	file, err := files.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	for line, err := range files.Lines(file) {
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		visit(string(line))
	}
	return nil
}

// sentence keeps its words' capitals, which the language model's tokens lack.
type sentence []string

func eachSentence(path string, readers ...func(sentence)) error {
	return eachLine(path, func(line string) {
		s := split(line)
		for _, read := range readers {
			read(s)
		}
	})
}

// split keeps hyphens inside words, and ends a word after its apostrophe: "l'", "eau".
func split(line string) (s sentence) {
	line = strings.ReplaceAll(line, "’", "'")
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' }
	for chunk := range strings.FieldsSeq(line) {
		for chunk != "" {
			end := strings.IndexFunc(chunk, isBreak)
			switch {
			case end < 0:
				end = len(chunk)
			case end == 0:
				_, end = utf8.DecodeRuneInString(chunk)
			case chunk[end] == '\'':
				end++
			}
			s, chunk = append(s, chunk[:end]), chunk[end:]
		}
	}
	return s
}

// at is "" beyond either end.
func (s sentence) at(i int) string {
	if i < 0 || i >= len(s) {
		return ""
	}
	return s[i]
}

// lower takes the capital off the first word only, so that it never turns a name into a function word.
func (s sentence) lower(i int) string {
	if i == 0 {
		return strings.ToLower(s.at(i))
	}
	return s.at(i)
}

func isNumber(word string) bool { return word != "" && unicode.IsDigit(rune(word[0])) }

func isMark(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return !unicode.IsLetter(first) && !unicode.IsDigit(first)
}

func isCapitalized(word string) bool { return word != "" && lexicon.Capitalized(word) }

// eachName visits the runs of capitalized words, but for one that opens the sentence.
func (s sentence) eachName(visit func(start, end int)) {
	for start := 0; start < len(s); start++ {
		end := start
		for isCapitalized(s.at(end)) {
			end++
		}
		opens := start == 0 && end > 0
		if end > start && !opens {
			visit(start, end)
		}
		start = end
	}
}

// lemmas maps a form to its lemma, or to "" if it has several.
type lemmas map[string]string

func (l lemmas) add(form, lemma string) {
	if other, seen := l[form]; seen && other != lemma {
		lemma = ""
	}
	l[form] = lemma
}
