package trainer_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"utter/internal/formats/conllu"
	"utter/internal/languages/ud"
	"utter/processors"
	"utter/schemas"
	"utter/trainer/derive"
)

func devGraphs(t *testing.T, lang string, sentences []*conllu.Sentence) []schemas.Graph {
	t.Helper()
	model, err := newPipeline(t, processors.Config{}).Model(lang)
	if err != nil {
		t.Fatal(err)
	}
	var graphs []schemas.Graph
	for _, s := range sentences {
		graph, err := derive.Graph(ud.Link(s), model.Language(nil).Reading())
		if err != nil || graph.ID != s.ID {
			t.Fatalf("%s: %v", s.ID, err)
		}
		graph.Lang = lang
		graphs = append(graphs, graph)
	}
	return graphs
}

var word = regexp.MustCompile(`[\pL\pN_]+`)

// wordCounts leaves out the words that a graph leaves free.
func wordCounts(text string) map[string]int {
	counts := map[string]int{}
	for _, w := range word.FindAllString(strings.ToLower(text), -1) {
		if !slices.Contains([]string{"that", "which", "who", "whom"}, w) {
			counts[w]++
		}
	}
	return counts
}

// sameWords is the percentage of the sentences of 8 to 40 words that come back with their own words.
func sameWords(t *testing.T, sentences []*conllu.Sentence, graphs []schemas.Graph) float64 {
	t.Helper()
	pipeline, same, all := newPipeline(t, processors.Config{}), 0.0, 0.0
	for i, s := range sentences {
		if length := len(strings.Fields(s.Text)); length < 8 || length > 40 {
			continue
		}
		all++
		if got, err := pipeline.Realize(graphs[i].Record()); err == nil && maps.Equal(wordCounts(got.Text), wordCounts(s.Text)) {
			same++
		}
	}
	return 100 * same / all
}

func checkGraphsKeepLittle(t *testing.T, graphs []schemas.Graph, mostMarkers, mostNames int) {
	t.Helper()
	var nodes, grammemes, literals, edges, markers, names int
	for _, graph := range graphs {
		for _, node := range graph.Nodes {
			nodes, grammemes = nodes+1, grammemes+len(node.Feats)
			if node.Feats["Literal"] != "" {
				literals++
			}
			if node.Feats["Front"] != "" || node.POS == "PUNCT" && node.Feats["Literal"] == "" {
				t.Errorf("%s has %+v", graph.ID, node)
			}
		}
		for _, edge := range graph.Edges {
			if edges++; edge.Marker != "" {
				markers++
			}
			if edge.Role == "NAME" {
				names++
			}
		}
	}
	t.Logf("%d edges: %d markers, %d NAME; %d nodes: %d literals, %d grammemes", edges, markers, names, nodes, literals, grammemes)
	if markers*100 > edges*mostMarkers || names*100 > edges*mostNames || literals*100 >= nodes*3 || grammemes*10 >= nodes*8 {
		t.Error("that is over the format's shares")
	}
}

func TestDerivedGraphsKeepLittleAndGiveTheirWordsBack(t *testing.T) {
	for _, c := range []struct {
		treebank               string
		mostMarkers, mostNames int
		floor, floorWithNoPOS  float64
	}{
		{"en/gum-dev", 12, 12, 87, 83},
		{"en/ewt-dev", 12, 12, 79, 75},
		{"de/gsd-dev", 14, 100, 82, 78},
		{"fr/sequoia-dev", 22, 100, 84, 80},
	} {
		t.Run(c.treebank, func(t *testing.T) {
			t.Parallel()
			sentences := sharedTreebank(t, c.treebank+".conllu")
			graphs := devGraphs(t, c.treebank[:2], sentences)
			checkGraphsKeepLittle(t, graphs, c.mostMarkers, c.mostNames)
			tagged := sameWords(t, sentences, graphs)
			for _, graph := range graphs {
				for i := range graph.Nodes {
					graph.Nodes[i].POS = ""
				}
			}
			untagged := sameWords(t, sentences, graphs)
			if t.Logf("same words: %.1f, and %.1f with no pos", tagged, untagged); tagged < c.floor || untagged < c.floorWithNoPOS {
				t.Errorf("that is under the floors of %v and %v", c.floor, c.floorWithNoPOS)
			}
		})
	}
}
