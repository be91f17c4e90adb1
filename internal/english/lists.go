package english

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
)

//go:embed data/*.txt
var dataFiles embed.FS

// list is the name of a word list in the data files.
type list string

var lists = sync.OnceValue(func() map[list]map[string][]string {
	all := map[list]map[string][]string{}
	// Neither call can fail on an embedded folder.
	names, _ := fs.Glob(dataFiles, "data/*.txt")
	for _, name := range names {
		text, _ := dataFiles.ReadFile(name)
		var current map[string][]string
		for line := range strings.Lines(string(text)) {
			switch line = strings.TrimSpace(line); {
			case strings.HasPrefix(line, "#"):
			case strings.HasPrefix(line, "["):
				current = map[string][]string{}
				all[list(strings.Trim(line, "[]"))] = current
			default:
				for entry := range strings.FieldsSeq(line) {
					fields := strings.Split(strings.ReplaceAll(entry, "_", " "), ":")
					current[fields[0]] = fields[1:]
				}
			}
		}
	}
	return all
})

// in reports whether a word is in any of the lists.
func in(word string, names ...list) bool {
	for _, name := range names {
		if _, ok := lists()[name][word]; ok {
			return true
		}
	}
	return false
}

// field is the i-th field after a word in a list, or "".
func field(name list, word string, i int) string {
	if fields := lists()[name][word]; i < len(fields) {
		return fields[i]
	}
	return ""
}

func firstWord(text string) string {
	first, _, _ := strings.Cut(text, " ")
	return first
}

func lastWord(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }
