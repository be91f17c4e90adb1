package lexicon

import (
	"cmp"
	"hash/maphash"
	"maps"
	"slices"
)

// Inflection is a lower-case lemma with one of its paradigm's tags.
type Inflection struct{ Lemma, Tag string }

// Reverse finds the lemmas of a form.
type Reverse struct {
	words  *Lexicon
	lemmas []string
	// index is sorted. Each number has a form's hash in its upper half, and the place of a lemma in the lower.
	index []uint64
	seed  maphash.Seed
}

// Reverse indexes every form of every paradigm.
func (l *Lexicon) Reverse() *Reverse {
	r, scripts := &Reverse{words: l, seed: maphash.MakeSeed()}, make([][]Script, len(l.Paradigms))
	for i, paradigm := range l.Paradigms {
		scripts[i] = slices.Compact(slices.Sorted(maps.Values(paradigm)))
	}
	for lemma, paradigm := range l.Forms {
		for _, script := range scripts[paradigm] {
			if form, ok := script.Apply(lemma); ok {
				r.index = append(r.index, r.hash(form)<<32|uint64(len(r.lemmas)))
			}
		}
		r.lemmas = append(r.lemmas, lemma)
	}
	slices.Sort(r.index)
	return r
}

func (r *Reverse) hash(form string) uint64 { return maphash.String(r.seed, form) >> 32 }

// Inflections lists, in a fixed order, all that give a lower-case form.
func (r *Reverse) Inflections(form string) (found []Inflection) {
	hash := r.hash(form)
	for at, _ := slices.BinarySearch(r.index, hash<<32); at < len(r.index) && r.index[at]>>32 == hash; at++ {
		lemma := r.lemmas[uint32(r.index[at])]
		for tag, script := range r.words.Paradigms[r.words.Forms[lemma]] {
			if made, ok := script.Apply(lemma); ok && made == form {
				found = append(found, Inflection{lemma, tag})
			}
		}
	}
	slices.SortFunc(found, func(a, b Inflection) int { return cmp.Or(cmp.Compare(a.Lemma, b.Lemma), cmp.Compare(a.Tag, b.Tag)) })
	return slices.Compact(found)
}

// Traits are all that the word is known to have.
func (w Word) Traits() Trait { return w.traits }
