package german

import (
	"strings"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
)

func (r reader) repairRelation(t *ud.Token) {
	head := t.Parent
	if head == nil {
		return
	}
	isReflexive := t.Feat(feat.Reflex) == feat.Yes && t.Is(dep.Obj, dep.Iobj, dep.Expl, dep.OblArg) && t.Children == nil && head.Verbal() &&
		couldBeReflexive(t)
	isOwner := t.UPOS == upos.Det && t.Is(dep.Dep, dep.Det) && t.Feats.Has(feat.Poss) ||
		t.Is(dep.Det) && t.UPOS == upos.Pron && t.Feat(feat.Case) == feat.Gen
	compares := t.Is(dep.Cc) && (t.IsWord("als") && !head.Parent.Any(func(other *ud.Token) bool { return other.IsWord("sowohl") }) ||
		t.IsWord("wie") && !head.Is(dep.Conj))
	switch {
	case t.Is(dep.Cc, dep.Advmod, dep.Dep) && lists.FiniteMarkers.Has(strings.ReplaceAll(t.Lower(), "ß", "ss")) && head.Clause() &&
		t.ID == head.First && head.Is(dep.Ccomp, dep.Advcl) && !lists.QuestionWords.Has(t.Lower()) && head.Leading().ID > t.ID+1:
		t.Rel = dep.Mark
	case t.Is(dep.Mark) && t.UPOS == upos.Adv && t.Children == nil && t.ID > t.Head && head.Finite() && head.Child(dep.Aux) == nil:
		// "gibt … bekannt"
		t.Rel = dep.CompoundPrt
	case t.Is(dep.Cc) && t.IsWord("jedoch", "hingegen", "aber") && len(head.All(dep.Cc)) > 1 && head.Is(dep.Conj) && t.ID > head.Head:
		t.UPOS = upos.Adv
		t.Attach(head.Parent, dep.Advmod)
	case t.Is(dep.Nmod) && t.Child(dep.Nummod) != nil && head.Is(dep.Obl) && head.Child(dep.Case) != nil && t.ID < head.Child(dep.Case).ID:
		// "20 Punkte über dem Stand"
		t.Attach(head.Parent, dep.Obl)
	case t.Is(dep.Advmod) && t.IsWord("zu") && t.Children == nil && head.Child(dep.Xcomp) != nil && head.Child(dep.Xcomp).ID == t.ID+1:
		t.Attach(head.Child(dep.Xcomp), dep.Advmod)
	case t.Is(dep.Conj) && t.UPOS == upos.Cconj && t.Children == nil && len(head.All(dep.Conj)) == 2 && head.All(dep.Conj)[0] == t:
		t.Attach(head.All(dep.Conj)[1], dep.Cc)
	case t.Is(dep.Advmod, dep.Mark) && t.IsWord("denn", "doch") && t.ID == 1:
		root := head
		for root.Parent != nil {
			root = root.Parent
		}
		t.UPOS = upos.Cconj
		t.Attach(root, dep.Cc)
	case t.Is(dep.Cc, dep.Dep) && lists.Preconjunctions.Has(t.Lower()) && t.ID < t.Head && head.Child(dep.Conj) != nil:
		t.Rel = dep.CcPreconj
	case t.Is(dep.Advmod) && t.IsWord("auch") && t.ID == head.First+1 && head.Is(dep.Conj) && head.Child(dep.Cc, dep.Case).IsWord("als"):
		// "als auch"
		conjunction := head.Child(dep.Cc, dep.Case)
		conjunction.Rel = dep.Cc
		t.Attach(conjunction, dep.Fixed)
	case t.Is(dep.Dep, dep.Det) && t.UPOS == upos.Det && head.Is(dep.Nummod) && head.ID < head.Head:
		t.Attach(head.Parent, dep.Det)
	case t.Is(dep.Det) && t.IsWord("ein") && head.IsPlural() && head.Child(dep.DetPoss, dep.Det) != nil && len(head.All(dep.Det)) > 1:
		// "eines seiner Seminare"
		t.UPOS = upos.Pron
		head.Set(feat.Case, feat.Gen)
		head.Exchange(t, dep.Nmod, func(child *ud.Token) bool { return child.ID < t.ID })
	case t.Is(dep.Nsubj) && t.IsWord("es") && t.ID < head.Leading().ID && head.Child(dep.Obj).Feat(feat.Case) == feat.Nom &&
		!head.IsWord("geben"):
		// "Es herrscht ein rauer Ton."
		head.Child(dep.Obj).Rel, t.Rel = dep.Nsubj, ud.Existential
	case t.Is(dep.Expl) && t.IsWord("es") && head.Child(dep.Nsubj) != nil && t.ID < head.Leading().ID && head.Verbal() && !head.IsWord("sein"):
		// "Es ist ein Fehler aufgetreten."
		t.Rel = ud.Existential
	case t.Is(dep.Expl) && t.IsWord("es") && head.Child(dep.Nsubj) != nil && head.Verbal() && head.Child(dep.Obj) == nil && !isReflexive:
		t.Rel = dep.Obj
	case t.UPOS == upos.Propn && t.Form == t.Lemma+"s" && t.Is(dep.Nmod, dep.Flat, dep.Compound, dep.Dep) && t.ID < t.Head &&
		t.Child(dep.Case) == nil:
		// "Ungarns Präsident"
		t.Rel = dep.Nmod
		t.Set(feat.Case, feat.Gen)
	case t.Is(dep.Advmod) && t.UPOS != upos.Part && head.IsA(upos.Noun, upos.Propn) && head.Is(dep.Obl) && head.Parent.Verbal() &&
		t.ID == head.First && r.words.About(t.Lemma).Classes.Has(upos.Adj) && !lists.PhraseAdverbs.Has(t.Lemma):
		// Under its noun, the "voll" of "kommt voll auf seine Kosten" would read as an adjective.
		t.Attach(head.Parent, dep.Advmod)
	case t.UPOS == upos.Adj && head.IsA(upos.Noun, upos.Propn, upos.Num) && head.Child(dep.Cop) == nil && t.Is(dep.Advmod):
		// "direkt am Hafen"
		t.UPOS, t.Lemma, t.Feats = upos.Adv, strings.ToLower(t.Form), ""
	case isReflexive, t.Is(dep.ExplPv):
		t.Rel = ud.Reflexive
	case t.Is(dep.OblArg) && t.Child(dep.Case) == nil:
		t.Rel = dep.Iobj
	case t.Is(dep.OblArg):
		t.Rel = dep.Obl
	case isOwner:
		t.Rel, t.UPOS = dep.DetPoss, upos.Pron
	case isStackedAdjective(t), t.UPOS == upos.Adj && head.Is(dep.Amod) && t.XPOS == "ADJA" && t.ID < t.Head && t.Is(dep.Advmod, dep.Amod):
		t.Attach(head.Parent, dep.Amod)
	case t.UPOS == upos.Adj && t.XPOS == "VVPP" && !t.Is(dep.Amod):
		t.Lemma = strings.ToLower(t.Form)
	case t.UPOS == upos.Det && t.Is(dep.Dep) && t.ID < t.Head:
		t.Rel = dep.Det
	case t.UPOS == upos.Adj && t.Is(dep.Compound) && t.Feats.Has(feat.Case):
		t.Rel = dep.Amod
	case t.Is(dep.Mark) && t.UPOS == upos.Adv && head.Finite() && head.Leading().ID == t.ID+1:
		t.Rel = dep.Advmod
	case t.Is(dep.Case) && head.Verbal() && t.ID < t.Head, compares && head.Clause():
		t.Rel = dep.Mark
	case compares && t.Child(dep.Fixed) == nil:
		t.Rel = dep.Case
	}
}

