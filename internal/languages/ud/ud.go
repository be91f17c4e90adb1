// Package ud links the tokens of a Universal Dependencies sentence.
package ud

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/schemas"
)

// Token is a word of a treebank, with its children in sentence order.
// First and Last are the ids of the outermost words of its phrase, punctuation aside.
type Token struct {
	conllu.Token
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
}

// Link builds the tree of a sentence.
func Link(s *conllu.Sentence) *Sentence {
	linked := &Sentence{Sentence: s, Words: make([]*Token, len(s.Tokens))}
	for i, token := range s.Tokens {
		linked.Words[i] = &Token{Token: token, First: token.ID, Last: token.ID}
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
		for above := t.Parent; above != nil && t.Rel != "punct"; above = above.Parent {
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
func (t *Token) Feat(name string) string {
	if t == nil {
		return ""
	}
	return schemas.Feats(t.Feats).Get(name)
}

// Note is the value of an entry in the MISC column.
func (t *Token) Note(name string) string { return schemas.Feats(t.Misc).Get(name) }

// Is reports whether the relation is one of rels, or a subtype of one.
func (t *Token) Is(rels ...string) bool {
	if t == nil {
		return false
	}
	base, _, _ := strings.Cut(t.Rel, ":")
	return slices.Contains(rels, base) || slices.Contains(rels, t.Rel)
}

// All lists the children that have one of the relations.
func (t *Token) All(rels ...string) []*Token {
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
func (t *Token) Child(rels ...string) *Token {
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

// Said is the word with its fixed parts, in lower case and without typos.
func (t *Token) Said() string {
	said := strings.ToLower(cmp.Or(t.Note("CorrectForm"), t.Form))
	for _, part := range t.All("fixed") {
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
func (t *Token) Verbal() bool { return t != nil && (t.UPOS == "VERB" || t.UPOS == "AUX") }

// Clause reports whether the token is a verb or has a copula.
func (t *Token) Clause() bool { return t.Verbal() || t.Child("cop") != nil }

// Passive reports whether the token heads a passive clause.
func (t *Token) Passive() bool {
	return t.Feat("Voice") == "Pass" || t.Child("aux:pass", "nsubj:pass", "csubj:pass", "obl:agent") != nil
}

// Leading is the verb that carries the tense of t's clause: its finite
// auxiliary, else its first one, else t itself.
func (t *Token) Leading() *Token {
	helpers := t.All("aux", "cop")
	for _, helper := range helpers {
		if helper.Feat("VerbForm") == "Fin" {
			return helper
		}
	}
	if helpers == nil || t.Feat("VerbForm") == "Fin" {
		return t
	}
	return helpers[0]
}

// Finite reports whether t heads a finite clause. Some treebanks give a finite
// verb a mood and no verb form.
func (t *Token) Finite() bool {
	form := t.Leading().Feat("VerbForm")
	return form == "Fin" || form == "" && t.Leading().Feat("Mood") != ""
}

// IsRelativePronoun reports whether the token stands for the head of a relative clause.
func (t *Token) IsRelativePronoun() bool { return strings.Contains(t.Feat("PronType"), "Rel") }

// RelativePronoun finds the pronoun of the relative clause that t heads.
func (t *Token) RelativePronoun() *Token {
	for _, child := range t.Children {
		if child.Is("acl", "advcl:relcl", "conj", "parataxis") {
			continue
		}
		if child.IsRelativePronoun() && child.Child("acl", "advcl:relcl") == nil {
			return child
		}
		if found := child.RelativePronoun(); found != nil {
			return found
		}
	}
	return nil
}

// Any reports whether some child matches.
func (t *Token) Any(match func(*Token) bool) bool { return slices.ContainsFunc(t.Children, match) }
