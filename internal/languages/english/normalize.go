package english

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
	"utter/internal/languages/wordlist"
)

// Normalize implements ud.Reading.
func (reader) Normalize(s *ud.Sentence) {
	s.JoinHyphenated()
	for _, t := range s.Words {
		if t.Verbal() && (t.XPOS == "" || t.XPOS == "_") {
			t.XPOS = pennTagOfVerb(t)
		}
		relabelWord(t)
	}
	for _, t := range s.Words {
		t.PromoteOuterCopula()
		promoteGet(t)
	}
	for _, t := range s.Words {
		if isInverted(t) && !t.Is(dep.Advcl) && t.Child(dep.Mark) == nil && asksOnItsOwn(s, t) {
			t.SetNote(ud.QuestionNote, "Yes")
		}
	}
	s.GatherMarks()
}

// pennTagOfVerb serves a treebank that has only UD's features.
func pennTagOfVerb(t *ud.Token) string {
	switch form := t.Feat(feat.VerbForm); {
	case t.UPOS == upos.Aux && lists.Modals.Has(t.Lower()):
		return "MD"
	case form == feat.Ger, form == feat.Part && t.Feat(feat.Tense) == feat.Pres:
		return "VBG"
	case form == feat.Part:
		return "VBN"
	case form == feat.Inf:
		return "VB"
	}
	return ""
}

func relabelWord(t *ud.Token) {
	isParticiple := t.Verbal() && (t.XPOS == "VBN" || t.XPOS == "VBG")
	isNamePart := t.ID > 1 && lexicon.Capitalized(t.Form) && t.Parent.IsA(upos.Propn) && t.Is(dep.Amod, dep.Compound)
	switch {
	case t.Verbal() && (isNamePart || t.Is(dep.Compound)), isParticiple && strings.EqualFold(t.Form, t.Lemma) && t.XPOS == "VBG":
		// "the United States"
		t.Lemma, t.UPOS, t.XPOS, t.Feats = t.Form, upos.Adj, "JJ", ""
	case t.Is(dep.Expl) && t.IsWord("it") && t.ID > t.Head && t.Parent.Verbal() && t.Parent.Child(dep.Nsubj) != nil:
		// "makes it clear that"
		t.Rel = dep.Obj
	case t.Is(dep.Mark) && lists.RunOn.Has(t.Said()):
		t.SetNote(ud.CorrectForm, "to")
	case t.Feats.Has(feat.Abbr) && t.IsA(upos.Noun, upos.Propn, upos.Adv) && !t.Feats.Has(feat.Typo):
		t.SetNote(ud.CorrectForm, "")
	case t.XPOS == "POS" && !t.Parent.Is(dep.NmodPoss, dep.Conj) && t.Parent.UPOS == upos.Propn && t.Head == t.ID-1:
		// "at Lord's"
		t.Parent.Form += t.Form
		t.Parent.Lemma, t.Rel = t.Parent.Form, dep.Goeswith
	case t.XPOS == "POS":
		t.SetNote(ud.CorrectForm, possessiveClitic)
	case t.XPOS == "VB" && t.Is(dep.Nmod, dep.Nsubj, dep.Obj, dep.Appos, dep.Obl) && t.Child(dep.Mark, dep.Obj, dep.Nsubj) == nil:
		// The word is named, not used: the meaning of "modify".
		t.UPOS, t.XPOS, t.Feats = upos.X, "FW", ""
	case isNamePart && t.Is(dep.Amod) && t.Children == nil && t.Parent.Child(dep.Compound) != nil:
		// "the Australian National Iodine Study"
		t.Rel, t.Lemma, t.Feats = dep.Compound, t.Form, ""
	case t.Is(dep.Advmod) && t.IsWord("so") && t.Children == nil && t.Parent.IsWord("do") && t.ID == t.Head+1:
		t.Rel, t.UPOS = dep.Obj, upos.Pron
	case t.Rel == dep.Aux && t.IsWord("be") && t.Parent.IsA(upos.Noun, upos.Adj) && t.Parent.Child(dep.Cop) == nil:
		t.Rel = dep.Cop
	case opensAsConjunction(t):
		makeConjunction(t)
	case t.Is(dep.Nmod, dep.Obl) && t.IsWord("least", "most", "little", "much") && t.Child(dep.Case).IsWord("at") && t.ID < t.Head:
		at := t.Child(dep.Case)
		t.Exchange(at, dep.Fixed, func(*ud.Token) bool { return true })
		at.Rel, at.UPOS = dep.Advmod, upos.Adv
	case t.Is(dep.Reparandum):
		t.Rel = dep.Dep
	case t.XPOS == "VBN" && t.Verbal() && t.Is(dep.Conj) && t.Child(dep.Aux) == nil && t.Parent.Passive():
		t.Set(feat.Voice, feat.Pass)
	}
}

