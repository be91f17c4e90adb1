package trainer_test

import (
	"slices"
	"strings"
	"testing"

	"utter/internal/formats/conllu"
	"utter/internal/formats/files"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/packs"
	"utter/internal/languages/ud"
	"utter/internal/testkit/shared"
	"utter/processors"
	"utter/schemas"
	"utter/sink"
	"utter/trainer/derive"
)

var englishReading = packs.Language("en", &lexicon.Lexicon{}).Reading()

func sharedTreebank(t *testing.T, name string) []*conllu.Sentence {
	t.Helper()
	sentences, err := conllu.ReadFile(shared.Path(t, "data/"+name+".gz"))
	if err != nil {
		t.Fatal(err)
	}
	return sentences
}

func officialInputs(t *testing.T, name string) []schemas.Record {
	t.Helper()
	path := shared.Path(t, "data/sr19/"+name+".gz")
	file, err := files.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	var records []schemas.Record
	for in := range schemas.Read(file, path, schemas.FormatOf(path)) {
		records = append(records, in.Record)
	}
	return records
}

func newPipeline(t *testing.T, config processors.Config) *processors.Pipeline {
	t.Helper()
	pipeline, err := processors.NewPipeline(config)
	if err != nil {
		t.Fatal(err)
	}
	return pipeline
}

// An error here would be an unfaithful sentence.
func checkFloor(t *testing.T, pipeline *processors.Pipeline, inputs []schemas.Record, references string, floor float64) {
	t.Helper()
	var refs, hyps [][]string
	for i, s := range sharedTreebank(t, references) {
		sentence, err := pipeline.Realize(inputs[i])
		if err != nil {
			t.Fatalf("%s: %v", s.ID, err)
		}
		refs, hyps = append(refs, s.ReferenceTokens()), append(hyps, sentence.Tokens)
	}
	if bleu := sink.Score(refs, hyps).BLEU; bleu < floor {
		t.Errorf("BLEU %.2f is under the floor of %v", bleu, floor)
	}
}

func TestEnglishBLEUFloors(t *testing.T) {
	var full, bare []schemas.Record
	for _, graph := range devGraphs(t, "en", sharedTreebank(t, "en/ewt-dev.conllu")) {
		full = append(full, graph.Record())
		graph.Top, graph.Nodes = "", slices.Clone(graph.Nodes)
		for i := range graph.Nodes {
			graph.Nodes[i].POS = ""
		}
		bare = append(bare, graph.Record())
	}
	pipeline := newPipeline(t, processors.Config{})
	for _, c := range []struct {
		name, references string
		inputs           []schemas.Record
		floor            float64
	}{
		{"shallow", "sr19/en_ewt-dev.conllu", officialInputs(t, "en_ewt-dev.shallow"), 88.1},
		{"deep", "sr19/en_ewt-dev.conllu", officialInputs(t, "en_ewt-dev.deep"), 64.2},
		{"graphs", "en/ewt-dev.conllu", full, 77.7},
		{"graphs with no pos or top", "en/ewt-dev.conllu", bare, 75.5},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			checkFloor(t, pipeline, c.inputs, c.references, c.floor)
		})
	}
}

// describedNodes spells out each node of an SR input with its head, for comparison.
func describedNodes(s *conllu.Sentence, withFeats bool) []string {
	var nodes []string
	for _, token := range s.Tokens {
		fields := []string{token.Form, token.UPOS, token.XPOS, token.Rel}
		if token.Head > 0 {
			fields = append(fields, s.Tokens[token.Head-1].Form)
		}
		if withFeats {
			fields = append(fields, slices.Sorted(strings.SplitSeq(token.Feats, "|"))...)
		}
		nodes = append(nodes, strings.Join(fields, " "))
	}
	return nodes
}

func TestDerivedSRInputsAgreeWithTheOfficialOnes(t *testing.T) {
	references := sharedTreebank(t, "sr19/en_ewt-dev.conllu")
	for _, c := range []struct {
		dialect   schemas.Dialect
		withFeats bool
		floor     float64
	}{{schemas.DialectShallow, true, 99.5}, {schemas.DialectDeep, false, 98}, {schemas.DialectDeep, true, 98}} {
		var agreed, total int
		for i, official := range sharedTreebank(t, "sr19/en_ewt-dev."+strings.TrimPrefix(string(c.dialect), "sr-")) {
			ours := describedNodes(derive.SR(c.dialect, ud.Link(references[i]), englishReading), c.withFeats)
			total += max(len(ours), len(official.Tokens))
			for _, node := range describedNodes(official, c.withFeats) {
				if at := slices.Index(ours, node); at >= 0 {
					agreed, ours = agreed+1, slices.Delete(ours, at, at+1)
				}
			}
		}
		share := 100 * float64(agreed) / float64(total)
		if t.Logf("%s, with features %v: %.2f%% of the nodes agree", c.dialect, c.withFeats, share); share < c.floor {
			t.Errorf("that is under %v%%", c.floor)
		}
	}
}

func TestANormalizedSentenceIsScoredAgainstTheTreebanksOwnTokens(t *testing.T) {
	rows := []string{
		"1 We we PRON PRP Case=Nom|Number=Plur|Person=1|PronType=Prs 2 nsubj _ _",
		"2 saw see VERB VBD Mood=Ind|Tense=Past|VerbForm=Fin 0 root _ _",
		"3 the the DET DT Definite=Def|PronType=Art 6 det _ _",
		"4 wheel wheel NOUN NN Number=Sing 6 compound _ SpaceAfter=No",
		"5 - - PUNCT HYPH _ 4 punct _ SpaceAfter=No",
		"6 chair chair NOUN NN Number=Sing 2 obj _ _",
	}
	sentences, err := conllu.ReadFile(writeFile(t, "one.conllu", strings.ReplaceAll(strings.Join(rows, "\n"), " ", "\t")+"\n\n"))
	if err != nil {
		t.Fatal(err)
	}
	normalized := ud.Normalized(ud.Link(sentences[0]), englishReading)
	got := strings.Join(normalized.ReferenceTokens(), " ")
	if normalized.Tokens[5].Form != "wheel-chair" || got != "we saw the wheel - chair" {
		t.Errorf("the reference is %q, and the last word %q", got, normalized.Tokens[5].Form)
	}
}
