package control

import (
	"fmt"
	"maps"
	"slices"

	"utter/internal/formats/records"
	"utter/internal/languages/names/feat"
	"utter/schemas"
)

// Goal is a text that a graph should give.
type Goal struct {
	Text string
	// At has the offset in Text of a node's word, by its id. A node that it lacks is found by its form.
	At map[string]int
	// Links has the prepositions, subordinators and relative pronouns of Text by their offsets. Only they become markers.
	Links map[int][]string
	// Rewrites allows more than adding pins: Order Written with the edges sorted, and changing what the graph has.
	Rewrites bool
	// Trials is the most times that the graph is realized.
	Trials int
	// Pinned, if set, makes the graph that has some pins in it, or refuses them. It serves a graph that was made from another.
	Pinned func([]schemas.Pin) (schemas.Graph, error)
	// Mentions says that Pinned takes the pin of a later mention in a document.
	Mentions bool
}

// GoalOfText is a text that has no analysis. linkIn gives the marker that a word could come from, or "".
func GoalOfText(text string, linkIn func(word string) string) Goal {
	goal := Goal{Text: text, Links: map[int][]string{}}
	for _, w := range newWording(text).words {
		if link := linkIn(w.lower); link != "" {
			goal.Links[w.start] = []string{link}
		}
	}
	return goal
}

// Reached is the nearest that pins bring a graph to a goal.
type Reached struct {
	// Graph has Pins in it.
	Graph schemas.Graph
	Pins  []schemas.Pin
	// Sentence is what Graph gives.
	Sentence Sentence
	// Faults counts the wrong words, pairs of words, gaps and capitals. The style of quotes, dashes and spaces is no fault.
	Faults int
	// WrongWords is the part of Faults that no order or mark would mend.
	WrongWords int
}

// goal is a Goal by the places of words.
type goal struct {
	*wording
	places map[string]int
	byForm map[string][]int
	links  map[int][]string
}

func newGoal(g Goal) *goal {
	out := &goal{wording: newWording(g.Text), places: map[string]int{}, byForm: map[string][]int{}, links: map[int][]string{}}
	for at, w := range out.words {
		out.byForm[w.lower] = append(out.byForm[w.lower], at)
	}
	for id, offset := range g.At {
		out.places[id] = out.wordAt(offset)
	}
	for _, offset := range slices.Sorted(maps.Keys(g.Links)) {
		at := out.wordAt(offset)
		out.links[at] = append(out.links[at], g.Links[offset]...)
	}
	return out
}

// search climbs towards a goal. It keeps no pin that it has not seen to help.
type search struct {
	Goal
	goal    *goal
	realize Realizer
	graph   schemas.Graph
	best    *attempt
	// tried has nil for pins that were refused.
	tried map[string]*attempt
	// made lists the attempts in their order.
	made []*attempt
}

// change is pins that are tried together.
type change []schemas.Pin

// Reach looks for the fewest pins with which a graph gives a text. It fails only if the graph gives no sentence as it stands.
func Reach(realize Realizer, graph schemas.Graph, to Goal) (Reached, error) {
	plain, err := realize(graph)
	if err != nil {
		return Reached{}, err
	}
	s := &search{Goal: to, goal: newGoal(to), realize: realize, graph: graph, tried: map[string]*attempt{}}
	s.best = newAttempt(plain, nil, s.goal)
	if s.Rewrites && s.best.order > 0 {
		s.writeOrder()
	}
	s.climb()
	s.leaveDeadEnd()
	s.dropNeedless()
	reached := Reached{
		Graph: s.graph, Pins: s.best.pins, Sentence: s.best.Sentence,
		Faults: s.best.sum(), WrongWords: s.best.words,
	}
	if !slices.ContainsFunc(reached.Pins, func(pin schemas.Pin) bool { return pin.Name == string(feat.Order) }) && !hasWrittenOrder(graph) {
		reached.Graph = graph // Sorted edges would tell the order to no purpose.
	}
	reached.Graph = records.WithPins(reached.Graph, reached.Pins...)
	return reached, nil
}

func (s *search) climb() {
	for before := (*attempt)(nil); before != s.best && s.best.distance != (distance{}); {
		before = s.best
		s.mendWords()
		s.mendOrder()
		s.mendCrossing()
		s.mendMarks()
	}
}

