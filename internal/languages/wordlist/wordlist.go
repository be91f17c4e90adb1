// Package wordlist reads the word lists of a language pack. In a file, "[name]"
// opens a list and "#" a comment line. Entries are parted by white space; each is
// a word and then its fields, parted by colons, with "_" for a space.
package wordlist

import (
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// List is a set of words, each of which may have fields. It is safe for concurrent
// use. The zero List is empty, for a language that has no such words.
type List struct {
	*lazyList
}

type lazyList struct {
	once   sync.Once
	read   func() map[string][]string
	fields map[string][]string
	// outlines has a bit for the outline of each word. Most words that are looked up lack theirs.
	outlines [64]uint64
}

func newList(read func() map[string][]string) List { return List{&lazyList{read: read}} }

func (l *lazyList) entries() map[string][]string {
	l.once.Do(l.load)
	return l.fields
}

func (l *lazyList) load() {
	l.fields = l.read()
	for word := range l.fields {
		l.outlines[outline(word)/64] |= 1 << (outline(word) % 64)
	}
}

// outline hashes a word's length and three of its letters to 12 bits.
func outline(word string) uint32 {
	if word == "" {
		return 0
	}
	return (uint32(word[0]) | uint32(word[len(word)/2])<<8 | uint32(word[len(word)-1])<<16 | uint32(len(word))<<24) * 0x9E3779B1 >> 20
}

// Bind fills a struct of Lists from the files data/*.txt, which are read when a
// list is first used. The field TakesInfinitive is the list [takes-infinitive],
// so a misspelt name does not compile. Fields and lists must match, or that use panics.
func Bind[T any](files fs.FS) *T {
	lists := new(T)
	fields := reflect.ValueOf(lists).Elem()
	names := make([]string, fields.NumField())
	read := sync.OnceValue(func() map[string]map[string][]string {
		all := readAll(files)
		if found := slices.Sorted(maps.Keys(all)); !slices.Equal(found, slices.Sorted(slices.Values(names))) {
			panic(fmt.Sprintf("wordlist: %v declares %q with no data, and lacks %q", fields.Type(), without(names, found),
				without(found, names)))
		}
		return all
	})
	for i := range names {
		names[i] = hyphenated(fields.Type().Field(i).Name)
		fields.Field(i).Set(reflect.ValueOf(newList(func() map[string][]string { return read()[names[i]] })))
	}
	return lists
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

func hyphenated(field string) string {
	var name strings.Builder
	for i, letter := range field {
		if i > 0 && unicode.IsUpper(letter) {
			name.WriteByte('-')
		}
		name.WriteRune(unicode.ToLower(letter))
	}
	return name.String()
}

func readAll(files fs.FS) map[string]map[string][]string {
	all := map[string]map[string][]string{}
	// Neither call can fail on an embedded folder.
	names, _ := fs.Glob(files, "data/*.txt")
	for _, name := range names {
		text, _ := fs.ReadFile(files, name)
		parse(string(text), all)
	}
	return all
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

// Of is a list of a few function words, which need no file.
func Of(words ...string) List {
	entries := map[string][]string{}
	for _, word := range words {
		entries[word] = nil
	}
	return newList(func() map[string][]string { return entries })
}

// Union has the words of all the lists. Of a word in several, it has the fields in the last.
func Union(lists ...List) List {
	return newList(func() map[string][]string {
		entries := map[string][]string{}
		for _, list := range lists {
			maps.Copy(entries, list.entries())
		}
		return entries
	})
}

func (l List) lookUp(word string) (fields []string, ok bool) {
	if l.lazyList == nil {
		return nil, false
	}
	if entries, bit := l.entries(), outline(word); l.outlines[bit/64]>>(bit%64)&1 == 1 {
		fields, ok = entries[word]
	}
	return fields, ok
}

// Has reports whether a word is in the list.
func (l List) Has(word string) bool {
	_, ok := l.lookUp(word)
	return ok
}

// Words yields the list's words, in no order.
func (l List) Words() iter.Seq[string] { return maps.Keys(l.entries()) }

// Field is the i-th field after a word, or "".
func (l List) Field(word string, i int) string {
	if fields, _ := l.lookUp(word); i < len(fields) {
		return fields[i]
	}
	return ""
}

// In reports whether a word is in any of the lists.
func In(word string, lists ...List) bool {
	for _, list := range lists {
		if list.Has(word) {
			return true
		}
	}
	return false
}

// FirstWord is a text up to its first space.
func FirstWord(text string) string {
	first, _, _ := strings.Cut(text, " ")
	return first
}

// LastWord is a text after its last space.
func LastWord(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }

// EndsWith reports whether a word has any of the endings.
func EndsWith(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}
