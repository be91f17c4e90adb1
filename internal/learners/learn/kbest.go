package learn

import (
	"cmp"
	"slices"
)

// Swap replaces the best answer to one decision with the answer of a lower rank.
type Swap struct{ Decision, Rank int }

// Variant is a set of swaps and the score that it gives up.
type Variant struct {
	Swaps []Swap
	Cost  float32
}

// Variants lists the n cheapest ways to answer independent decisions, none
// costing more than margin. costs[d][r] is what decision d gives up at rank
// r+1, in rising order. The first variant has no swaps.
func Variants(costs [][]float32, n int, margin float32) []Variant {
	best := []Variant{{}}
	for decision, ranks := range costs {
		earlier := len(best)
		for rank, cost := range ranks {
			for _, base := range best[:earlier] {
				total := base.Cost + cost
				if total > margin || earlier == n && total >= best[n-1].Cost {
					break
				}
				best = append(best, Variant{append(slices.Clip(base.Swaps), Swap{decision, rank + 1}), total})
			}
		}
		if len(best) > earlier {
			slices.SortStableFunc(best, func(a, b Variant) int { return cmp.Compare(a.Cost, b.Cost) })
			best = best[:min(len(best), n)]
		}
	}
	return best
}

// Costs is what each choice after the first gives up.
func Costs(choices []Choice) []float32 {
	if len(choices) < 2 {
		return nil
	}
	costs := make([]float32, len(choices)-1)
	for i := range costs {
		costs[i] = choices[0].Score - choices[i+1].Score
	}
	return costs
}
