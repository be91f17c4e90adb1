package trainer_test

import (
	"slices"
	"testing"

	"utter/internal/testkit/shared"
	"utter/models"
	"utter/processors"
	"utter/schemas"
	"utter/trainer"
)

func evaluate(t *testing.T, config processors.Config, treebank string) *trainer.Report {
	t.Helper()
	report, err := trainer.Evaluate(newPipeline(t, config), []string{shared.Path(t, "data/"+treebank+".gz")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if report.Unfaithful > 0 {
		t.Errorf("%d graphs gave no faithful sentence", report.Unfaithful)
	}
	return report
}

func checkBLEU(t *testing.T, report *trainer.Report, dialect schemas.Dialect, floor float64) {
	t.Helper()
	at := slices.IndexFunc(report.Stages, func(m trainer.Measure) bool { return m.Name == "BLEU" && m.Dialect == dialect })
	if at < 0 || report.Stages[at].Value < floor {
		t.Errorf("%s: BLEU is under the floor of %v\n%s", dialect, floor, report)
	}
}

func TestGermanFloors(t *testing.T) {
	t.Parallel()
	report := evaluate(t, processors.Config{Lang: "de"}, "de/gsd-dev.conllu")
	checkBLEU(t, report, schemas.DialectShallow, 75)
	checkBLEU(t, report, schemas.DialectDeep, 43.7)
	checkBLEU(t, report, schemas.DialectGraph, 70.2)
	for name, floor := range map[string]float64{"case": 93.5, "verb position": 96.5, "extraposition": 89, "aggregation": 97.5} {
		// The cross-validated rows are stored in the model. The others are measured now, on dev.
		at := slices.IndexFunc(report.Trees, func(s trainer.TreeScore) bool { return s.Name == name && s.Kind == "" && !s.CrossValidated })
		if at < 0 || report.Trees[at].Accuracy < max(floor, report.Trees[at].Baseline) {
			t.Errorf("%s is under its baseline or the floor of %v\n%s", name, floor, report)
		}
	}
}

func TestFrenchFloors(t *testing.T) {
	t.Parallel()
	config := processors.Config{Lang: "fr"}
	pipeline := newPipeline(t, config)
	checkFloor(t, pipeline, officialInputs(t, "fr_sequoia-dev.shallow"), "sr19/fr_sequoia-dev.conllu", 90)
	checkFloor(t, pipeline, officialInputs(t, "fr_sequoia-dev.deep"), "sr19/fr_sequoia-dev.conllu", 65.8)
	checkBLEU(t, evaluate(t, config, "fr/sequoia-dev.conllu"), schemas.DialectGraph, 81.5)
}

func TestALanguageWithNoPackTrains(t *testing.T) {
	t.Parallel()
	treebank := shared.Path(t, "data/other/tr_atis-train.conllu.gz")
	model, err := trainer.Train(trainer.Options{Lang: "tr", Treebanks: []string{treebank}, Seed: 1, SkipParser: true})
	if err != nil {
		t.Fatal(err)
	}
	checkBLEU(t, evaluate(t, processors.Config{Models: []*models.Model{model}}, "other/tr_atis-dev.conllu"), schemas.DialectShallow, 84)
}
