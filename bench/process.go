package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"

	"utter/schemas"
)

// process measures the binary as a user starts it.
func (b *bench) process() error {
	binary := filepath.Join(b.scratch, "utter")
	if out, err := exec.Command("go", "build", "-o", binary, "./cmd/utter").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	records, err := b.devGraphs()
	if err != nil {
		return err
	}
	var lines bytes.Buffer
	for _, record := range records {
		if graph, ok := record.(*schemas.SemGraph); ok && json.NewEncoder(&lines).Encode(graph.Graph()) != nil {
			return fmt.Errorf("%s cannot be written", graph.ID)
		}
	}
	first, _, _ := bytes.Cut(lines.Bytes(), []byte("\n"))
	for _, input := range [][]byte{append(bytes.Clone(first), '\n'), bytes.Repeat(lines.Bytes(), 2), bytes.Repeat(lines.Bytes(), 20)} {
		took, peak, err := realizeOnce(binary, input)
		if err != nil {
			return err
		}
		count := bytes.Count(input, []byte("\n"))
		fmt.Printf("%d graphs: %v from start to the last sentence, %v each; peak memory %s\n", count, took.Round(time.Millisecond), (took / time.Duration(count)).Round(time.Microsecond), peak)
	}
	return nil
}

var peakMemory = regexp.MustCompile(`VmHWM:\s*(.*)`)

// realizeOnce keeps the input open until every sentence is out, so that it can ask Linux for the peak memory.
func realizeOnce(binary string, input []byte) (took time.Duration, peak string, err error) {
	cmd := exec.Command(binary, "realize")
	in, err := cmd.StdinPipe()
	if err != nil {
		return 0, "", err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return 0, "", err
	}
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return 0, "", err
	}
	// A failed write shows as missing sentences.
	go func() { _, _ = in.Write(input) }()
	buffer := make([]byte, 1<<16)
	for missing := bytes.Count(input, []byte("\n")); missing > 0 && err == nil; {
		var n int
		n, err = out.Read(buffer)
		missing -= bytes.Count(buffer[:n], []byte("\n"))
	}
	took, peak = time.Since(start), "unknown"
	if status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)); peakMemory.Match(status) {
		peak = string(peakMemory.FindSubmatch(status)[1])
	}
	_ = in.Close()
	_, _ = io.Copy(io.Discard, out)
	return took, peak, cmd.Wait()
}

// topics runs the transport's own benchmarks, which start both brokers.
func (b *bench) topics() error {
	cmd := exec.Command("go", "test", "./cmd/utter", "-run", "^$", "-bench", "TopicsAgainstInProcess|Latency", "-benchtime", "1x")
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
