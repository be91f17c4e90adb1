package exact

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"utter/internal/control"
	"utter/internal/languages/names/feat"
	"utter/internal/messages"
	"utter/internal/messages/catalog"
	"utter/internal/messages/expression"
	"utter/processors"
	"utter/schemas"
)

// Pinner finds the pins that the examples of a catalog need.
type Pinner struct {
	Catalog *catalog.Catalog
	// Lang is that of the messages that name none.
	Lang     string
	Planner  *messages.Planner
	Pipeline *processors.Pipeline
	// Locks also pins each choice that has a runner-up.
	Locks bool
	// said has the sentence of each graph that one message's search has met, by its JSON.
	said map[string]result
}

type result struct {
	control.Sentence
	err error
}

// example is one that its message is chosen for.
type example struct {
	event *expression.Event
	lang  string
	// wanted has the text of each sentence, and isRight whether the pins so far give it.
	wanted  []string
	isRight []bool
}

var errSpoils = errors.New("the pins change a sentence that was right")

// Message is m with the pins that bring its examples to their texts, and with those that settle its guesses about the catalog's own
// words. No pin is kept that spoils a sentence, or that leaves its own still wrong.
func (p *Pinner) Message(m *catalog.Message) *catalog.Message {
	p.said = map[string]result{}
	examples := p.examplesOf(m)
	for _, mend := range []func(*catalog.Message, []example, example, int) *catalog.Message{p.reach, p.settle, p.lock} {
		for _, e := range examples {
			for i := range e.wanted {
				m = mend(m, examples, e, i)
			}
		}
	}
	return m
}

func (p *Pinner) examplesOf(m *catalog.Message) (examples []example) {
	for _, written := range m.Examples {
		event, err := expression.ParseEvent([]byte(written.Event))
		if err != nil {
			continue
		}
		chosen, lang, err := p.Catalog.Choose(event, m.Lang)
		if err != nil {
			continue
		}
		e := example{event: event, lang: lang}
		// An example may stand above the fallback that says it.
		for chosen != nil && chosen != m && p.texts(chosen, e) == nil {
			chosen = chosen.Fallback
		}
		if got := p.texts(m, e); chosen == m && got != nil {
			e.wanted = wantedSentences(written.Texts, got)
			for i := range e.wanted {
				e.isRight = append(e.isRight, control.SameWording(e.wanted[i], got[i]))
			}
			examples = append(examples, e)
		}
	}
	return examples
}

// texts is nil if the message fails.
func (p *Pinner) texts(m *catalog.Message, e example) (texts []string) {
	plan, err := p.Planner.Message(m, e.event, e.lang)
	if err != nil {
		return nil
	}
	for _, sentence := range plan.Sentences {
		said, err := p.say(sentence.Graph)
		if err != nil {
			return nil
		}
		texts = append(texts, said.Text())
	}
	return texts
}

func (p *Pinner) say(graph schemas.Graph) (control.Sentence, error) {
	key, _ := json.Marshal(graph) // It holds only strings.
	r, isKnown := p.said[string(key)]
	if !isKnown {
		r.Sentence, r.err = control.First(p.Pipeline.Trials(1))(graph)
		p.said[string(key)] = r
	}
	return r.Sentence, r.err
}

func (p *Pinner) withPins(m *catalog.Message, examples []example, pins []schemas.Pin) (*catalog.Message, error) {
	m, err := m.WithPins(pins...)
	if err != nil {
		return nil, err
	}
	for _, e := range examples {
		got := p.texts(m, e)
		for i, isRight := range e.isRight {
			if got == nil || isRight && !control.SameWording(got[i], e.wanted[i]) {
				return nil, errSpoils
			}
		}
	}
	return m, nil
}

// pinnedTo is m with the pins that bring one sentence to its text, by a realizer. It is nil if none do.
func (p *Pinner) pinnedTo(realize control.Realizer, m *catalog.Message, examples []example, e example, sentence int) *catalog.Message {
	graphWith := func(pins []schemas.Pin) (schemas.Graph, error) {
		pinned, err := p.withPins(m, examples, pins)
		if err != nil {
			return schemas.Graph{}, err
		}
		plan, _ := p.Planner.Message(pinned, e.event, e.lang) // withPins has planned it.
		return plan.Sentences[sentence].Graph, nil
	}
	graph, err := graphWith(nil)
	if err != nil {
		return nil
	}
	words, _ := p.Planner.Reader(e.lang) // Planning has used it.
	goal := control.GoalOfText(e.wanted[sentence], words.LinkIn)
	goal.Trials, goal.Pinned, goal.Mentions = mostTrials, graphWith, sentence > 0
	reached, err := control.Reach(realize, graph, goal)
	if err != nil || reached.Faults > 0 {
		return nil
	}
	m, _ = m.WithPins(reached.Pins...) // The search has tried them.
	return m
}

func (p *Pinner) reach(m *catalog.Message, examples []example, e example, sentence int) *catalog.Message {
	if e.isRight[sentence] {
		return m
	}
	pinned := p.pinnedTo(p.say, m, examples, e, sentence)
	e.isRight[sentence] = pinned != nil
	return cmp.Or(pinned, m)
}

// mostRivals bounds the runners-up of one sentence that lock looks at.
const mostRivals = 20

// lock takes each runner-up in turn for the sentence, as another model might, and finds the pins that bring the wanted one back.
func (p *Pinner) lock(m *catalog.Message, examples []example, e example, sentence int) *catalog.Message {
	plan, err := p.Planner.Message(m, e.event, e.lang)
	if err != nil || !p.Locks || !e.isRight[sentence] {
		return m
	}
	list := p.Pipeline.Trials(mostRivals)
	rivals, _ := list(plan.Sentences[sentence].Graph) // With an error there is none.
	for _, rival := range rivals {
		preferring := func(graph schemas.Graph) (control.Sentence, error) {
			all, _ := list(graph)
			if at := slices.IndexFunc(all, func(s control.Sentence) bool { return s.Text() == rival.Text() }); at >= 0 {
				return all[at], nil
			}
			return p.say(graph)
		}
		m = cmp.Or(p.pinnedTo(preferring, m, examples, e, sentence), m)
	}
	return m
}

// settle leaves alone a guess about an event's word, since the next event has another, and what only the author can accept.
func (p *Pinner) settle(m *catalog.Message, examples []example, e example, sentence int) *catalog.Message {
	plan, err := p.Planner.Message(m, e.event, e.lang)
	if err != nil || !e.isRight[sentence] {
		return m
	}
	said, _ := p.say(plan.Sentences[sentence].Graph) // It is right.
	for _, warning := range said.Warnings() {
		isOpen := func(pin schemas.Pin) bool {
			isData := func(h catalog.Hole) bool {
				return h.Part == catalog.Lemma && (h.Node == pin.Node || h.Node == pin.From)
			}
			return pin.Name == string(feat.Accept) || slices.ContainsFunc(plan.Holes, isData) || plan.Sentences[sentence].Sources[pin.Node] != ""
		}
		if slices.ContainsFunc(warning.Pins, isOpen) {
			continue
		}
		if pinned, err := p.withPins(m, examples, warning.Pins); err == nil {
			m = pinned
		}
	}
	return m
}
