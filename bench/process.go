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

// binaryAndGraphs builds the command, and writes the dev graphs as its input.
func (b *bench) binaryAndGraphs() (binary string, graphs []byte, err error) {
	binary = filepath.Join(b.scratch, "utter")
	if _, err := output(exec.Command("go", "build", "-o", binary, "./cmd/utter")); err != nil {
		return "", nil, err
	}
	records, err := b.devGraphs()
	var lines bytes.Buffer
	for _, record := range records {
		if graph, ok := record.(*schemas.SemGraph); ok && json.NewEncoder(&lines).Encode(graph.Graph()) != nil {
			return "", nil, fmt.Errorf("%s cannot be written", graph.ID)
		}
	}
	return binary, lines.Bytes(), err
}

func (b *bench) cores() error {
	binary, graphs, err := b.binaryAndGraphs()
	if err != nil {
		return err
	}
	var took [2]time.Duration
	for i := range took {
		if took[i], _, err = realizeOnce(binary, bytes.Repeat(graphs, 10), fmt.Sprint("GOMAXPROCS=", i+1)); err != nil {
			return err
		}
	}
	fmt.Printf("two cores: %.2fx one\n", took[0].Seconds()/took[1].Seconds())
	return nil
}

// process measures the binary as a user starts it.
func (b *bench) process() error {
	binary, graphs, err := b.binaryAndGraphs()
	if err != nil {
		return err
	}
	first, _, _ := bytes.Cut(graphs, []byte("\n"))
	for _, input := range [][]byte{append(bytes.Clone(first), '\n'), bytes.Repeat(graphs, 2), bytes.Repeat(graphs, 20)} {
		took, peak, err := realizeOnce(binary, input)
		if err != nil {
			return err
		}
		count := bytes.Count(input, []byte("\n"))
		fmt.Printf("%d graphs: %v from start to the last sentence, %v each; peak memory %s\n",
			count, took.Round(time.Millisecond), (took / time.Duration(count)).Round(time.Microsecond), peak)
	}
	return nil
}

var peakMemory = regexp.MustCompile(`VmHWM:\s*(.*)`)

// realizeOnce keeps the input open until every sentence is out, so that it can ask Linux for the peak memory.
func realizeOnce(binary string, input []byte, environment ...string) (took time.Duration, peak string, err error) {
	cmd := exec.Command(binary, "realize")
	cmd.Env = append(os.Environ(), environment...)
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
