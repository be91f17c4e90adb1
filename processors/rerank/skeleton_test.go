package rerank

import (
	"slices"
	"strings"
	"testing"

	"utter/schemas"
)

func tagged(sentence string) (words []schemas.Word) {
	for token := range strings.FieldsSeq(sentence) {
		form, tag, _ := strings.Cut(token, "/")
		words = append(words, schemas.Word{Form: form, Tag: tag})
	}
	return words
}

func TestAStoredSkeletonModelPrefersTheTreebanksPunctuation(t *testing.T) {
	learned := Untuned()
	sentences := [][]schemas.Word{tagged("Today/RB ,/, we/PRP left/VBD ./."), tagged("We/PRP left/VBD today/RB ./.")}
	if err := learned.LearnSkeletons(slices.Repeat(sentences, 5)); err != nil {
		t.Fatal(err)
	}
	stored := &Model{Weights: learned.Weights, Skeletons: learned.Skeletons}
	if err := stored.Prepare(); err != nil {
		t.Fatal(err)
	}
	score := func(words []schemas.Word) float32 {
		return skeleton{}.score(judge{Model: stored}, schemas.Hypothesis{Words: words})
	}
	good := score(tagged("Today/RB ,/, we/PRP slept/VBD ./."))
	if bad := score(tagged(",/, we/PRP slept/VBD today/RB ./.")); good <= bad {
		t.Errorf("a comma at the start scores %v, and in its place %v", bad, good)
	}
}
