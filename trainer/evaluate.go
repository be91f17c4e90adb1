package trainer

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/learners/bleu"
	"utter/models"
	"utter/processors"
	"utter/schemas"
	"utter/sink"
	"utter/topics"
)

// evaluation scores one model.
type evaluation struct {
	Report
	model    *models.Model
	language grammar.Language
	pipeline *processors.Pipeline
}

// Evaluate scores each stage on treebanks that it was not trained on. The SR'19
// inputs are derived from srTreebanks, if there are any.
func Evaluate(pipeline *processors.Pipeline, treebanks, srTreebanks []string) (*Report, error) {
	sentences, err := readCorpus(treebanks, srTreebanks)
	if err != nil {
		return nil, err
	}
	model, err := pipeline.Model("")
	if err != nil {
		return nil, err
	}
	e := &evaluation{model: model, language: model.Language(nil), pipeline: pipeline}
	sentences.normalize(e.language.Reading())
	e.Model, e.Sentences = model.Version, len(sentences[schemas.DialectGraph])
	for _, dialect := range dialects.All() {
		all := newLayers(e.language, dialect, sentences[dialect])
		if dialects.Of(dialect).OwnLabels {
			e.scoreDeepTrees(all)
			e.scoreTrees(all)
		}
		e.scoreStages(dialect, all)
		e.scoreSentences(dialect, all)
	}
	stageOrder := append(topics.StageNames(), "all")
	slices.SortStableFunc(e.Stages, func(a, b Measure) int { return slices.Index(stageOrder, a.Stage) - slices.Index(stageOrder, b.Stage) })
	return &e.Report, nil
}

// share counts how often something was right.
type share struct{ right, total int }

func (s *share) add(right bool) {
	if s.total++; right {
		s.right++
	}
}

func (s *share) percent() float64 { return 100 * float64(s.right) / float64(max(s.total, 1)) }

func (e *evaluation) note(stage, name string, dialect schemas.Dialect, s share, published float64) {
	if s.total > 0 {
		e.Stages = append(e.Stages, Measure{stage, name, dialect, s.percent(), s.total, published})
	}
}

// underspecified leaves out the tags and the top.
func underspecified(graph *schemas.SemGraph, keepTags, keepTop bool) *schemas.SemGraph {
	out := *graph
	if !keepTop {
		out.Top = ""
	}
	if !keepTags {
		out.Nodes = slices.Clone(graph.Nodes)
		for i := range out.Nodes {
			out.Nodes[i].POS = ""
		}
	}
	return &out
}

func (e *evaluation) scoreSentences(dialect schemas.Dialect, all []*layers) {
	refs := each(all, func(l *layers) []string { return l.Sentence.ReferenceTokens() })
	score := func(name string, published float64, hyps [][]string) sink.Scores {
		scores := sink.Score(refs, hyps)
		e.Stages = append(e.Stages, Measure{"all", name, dialect, scores.BLEU, len(all), published})
		return scores
	}
	var said [][]string
	var oracles [len(searchingStages)][][]string
	failed := 0
	for i, l := range all {
		best, hypotheses := e.realize(l.Record)
		if said = append(said, best); best == nil {
			failed++
		}
		for at, tokens := range closest(hypotheses, refs[i]) {
			oracles[at] = append(oracles[at], tokens)
		}
	}
	scores := score("BLEU", map[schemas.Dialect]float64{schemas.DialectShallow: 89.6, schemas.DialectDeep: 79.6}[dialect], said)
	for at, stage := range searchingStages {
		if !dialects.Of(dialect).WordsGiven || stage.name == "order" {
			score("oracle BLEU of the n-best after "+stage.name, 0, oracles[at])
		}
	}
	if !dialects.Of(dialect).OwnLabels {
		return
	}
	e.Scores, e.Unfaithful = scores, failed
	score("BLEU with no pos and no top", 0, each(all, func(l *layers) []string {
		best, _ := e.realize(underspecified(l.graph(), false, false))
		return best
	}))
}

// realize gives the sentence's tokens, and the hypotheses that it was picked from.
func (e *evaluation) realize(record schemas.Record) (best []string, hypotheses []schemas.Hypothesis) {
	out, err := upToReranker(e.pipeline, record)
	if err != nil {
		return nil, nil
	}
	if sentence, err := e.pipeline.Realize(out); err == nil {
		best = sentence.Tokens
	}
	return best, out.Hypotheses
}

// searchingStages pass on several hypotheses. score is a stage's place in Hypothesis.Scores.
var searchingStages = [...]struct {
	name  string
	score int
}{{"ssynt", 1}, {"order", 3}, {"commas", 5}}

// closest gives, for each searching stage, the tokens of the hypothesis nearest to the
// reference among those that took the best answer of every later stage.
func closest(hypotheses []schemas.Hypothesis, reference []string) (nearest [len(searchingStages)][]string) {
	highest := slices.Repeat([]float64{-1}, len(nearest))
	for _, h := range hypotheses {
		var tokens []string
		for i := 0; i < len(h.Words); i += max(h.Words[i].TokenSpan, 1) {
			tokens = append(tokens, strings.Fields(strings.ToLower(cmp.Or(h.Words[i].Token, h.Words[i].Form)))...)
		}
		counts := bleu.Count(reference, tokens)
		nearness := counts.Score()
		for at, stage := range searchingStages {
			later := h.Scores[min(stage.score+1, len(h.Scores)):]
			if nearness > highest[at] && !slices.ContainsFunc(later, func(score float32) bool { return score != 0 }) {
				highest[at], nearest[at] = nearness, tokens
			}
		}
	}
	return nearest
}
