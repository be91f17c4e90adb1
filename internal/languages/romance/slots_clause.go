package romance

import (
	"cmp"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

func (t *Tables) clauseSlots(n, verb *tree.Node) grammar.Slots {
	switch rel := n.BaseRel(); {
	case IsHelper(n):
		return helperSlot(n)
	case grammar.IsFronted(n):
		return atRelativePhrase
	case n.Rel == dep.CompoundPrt:
		return atNamePart
	case n.Rel == dep.Advmod && n.IsWord(t.That) && verb.Marker != "" && !verb.HasWord(t.Not):
		// "ne sert que pour payer"
		return atOpener
	case n.Rel == SecondMark:
		return atSecondMark
	case n.Is(dep.Mark, dep.Case):
		return atSubordinator
	case IsObjectClitic(n):
		return t.cliticSlot(n, verb)
	case n.Marked(Inverted) && n.Case == feat.Nom:
		return atInverted
	case n.Marked(Inverted):
		// "a dit le ministre"
		return atAdjective
	case n.Has(feat.Front) && rel != dep.Nsubj, t.TopicMarkers.Has(n.Marker), t.SentenceOpeners.Has(grammar.Word(n)), describesSubject(n):
		return atFronted
	case rel == dep.Csubj && t.StandsLast(n):
		return atLate
	case rel == dep.Csubj, rel == dep.Nsubj && !verb.Has(feat.Existential), n.Rel == dep.ExplSubj:
		return atSubject
	case n.Is(dep.Parataxis) && grammar.IsVerb(n), grammar.IsComment(n):
		return atTail
	case n.Role == role.Adjunct && n.POS == upos.Adj && n.Marker == "" && n.Children != nil:
		return atCircumstance | atLate
	case grammar.IsLoose(n), n.Rel == dep.CcPreconj:
		return atOpener | atTail
	}
	return cmp.Or(t.slotsInVerbGroup(n, verb), t.slotsAfterVerb(n, verb))
}

// describesSubject also finds a noun or a past participle: "Interdites, les commissions…"
func describesSubject(n *tree.Node) bool {
	isBare := n.POS == upos.Noun && !n.Has(feat.Definite) && n.ByRel(dep.DetPoss) == nil || n.Feat(feat.VerbForm) == feat.Part
	return grammar.DescribesSubject(n) ||
		isBare && n.Role == role.Adjunct && n.Marker == "" && n.Feat(feat.Enclose) == feat.Comma
}

func helperSlot(n *tree.Node) grammar.Slots {
	switch {
	case n.Mark(grammar.HelperPlace) == "1":
		return atFirstVerb
	case n.Rel == dep.Aux:
		return atModal
	}
	return atLateHelper
}

// slotsInVerbGroup is for the light words that stand among the verbs, and 0 for others: "n'a jamais vraiment tout dit".
func (t *Tables) slotsInVerbGroup(n, verb *tree.Node) grammar.Slots {
	word := grammar.Word(n)
	negates := t.Negative.Has(word) && word != t.Nobody && n.POS != upos.Noun || word == t.More && verb.Has(feat.Polarity) && n.Rel != dep.Obj
	negates = negates && n.Is(dep.Advmod, dep.Obj)
	switch {
	case word == t.Not:
		return atNe
	case negates && FirstVerb(verb).Mark(grammar.Inflection) == engine.Infinitive:
		// "ne pas venir"
		return atEarlyNegation
	case negates:
		return atNegation
	case n.Rel == dep.Advmod && n.ByRole(role.Adjunct) != nil:
		// "plus vite que prévu"
		return atAdverb.If(verb.ByRel(dep.Obj) == nil) | atCircumstance
	case n.Rel == dep.Advmod && t.BeforeNegation.Has(word) && n.Children == nil:
		// "ne vient donc pas"
		return atBeforeNegation | atFronted.If(t.Connectives.Has(word))
	case n.Rel == dep.Advmod && t.MedialAdverbs.Has(word), n.Rel == dep.Obj && word == t.All && n.Children == nil:
		return atMedial | (atBeforeVerb | atFronted).If(isLong(verb))
	case n.Rel == dep.Advmod && n.Role == role.Modifier && !t.PlainAdverbs.Has(word):
		return atMedial | atAdverb | (atBeforeVerb | atFronted | atCircumstance).If(isLong(verb))
	}
	return 0
}

func (t *Tables) slotsAfterVerb(n, verb *tree.Node) grammar.Slots {
	switch n.BaseRel() {
	case dep.Xcomp:
		if grammar.IsVerb(n) {
			return atArgument | atLate
		}
		return atPredicate | atArgument.If(verb.ByRel(dep.Obj) != nil)
	case dep.Obj, dep.Nsubj, dep.Iobj:
		return atObject | atLate.If(grammar.EndsInClause(n))
	case dep.Ccomp:
		return atLate
	case dep.Advcl:
		return atLate.If(verb.ByRel(dep.Ccomp) == nil) | atLateAdverbial | atFronted.If(isLong(verb)) |
			atCircumstance.If(isLong(verb) && !n.Has(feat.Enclose) && n.Size(4) < 4)
	}
	if n.Is(dep.OblArg, dep.OblAgent) || n.Role == role.Goal {
		return atArgument | (atAdjective | atCircumstance).If(isLong(verb))
	}
	object := verb.ByRel(dep.Obj)
	if isBareNoun(n) && n.Marker == t.In && object == nil {
		// "vient en aide au pays"
		return atPredicate | atCircumstance.If(verb.ByRel(dep.OblAgent) != nil)
	}
	mayOpen := grammar.WouldBeCaptured(n)
	return atCircumstance | (atFronted.If(mayOpen) | (atMedial | atAdverb).If(object == nil || object.Size(4) >= 4) |
		atArgument).If(isLong(verb)) |
		atAdverb.If(n.Rel == dep.Advmod) | atFronted.If(t.Connectives.Has(grammar.Word(n)))
}
