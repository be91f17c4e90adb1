package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// event is something that has happened to an order.
type event struct {
	Order string `json:"order"`
	// Lang is the customer's language, which the items and the day are written in.
	Lang  string `json:"lang"`
	Kind  string `json:"kind"`
	Items []item `json:"items"`
	Day   string `json:"day"`
}

// item names a product by its dictionary forms; the realizer inflects them.
type item struct {
	Count  int    `json:"count"`
	Noun   string `json:"noun"`
	Colour string `json:"colour"`
}

func readEvents(r io.Reader) ([]event, error) {
	decoder := json.NewDecoder(r)
	decoder.DisallowUnknownFields()
	for events := []event{}; ; {
		var e event
		if err := decoder.Decode(&e); errors.Is(err, io.EOF) {
			return events, nil
		} else if err != nil {
			return nil, fmt.Errorf("event %d: %w", len(events)+1, err)
		}
		events = append(events, e)
	}
}
