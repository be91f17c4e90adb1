package ud

import (
	"cmp"
	"slices"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/schemas"
)

// Normalized is a copy of the sentence as graphs are derived from it.
func Normalized(s *Sentence, reading Reading) *Sentence {
	draft, out := Link(s.Sentence), *s.Sentence
	draft.evenOut()
	reading.Normalize(draft)
	out.Tokens = slices.Clone(out.Tokens)
	for i, t := range draft.Words {
		out.Tokens[i] = t.Token
		out.Tokens[i].UPOS, out.Tokens[i].Feats, out.Tokens[i].Rel = string(t.UPOS), string(t.Feats), string(t.Rel)
	}
	normalized := Link(&out)
	normalized.original = cmp.Or(s.original, s.Sentence)
	return normalized
}

// Set gives a feature a value; "" removes it.
func (t *Token) Set(name feat.Name, value feat.Value) { t.Feats = t.Feats.With(name, value) }

// Attach moves a token under a head; nil makes it the root.
func (t *Token) Attach(head *Token, rel dep.Relation) {
	if t.Parent != nil {
		t.Parent.Children = slices.DeleteFunc(slices.Clone(t.Parent.Children), func(other *Token) bool { return other == t })
	}
	t.Parent, t.Head, t.Rel = head, 0, rel
	if head != nil {
		t.Head, head.Children = head.ID, append(slices.Clone(head.Children), t)
		slices.SortFunc(head.Children, func(a, b *Token) int { return a.ID - b.ID })
	}
}

// Reflexive is the relation that Normalize gives the pronoun of a reflexive
// verb, which is neither an object nor a subject's stand-in.
const Reflexive dep.Relation = "refl"

// Existential is the relation that Normalize gives the "es" of "es gibt", and the "il" and "y" of "il y a".
const Existential dep.Relation = "existential"

// Prefix is what Absorb gives for a separated prefix, which the verb's lemma has.
const Prefix feat.Name = "Prefix"

// SetNote sets an entry in the MISC column.
func (t *Token) SetNote(name, value string) { t.Misc = string(schemas.Feats(t.Misc).With(name, value)) }

// SharedNote marks, in MISC, a dependent of a first conjunct that belongs to them all.
const SharedNote = "Shared"

// RecoverSharedObject marks the object of "buys and reads the book", which basic
// dependencies give to one verb only. It must have no rival, and only the
// conjunction may stand between the verbs.
func (t *Token) RecoverSharedObject() {
	others := t.All(dep.Conj)
	if !t.Verbal() || t.Passive() || len(others) != 1 {
		return
	}
	second := others[0]
	adjacent := second.Verbal() && second.ID == t.ID+2 && second.Child(dep.Cc) != nil
	hasRival := second.Child(dep.Nsubj, Reflexive, dep.Ccomp, dep.Xcomp) != nil || t.Child(Reflexive) != nil
	if objects := slices.Concat(t.All(dep.Obj), second.All(dep.Obj)); adjacent && !hasRival && len(objects) == 1 {
		objects[0].Attach(t, dep.Obj)
		objects[0].SetNote(SharedNote, "Yes")
	}
}

// Exchange makes a dependent of t the head, and hands it those of t's dependents that go along.
func (t *Token) Exchange(head *Token, rel dep.Relation, goesAlong func(*Token) bool) {
	head.Attach(t.Parent, t.Rel)
	for _, child := range t.Children {
		if goesAlong(child) {
			child.Attach(head, child.Rel)
		}
	}
	t.Attach(head, rel)
}

// PromoteOuterCopula makes the "is" of "the problem is that he left" a verb with a complement.
func (t *Token) PromoteOuterCopula() {
	copula, opener := t.Child(dep.Cop), t.Child(dep.Mark)
	if copula == nil || copula.ID > t.ID {
		return
	}
	opensLater := t.Any(func(child *Token) bool { return child.Is(dep.Mark) && child.ID > copula.ID && child.ID < t.ID })
	if t.Child(dep.NsubjOuter, dep.CsubjOuter) == nil && (opener == nil || !opensLater || !t.Verbal() && len(t.All(dep.Cop)) == 1) {
		return
	}
	copula.UPOS = upos.Verb
	t.Exchange(copula, dep.Ccomp, func(child *Token) bool {
		return child.ID < copula.ID || child.ID == copula.ID+1 && child.Is(dep.Advmod) && child.Feat(feat.PronType) != feat.Int
	})
	for _, subject := range copula.All(dep.Nsubj, dep.Csubj) {
		subject.Rel = subject.Rel.Base()
	}
}

// QuestionNote marks, in MISC, a clause that is a direct question.
const QuestionNote = "Question"
