package trainer

import (
	"fmt"

	"utter/internal/languages/lexicon"
)

// warnOfUnreadLexicons names each lexicon in which count finds no form at all.
func (t *training) warnOfUnreadLexicons(count func([]lexicon.Entry) int) error {
	if t.Warn == nil {
		return nil
	}
	for _, path := range t.Lexicons {
		entries, err := readEntries(path)
		if err != nil {
			return err
		}
		if count(entries) == 0 {
			t.Warn(fmt.Sprintf("The lexicon %s is not used: none of its tags is known to the grammar or matches the treebank's.", path))
		}
	}
	return nil
}

func readEntries(paths ...string) (entries []lexicon.Entry, err error) {
	err = eachEntry(paths, func(e lexicon.Entry) { entries = append(entries, e) })
	return entries, err
}

// tagsInUse counts the forms whose tags were matched with one of the treebank's.
func tagsInUse(listed listedForms, matches map[string]string) (count int) {
	for _, forms := range listed {
		for _, tags := range matches {
			count += len(forms[tags])
		}
	}
	return count
}
