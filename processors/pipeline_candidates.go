package processors

import (
	"utter/internal/control"
	"utter/internal/formats/dialects"
	"utter/internal/formats/records"
	"utter/internal/languages/style"
	"utter/internal/learners/search"
	"utter/processors/dsynt"
	"utter/processors/rerank"
	"utter/schemas"
)

// widened is the effort for a list of candidates, which asks for more than the near ties.
func widened(effort search.Effort, nbest int) search.Effort {
	if nbest > 1 {
		effort.Trees, effort.Hypotheses, effort.Margin = max(effort.Trees, nbest/2), max(effort.Hypotheses, nbest), max(effort.Margin, 3)
	}
	return effort
}

// Wider is a pipeline with the same models that searches widely enough to list
// nbest candidates. If p lists several already, it is p.
func (p *Pipeline) Wider(nbest int) *Pipeline {
	if p.nbest > 1 {
		return p
	}
	wider := *p
	wider.nbest, wider.effort = nbest, widened(p.effort, 2*nbest)
	wider.effort.Hypotheses = max(wider.effort.Hypotheses, 3*nbest)
	return &wider
}

// Unstyled is a pipeline that makes the same choices, but leaves a sentence in the spelling and
// the quotes of the stages. Its words are then those of a hypothesis of the stage before the last.
func (p *Pipeline) Unstyled() *Pipeline {
	unstyled := *p
	unstyled.unstyled = true
	return &unstyled
}

// Lenient is a pipeline with the same models that gives a graph's first sentence, whatever its warnings.
func (p *Pipeline) Lenient() *Pipeline {
	lenient := *p
	lenient.nbest, lenient.strict, lenient.effort = 1, false, p.plainEffort
	return &lenient
}

// Trials lists up to nbest sentences of a graph in the house style, with their trees and whatever their warnings.
func (p *Pipeline) Trials(nbest int) func(schemas.Graph) ([]control.Sentence, error) {
	list := p.trials(widened(p.plainEffort, nbest), nbest)
	return func(graph schemas.Graph) ([]control.Sentence, error) {
		all, err := list(graph)
		lang := style.Within(graph.Lang, p.lang)
		if house := p.styleOf(lang, graph.Record()); err == nil && house.ChangesWords() {
			r, _ := p.realizer(lang) // It has just said the graph.
			for i, s := range all {
				words := s.Words()
				all[i] = control.NewSentence(s.Source, append(house.Set(r.language, words), words[len(s.Spoken()):]...))
			}
		}
		return all, err
	}
}

func (p *Pipeline) trials(effort search.Effort, nbest int) func(schemas.Graph) ([]control.Sentence, error) {
	trial := p.Unstyled()
	trial.isTrial, trial.nbest, trial.strict, trial.effort = true, nbest, false, effort
	return func(graph schemas.Graph) ([]control.Sentence, error) {
		return control.Candidates(graph, func(in schemas.Record) (schemas.Record, error) { return trial.Step(StageFor(in), in) })
	}
}

// finish runs the last stage, and tries out the pins of each other candidate with a list and without one.
// House style comes last, so that it has no part in the choice.
func (p *Pipeline) finish(r *realizer, house style.Style, ranker *rerank.Model, in *schemas.Punctuated) (schemas.Record, error) {
	takesPins, ranked := dialects.Of(in.Dialect).OwnLabels && p.nbest > 1 && !p.isTrial, p.nbest
	if takesPins {
		ranked *= 2 // Some will drop out.
	}
	said, err := ranker.Process(r.language, r.lm, in, ranked)
	switch {
	case err != nil:
		return nil, err
	case p.strict && len(said.Warnings) > 0:
		return nil, &records.StrictError{Warnings: said.Warnings}
	case takesPins:
		graph := dsynt.InputOf(&in.Forest, in.Hypotheses[0].Words).Graph()
		control.PinAlternatives(said, in, graph, p.nbest, control.First(p.trials(p.plainEffort, 1)), control.First(p.trials(p.effort, 1)))
	}
	if house.ChangesWords() && !p.unstyled {
		rerank.Rewrite(said, in, func(words []schemas.Word) []schemas.Word { return house.Set(r.language, words) })
	}
	return said, nil
}
