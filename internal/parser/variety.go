package parser

import (
	"cmp"
	"slices"

	"utter/internal/languages/names/dep"
	"utter/internal/learners/learn"
)

// likenessCost is what an analysis pays for each better one that differs from it only in features and in subtypes of relations.
const likenessCost = 1.5

// varied drops the analyses that differ from a better one only in their punctuation, and holds back those that differ little.
func varied(all []labelledTree) (kept []labelledTree) {
	seen, alike := map[uint64]bool{}, map[uint64]int{}
	for _, t := range bestFirst(all) {
		var outline, whole uint64
		for i, l := range t.labels {
			if relation := dep.Relation(l.relation); relation != dep.Punct {
				outline = mixed(learn.Mix(outline, uint64(i<<16|t.heads[i+1])), string(relation.Base()), string(l.UPOS))
				whole = mixed(whole^outline, l.relation, l.XPOS, string(l.Feats))
			}
		}
		if !seen[whole] {
			t.score -= float32(likenessCost * float32(alike[outline]))
			kept, seen[whole] = append(kept, t), true
			alike[outline]++
		}
	}
	return bestFirst(kept)
}

func mixed(hash uint64, texts ...string) uint64 {
	for _, text := range texts {
		hash = learn.Mix(hash, learn.Hash(text))
	}
	return hash
}

func bestFirst(all []labelledTree) []labelledTree {
	slices.SortStableFunc(all, func(a, b labelledTree) int { return cmp.Compare(b.score, a.score) })
	return all
}
