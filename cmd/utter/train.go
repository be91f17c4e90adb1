package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"utter/models"
	"utter/processors"
	"utter/trainer"
)

type trainFlags struct {
	trainer.Options
	reuse                           trainer.Reuse
	out, outParts, card, base, only string
	dev, srDev, skip                []string
}

func newTrainCommand() *cobra.Command {
	f := &trainFlags{}
	cmd := &cobra.Command{
		Use:   "train --lang L --out MODEL TREEBANK...",
		Short: "Train every stage from CoNLL-U treebanks",
		Example: `  utter train --lang en --out my.utter --dev dev.conllu train.conllu
  utter train --lang en --out my.utter --text news.txt.gz --lexicon unimorph.tsv train.conllu`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, treebanks []string) error {
			f.Treebanks, f.Lang = treebanks, strings.ToLower(f.Lang)
			return f.train(cmd)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.Lang, "lang", "en", "the treebanks' `LANGUAGE`")
	flags.StringVar(&f.out, "out", "", "the model `FILE` to write")
	flags.StringVar(&f.outParts, "out-parts", "", "a `FOLDER` to write the model to, with a file for each part")
	flags.StringArrayVar(&f.dev, "dev", nil, "a treebank `FILE` to score each stage on; it is not trained on")
	flags.StringArrayVar(&f.Texts, "text", nil, "a `FILE` of raw text, a sentence a line; may be repeated")
	flags.StringArrayVar(&f.Lexicons, "lexicon", nil, "a `FILE` with a lemma, a form and its tags on each line; may be repeated")
	flags.StringArrayVar(&f.Dictionaries, "dictionary", nil, "a `FILE` of facts about lemmas, to store in the model; may be repeated")
	flags.StringArrayVar(&f.SRTreebanks, "sr-treebank", nil, "a treebank `FILE` for the SR'19 inputs, if theirs is another UD release")
	flags.StringVar(&f.SRDeep, "sr-deep", "", "the shared task's own deep `FILE` for --sr-treebank (default: derived from it)")
	flags.StringArrayVar(&f.SRExtra, "sr-extra", nil, "one more treebank `FILE` for the SR'19 inputs, whose habits may differ")
	flags.IntVar(&f.SRParsed, "sr-parsed", 0, "parse `N` sentences of --text, to teach networks that advise on the SR'19 inputs")
	flags.StringArrayVar(&f.srDev, "sr-dev", nil, "the `FILE` that goes with --sr-treebank, as --dev does with the others")
	flags.Var((*byteSizeValue)(&f.LMBytes), "lm-size", "the most that the language model may take (default 15MB)")
	flags.Float32Var(&f.GenerativeWeight, "generative-weight", 0,
		"add Amalgam's generative model of constituent order, with a `WEIGHT` such as 0.05")
	flags.StringVar(&f.card, "card", "", "a text `FILE` on the model's sources and licence, to store in it")
	flags.StringVar(&f.base, "base", "", "a `MODEL` whose language model, word classes, SR'19 stages and parser are kept")
	flags.StringSliceVar(&f.reuse.Keep, "keep", nil, "a `LIST` of more to keep of --base: lexicon, dsynt, order, rerank, graph")
	addChoiceFlag(cmd, &f.only, "only", "", "the one part to train, with all others kept of --base", "parser", "sr")
	flags.StringSliceVar(&f.skip, "skip", nil, "a `LIST` of work to leave out: rivals, scores, parser")
	flags.StringVar(&f.reuse.Cache, "cache", "", "a `FOLDER` that keeps the language model of --text for the next training")
	flags.Uint64Var(&f.Seed, "seed", 1, "the seed of all shuffling")
	return cmd
}

