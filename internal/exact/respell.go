package exact

import (
	"regexp"
	"slices"
	"strings"

	"utter/internal/control"
	"utter/internal/formats/records"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/messages/values"
	"utter/schemas"
)

// mostRespelled keeps a graph an analysis: past it, a sentence is better left wrong than wrapped in literals.
const mostRespelled = 2

var wordAtStart = regexp.MustCompile(`^[\pL\pM\pN]+(?:[-.][\pL\pM\pN]+)*`)

// respelled gives a word that no pin mends the text's own form as its lemma, or failing that as a literal. A verb stays as it is,
// since its tense must still change.
func (r *Reader) respelled(d draft) draft {
	for range mostRespelled {
		before := d.Faults
		for at, n := range d.Graph.Nodes {
			start, isPlaced := d.goal.At[n.ID]
			form := wordAtStart.FindString(d.goal.Text[start:])
			if d.Faults < before || d.Faults == 0 {
				break
			}
			if isPlaced && form != "" && n.POS != string(upos.Verb) && !values.IsValue(n) && !isSaidAs(d.Sentence, n.ID, form) {
				d = r.withForm(d, at, form)
			}
		}
		if d.Faults == before {
			break
		}
	}
	return d
}

func isSaidAs(s control.Sentence, id, form string) bool {
	for _, n := range s.Spoken() {
		if !n.Added() && s.Concepts[n.Node].ID == id &&
			(strings.HasPrefix(n.Form, form) || strings.HasPrefix(form, n.Form+"-") || n.TokenSpan > 0) {
			return true
		}
	}
	return false
}

func (r *Reader) withForm(d draft, at int, form string) draft {
	goal := d.goal
	goal.Trials = min(goal.Trials, trialsEach/5)
	for _, literal := range []feat.Value{"", feat.Yes} {
		graph := records.WithPins(d.Graph, schemas.Pin{Node: d.Graph.Nodes[at].ID, Name: string(feat.Literal), Value: string(literal)})
		graph.Nodes[at].Lemma = form
		reached, err := control.Reach(r.realize, graph, goal)
		if err == nil && reached.Faults < d.Faults && isSaidAs(reached.Sentence, graph.Nodes[at].ID, form) {
			reached.Pins = slices.Concat(d.Pins, reached.Pins)
			d.Reached, d.base = reached, d.base+2*literalCost
			break
		}
	}
	return d
}
