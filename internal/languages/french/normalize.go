package french

import (
	"slices"
	"strings"

	"utter/internal/languages/ud"
	"utter/schemas"
)

// existential is the relation of the "il" and the "y" of "il y a".
const existential = "existential"

// Normalize implements ud.Normalizer.
func (p *Pack) Normalize(s *ud.Sentence) {
	for _, token := range s.Multiwords {
		// "au cours de" is one marker, and a user writes it so.
		if first, article := s.At(token.First), s.At(token.Last); article.Is("fixed") && article.Children == nil && article.UPOS == "DET" && (first.Is("fixed") || first == article.Parent) {
			respell(first, strings.ToLower(token.Form))
			first.Lemma, article.Rel = strings.ToLower(token.Form), "goeswith"
		}
	}
	for _, t := range s.Words {
		if form := strings.ToLower(t.Form); strings.HasSuffix(form, "'") && t.Is("case", "mark", "fixed", "cc") && !s.At(t.ID+1).Is("fixed") {
			respell(t, pick(form == "s'", "si", strings.TrimSuffix(form, "'")+"e"))
		}
		repairRelation(t)
	}
	for _, t := range s.Words {
		if t.Verbal() {
			restructure(t)
		}
	}
	for _, t := range s.Words {
		t.RecoverSharedObject()
		n := wordOf(t)
		annotateWord(n)
		n.POS = pick(t.Is("cop"), "VERB", n.POS)
		t.XPOS = tag(n)
	}
}

func respell(t *ud.Token, form string) {
	t.Misc = string(schemas.Feats(t.Misc).With("CorrectForm", form))
}

func repairRelation(t *ud.Token) {
	switch head := t.Parent; {
	case head == nil:
	case t.UPOS == "PRON" && (t.Is("expl:pv", "expl:pass") || t.Is("obj", "iobj") && t.Lower() == "soi") && t.Children == nil:
		t.Rel = ud.Reflexive
		for _, subject := range head.All("nsubj:pass") {
			subject.Rel = pick(head.Child("aux:pass") == nil, "nsubj", subject.Rel)
		}
	case t.Is("det") && t.Feat("Poss") != "":
		t.Rel, t.UPOS = "det:poss", "PRON"
	case t.Is("expl:subj") && head.Child("nsubj", "csubj") == nil:
		t.Rel = "nsubj"
	case t.Lower() == "en" && t.UPOS == "PRON" && t.Is("nmod") && head.Is("obj"):
		t.Attach(head.Parent, "obl")
	case t.Is("expl:comp"), t.Is("iobj") && in(t.Lower(), "adverbial-pronouns"):
		t.Rel = "obl"
	case t.Is("obj:agent", "obj:lvc"):
		t.Rel = "obj"
	}
}

func restructure(t *ud.Token) {
	isY := func(child *ud.Token) bool { return child.Lower() == "y" && child.Children == nil }
	complement := t.Child("xcomp")
	switch subject := t.Child("nsubj"); {
	case t.Lower() == "avoir" && t.Any(isY) && subject.Lower() == "lui" && len(t.All("obj")) == 1:
		t.Lemma, subject.Rel, t.Children[slices.IndexFunc(t.Children, isY)].Rel, t.Child("obj").Rel = "être", existential, existential, "nsubj"
	case t.Child("aux:caus") != nil:
		// A graph has "faire" as a verb of its own.
		causer := t.Child("aux:caus")
		causer.UPOS = "VERB"
		exchange(t, causer, "xcomp", func(child *ud.Token) bool { return child.ID < causer.ID || child.Is("punct") })
	case (t.Lower() == "pouvoir" || t.Lower() == "devoir") && t.Finite() && complement != nil && complement.Leading().Feat("VerbForm") == "Inf" &&
		t.Child("conj", "obj", ud.Reflexive) == nil && complement.Child("aux:tense", "aux:caus", "mark", "nsubj") == nil &&
		!complement.Any(func(child *ud.Token) bool { return child.Lower() == "ne" }):
		t.UPOS = "AUX"
		exchange(t, complement, modalHelper, func(*ud.Token) bool { return true })
	}
}

// exchange makes a dependent the head, and hands it those of the old head's dependents that go along.
func exchange(old, head *ud.Token, rel string, goesAlong func(*ud.Token) bool) {
	head.Attach(old.Parent, old.Rel)
	for _, child := range old.Children {
		if goesAlong(child) {
			child.Attach(head, child.Rel)
		}
	}
	old.Attach(head, rel)
}

// NeedsComma implements ud.Normalizer.
func (p *Pack) NeedsComma(*ud.Token) bool { return false }
