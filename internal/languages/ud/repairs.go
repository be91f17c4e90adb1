package ud

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
)

// evenOut makes the repairs that serve every language's treebank.
func (s *Sentence) evenOut() {
	s.joinFootnotes()
	for _, t := range s.Words {
		s.keepCapital(t)
		s.joinUnits(t)
		s.attachStrayConjunction(t)
		joinFocusToSubordinator(t)
		promoteSubjectOfPhrase(t)
		relabelLinkedPhrase(t)
	}
	for _, t := range s.Words {
		s.promoteSpeechVerb(t)
		promoteFirstClause(t)
	}
}

// relabelLinkedPhrase makes a circumstance of a phrase that has a preposition and a relation that allows none.
func relabelLinkedPhrase(t *Token) {
	if t.Child(dep.Case) == nil || t.Clause() {
		return
	}
	isJoined := func(member *Token) bool { return member.Child(dep.Cc) != nil }
	isUnlike := t.Parent.Child(dep.Case) == nil && !t.Parent.Any(isJoined)
	if t.Is(dep.Dep) || t.Is(dep.Appos, dep.Conj) && isUnlike {
		t.Rel = dep.Obl
	}
}

// keepCapital gives a noun the capital that it has inside a sentence: "the Commission".
func (s *Sentence) keepCapital(t *Token) {
	before := s.At(t.ID - 1)
	first, size := utf8.DecodeRuneInString(t.Form)
	isTitle := unicode.IsUpper(first) && t.Form[size:] == strings.ToLower(t.Form[size:]) && t.Note(CorrectForm) == ""
	lower := string(unicode.ToLower(first))
	if t.IsA(upos.Noun, upos.Propn) && isTitle && before != nil && !before.Is(dep.Punct) && strings.HasPrefix(t.Lemma, lower) {
		t.Lemma = string(first) + t.Lemma[len(lower):]
	}
}

// attachStrayConjunction makes conjuncts of the phrases around a conjunction that hangs from their head.
func (s *Sentence) attachStrayConjunction(cc *Token) {
	head := cc.Parent
	if cc.Rel != dep.Cc || cc.UPOS != upos.Cconj || cc.ID <= head.First || head.Is(dep.Conj) && cc.ID < head.ID {
		return
	}
	var before, after *Token
	for _, t := range append([]*Token{head}, head.Children...) {
		switch {
		case t.Is(dep.Punct) && t != head:
		case t == head && t.ID == cc.ID-1, t != head && t.Last == cc.ID-1:
			before = t
		case t != head && t.First == cc.ID+1:
			after = t
		}
	}
	if before != nil && after != nil && after.Child(dep.Cc) == nil && !after.Is(dep.Aux, dep.Cop) && !before.Is(dep.Aux, dep.Cop) {
		if !after.Is(dep.Conj) {
			after.Attach(before, dep.Conj)
		}
		cc.Attach(after, dep.Cc)
	}
}

// joinFocusToSubordinator makes one marker of "even when", since inside the clause the adverb would mean something else.
func joinFocusToSubordinator(t *Token) {
	if !t.Is(dep.Advmod) || t.Children != nil || !t.Parent.Is(dep.Advcl, dep.Conj) || t.Feat(feat.PronType) == feat.Int {
		return
	}
	for _, opener := range t.Parent.All(dep.Mark, dep.Advmod) {
		opens := opener.UPOS == upos.Sconj || opener.Feat(feat.PronType) == feat.Int
		if opens && opener.ID == t.ID+1 && t.Parent.Finite() {
			t.Rel, t.UPOS = dep.Mark, upos.Sconj
			for _, part := range append(opener.All(dep.Fixed), opener) {
				part.Attach(t, dep.Fixed)
			}
		}
	}
}

// promoteSubjectOfPhrase reads "with these in hand" as a noun and its place.
func promoteSubjectOfPhrase(t *Token) {
	subject, opener := t.Child(dep.Nsubj), t.Child(dep.Mark)
	if subject == nil || opener == nil || t.Clause() || t.Child(dep.Case) == nil || !t.Is(dep.Advcl, dep.Acl) {
		return
	}
	t.Rel, opener.Rel = dep.Obl, dep.Case
	t.Exchange(subject, dep.Nmod, func(child *Token) bool { return child.ID < subject.ID })
}

// QuotedNote marks, in MISC, a quotation whose opening mark may stand in an earlier sentence.
const QuotedNote = "Quoted"

// promoteSpeechVerb makes a quotation the complement of the "he said" that follows it.
func (s *Sentence) promoteSpeechVerb(t *Token) {
	closes := func(mark *Token) bool {
		return mark.Is(dep.Punct) && slices.Contains([]string{`"`, "”", "''", "»"}, mark.Form)
	}
	follows := closes(s.At(t.First-1)) || s.At(t.First-1).Is(dep.Punct) && closes(s.At(t.First-2))
	if !follows || !t.Verbal() || !t.Finite() || t.Child(dep.Nsubj) == nil || t.Child(dep.Obj, dep.Xcomp, dep.Cc, dep.Mark) != nil {
		return
	}
	if t.Child(dep.Ccomp) != nil || !t.Is(dep.Parataxis) {
		return
	}
	quotation := t.Parent
	for quotation.Is(dep.Conj) {
		quotation = quotation.Parent
	}
	t.Attach(quotation.Parent, quotation.Rel)
	quotation.Attach(t, dep.Ccomp)
	quotation.SetNote(QuotedNote, "Yes")
}

// promoteFirstClause makes the earlier of two sentences their head, as UD wants it: "We demand: stay away."
func promoteFirstClause(t *Token) {
	later := t.Parent
	if !t.Is(dep.Parataxis) || later.Parent != nil || t.Child(dep.Mark) != nil || t.ID > later.ID || !t.Finite() ||
		t.Child(dep.Nsubj) == nil || !later.Finite() {
		return
	}
	t.Attach(nil, dep.Root)
	later.Attach(t, dep.Parataxis)
}
