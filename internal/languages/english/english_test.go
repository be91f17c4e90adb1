package english_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"utter/internal/testkit/sketch"
)

func TestVerbGroups(t *testing.T) {
	for want, graph := range map[string]string{
		"it will have been being built": `
			(b / build.v :Tense Fut :Aspect PerfProg :A2 (i / it.p))`,
		"they did not pay": `
			(p / pay.v :Tense Past :Polarity Neg :A1 (t / they.p))`,
		"we had to wait": `
			(w / wait.v :Tense Past :Modal must :A1 (x / we.p))`,
	} {
		assert.Equal(t, want, sketch.Say(t, "en", graph))
	}
}

func TestNounPhrases(t *testing.T) {
	for want, graph := range map[string]string{
		"no parcels": `
			(p / parcel.n :Number Plur :Polarity Neg)`,
		"a friend of mine": `
			(f / friend.n :Definite Ind :POSS (i / I.p))`,
	} {
		assert.Equal(t, want, sketch.Say(t, "en", graph))
	}
}
