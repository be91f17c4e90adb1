package trainer

import (
	"fmt"

	"utter/internal/languages/lexicon"
)

// readDictionaries stores the facts of the files. With none, a base model's dictionary stays.
func (t *training) readDictionaries() error {
	t.words.Compounding = lexicon.CompoundingOf(t.Lang)
	if len(t.Dictionaries) == 0 {
		return nil
	}
	entries := lexicon.User{}
	for _, path := range t.Dictionaries {
		if err := entries.ReadFile(path); err != nil {
			return err
		}
		if lemma, key := entries.FirstForm(); lemma != "" {
			return fmt.Errorf("%s: a dictionary holds no %s, as it is given for %.40q; forms go in --lexicon", path, key, lemma)
		}
	}
	t.words.Dictionary = lexicon.NewDictionary(entries)
	return nil
}
