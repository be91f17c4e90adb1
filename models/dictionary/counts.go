package main

import "strings"

// counts says how often each event was seen with one word.
type counts map[string]int

// always is the event of every use, and so the whole that shares are taken of.
const always = "all"

// tally has the counts of many words.
type tally[K comparable] map[K]counts

// note counts a use, and the events that came with it.
func (t tally[K]) note(key K, events ...string) {
	if t[key] == nil {
		t[key] = counts{}
	}
	t[key][always]++
	for _, event := range events {
		if event != "" {
			t[key][event]++
		}
	}
}

// often reports whether an event was seen at least so many times, and in at least a percentage of the uses.
func (c counts) often(event string, times, percent int) bool {
	return c[event] >= times && 100*c[event] >= percent*c[always]
}

// commonest is the rest of the commonest event that starts with a prefix. Of equals it is the first in the alphabet.
func (c counts) commonest(prefix string) (best string) {
	most := 0
	for event, count := range c {
		if rest, ok := strings.CutPrefix(event, prefix); ok && (count > most || count == most && rest < best) {
			best, most = rest, count
		}
	}
	return best
}

type set map[string]bool

func setOf(words string) set {
	s := set{}
	for word := range strings.FieldsSeq(words) {
		s[word] = true
	}
	return s
}

// when is an event if it took place.
func when(happened bool, event string) string {
	if happened {
		return event
	}
	return ""
}
