package processors_test

import (
	"testing"

	"utter/processors"
)

func BenchmarkEnglishCases(b *testing.B) {
	inputs := readSuite(b, "../testdata/en.penman")
	for _, quality := range []string{"fast", "default"} {
		p := newPipeline(b, processors.Config{Quality: quality})
		b.Run(quality, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := p.Realize(inputs[i%len(inputs)].Record); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
