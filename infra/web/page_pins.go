package web

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"utter/internal/formats/notation"
	"utter/internal/messages/catalog"
	"utter/schemas"
)

// mostPins bounds the work, since a text may be read once for each pin.
const mostPins = 100

type pinRequest struct {
	Text editorText    `json:"text"`
	Pins []schemas.Pin `json:"pins"`
	// Message is the line of a catalog's message, or 0 if the text is a graph.
	Message int `json:"message"`
}

// writePins answers with the user's own text, and the pins in it.
func (s *site) writePins(_ context.Context, request pinRequest) (any, error) {
	isBlank := func(pin schemas.Pin) bool { return pin.Name == "" || pin.Value == "" }
	if len(request.Pins) > mostPins || slices.ContainsFunc(request.Pins, isBlank) {
		return nil, fmt.Errorf("give at most %d pins, each with a name and a value", mostPins)
	}
	write := pinGraph
	if request.Message > 0 {
		write = func(text string, pins []schemas.Pin) (string, error) {
			return s.pinMessage(text, request.Message, pins)
		}
	}
	text, err := write(string(request.Text), request.Pins)
	return map[string]string{"text": text}, err
}

func pinGraph(text string, pins []schemas.Pin) (pinned string, err error) {
	if _, err = schemas.ParseGraph([]byte(text)); err != nil {
		return "", err
	}
	if notation.IsJSON(text) {
		pinned, err = notation.PinJSON(text, pins...)
	} else {
		pinned, err = catalog.Edit(text, func(text string) (*catalog.Message, error) {
			m, _, err := catalog.OfGraph(text)
			return m, err
		}, pins...)
	}
	if err == nil {
		_, err = schemas.ParseGraph([]byte(pinned))
	}
	return pinned, err
}

func (s *site) pinMessage(text string, line int, pins []schemas.Pin) (string, error) {
	read := func(text string) (*catalog.Message, error) {
		_, all, err := s.withCatalog(text)
		if err != nil {
			return nil, err
		}
		if at := slices.IndexFunc(all.Messages, func(m *catalog.Message) bool { return m.Line == line }); at >= 0 {
			return all.Messages[at], nil
		}
		return nil, errors.New("no message starts on that line")
	}
	pinned, err := catalog.Edit(text, read, pins...)
	if err == nil {
		_, err = read(pinned)
	}
	return pinned, err
}
