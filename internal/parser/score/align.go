package score

import "strings"

// align maps the index of each found word that has a partner to that of the gold word. Words are partners if they
// have the same span. Where a multiword token lies, they are paired by the longest common subsequence of their forms.
func align(gold, found []word) map[int]int {
	partners := map[int]int{}
	for g, f := 0, 0; g < len(gold) && f < len(found); {
		// A stretch ends where both sides end a token.
		gEnd, fEnd, to, hasMultiword := g, f, gold[g].from+1, false
		for grown := true; grown; {
			grown = false
			for _, side := range []struct {
				words []word
				end   *int
			}{{gold, &gEnd}, {found, &fEnd}} {
				for ; *side.end < len(side.words) && side.words[*side.end].from < to; *side.end++ {
					w := side.words[*side.end]
					to, hasMultiword, grown = max(to, w.to), hasMultiword || w.inMultiword, true
				}
			}
		}
		if hasMultiword {
			pairByForm(gold[g:gEnd], found[f:fEnd], func(i, j int) { partners[f+j] = g + i })
		} else if gEnd == g+1 && fEnd == f+1 {
			partners[f] = g
		}
		g, f = gEnd, fEnd
	}
	return partners
}

func pairByForm(gold, found []word, pair func(g, f int)) {
	same := func(g, f int) bool {
		return strings.EqualFold(withoutSpaces(gold[g].Form), withoutSpaces(found[f].Form))
	}
	common := make([][]int, len(gold)+1)
	for g := len(gold); g >= 0; g-- {
		common[g] = make([]int, len(found)+1)
		for f := len(found) - 1; f >= 0 && g < len(gold); f-- {
			if common[g][f] = max(common[g+1][f], common[g][f+1]); same(g, f) {
				common[g][f] = common[g+1][f+1] + 1
			}
		}
	}
	for g, f := 0, 0; g < len(gold) && f < len(found); {
		switch {
		case same(g, f):
			pair(g, f)
			g, f = g+1, f+1
		case common[g][f] == common[g+1][f]:
			g++
		default:
			f++
		}
	}
}
