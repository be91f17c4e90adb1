package processors

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"utter/internal/formats/dialects"
	"utter/internal/formats/records"
	"utter/internal/languages/style"
	"utter/internal/learners/search"
	"utter/processors/surface"
	"utter/schemas"
)

// StageFor names the stage that reads a record, or is "" for a finished sentence.
func StageFor(in schemas.Record) string {
	if kind, ok := records.Lookup(in); ok {
		return kind.Reader()
	}
	return ""
}

// Step runs one stage. It is pure and deterministic; an error means a bad record,
// or one that would take too much work.
//
// The stage "dsynt" first plans a graph's values and sentences, and "plan" does only that. Between
// the stages, a document or a message is a record of an internal type, which is for Step and the topics.
func (p *Pipeline) Step(stage string, in schemas.Record) (_ schemas.Record, err error) {
	defer containPanic(stage, &err)
	if _, isGraph := in.(*schemas.SemGraph); stage == "" || StageFor(in) != stage && !(isGraph && stage == records.PlanStage) {
		return nil, fmt.Errorf("the stage %q does not read a %T", stage, in)
	}
	if in, err = p.plan(in); err != nil || stage == records.PlanStage {
		return in, err
	}
	if document, ok := in.(*records.Document); ok {
		return p.stepDocument(stage, document)
	}
	return p.stepSentence(stage, in)
}

func (p *Pipeline) stepSentence(stage string, in schemas.Record) (_ schemas.Record, err error) {
	defer containPanic(stage, &err) // So that a message's fallback is still tried.
	lang := strings.ToLower(style.Within(in.Meta().Lang, p.lang))
	r, err := p.realizer(lang)
	if err != nil {
		return nil, err
	}
	if err := checkWork(in); err != nil {
		return nil, err
	}
	out, err := p.run(r, p.styleOf(lang, in), in)
	if err != nil {
		return nil, err
	}
	header := out.Meta()
	header.Lang, header.Models = lang, slices.Concat(header.Models, []string{r.stamps[stage]})
	return out, nil
}

// styleOf leaves out the SR'19 inputs, which are scored against their treebanks' text.
func (p *Pipeline) styleOf(lang string, in schemas.Record) style.Style {
	if !dialects.Of(cmp.Or(in.Meta().Dialect, dialects.Graph)).OwnLabels {
		return style.Style{}
	}
	return p.house.For(lang)
}

func (p *Pipeline) run(r *realizer, house style.Style, record schemas.Record) (schemas.Record, error) {
	if graph, ok := record.(*schemas.SemGraph); ok {
		return house.Deepen(r.language, graph, r.DSynt.Process)
	}
	dialect := record.Meta().Dialect
	stages := r.Dialects[dialect]
	if _, deep := record.(*schemas.DSynt); stages == nil || deep && stages.SSynt == nil {
		return nil, fmt.Errorf("the model %s does not serve the dialect %.40q here", r.Version, dialect)
	}
	effort := p.effortFor(records.ForestOf(record))
	switch in := record.(type) {
	case *schemas.DSynt:
		return stages.SSynt.Process(r.language, in, effort), nil
	case *schemas.SSynt:
		return stages.POS.Process(r.language, in), nil
	case *schemas.Tagged:
		return stages.Order.Process(r.language, stages.Scripts, in, effort), nil
	case *schemas.Ordered:
		return surface.Process(r.language, stages.Scripts, in), nil
	case *schemas.Surface:
		return stages.Commas.ProcessIn(house, r.language, in, effort), nil
	case *schemas.Punctuated:
		return p.finish(r, house, stages.Rerank, in)
	}
	return nil, fmt.Errorf("no stage reads a %T", record)
}

func (p *Pipeline) effortFor(forest *schemas.Forest) search.Effort {
	effort := p.effort
	// An SR'19 input leaves far more open than a graph, and gains from a wide search.
	if !dialects.Of(cmp.Or(forest.Dialect, dialects.Graph)).OwnLabels && effort.Network {
		effort.Trees, effort.Hypotheses = max(effort.Trees, 6), max(effort.Hypotheses, 32)
		effort.Beam, effort.Margin = max(effort.Beam, 16), max(effort.Margin, 2)
	}
	return affordable(effort, forest)
}
