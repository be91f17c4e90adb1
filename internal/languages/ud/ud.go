// Package ud links the tokens of a Universal Dependencies sentence.
package ud

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/schemas"
)

// Token is a word of a treebank, with its children in sentence order.
// First and Last are the ids of the outermost words of its phrase, punctuation aside.
type Token struct {
	// Token is the row as it was read. UPOS, Feats and Rel hide its columns of those names.
	conllu.Token
	UPOS        upos.Tag
	Feats       feat.Set
	Rel         dep.Relation
	Parent      *Token
	Children    []*Token
	First, Last int
}

// Sentence is a linked tree. Tokens[i] has the id i+1.
type Sentence struct {
	*conllu.Sentence
	Root  *Token
	Words []*Token
	// Deep is the shared task's own deep input for the sentence, if training was given it.
	Deep *conllu.Sentence
	// original is the treebank's own sentence, if this one is Normalized.
	original *conllu.Sentence
}

// ReferenceTokens are the treebank's own, whatever forms Normalized has changed.
func (s *Sentence) ReferenceTokens() []string {
	return cmp.Or(s.original, s.Sentence).ReferenceTokens()
}

// Link builds the tree of a sentence.
func Link(s *conllu.Sentence) *Sentence {
	linked := &Sentence{Sentence: s, Words: make([]*Token, len(s.Tokens))}
	for i, token := range s.Tokens {
		linked.Words[i] = &Token{
			Token: token, UPOS: upos.Tag(token.UPOS), Feats: feat.Set(token.Feats), Rel: dep.Relation(token.Rel),
			First: token.ID, Last: token.ID,
		}
	}
	for _, t := range linked.Words {
		if t.Head == 0 {
			linked.Root = t
			continue
		}
		t.Parent = linked.Words[t.Head-1]
		t.Parent.Children = append(t.Parent.Children, t)
	}
	for _, t := range linked.Words {
		for above := t.Parent; above != nil && t.Rel != dep.Punct; above = above.Parent {
			above.First, above.Last = min(above.First, t.ID), max(above.Last, t.ID)
		}
	}
	return linked
}

// At is the token with an id, or nil outside the sentence.
func (s *Sentence) At(id int) *Token {
	if id < 1 || id > len(s.Words) {
		return nil
	}
	return s.Words[id-1]
}

// Feat is the value of a feature. Like the other queries, it accepts nil.
func (t *Token) Feat(name feat.Name) feat.Value {
	if t == nil {
		return ""
	}
	return t.Feats.Get(name)
}

// Note is the value of an entry in the MISC column.
func (t *Token) Note(name string) string { return schemas.Feats(t.Misc).Get(name) }

// Is reports whether the relation is one of rels, or a subtype of one.
func (t *Token) Is(rels ...dep.Relation) bool {
	if t == nil {
		return false
	}
	return slices.Contains(rels, t.Rel.Base()) || slices.Contains(rels, t.Rel)
}

// All lists the children that have one of the relations.
func (t *Token) All(rels ...dep.Relation) []*Token {
	if t == nil {
		return nil
	}
	var found []*Token
	for _, child := range t.Children {
		if child.Is(rels...) {
			found = append(found, child)
		}
	}
	return found
}

// Child is the first child that has one of the relations, or nil.
func (t *Token) Child(rels ...dep.Relation) *Token {
	if found := t.All(rels...); found != nil {
		return found[0]
	}
	return nil
}

// Lower is the lemma in lower case.
func (t *Token) Lower() string {
	if t == nil {
		return ""
	}
	return strings.ToLower(t.Lemma)
}

// CorrectForm names, in MISC, the form that a typo stands for.
const CorrectForm = "CorrectForm"

// Said is the word with its fixed parts, in lower case and without typos.
func (t *Token) Said() string {
	if t == nil {
		return ""
	}
	said := strings.ToLower(cmp.Or(t.Note(CorrectForm), t.Form))
	for _, part := range t.All(dep.Fixed) {
		said += " " + part.Said()
	}
	return said
}

// Under reports whether t is ancestor or lies below it.
func (t *Token) Under(ancestor *Token) bool {
	for ; t != nil; t = t.Parent {
		if t == ancestor {
			return true
		}
	}
	return false
}

// Verbal reports whether the token is a verb.
func (t *Token) Verbal() bool { return t != nil && (t.UPOS == upos.Verb || t.UPOS == upos.Aux) }

// Clause reports whether the token is a verb or has a copula.
func (t *Token) Clause() bool { return t.Verbal() || t.Child(dep.Cop) != nil }

// Passive reports whether the token heads a passive clause.
func (t *Token) Passive() bool {
	return t.Feat(feat.Voice) == feat.Pass || t.Child(dep.AuxPass, dep.NsubjPass, dep.CsubjPass, dep.OblAgent) != nil
}

// Leading is the verb that carries the tense of t's clause: its finite
// auxiliary, else its first one, else t itself.
func (t *Token) Leading() *Token {
	helpers := t.All(dep.Aux, dep.Cop)
	for _, helper := range helpers {
		if helper.Feat(feat.VerbForm) == feat.Fin {
			return helper
		}
	}
	if helpers == nil || t.Feat(feat.VerbForm) == feat.Fin {
		return t
	}
	return helpers[0]
}

// Finite reports whether t heads a finite clause. Some treebanks give a finite
// verb a mood and no verb form.
func (t *Token) Finite() bool {
	form := t.Leading().Feat(feat.VerbForm)
	return form == feat.Fin || form == "" && t.Leading().Feat(feat.Mood) != ""
}

// IsRelativePronoun reports whether the token stands for the head of a relative clause.
func (t *Token) IsRelativePronoun() bool {
	return strings.Contains(string(t.Feat(feat.PronType)), string(feat.Rel))
}

// RelativePronoun finds the pronoun of the relative clause that t heads.
func (t *Token) RelativePronoun() *Token {
	for _, child := range t.Children {
		if child.Is(dep.Acl, dep.AdvclRelcl, dep.Conj, dep.Parataxis) {
			continue
		}
		if child.IsRelativePronoun() && child.Child(dep.Acl, dep.AdvclRelcl) == nil {
			return child
		}
		if found := child.RelativePronoun(); found != nil {
			return found
		}
	}
	return nil
}

// Any reports whether some child matches.
func (t *Token) Any(match func(*Token) bool) bool {
	return t != nil && slices.ContainsFunc(t.Children, match)
}

// IsA reports whether the token has one of the tags.
func (t *Token) IsA(tags ...upos.Tag) bool { return t != nil && slices.Contains(tags, t.UPOS) }

// IsWord reports whether the token has one of the lower-case lemmas.
func (t *Token) IsWord(lemmas ...string) bool { return slices.Contains(lemmas, t.Lower()) }

// IsPlural reports whether the token's Number is Plur.
func (t *Token) IsPlural() bool { return t.Feat(feat.Number) == feat.Plur }

// IsLeaf reports whether nothing but punctuation and its own stray parts hangs from the token.
func (t *Token) IsLeaf() bool { return len(t.All(dep.Punct, dep.Goeswith)) == len(t.Children) }
