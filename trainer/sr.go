package trainer

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"utter/internal/formats/conllu"
	"utter/internal/formats/dialects"
	"utter/internal/languages/ud"
	"utter/models"
	"utter/processors/rerank"
	"utter/schemas"
	"utter/trainer/internal/habits"
)

func (o Options) checkSR(hasParser bool) error {
	switch {
	case o.SRParsed < 0:
		return errors.New("the number of sentences to parse is negative")
	case o.SRParsed > 0 && (len(o.Texts) == 0 || !hasParser):
		return errors.New("parsed sentences for the SR'19 inputs need raw text and a parser")
	}
	_, err := readEach(o.SRExtra)
	return err
}

// RetrainSR gives a model new stages for the SR'19 inputs, and leaves its other parts as they are. Of reuse it reads Base and Cache.
func RetrainSR(o Options, reuse Reuse) (*models.Model, error) {
	if err := reuse.check(o); err != nil {
		return nil, err
	}
	sentences, err := readCorpus(o.Treebanks, o.SRTreebanks)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(sentences.readDeep(o.SRDeep), o.checkSR(reuse.Base.HasParser())); err != nil {
		return nil, err
	}
	words, model := *reuse.Base.Lexicon, *reuse.Base
	t := &training{Options: o, words: &words}
	if words.FromText {
		if words.LM, err = t.textModel(reuse.Cache); err != nil {
			return nil, err
		}
	}
	model.Card, model.Dialects = cmp.Or(o.Card, model.Card), maps.Clone(model.Dialects)
	return t.withSR(&model, sentences[dialects.Shallow])
}

// withSR trains each dialect twice. The first stages leave out a part of the treebank, and so do the networks,
// so that the reranker can be tuned on that part. The second stages learn from all, and take over networks and weights.
// Where nothing is left out, the first stages are the second too.
func (t *training) withSR(model *models.Model, own []*ud.Sentence) (*models.Model, error) {
	from, err := t.readSources(model, own)
	if err != nil {
		return nil, err
	}
	kept, heldOut := split(from.own)
	if len(heldOut) < heldOutRun || t.words.LM == nil {
		kept, heldOut = from.own, nil
	}
	both := [...]schemas.Dialect{dialects.Deep, dialects.Shallow}
	var first, second [len(both)]*models.Stages
	var tasks, lastTasks []func() error
	progress := t.phase("stages for the SR'19 inputs", 0)
	for i, dialect := range both {
		first[i] = &models.Stages{Rerank: rerank.Untuned()}
		tasks = append(tasks, func() error {
			return t.trainAdvised(model, first[i], dialect, sources{kept, from.extra, from.parsed}, heldOut, progress.task())
		})
		if heldOut == nil {
			second[i] = first[i]
			continue
		}
		second[i] = &models.Stages{Rerank: rerank.Untuned()}
		lastTasks = append(lastTasks, func() error {
			return t.trainDialect(second[i], dialect, slices.Concat(from.own, from.extra), progress.task())
		})
	}
	progress.tasks = len(tasks) + len(lastTasks)
	if err := inParallel(append(tasks, lastTasks...)...); err != nil {
		return nil, err
	}
	for i, dialect := range both {
		second[i].Rerank.Weights, second[i].Rerank.Critic = first[i].Rerank.Weights, first[i].Rerank.Critic
		if model.Dialects[dialect] = second[i]; dialect == dialects.Deep {
			second[i].SSynt.Adviser, second[i].Commas.Adviser = first[i].SSynt.Adviser, first[i].Commas.Adviser
		}
	}
	return reloaded(model)
}

func (t *training) readSources(model *models.Model, own []*ud.Sentence) (from sources, err error) {
	extra, err := readEach(t.SRExtra)
	if err != nil {
		return from, err
	}
	treebank := each(own, func(s *ud.Sentence) *conllu.Sentence { return s.Sentence })
	parsed, err := t.parsedText(model, treebank)
	if err != nil {
		return from, err
	}
	manner, err := habits.Learn(treebank, t.Seed)
	if err != nil {
		return from, err
	}
	rewrite := func(s *conllu.Sentence) *ud.Sentence { return ud.Link(manner.Apply(s)) }
	return sources{own, each(slices.Concat(extra...), rewrite), each(parsed, rewrite)}, nil
}

// trainAdvised trains one dialect's stages, then its networks if there is parsed text, and then the reranker's weights.
func (t *training) trainAdvised(model *models.Model, stages *models.Stages, dialect schemas.Dialect, from sources,
	heldOut []*ud.Sentence, done func(float64)) error {
	const stagesShare = 0.25
	err := t.trainDialect(stages, dialect, slices.Concat(from.own, from.extra), func(share float64) { done(stagesShare * share) })
	if err != nil {
		return err
	}
	if len(from.parsed) > 0 {
		t.trainNetworks(stages, dialect, from, func(share float64) { done(stagesShare + (0.99-stagesShare)*share) })
	}
	defer done(1)
	if heldOut == nil {
		return nil
	}
	trial := &models.Model{Lang: t.Lang, Lexicon: t.words, LM: t.words.LM, DSynt: model.DSynt}
	trial.Dialects = map[schemas.Dialect]*models.Stages{dialect: stages}
	_, err = t.tuneDialect(trial, dialect, heldOut, func(float64) {})
	return err
}
