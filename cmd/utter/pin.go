package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/moby/sys/atomicwriter"
	"github.com/spf13/cobra"

	"utter/internal/exact"
	"utter/internal/formats/files"
	"utter/internal/formats/records"
	"utter/internal/languages/lexicon"
	"utter/internal/messages"
	"utter/internal/messages/catalog"
	"utter/processors"
)

type pinFlags struct {
	sharedFlags
	dryRun, lock bool
}

func newPinCommand() *cobra.Command {
	var flags pinFlags
	cmd := &cobra.Command{
		Use:   "pin CATALOG",
		Short: "Write into a catalog the pins that its examples need",
		Long: `Write into a catalog's file or folder the pins with which each example gives its
::snt, and those that settle a guess about one of the catalog's own words. Nothing
else in the files changes. Run it after a new model, or after editing a ::snt.

It prints each pin, and then the examples that still differ, as eval does. The exit
status is 1 if there is one.`,
		Example: `  utter pin catalog.penman
  utter pin --dry-run --model en-v2.utter catalog`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error { return flags.pin(cmd, paths[0]) },
	}
	flags.addModelFlags(cmd)
	cmd.Flags().BoolVar(&flags.dryRun, "dry-run", false, "print the pins, and change no file")
	cmd.Flags().BoolVar(&flags.lock, "lock", false, "also pin each choice that has a runner-up, which another model might prefer")
	return cmd
}

func (f *pinFlags) pin(cmd *cobra.Command, path string) error {
	sources, err := catalog.Read(path)
	if err != nil {
		return err
	}
	pinner, err := f.newPinner(sources)
	if err != nil {
		return err
	}
	var out bytes.Buffer
	pinned := slices.Clone(pinner.Catalog.Messages)
	for i, m := range pinned {
		pinned[i] = pinner.Message(m)
		for _, line := range pinned[i].Pins() {
			fmt.Fprintln(&out, files.OneLine(line))
		}
	}
	edited := slices.Clone(sources)
	for i := range edited {
		edited[i].Text = catalog.WritePins(sources[i], pinned)
	}
	report, err := checkEdited(pinner, edited)
	for i := 0; i < len(edited) && err == nil && !f.dryRun; i++ {
		if edited[i] != sources[i] {
			err = rewrite(sources[i], pinned)
		}
	}
	if err != nil {
		return err
	}
	report.print(&out)
	if _, err := out.WriteTo(cmd.OutOrStdout()); err != nil || len(report.Differ) == 0 {
		return err
	}
	return errReported
}

func (f *pinFlags) newPinner(sources []catalog.File) (*exact.Pinner, error) {
	pipeline, err := processors.NewPipeline(f.config)
	if err != nil {
		return nil, err
	}
	model, err := pipeline.Model("")
	if err != nil {
		return nil, err
	}
	user, lang := lexicon.User{}, cmp.Or(f.config.Lang, model.Lang)
	for _, path := range f.config.LexiconFiles {
		if err := user.ReadFile(path); err != nil {
			return nil, err
		}
	}
	pinner := &exact.Pinner{Lang: lang, Planner: messages.NewPlanner(pipeline, user, lang), Pipeline: pipeline, Locks: f.lock}
	pinner.Catalog, err = catalog.Parse(lang, sources...)
	return pinner, err
}

// checkEdited says the examples by the text that would be saved.
func checkEdited(pinner *exact.Pinner, edited []catalog.File) (*catalogReport, error) {
	c, err := catalog.Parse(pinner.Lang, edited...)
	if err != nil {
		return nil, fmt.Errorf("the catalog would not load with its pins: %w", err)
	}
	outcomes := messages.Check(c, func(in records.Record) (*records.Sentence, error) {
		event, _ := in.(*records.Event)
		document, err := pinner.Planner.Event(c, event)
		if err != nil {
			return nil, err
		}
		return pinner.Pipeline.Realize(document)
	})
	report := &catalogReport{}
	return report, report.add(edited[0].Name, outcomes)
}

// rewrite keeps a file's byte-order mark and its mode, and a link to it.
func rewrite(source catalog.File, pinned []*catalog.Message) error {
	path, err := filepath.EvalSymlinks(source.Name)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	saved, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if string(bytes.TrimPrefix(saved, []byte("\ufeff"))) != source.Text {
		return fmt.Errorf("%s is compressed, not in UTF-8, or was just changed, so its pins are not written; --dry-run lists them", source.Name)
	}
	source.Text = string(saved)
	return atomicwriter.WriteFile(path, []byte(catalog.WritePins(source, pinned)), info.Mode().Perm())
}
