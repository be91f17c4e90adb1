package german_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"utter/internal/testkit/sketch"
)

func TestVerbPlaces(t *testing.T) {
	for want, graph := range map[string]string{
		"wir holen ihn ab": `
			(a / abholen.v :Tense Pres :A1 (w / wir.p) :A2 (e / er.p))`,
		"hast du ihn gefragt": `
			(f / fragen.v :Tense Pres :Aspect Perf :ClauseType Int :A1 (d / du.p) :A2 (e / er.p))`,
		"er sagt dass sie hat warten müssen": `
			(s / sagen.v :Tense Pres :A1 (e / er.p)
				:A2 (w / warten.v :Tense Pres :Aspect Perf :Modal müssen :A1 (x / sie.p)))`,
	} {
		assert.Equal(t, want, sketch.Say(t, "de", graph))
	}
}

func TestCasesAndEndings(t *testing.T) {
	for want, graph := range map[string]string{
		"ich danke einer netten Frau": `
			(d / danken.v :Tense Pres :A1 (i / ich.p) :A2 (f / Frau.n :Gender Fem :Definite Ind :mod (n / nett.a)))`,
		"er hat keine Rechnung": `
			(h / haben.v :Tense Pres :Polarity Neg :A1 (e / er.p) :A2 (r / Rechnung.n :Definite Ind))`,
		"ihm wird gedankt": `
			(d / danken.v :Tense Pres :A2 (e / er.p))`,
	} {
		assert.Equal(t, want, sketch.Say(t, "de", graph))
	}
}
