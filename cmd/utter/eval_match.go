package main

import (
	"fmt"
	"slices"
	"strconv"

	"utter/schemas"
)

// match gives each reference its sentence, or nil: by id where the ids allow,
// and else by order. SR inputs have their number in the file as their id.
func (refs *references) match(run evalRun) ([]*schemas.Sentence, error) {
	inOrder := slices.EqualFunc(refs.items, run.sentences, func(r reference, s *schemas.Sentence) bool { return r.id == s.ID })
	if inOrder {
		return run.sentences, nil
	}
	byID, unique := make(map[string]int, len(refs.items)), true
	byNumber := make(map[string]int, len(refs.items))
	for i, item := range refs.items {
		_, taken := byID[item.id]
		byID[item.id], byNumber[strconv.Itoa(i+1)], unique = i, i, unique && !taken && item.id != ""
	}
	named, byName := refs.place(run, byID)
	numbered, byPlace := refs.place(run, byNumber)
	switch {
	case byPlace == len(run.sentences) && (byPlace > byName || !unique) && byPlace > 0:
		return numbered, nil
	case unique && byName > 0:
		return named, nil
	case len(run.sentences) == len(refs.items):
		return run.sentences, nil
	}
	return nil, fmt.Errorf("%s has %d references but %s has %d sentences, and they cannot be matched by id",
		refs.name, len(refs.items), run.name, len(run.sentences))
}

// place also counts the sentences whose id is known. Of those that share one, the first is taken.
func (refs *references) place(run evalRun, index map[string]int) (placed []*schemas.Sentence, known int) {
	placed = make([]*schemas.Sentence, len(refs.items))
	for _, sentence := range run.sentences {
		if i, ok := index[sentence.ID]; ok {
			if known++; placed[i] == nil {
				placed[i] = sentence
			}
		}
	}
	return placed, known
}
