package trees

import "slices"

// item is a way to build a span from two smaller ones: where they meet, and the rank of each.
type item struct {
	score               float32
	split, inner, outer int16
}

// chart is Eisner's, with the k best items in each cell. Both tables are indexed by a head and the span's other end:
// in open that end is the head's dependent, and in closed it is the last word below the head on that side.
type chart struct {
	k            int
	open, closed [][][]item
}

func projective(arcs [][]float32, k int) []Tree {
	n := len(arcs) - 1
	c := &chart{k: k, open: make([][][]item, n+1), closed: make([][][]item, n+1)}
	for head := 1; head <= n; head++ {
		c.open[head], c.closed[head] = make([][]item, n+1), make([][]item, n+1)
		c.closed[head][head] = []item{{}}
	}
	for length := 1; length < n; length++ {
		for left := 1; left+length <= n; left++ {
			c.fill(arcs, left, left+length)
		}
	}
	var whole []item
	for root := 1; root <= n; root++ {
		whole = c.join(whole, c.closed[root][1], c.closed[root][n], root, arcs[root][0])
	}
	trees := make([]Tree, len(whole))
	for i, it := range whole {
		trees[i] = Tree{make([]int, n+1), it.score}
		c.readClosed(trees[i].Heads, int(it.split), 1, it.inner)
		c.readClosed(trees[i].Heads, int(it.split), n, it.outer)
	}
	return trees
}

func (c *chart) fill(arcs [][]float32, left, right int) {
	var facing []item
	for split := left; split < right; split++ {
		facing = c.join(facing, c.closed[left][split], c.closed[right][split+1], split, 0)
	}
	for _, ends := range [2][2]int{{left, right}, {right, left}} {
		head, end := ends[0], ends[1]
		c.open[head][end] = slices.Clone(facing)
		for i := range facing {
			c.open[head][end][i].score += arcs[end][head]
		}
		for dependent := left; dependent <= right; dependent++ {
			if dependent != head {
				c.closed[head][end] = c.join(c.closed[head][end], c.open[head][dependent], c.closed[dependent][end], dependent, 0)
			}
		}
	}
}

// join adds to the best items those pairs that belong among them.
func (c *chart) join(best, inner, outer []item, split int, score float32) []item {
	if best == nil {
		best = make([]item, 0, c.k)
	}
	for i, a := range inner {
		for j, b := range outer {
			sum, at := a.score+b.score+score, len(best)
			if at == c.k && !(sum > best[at-1].score) {
				if j == 0 {
					return best
				}
				break
			}
			for at > 0 && best[at-1].score < sum {
				at--
			}
			best = slices.Insert(best[:min(len(best), c.k-1)], at, item{sum, int16(split), int16(i), int16(j)})
		}
	}
	return best
}

func (c *chart) readClosed(heads []int, head, end int, rank int16) {
	if head == end {
		return
	}
	closed := c.closed[head][end][rank]
	dependent := int(closed.split)
	open := c.open[head][dependent][closed.inner]
	heads[dependent] = head
	c.readClosed(heads, min(head, dependent), int(open.split), open.inner)
	c.readClosed(heads, max(head, dependent), int(open.split)+1, open.outer)
	c.readClosed(heads, dependent, end, closed.outer)
}
