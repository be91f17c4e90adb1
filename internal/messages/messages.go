// Package messages joins the three layers between data and the stages: catalogs, values and documents.
package messages

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"utter/internal/formats/records"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/style"
	"utter/internal/messages/catalog"
	"utter/internal/messages/document"
	"utter/internal/messages/expression"
	"utter/internal/messages/phrases"
	"utter/internal/messages/values"
	"utter/models"
)

// Models is what a planner needs of a pipeline. A language may have a region.
type Models interface {
	Model(lang string) (*models.Model, error)
}

// Planner turns events and graphs into graphs of one sentence that the stages realize.
// It is pure and deterministic, and safe for concurrent use.
type Planner struct {
	models Models
	user   lexicon.User
	lang   string
	// readers has a *phrases.Reader for each readerKey.
	readers sync.Map
}

type readerKey struct {
	model  *models.Model
	region style.Style
}

// NewPlanner takes the pipeline's own lexicon, and the language of events and graphs that name none. That may have a region.
func NewPlanner(from Models, user lexicon.User, lang string) *Planner {
	return &Planner{models: from, user: user, lang: lang}
}

// Plan is one message before it is realized.
type Plan struct {
	ID, Lang string
	// Message names the catalog's message. It is empty for a graph.
	Message string
	Holes   []catalog.Hole
	// Each sentence's Sources lead to the ids that the author wrote.
	Sentences []document.Sentence
}

// Reader knows the words of a language.
func (p *Planner) Reader(lang string) (*phrases.Reader, error) {
	model, err := p.models.Model(lang)
	if err != nil {
		return nil, err
	}
	key := readerKey{model, style.House{}.For(lang)}
	reader, ok := p.readers.Load(key)
	if !ok {
		reader, _ = p.readers.LoadOrStore(key, phrases.NewReader(model, key.region, p.user))
	}
	return reader.(*phrases.Reader), nil
}

// Graph writes a graph's values, and splits it if it is a document. It must come as it was written, and not normalized.
func (p *Planner) Graph(graph records.Graph) (Plan, error) {
	lang := strings.ReplaceAll(style.Within(graph.Lang, p.lang), "_", "-")
	words, err := p.Reader(lang)
	if err != nil {
		return Plan{}, err
	}
	graph.Lang = lang
	plan := Plan{ID: graph.ID, Lang: graph.Lang}
	graph, sources, err := values.Write(graph, words)
	if err != nil {
		return Plan{}, err
	}
	if plan.Sentences, err = document.Plan(graph, sources, words); err != nil {
		return Plan{}, err
	}
	for i := range plan.Sentences {
		traceToValues(&plan.Sentences[i], sources)
	}
	return plan, nil
}

func traceToValues(s *document.Sentence, sources map[string]string) {
	for _, node := range s.Graph.Nodes {
		if value := sources[cmp.Or(s.Sources[node.ID], node.ID)]; value != "" && value != node.ID {
			if s.Sources == nil {
				s.Sources = map[string]string{}
			}
			s.Sources[node.ID] = value
		}
	}
}

// Message plans one message of a catalog, whatever its condition.
func (p *Planner) Message(m *catalog.Message, event *expression.Event, lang string) (Plan, error) {
	words, err := p.Reader(lang)
	if err != nil {
		return Plan{}, m.Locate(err)
	}
	filled, err := m.Fill(event, lang)
	if err != nil {
		return Plan{}, err
	}
	keepDataAsText(filled, words)
	plan, err := p.Graph(filled.Graph)
	if bad, ok := errors.AsType[*values.Error](err); ok {
		if at := slices.IndexFunc(filled.Holes, func(h catalog.Hole) bool { return h.Node == bad.Node }); at >= 0 {
			err = fmt.Errorf("{%.120s}: %w", filled.Holes[at].Source, bad.Err)
		}
	}
	if err != nil {
		return Plan{}, m.Locate(err)
	}
	plan.Message, plan.Holes = m.Name, filled.Holes
	return plan, nil
}

// keepDataAsText makes a literal of an event's word that grammar would take for a pronoun, so that a user named "I" is not "me".
func keepDataAsText(filled catalog.Filled, words *phrases.Reader) {
	isData := map[string]bool{}
	for _, hole := range filled.Holes {
		isData[hole.Node] = isData[hole.Node] || hole.IsData && hole.Part == catalog.Lemma
	}
	for i := range filled.Graph.Nodes {
		node := &filled.Graph.Nodes[i]
		if isData[node.ID] && node.Feats[string(feat.Literal)] == "" && !values.IsValue(*node) && words.IsFunctionWord(node.Lemma) {
			feats := map[string]string{string(feat.Literal): string(feat.Yes)}
			maps.Copy(feats, node.Feats)
			node.POS, node.Feats = "", feats
		}
	}
}
