package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"utter/internal/formats/files"
	"utter/internal/languages/lexicon"
)

// row gives the first of some columns that has a value.
type row func(columns ...string) string

func eachRow(path string, visit func(row)) error {
	file, err := files.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	table := csv.NewReader(file)
	table.FieldsPerRecord = -1
	rows, err := table.ReadAll()
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for i := 1; i < len(rows); i++ {
		visit(func(columns ...string) string {
			for _, column := range columns {
				if at := slices.Index(rows[0], column); at >= 0 && at < len(rows[i]) && strings.Trim(rows[i][at], "—-– ") != "" {
					return strings.TrimSpace(rows[i][at])
				}
			}
			return ""
		})
	}
	return nil
}

// addGermanNouns reads the table of german-nouns. Of a noun's several rows the first counts.
func (b book) addGermanNouns(s sources) error {
	return eachRow(s.packaged("german_nouns/nouns.csv"), func(get row) {
		lemma, kind := get("lemma"), get("pos")
		gender := map[string]string{"m": masculine, "f": feminine, "n": neuter}[get("genus", "genus 1")]
		hasSingular := get("nominativ singular", "nominativ singular 1", "nominativ singular stark") != ""
		hasPlural := get("nominativ plural", "nominativ plural 1", "nominativ plural stark") != ""
		isAdjectival, isFirstRow := strings.Contains(kind, "adjektivische"), b[lemma] == nil
		switch {
		case strings.Contains(kind, "Vorname"):
			b.addFirstName(lemma, "")
		case strings.Contains(kind, "Toponym"):
			e := b.add(lemma, name)
			e.mark(lexicon.Place, !e.has(noun))
			if isFirstRow {
				e.gender = gender
				e.mark(lexicon.PluralOnly, hasPlural && !hasSingular)
				e.mark(lexicon.Article, e.is(lexicon.PluralOnly) || gender == masculine || gender == feminine || isAdjectival)
			}
		case strings.Contains(kind, "name"):
			b.add(lemma, name)
		case !b[lemma].has(noun) && !b[lemma].is(lexicon.Place):
			e := b.add(lemma, noun)
			e.gender = gender
			e.mark(lexicon.PluralOnly, hasPlural && !hasSingular)
			e.mark(lexicon.Countable, hasPlural)
			e.mark(lexicon.Mass, hasSingular && !hasPlural)
			e.mark(lexicon.Person, isAdjectival && gender == masculine && !strings.Contains(lemma, " "))
		}
	})
}

// addGermanVerbs comes after german-pos-dict, which has both readings of "übersetzen", and overrules it.
func (b book) addGermanVerbs(s sources) error {
	return eachRow(s.file("verbs.csv.gz"), func(get row) {
		lemma := get("Infinitive")
		e := b.add(lemma, verb)
		if e.is(lexicon.PerfectWithBe | lexicon.PerfectWithHave) {
			return
		}
		_, prefix, _ := strings.Cut(cmp.Or(get("Präsens_er, sie, es"), get("Präsens_ich")), " ")
		e.prefix = when(strings.HasPrefix(lemma, prefix) && prefix != lemma, prefix)
		e.mark(lexicon.PerfectWithBe, get("Hilfsverb") == "sein")
		e.mark(lexicon.PerfectWithHave, strings.HasPrefix(get("Hilfsverb"), "haben"))
	})
}
