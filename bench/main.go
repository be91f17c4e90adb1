// Command bench runs utter and its peers side by side, and prints ratios from the one run.
//
//	pip install -r bench/requirements.txt
//	go run ./bench -data ../shared/data
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

// bench holds the settings of one run. It runs from the root of the repository.
type bench struct {
	data, python, scratch string
	span                  time.Duration
}

func main() {
	b := &bench{}
	flag.StringVar(&b.data, "data", "../shared/data", "the `folder` of the data that models/en.md lists")
	flag.StringVar(&b.python, "python", "python3", "a `Python` with bench/requirements.txt installed")
	flag.DurationVar(&b.span, "time", 2*time.Second, "how long to run each measurement")
	only := flag.String("only", "", "run just these `parts`, with commas between")
	flag.Parse()
	if err := b.run(strings.FieldsFunc(*only, func(r rune) bool { return r == ',' })); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(only []string) (err error) {
	if b.scratch, err = os.MkdirTemp("", "utter-bench"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.scratch) }()
	for _, part := range []struct {
		name string
		run  func() error
	}{
		{"pyrealb", b.againstPyrealb}, {"kenlm", b.againstKenLM}, {"release", b.againstRelease}, {"stages", b.stages},
		{"cores", b.cores}, {"size", b.graphSize}, {"process", b.process}, {"topics", b.topics},
	} {
		if len(only) > 0 && !slices.Contains(only, part.name) {
			continue
		}
		fmt.Printf("== %s\n", part.name)
		if err := part.run(); err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
	}
	return nil
}
