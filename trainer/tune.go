package trainer

import (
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
	weights, progress := map[schemas.Dialect]map[string]float32{}, t.phase("reranker", len(heldOut))
	for _, dialect := range heldOut.dialects() {
		if weights[dialect], err = t.tuneDialect(model, dialect, heldOut[dialect], progress.task()); err != nil {
			return nil, err
		}
	}
	return weights, nil
}

// tuneDialect takes a model that has not seen the sentences.
func (t *training) tuneDialect(model *models.Model, dialect schemas.Dialect, heldOut []*ud.Sentence,
	done func(float64)) (map[string]float32, error) {
	pipeline, err := processors.NewPipeline(processors.Config{Models: []*models.Model{model}})
	if err != nil {
		return nil, err
	}
	var lessons []rerank.Lesson
	tick := ticker(done)
	for _, s := range heldOut {
		if out, err := upToReranker(pipeline, derive.For(dialect, s, t.language().Reading()).Record); err == nil {
			lessons = append(lessons, rerank.Lesson{Hypotheses: out.Hypotheses, Reference: s.ReferenceTokens()})
		}
		tick(len(heldOut))
	}
	reranker := model.Dialects[dialect].Rerank
	reranker.TuneIn(t.words, t.words.LM, lessons)
	return reranker.Weights, nil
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
