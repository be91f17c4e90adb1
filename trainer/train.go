// Package trainer turns treebanks, text and a lexicon into a model, and scores each stage.
package trainer

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"utter/internal/formats/conllu"
	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/packs"
	"utter/internal/languages/ud"
	"utter/internal/learners/ngram"
	"utter/internal/learners/wordclass"
	"utter/models"
	"utter/processors/dsynt"
	"utter/processors/rerank"
	"utter/schemas"
)

// Options say what to train on. Only Lang and Treebanks are required.
type Options struct {
	Lang string
	// Treebanks are CoNLL-U files.
	Treebanks []string
	// SRTreebanks teach the two SR'19 dialects, if their UD release differs from that of Treebanks.
	SRTreebanks []string
	// SRDeep holds the shared task's own deep inputs, with original_id, for the
	// sentences of SRTreebanks in their order. Without it they are derived.
	SRDeep string
	// SRExtra are more treebanks for the SR'19 dialects, whose trees are rewritten in the habits of the others.
	SRExtra []string
	// SRParsed is how many sentences of Texts the model's parser reads, to teach networks that advise on the SR'19 inputs.
	SRParsed int
	// Dev names the treebanks that the model will be scored on, to warn of sentences that they share.
	Dev []string
	// Texts hold raw text, a sentence a line.
	Texts []string
	// Lexicons hold a lemma, a form and its tags on each line, parted by tabs.
	Lexicons []string
	// Dictionaries state facts about lemmas, in the lines of a user's lexicon. The model keeps them.
	Dictionaries []string
	// LMBytes bounds the size of the language model.
	LMBytes int
	// GenerativeWeight, if it is not 0, gives the linearizer Amalgam's model of constituent order, with that weight.
	GenerativeWeight float32
	Card             string
	Seed             uint64
	// SkipParser leaves out the parser, which realizing does not need.
	SkipParser bool
	// Warn, if set, hears what is wrong or thin in the data before training starts.
	Warn func(finding string)
	// Progress, if set, hears of each phase and of the share of it that is done.
	// It may be called from several goroutines.
	Progress func(phase string, done float64)
}

const (
	defaultLMBytes = 15_000_000
	classedWords   = 60000
	wordClasses    = 256
)

// corpus holds the sentences that each dialect is derived from.
type corpus map[schemas.Dialect][]*ud.Sentence

func (c corpus) dialects() []schemas.Dialect {
	return slices.DeleteFunc(slices.Clone(dialects.All()), func(dialect schemas.Dialect) bool { return c[dialect] == nil })
}

func readCorpus(treebanks, srTreebanks []string) (corpus, error) {
	main, err := readTreebanks(treebanks)
	if err != nil {
		return nil, err
	}
	sr := main
	if len(srTreebanks) > 0 {
		if sr, err = readTreebanks(srTreebanks); err != nil {
			return nil, err
		}
	}
	return corpus{schemas.DialectGraph: main, schemas.DialectShallow: sr, schemas.DialectDeep: sr}, nil
}

// normalize gives the graphs' sentences the habits that the language's pack expects.
func (c corpus) normalize(reading ud.Reading) {
	c[schemas.DialectGraph] = each(c[schemas.DialectGraph], func(s *ud.Sentence) *ud.Sentence { return ud.Normalized(s, reading) })
}

func (c corpus) readDeep(path string) error {
	if path == "" {
		return nil
	}
	inputs, err := conllu.ReadFile(path)
	if err != nil {
		return err
	}
	sentences := c[schemas.DialectDeep]
	if len(inputs) != len(sentences) {
		return fmt.Errorf("%s has %d deep inputs, but their treebank has %d sentences", path, len(inputs), len(sentences))
	}
	for i, s := range sentences {
		s.Deep = inputs[i]
	}
	return nil
}

func readTreebanks(paths []string) ([]*ud.Sentence, error) {
	var linked []*ud.Sentence
	for _, path := range paths {
		sentences, err := conllu.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for _, s := range sentences {
			linked = append(linked, ud.Link(s))
		}
	}
	if len(linked) == 0 {
		return nil, errors.New("the treebank has no sentences")
	}
	return linked, nil
}

