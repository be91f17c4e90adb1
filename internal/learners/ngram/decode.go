package ngram

import (
	"cmp"
	"slices"
)

// decode is the inverse of encode.
func (m *Model) decode() (*trie, error) {
	t := &trie{}
	for w := range Word(m.vocabulary.words) {
		t.tokens = append(t.tokens, string(m.vocabulary.token(w)))
	}
	var byContext []uint32 // the index of each context of the level before
	for n := range m.tables {
		table := &m.tables[n]
		var level []gram
		for slot := range uint32(table.slots) {
			// Until the level is sorted, count holds 1 + the context number.
			g := gram{word: Word(slot), prob: table.prob(slot)}
			if n > 0 {
				context, w, used := table.gram(slot)
				if !used {
					continue
				}
				if int(context) >= len(byContext) || int(w) >= len(t.tokens) {
					return nil, errInconsistent
				}
				g.parent, g.word = byContext[context], w
			}
			if n+1 < len(m.tables) {
				g.count = table.context(slot)
			}
			level = append(level, g)
		}
		slices.SortFunc(level, func(a, b gram) int {
			return cmp.Compare(uint64(a.parent)<<32|uint64(a.word), uint64(b.parent)<<32|uint64(b.word))
		})
		byContext = make([]uint32, table.Contexts)
		for i := range level {
			if g := &level[i]; g.count > 0 {
				byContext[g.count-1], g.backoff, g.count = uint32(i), table.backoff(g.count-1), 0
			}
		}
		t.levels = append(t.levels, level)
	}
	t.linkSuffixes()
	return t, nil
}
