// Package utter turns semantic graphs into sentences.
//
// Make a [Graph] with [Word] or [Parse]. Then realize it in this process, with
// [Load] and [Realizer.Realize], or send it through the Kafka services, with
// [Connect], [Client.Publish] and [Client.Consume]. With the same models and
// options, both ways give the same sentence. [Realizer.Say] and
// [Client.PublishEvents] start from JSON events and a catalog of messages.
package utter

import (
	"utter/internal/formats/records"
	"utter/processors"
	"utter/schemas"
)

// Options choose the models and the search effort. The zero value uses the
// models that are built in, and English for a graph that names no language.
type Options struct {
	// Lang is the language of graphs that name none. Its region, as in
	// "en-GB", is also that of graphs in its language that name no region.
	Lang string
	// ModelFiles stand in for the built-in models of their languages.
	ModelFiles []string
	// LMFile is an n-gram model for Lang, from "utter lm" or in ARPA format.
	LMFile string
	// LexiconFiles hold your own words.
	LexiconFiles []string
	// NBest is the most candidates that a sentence lists.
	NBest int
	// Quality is "fast", "default" or "best".
	Quality string
	// Messages is the file or folder of the catalog that Realizer.Say uses.
	Messages string
	// Strict makes a warning an error, a *StrictError.
	Strict bool
	// SerialComma is "yes" or "no". If it is empty, the region decides.
	SerialComma string
	// Quotes is "straight", "single", "curly", "curly-single", "guillemets" or
	// "typographic". If it is empty, the region decides.
	Quotes string
}

// Realizer makes sentences in this process. It is safe for concurrent use, so
// a program needs only one.
type Realizer struct {
	pipeline *processors.Pipeline
}

// Load reads the files that the options name, and the model of the default
// language. Another built-in model loads when its language is first used.
func Load(options Options) (*Realizer, error) {
	pipeline, err := processors.NewPipeline(processors.Config{
		Lang: options.Lang, ModelFiles: options.ModelFiles, LMFile: options.LMFile,
		LexiconFiles: options.LexiconFiles, NBest: options.NBest, Quality: options.Quality, Messages: options.Messages,
		Strict: options.Strict, SerialComma: options.SerialComma, Quotes: options.Quotes,
	})
	if err != nil {
		return nil, err
	}
	return &Realizer{pipeline}, nil
}

// Realize checks a graph and says it. It does not change the graph.
func (r *Realizer) Realize(graph Graph) (Sentence, error) {
	record, err := records.Admit(graph.Record())
	if err != nil {
		return Sentence{}, err
	}
	return r.realize(record)
}

func (r *Realizer) realize(record schemas.Record) (Sentence, error) {
	sentence, err := r.pipeline.Realize(record)
	if err != nil {
		return Sentence{}, err
	}
	return sentenceOf(sentence), nil
}

// Sentence is what was made of one graph or event.
type Sentence struct {
	// ID is the graph's, and Lang the language that it was said in.
	ID     string   `json:"id"`
	Lang   string   `json:"lang"`
	Text   string   `json:"text"`
	Tokens []string `json:"tokens"`
	// Score compares the candidates for one graph; higher is better.
	Score float64 `json:"score"`
	// NBest lists the candidates, best first; the first is Text.
	NBest []Candidate `json:"nbest"`
	// NBestPins has, for each candidate, the pins that would make it the first. It is nil with fewer than two.
	NBestPins [][]Pin `json:"nbest_pins,omitempty"`
	// Warnings name the guesses that could make Text wrong.
	Warnings []Warning `json:"warnings"`
	// Guessed lists the lemmas whose form or gender was in no lexicon.
	Guessed []string `json:"guessed"`

	// Message and CatalogVersion name what said an event.
	Message        string `json:"message,omitempty"`
	CatalogVersion string `json:"catalog_version,omitempty"`
	// Sentences are those that Text joins. Only a document or a message has them, and Spans.
	Sentences []string `json:"sentences,omitempty"`
	Spans     []Span   `json:"spans,omitempty"`
}

// Candidate is one way to say a graph.
type Candidate = schemas.Candidate

// Warning names a guess that could make a sentence wrong, and the pins that would settle it.
type Warning = schemas.Warning

// Pin is a node's "pos" or one of its grammemes, or the "marker" of an edge. [WithPins] adds some to a graph.
type Pin = schemas.Pin

// StrictError has the warnings for which a graph was refused.
type StrictError = records.StrictError

func sentenceOf(s *schemas.Sentence) Sentence {
	return Sentence{
		ID: s.ID, Lang: s.Lang, Text: s.Text, Tokens: s.Tokens, Score: s.Score, NBest: s.NBest, Guessed: s.Guessed,
		NBestPins: s.NBestPins, Warnings: append([]Warning{}, s.Warnings...),
		Message: s.Message, CatalogVersion: s.CatalogVersion, Sentences: s.Sentences, Spans: s.Spans,
	}
}