// opensAsConjunction finds the "so" and "yet" that join a clause to the one before it.
func opensAsConjunction(t *ud.Token) bool {
	subject := t.Parent.Child(dep.Nsubj, dep.Expl)
	isFirst := t.Parent != nil && (t.ID == t.Parent.First || t.ID == t.Parent.First+1 && t.Parent.Child(dep.Cc) != nil)
	return t.Is(dep.Advmod) && t.IsWord("so", "yet") && t.Children == nil && isFirst && t.Parent.Clause() &&
		(subject == nil || subject.ID < t.Parent.Leading().ID) && t.Parent.Is(dep.Root, dep.Parataxis, dep.Conj) && t.ID+1 != t.Head
}

func makeConjunction(t *ud.Token) {
	if cc := t.Parent.Child(dep.Cc); cc != nil && cc.ID == t.ID-1 {
		t.Attach(cc, dep.Fixed)
		return
	}
	if t.Rel, t.UPOS = dep.Cc, upos.Cconj; t.Parent.Is(dep.Parataxis) && t.Parent.ID > t.Parent.Head {
		t.Parent.Rel = dep.Conj
	}
}

// promoteGet makes the "get" of "got caught" a verb of its own.
func promoteGet(t *ud.Token) {
	at := slices.IndexFunc(t.Children, func(child *ud.Token) bool { return child.Is(dep.Aux) && child.IsWord("get") })
	if at < 0 {
		return
	}
	get := t.Children[at]
	get.UPOS = upos.Verb
	t.Set(feat.Voice, feat.Pass)
	t.Exchange(get, dep.Xcomp, func(child *ud.Token) bool { return child.ID < get.ID || child.Is(dep.Conj) && child.Finite() })
	for _, subject := range get.All(dep.Nsubj) {
		subject.Rel = dep.Nsubj
	}
}

// isInverted finds "did she go".
func isInverted(t *ud.Token) bool {
	subject, first := cmp.Or(t.Child(dep.Expl), t.Child(dep.Nsubj)), t.Leading()
	return subject != nil && t.Finite() && first.ID < subject.ID && (first != t || t.IsWord("be"))
}

// asksOnItsOwn reports whether a question mark follows a clause before any full stop does.
func asksOnItsOwn(s *ud.Sentence, clause *ud.Token) bool {
	return slices.ContainsFunc(s.Words[clause.ID:], func(t *ud.Token) bool { return strings.Contains(t.Form, "?") })
}

// Alternatives implements ud.Reading.
func (r reader) Alternatives(t *ud.Token, cited ud.Cited) []ud.Cited {
	others := r.PlainReader.Alternatives(t, cited)
	switch {
	case t.Child(dep.Aux).IsWord("do"):
		return append(others, cited.With(feat.Modal, "do"))
	case lists.OtherForms.Has(t.Lower()):
		return append(others, cited.With(feat.Style, feat.Value(lists.OtherForms.Field(t.Lower(), 0))))
	case t.UPOS == upos.Propn && t.IsPlural(), t.UPOS == upos.Adj && wordlist.EndsWith(t.Form, "ed", "ing"):
		return append(others, cited.As(t.Form))
	case t.UPOS == upos.Propn && t.Child(dep.Det) == nil:
		// No article is supplied to a word of no class.
		return append(others, ud.Cited{Lemma: cited.Lemma, POS: upos.X, Feats: cited.Feats})
	}
	return others
}
