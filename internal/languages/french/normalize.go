package french

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
)

// Normalize implements ud.Reading.
func (reader) Normalize(s *ud.Sentence) {
	for _, token := range s.Multiwords {
		keepContraction(s.At(token.First), s.At(token.Last), strings.ToLower(token.Form))
	}
	for _, t := range s.Words {
		joinClockTime(s, t)
		if t.Is(dep.Case, dep.Mark, dep.Fixed, dep.Cc) && !s.At(t.ID+1).Is(dep.Fixed) {
			undoElision(t)
		}
		relabel(t)
	}
	for _, t := range s.Words {
		if t.PromoteOuterCopula(); t.Verbal() {
			restructure(t)
		}
	}
	for _, t := range s.Words {
		t.RecoverSharedObject()
		n := grammar.NodeOf(t)
		if markGiven(n); t.Is(dep.Cop) {
			n.POS = upos.Verb
		}
		t.XPOS = placeTag(n)
	}
	s.GatherMarks()
}

// keepContraction makes "au cours de" one marker, as a user writes it.
func keepContraction(first, article *ud.Token, form string) {
	isFixedArticle := article.Is(dep.Fixed) && article.Children == nil && article.UPOS == upos.Det
	if isFixedArticle && (first.Is(dep.Fixed) || first == article.Parent) {
		first.SetNote(ud.CorrectForm, form)
		first.Lemma, article.Rel = form, dep.Goeswith
	}
}

func undoElision(t *ud.Token) {
	switch stem, elided := strings.CutSuffix(strings.ToLower(t.Form), "'"); {
	case elided && stem == "s":
		t.SetNote(ud.CorrectForm, "si")
	case elided:
		t.SetNote(ud.CorrectForm, stem+"e")
	}
}

func relabel(t *ud.Token) {
	isReflexive := t.UPOS == upos.Pron && t.Children == nil &&
		(t.Is(dep.ExplPv, dep.ExplPass) || t.IsWord("soi") && t.Said() != "soi")
	isBareParticiple := t.Verbal() && t.Feat(feat.VerbForm) == feat.Part && t.Feat(feat.Tense) == feat.Past && t.Child(dep.Aux) == nil
	if isBareParticiple && !t.Is(dep.Conj, dep.Aux, dep.Cop) {
		t.Set(feat.Voice, feat.Pass)
		if lists.TakesÊtre.Has(t.Lower()) {
			t.Set(feat.Voice, "")
		}
	}
	switch head := t.Parent; {
	case head == nil:
	case t.IsWord("dont") && !head.Clause() && head.Is(dep.Acl):
		// "dont deux enfants"
		t.Rel, t.UPOS, t.Feats, head.Rel = dep.Case, upos.Adp, "", dep.Nmod
	case t.UPOS == upos.Pron && strings.EqualFold(t.Form, "j'"):
		t.Lemma = "moi"
	case isReflexive:
		t.Rel = ud.Reflexive
		if subject := head.Child(dep.NsubjPass); subject != nil && head.Child(dep.AuxPass) == nil {
			subject.Rel = dep.Nsubj
		}
	case t.Is(dep.Det) && t.Feat(feat.Poss) != "":
		t.Rel, t.UPOS = dep.DetPoss, upos.Pron
	case t.IsWord("le") && t.Is(dep.Det) && head.UPOS == upos.Adj && head.Child(dep.Advmod).IsWord("moins") &&
		head.Child(dep.Advmod).ID == t.ID+1:
		// "le moins cher"
		less := head.Child(dep.Advmod)
		less.Lemma = "peu"
		t.Attach(less, dep.Det)
	case t.Is(dep.Det) && t.IsWord("le") && head.IsWord("on"):
		head.Set(feat.Style, feat.Arch)
		t.Rel = dep.Goeswith
	case t.Is(dep.ExplSubj) && t.ID < head.Leading().ID && head.Verbal() && head.Child(dep.Nsubj, dep.Obj) != nil &&
		head.Child(dep.Nsubj, dep.Obj).ID > head.ID &&
		!head.IsWord("avoir", "falloir", "être") && head.Child(dep.Nsubj, dep.Obj).UPOS == upos.Noun:
		// "il reste deux places"
		t.Rel = ud.Existential
		if noun := head.Child(dep.Obj); noun != nil && head.Child(dep.Nsubj) == nil {
			noun.Rel = dep.Nsubj
		}
	case t.Is(dep.ExplSubj) && head.Child(dep.Nsubj, dep.Csubj) == nil:
		t.Rel = dep.Nsubj
	case t.IsWord("en") && t.UPOS == upos.Pron && t.Is(dep.Nmod, dep.Dep, dep.Iobj, dep.Obl) && head.Is(dep.Obj):
		t.Attach(head.Parent, dep.Obl)
	case t.Is(dep.ExplComp), t.Is(dep.Iobj) && lists.AdverbialPronouns.Has(t.Lower()):
		t.Rel = dep.Obl
	case t.Is(dep.ObjAgent, dep.ObjLvc):
		t.Rel = dep.Obj
	}
}

