// Package mentions chooses between a pronoun and a short description, by a decision tree.
package mentions

import (
	_ "embed" // for the tree
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"utter/internal/learners/dtree"
)

// shipped is written by ./train from the coreference of GUM, by Amir Zeldes and others (CC BY 4.0).
// It asks about no word, so it serves every language.
//
//go:embed tree.json
var shipped []byte

// Function is a mention's place in its clause.
type Function string

// The functions, from the most prominent.
const (
	Subject Function = "subject"
	Object  Function = "object"
	Owner   Function = "owner"
	Oblique Function = "oblique"
)

// Form is how something is mentioned.
type Form string

// The forms.
const (
	Pronoun    Form = "pronoun"
	Name       Form = "name"
	Definite   Form = "definite"
	Indefinite Form = "indefinite"
)

// Place is where a mention stands in its sentence.
type Place struct {
	Function Function
	// Main is set if it hangs from the main clause's predicate, or owns what does.
	Main bool
}

// Outranks reports whether a place is the more prominent.
func (p Place) Outranks(other Place) bool {
	order := []Function{Subject, Object, Owner, Oblique}
	if p.Main != other.Main {
		return p.Main
	}
	return slices.Index(order, p.Function) < slices.Index(order, other.Function)
}

// Context is what is known when something from an earlier sentence is mentioned again.
type Context struct {
	Place Place
	// Last and LastForm are those of its most prominent mention in the last sentence that had one.
	Last     Place
	LastForm Form
	// Distance counts the sentences since, and Times those that have mentioned it.
	Distance, Times int
	Person, Plural  bool
	// Rival is set if the pronoun would fit something else in the sentence before.
	Rival bool
}

var featureNames = []string{"function", "main", "last function", "last main", "last form", "distance", "times", "person", "plural", "rival"}

func (c Context) features() []string {
	const many = 3
	flag := strconv.FormatBool
	return []string{
		string(c.Place.Function), flag(c.Place.Main), string(c.Last.Function), flag(c.Last.Main), string(c.LastForm),
		strconv.Itoa(min(c.Distance, many)), strconv.Itoa(min(c.Times, many)), flag(c.Person), flag(c.Plural), flag(c.Rival),
	}
}

// The labels.
const (
	pronounLabel     = "pronoun"
	descriptionLabel = "description"
)

// Model is safe for concurrent use.
type Model struct{ *dtree.Tree }

// Shipped is the model that comes with the binary.
var Shipped = sync.OnceValues(func() (Model, error) {
	var m Model
	if err := json.Unmarshal(shipped, &m); err != nil {
		return m, fmt.Errorf("the tree of mentions: %w", err)
	}
	return m, m.Validate()
})

// PrefersPronoun is the choice where grammar allows both.
func (m Model) PrefersPronoun(c Context) bool {
	return m.Predict(c.features())[slices.Index(m.Labels, pronounLabel)] > 0.5
}
