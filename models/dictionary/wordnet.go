package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"utter/internal/languages/lexicon"
)

// synset is one meaning in WordNet. The files are described in its manual page wndb(5).
type synset struct {
	words      []string
	broader    []string
	isInstance bool
	// frames maps a word's place in words, from 1, to its frames. Those of 0 hold for all.
	frames map[int][]int
}

// wordnet holds one word class.
type wordnet struct {
	synsets map[string]*synset
	// senses lists a lower-case lemma's synsets, commonest first.
	senses map[string][]string
}

const wordnetFolder = "usr/share/wordnet"

func readWordnet(s sources, class string) (*wordnet, error) {
	w := &wordnet{map[string]*synset{}, map[string][]string{}}
	var fault error
	eachRecord := func(file string, visit func(fields []string) bool) error {
		path := s.packaged(filepath.Join(wordnetFolder, file+"."+class))
		return eachLine(path, func(line string) {
			record, _, _ := strings.Cut(line, "|")
			isLicence := strings.HasPrefix(line, " ") || line == ""
			if !isLicence && !visit(strings.Fields(record)) {
				fault = fmt.Errorf("%s: %.40q is no record of WordNet's", path, line)
			}
		})
	}
	err := cmp.Or(eachRecord("data", w.addSynset), eachRecord("index", w.addSenses))
	return w, cmp.Or(err, fault)
}

// counted splits off a count, in some base, and that many groups of fields.
func counted(fields []string, base, width int) (groups [][]string, rest []string, ok bool) {
	if len(fields) == 0 {
		return nil, nil, false
	}
	count, err := strconv.ParseUint(fields[0], base, 16)
	end := 1 + int(count)*width
	if err != nil || end > len(fields) {
		return nil, nil, false
	}
	return slices.Collect(slices.Chunk(fields[1:end], width)), fields[end:], true
}

func (w *wordnet) addSynset(fields []string) bool {
	words, rest, hasWords := counted(fields[min(3, len(fields)):], 16, 2)
	pointers, rest, hasPointers := counted(rest, 10, 4)
	if !hasWords || !hasPointers {
		return false
	}
	s := &synset{frames: map[int][]int{}}
	for _, word := range words {
		lemma, _, _ := strings.Cut(word[0], "(")
		s.words = append(s.words, strings.ReplaceAll(lemma, "_", " "))
	}
	for _, pointer := range pointers {
		if strings.HasPrefix(pointer[0], "@") {
			s.broader, s.isInstance = append(s.broader, pointer[1]), s.isInstance || pointer[0] == "@i"
		}
	}
	frames, _, _ := counted(rest, 10, 3)
	for _, frame := range frames {
		number, _ := strconv.Atoi(frame[1])
		word, _ := strconv.ParseUint(frame[2], 16, 8)
		s.frames[int(word)] = append(s.frames[int(word)], number)
	}
	w.synsets[fields[0]] = s
	return true
}

func (w *wordnet) addSenses(fields []string) bool {
	senses, _, ok := counted(fields[min(2, len(fields)):], 10, 1)
	if ok {
		w.senses[strings.ReplaceAll(fields[0], "_", " ")] = fields[len(fields)-len(senses):]
	}
	return ok
}

// spellings maps each lemma, with its capitals, to its synsets, commonest first.
func (w *wordnet) spellings() map[string][]string {
	all := map[string][]string{}
	for lower, senses := range w.senses {
		for _, id := range senses {
			for _, word := range w.synsets[id].words {
				if strings.EqualFold(word, lower) {
					all[word] = append(all[word], id)
				}
			}
		}
	}
	return all
}

// isKindOf reports whether a synset is, or lies below, a sense of a lemma. Senses count from 1.
func (w *wordnet) isKindOf(id, lemma string, sense int) bool {
	if senses := w.senses[lemma]; len(senses) >= sense && senses[sense-1] == id {
		return true
	}
	return slices.ContainsFunc(w.synsets[id].broader, func(above string) bool { return w.isKindOf(above, lemma, sense) })
}

type kind struct {
	lemma string
	sense int
	trait lexicon.Trait
}

var (
	kindsOfNoun = []kind{
		{"person", 1, lexicon.Person}, {"animal", 1, lexicon.Animal}, {"organization", 1, lexicon.Organization},
		{"time period", 1, lexicon.Time}, {"time unit", 1, lexicon.Time | lexicon.Unit}, {"clock time", 1, lexicon.Time},
		{"unit of measurement", 1, lexicon.Unit}, {"location", 1, lexicon.Place}, {"building", 1, lexicon.Place},
		{"facility", 1, lexicon.Place}, {"room", 1, lexicon.Place}, {"housing", 1, lexicon.Place}, {"place of business", 1, lexicon.Place},
		{"body of water", 1, lexicon.Place}, {"geological formation", 1, lexicon.Place}, {"road", 1, lexicon.Place},
	}
	kindsOfName = []kind{
		{"country", 2, lexicon.Country}, {"country", 1, lexicon.Country}, {"municipality", 1, lexicon.City}, {"river", 1, lexicon.River},
		{"state", 1, lexicon.Region}, {"continent", 1, lexicon.Region}, {"island", 1, lexicon.Region}, {"region", 3, lexicon.Region},
		{"location", 1, lexicon.Place}, {"body of water", 1, lexicon.Place}, {"geological formation", 1, lexicon.Place},
		{"organization", 1, lexicon.Organization}, {"time period", 1, lexicon.Time},
	}
)

// meaning is the trait of the first kind that a synset is of.
func (w *wordnet) meaning(id string, kinds []kind) lexicon.Trait {
	for _, k := range kinds {
		if w.isKindOf(id, k.lemma, k.sense) {
			return k.trait
		}
	}
	return 0
}

// frameTraits has the frames of WordNet's manual page wninput(5).
var frameTraits = []struct {
	trait  lexicon.Trait
	frames []int
}{
	{lexicon.Intransitive, []int{1, 2, 4, 22, 23}},
	{lexicon.Transitive, []int{8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 30, 31}},
	{lexicon.Ditransitive, []int{14}},
	{lexicon.TakesClause, []int{26, 34}},
	{lexicon.TakesInfinitive, []int{24, 28}},
	{lexicon.TakesGerund, []int{33}},
}

func (s *synset) verbTraits(lemma string) (traits lexicon.Trait) {
	for _, frame := range slices.Concat(s.frames[0], s.frames[slices.Index(s.words, lemma)+1]) {
		for _, f := range frameTraits {
			if slices.Contains(f.frames, frame) {
				traits |= f.trait
			}
		}
	}
	return traits
}

// likeliestName puts a country before its namesakes, as for Jordan.
func (w *wordnet) likeliestName(senses []string) string {
	return senses[max(0, slices.IndexFunc(senses, func(id string) bool { return w.meaning(id, kindsOfName) == lexicon.Country }))]
}
