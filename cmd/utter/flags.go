package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"utter/internal/formats/notation"
	"utter/internal/languages/style"
	"utter/processors"
)

// sharedFlags are the flags that mean the same in every command. A command adds
// the groups that it obeys.
type sharedFlags struct {
	// config.Lang is empty unless --lang was given.
	config   processors.Config
	from, to string
	prefix   string
	workers  int
	// events makes inputs read events without a catalog.
	events, skipUnmatched bool
}

// addModelFlags adds what fills config: --lang, --model, --lm, --lexicon, --nbest, --quality, --strict and house style.
func (f *sharedFlags) addModelFlags(cmd *cobra.Command) {
	f.addLangFlag(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&f.config.ModelFiles, "model", nil, "a model `FILE`, in place of its language's shipped model; may be repeated")
	flags.StringVar(&f.config.LMFile, "lm", "", "an n-gram model `FILE`, from utter lm or in ARPA format")
	flags.StringArrayVar(&f.config.LexiconFiles, "lexicon", nil, "a `FILE` of your own words; may be repeated")
	flags.Var(&countValue{&f.config.NBest, 1000}, "nbest", "list up to `N` candidates for each graph")
	addChoiceFlag(cmd, &f.config.Quality, "quality", "", "trade speed for quality", "fast", "default", "best")
	flags.BoolVar(&f.config.Strict, "strict", false, "refuse a graph whose sentence has a warning")
	addChoiceFlag(cmd, &f.config.SerialComma, "serial-comma", "", "a comma before the last member of an English list (default by region)",
		style.SerialCommaNames...)
	addChoiceFlag(cmd, &f.config.Quotes, "quotes", "", "the `STYLE` of quotes and apostrophes: "+strings.Join(style.QuoteNames, ", ")+
		" (default by region)", style.QuoteNames...)
}

// addInputFlags adds what inputs obeys: --from and --lang.
func (f *sharedFlags) addInputFlags(cmd *cobra.Command) {
	f.addLangFlag(cmd)
	addChoiceFlag(cmd, &f.from, "from", "", "the input's notation (default by extension, else json or penman by the first graph)",
		notation.Names()...)
}

func (f *sharedFlags) addLangFlag(cmd *cobra.Command) {
	if cmd.Flags().Lookup("lang") == nil {
		cmd.Flags().StringVar(&f.config.Lang, "lang", "", "the `LANGUAGE` of graphs that name none, with its region if any: en-GB (default en)")
	}
}

func (f *sharedFlags) addOutputFlag(cmd *cobra.Command) {
	addChoiceFlag(cmd, &f.to, "to", "text", "the output's format", "text", "tokens", "json", "conllu")
}

func (f *sharedFlags) addPrefixFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.prefix, "prefix", "utter", "the `PREFIX` of the topics' names")
}

func (f *sharedFlags) addWorkersFlag(cmd *cobra.Command) {
	f.workers = runtime.GOMAXPROCS(0)
	cmd.Flags().Var(&countValue{&f.workers, 4096}, "workers", "work on `N` graphs at once")
}

// applyEnvironment gives each flag that was not set the value of its variable.
// A flag that may be repeated takes a list, written like PATH.
func applyEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		variable := "UTTER_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		values := []string{os.Getenv(variable)}
		if flag.Changed || values[0] == "" || len(flag.Annotations[cobra.FlagSetByCobraAnnotation]) > 0 {
			return
		}
		if flag.Value.Type() == "stringArray" {
			values = filepath.SplitList(values[0])
		}
		for _, value := range values {
			if setErr := flags.Set(flag.Name, value); setErr != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", variable, setErr))
			}
		}
	})
	return err
}

// addChoiceFlag adds a flag that takes one of a few words.
func addChoiceFlag(cmd *cobra.Command, target *string, name, fallback, usage string, choices ...string) {
	*target = fallback
	cmd.Flags().Var(&choiceValue{target, choices}, name, usage)
	// This fails only for a flag that is missing or has completions already.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

type choiceValue struct {
	target  *string
	choices []string
}

func (c *choiceValue) String() string { return *c.target }
func (c *choiceValue) Type() string   { return strings.Join(c.choices, "|") }

func (c *choiceValue) Set(value string) error {
	if value = strings.ToLower(value); !slices.Contains(c.choices, value) {
		return fmt.Errorf("use one of %s", strings.Join(c.choices, ", "))
	}
	*c.target = value
	return nil
}

// countValue is a number from 1 to most.
type countValue struct {
	target *int
	most   int
}

func (c *countValue) String() string { return strconv.Itoa(*c.target) }
func (c *countValue) Type() string   { return "int" }

func (c *countValue) Set(value string) error {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > c.most {
		return fmt.Errorf("use a number from 1 to %d", c.most)
	}
	*c.target = n
	return nil
}
