package wordclass

import "math"

// exchange maximizes the sum of n log n over class pairs, less twice that over classes.
type exchange struct {
	contexts []context
	classOf  []int
	// Words may move among the first classes; rare words and the boundary have one more each.
	classes, width int
	// pairs[side][d*width+c] counts class c with class d after (0) or before (1) it.
	pairs [2][]int64
	sizes []int64

	// Of the word being moved: its neighbours by class, itself aside, and what each class would gain.
	beside [2][]int64
	gains  []float64
	table  []float64
}

func newExchange(contexts []context, classes int) *exchange {
	width, words := classes+2, len(contexts)-2
	e := &exchange{
		contexts: contexts, classOf: make([]int, len(contexts)), classes: classes, width: width,
		sizes: make([]int64, width), gains: make([]float64, classes), table: make([]float64, 1<<16),
	}
	for side := range e.pairs {
		e.pairs[side], e.beside[side] = make([]int64, width*width), make([]int64, width)
	}
	for n := 1; n < len(e.table); n++ {
		e.table[n] = float64(n) * math.Log(float64(n))
	}
	for w := range words {
		e.classOf[w] = w % classes
	}
	e.classOf[words], e.classOf[words+1] = classes, classes+1
	for w := range contexts {
		for _, next := range contexts[w][0] {
			e.addPair(0, e.classOf[w], e.classOf[next.word], next.count)
			e.sizes[e.classOf[w]] += next.count
		}
	}
	return e
}

func (e *exchange) nLogN(n int64) float64 {
	if uint64(n) < uint64(len(e.table)) {
		return e.table[n]
	}
	return float64(n) * math.Log(float64(n))
}

func (e *exchange) addPair(side, class, other int, count int64) {
	e.pairs[side][other*e.width+class] += count
	e.pairs[1-side][class*e.width+other] += count
}

// move puts a word in its best class, and says whether that is a new one.
func (e *exchange) move(w int) bool {
	var count, doubled int64
	for side, neighbours := range e.contexts[w] {
		clear(e.beside[side])
		count, doubled = 0, 0
		for _, n := range neighbours {
			if count += n.count; int(n.word) == w {
				doubled = n.count
			} else {
				e.beside[side][e.classOf[n.word]] += n.count
			}
		}
	}
	old := e.classOf[w]
	e.join(old, -1, count, doubled)
	e.weigh(count, doubled)
	best := old
	for class, gain := range e.gains {
		if gain > e.gains[best]+1e-6 {
			best = class
		}
	}
	e.join(best, +1, count, doubled)
	e.classOf[w] = best
	return best != old
}

// join adds the word being moved to a class, or with a sign of -1 takes it out.
func (e *exchange) join(class int, sign, count, doubled int64) {
	for side, beside := range e.beside {
		for other, n := range beside {
			if n != 0 {
				e.addPair(side, class, other, sign*n)
			}
		}
	}
	e.addPair(0, class, class, sign*doubled)
	e.sizes[class] += sign * count
}

func (e *exchange) weigh(count, doubled int64) {
	for class := range e.gains {
		// A class's pair with itself grows from both sides at once; the loop below takes them singly.
		own, after, before := e.pairs[0][class*e.width+class], e.beside[0][class], e.beside[1][class]
		e.gains[class] = e.nLogN(own+after+before+doubled) - e.nLogN(own+after) - e.nLogN(own+before) + e.nLogN(own) -
			2*(e.nLogN(e.sizes[class]+count)-e.nLogN(e.sizes[class]))
	}
	gains := e.gains
	for side, beside := range e.beside {
		for other, n := range beside {
			if n == 0 {
				continue
			}
			for class, pair := range e.pairs[side][other*e.width:][:len(gains)] {
				gains[class] += e.nLogN(pair+n) - e.nLogN(pair)
			}
		}
	}
}
