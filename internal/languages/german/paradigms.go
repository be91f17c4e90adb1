package german

import (
	"iter"
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
	"utter/internal/learners/learn"
)

// listedTags maps the UniMorph tags that the pack reads, all of which an entry must have, to its own.
var listedTags = []struct{ has, tag string }{
	{"N;NOM;PL", plural}, {"N;GEN;SG", genitiveForm}, {"N;DAT;SG;WEAK", obliqueForm}, {"N;ADJ", adjectival},
	{"PROPN;GIVEN", firstName}, {"PROPN;PLACE", placeName},
	{"V;IND;PRS;1;SG", firstPerson}, {"V;IND;PRS;2;SG", secondPerson}, {"V;IND;PRS;3;SG", thirdForm},
	{"V;IND;PST;1;SG", past}, {"V;SBJV;PST;1;SG", unreal}, {"V.PTCP;PST", engine.PastParticiple}, {"V;NFIN;SEIN", seinTag},
}

// Paradigms implements grammar.Reader. Of a noun with several genders it
// keeps the one that the treebank or the pack's own list has, or else the first.
func (reader) Paradigms(listed iter.Seq[lexicon.Entry], treebank []*ud.Sentence) lexicon.Table {
	seen, listedGenders := treebankGenders(treebank), map[string][]string{}
	for e := range listed {
		if gender := genderIn(e.Tags); gender != "" {
			listedGenders[strings.ToLower(e.Lemma)] = append(listedGenders[strings.ToLower(e.Lemma)], gender)
		}
	}
	table, chosen := lexicon.Table{}, map[string]string{}
	for lemma, all := range listedGenders {
		if chosen[lemma] = all[0]; all[0] == neuter && strings.HasSuffix(lemma, "en") && slices.Contains(all, masculine) {
			// The neuter "Wagen" is only the verb used as a noun.
			chosen[lemma] = masculine
		}
		for _, preferred := range []string{seen[lemma], lists.Genders.Field(lemma, 0)} {
			if slices.Contains(all, preferred) {
				chosen[lemma] = preferred
			}
		}
		table.Put(lemma, chosen[lemma], lemma)
	}
	for e := range listed {
		if gender := genderIn(e.Tags); gender == "" || gender == chosen[strings.ToLower(e.Lemma)] {
			addEntry(table, e)
		}
	}
	addTreebankNouns(table, seen, treebank, func(noun string) bool {
		const shortestPart = 4
		for at := range noun[:max(len(noun)-shortestPart+1, 1)] {
			if chosen[noun[at:]] != "" {
				return false
			}
		}
		return true
	})
	return table
}

func genderIn(tags string) string {
	for tag := range strings.SplitSeq(tags, ";") {
		if gender := map[string]string{"MASC": masculine, "FEM": feminine, "NEUT": neuter}[tag]; gender != "" {
			return gender
		}
	}
	return ""
}

func addEntry(table lexicon.Table, e lexicon.Entry) {
	tags := strings.Split(e.Tags, ";")
	for _, listed := range listedTags {
		if slices.ContainsFunc(strings.Split(listed.has, ";"), func(tag string) bool { return !slices.Contains(tags, tag) }) {
			continue
		}
		form, prefix, separable := strings.Cut(e.Form, " ")
		switch {
		case !separable || tags[0] != "V":
			form = e.Form
		case strings.HasPrefix(e.Lemma, prefix):
			table.Offer(e.Lemma, prefixTag, prefix)
		default:
			continue
		}
		table.Offer(e.Lemma, listed.tag, form)
	}
}

func treebankGenders(treebank []*ud.Sentence) map[string]string {
	counts := map[string]map[string]int{}
	for _, s := range treebank {
		for _, t := range s.Words {
			if gender := string(t.Feat(feat.Gender)); t.UPOS == upos.Noun && slices.Contains(genders, gender) {
				if counts[t.Lower()] == nil {
					counts[t.Lower()] = map[string]int{}
				}
				counts[t.Lower()][gender]++
			}
		}
	}
	seen := map[string]string{}
	for lemma, count := range counts {
		seen[lemma] = learn.ByCount(count)[0]
	}
	return seen
}

// addTreebankNouns adds the nouns that no lexicon has, whole or as their last part.
func addTreebankNouns(table lexicon.Table, seen map[string]string, treebank []*ud.Sentence, isMissing func(noun string) bool) {
	for lemma, gender := range seen {
		if lemma != "" && isMissing(lemma) {
			table.Put(lemma, gender, lemma)
		}
	}
	for _, s := range treebank {
		for _, t := range s.Words {
			if t.UPOS == upos.Noun && t.IsPlural() && t.Feat(feat.Case) != feat.Dat && t.Lemma != "" && isMissing(t.Lower()) {
				table.Offer(t.Lemma, plural, t.Form)
			}
		}
	}
}
