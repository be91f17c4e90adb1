// Command rate prints how many graphs of its input one core realizes in a second. It uses only what the first
// release has, so that it can be built there too.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"time"

	"utter/processors"
	"utter/schemas"
)

func main() {
	const passes = 3
	runtime.GOMAXPROCS(1)
	pipeline, err := processors.NewPipeline(processors.Config{})
	if err != nil {
		log.Fatal(err)
	}
	inputs := slices.Collect(schemas.Read(os.Stdin, "graphs.json", schemas.FormatOf("graphs.json")))
	var start time.Time
	// The first pass only warms up.
	for pass := range 1 + passes {
		if pass == 1 {
			start = time.Now()
		}
		for _, in := range inputs {
			// A refusal takes its time too.
			_, _ = pipeline.Realize(in.Record)
		}
	}
	fmt.Println(float64(passes*len(inputs)) / time.Since(start).Seconds())
}
