package trainer

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/bleu"
	"utter/internal/grammar"
	"utter/models"
	"utter/processors"
	"utter/schemas"
	"utter/sink"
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
	for _, dialect := range dialects {
		all := newLayers(e.language, dialect, sentences[dialect])
		if dialect == schemas.DialectGraph {
			e.scoreDeepTrees(all)
			e.scoreTrees(all)
		}
		e.scoreStages(dialect, all)
		e.scoreSentences(dialect, all)
	}
	stageOrder := []string{"dsynt", "ssynt", "pos", "order", "surface", "commas", "all"}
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
	var said, oracle [][]string
	failed := 0
	for i, l := range all {
		best, closest := e.realize(l.Record, refs[i])
		if said, oracle = append(said, best), append(oracle, closest); best == nil {
			failed++
		}
	}
	scores := score("BLEU", map[schemas.Dialect]float64{schemas.DialectShallow: 89.6, schemas.DialectDeep: 79.6}[dialect], said)
	score("BLEU of the best hypothesis that reaches rerank", 0, oracle)
	if dialect != schemas.DialectGraph {
		return
	}
	e.Scores, e.Unfaithful = scores, failed
	score("BLEU with no pos and no top", 0, each(all, func(l *layers) []string {
		best, _ := e.realize(underspecified(l.graph(), false, false), nil)
		return best
	}))
}

// realize gives the sentence's tokens, and those of the hypothesis closest to the reference.
func (e *evaluation) realize(record schemas.Record, reference []string) (best, closest []string) {
	hypotheses, err := upToReranker(e.pipeline, record)
	if err != nil {
		return nil, nil
	}
	if sentence, err := e.pipeline.Realize(hypotheses); err == nil {
		best = sentence.Tokens
	}
	highest := -1.0
	for _, h := range hypotheses.Hypotheses {
		var tokens []string
		for i := 0; i < len(h.Words); i += max(h.Words[i].TokenSpan, 1) {
			tokens = append(tokens, strings.Fields(strings.ToLower(cmp.Or(h.Words[i].Token, h.Words[i].Form)))...)
		}
		if counts := bleu.Count(reference, tokens); counts.Score() > highest {
			highest, closest = counts.Score(), tokens
		}
	}
	return best, closest
}
