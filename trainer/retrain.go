package trainer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"utter/internal/languages/packs"
	"utter/internal/languages/ud"
	"utter/models"
	"utter/processors"
	"utter/processors/commas"
	"utter/processors/dsynt"
	"utter/processors/order"
	"utter/processors/pos"
	"utter/processors/rerank"
	"utter/processors/ssynt"
	"utter/schemas"
	"utter/trainer/derive"
)

// Reuse says what training takes from an earlier model instead of learning it.
type Reuse struct {
	// Base gives the language model, the word classes and the SR'19 stages.
	Base *models.Model
	// Keep names more to take from Base: lexicon, dsynt, order, rerank, or graph for all the stages after dsynt.
	Keep []string
	// SkipRivals leaves out the other kind of learner for each decision, which only Evaluate reports.
	SkipRivals bool
	// Cache is a folder that keeps the language model of Texts from one training to the next.
	Cache string
}

const (
	keepLexicon = "lexicon"
	keepDSynt   = "dsynt"
	keepOrder   = "order"
	keepRerank  = "rerank"
	keepGraph   = "graph"
)

var keepable = []string{keepLexicon, keepDSynt, keepOrder, keepRerank, keepGraph}

func (r Reuse) keeps(part string) bool { return slices.Contains(r.Keep, part) }

// keepsAStage rules tuning out: a kept stage has seen the sentences that tuning holds out.
func (r Reuse) keepsAStage() bool {
	return slices.ContainsFunc(r.Keep, func(part string) bool { return part != keepLexicon })
}

func (r Reuse) check(o Options) error {
	for _, part := range r.Keep {
		if !slices.Contains(keepable, part) {
			return fmt.Errorf("cannot keep %.40q; the parts are %s", part, strings.Join(keepable, ", "))
		}
	}
	switch {
	case r.Base == nil:
		return errors.New("there is no base model to keep parts of")
	case r.Base.Lang != o.Lang:
		return fmt.Errorf("the base model is for %q, and not for %q", r.Base.Lang, o.Lang)
	case r.Base.Lexicon.FromText && len(o.Texts) == 0:
		return errors.New("the base model was trained with raw text: give the same text again")
	case !r.Base.Lexicon.FromText && len(o.Texts) > 0:
		return errors.New("the base model was trained with no raw text: to add text, train with no base")
	}
	return nil
}

// Retrain learns the lexicon and the stages for graphs again, and takes the rest from a model.
func Retrain(o Options, reuse Reuse) (*models.Model, error) {
	if err := reuse.check(o); err != nil {
		return nil, err
	}
	sentences, err := readCorpus(o.Treebanks, nil)
	if err != nil {
		return nil, err
	}
	words := *reuse.Base.Lexicon
	t := &retraining{&training{Options: o, corpus: sentences, words: &words}, reuse}
	if err := t.inspect(); err != nil {
		return nil, err
	}
	sentences.normalize(t.language().Reading())
	if words.FromText {
		if words.LM, err = t.textModel(reuse.Cache); err != nil {
			return nil, err
		}
	}
	if !reuse.keeps(keepLexicon) {
		if err := t.learnWords(); err != nil {
			return nil, err
		}
	}
	weights, err := t.tuneGraphs()
	if err != nil {
		return nil, err
	}
	model, err := t.trainGraphs("stages", sentences[schemas.DialectGraph])
	if err != nil {
		return nil, err
	}
	model.LM, model.Dialects[schemas.DialectGraph].Rerank.Weights = reuse.Base.LM, weights
	data, err := model.Marshal()
	if err != nil {
		return nil, err
	}
	return models.Unmarshal(data)
}

type retraining struct {
	*training
	Reuse
}

