package tree

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
	"utter/schemas"
)

func TestABorrowedTreeKeepsNothingOfAnEarlierOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		words := make([]schemas.Word, 1+random.IntN([]int{5, 40, 400}[random.IntN(3)]))
		for i := range words {
			words[i] = schemas.Word{Node: i, Lemma: strconv.Itoa(random.Int()), Head: schemas.None, MovedFrom: schemas.None}
			if i > 0 {
				words[i].Head = random.IntN(i)
			}
		}
		fresh, borrowed, added := New(words), Borrow(words), random.IntN(60)
		for _, each := range []*Tree{fresh, borrowed} {
			for i := range added {
				each.AddFunctionWord(each.Nodes[i/2], "of", upos.Adp, dep.Case).Raise(each.Root)
			}
		}
		if len(borrowed.Root.TopDown()) != len(words)+added || !slices.Equal(borrowed.Finish(), fresh.Words()) {
			t.Fatalf("a tree of %d words and %d more differs from a new one", len(words), added)
		}
	}
}
