// Command dictionary gathers the facts about a language's lemmas from lexicons, treebanks and raw text.
// It prints them as a lexicon file, for utter train --dictionary:
//
//	dictionary -lang en -packages FOLDER -data FOLDER train.conllu > en.dictionary
//
// models/recipe.sh fills the folder of packages.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// sources says where a language's inputs are.
type sources struct {
	packages, data string
	treebanks      []string
}

func (s sources) packaged(name string) string { return filepath.Join(s.packages, name) }
func (s sources) file(name string) string     { return filepath.Join(s.data, name) }
func (s sources) text() string                { return s.file("wikipedia.txt.gz") }

var builders = map[string]func(sources) (book, error){"en": english, "de": german, "fr": french}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "dictionary:", err)
		os.Exit(1)
	}
}

func run(args []string, stdout io.Writer) error {
	var s sources
	flags := flag.NewFlagSet("dictionary", flag.ContinueOnError)
	lang := flags.String("lang", "", "en, de or fr")
	flags.StringVar(&s.packages, "packages", "", "the `FOLDER` of the unpacked lexicons")
	flags.StringVar(&s.data, "data", "", "the `FOLDER` of the language's text and tables")
	if err := flags.Parse(args); err != nil {
		return err
	}
	build := builders[*lang]
	if s.treebanks = flags.Args(); build == nil || s.packages == "" || s.data == "" {
		return errors.New("give -lang en, de or fr, -packages FOLDER, -data FOLDER and the treebanks")
	}
	words, err := build(s)
	if err != nil {
		return err
	}
	return words.write(stdout)
}
