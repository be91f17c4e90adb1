package french

import (
	"iter"
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/romance"
	"utter/internal/languages/ud"
	"utter/internal/languages/wordlist"
	"utter/internal/learners/learn"
)

// The tags of the lexicon, beside a verb's forms.
const (
	adjective    = "Adj"
	feminineForm = "FemSing"
	pluralForm   = "Plur"
	masculine    = string(feat.Masc)
	feminine     = string(feat.Fem)
	// feminineNoun is the "actrice" of "acteur".
	feminineNoun = "FemNoun"
)

var (
	listedTenses = map[string]string{
		"ipre": romance.Present, "iimp": romance.Imperfect, "ipsi": romance.SimplePast, "ifut": romance.Future,
		"cond": romance.Conditional, "spre": romance.Subjunctive, "impe": romance.Imperative,
	}
	listedNumbers = map[string]string{"sg": string(feat.Sing), "pl": string(feat.Plur)}
)

// Paradigms implements grammar.Reader, for Dicollecte's tags. Where those
// give a noun both genders, the treebank decides, or else the text.
func (r reader) Paradigms(listed iter.Seq[lexicon.Entry], treebank []*ud.Sentence) lexicon.Table {
	table, genders := lexicon.Table{}, map[string][]string{}
	for e := range listed {
		tags := dicollecteTags(e.Tags)
		switch {
		case len(tags) == 0:
		case strings.HasPrefix(tags[0], "v"):
			addVerbForm(table, e, tags)
		case tags[0] == "nom" || tags[0] == "adj":
			addNominalForm(table, genders, e, tags)
		}
	}
	seen := map[string]map[string]int{}
	for _, s := range treebank {
		for _, t := range s.Words {
			isOwnForm := strings.HasPrefix(strings.ToLower(t.Form), t.Lower()) && len(t.Form) <= len(t.Lemma)+1
			if gender := string(t.Feat(feat.Gender)); t.UPOS == upos.Noun && gender != "" && isOwnForm {
				if seen[t.Lower()] == nil {
					seen[t.Lower()] = map[string]int{}
				}
				seen[t.Lower()][gender]++
			}
		}
	}
	for noun, counts := range seen {
		if listed := genders[noun]; len(listed) != 1 {
			genders[noun] = learn.ByCount(counts)[:1]
		}
	}
	for noun, listed := range genders {
		gender := listed[0]
		if len(listed) > 1 {
			after := func(first, second string) float32 {
				return max(r.words.Likelihood(first, noun), r.words.Likelihood(second, noun))
			}
			if gender = masculine; after("une", "la") > after("un", "le") {
				gender = feminine
			}
		}
		table.Put(noun, gender, noun)
	}
	return table
}

func addVerbForm(table lexicon.Table, e lexicon.Entry, tags []string) {
	switch has := func(tag string) bool { return slices.Contains(tags, tag) }; {
	case has("ppre"):
		table.Offer(e.Lemma, engine.PresentParticiple, e.Form)
	case has("ppas") && !has("fem") && !has("pl"):
		table.Offer(e.Lemma, engine.PastParticiple, e.Form)
		if has("adj") {
			table.Put(e.Form, adjective, e.Form)
		}
	}
	for _, tense := range tags {
		for _, subject := range tags {
			if listedTenses[tense] != "" && listedNumbers[subject[1:]] != "" {
				table.Offer(e.Lemma, listedTenses[tense]+subject[:1]+listedNumbers[subject[1:]], e.Form)
			}
		}
	}
}

func addNominalForm(table lexicon.Table, genders map[string][]string, e lexicon.Entry, tags []string) {
	has := func(tag string) bool { return slices.Contains(tags, tag) }
	addGender := func(noun, gender string) {
		if noun = strings.ToLower(noun); !slices.Contains(genders[noun], gender) {
			genders[noun] = append(genders[noun], gender)
		}
	}
	if has("adj") {
		table.Put(e.Lemma, adjective, e.Lemma)
		if !has("mas") && !has("pl") {
			table.Offer(e.Lemma, feminineForm, e.Form)
		}
	}
	// The plural of "acteur" is not "actrices", but that of "maison" is feminine.
	if !has("sg") && (!has("fem") || e.Form == e.Lemma || e.Form == e.Lemma+"s" || e.Form == e.Lemma+"x") {
		table.Offer(e.Lemma, pluralForm, e.Form)
		// Of "lieus" and "lieux" the regular one is the common word.
		if e.Form == e.Lemma+"x" && wordlist.EndsWith(e.Lemma, "eu", "au") || e.Form == e.Lemma+"s" && wordlist.EndsWith(e.Lemma, "ch", "sh") {
			table.Put(e.Lemma, pluralForm, e.Form)
		}
	}
	if !has("nom") || has("pl") && e.Form != e.Lemma {
		return
	}
	if has("fem") && e.Form != e.Lemma {
		table.Offer(e.Lemma, feminineNoun, e.Form)
		table.Offer(e.Form, pluralForm, e.Form+"s")
	}
	if !has("fem") && e.Form == e.Lemma {
		addGender(e.Form, masculine)
	}
	if !has("mas") {
		addGender(e.Form, feminine)
	}
}
