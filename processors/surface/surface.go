// Package surface gives each word its form.
package surface

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/learners/inflect"
	"utter/internal/learners/search"
	"utter/schemas"
)

// Process runs the stage. A pack inflects by lexicon and rule; without one, the
// learned edit scripts do.
func Process(language grammar.Language, scripts *inflect.Model, in *schemas.Ordered) *schemas.Surface {
	language = language.For(in.Dialect)
	return &schemas.Surface{Forest: search.Map(in.Forest, func(words []schemas.Word) []schemas.Word {
		t := tree.Borrow(words)
		defer t.Return()
		inflect.Sentence(language, scripts, t.Spoken())
		return t.Words()
	})}
}
