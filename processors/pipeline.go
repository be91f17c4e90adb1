// Package processors joins the seven stages, in process and as services.
package processors

import (
	"errors"

	"utter/schemas"
)

// Config chooses the models and the search effort. Zero values are the defaults.
type Config struct {
	Lang         string
	ModelFiles   []string
	LMFile       string
	LexiconFiles []string
	NBest        int
	Quality      string
}

// Pipeline runs the stages in process. It is safe for concurrent use.
type Pipeline struct{}

var errNoModel = errors.New("no model is loaded")

// NewPipeline loads what the configuration names.
func NewPipeline(Config) (*Pipeline, error) { return &Pipeline{}, nil }

// Step runs one stage.
func (p *Pipeline) Step(string, schemas.Record) (schemas.Record, error) { return nil, errNoModel }

// Realize runs every stage that is left.
func (p *Pipeline) Realize(schemas.Record) (*schemas.Sentence, error) { return nil, errNoModel }

// Versions maps each loaded language to its model's version.
func (p *Pipeline) Versions() map[string]string { return nil }
