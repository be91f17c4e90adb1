package german

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
	"utter/internal/languages/verbsecond"
)

// verbFormIn fills in what PUD leaves out: it marks a participle by its tense alone.
func verbFormIn(feats feat.Set) feat.Value {
	switch form := feats.Get(feat.VerbForm); {
	case form != "":
		return form
	case feats.Has(feat.Mood):
		return feat.Fin
	case feats.Has(feat.Tense):
		return feat.Part
	}
	return feat.Inf
}

// Normalize implements ud.Reading.
func (r reader) Normalize(s *ud.Sentence) {
	glueSpacedHyphens(s)
	s.JoinHyphenated()
	noteContractions(s)
	for _, t := range s.Words {
		r.repairLemma(s, t)
		if t.Verbal() {
			t.Set(feat.VerbForm, verbFormIn(t.Feats))
		}
		r.repairHelpers(t)
		r.repairRelation(t)
	}
	for _, t := range s.Words {
		t.PromoteOuterCopula()
		repairClause(t)
		joinVon(t, s.At(t.ID+1))
	}
	for _, t := range s.Words {
		if t.Verbal() && !t.Is(dep.Aux, dep.Cop) {
			normalizeVerb(t)
			promoteHelper(t)
		}
	}
	for _, t := range s.Words {
		t.RecoverSharedObject()
		repairRelative(t)
	}
	for _, t := range s.Words {
		if t.Rel == dep.AclRelcl && t.RelativePronoun() == nil {
			t.Rel = dep.Acl
		}
		t.XPOS = goldSTTS(t)
	}
	s.GatherMarks()
}

// repairRelative takes "der" for a relative pronoun only where it opens such a clause.
func repairRelative(t *ud.Token) {
	if t.Is(dep.Acl) && t.RelativePronoun() != nil && t.Finite() && t.Child(dep.Mark) == nil {
		t.Rel = dep.AclRelcl
	}
	switch {
	case !t.IsRelativePronoun() || opensRelativeClause(t):
	case t.IsWord("der"):
		t.Set(feat.PronType, feat.Dem)
	default:
		t.Set(feat.PronType, feat.Int)
	}
}

func opensRelativeClause(pronoun *ud.Token) bool {
	for t := pronoun.Parent; t != nil && t.First >= pronoun.ID-2; t = t.Parent {
		if t.Is(dep.Acl) || t.Is(dep.Conj) && t.Parent.Is(dep.Acl) {
			return true
		}
	}
	return false
}

// repairClause mends what the treebanks' automatic features and their habits of attachment hide.
func repairClause(t *ud.Token) {
	opened := lists.FiniteMarkers.Has(t.Child(dep.Mark).Lower()) || t.Is(dep.Acl) && t.RelativePronoun() != nil
	if verb := t.Leading(); opened && verb.Verbal() && !t.Finite() && t.Child(dep.Nsubj) != nil && verbsecond.HelperLender(t) == nil {
		// The last verb of such a clause is finite, though it looks like an infinitive.
		verb = slices.MaxFunc(append(t.All(dep.Aux, dep.Cop), verb), func(a, b *ud.Token) int { return a.ID - b.ID })
		verb.Set(feat.VerbForm, feat.Fin)
		verb.Set(feat.Tense, cmp.Or(verb.Feat(feat.Tense), feat.Pres))
	}
	if t.Is(dep.Conj) && t.Finite() && t.Parent.Is(dep.Xcomp) && !t.Parent.Finite() {
		t.Attach(t.Parent.Parent, t.Rel)
	}
}

func normalizeVerb(t *ud.Token) {
	if prefix := t.Child(dep.CompoundPrt); prefix != nil && prefix.Children == nil {
		if !strings.HasPrefix(t.Lemma, prefix.Said()) || strings.HasPrefix(strings.ToLower(t.Form), prefix.Said()) {
			t.Lemma = prefix.Said() + t.Lemma
		}
		prefix.Rel = verbsecond.SeparatedPrefix
	}
	helpers, lender, isParticiple := t.All(dep.Aux), verbsecond.HelperLender(t), t.Feat(feat.VerbForm) == feat.Part
	state := slices.IndexFunc(helpers, func(helper *ud.Token) bool { return helper.Rel == dep.AuxPass && helper.IsWord("sein") })
	hasWerden := slices.ContainsFunc(helpers, func(helper *ud.Token) bool { return helper.IsWord("werden") })
	sharesActiveHelper := t.Is(dep.Conj) && !t.Parent.Passive() || lender != nil && !lender.Passive()
	switch es := t.Child(dep.Nsubj, dep.Expl); {
	case t.IsWord("geben") && es.IsWord("es") && len(t.All(dep.Obj)) == 1:
		t.Lemma, es.Rel, t.Child(dep.Obj).Rel = "sein", ud.Existential, dep.Nsubj
	case state >= 0 && !hasWerden && t.Child(dep.OblAgent) == nil:
		// "ist geschlossen" is a state, which a graph writes with an adjective.
		t.Lemma, t.UPOS, t.Feats, helpers[state].Rel = strings.ToLower(t.Form), upos.Adj, "", dep.Cop
		for _, subject := range t.All(dep.Nsubj) {
			subject.Rel = dep.Nsubj
		}
	case isParticiple && (t.Child(dep.Cop) != nil || helpers == nil && t.Is(dep.Xcomp, dep.Advmod)), t.XPOS == "ADJD":
		t.Lemma, t.UPOS, t.Feats = strings.ToLower(t.Form), upos.Adj, ""
	case isParticiple && t.Feat(feat.Tense) != feat.Pres && helpers == nil && !sharesActiveHelper:
		t.Set(feat.Voice, feat.Pass)
	case lists.Dative.Has(t.Lower()) && t.Child(dep.Obj, dep.Ccomp, dep.Xcomp) == nil && t.Child(dep.Iobj) != nil && !t.Passive():
		t.Child(dep.Iobj).Rel = dep.Obj
	}
}

// goldSTTS is the fine tag that the pack gives a word like t.
func goldSTTS(t *ud.Token) string {
	n := grammar.NodeOf(t)
	switch {
	case t.IsRelativePronoun() && t.UPOS == upos.Pron:
		return "PRELS"
	case t.Is(verbsecond.SeparatedPrefix):
		n.Rel = dep.CompoundPrt
	case t.Is(dep.Cop):
		n.POS = upos.Verb
	}
	annotateWord(n)
	if n.Mark(grammar.Inflection) == engine.Infinitive && strings.Contains(t.Form, "zu") && !strings.EqualFold(t.Form, t.Lemma) {
		n.SetMark(grammar.Inflection, engine.FusedInfinitive)
	}
	return stts(n)
}

// NeedsComma implements ud.Reading.
func (reader) NeedsComma(t *ud.Token) bool {
	return t.Clause() && (t.Finite() || t.Leading().Feat(feat.VerbForm) == feat.Inf) || t.Is(dep.Appos) && t.Child(dep.Det) != nil
}
