package control

import (
	"errors"
	"slices"
	"strings"

	"utter/internal/formats/records"
	"utter/internal/languages/names/upos"
	"utter/schemas"
)

const (
	// trialsEach bounds the search for the pins of one alternative, and triedWords those of all trials on a sentence.
	trialsEach = 120
	triedWords = 200_000
)

// GoalOf is a sentence's own text as a goal.
func GoalOf(s Sentence) Goal {
	text, starts := s.write()
	goal := Goal{Text: text, At: map[string]int{}, Links: map[int][]string{}, Trials: trialsEach}
	for i, start := range starts {
		switch n := s.Nodes[i]; {
		case !n.Added() && n.Mention == "":
			goal.At[s.Concepts[n.Node].ID] = start
		case n.IsA(upos.Adp, upos.Sconj, upos.Part, upos.Pron, upos.Adv):
			goal.Links[start] = append(goal.Links[start], n.Lower())
		}
	}
	return goal
}

// PinAlternatives gives each candidate of a sentence the pins that make it the first with each of the realizers, and
// with no warning that the sentence has not. The first needs some only if a narrower search misses it.
// It keeps no other that it finds none for, and at most nbest.
func PinAlternatives(said *schemas.Sentence, in *schemas.Punctuated, graph schemas.Graph, nbest int, realizers ...Realizer) {
	if len(said.NBest) == 1 {
		return
	}
	var kept []schemas.Candidate
	var pins [][]schemas.Pin
	spent := 0
	for i, candidate := range said.NBest {
		goal := GoalOf(hypothesis(in, candidate.Text))
		goal.Trials = min(goal.Trials, (triedWords-spent)/len(said.Words))
		goal.Pinned = func(pins []schemas.Pin) (schemas.Graph, error) { return withWrittenPins(graph, pins) }
		if len(kept) == nbest || goal.Trials <= 0 && i > 0 {
			break
		}
		agreeing := func(graph schemas.Graph) (s Sentence, err error) {
			for _, realize := range realizers {
				spent += len(said.Words)
				if s, err = realize(graph); err != nil || s.Text() != candidate.Text {
					break
				}
			}
			return s, err
		}
		if found := pinsFor(agreeing, graph, goal, said.Warnings); len(found) > 0 || i == 0 {
			kept, pins = append(kept, candidate), append(pins, append([]schemas.Pin{}, found...))
		}
	}
	if said.NBest = kept; len(kept) > 1 {
		said.NBestPins = pins
	}
}

// pinsFor also settles the guesses that come with the goal, unless they are among the known ones.
func pinsFor(realize Realizer, graph schemas.Graph, goal Goal, known []schemas.Warning) []schemas.Pin {
	reached, err := Reach(realize, graph, goal)
	pins, s := reached.Pins, reached.Sentence
	// Settling one guess can bring another to light.
	for range 3 {
		if err != nil || s.Text() != goal.Text {
			break
		}
		count := len(pins)
		for _, w := range s.Warnings() {
			if !slices.ContainsFunc(known, func(old schemas.Warning) bool { return old.Node == w.Node && old.Code == w.Code }) {
				pins = append(pins, w.Pins...)
			}
		}
		if len(pins) == count {
			return pins
		}
		s, err = goal.say(realize, graph, pins)
	}
	return nil
}

var errNotWritten = errors.New("the pin names no one place in what the author wrote")

// withWrittenPins refuses a pin on a node that planning has made, as a part of a value or of a later mention.
// The id of such a node is that of another, a space, and more. It also refuses a marker that could mean either of two edges.
func withWrittenPins(graph schemas.Graph, pins []schemas.Pin) (schemas.Graph, error) {
	for _, pin := range pins {
		whole, _, isPart := strings.Cut(pin.Node, " ")
		if isPart && slices.ContainsFunc(graph.Nodes, func(n schemas.Node) bool { return n.ID == whole }) {
			return graph, errNotWritten
		}
		isOther := func(e schemas.Edge) bool { return e.From != pin.From || e.To != pin.Node }
		if pin.From != "" && len(slices.DeleteFunc(slices.Clone(graph.Edges), isOther)) > 1 {
			return graph, errNotWritten
		}
	}
	return records.WithPins(graph, pins...), nil
}
