package trainer

import (
	"utter/internal/formats/dialects"
	"utter/internal/languages/ud"
	"utter/models"
	"utter/processors"
	"utter/processors/rerank"
	"utter/schemas"
	"utter/trainer/derive"
)

// Every sixth run of sentences is held out. Neighbours repeat each other, so single
// sentences would be too easy.
const heldOutShare, heldOutRun = 6, 100

func split(sentences []*ud.Sentence) (kept, heldOut []*ud.Sentence) {
	for i, s := range sentences {
		if i/heldOutRun%heldOutShare == heldOutShare-1 {
			heldOut = append(heldOut, s)
		} else {
			kept = append(kept, s)
		}
	}
	return kept, heldOut
}

// tune finds the reranker's weights. It finds none without text, whose language
// model alone has not seen the held-out sentences, or with too few of those.
func (t *training) tune() (map[schemas.Dialect]map[string]float32, error) {
	kept, heldOut := corpus{}, corpus{}
	for dialect, sentences := range t.corpus {
		if kept[dialect], heldOut[dialect] = split(sentences); len(heldOut[dialect]) < heldOutRun || t.words.LM == nil {
			return nil, nil
		}
	}
	model, err := t.trainStages("stages without the held-out part", kept)
	if err != nil {
		return nil, err
	}
	pipeline, err := processors.NewPipeline(processors.Config{Models: []*models.Model{model}})
	if err != nil {
		return nil, err
	}
	weights, progress := map[schemas.Dialect]map[string]float32{}, t.phase("reranker", len(dialects.All()))
	for _, dialect := range dialects.All() {
		var lessons []rerank.Lesson
		tick := ticker(progress.task())
		for _, s := range heldOut[dialect] {
			if out, err := upToReranker(pipeline, derive.For(dialect, s, t.language().Reading()).Record); err == nil {
				lessons = append(lessons, rerank.Lesson{Hypotheses: out.Hypotheses, Reference: s.ReferenceTokens()})
			}
			tick(len(heldOut[dialect]))
		}
		reranker := model.Dialects[dialect].Rerank
		reranker.Tune(t.words.LM, lessons)
		weights[dialect] = reranker.Weights
	}
	return weights, nil
}

func upToReranker(pipeline *processors.Pipeline, record schemas.Record) (*schemas.Punctuated, error) {
	for {
		if out, done := record.(*schemas.Punctuated); done {
			return out, nil
		}
		var err error
		if record, err = pipeline.Step(processors.StageFor(record), record); err != nil {
			return nil, err
		}
	}
}
