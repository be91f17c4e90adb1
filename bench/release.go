package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

const firstRelease = "2ab06d2"

// againstRelease times both on the dev graphs that the release derives, since it refuses many of today's.
func (b *bench) againstRelease() error {
	const script = `set -e
		mkdir "$1/release" && git archive "$2" | tar -x -C "$1/release" && cp -r bench/rate "$1/release/bench"
		go build -o "$1/new" ./bench/rate
		cd "$1/release" && go build -o "$1/old" ./bench/rate && go run ./cmd/utter derive "$3"`
	treebank, err := filepath.Abs(filepath.Join(b.data, "en", "ewt-dev.conllu.gz"))
	if err != nil {
		return err
	}
	graphs, err := output(exec.Command("sh", "-c", script, "sh", b.scratch, firstRelease, treebank))
	if err != nil {
		return err
	}
	var ratios []float64
	for range rounds {
		var rates [2]float64
		for i, name := range []string{"old", "new"} {
			cmd := exec.Command(filepath.Join(b.scratch, name))
			cmd.Stdin = bytes.NewReader(graphs)
			out, err := output(cmd)
			if err != nil {
				return err
			}
			if rates[i], err = strconv.ParseFloat(strings.TrimSpace(string(out)), 64); err != nil {
				return err
			}
		}
		ratios = append(ratios, rates[1]/rates[0])
	}
	fmt.Printf("dev graphs against %s: %s\n", firstRelease, spread(ratios))
	return nil
}
