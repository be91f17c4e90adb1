package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
)

// pyrealbWord is a lemma in one class, in the lexicons of pyrealb.
type pyrealbWord struct {
	Table     string   `json:"tab"`
	Gender    string   `json:"g"`
	Countable string   `json:"cnt"`
	Aspirate  int      `json:"h"`
	Position  string   `json:"pos"`
	Auxiliary string   `json:"aux"`
	Patterns  []string `json:"pat"`
}

type pyrealbForm struct {
	Ending string `json:"val"`
	Number string `json:"n"`
	Degree string `json:"f"`
}

// pyrealbRules has the tables that the words name.
type pyrealbRules struct {
	Declension map[string]struct {
		Ending string
		Forms  []pyrealbForm `json:"declension"`
	}
}

var (
	pyrealbClasses = map[string]string{"N": noun, "V": verb, "A": adjective, "Adv": adverb}
	pyrealbTraits  = map[string]lexicon.Trait{
		"yes": lexicon.Countable, "no": lexicon.Mass, "both": lexicon.Countable | lexicon.Mass, "pre": lexicon.BeforeNoun,
		"av": lexicon.PerfectWithHave, "êt": lexicon.PerfectWithBe, "aê": lexicon.PerfectWithHave | lexicon.PerfectWithBe,
		"tdir": lexicon.Transitive, "intr": lexicon.Intransitive,
	}
)

func readJSON(path string, into any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// addPyrealb returns the forms of the nouns.
func (b book) addPyrealb(s sources, lang string) (lemmas, error) {
	var words map[string]map[string]json.RawMessage
	var rules pyrealbRules
	if err := readJSON(s.packaged("pyrealb/data/lexicon-"+lang+".json"), &words); err != nil {
		return nil, err
	}
	if err := readJSON(s.packaged("pyrealb/data/rules-"+lang+".json"), &rules); err != nil {
		return nil, err
	}
	nouns := lemmas{}
	for lemma, classes := range words {
		for key, class := range pyrealbClasses {
			if classes[key] == nil {
				continue
			}
			var w pyrealbWord
			if err := json.Unmarshal(classes[key], &w); err != nil {
				return nil, fmt.Errorf("pyrealb's %q: %w", lemma, err)
			}
			table := rules.Declension[w.Table]
			b.add(lemma, class).addPyrealbWord(w, class, table.Forms)
			for _, form := range table.Forms {
				if class == noun {
					nouns.add(strings.TrimSuffix(lemma, table.Ending)+form.Ending, lemma)
				}
			}
		}
	}
	return nouns, nil
}

func (e *entry) addPyrealbWord(w pyrealbWord, class string, forms []pyrealbForm) {
	for _, value := range append(w.Patterns, w.Countable, w.Position, w.Auxiliary) {
		e.traits |= pyrealbTraits[value]
	}
	e.mark(lexicon.AspirateH, w.Aspirate == 1)
	e.mark(lexicon.Reflexive, slices.Equal(w.Patterns, []string{"réfl"}))
	// Verbs such as "arriver" can be impersonal too, but have other patterns beside.
	e.mark(lexicon.Impersonal, slices.Contains(w.Patterns, "impe") && !e.is(lexicon.Transitive|lexicon.PerfectWithBe))
	switch class {
	case noun:
		e.gender = map[string]string{"m": masculine, "f": feminine}[w.Gender]
		e.mark(lexicon.PluralOnly, forms != nil && !slices.ContainsFunc(forms, func(f pyrealbForm) bool { return f.Number != "p" }))
	case adjective:
		e.mark(lexicon.Gradable, slices.ContainsFunc(forms, func(f pyrealbForm) bool { return f.Degree == "co" }))
	}
}
