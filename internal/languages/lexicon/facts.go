package lexicon

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"utter/internal/languages/names/upos"
)

// The keys of a lexicon file that state a Word's facts, beside Gender and POS.
const (
	isKey         = "is"
	notKey        = "not"
	governsKey    = "governs"
	infinitiveKey = "infinitive"
	prefixKey     = "prefix"
	locativeKey   = "locative"
)

// factKeys are in the order that they are applied in.
var factKeys = []string{POS, Gender, isKey, notKey, governsKey, infinitiveKey, prefixKey, locativeKey}

// state lays an entry's facts over the word. The values were checked when they were read.
func (w *Word) state(entry map[string]string) {
	for _, key := range factKeys {
		if value := entry[key]; value != "" {
			_ = w.set(key, value)
		}
	}
}

func (w *Word) set(key, value string) (err error) {
	switch key {
	case POS:
		w.Classes, err = parseClasses(value)
	case Gender:
		w.Gender = value
	case isKey, notKey:
		err = w.setTraits(key, value)
	case governsKey:
		err = w.setGoverns(value)
	case infinitiveKey:
		w.Infinitive = value
	case prefixKey:
		w.Prefix = value
	case locativeKey:
		w.Locative = value
	}
	return err
}

func items(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

func (w *Word) setTraits(key, list string) error {
	var traits Trait
	for _, name := range items(list) {
		bit := slices.Index(traitNames, strings.ToLower(strings.ReplaceAll(name, "_", "-")))
		if bit < 0 {
			return errNoValue(name, key, traitNames)
		}
		traits |= 1 << bit
	}
	if key == notKey {
		w.traits, w.denied = w.traits&^traits, w.denied|traits
		return nil
	}
	traits = traits.implied()
	w.traits, w.denied = w.traits&^traits.displaced()|traits, w.denied&^traits
	return nil
}

func classIndex(name, key string) (int, error) {
	at := slices.Index(classTags[:], upos.Tag(strings.ToUpper(strings.TrimSpace(name))))
	if at < 0 {
		return 0, errNoValue(name, key, classNamesInFiles())
	}
	return at, nil
}

// parseClasses reads "VERB" or "VERB,NOUN" or, with how often each is meant, "VERB:70,NOUN:30".
func parseClasses(list string) (classes Classes, err error) {
	var counts [len(classTags)]uint64
	var total uint64
	for _, item := range items(list) {
		name, number, counted := strings.Cut(item, ":")
		at, err := classIndex(name, POS)
		if err != nil {
			return classes, err
		}
		count := uint64(1)
		if counted {
			if count, err = strconv.ParseUint(number, 10, 32); err != nil || count == 0 {
				return classes, fmt.Errorf("%.40q needs a whole number above 0 after its colon, as in pos=VERB:70,NOUN:30", item)
			}
		}
		counts[at], total = counts[at]+count, total+count
	}
	for at, count := range counts {
		if count > 0 {
			classes[at] = uint8(max((100*count+total/2)/total, 1))
		}
	}
	return classes, nil
}

var cases = []string{"Acc", "Dat", "Gen"}

// setGoverns reads "on", or a preposition for each class: "VERB:auf+Acc, NOUN:an+Dat".
func (w *Word) setGoverns(list string) error {
	for item := range strings.SplitSeq(list, ",") {
		slots := w.governs[:]
		if class, rest, ok := strings.Cut(item, ":"); ok {
			at, err := classIndex(class, governsKey)
			if err != nil {
				return err
			}
			slots, item = slots[at:at+1], rest
		} else if item != list {
			return fmt.Errorf("%s takes one preposition, or one for each word class, as in governs=VERB:on,NOUN:in", governsKey)
		}
		preposition, wanted, hasCase := strings.Cut(item, "+")
		if preposition = strings.TrimSpace(preposition); preposition == "" {
			return fmt.Errorf("%s has no preposition in %.40q", governsKey, list)
		}
		if hasCase {
			spelled, err := oneOf(strings.TrimSpace(wanted), "a preposition's case", cases)
			if err != nil {
				return err
			}
			preposition += "+" + spelled
		}
		for at := range slots {
			slots[at] = preposition
		}
	}
	return nil
}

// String spells the facts as a line of a lexicon file does, after its lemma.
func (w Word) String() string {
	var classes, governs, pairs []string
	for at, class := range classTags {
		if w.Classes[at] > 0 {
			classes = append(classes, fmt.Sprintf("%s:%d", class, w.Classes[at]))
		}
		if w.governs[at] != "" {
			governs = append(governs, string(class)+":"+w.governs[at])
		}
	}
	values := map[string][]string{
		POS: classes, Gender: {w.Gender}, isKey: w.traits.Names(), notKey: w.denied.Names(), governsKey: governs,
		infinitiveKey: {w.Infinitive}, prefixKey: {w.Prefix}, locativeKey: {w.Locative},
	}
	for _, key := range factKeys {
		if value := strings.Join(values[key], ","); value != "" {
			pairs = append(pairs, key+"="+value)
		}
	}
	return strings.Join(pairs, " ")
}

func classNamesInFiles() (names []string) {
	for _, tag := range classTags {
		names = append(names, string(tag))
	}
	return names
}
