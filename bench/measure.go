package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"utter/internal/formats/conllu"
	"utter/internal/formats/files"
	"utter/internal/languages/ud"
	"utter/models"
	"utter/processors"
	"utter/schemas"
	"utter/trainer/derive"
)

type measurement struct {
	// rate is records a second.
	rate        float64
	latencies   []time.Duration
	allocations uint64
}

func (m measurement) String() string {
	at := func(percent int) time.Duration {
		return m.latencies[len(m.latencies)*percent/100].Round(time.Microsecond)
	}
	return fmt.Sprintf("%.0f a second; p50 %v, p99 %v; %d allocations each", m.rate, at(50), at(99), m.allocations)
}

// measure has each core go through all the records again and again, after one pass to warm up.
func (b *bench) measure(cores int, records []schemas.Record, work func(schemas.Record) error) (measurement, error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	for _, record := range records {
		if err := work(record); err != nil {
			return measurement{}, err
		}
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	var group errgroup.Group
	latencies, rates, start := make([][]time.Duration, cores), make([]float64, cores), time.Now()
	for core := range cores {
		group.Go(func() error {
			for time.Since(start) < b.span {
				for _, record := range records {
					began := time.Now()
					if err := work(record); err != nil {
						return err
					}
					latencies[core] = append(latencies[core], time.Since(began))
				}
			}
			rates[core] = float64(len(latencies[core])) / time.Since(start).Seconds()
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return measurement{}, err
	}
	runtime.ReadMemStats(&after)
	m := measurement{latencies: slices.Concat(latencies...)}
	slices.Sort(m.latencies)
	for _, rate := range rates {
		m.rate += rate
	}
	m.allocations = (after.Mallocs - before.Mallocs) / uint64(len(m.latencies))
	return m, nil
}

func (b *bench) realizing(quality string, cores int, records []schemas.Record) (measurement, error) {
	pipeline, err := processors.NewPipeline(processors.Config{Quality: quality})
	if err != nil {
		return measurement{}, err
	}
	return b.measure(cores, records, func(record schemas.Record) error {
		_, err := pipeline.Realize(record)
		return err
	})
}

func readInputs(path string) ([]schemas.Input, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return slices.Collect(schemas.Read(file, path, schemas.FormatOf(path))), nil
}

func (b *bench) devSentences() ([]*conllu.Sentence, error) {
	return conllu.ReadFile(filepath.Join(b.data, "en", "ewt-dev.conllu.gz"))
}

func (b *bench) devGraphs() ([]schemas.Record, error) {
	sentences, err := b.devSentences()
	if err != nil {
		return nil, err
	}
	model, err := models.Shipped()["en"]()
	if err != nil {
		return nil, err
	}
	reading := model.Language(nil).Reading()
	records := make([]schemas.Record, len(sentences))
	for i, s := range sentences {
		records[i] = derive.For(schemas.DialectGraph, ud.Link(s), reading).Record
	}
	return records, nil
}

// Turns, and the median of their ratios, keep a shared machine's moods out of the result.
const rounds = 7

func spread(ratios []float64) string {
	slices.Sort(ratios)
	return fmt.Sprintf("%.2fx, from %.2f to %.2f", ratios[len(ratios)/2], ratios[0], ratios[len(ratios)-1])
}

func output(cmd *exec.Cmd) ([]byte, error) {
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%w: %s", err, &complaints)
	}
	return out, nil
}
