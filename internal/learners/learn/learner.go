package learn

import (
	"cmp"
	"math"
	"slices"
)

// Learner trains the weights of a structured decoder with averaged MIRA.
type Learner struct {
	entries []entry
	// lateness sums each change times the tick that it came at, which gives the
	// average without touching every weight at every tick.
	lateness []float64
	used     int
	ticks    float64
	limit    float32
	hidden   uint64
	dropout  uint64
	change   map[uint64]float32
}

type entry struct {
	feature uint64
	weight  float32
}

// NewLearner starts from zero weights. No step is larger than limit, and each
// example is decoded without a share dropout of the features.
func NewLearner(limit float32, dropout float64) *Learner {
	const slots = 1 << 12
	return &Learner{
		entries: make([]entry, slots), lateness: make([]float64, slots),
		limit: limit, dropout: uint64(dropout * (1 << 32)), change: map[uint64]float32{},
	}
}

func (l *Learner) find(feature uint64) int {
	mask := len(l.entries) - 1
	at := int(feature>>20) & mask
	for l.entries[at].feature != feature && l.entries[at].feature != 0 {
		at = (at + 1) & mask
	}
	return at
}

func (l *Learner) isHidden(feature uint64) bool { return (feature*l.hidden)>>32 < l.dropout }

// Sum implements Scorer.
func (l *Learner) Sum(features []uint64) float32 {
	var sum float32
	for _, feature := range features {
		if !l.isHidden(feature) {
			sum += l.entries[l.find(feature)].weight
		}
	}
	return sum
}

// Next begins an example.
func (l *Learner) Next() {
	l.ticks++
	l.hidden = Mix(uint64(l.ticks), 0x5851F42D4C957F2D) | 1
}

// Update takes the smallest step after which gold beats guess by loss.
func (l *Learner) Update(gold, guess []uint64, loss float32) {
	clear(l.change)
	for _, feature := range gold {
		l.change[feature]++
	}
	for _, feature := range guess {
		l.change[feature]--
	}
	// The norm is a sum of small whole numbers, so the map's order cannot change it.
	var norm float32
	for feature, count := range l.change {
		if count == 0 || l.isHidden(feature) {
			delete(l.change, feature)
			continue
		}
		norm += count * count
	}
	shortfall := loss + l.Sum(guess) - l.Sum(gold)
	if norm == 0 || shortfall <= 0 {
		return
	}
	step := min(l.limit, shortfall/norm)
	for feature, count := range l.change {
		at := l.claim(feature)
		l.entries[at].weight += step * count
		l.lateness[at] += l.ticks * float64(step*count)
	}
}

func (l *Learner) claim(feature uint64) int {
	at := l.find(feature)
	if l.entries[at].feature == feature {
		return at
	}
	if l.used++; l.used*2 > len(l.entries) {
		l.grow()
		at = l.find(feature)
	}
	l.entries[at].feature = feature
	return at
}

func (l *Learner) grow() {
	entries, lateness := l.entries, l.lateness
	l.entries, l.lateness = make([]entry, 2*len(entries)), make([]float64, 2*len(entries))
	for i, e := range entries {
		if e.feature != 0 {
			at := l.find(e.feature)
			l.entries[at], l.lateness[at] = e, lateness[i]
		}
	}
}

// Finish averages the weights and keeps the largest that fit in maxBytes.
func (l *Learner) Finish(maxBytes int) *Weights {
	var averaged []entry
	for i, e := range l.entries {
		if e.feature != 0 {
			averaged = append(averaged, entry{e.feature, e.weight - float32(l.lateness[i]/(l.ticks+1))})
		}
	}
	slices.SortFunc(averaged, func(a, b entry) int {
		return cmp.Or(cmp.Compare(abs(b.weight), abs(a.weight)), cmp.Compare(a.feature, b.feature))
	})
	w := &Weights{Buckets: make([]byte, bucketSize*min(len(averaged)+1, maxBytes/bucketSize))}
	for _, e := range averaged {
		w.Scale = max(w.Scale, abs(e.weight)/math.MaxInt16, math.SmallestNonzeroFloat32)
		w.put(e.feature, quantize(e.weight, w.Scale))
	}
	return w
}
