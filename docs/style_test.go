package docs_test

import (
	"testing"

	"utter/processors"
	"utter/schemas"
)

func TestStyleExamples(t *testing.T) {
	checkSentences(t, processors.Config{}, graphs(t, "style.md", "penman", schemas.FormatPenman))
}
