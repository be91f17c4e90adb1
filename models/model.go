// Package models has the model file: what it holds, its format, and the shipped models.
package models

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/packs"
	"utter/internal/learners/inflect"
	"utter/internal/learners/ngram"
	"utter/processors/commas"
	"utter/processors/dsynt"
	"utter/processors/order"
	"utter/processors/pos"
	"utter/processors/rerank"
	"utter/processors/ssynt"
	"utter/schemas"
)

// Model is all that was learned for one language.
type Model struct {
	Lang string
	// Card says what the model was trained on, and under which licence it stands.
	Card     string
	Lexicon  *lexicon.Lexicon
	DSynt    *dsynt.Model
	Dialects map[schemas.Dialect]*Stages

	// LM is the reranker's language model.
	LM *ngram.Model `cbor:"-"`
	// Grammar is the version of the language's grammar that the model was trained with.
	Grammar int `cbor:"-"`
	// Version is the language and the start of the file's checksum.
	Version string `cbor:"-"`

	parser *storedParser
}

// Stages holds the models of the stages after dsynt, for one input dialect. The
// shallow one has no SSynt, POS or Commas; one that a pack inflects has no Scripts.
type Stages struct {
	SSynt *ssynt.Model
	// Rival has the other kind of learner for each decision of SSynt, for eval to compare.
	Rival   *ssynt.Model
	POS     *pos.Model
	Order   *order.Model
	Scripts *inflect.Model
	Commas  *commas.Model
	Rerank  *rerank.Model
}

// Language is what the stages know of the model's language, with the user's own words.
func (m *Model) Language(user lexicon.User) grammar.Language {
	words := *m.Lexicon
	words.User = user
	return packs.Language(m.Lang, &words)
}

// prepare checks a decoded model and builds its indexes.
func (m *Model) prepare() error {
	if err := cmp.Or(m.Lexicon.Check(), m.DSynt.Prepare()); err != nil {
		return err
	}
	m.Lexicon.Compounding = lexicon.CompoundingOf(m.Lang)
	if m.Lexicon.FromText {
		m.Lexicon.LM = m.LM
	}
	language := m.Language(nil)
	for _, dialect := range slices.Sorted(maps.Keys(m.Dialects)) {
		if err := m.Dialects[dialect].prepare(dialect, language.For(dialect).HasPack()); err != nil {
			return fmt.Errorf("%s: %w", dialect, err)
		}
	}
	return nil
}

func (s *Stages) prepare(dialect schemas.Dialect, hasPack bool) error {
	if s == nil {
		return errors.New("its stages are missing")
	}
	err := cmp.Or(s.Order.Prepare(), s.Rerank.Prepare())
	if !hasPack {
		err = cmp.Or(err, s.Scripts.Prepare())
	}
	if !dialects.Of(dialect).WordsGiven {
		err = cmp.Or(err, s.SSynt.Prepare(), s.POS.Prepare(), s.Commas.Prepare())
	}
	if s.Rival != nil {
		err = cmp.Or(err, s.Rival.Prepare())
	}
	return err
}