// isStackedAdjective finds the "roter" of "ein großer, roter Ball".
func isStackedAdjective(t *ud.Token) bool {
	hasConjunction := func(other *ud.Token) bool { return other.Child(dep.Cc) != nil }
	return t.Is(dep.Conj) && t.UPOS == upos.Adj && t.Parent.Is(dep.Amod) && t.ID < t.Parent.Head && !t.Parent.Any(hasConjunction)
}

// couldBeReflexive is false for the "mir" of "er half mir".
func couldBeReflexive(pronoun *ud.Token) bool {
	verb := pronoun.Parent
	for verb.Child(dep.Nsubj) == nil && verb.Is(dep.Conj) {
		verb = verb.Parent
	}
	subject := verb.Child(dep.Nsubj)
	return pronoun.Said() == "sich" || subject == nil || subject.UPOS == upos.Pron && subject.Feat(feat.Person) != feat.Third
}

// repairHelpers tells a verb from a predicate where the tagger gave an auxiliary to the wrong kind of word.
func (r reader) repairHelpers(t *ud.Token) {
	helpers := t.All(dep.Aux)
	if helpers == nil || t.Child(dep.Cop) != nil {
		return
	}
	last, isVerb := helpers[len(helpers)-1], r.words.Has(t.Lemma, thirdForm)
	switch {
	case !t.Verbal() && isVerb && t.Said() == t.Lemma:
		t.UPOS, t.Feats = upos.Verb, feat.Set("").With(feat.VerbForm, feat.Inf)
	case last.IsWord("sein") && !isVerb && t.Said() == t.Lemma && (!t.Verbal() || r.words.About(t.Lemma).Classes.Has(upos.Adj)):
		if last.Rel = dep.Cop; t.Verbal() {
			t.UPOS, t.Feats = upos.Adj, ""
		}
	}
}

// glueSpacedHyphens finds the compounds that a treebank writes "E - Mail".
func glueSpacedHyphens(s *ud.Sentence) {
	for _, hyphen := range s.Words {
		before, after := s.At(hyphen.ID-1), s.At(hyphen.ID+1)
		if hyphen.Form != "-" || !before.IsA(upos.Noun, upos.Propn, upos.Adj, upos.X) || after == nil {
			continue
		}
		isPart := before.Parent == after && before.Is(dep.Compound, dep.Flat) || after.Parent == before && after.Is(dep.Compound, dep.Flat)
		switch {
		case isPart && after.IsA(upos.Noun, upos.Propn):
			before.SetNote("SpaceAfter", "No")
			hyphen.SetNote("SpaceAfter", "No")
		case after.Is(dep.Cc):
			// "Parkett- und Laminatböden"
			before.Form += "-"
			before.Lemma = before.Form
			before.Set(feat.Literal, feat.Yes)
		}
	}
}

// joinVon makes one link of a preposition and the "von" that stands in for its genitive: "innerhalb von drei Tagen".
func joinVon(t, von *ud.Token) {
	takesGenitive := feat.Value(lists.Prepositions.Field(t.Lower(), 0)) == feat.Gen
	if !takesGenitive || !t.Is(dep.Advmod, dep.Case) || !t.IsLeaf() || !von.Is(dep.Case) || !strings.EqualFold(von.Form, "von") {
		return
	}
	noun := von.Parent
	if t.UPOS = upos.Adp; noun.Rel == dep.OblAgent {
		noun.Rel = dep.Obl
	}
	t.Attach(noun, dep.Case)
	von.Attach(t, dep.Fixed)
}
