package lexicon

import (
	"errors"
	"fmt"
	"hash/maphash"
	"maps"
	"math/bits"
	"slices"
	"strings"
)

const dictionaryVersion = 1

// Dictionary holds the facts about lemmas. Lemmas with the same facts share one profile.
type Dictionary struct {
	Version int
	// Lemmas are sorted, and each ends in a newline.
	Lemmas string
	// Numbers has each lemma's profile.
	Numbers  []uint32
	Profiles []profile
	// Texts are the genders, prefixes and prepositions that profiles name by number. The first is "".
	Texts []string

	// starts has where each lemma starts in Lemmas, and where the last ends.
	starts []uint32
	// slots is a hash table with open addressing, of lemmas' numbers from 1. A map would take five times the memory.
	slots []uint32
	seed  maphash.Seed
}

type profile struct {
	_       struct{} `cbor:",toarray"`
	Traits  Trait
	Classes Classes
	// Texts are in the order of Word.texts.
	Texts [textCount]uint32
}

const textCount = 4 + len(classTags)

func (w *Word) texts() [textCount]*string {
	return [...]*string{
		&w.Gender, &w.Prefix, &w.Infinitive, &w.Locative, &w.governs[0], &w.governs[1], &w.governs[2], &w.governs[3], &w.governs[4],
	}
}

// NewDictionary stores the facts of entries. It leaves their forms and sounds out.
func NewDictionary(entries User) *Dictionary {
	d := &Dictionary{Version: dictionaryVersion, Texts: []string{""}}
	profiles, texts := map[profile]uint32{}, map[string]uint32{"": 0}
	var lemmas strings.Builder
	for _, lemma := range slices.Sorted(maps.Keys(entries)) {
		var w Word
		w.state(entries[lemma])
		p := profile{Traits: w.traits, Classes: w.Classes}
		for i, text := range w.texts() {
			p.Texts[i] = intern(*text, texts, &d.Texts)
		}
		lemmas.WriteString(lemma + "\n")
		d.Numbers = append(d.Numbers, intern(p, profiles, &d.Profiles))
	}
	d.Lemmas = lemmas.String()
	d.index()
	return d
}

func intern[T comparable](value T, numbers map[T]uint32, all *[]T) uint32 {
	number, ok := numbers[value]
	if !ok {
		number = uint32(len(*all))
		numbers[value], *all = number, append(*all, value)
	}
	return number
}

// prepare checks a stored dictionary and indexes it. A model may have none.
func (d *Dictionary) prepare() error {
	if d == nil {
		return nil
	}
	if d.Version != dictionaryVersion {
		return fmt.Errorf("found dictionary version %d, expected %d; a later one needs a later release of utter", d.Version, dictionaryVersion)
	}
	lacksProfile := func(number uint32) bool { return int(number) >= len(d.Profiles) }
	lacksText := func(p profile) bool { return int(slices.Max(p.Texts[:])) >= len(d.Texts) }
	if strings.Count(d.Lemmas, "\n") != len(d.Numbers) || slices.ContainsFunc(d.Numbers, lacksProfile) ||
		slices.ContainsFunc(d.Profiles, lacksText) {
		return errors.New("the dictionary names facts that it does not have")
	}
	d.index()
	return nil
}

func (d *Dictionary) index() {
	d.seed, d.slots = maphash.MakeSeed(), make([]uint32, 2<<bits.Len(uint(len(d.Numbers))))
	d.starts = make([]uint32, len(d.Numbers)+1)
	for i := range d.Numbers {
		start := d.starts[i]
		lemma, _, _ := strings.Cut(d.Lemmas[start:], "\n")
		d.starts[i+1] = start + uint32(len(lemma)) + 1
		*d.slot(lemma) = uint32(i + 1)
	}
}

// slot is where a lemma's number is, or would go.
func (d *Dictionary) slot(lemma string) *uint32 {
	for at := maphash.String(d.seed, lemma); ; at++ {
		slot := &d.slots[at&uint64(len(d.slots)-1)]
		if *slot == 0 || d.Lemmas[d.starts[*slot-1]:d.starts[*slot]-1] == lemma {
			return slot
		}
	}
}

// Len counts the lemmas.
func (d *Dictionary) Len() int {
	if d == nil {
		return 0
	}
	return len(d.Numbers)
}

func (d *Dictionary) find(lemma string) (w Word, ok bool) {
	if d == nil {
		return w, false
	}
	number := *d.slot(lemma)
	if number == 0 {
		return w, false
	}
	p := &d.Profiles[d.Numbers[number-1]]
	w.traits, w.Classes = p.Traits, p.Classes
	for i, text := range w.texts() {
		*text = d.Texts[p.Texts[i]]
	}
	return w, true
}

// FirstForm finds the first entry in the alphabet with a form or a sound, which a dictionary cannot hold.
func (u User) FirstForm() (lemma, key string) {
	for _, lemma := range slices.Sorted(maps.Keys(u)) {
		for _, key := range slices.Concat(formKeys, []string{Sound}) {
			if u[lemma][key] != "" {
				return lemma, key
			}
		}
	}
	return "", ""
}
