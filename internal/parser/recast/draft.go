package recast

import (
	"math/rand/v2"
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
)

// word is a word of a draft. token is the multiword token that it belongs to, if any.
type word struct {
	conllu.Token
	head  *word
	token *conllu.Multiword
	// glued is set if no space follows its token.
	glued bool
}

func (w *word) is(relations ...dep.Relation) bool {
	return slices.Contains(relations, dep.Relation(w.Rel)) || slices.Contains(relations, dep.Relation(w.Rel).Base())
}

func (w *word) feat(name feat.Name) feat.Value { return feat.Set(w.Feats).Get(name) }

func (w *word) isUnder(above *word) bool {
	for w != nil && w != above {
		w = w.head
	}
	return w != nil
}

// draft is a sentence that is being rewritten. It is broken once an edit has cut through a token or a phrase.
type draft struct {
	Recaster
	words  []*word
	broken bool
	random *rand.Rand
}

func (r Recaster) newDraft(s *conllu.Sentence, random *rand.Rand) *draft {
	d := &draft{Recaster: r, random: random}
	for _, written := range s.Written() {
		var token *conllu.Multiword
		if len(written.Words) > 1 {
			token = &conllu.Multiword{Form: written.Form}
		}
		for _, t := range written.Words {
			d.words = append(d.words, &word{Token: t, token: token, glued: written.Glued})
		}
	}
	for _, w := range d.words {
		if w.Head > 0 {
			w.head = d.words[w.Head-1]
		}
	}
	return d
}

func (d *draft) chance(percent int) bool { return d.random.IntN(100) < percent }

func oneOf[T any](d *draft, options ...T) T { return options[d.random.IntN(len(options))] }

func (d *draft) at(w *word) int { return slices.Index(d.words, w) }

func (d *draft) children(head *word, relations ...dep.Relation) (found []*word) {
	for _, w := range d.words {
		if w.head == head && (relations == nil || w.is(relations...)) {
			found = append(found, w)
		}
	}
	return found
}

// cut takes a word's phrase out. The word before it gets the spacing of its end, for a mark that follows.
func (d *draft) cut(head *word) []*word {
	isInside := func(w *word) bool { return w.isUnder(head) }
	from := slices.IndexFunc(d.words, isInside)
	if from < 0 {
		return nil
	}
	phrase := slices.DeleteFunc(slices.Clone(d.words), func(w *word) bool { return !isInside(w) })
	last := phrase[len(phrase)-1]
	d.broken = d.broken || d.at(last) != from+len(phrase)-1
	d.words = slices.DeleteFunc(d.words, isInside)
	for _, w := range d.words {
		d.broken = d.broken || w.token != nil && (w.token == phrase[0].token || w.token == last.token)
	}
	if from > 0 {
		d.words[from-1].glued = last.glued && from < len(d.words) && d.words[from].is(dep.Punct)
	}
	last.glued = false
	return phrase
}

func (d *draft) remove(head *word) bool { return d.cut(head) != nil && len(d.words) > 0 }

// insertAfter puts words first if before is nil.
func (d *draft) insertAfter(before *word, words ...*word) {
	if before != nil {
		words[len(words)-1].glued, before.glued = before.glued, strings.HasPrefix(words[0].Form, "-")
	}
	d.words = slices.Insert(d.words, d.at(before)+1, words...)
}

// replace makes a phrase one word, but for the dependents with the relations to keep.
func (d *draft) replace(head *word, by conllu.Token, keep ...dep.Relation) {
	for _, child := range d.children(head) {
		if !child.is(keep...) {
			d.remove(child)
		}
	}
	by.Rel, d.broken = head.Rel, d.broken || head.token != nil
	head.Token = by
}

func newWord(t conllu.Token, relation dep.Relation, head *word) *word {
	t.Rel = string(relation)
	return &word{Token: t, head: head}
}

// lowerFirst takes the capital from a word that may not stay the first.
func (d *draft) lowerFirst() {
	if w := d.words[0]; !lexicon.Capitalized(w.Lemma) && w.UPOS != string(upos.Propn) {
		if w.Form = strings.ToLower(w.Form); w.token != nil {
			w.token.Form = strings.ToLower(w.token.Form)
		}
	}
}

func (d *draft) sentence() *conllu.Sentence {
	s := &conllu.Sentence{}
	if first := d.words[0]; first.token != nil {
		first.token.Form = lexicon.Capitalize(first.token.Form)
	}
	d.words[0].Form = lexicon.Capitalize(d.words[0].Form)
	for i, w := range d.words {
		t, misc := w.Token, ""
		if t.ID, t.Head, t.Deps, t.Misc = i+1, d.at(w.head)+1, "", ""; w.glued {
			misc = conllu.NoSpaceAfter
		}
		switch {
		case w.token == nil:
			t.Misc = misc
		case i > 0 && d.words[i-1].token == w.token:
			last := &s.Multiwords[len(s.Multiwords)-1]
			last.Last, last.Misc = t.ID, misc
		default:
			s.Multiwords = append(s.Multiwords, conllu.Multiword{First: t.ID, Last: t.ID, Form: w.token.Form})
		}
		s.Tokens = append(s.Tokens, t)
	}
	return s
}
