package main

import (
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"utter/internal/formats/notation"
	"utter/processors"
	"utter/schemas"
)

// evaluation is one call of utter eval.
type evaluation struct {
	sharedFlags
	cmd      *cobra.Command
	refsPath string
	srRefs   []string
	parser   bool
	topic    evalTopicFlags
	// pipeline is loaded only if there are graphs to realize.
	pipeline *processors.Pipeline
	// badInputs counts the graphs that could not be realized here.
	badInputs int
}

func newEvalCommand() *cobra.Command {
	e := &evaluation{}
	e.cmd = &cobra.Command{
		Use:   "eval [--refs FILE] [FILE [FILE]]",
		Short: "Score sentences against references, or compare two runs",
		Long: `Score sentences against references with BLEU, NIST, DIST and exact match.

The references are a CoNLL-U treebank, tokenized lines, or a PENMAN file with
::snt and ::alt lines. FILE holds graphs, which are realized first, or finished
sentences from --to tokens, json or conllu. Sentences with ids are matched by id,
others by order. Two files are compared, with a paired bootstrap test.

With a treebank and no FILE, it derives the inputs and scores each stage from gold
input, beside the published figures. With --parser, it parses the treebank's raw
text instead, and scores the trees as the CoNLL 2018 shared task did.

With --brokers and no FILE, it scores the sentences topic under --prefix, by id,
and compares it with that under --compare-prefix.

A PENMAN file alone is a regression suite: each graph must give its ::snt or an
::alt exactly. Those that do not are listed, and the exit status is 1.
A catalog of messages alone is checked against its examples in the same way. With
--messages and --refs, FILE may hold events.

With no --refs, two files of sentences, or two prefixes, are compared, and the
texts that changed are listed.`,
		Example: `  utter eval --refs dev.conllu dev.shallow
  utter eval --refs dev.conllu before.json after.json
  utter eval --refs dev.conllu --brokers kafka:9092 --compare-prefix trial
  utter eval --refs dev.conllu
  utter eval --refs dev.conllu --parser
  utter eval suite.penman
  utter eval catalog.penman
  utter eval --brokers kafka:9092 --compare-prefix trial`,
		RunE: func(_ *cobra.Command, paths []string) error { return e.run(paths) },
	}
	e.cmd.Flags().StringVar(&e.refsPath, "refs", "", "the `FILE` of references")
	e.cmd.Flags().StringArrayVar(&e.srRefs, "sr-refs", nil, "the treebank `FILE` to derive the SR'19 inputs from, when scoring each stage")
	e.cmd.Flags().BoolVar(&e.parser, "parser", false, "score the model's parser on the raw text of the treebank in --refs")
	addChoiceFlag(e.cmd, &e.to, "to", "text", "the report's format", "text", "json")
	addChoiceFlag(e.cmd, &e.from, "from", "", "what FILE holds (default by extension and content)",
		append(notation.Names(), "tokens", "sentences")...)
	e.addModelFlags(e.cmd)
	e.addMessageFlags(e.cmd)
	e.addWorkersFlag(e.cmd)
	e.addTopicFlags()
	return e.cmd
}

func (e *evaluation) run(paths []string) error {
	if e.parser {
		return e.scoreParser(paths)
	}
	if len(paths) == 0 && len(e.topic.client.Brokers) > 0 || e.topic.comparePrefix != "" {
		return e.runOnTopics(paths)
	}
	if e.refsPath == "" {
		return e.runWithoutRefs(paths)
	}
	if len(paths) > 2 {
		return errors.New("eval scores one file or compares two")
	}
	refs, err := e.readReferences(e.refsPath)
	if err != nil {
		return err
	}
	if len(paths) == 0 && (refs.graphs != nil || e.refsPath == "-" || isTerminal(e.cmd.InOrStdin())) {
		return e.runWithoutFile(refs)
	}
	named := len(paths) > 0
	if paths, err = inputPaths(paths); err != nil {
		return err
	}
	var runs []evalRun
	for _, path := range paths {
		run, err := e.readRun(path)
		if err != nil {
			return err
		}
		if !named && len(run.sentences) == 0 {
			return e.runWithoutFile(refs)
		}
		runs = append(runs, run)
	}
	return e.report(refs, runs...)
}

// runWithoutFile takes the inputs from the references, when neither a file nor
// standard input brings any.
func (e *evaluation) runWithoutFile(refs *references) error {
	if refs.treebank != nil && e.refsPath != "-" {
		return e.scoreStages()
	}
	if refs.graphs == nil {
		return errors.New("name the file of graphs or sentences to score against " + refs.name)
	}
	return e.checkSuite(refs)
}

func (e *evaluation) runWithoutRefs(paths []string) error {
	switch {
	case len(paths) == 0 && e.config.Messages != "":
		return e.checkCatalogs(e.config.Messages)
	case len(paths) > 0 && !slices.ContainsFunc(paths, func(path string) bool { return !e.isCatalog(path) }):
		return e.checkCatalogs(paths...)
	case len(paths) == 2 && !slices.ContainsFunc(paths, e.mayBeSuite):
		return e.compareFiles(paths)
	}
	return e.runSuites(paths)
}

func (e *evaluation) mayBeSuite(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || schemas.FormatOf(path) == schemas.FormatPenman {
		return true
	}
	data, err := e.readAll(path)
	return err != nil || looksLikePenman.Match(data)
}

func (e *evaluation) runSuites(paths []string) error {
	if len(paths) == 0 && isTerminal(e.cmd.InOrStdin()) {
		return errors.New("eval needs --refs FILE, or a PENMAN file with ::snt lines")
	}
	paths, err := inputPaths(paths)
	if err != nil {
		return err
	}
	suite := &references{name: "the suite"}
	for _, path := range paths {
		refs, err := e.readReferences(path)
		if err != nil {
			return err
		}
		if refs.graphs == nil {
			return errors.New(refs.name + " is no PENMAN file with ::snt lines; name the references with --refs FILE")
		}
		suite.items, suite.graphs = append(suite.items, refs.items...), append(suite.graphs, refs.graphs...)
	}
	return e.checkSuite(suite)
}

func (e *evaluation) checkSuite(refs *references) error {
	sentences, err := e.realize(refs.graphs)
	if err != nil {
		return err
	}
	return e.report(refs, evalRun{refs.name, sentences})
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
