// Package wordlist reads the word lists of a language pack. In a file, "[name]"
// opens a list and "#" a comment line. Entries are parted by white space; each is
// a word and then its fields, parted by colons, with "_" for a space.
package wordlist

import (
	"io/fs"
	"strings"
	"sync"
)

// Lists is safe for concurrent use.
type Lists struct {
	all func() map[string]map[string][]string
}

// Load reads the files data/*.txt of an embedded folder when they are first used.
func Load(files fs.FS) Lists {
	return Lists{sync.OnceValue(func() map[string]map[string][]string {
		all := map[string]map[string][]string{}
		// Neither call can fail on an embedded folder.
		names, _ := fs.Glob(files, "data/*.txt")
		for _, name := range names {
			text, _ := fs.ReadFile(files, name)
			parse(string(text), all)
		}
		return all
	})}
}

func parse(text string, all map[string]map[string][]string) {
	current := map[string][]string{}
	for line := range strings.Lines(text) {
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "#"):
		case strings.HasPrefix(line, "["):
			current = map[string][]string{}
			all[strings.Trim(line, "[]")] = current
		default:
			for entry := range strings.FieldsSeq(line) {
				fields := strings.Split(strings.ReplaceAll(entry, "_", " "), ":")
				current[fields[0]] = fields[1:]
			}
		}
	}
}

// In reports whether a word is in any of the lists.
func (l Lists) In(word string, names ...string) bool {
	for _, name := range names {
		if _, ok := l.all()[name][word]; ok {
			return true
		}
	}
	return false
}

// Field is the i-th field after a word in a list, or "".
func (l Lists) Field(name, word string, i int) string {
	if fields := l.all()[name][word]; i < len(fields) {
		return fields[i]
	}
	return ""
}

// FirstWord is a text up to its first space.
func FirstWord(text string) string {
	first, _, _ := strings.Cut(text, " ")
	return first
}

// LastWord is a text after its last space.
func LastWord(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }
