package verbsecond

import (
	"cmp"
	"slices"
	"strconv"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

func (t *Tables) clauseSlots(n, verb *tree.Node) grammar.Slots {
	switch {
	case n.Marked(grammar.HelperPlace):
		return helperSlot(n, verb)
	case n.Mark(Field) == prefield:
		return atPrefield
	case grammar.IsFronted(n):
		return frontedSlot(verb)
	case n.Rel == dep.CompoundPrt, n.Role == role.Name:
		return atParticle
	case n.Rel == dep.Mark && n.Lemma == t.To:
		return atZu
	case n.Is(dep.Mark, dep.Case) && !StandsEarly(verb):
		return atSubordinator
	case verb.ByRel(dep.Mark).IsWord(t.HowMuch) && (n.IsGraded() || grammar.Modifier(n, (*tree.Node).IsGraded) != nil):
		// "je früher Sie buchen"
		return atRelativePhrase
	case n.ByRel(dep.Mark).IsWord(t.HowMuch) && verb.Any(t.isProportional):
		return atOpener
	case n.Rel == dep.CcPreconj && !grammar.HasSpokenSubject(verb.ByRel(dep.Conj)):
		// "Sie können weder zahlen noch buchen."
		return atAfterSubject
	case n.Is(dep.Mark, dep.Case, dep.CcPreconj), grammar.IsLoose(n) && n.Has(feat.Front):
		return atOpener
	case n.Rel == dep.Fixed:
		// "ohne dass"
		return atRelativePhrase
	case grammar.IsLoose(n) && n.IsWord(t.Please):
		return atOpener.If(!verb.Any(grammar.IsPinnedFront)) | atPlease
	case n.Is(dep.Parataxis) && grammar.IsVerb(n):
		return atTail
	case grammar.IsLoose(n):
		return atOpener | atTail
	case grammar.IsVerb(n) && n.Rel != dep.Amod:
		return t.subclauseSlots(n, verb)
	case n.Has(feat.Front) && !n.Marked(grammar.PronounRow):
		return atPinnedFront
	}
	switch n.BaseRel() {
	case dep.Nsubj, dep.Expl, dep.Obj, dep.Iobj:
		return t.argumentSlots(n, verb)
	case dep.Xcomp:
		return atPredicate
	case dep.Appos:
		return atAfterField
	}
	return t.circumstanceSlots(n, verb)
}

func frontedSlot(verb *tree.Node) grammar.Slots {
	if verb.VerbPosition == Second {
		return atPrefield
	}
	return atRelativePhrase
}

func helperSlot(n, verb *tree.Node) grammar.Slots {
	place, _ := strconv.Atoi(n.Mark(grammar.HelperPlace))
	switch {
	case engine.IsFiniteForm(n) && StandsEarly(verb):
		return atSecond
	case n.Mark(Field) == upperField:
		return atUpperField
	}
	return atCluster << (min(max(place, 1), 4) - 1)
}

func (t *Tables) subclauseSlots(n, verb *tree.Node) grammar.Slots {
	switch isBare := n.VerbPosition == Undefined && !t.HasTo(n); {
	case n.Has(feat.Front) && verb.VerbPosition == Initial:
		return atOpener
	case n.Mark(Field) == middleField, isBare && n.Rel == dep.Xcomp:
		return atBareInfinitive
	case isBare:
		return atManner | atAfterField
	case n.Is(dep.AclRelcl, dep.Acl):
		return atAfterField
	case n.Is(dep.Advcl):
		return atLateAdverbial
	}
	return atLateClause
}

func (t *Tables) argumentSlots(n, verb *tree.Node) grammar.Slots {
	switch isPronoun := (n.Marked(grammar.PronounRow) || n.Added()) && n.ByRel(dep.Conj) == nil; {
	case isPronoun && n.Case == feat.Nom:
		return atPronounSubject
	case isPronoun && n.Case == feat.Dat:
		return atDativePronoun | atLateDativePronoun
	case isPronoun:
		return atAccusativePronoun | atLateAccusativePronoun
	case n.BaseRel() == dep.Nsubj && !verb.Has(feat.Existential):
		return atSubject | atIndefiniteObject.If(!t.isKnown(n) && verb.ByRel(dep.Obj) == nil)
	case n.Case == feat.Dat:
		return atRecipient
	case t.isKnown(n):
		return atDefiniteObject
	}
	return atIndefiniteObject
}

// isKnown finds the phrases that stand before "nicht": names, and nouns with "der", "dieser" or an owner.
func (t *Tables) isKnown(n *tree.Node) bool {
	identifies := func(child *tree.Node) bool {
		word := child.Lower()
		return child.Is(dep.DetPoss, dep.NmodPoss) || child.Rel == dep.Det && t.Determiners.Has(word) &&
			t.Determiners.Field(word, 1) != t.Indefinite
	}
	return !n.IsA(upos.Noun, upos.Num) && !grammar.IsMeasure(n.Lemma) && !t.IndefinitePronouns.Has(n.Lower()) || n.IsDefinite() ||
		n.Any(identifies)
}

func (t *Tables) circumstanceSlots(n, verb *tree.Node) grammar.Slots {
	// In a long clause the model may put a circumstance early.
	word, long := grammar.Word(n), isLong(verb)
	adverb := atEarlyAdverb &^ atBeforeSubject.If(verb.HasWord(t.Please))
	early := adverb.If(long)
	switch {
	case word == t.Please:
		return atPlease | atOpener.If(verb.IsCommand() && !verb.Any(grammar.IsPinnedFront))
	case word == t.Longer && n.Children == nil && n.Rel == dep.Advmod:
		// "nicht mehr", "nichts mehr", "kein Problem mehr"
		return cmp.Or(atManner.If(verb.HasWord(t.Not)), atBareInfinitive.If(verb.ByRel(dep.Xcomp).IsA(upos.Noun)), atPlace)
	case verb.HasWord(t.Not) && slices.Contains(t.BeforeNot, word):
		return atAfterObject
	case word == t.Not, t.NegativeAdverbs.Has(word):
		return atNegation
	case n.Is(Correlate, dep.OblArg), n.Role == role.Goal:
		return atGoverned
	case t.compares(n) && n.Role == role.Adjunct:
		return atPlace | atAfterField | early
	case n.Role == role.Time, t.CommentAdverbs.Has(word):
		return adverb
	case n.Rel == dep.Advmod && n.POS == upos.Adj && !t.SentenceAdjectives.Has(word), t.MannerAdverbs.Has(word):
		return atManner | atPlace.If(long) | early&^atBeforeSubject
	case n.Rel == dep.Advmod && n.Role != role.Place:
		// "auch wenn"
		scopesClause := verb.VerbPosition == Final && t.Particles.Has(word) && long
		return adverb | atOpener.If(scopesClause) | atManner.If(t.DegreeAdverbs.Has(word))
	}
	return atManner | atPlace | early | atAfterSubject.If(verb.Has(feat.Existential))
}
