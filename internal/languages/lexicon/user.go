package lexicon

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"utter/internal/formats/files"
	"utter/schemas"
)

// User holds the user's own words: for each lemma, the value of each key.
type User map[string]map[string]string

// The keys of a user's entry. The first seven name forms.
const (
	Plural      = "plural"
	Present     = "present"
	Past        = "past"
	Participle  = "participle"
	Gerund      = "gerund"
	Comparative = "comparative"
	Superlative = "superlative"
	Gender      = "gender"
	Sound       = "sound"
	POS         = "pos"
)

var (
	formKeys   = []string{Plural, Present, Past, Participle, Gerund, Comparative, Superlative}
	closedKeys = map[string][]string{
		Gender: {"Masc", "Fem", "Neut", "Com"},
		Sound:  {"vowel", "consonant"},
	}
)

// Get is the value of a key for a lemma, as it is written or in lower case.
func (u User) Get(lemma, key string) string {
	if len(u) == 0 {
		return ""
	}
	if value := u[lemma][key]; value != "" {
		return value
	}
	return u[strings.ToLower(lemma)][key]
}

// Has reports whether the user lists a lemma, as it is written or in lower case.
func (u User) Has(lemma string) bool {
	return len(u) > 0 && (u[lemma] != nil || u[strings.ToLower(lemma)] != nil)
}

// Tags lists the UD tags that the user gave a lemma.
func (u User) Tags(lemma string) []string {
	tags := items(u.Get(lemma, POS))
	for i, tag := range tags {
		tags[i], _, _ = strings.Cut(tag, ":")
	}
	return tags
}

// Form is the user's form of a lemma for the grammemes that need no grammar to read.
func (u User) Form(lemma string, feats schemas.Feats) (string, bool) {
	var form string
	switch {
	case feats.Get("Degree") == "Cmp":
		form = u.Get(lemma, Comparative)
	case feats.Get("Degree") == "Sup":
		form = u.Get(lemma, Superlative)
	case feats.Get("Number") == "Plur" && feats.Get("Tense") == "":
		form = u.Get(lemma, Plural)
	}
	return form, form != ""
}

// ReadFile adds the entries of a file. A line is a lemma and then key=value pairs;
// a value runs up to the next key, so it may hold spaces.
func (u User) ReadFile(path string) error {
	file, err := files.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	number := 0
	for line, err := range files.Lines(file) {
		number++
		if err == nil {
			err = u.add(norm.NFC.String(strings.TrimSpace(string(line))))
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", files.Name(path), number, err)
		}
	}
	return nil
}

func (u User) add(line string) error {
	if line == "" || line[0] == '#' {
		return nil
	}
	// The lemma is the value before any key.
	keys, values := []string{""}, [][]string{nil}
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, "=", "= ")) {
		last := len(values) - 1
		switch key, endsKey := strings.CutSuffix(word, "="); {
		case endsKey && key == "" && len(values[last]) > 0:
			key, values[last] = values[last][len(values[last])-1], values[last][:len(values[last])-1]
			fallthrough
		case endsKey:
			keys, values = append(keys, strings.ToLower(key)), append(values, nil)
		default:
			values[last] = append(values[last], word)
		}
	}
	lemma := strings.Join(values[0], " ")
	if lemma == "" || len(keys) == 1 {
		return errors.New(`an entry is a lemma and then key=value pairs, as in "cactus plural=cacti"`)
	}
	if u[lemma] == nil {
		u[lemma] = map[string]string{}
	}
	for i, key := range keys[1:] {
		value, err := checkEntry(lemma, key, strings.Join(values[i+1], " "))
		if err != nil {
			return err
		}
		put(u[lemma], key, value)
	}
	return nil
}

// checkEntry gives a value as it is stored.
func checkEntry(lemma, key, value string) (string, error) {
	keys := slices.Concat(formKeys, []string{Sound}, factKeys)
	switch {
	case !slices.Contains(keys, key):
		return "", fmt.Errorf("unknown key %.40q; the keys are %s", key, strings.Join(keys, ", "))
	case len(items(value)) == 0:
		return "", fmt.Errorf("%s has no value", key)
	case closedKeys[key] != nil:
		return oneOf(value, key, closedKeys[key])
	case key == prefixKey && (!strings.HasPrefix(lemma, value) || lemma == value):
		return "", fmt.Errorf("%.40q is no prefix of %.40q", value, lemma)
	case key == POS:
		value = strings.ToUpper(value)
	}
	return value, new(Word).set(key, value)
}

func oneOf(value, key string, allowed []string) (string, error) {
	for _, spelled := range allowed {
		if strings.EqualFold(spelled, value) {
			return spelled, nil
		}
	}
	return "", errNoValue(value, key, allowed)
}

func errNoValue(value, key string, allowed []string) error {
	return fmt.Errorf("%.40q is no value of %s, which takes %s", value, key, strings.Join(allowed, ", "))
}

// put sets a key. Traits add up over the lines of a lemma, and the later line wins where two disagree.
func put(entry map[string]string, key, value string) {
	if key != isKey && key != notKey {
		entry[key] = value
		return
	}
	var w Word
	w.state(map[string]string{isKey: entry[isKey], notKey: entry[notKey]})
	_ = w.setTraits(key, value)
	for key, traits := range map[string]Trait{isKey: w.traits, notKey: w.denied} {
		if entry[key] = strings.Join(traits.Names(), ","); traits == 0 {
			delete(entry, key)
		}
	}
}
