package main

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"utter/internal/testkit/brokertest"
	"utter/internal/testkit/shared"
	"utter/schemas"
	"utter/topics"
)

func TestReplayOfTheRerankerWithAnotherLanguageModel(t *testing.T) {
	const count = 150
	refs := shared.Path(t, "data/en/ewt-dev.conllu.gz")
	graphs := strings.Join(strings.SplitAfter(typeCommand(t, "", "derive", refs).stdout, "\n")[:count], "")
	// A model of the references themselves must prefer other candidates.
	var text strings.Builder
	references, err := new(evaluation).readReferences(refs)
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range references.items {
		text.WriteString(strings.Join(item.tokens, " ") + "\n")
	}
	lm := filepath.Join(t.TempDir(), "refs.lm")
	typeCommand(t, text.String(), "lm", "build", "--out", lm).expect(t, 0)

	brokertest.OnBoth(t, func(t *testing.T, broker string) {
		live, trial := newCluster(t, "live", broker), newCluster(t, "trial", broker)
		live.command(t, graphs, "run").expect(t, 0)
		before := live.ends(t)
		live.command(t, "", "replay", "--from-stage", "rerank", "--to-prefix", "trial", "--lm", lm).expect(t, 0, "trial.failed: 0 records")

		if after := live.ends(t); !slices.EqualFunc(before, after, maps.Equal) {
			t.Errorf("the live topics grew from %v to %v", before, after)
		}
		for _, stage := range topics.Stages() {
			if exists, err := trial.Exists(t.Context(), trial.Name(stage.Reads)); exists || err != nil {
				t.Errorf("the replay made %s (%v)", stage.Reads, err)
			}
		}
		sentence := brokertest.Decode[*schemas.Sentence](t, trial.Client, brokertest.Await(t, trial.Client, topics.Sentences, count)[0])
		if len(sentence.Models) != len(topics.Stages()) {
			t.Errorf("a replayed sentence has passed %q", sentence.Models)
		}
		var report comparisonReport
		compared := live.command(t, "", "eval", "--refs", refs, "--compare-prefix", "trial", "--to", "json")
		err := json.Unmarshal([]byte(compared.stdout), &report)
		if err != nil || len(report.Changed) == 0 || report.Runs[0].DIST >= report.Runs[1].DIST {
			t.Errorf("eval gave %.500s %s", compared.stdout, compared.stderr)
		}
	})
}

func (c cluster) ends(t *testing.T) (all []topics.Offsets) {
	for _, topic := range topics.All() {
		ends, err := c.Ends(t.Context(), c.Name(topic))
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, ends)
	}
	return all
}
