package models_test

import (
	"fmt"
	"strings"
	"testing"

	"utter/models"
	"utter/processors"
	"utter/schemas"
)

// The golden file is trained on ../testdata/tiny.conllu and its own parsed text. It is never rewritten.
const firstNetworks = "testdata/v2-networks.utter"

func TestTheFirstAdvisersAndCriticScoreAsTheyDid(t *testing.T) {
	pipeline, err := processors.NewPipeline(processors.Config{Models: []*models.Model{load(t, firstNetworks)}, NBest: 3})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ name, rows, want string }{
		{"in.deep", `1 chase _ VERB _ Tense=Past|ClauseType=Dec 0 ROOT _ _
			2 bird _ NOUN _ Number=Plur|Definite=Def 1 A2 _ _
			3 dog _ NOUN _ Number=Sing|Definite=Def 1 A1 _ _`,
			"The dog chased the birds. -0.437; The dog chased birds. -2.692; The dog chased in the birds. -2.916"},
		{"in.shallow", `1 chase _ VERB VBD Tense=Past 0 root _ _
			2 bird _ NOUN NNS Number=Plur 1 obj _ _
			3 dog _ NOUN NNS Number=Plur 1 nsubj _ _
			4 often _ ADV RB _ 1 advmod _ _`,
			"Dogs chased often birds -3.907; Dogs often chased birds -4.322; Often dogs chased birds -4.534"},
	} {
		rows := strings.ReplaceAll(strings.ReplaceAll(c.rows, "\t", ""), " ", "\t") + "\n"
		var got []string
		for in := range schemas.Read(strings.NewReader(rows), c.name, schemas.FormatOf(c.name)) {
			said, err := pipeline.Realize(in.Record)
			if err != nil {
				t.Fatal(in.Err, err)
			}
			for _, candidate := range said.NBest {
				got = append(got, fmt.Sprintf("%s %.3f", candidate.Text, candidate.Score))
			}
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %q, want %q", c.name, strings.Join(got, "; "), c.want)
		}
	}
}
