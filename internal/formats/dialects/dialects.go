// Package dialects states what each kind of input has. Other code asks for a
// trait by name, and does not compare dialects.
package dialects

import (
	"slices"
	"strings"
)

// Dialect names the kind of input that a record came from.
type Dialect string

// The input dialects.
const (
	Graph   Dialect = "graph"
	Deep    Dialect = "sr-deep"
	Shallow Dialect = "sr-shallow"
)

// Traits say what a dialect's inputs have, and so what is left for the stages to do.
type Traits struct {
	// OwnLabels says that the roles and grammemes are utter's. So they are checked and
	// respelled, a pack can read them, and a sentence can be checked against its edges.
	OwnLabels bool
	// SharedTask says that inputs are written in the SR'19 columns, and learned from that task's treebanks.
	SharedTask bool
	// TreeGiven says that an input is a tree already, so none is searched for.
	TreeGiven bool
	// WordsGiven says that an input has every function word, fine tag and punctuation mark.
	// It enters on the ssynt topic, and only order and inflection are left.
	WordsGiven bool
	// StatesMarks says that grammemes give the last mark, quotes and brackets.
	StatesMarks bool
}

var table = []struct {
	dialect Dialect
	traits  Traits
}{
	{Graph, Traits{OwnLabels: true, StatesMarks: true}},
	{Shallow, Traits{SharedTask: true, TreeGiven: true, WordsGiven: true}},
	{Deep, Traits{SharedTask: true, TreeGiven: true}},
}

// Of gives a dialect's traits. An unknown dialect has none.
func Of(dialect Dialect) Traits {
	for _, row := range table {
		if row.dialect == dialect {
			return row.traits
		}
	}
	return Traits{}
}

// All lists the dialects, in the order that reports show them.
func All() []Dialect {
	all := make([]Dialect, len(table))
	for i, row := range table {
		all[i] = row.dialect
	}
	return all
}

// Known reports whether there is such a dialect.
func Known(dialect Dialect) bool { return slices.Contains(All(), dialect) }

// Listed names the dialects for a message, with a conjunction before the last.
func Listed(conjunction string) string {
	var names []string
	for _, dialect := range slices.Sorted(slices.Values(All())) {
		names = append(names, string(dialect))
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}