// check finds what would otherwise fail only after minutes of training.
func (f *trainFlags) check() error {
	if f.out == "" && f.outParts == "" {
		return errors.New("train needs --out FILE or --out-parts FOLDER")
	}
	for _, work := range f.skip {
		if work != "rivals" && work != "scores" && work != "parser" {
			return fmt.Errorf("--skip takes rivals, scores and parser, and not %.40q", work)
		}
	}
	if f.base == "" && f.reuse.Keep != nil {
		return errors.New("--keep needs --base MODEL")
	}
	if f.only != "" && (f.base == "" || f.reuse.Keep != nil || slices.Contains(f.skip, f.only)) {
		return fmt.Errorf("--only %s needs --base MODEL, and goes with neither --keep nor --skip %[1]s", f.only)
	}
	for _, paths := range [][]string{f.dev, f.srDev, f.Texts, {filepath.Dir(f.out), filepath.Dir(filepath.Clean(f.outParts))}} {
		for _, path := range paths {
			if _, err := os.Stat(path); err != nil {
				return err
			}
		}
	}
	if f.card == "" {
		return nil
	}
	card, err := os.ReadFile(f.card)
	f.Card = string(card)
	return err
}

func (f *trainFlags) train(cmd *cobra.Command) error {
	if err := f.check(); err != nil {
		return err
	}
	bars := &progressBars{out: cmd.ErrOrStderr()}
	f.Progress, f.Dev = bars.show, f.dev
	f.Warn = func(finding string) { cmd.PrintErrln(finding) }
	model, err := f.learn()
	bars.finish()
	if err != nil {
		return err
	}
	if err := f.save(cmd, model); err != nil {
		return err
	}
	if f.dev == nil || slices.Contains(f.skip, "scores") {
		return nil
	}
	if f.only != "parser" {
		if err := f.scoreStages(cmd, model); err != nil {
			return err
		}
	}
	if f.only != "parser" && (f.base != "" || f.SkipParser) {
		return nil
	}
	report, err := trainer.EvaluateParser(model, f.dev)
	if err == nil {
		_, err = fmt.Fprint(cmd.OutOrStdout(), "\n", report)
	}
	return err
}

func (f *trainFlags) scoreStages(cmd *cobra.Command, model *models.Model) error {
	pipeline, err := processors.NewPipeline(processors.Config{Models: []*models.Model{model}})
	if err != nil {
		return err
	}
	report, err := trainer.Evaluate(pipeline, f.dev, f.srDev)
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), report)
	return err
}

func (f *trainFlags) learn() (model *models.Model, err error) {
	if f.SkipParser = slices.Contains(f.skip, "parser"); f.base == "" {
		return trainer.Train(f.Options)
	}
	if f.reuse.Base, err = models.Load(f.base); err != nil {
		return nil, err
	}
	switch f.only {
	case "parser":
		return trainer.RetrainParser(f.Options, f.reuse.Base)
	case "sr":
		return trainer.RetrainSR(f.Options, f.reuse)
	}
	f.reuse.SkipRivals = slices.Contains(f.skip, "rivals")
	return trainer.Retrain(f.Options, f.reuse)
}

func (f *trainFlags) save(cmd *cobra.Command, model *models.Model) error {
	for _, target := range []struct {
		path string
		save func(string) error
	}{{f.out, model.Save}, {f.outParts, model.SaveParts}} {
		if target.path == "" {
			continue
		}
		if err := target.save(target.path); err != nil {
			return err
		}
		cmd.PrintErrf("Wrote the model %s to %s.\n", model.Version, target.path)
	}
	return nil
}

// progressBars shows one bar a phase. A bar that cannot be drawn does not stop training.
type progressBars struct {
	out   io.Writer
	mutex sync.Mutex
	phase string
	bar   *progressbar.ProgressBar
}

func (p *progressBars) show(phase string, done float64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if phase != p.phase {
		p.finish()
		redraw := 100 * time.Millisecond
		if !isTerminal(p.out) {
			redraw = 20 * time.Second
		}
		p.phase, p.bar = phase, progressbar.NewOptions(100, progressbar.OptionSetWriter(p.out), progressbar.OptionSetDescription(phase),
			progressbar.OptionThrottle(redraw), progressbar.OptionOnCompletion(func() { _, _ = fmt.Fprintln(p.out) }))
	}
	_ = p.bar.Set(min(int(100*done), 99))
}

func (p *progressBars) finish() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
