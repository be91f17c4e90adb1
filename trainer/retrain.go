package trainer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"utter/internal/languages/packs"
	"utter/internal/languages/ud"
	"utter/models"
	"utter/processors/dsynt"
	"utter/processors/rerank"
	"utter/schemas"
)

// Reuse says what training takes from an earlier model instead of learning it.
type Reuse struct {
	// Base gives the language model, the word classes, the SR'19 stages and the parser.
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
	t := &training{Options: o, Reuse: reuse, corpus: sentences, words: &words}
	if err := cmp.Or(t.readDictionaries(), t.inspect()); err != nil {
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
	model.KeepParser(reuse.Base)
	return reloaded(model)
}

func (t *training) trainGraphs(phase string, sentences []*ud.Sentence) (*models.Model, error) {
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
		tasks = append(tasks, func() error { return t.trainDialect(&stages, schemas.DialectGraph, sentences, progress.task()) })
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

func (t *training) tuneGraphs() (map[string]float32, error) {
	kept, heldOut := split(t.corpus[schemas.DialectGraph])
	if t.keepsAStage() || len(heldOut) < heldOutRun || t.words.LM == nil {
		return t.Base.Dialects[schemas.DialectGraph].Rerank.Weights, nil
	}
	model, err := t.trainGraphs("stages without the held-out part", kept)
	if err != nil {
		return nil, err
	}
	return t.tuneDialect(model, schemas.DialectGraph, heldOut, func(float64) {})
}
