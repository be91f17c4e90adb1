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
		POS:    {"NOUN", "PROPN", "VERB", "ADJ", "ADV"},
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

// Tags lists the UD tags that the user gave a lemma.
func (u User) Tags(lemma string) []string { return strings.Fields(u.Get(lemma, POS)) }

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
		switch key, isKey := strings.CutSuffix(word, "="); {
		case isKey && key == "" && len(values[last]) > 0:
			key, values[last] = values[last][len(values[last])-1], values[last][:len(values[last])-1]
			fallthrough
		case isKey:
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
		value, err := checkEntry(key, strings.Join(values[i+1], " "))
		if err != nil {
			return err
		}
		u[lemma][key] = value
	}
	return nil
}

func checkEntry(key, value string) (string, error) {
	allowed, closed := closedKeys[key]
	switch {
	case !closed && !slices.Contains(formKeys, key):
		return "", fmt.Errorf("unknown key %.40q; the keys are %s, gender, sound and pos", key, strings.Join(formKeys, ", "))
	case value == "":
		return "", fmt.Errorf("%s has no value", key)
	case !closed:
		return value, nil
	}
	for _, spelled := range allowed {
		if strings.EqualFold(spelled, value) {
			return spelled, nil
		}
	}
	return "", fmt.Errorf("%.40q is no value of %s, which takes %s", value, key, strings.Join(allowed, ", "))
}
