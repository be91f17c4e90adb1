package trainer

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
	"utter/internal/learners/learn"
	"utter/processors/pos"
	"utter/schemas"
)

// tally counts the values seen with each key.
type tally[K comparable] map[K]map[string]int

func (t tally[K]) add(key K, value string) {
	if t[key] == nil {
		t[key] = map[string]int{}
	}
	t[key][value]++
}

// tagsOf lists each lemma's UD tags, commonest first, but for the rare slips.
func tagsOf(sentences []*ud.Sentence) map[string]string {
	counts := tally[string]{}
	for _, s := range sentences {
		for _, t := range s.Words {
			counts.add(t.Lemma, string(t.UPOS))
		}
	}
	tags := map[string]string{}
	for lemma, seen := range counts {
		ranked := learn.ByCount(seen)
		most := seen[ranked[0]]
		tags[lemma] = strings.Join(slices.DeleteFunc(ranked, func(tag string) bool { return seen[tag]*50 < most }), " ")
	}
	return tags
}

// listedForms maps a lemma and the tags of a full-form lexicon to their forms.
type listedForms map[string]map[string][]string

func eachEntry(paths []string, visit func(lexicon.Entry)) error {
	return eachLine(paths, func(line string) (bool, error) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			return true, nil
		}
		fields := strings.Split(line, "\t")
		if len(fields) < 3 {
			return false, errors.New("a lexicon's line has a lemma, a form and its tags, parted by tabs")
		}
		visit(lexicon.Entry{Lemma: fields[0], Form: fields[1], Tags: fields[2]})
		return true, nil
	})
}

func formsOf(entries []lexicon.Entry) listedForms {
	forms := listedForms{}
	for _, e := range entries {
		lemma := strings.ToLower(e.Lemma)
		if forms[lemma] == nil {
			forms[lemma] = map[string][]string{}
		}
		forms[lemma][e.Tags] = append(forms[lemma][e.Tags], strings.ToLower(e.Form))
	}
	return forms
}

// learnWords fills the lexicon from the treebank and the full-form lexicons.
func (t *training) learnWords() error {
	sentences := t.corpus[schemas.DialectGraph]
	t.words.Tags = tagsOf(sentences)
	entries, err := readEntries(t.Lexicons...)
	if table := t.paradigms(entries, sentences); table != nil {
		t.words.SetForms(table)
		return cmp.Or(err, t.warnOfUnreadLexicons(func(own []lexicon.Entry) int { return len(t.paradigms(own, nil)) }))
	}
	seen, forms := formsSeen(sentences), formsOf(entries)
	addForms(t.words, seen, forms)
	return cmp.Or(err, t.warnOfUnreadLexicons(func(own []lexicon.Entry) int { return tagsInUse(formsOf(own), matchTags(seen, forms)) }))
}

// paradigms is nil for a language whose forms are looked up by the treebank's fine tags.
func (t *training) paradigms(entries []lexicon.Entry, sentences []*ud.Sentence) lexicon.Table {
	if language := t.language(); language.HasPack() {
		return language.Reader.Paradigms(slices.Values(entries), sentences)
	}
	return nil
}

func fineTag(t *ud.Token) string { return pos.FineTag(t.XPOS, string(t.UPOS), schemas.Feats(t.Feats)) }

func isStandard(t *ud.Token) bool {
	return !t.Feats.Has(feat.Typo, feat.Abbr, feat.Style) && t.Child(dep.Goeswith) == nil && !strings.ContainsAny(t.Form, "'’\t")
}

type slot struct{ lemma, tag string }

func formsSeen(sentences []*ud.Sentence) tally[slot] {
	seen := tally[slot]{}
	for _, s := range sentences {
		for _, t := range s.Words {
			if isStandard(t) && (t.IsA(upos.Verb, upos.Noun, upos.Adj) || t.UPOS == upos.Propn && t.IsPlural()) {
				seen.add(slot{t.Lower(), fineTag(t)}, strings.ToLower(t.Form))
			}
		}
	}
	return seen
}

// addForms gives the lexicon the standard form of each lemma for each fine tag.
func addForms(words *lexicon.Lexicon, seen tally[slot], listed listedForms) {
	table := lexicon.Table{}
	for tag, listedTags := range matchTags(seen, listed) {
		for lemma, forms := range listed {
			if variants := forms[listedTags]; variants != nil {
				table.Put(lemma, tag, commonest(words, variants))
			}
		}
	}
	for at, forms := range seen {
		table.Put(at.lemma, at.tag, learn.ByCount(forms)[0])
	}
	words.SetForms(table)
}

// matchTags finds, for each fine tag, the lexicon's tags that nearly always give
// the treebank's form. So a lexicon may use any tag set.
func matchTags(seen tally[slot], listed listedForms) map[string]string {
	agree, shared := tally[string]{}, map[string]int{}
	for at, forms := range seen {
		if listed[at.lemma] == nil {
			continue
		}
		shared[at.tag]++
		for listedTags, variants := range listed[at.lemma] {
			if form := learn.ByCount(forms)[0]; form != at.lemma && slices.Contains(variants, form) {
				agree.add(at.tag, listedTags)
			}
		}
	}
	matches := map[string]string{}
	for tag, counts := range agree {
		// A noun's plural is often a verb's form too, so a few that differ rule a match out.
		if best := learn.ByCount(counts)[0]; counts[best]*100 >= shared[tag]*90 {
			matches[tag] = best
		}
	}
	return matches
}

// commonest picks among a lexicon's variants, some of which are archaic or wrong.
func commonest(words *lexicon.Lexicon, variants []string) string {
	best := variants[0]
	for _, form := range variants[1:] {
		if words.Likelihood(form) > words.Likelihood(best) {
			best = form
		}
	}
	return best
}
