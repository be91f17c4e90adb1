package records

import (
	"math/bits"
	"sync"
)

// Words are half of what a graph allocates on its way, and each list is garbage one stage later.
// spareWords[n] has lists with room for 1<<n words.
var spareWords [9]sync.Pool

// NewWords gives a list whose words hold anything. The caller sets every field.
func NewWords(count int) []Word {
	class := bits.Len(uint(count - 1))
	if class >= len(spareWords) {
		return make([]Word, count)
	}
	if spare, ok := spareWords[class].Get().(*[]Word); ok {
		return (*spare)[:count]
	}
	return make([]Word, count, 1<<class)
}

// Recycle ends the life of a record that lies between two stages. Nobody else may have the record or its words.
func Recycle(record Record) {
	forest := ForestOf(record)
	if forest == nil {
		return
	}
	for _, h := range forest.Hypotheses {
		if class := bits.Len(uint(cap(h.Words))) - 1; 0 <= class && class < len(spareWords) {
			spare := h.Words
			spareWords[class].Put(&spare)
		}
	}
	forest.Hypotheses = nil
}
