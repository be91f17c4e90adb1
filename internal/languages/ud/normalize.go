package ud

import (
	"slices"

	"utter/schemas"
)

// Normalizer is a Reading for a language whose treebanks differ from each other,
// or from what a user would write.
type Normalizer interface {
	// Normalize may change the lemmas, tags, features, heads and relations of a sentence.
	Normalize(s *Sentence)
	// NeedsComma reports whether the comma before a phrase is obligatory, and so says nothing.
	NeedsComma(t *Token) bool
}

// Normalized is a copy of the sentence as graphs are derived from it.
func Normalized(s *Sentence, reading Reading) *Sentence {
	normalizer, ok := reading.(Normalizer)
	if !ok {
		return s
	}
	draft, out := Link(s.Sentence), *s.Sentence
	normalizer.Normalize(draft)
	out.Tokens = slices.Clone(out.Tokens)
	for i, t := range draft.Words {
		out.Tokens[i] = t.Token
	}
	return Link(&out)
}

// Set gives a feature a value; "" removes it.
func (t *Token) Set(name, value string) { t.Feats = string(schemas.Feats(t.Feats).With(name, value)) }

// Attach moves a token under a head; nil makes it the root.
func (t *Token) Attach(head *Token, rel string) {
	if t.Parent != nil {
		t.Parent.Children = slices.DeleteFunc(slices.Clone(t.Parent.Children), func(other *Token) bool { return other == t })
	}
	t.Parent, t.Head, t.Rel = head, 0, rel
	if head != nil {
		t.Head, head.Children = head.ID, append(slices.Clone(head.Children), t)
		slices.SortFunc(head.Children, func(a, b *Token) int { return a.ID - b.ID })
	}
}

// Reflexive is the relation that a Normalizer gives the pronoun of a reflexive
// verb, which is neither an object nor a subject's stand-in.
const Reflexive = "refl"

// SharedNote marks, in MISC, a dependent of a first conjunct that belongs to them all.
const SharedNote = "Shared"

// RecoverSharedObject marks the object of "buys and reads the book", which basic
// dependencies give to one verb only. It must have no rival, and only the
// conjunction may stand between the verbs.
func (t *Token) RecoverSharedObject() {
	others := t.All("conj")
	if !t.Verbal() || len(others) != 1 || !others[0].Verbal() || others[0].ID != t.ID+2 || others[0].Child("cc") == nil || t.Passive() {
		return
	}
	objects := slices.Concat(t.All("obj"), others[0].All("obj"))
	if len(objects) == 1 && others[0].Child("nsubj", Reflexive, "ccomp", "xcomp") == nil && t.Child(Reflexive) == nil {
		objects[0].Attach(t, "obj")
		objects[0].Misc = string(schemas.Feats(objects[0].Misc).With(SharedNote, "Yes"))
	}
}
