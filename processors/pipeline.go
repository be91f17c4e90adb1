// Package processors joins the stages, in process and as services.
package processors

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"utter/internal/formats/records"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/style"
	"utter/internal/learners/ngram"
	"utter/internal/learners/search"
	"utter/internal/messages"
	"utter/internal/messages/catalog"
	"utter/models"
	"utter/schemas"
)

// Config chooses the models and the search effort. Zero values are the defaults.
type Config struct {
	// Lang is the language of graphs that name none: English, or that of the only model given.
	// Its region, as in en-GB, is also that of graphs in its language that name no region.
	Lang string
	// ModelFiles and Models stand in for the shipped models of their languages.
	ModelFiles []string
	Models     []*models.Model
	// LMFile replaces the reranker's language model for Lang.
	LMFile string
	// LexiconFiles hold the user's own words.
	LexiconFiles []string
	// NBest is the most candidates that a sentence lists.
	NBest int
	// Quality is "fast", "default" or "best".
	Quality string
	// Messages is a catalog's file or folder, with which the stage "plan" says events.
	Messages string
	// Strict refuses a graph whose sentence has a warning.
	Strict bool
	// SerialComma is "yes" or "no", and Quotes is "straight", "single", "curly", "curly-single", "guillemets"
	// or "typographic". If one is empty, the region decides.
	SerialComma, Quotes string
}

var efforts = map[string]search.Effort{
	"fast":    {Trees: 1, Hypotheses: 1, Beam: 4},
	"default": {Trees: 3, Hypotheses: 4, Beam: 6, Network: true, Margin: 1},
	"best":    {Trees: 12, Hypotheses: 48, Beam: 24, Network: true, Margin: 2},
}

// Pipeline runs the stages in process. It is safe for concurrent use.
type Pipeline struct {
	lang     string
	nbest    int
	strict   bool
	house    style.House
	unstyled bool
	// isTrial lists candidates without their pins.
	isTrial bool
	// effort is widened to list several candidates, and plainEffort never.
	effort, plainEffort search.Effort
	// realizers load their model on first use.
	realizers map[string]func() (*realizer, error)
	loaded    *sync.Map
	planner   *messages.Planner
	// catalog is nil without Config.Messages.
	catalog *catalog.Catalog
}

// realizer is one language's model, as this pipeline uses it.
type realizer struct {
	*models.Model
	language grammar.Language
	lm       *ngram.Model
	// stamps has what each stage adds to a record's Models.
	stamps map[string]string
}

// NewPipeline reads the files that the configuration names. A shipped model is
// loaded when its language is first used.
func NewPipeline(config Config) (*Pipeline, error) {
	effort, ok := efforts[cmp.Or(config.Quality, "default")]
	if !ok {
		return nil, fmt.Errorf("unknown quality %q; use fast, default or best", config.Quality)
	}
	house, err := style.NewHouse(config.SerialComma, config.Quotes)
	if err != nil {
		return nil, err
	}
	loaders, lang, err := config.loaders()
	if err != nil {
		return nil, err
	}
	user := lexicon.User{}
	for _, path := range config.LexiconFiles {
		if err := user.ReadFile(path); err != nil {
			return nil, err
		}
	}
	var ownLM *ngram.Model
	if config.LMFile != "" {
		if ownLM, err = ngram.OpenFile(config.LMFile); err != nil {
			return nil, err
		}
	}
	p := &Pipeline{
		lang: lang, nbest: max(config.NBest, 1), strict: config.Strict, effort: widened(effort, config.NBest), plainEffort: effort,
		house: house, realizers: map[string]func() (*realizer, error){}, loaded: &sync.Map{},
	}
	for code, load := range loaders {
		p.realizers[code] = sync.OnceValues(func() (*realizer, error) {
			model, err := load()
			if err != nil {
				return nil, fmt.Errorf("the model for %s: %w", code, err)
			}
			r := &realizer{Model: model, language: model.Language(user), lm: model.LM, stamps: map[string]string{}}
			for _, kind := range records.Kinds() {
				r.stamps[kind.Reader()] = kind.Reader() + "=" + model.Version
			}
			if ownLM != nil && code == served(loaders, lang) {
				r.lm = ownLM
			}
			p.loaded.Store(code, model.Version)
			return r, nil
		})
	}
	p.planner = messages.NewPlanner(p, user, lang)
	if _, err = p.realizer(lang); err == nil && config.Messages != "" {
		p.catalog, err = catalog.Load(config.Messages, lang)
	}
	return p, err
}

// loaders lists the models by language, and names the default language.
func (c Config) loaders() (map[string]func() (*models.Model, error), string, error) {
	given := slices.Clone(c.Models)
	for _, path := range c.ModelFiles {
		model, err := models.Load(path)
		if err != nil {
			return nil, "", err
		}
		given = append(given, model)
	}
	loaders, lang := models.Shipped(), "en"
	for i, model := range given {
		if slices.ContainsFunc(given[:i], func(other *models.Model) bool { return other.Lang == model.Lang }) {
			return nil, "", fmt.Errorf("two models are given for the language %q", model.Lang)
		}
		loaders[model.Lang] = func() (*models.Model, error) { return model, nil }
	}
	if len(given) == 1 {
		lang = given[0].Lang
	}
	return loaders, cmp.Or(strings.ToLower(c.Lang), lang), nil
}

// served names the model for a language tag: de for de-CH, unless that has its own.
func served[T any](known map[string]T, lang string) string {
	lang = strings.ToLower(lang)
	if _, own := known[lang]; !own {
		lang, _, _ = strings.Cut(strings.ReplaceAll(lang, "_", "-"), "-")
	}
	return lang
}

func (p *Pipeline) realizer(lang string) (*realizer, error) {
	load, ok := p.realizers[served(p.realizers, lang)]
	if !ok {
		return nil, fmt.Errorf("there is no model for the language %.40q; the loaded languages are: %s",
			lang, strings.Join(p.Languages(), ", "))
	}
	return load()
}

// Realize runs every stage that a record has still to pass.
func (p *Pipeline) Realize(in schemas.Record) (*schemas.Sentence, error) {
	for isOurs := false; ; isOurs = true {
		if sentence, done := in.(*schemas.Sentence); done {
			return sentence, nil
		}
		out, err := p.Step(StageFor(in), in)
		if err != nil {
			return nil, err
		}
		if isOurs {
			records.Recycle(in)
		}
		in = out
	}
}

// Versions maps each loaded language to its model's version.
func (p *Pipeline) Versions() map[string]string {
	versions := map[string]string{}
	for lang, version := range p.loaded.Range {
		versions[fmt.Sprint(lang)] = fmt.Sprint(version)
	}
	return versions
}

// Model is the model of a language; "" is the default language.
func (p *Pipeline) Model(lang string) (*models.Model, error) {
	r, err := p.realizer(cmp.Or(lang, p.lang))
	if err != nil {
		return nil, err
	}
	return r.Model, nil
}