// detour goes on from pins that are no better in themselves, and comes back unless that ends nearer.
func (s *search) detour(pins []schemas.Pin, goOn func()) (helped bool) {
	if pins == nil {
		return false
	}
	before := s.best
	if s.best = s.try(pins); s.best != nil {
		goOn()
	}
	if helped = s.best != nil && s.best.less(before.distance); !helped {
		s.best = before
	}
	return helped
}

// mostDetours bounds the ways out of one dead end.
const mostDetours = 6

// leaveDeadEnd starts again from the changes that mended one thing and spoiled another.
func (s *search) leaveDeadEnd() {
	for again := true; again && s.best.distance != (distance{}); {
		stuck, texts := s.best, map[string]bool{s.best.said.text: true}
		ways := slices.DeleteFunc(slices.Clone(s.made), func(a *attempt) bool {
			isTrade := a.order < stuck.order || a.marks < stuck.marks || a.distance == stuck.distance
			return !isTrade || slices.ContainsFunc(stuck.pins, func(pin schemas.Pin) bool { return !slices.Contains(a.pins, pin) })
		})
		slices.SortStableFunc(ways, func(a, b *attempt) int { return a.sum() - b.sum() })
		again = slices.ContainsFunc(ways, func(a *attempt) bool {
			isNew := !texts[a.said.text] && len(texts) <= mostDetours
			texts[a.said.text] = true
			return isNew && s.detour(a.pins, s.climb)
		})
	}
}

func hasWrittenOrder(graph schemas.Graph) bool {
	return slices.ContainsFunc(graph.Nodes, func(n schemas.Node) bool { return n.Feats[string(feat.Order)] != "" })
}

// try is nil if the pins are refused, or if no trial is left.
func (s *search) try(pins []schemas.Pin) *attempt {
	key := fmt.Sprint(pins)
	a, isKnown := s.tried[key]
	if isKnown || len(s.tried) >= s.Trials {
		return a
	}
	if said, err := s.say(s.realize, s.graph, pins); err == nil {
		a = newAttempt(said, pins, s.goal)
		s.made = append(s.made, a)
	}
	s.tried[key] = a
	return a
}

func (g Goal) say(realize Realizer, graph schemas.Graph, pins []schemas.Pin) (_ Sentence, err error) {
	if g.Pinned == nil {
		graph = records.WithPins(graph, pins...)
	} else if graph, err = g.Pinned(pins); err != nil {
		return Sentence{}, err
	}
	return realize(graph)
}

// with is the best pins so far and some more, or nil if those change nothing or are not allowed.
func (s *search) with(c change) []schemas.Pin {
	pins, changes := slices.Clone(s.best.pins), false
	for _, pin := range c {
		written := records.Stated(s.graph, pin)
		if !s.Rewrites && written != "" {
			return nil
		}
		now := written
		pins = slices.DeleteFunc(pins, func(other schemas.Pin) bool {
			isSame := other.Node == pin.Node && other.From == pin.From && other.Name == pin.Name
			if isSame {
				now = other.Value
			}
			return isSame
		})
		if changes = changes || now != pin.Value; pin.Value != written {
			pins = append(pins, pin)
		}
	}
	if !changes {
		return nil
	}
	return append([]schemas.Pin{}, pins...)
}

// improve takes the change that comes nearest, and looks no further than one that is near enough.
func (s *search) improve(changes []change, isEnough func(distance) bool) bool {
	best := s.best
	for _, c := range changes {
		pins := s.with(c)
		if pins == nil {
			continue
		}
		if a := s.try(pins); a != nil && a.less(best.distance) {
			if best = a; isEnough(a.distance) {
				break
			}
		}
	}
	isBetter := best != s.best
	s.best = best
	return isBetter
}

// dropNeedless takes back each pin that later ones have made idle. It has trials of its own.
func (s *search) dropNeedless() {
	s.Trials = len(s.tried) + 2*len(s.best.pins)
	for again := true; again; {
		again = false
		for at := len(s.best.pins) - 1; at >= 0; at-- {
			if a := s.try(slices.Delete(slices.Clone(s.best.pins), at, at+1)); a != nil && !s.best.less(a.distance) {
				s.best, again = a, true
			}
		}
	}
}
