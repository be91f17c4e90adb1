package models

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"utter/internal/formats/dialects"
	"utter/internal/languages/lexicon"
	"utter/internal/learners/ngram"
	"utter/schemas"
)

// The parts of a model, beside one for each dialect's Stages, which has the dialect's name.
// They are cut so that retraining leaves most of them as they were.
const (
	// lmPart has the n-gram model's own format, and is used in place. The others are CBOR.
	lmPart      = "lm"
	classesPart = "classes"
	lexiconPart = "lexicon"
	dsyntPart   = "dsynt"
	// dictionaryPart is missing from a model that was trained with none.
	dictionaryPart = "dictionary"
	// parserPart may be missing too. It comes last, and is not looked at until it is used.
	parserPart = "parser"
)

func (m *Model) encodeParts() ([]piece, error) {
	if m.LM == nil || m.Lexicon == nil {
		return nil, errors.New("the model lacks its language model or its lexicon")
	}
	words := *m.Lexicon
	words.Classes = nil
	values := map[string]any{classesPart: m.Lexicon.Classes, lexiconPart: &words, dsyntPart: m.DSynt}
	if m.Lexicon.Dictionary != nil {
		values[dictionaryPart] = m.Lexicon.Dictionary
	}
	for dialect, stages := range m.Dialects {
		if !dialects.Known(dialect) {
			return nil, fmt.Errorf("the model has stages for the unknown dialect %.40q", dialect)
		}
		values[string(dialect)] = stages
	}
	parts := []piece{{lmPart, m.LM.Bytes()}}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		data, err := encodeCBOR(values[name])
		if err != nil {
			return nil, err
		}
		parts = append(parts, piece{name, data})
	}
	if m.parser == nil {
		return parts, nil
	}
	data, err := m.parser.bytes()
	if err != nil {
		return nil, fmt.Errorf("the model's part %q: %w", parserPart, err)
	}
	return append(parts, piece{parserPart, data}), nil
}

// decode builds the model. It checks and decodes the parts side by side.
func (x *index) decode(bytesOf func(entry) ([]byte, error)) (*Model, error) {
	m := &Model{Lang: x.Lang, Card: x.Card, Grammar: x.Grammar, Version: version(x.Lang, x.checksum[:])}
	m.Dialects = map[schemas.Dialect]*Stages{}
	var classes map[string]uint16
	targets := map[string]any{lmPart: &m.LM, classesPart: &classes, lexiconPart: &m.Lexicon, dsyntPart: &m.DSynt}
	var dictionary *lexicon.Dictionary
	if x.has(dictionaryPart) {
		targets[dictionaryPart] = &dictionary
	}
	for _, dialect := range dialects.All() {
		if x.has(string(dialect)) {
			m.Dialects[dialect] = &Stages{}
			targets[string(dialect)] = m.Dialects[dialect]
		}
	}
	var running sync.WaitGroup
	faults := make([]error, len(x.Parts))
	for i, e := range x.Parts {
		if e.Name == parserPart && m.parser == nil {
			m.storeParser(e, bytesOf)
			continue
		}
		target, wanted := targets[e.Name]
		delete(targets, e.Name)
		if !wanted {
			faults[i] = errors.New("this release of utter has no use for it")
			break
		}
		data, err := bytesOf(e)
		if err != nil {
			faults[i] = err
			break
		}
		running.Go(func() { faults[i] = e.decode(data, target) })
	}
	running.Wait()
	for i, err := range faults {
		if err != nil {
			return nil, fmt.Errorf("its part %.40q: %w", x.Parts[i].Name, err)
		}
	}
	if len(targets) > 0 {
		return nil, fmt.Errorf("it lacks the part %q", slices.Min(slices.Collect(maps.Keys(targets))))
	}
	if m.Lexicon != nil {
		m.Lexicon.Classes, m.Lexicon.Dictionary = classes, dictionary
	}
	return m, m.prepare()
}

func (x *index) has(part string) bool {
	return slices.ContainsFunc(x.Parts, func(e entry) bool { return e.Name == part })
}

func (e entry) check(data []byte) error {
	if uint64(len(data)) != e.Size {
		return errWrongSize(len(data), e.Size)
	}
	found := sha256.Sum256(data)
	return compareChecksums(found[:], e.Checksum[:])
}

func (e entry) decode(data []byte, target any) (err error) {
	if err := e.check(data); err != nil {
		return err
	}
	if lm, ok := target.(**ngram.Model); ok {
		*lm, err = ngram.Load(data)
		return err
	}
	return decodeCBOR(data, target)
}