func restructure(t *ud.Token) {
	y := slices.IndexFunc(t.Children, func(child *ud.Token) bool { return child.IsWord("y") && child.Children == nil })
	switch subject, causer := t.Child(dep.Nsubj), t.Child(dep.AuxCaus); {
	case t.IsWord("avoir") && y >= 0 && subject.IsWord("lui") && len(t.All(dep.Obj)) == 1:
		// "il y a"
		t.Lemma, subject.Rel, t.Children[y].Rel, t.Child(dep.Obj).Rel = "être", ud.Existential, ud.Existential, dep.Nsubj
	case causer != nil:
		// A graph has "faire" as a verb of its own.
		causer.UPOS = upos.Verb
		t.Exchange(causer, dep.Xcomp, func(child *ud.Token) bool { return child.ID < causer.ID || child.Is(dep.Punct) })
	case isPlainModal(t):
		t.UPOS = upos.Aux
		t.Exchange(t.Child(dep.Xcomp), dep.Aux, func(*ud.Token) bool { return true })
	}
}

// isPlainModal finds "peut venir", but not "peut ne pas venir" or "doit avoir payé", which one verb group cannot say.
func isPlainModal(t *ud.Token) bool {
	complement := t.Child(dep.Xcomp)
	if !t.IsWord("pouvoir", "devoir") || !t.Finite() || complement == nil || t.Child(dep.Conj, dep.Obj, ud.Reflexive) != nil {
		return false
	}
	isNegated := complement.Any(func(child *ud.Token) bool { return child.IsWord("ne") })
	isPlain := complement.Child(dep.AuxTense, dep.AuxCaus, dep.Mark, dep.Nsubj) == nil && !isNegated
	return complement.Leading().Feat(feat.VerbForm) == feat.Inf && isPlain
}

// joinClockTime makes one word of "14h30".
func joinClockTime(s *ud.Sentence, hour *ud.Token) {
	before, after := s.At(hour.ID-1), s.At(hour.ID+1)
	if hour.Form != "h" || !before.IsA(upos.Num) || before.Note("SpaceAfter") != "No" || before.Parent != hour || before.Children != nil {
		return
	}
	hour.Form = before.Form + hour.Form
	before.Rel = dep.Goeswith
	if hour.Note("SpaceAfter") == "No" && after.IsA(upos.Num) && after.Parent == hour && after.Children == nil {
		hour.Form, after.Rel = hour.Form+after.Form, dep.Goeswith
	}
	hour.Lemma, hour.UPOS, hour.Feats = hour.Form, upos.Num, ""
}

// Alternatives implements ud.Reading.
func (r reader) Alternatives(t *ud.Token, cited ud.Cited) []ud.Cited {
	others := r.PlainReader.Alternatives(t, cited)
	switch {
	case cited.Lemma == "vous":
		return []ud.Cited{cited.With(feat.Polite, feat.Form), cited.With(feat.Gender, feat.Fem)}
	case t.UPOS == upos.Noun:
		others = append(others, cited.With(feat.Style, feat.Coll), cited.With(feat.Gender, feat.Masc), cited.With(feat.Gender, feat.Fem))
		if cited.Feats.Get(feat.Definite) == feat.Ind && !t.IsPlural() {
			others = append(others, cited.With(feat.NumType, feat.Frac))
		}
	case t.UPOS == upos.Adj && t.Said() == t.Lower() && !t.Clause():
		others = append(others, ud.Cited{Lemma: cited.Lemma, POS: upos.Adv, Feats: cited.Feats})
	}
	if t.Finite() && cited.Feats.Has(feat.Tense) {
		others = append(append(others, cited.With(feat.Style, feat.Coll)), ud.OtherTenses(cited, feat.Sub)...)
	}
	return others
}
