package lexicon

import (
	"cmp"
	"slices"
	"strings"
)

// Inflection is a lower-case lemma with one of its paradigm's tags.
type Inflection struct{ Lemma, Tag string }

// Reverse finds the lemmas of a form, by undoing the paradigms' scripts.
type Reverse struct {
	words *Lexicon
	// cuts maps what a script adds to what it has cut.
	cuts                     map[affixes][]affixes
	longestStart, longestEnd int
}

type affixes struct{ start, end string }

// Reverse indexes the paradigms.
func (l *Lexicon) Reverse() *Reverse {
	r, seen := &Reverse{words: l, cuts: map[affixes][]affixes{}}, map[Script]bool{}
	for _, paradigm := range l.Paradigms {
		for _, script := range paradigm {
			if fields := strings.Split(string(script), "\t"); !seen[script] && len(fields) == 4 {
				added := affixes{fields[1], fields[3]}
				seen[script], r.cuts[added] = true, append(r.cuts[added], affixes{fields[0], fields[2]})
				r.longestStart, r.longestEnd = max(r.longestStart, len(added.start)), max(r.longestEnd, len(added.end))
			}
		}
	}
	return r
}

// Inflections lists, in a fixed order, all that give a lower-case form.
func (r *Reverse) Inflections(form string) (found []Inflection) {
	for from := range min(len(form), r.longestStart) + 1 {
		for to := max(from, len(form)-r.longestEnd); to <= len(form); to++ {
			for _, cut := range r.cuts[affixes{form[:from], form[to:]}] {
				found = r.appendTags(found, cut.start+form[from:to]+cut.end, form)
			}
		}
	}
	slices.SortFunc(found, func(a, b Inflection) int { return cmp.Or(cmp.Compare(a.Lemma, b.Lemma), cmp.Compare(a.Tag, b.Tag)) })
	return slices.Compact(found)
}

func (r *Reverse) appendTags(found []Inflection, lemma, form string) []Inflection {
	paradigm, ok := r.words.Forms[lemma]
	if !ok {
		return found
	}
	for tag, script := range r.words.Paradigms[paradigm] {
		if made, _ := script.Apply(lemma); made == form {
			found = append(found, Inflection{lemma, tag})
		}
	}
	return found
}

// Traits are all that the word is known to have.
func (w Word) Traits() Trait { return w.traits }