func (t *retraining) trainGraphs(phase string, sentences []*ud.Sentence) (*models.Model, error) {
	model := &models.Model{
		Lang: t.Lang, Card: cmp.Or(t.Card, t.Base.Card), Grammar: packs.GrammarVersion(t.Lang),
		Lexicon: t.words, LM: t.words.LM, DSynt: t.Base.DSynt, Dialects: maps.Clone(t.Base.Dialects),
	}
	stages := *t.Base.Dialects[schemas.DialectGraph]
	stages.Rerank = rerank.Untuned()
	model.Dialects[schemas.DialectGraph] = &stages
	progress := t.phase(phase, 0)
	var tasks []func() error
	if !t.keeps(keepGraph) {
		tasks = append(tasks, func() error { return t.trainGraphStages(&stages, sentences, progress.task()) })
	}
	if !t.keeps(keepDSynt) {
		tasks = append(tasks, func() (err error) {
			model.DSynt, err = dsynt.Train(t.graphExamples(sentences), t.Seed, ticker(progress.task()))
			return err
		})
	}
	progress.tasks = len(tasks)
	return model, inParallel(tasks...)
}

func (t *retraining) trainGraphStages(stages *models.Stages, sentences []*ud.Sentence, done func(float64)) (err error) {
	language := t.language()
	all := newLayers(language, schemas.DialectGraph, sentences)
	stages.SSynt, stages.Rival = ssynt.DeriveRules(language, each(all, func(l *layers) ssynt.Lesson { return l.deep })), nil
	examples, cases := ssynt.Examples{}, ssynt.Cases{}
	random := rand.New(rand.NewPCG(t.Seed, 3))
	for _, l := range all {
		l.transduce(language, stages.SSynt, examples)
		ssynt.Audit(language, l.deep, cases)
		if language.Pack != nil && random.IntN(2) == 0 {
			addLooseExamples(language, stages.SSynt, l.Input, examples)
		}
	}
	if language.Pack != nil && !t.SkipRivals {
		if stages.Rival, err = ssynt.Rival(examples, t.Seed); err != nil {
			return err
		}
	}
	if err := stages.SSynt.Fit(examples, t.Seed); err != nil {
		return err
	}
	if stages.SSynt.CrossValidated, err = stages.SSynt.FitCases(cases, t.Seed); err != nil {
		return err
	}
	tagger, guessedTags, err := pos.Train(language, each(all, (*layers).tagLesson), t.Seed)
	if err != nil {
		return err
	}
	stages.POS = tagger
	done(0.2)
	if language.Pack == nil {
		if stages.Scripts, err = t.trainScripts(language, all); err != nil {
			return err
		}
	}
	for n, tag := range guessedTags {
		n.Tag = tag
	}
	lessons := each(all, (*layers).orderLesson)
	if !t.keeps(keepOrder) {
		settings := order.Settings{Seed: t.Seed, GenerativeWeight: t.GenerativeWeight}
		tick := ticker(func(share float64) { done(0.2 + 0.7*share) })
		if stages.Order, err = order.Train(language, stages.Scripts, lessons, settings, tick); err != nil {
			return err
		}
	}
	marks := each(all, func(l *layers) commas.Lesson { return l.commaLesson(language, stages.Scripts) })
	stages.Commas, err = commas.Train(language, marks, t.Seed)
	done(1)
	return err
}

func (t *retraining) tuneGraphs() (map[string]float32, error) {
	kept, heldOut := split(t.corpus[schemas.DialectGraph])
	if t.keepsAStage() || len(heldOut) < heldOutRun || t.words.LM == nil {
		return t.Base.Dialects[schemas.DialectGraph].Rerank.Weights, nil
	}
	model, err := t.trainGraphs("stages without the held-out part", kept)
	if err != nil {
		return nil, err
	}
	pipeline, err := processors.NewPipeline(processors.Config{Models: []*models.Model{model}})
	if err != nil {
		return nil, err
	}
	var lessons []rerank.Lesson
	for _, s := range heldOut {
		if out, err := upToReranker(pipeline, derive.For(schemas.DialectGraph, s, t.language().Reading()).Record); err == nil {
			lessons = append(lessons, rerank.Lesson{Hypotheses: out.Hypotheses, Reference: s.ReferenceTokens()})
		}
	}
	reranker := model.Dialects[schemas.DialectGraph].Rerank
	reranker.Tune(t.words.LM, lessons)
	return reranker.Weights, nil
}
