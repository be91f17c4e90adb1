package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"utter/internal/learners/ngram"
	"utter/models"
	"utter/schemas"
)

type peerResult struct {
	Rate      float64
	Bytes     int
	Sentences map[string]string
}

func (b *bench) runPeer(script string, args ...string) (result peerResult, err error) {
	cmd := exec.Command(b.python, slices.Concat([]string{filepath.Join("bench", script)}, args, []string{fmt.Sprint(b.span.Seconds())})...)
	out, err := output(cmd)
	if err != nil {
		return result, err
	}
	return result, json.Unmarshal(out, &result)
}

func (b *bench) againstPyrealb() error {
	peer, err := b.runPeer("pyrealb_cases.py")
	if err != nil {
		return err
	}
	inputs, err := readInputs(filepath.Join("testdata", "en.penman"))
	if err != nil {
		return err
	}
	var records []schemas.Record
	for _, in := range inputs {
		if said, ok := peer.Sentences[in.ID]; ok && !slices.Contains(in.Refs, said) {
			return fmt.Errorf("pyrealb says %q for %s", said, in.ID)
		} else if ok {
			records = append(records, in.Record)
		}
	}
	ratios := map[string][]float64{}
	for range rounds {
		if peer, err = b.runPeer("pyrealb_cases.py"); err != nil {
			return err
		}
		for _, quality := range []string{"default", "fast"} {
			ours, err := b.realizing(quality, 1, records)
			if err != nil {
				return err
			}
			ratios[quality] = append(ratios[quality], ours.rate/peer.Rate)
		}
	}
	fmt.Printf("pyrealb on %d cases: %.0f a second in the last round\n", len(records), peer.Rate)
	for _, quality := range []string{"default", "fast"} {
		fmt.Printf("%s against pyrealb: %s\n", quality, spread(ratios[quality]))
	}
	return nil
}

func (b *bench) againstKenLM() error {
	model, err := models.Shipped()["en"]()
	if err != nil {
		return err
	}
	sentences, err := b.devSentences()
	if err != nil {
		return err
	}
	var arpa bytes.Buffer
	var lines []string
	for _, s := range sentences {
		lines = append(lines, strings.Join(ngram.Tokenize(s.Text), " "))
	}
	if err := model.LM.WriteARPA(&arpa); err != nil {
		return err
	}
	arpaPath, textPath := filepath.Join(b.scratch, "en.arpa"), filepath.Join(b.scratch, "dev.txt")
	joined := []byte(strings.Join(lines, "\n") + "\n")
	if err := cmp.Or(os.WriteFile(arpaPath, arpa.Bytes(), 0o600), os.WriteFile(textPath, joined, 0o600)); err != nil {
		return err
	}
	var peer peerResult
	var ratios []float64
	for range rounds {
		if peer, err = b.runPeer("kenlm_scores.py", arpaPath, textPath); err != nil {
			return err
		}
		// Like kenlm, we split each line as part of the work.
		var tokens []string
		scored, start := 0, time.Now()
		for ; time.Since(start) < b.span; scored += len(lines) {
			for _, line := range lines {
				tokens = slices.AppendSeq(tokens[:0], strings.SplitSeq(line, " "))
				model.LM.Sentence(tokens)
			}
		}
		ratios = append(ratios, float64(scored)/time.Since(start).Seconds()/peer.Rate)
	}
	fmt.Printf("against kenlm: %s, in %.2fx its memory\n", spread(ratios), float64(len(model.LM.Bytes()))/float64(peer.Bytes))
	return nil
}
