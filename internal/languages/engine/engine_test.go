package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"utter/internal/testkit/sketch"
)

func TestVoiceFollowsTheArguments(t *testing.T) {
	for want, graph := range map[string]string{
		"the order was sent": `
			(s / send.v :Tense Past :A2 (o / order.n :Definite Def))`,
		"it rains": `
			(r / rain.v :Tense Pres)`,
		"he is seen by her": `
			(s / see.v :Voice Pass :Tense Pres :A1 (a / she.p) :A2 (h / he.p))`,
	} {
		assert.Equal(t, want, sketch.Say(t, "en", graph))
	}
}

func TestControlAndRaising(t *testing.T) {
	for want, graph := range map[string]string{
		"she wants to leave": `
			(w / want.v :Tense Pres :A1 (s / she.p) :A2 (l / leave.v :A1 s))`,
		"she wants to be seen": `
			(w / want.v :Tense Pres :A1 (s / she.p) :A2 (l / see.v :A2 s))`,
		"he seems to sleep": `
			(s / seem.v :Tense Pres :A2 (l / sleep.v :A1 (h / he.p)))`,
	} {
		assert.Equal(t, want, sketch.Say(t, "en", graph))
	}
}

func TestRelativesAndQuestions(t *testing.T) {
	for want, graph := range map[string]string{
		"the book that she read": `
			(b / book.n :Definite Def :A2-of (r / read.v :Tense Past :A1 (s / she.p)))`,
		"what did she buy": `
			(b / buy.v :Tense Past :ClauseType Int :A1 (s / she.p) :A2 (w / what.p))`,
		"who left": `
			(l / leave.v :Tense Past :ClauseType Int :A1 (w / who.p))`,
	} {
		assert.Equal(t, want, sketch.Say(t, "en", graph))
	}
}

func TestCoordinationSaysSharedWordsOnce(t *testing.T) {
	for want, graph := range map[string]string{
		"we will pack and ship it": `
			(a / and.c :Tense Fut :op1 (p / pack.v :A1 (w / we.p) :A2 (i / it.p)) :op2 (s / ship.v :A1 w :A2 i))`,
		"he and she sleep": `
			(s / sleep.v :Tense Pres :A1 (a / and.c :op1 (h / he.p) :op2 (x / she.p)))`,
	} {
		assert.Equal(t, want, sketch.Say(t, "en", graph))
	}
}

func TestMentionsAndMeasures(t *testing.T) {
	for want, graph := range map[string]string{
		"she saw herself": `
			(s / see.v :Tense Past :A1 (a / she.p) :A2 a)`,
		"she sold her car": `
			(s / sell.v :Tense Past :A1 (a / she.p) :A2 (c / car.n :POSS a))`,
		"two bottles of wine": `
			(w / wine.n :mod (b / bottle.n :mod (t / two.m)))`,
	} {
		assert.Equal(t, want, sketch.Say(t, "en", graph))
	}
}