// Train builds a model. The same files and seed give the same model.
func Train(o Options) (*models.Model, error) {
	sentences, err := readCorpus(o.Treebanks, o.SRTreebanks)
	if err != nil {
		return nil, err
	}
	// A fault in a lexicon should show now, and not after the text is read.
	if err := cmp.Or(sentences.readDeep(o.SRDeep), o.checkSR(!o.SkipParser), eachEntry(o.Lexicons, func(lexicon.Entry) {})); err != nil {
		return nil, err
	}
	t := &training{Options: o, corpus: sentences, words: &lexicon.Lexicon{FromText: len(o.Texts) > 0}}
	if err := cmp.Or(t.readDictionaries(), t.inspect()); err != nil {
		return nil, err
	}
	sentences.normalize(t.language().Reading())
	lm, err := t.learnFromText()
	if err != nil {
		return nil, err
	}
	if err := t.learnWords(); err != nil {
		return nil, err
	}
	// With more to learn from, the stages for the SR'19 inputs come last, since they may need the parser.
	sr, srComesLast := sentences[dialects.Shallow], len(o.SRExtra) > 0 || o.SRParsed > 0
	if srComesLast {
		delete(sentences, dialects.Shallow)
		delete(sentences, dialects.Deep)
	}
	model, err := t.learnFromTrees(lm)
	if err == nil && !o.SkipParser {
		model, err = t.withParser(model)
	}
	if err != nil || !srComesLast {
		return model, err
	}
	return t.withSR(model, sr)
}

type training struct {
	Options
	Reuse
	corpus corpus
	// words has a language model that never saw the treebank, so that the stages
	// learn how far to trust it on new sentences.
	words *lexicon.Lexicon
	// derived has, for each sentence, a function that gives its graph.
	derived sync.Map
}

func (t *training) language() grammar.Language { return packs.Language(t.Lang, t.words) }

// learnFromText returns the model's language model, which has seen the treebank too.
func (t *training) learnFromText() (lm *ngram.Model, err error) {
	options := ngram.Options{Order: 5, MaxBytes: cmp.Or(t.LMBytes, defaultLMBytes)}
	progress := t.phase("language model and word classes", 3)
	read := func(use func(iter.Seq[[]string]) error, withTreebank bool) func() error {
		return func() error {
			text := &textReader{paths: t.Texts, done: progress.task()}
			if withTreebank {
				text.treebank = t.corpus[schemas.DialectGraph]
			}
			err := use(text.sentences)
			return cmp.Or(text.err, err)
		}
	}
	err = inParallel(
		read(func(text iter.Seq[[]string]) error {
			t.words.Classes = wordclass.Induce(text, classedWords, wordClasses)
			return nil
		}, true),
		read(func(text iter.Seq[[]string]) (err error) {
			lm, err = ngram.Build(text, options)
			return err
		}, true),
		read(func(text iter.Seq[[]string]) (err error) {
			if t.words.FromText {
				t.words.LM, err = ngram.Build(text, options)
			}
			return err
		}, false))
	return lm, err
}

func inParallel(tasks ...func() error) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, task := range tasks {
		group.Go(task)
	}
	return group.Wait()
}

// learnFromTrees trains the stages twice: without a held-out part, to tune the
// reranker on that part, and then on everything.
func (t *training) learnFromTrees(lm *ngram.Model) (*models.Model, error) {
	weights, err := t.tune()
	if err != nil {
		return nil, err
	}
	model, err := t.trainStages("stages", t.corpus)
	if err != nil {
		return nil, err
	}
	for dialect, tuned := range weights {
		model.Dialects[dialect].Rerank.Weights = tuned
	}
	model.LM = lm
	return reloaded(model)
}

// reloaded decodes a model's own bytes, which gives the very model that its users will load.
func reloaded(model *models.Model) (*models.Model, error) {
	data, err := model.Marshal()
	if err != nil {
		return nil, err
	}
	return models.Unmarshal(data)
}

func (t *training) trainStages(phase string, sentences corpus) (*models.Model, error) {
	model := &models.Model{Lang: t.Lang, Card: t.Card, Lexicon: t.words, LM: t.words.LM, Dialects: map[schemas.Dialect]*models.Stages{}}
	progress := t.phase(phase, len(sentences)+1)
	var tasks []func() error
	for _, dialect := range sentences.dialects() {
		stages := &models.Stages{Rerank: rerank.Untuned()}
		model.Dialects[dialect] = stages
		tasks = append(tasks, func() error { return t.trainDialect(stages, dialect, sentences[dialect], progress.task()) })
	}
	return model, inParallel(append(tasks, func() (err error) {
		model.DSynt, err = dsynt.Train(t.graphExamples(sentences[schemas.DialectGraph]), t.Seed, ticker(progress.task()))
		return err
	})...)
}
