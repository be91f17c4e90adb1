// Command wiktionary turns two tables drawn from the German Wiktionary into a
// lexicon for utter train, with UniMorph's tags:
//
//	wiktionary verbs.csv.gz german_nouns.whl > lexicon.tsv
package main

import (
	"archive/zip"
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"utter/internal/formats/files"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "wiktionary:", err)
		os.Exit(1)
	}
}

func run(paths []string, stdout io.Writer) error {
	if len(paths) != 2 {
		return errors.New("give the table of verbs and the wheel of german-nouns")
	}
	verbs, err := files.Open(paths[0])
	if err != nil {
		return err
	}
	defer verbs.Close()
	wheel, err := zip.OpenReader(paths[1])
	if err != nil {
		return err
	}
	defer wheel.Close()
	nouns, err := wheel.Open("german_nouns/nouns.csv")
	if err != nil {
		return err
	}
	out := bufio.NewWriter(stdout)
	return cmp.Or(convert(verbs, out, verbEntries), convert(nouns, out, nounEntries), out.Flush())
}

// row gives the first of some columns that has a value.
type row func(columns ...string) string

func convert(table io.Reader, out io.Writer, entries func(row) (lemma string, forms [][2]string)) error {
	rows := csv.NewReader(table)
	rows.FieldsPerRecord = -1
	header, err := rows.Read()
	index := map[string]int{}
	for i, name := range header {
		index[name] = i
	}
	for err == nil {
		var fields []string
		if fields, err = rows.Read(); err != nil {
			break
		}
		lemma, forms := entries(func(columns ...string) string {
			for _, name := range columns {
				if i, ok := index[name]; ok && i < len(fields) && strings.Trim(fields[i], "—-– ") != "" {
					return strings.TrimSpace(fields[i])
				}
			}
			return ""
		})
		for _, form := range forms {
			// Affixes and phrases are left out.
			if form[0] != "" && lemma != "" && !strings.Contains(lemma, " ") && !strings.HasPrefix(lemma, "-") {
				fmt.Fprintf(out, "%s\t%s\t%s\n", lemma, form[0], form[1])
			}
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func verbEntries(get row) (string, [][2]string) {
	lemma := get("Infinitive")
	forms := [][2]string{
		{get("Präsens_ich"), "V;IND;PRS;1;SG"}, {get("Präsens_du"), "V;IND;PRS;2;SG"}, {get("Präsens_er, sie, es"), "V;IND;PRS;3;SG"},
		{get("Präteritum_ich"), "V;IND;PST;1;SG"}, {get("Konjunktiv II_ich"), "V;SBJV;PST;1;SG"}, {get("Partizip II"), "V.PTCP;PST"},
	}
	if get("Hilfsverb") == "sein" {
		forms = append(forms, [2]string{lemma, "V;NFIN;SEIN"})
	}
	return lemma, forms
}

func nounEntries(get row) (lemma string, forms [][2]string) {
	lemma, kind := get("lemma"), get("pos")
	for name, tags := range map[string]string{"Vorname": "PROPN;GIVEN", "Toponym": "PROPN;PLACE"} {
		if strings.Contains(kind, name) && (name == "Vorname" || !strings.Contains(kind, "Vorname")) {
			forms = append(forms, [2]string{lemma, tags})
		}
	}
	gender := map[string]string{"m": "MASC", "f": "FEM", "n": "NEUT"}[get("genus", "genus 1")]
	if gender == "" || strings.Contains(kind, "name") {
		return lemma, forms
	}
	if strings.Contains(kind, "adjektivische") {
		return lemma, append(forms, [2]string{lemma, "N;ADJ;" + gender})
	}
	form := func(column string) string { return get(column, column+" 1") }
	forms = append(forms, [2]string{lemma, "N;NOM;SG;" + gender}, [2]string{form("nominativ plural"), "N;NOM;PL;" + gender})
	if gender != "FEM" {
		forms = append(forms, [2]string{form("genitiv singular"), "N;GEN;SG;" + gender})
	}
	if dative := form("dativ singular"); dative == lemma+"n" || dative == lemma+"en" {
		forms = append(forms, [2]string{dative, "N;DAT;SG;WEAK;" + gender})
	}
	return lemma, forms
}
