package trainer_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"utter/internal/control"
	"utter/internal/exact"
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
		if !isFullLength(s) {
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

func isFullLength(s *conllu.Sentence) bool {
	length := len(strings.Fields(s.Text))
	return length >= 8 && length <= 40
}

func TestFewSentencesAreWarnedOfAndMostOthersHaveTheirWords(t *testing.T) {
	sentences := sharedTreebank(t, "en/gum-dev.conllu")
	pipeline, all, sure, same := newPipeline(t, processors.Config{}), 0, 0, 0
	for i, graph := range devGraphs(t, "en", sentences) {
		if !isFullLength(sentences[i]) {
			continue
		}
		all++
		if got, err := pipeline.Realize(graph.Record()); err == nil && len(got.Warnings) == 0 {
			if sure++; maps.Equal(wordCounts(got.Text), wordCounts(sentences[i].Text)) {
				same++
			}
		}
	}
	if t.Logf("%d sentences, %d with no warning, %d of those with the same words", all, sure, same); sure*100 < all*85 || same*100 < sure*90 {
		t.Error("that is under the floors of 85% and 90%")
	}
}

func TestPinsReachTheTreebanksOwnText(t *testing.T) {
	for treebank, floor := range map[string]int{"en/gum-dev": 87, "de/gsd-dev": 78, "fr/sequoia-dev": 87} {
		t.Run(treebank, func(t *testing.T) {
			t.Parallel()
			pipeline := newPipeline(t, processors.Config{Lang: treebank[:2]})
			model, _ := pipeline.Model("")
			all, reached, pins := 0, 0, 0
			for _, s := range slices.DeleteFunc(sharedTreebank(t, treebank+".conllu"), func(s *conllu.Sentence) bool { return !isFullLength(s) }) {
				all++
				graph, goal, err := exact.Draft(ud.Link(s), model.Language(nil).Reading(), model.Lang)
				if err != nil {
					t.Fatal(err)
				}
				best, err := control.Reach(control.First(pipeline.Trials(1)), graph, goal)
				if err != nil {
					continue
				}
				pins += len(best.Pins)
				if got, err := pipeline.Realize(best.Graph.Record()); err == nil && control.SameWording(got.Text, s.Text) {
					reached++
				}
			}
			if t.Logf("%d of %d sentences, with %d pins", reached, all, pins); reached*100 < all*floor || pins > 2*all {
				t.Errorf("that is under the floor of %d%%, or over 2 pins a sentence", floor)
			}
		})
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
