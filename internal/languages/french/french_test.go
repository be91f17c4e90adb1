package french_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"utter/internal/testkit/sketch"
)

func TestClitics(t *testing.T) {
	for want, graph := range map[string]string{
		"il ne la lui donne pas": `
			(d / donner.v :Tense Pres :Polarity Neg :A1 (i / il.p) :A2 (e / elle.p) :A3 (x / il.p))`,
		"elle s' est lavée": `
			(l / laver.v :Tense Past :Reflex Yes :A1 (e / elle.p))`,
		"où habite -t-il": `
			(a / habiter.v :Tense Pres :ClauseType Int :A1 (i / il.p) :LOC (o / où.p))`,
	} {
		assert.Equal(t, want, sketch.Say(t, "fr", graph))
	}
}

func TestAgreementAndContraction(t *testing.T) {
	for want, graph := range map[string]string{
		"la lettre qu' il a signée": `
			(l / lettre.n :Gender Fem :Definite Def :A2-of (s / signer.v :Tense Past :A1 (i / il.p)))`,
		"le prix des billets": `
			(p / prix.n :Gender Masc :Definite Def :POSS (b / billet.n :Number Plur :Definite Def))`,
	} {
		assert.Equal(t, want, sketch.Say(t, "fr", graph))
	}
}
