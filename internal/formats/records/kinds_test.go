package records

import (
	"slices"
	"strings"
	"testing"
)

func TestEachStageReadsWhatTheOneBeforeItWrites(t *testing.T) {
	var chain []string
	for record := Record(&SemGraph{}); ; record = (KindOf(record) + 1).New() {
		kind := KindOf(record)
		if chain = append(chain, kind.Name()); kind.Reader() == "" {
			break
		}
		chain = append(chain, kind.Reader())
	}
	const want = "SemGraph dsynt DSynt ssynt SSynt pos Tagged order Ordered surface Surface commas Punctuated rerank Sentence"
	if got := strings.Join(chain, " "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheStagesThatWriteAForestHaveAScore(t *testing.T) {
	var writers []string
	for _, kind := range Kinds() {
		if ForestOf(kind.New()) != nil {
			if kind.ScoreIndex() != len(writers) {
				t.Errorf("%s has the score %d, want %d", kind.Writer(), kind.ScoreIndex(), len(writers))
			}
			writers = append(writers, kind.Writer())
		}
	}
	if got := ScoringStages(); !slices.Equal(got, writers) {
		t.Errorf("got %v, want %v", got, writers)
	}
}
