package lexicon

import (
	"iter"
	"strings"
	"sync/atomic"
)

// Analyser reads a lexicon's paradigms backwards, from a form to its tags. It takes a paradigm apart when that is first
// needed, and is safe for concurrent use.
type Analyser struct {
	words     *Lexicon
	paradigms []atomic.Pointer[[]cell]
}

// cell is a tag with the four fields of its Script.
type cell struct{ tag, cutStart, addStart, cutEnd, addEnd string }

// NewAnalyser reads the forms that a lexicon has now.
func NewAnalyser(words *Lexicon) Analyser {
	return Analyser{words, make([]atomic.Pointer[[]cell], len(words.Paradigms))}
}

// Tags yields, in any order, each tag whose form of a lemma is the given one. Both are in lower case.
func (a Analyser) Tags(lemma, form string) iter.Seq[string] {
	return func(yield func(string) bool) {
		cells := a.cells(lemma)
		for i := range cells {
			if cells[i].leadsBack(form, lemma) && !yield(cells[i].tag) {
				return
			}
		}
	}
}

func (c *cell) leadsBack(form, lemma string) bool {
	if len(form)-len(c.addStart)-len(c.addEnd) != len(lemma)-len(c.cutStart)-len(c.cutEnd) {
		return false
	}
	kept, endFits := strings.CutSuffix(form, c.addEnd)
	kept, startFits := strings.CutPrefix(kept, c.addStart)
	return endFits && startFits && c.cutStart+kept+c.cutEnd == lemma
}

func (a Analyser) cells(lemma string) []cell {
	number, ok := a.words.Forms[lemma]
	if !ok || int(number) >= len(a.paradigms) {
		return nil
	}
	if cells := a.paradigms[number].Load(); cells != nil {
		return *cells
	}
	var cells []cell
	for tag, script := range a.words.Paradigms[number] {
		if fields := strings.Split(string(script), "\t"); len(fields) == 4 {
			cells = append(cells, cell{tag, fields[0], fields[1], fields[2], fields[3]})
		}
	}
	a.paradigms[number].Store(&cells)
	return cells
}
