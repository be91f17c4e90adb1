package main

import (
	"errors"
	"fmt"
	"strconv"

	"utter"
)

// vocabulary is all that differs between the languages. Articles, case,
// agreement, prepositions and word order are the realizer's job.
type vocabulary struct {
	we, you, and, order, receive, ship, arrive, deliver string
	// polite is the value of the grammeme Polite, in a language that has it.
	polite string
}

var vocabularies = map[string]vocabulary{
	"en": {we: "we", you: "you", and: "and", order: "order", receive: "receive", ship: "ship", arrive: "arrive", deliver: "deliver"},
	"de": {
		we: "wir", you: "du", and: "und", order: "Bestellung",
		receive: "erhalten", ship: "verschicken", arrive: "ankommen", deliver: "liefern", polite: "Form",
	},
}

// message is the graph of what the customer is told.
func message(e event) (utter.Graph, error) {
	v, ok := vocabularies[e.Lang]
	if !ok {
		return utter.Graph{}, fmt.Errorf("there are no messages in the language %q", e.Lang)
	}
	var clause *utter.Phrase
	switch e.Kind {
	case "placed":
		clause = utter.Word(v.receive).With("Aspect", "Perf").Link("A1", utter.Word(v.we)).Link("A2", v.yourOrder(e.Order))
	case "shipped":
		goods, err := v.goods(e.Items)
		if err != nil {
			return utter.Graph{}, err
		}
		clause = utter.Word(v.ship).With("Aspect", "Perf").Link("A1", utter.Word(v.we)).Link("A2", goods)
	case "scheduled":
		clause = utter.Word(v.arrive).With("Tense", "Fut").Link("A1", v.yourOrder(e.Order)).Link("TMP", utter.Word(e.Day))
	case "missed":
		clause = utter.Word(v.deliver).With("Tense", "Past").With("Voice", "Pass").With("Polarity", "Neg").Link("A2", v.yourOrder(e.Order))
	default:
		return utter.Graph{}, fmt.Errorf("unknown kind %q; use placed, shipped, scheduled or missed", e.Kind)
	}
	graph := clause.Graph()
	graph.Lang = e.Lang
	return graph, nil
}

func (v vocabulary) yourOrder(number string) *utter.Phrase {
	you := utter.Word(v.you)
	if v.polite != "" {
		you.With("Polite", v.polite)
	}
	return utter.Word(v.order).Link("POSS", you).Link("NAME", utter.Literal(number).With("lin", "+1"))
}

func (v vocabulary) goods(items []item) (*utter.Phrase, error) {
	if len(items) == 0 {
		return nil, errors.New("a shipment needs items")
	}
	list := utter.Word(v.and)
	for i, item := range items {
		noun := utter.Word(item.Noun)
		if item.Count > 1 {
			noun.Link("mod", utter.Literal(strconv.Itoa(item.Count))).With("Number", "Plur")
		} else {
			noun.With("Definite", "Ind")
		}
		if item.Colour != "" {
			noun.Link("mod", utter.Word(item.Colour).With("pos", "ADJ"))
		}
		if len(items) == 1 {
			return noun, nil
		}
		list.Link("op"+strconv.Itoa(i+1), noun)
	}
	return list, nil
}
