package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"strings"
)

// automaton is a dictionary in Morfologik's format CFSA2, for which Go has no library:
//
//	5 bytes  "\fsa", 0xC6
//	2 bytes  flags
//	1 byte   the number of common labels, which follow
//	         the arcs, each a byte of flags and a common label's number, then the label if that is 0,
//	         then the target's place as a varint unless the target is the next node
type automaton struct{ labels, arcs []byte }

const (
	automatonMagic = "\\fsa\xc6\x00\x07"

	targetIsNext = 0x80
	lastOfNode   = 0x40
	endsEntry    = 0x20
	labelBits    = 0x1f

	longestEntry = 500
)

var errDamagedAutomaton = errors.New("it is no dictionary in Morfologik's format CFSA2")

type arc struct {
	flags, label byte
	target, end  int
}

func (a automaton) arc(at int) (arc, error) {
	if at >= len(a.arcs) {
		return arc{}, errDamagedAutomaton
	}
	r := arc{flags: a.arcs[at], end: at + 1}
	switch number := int(r.flags & labelBits); {
	case number >= len(a.labels), number == 0 && r.end == len(a.arcs):
		return r, errDamagedAutomaton
	case number == 0:
		r.label, r.end = a.arcs[r.end], r.end+1
	default:
		r.label = a.labels[number]
	}
	if r.flags&targetIsNext == 0 {
		target, size := binary.Uvarint(a.arcs[r.end:])
		if size <= 0 || target >= uint64(len(a.arcs)) {
			return r, errDamagedAutomaton
		}
		r.target, r.end = int(target), r.end+size
	}
	return r, nil
}

// target is the node that an arc leads to, or 0.
func (a automaton) target(r arc) (node int, err error) {
	if r.flags&targetIsNext == 0 {
		return r.target, nil
	}
	for r.flags&lastOfNode == 0 && err == nil {
		r, err = a.arc(r.end)
	}
	return r.end, err
}

func (a automaton) walk(node int, path []byte, visit func([]byte)) error {
	for {
		r, err := a.arc(node)
		if err != nil || len(path) > longestEntry {
			return errDamagedAutomaton
		}
		longer := append(path, r.label) //nolint:gocritic // each arc overwrites the last one's label
		if r.flags&endsEntry != 0 {
			visit(longer)
		}
		target, err := a.target(r)
		if err == nil && target != 0 {
			err = a.walk(target, longer, visit)
		}
		if err != nil || r.flags&lastOfNode != 0 {
			return err
		}
		node = r.end
	}
}

func eachEntryOf(data []byte, visit func([]byte)) error {
	rest, ok := bytes.CutPrefix(data, []byte(automatonMagic))
	if !ok || len(rest) == 0 || len(rest) <= int(rest[0]) {
		return errDamagedAutomaton
	}
	a := automaton{labels: rest[1 : 1+int(rest[0])], arcs: rest[1+int(rest[0]):]}
	start, err := a.arc(0)
	if err != nil {
		return err
	}
	root, err := a.target(start)
	if err != nil {
		return err
	}
	return a.walk(root, make([]byte, 0, longestEntry+1), visit)
}

// eachGermanForm reads german-pos-dict. An entry is "form_Xending_tags", where X says how much to cut off for the lemma, from A.
func eachGermanForm(s sources, visit func(form, lemma string, tags []string)) error {
	path := s.packaged("org/languagetool/resource/de/german.dict")
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	split := map[string][]string{}
	err = eachEntryOf(data, func(entry []byte) {
		form, rest, _ := strings.Cut(string(entry), "_")
		if rest == "" || int(rest[0]-'A') > len(form) {
			return
		}
		ending, tags, _ := strings.Cut(rest[1:], "_")
		if split[tags] == nil {
			split[tags] = strings.Split(tags, ":")
		}
		visit(form, form[:len(form)-int(rest[0]-'A')]+ending, split[tags])
	})
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
