package english

import (
	"strconv"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

func slotsInClause(n, verb *tree.Node) grammar.Slots {
	slots := usualClauseSlots(n, verb)
	switch {
	case n.Marked(proportional):
		return atOpener
	case n.Marked(grammar.Fronted) && n.Mention != tree.Relative && grammar.IsMain(verb) && verb.Rel != dep.Conj:
		return atQuestionPhrase
	case n.Marked(grammar.Fronted):
		return atRelativePhrase
	case n.Has(feat.Front) && slots != atSubject, grammar.DescribesSubject(n):
		return atPinnedFront
	case grammar.IsComment(n) && slots&atLate != 0:
		// It comments on all that comes before it.
		return atTail
	case slots&^atFronted != 0 && verb.Any(grammar.IsPinnedFront):
		return slots &^ atFronted
	}
	return slots
}

func usualClauseSlots(n, verb *tree.Node) grammar.Slots {
	if place := n.Mark(grammar.HelperPlace); place != "" {
		return helperSlot(place, verb)
	}
	heavy := n.Size(5) >= 5
	switch n.Rel {
	case dep.Expl:
		return atSubject
	case dep.Nsubj, dep.NsubjPass, dep.Csubj, dep.CsubjPass:
		if verb.Has(feat.Existential) {
			return atObject
		}
		return atSubject | atObject.If(mayFollowQuote(n, verb))
	case extraposedSubject:
		return atComplement
	case dep.Mark, dep.Case:
		if n.Tag == "TO" {
			return atInfinitiveTo
		}
		return atSubordinator
	case dep.Iobj:
		return atRecipient
	case dep.Obj:
		return atObject | atCircumstance.If(heavy)
	case dep.CompoundPrt:
		// "pick it up"
		object := verb.ByRel(dep.Obj)
		isLight := object.IsA(upos.Pron) && (object.Tag == "PRP" || object.IsWord("this")) && !grammar.IsFronted(object)
		return atParticle.If(!isLight) | atLateParticle
	case dep.Xcomp:
		if grammar.IsVerb(n) {
			return atComplement
		}
		return atPredicate
	case dep.Ccomp:
		return atComplement | atFronted.If(n.IsQuoted())
	case dep.Advmod:
		return clauseAdverbSlots(n, verb)
	case dep.Advcl:
		return atFronted | atCircumstance | atLate
	case dep.Acl, dep.AclRelcl, dep.AdvclRelcl:
		return atLate
	case dep.Obl, dep.OblAgent, dep.OblUnmarked:
		return obliqueSlots(n, verb, heavy)
	case dep.Det:
		return atSubject
	case dep.Discourse:
		if n.IsWord("please") && verb.IsCommand() {
			return atFronted
		}
	case dep.Compound, dep.Flat, dep.Nummod, dep.DetPredet, dep.Amod:
		return atMedial | atAfterObject | atCircumstance
	}
	return atAside
}

// mayFollowQuote finds the subject of `"Yes," said the driver.`
func mayFollowQuote(subject, verb *tree.Node) bool {
	isPlainVerb := verb.ByRel(dep.Aux) == nil && verb.ByRole(role.A3) == nil && verb.VerbPosition != inverted
	return verb.ByRel(dep.Ccomp).IsQuoted() && isPlainVerb && subject.POS != upos.Pron && !subject.Has(feat.Front)
}

func helperSlot(place string, verb *tree.Node) grammar.Slots {
	switch number, _ := strconv.Atoi(place); {
	case number == 0:
		return atForSubject
	case number > 1:
		return min(atSecondVerb<<(number-2), atLastHelper)
	}
	return placeOfOperator(verb)
}

func obliqueSlots(n, verb *tree.Node, heavy bool) grammar.Slots {
	switch {
	case n.Added():
		// A stranded preposition.
		return atArgument
	case n.Role == role.Modifier && lists.EitherMarkers.Has(verb.Marker):
		// "30 minutes before arriving"
		return atOpener
	case n.Role.IsArgument() || n.Role == role.Goal:
		return atArgument | atCircumstance.If(heavy || n.Rel == dep.OblAgent)
	case n.Role == role.Place && verb.Lower() == "be" && verb.ByRel(dep.Xcomp) == nil:
		return atArgument
	case n.Role == role.Adjunct && (turn(n) > 0 || n.HasWord("at")) && isSizeOfChange(n):
		// The size of a change comes before its time and place.
		return atArgument
	}
	// After a finite complement, the phrase would seem to belong to that.
	const long = 13
	mayOpen := verb.Size(long) >= long && (grammar.WouldBeCaptured(n) || n.Role == role.Time || lists.CommaMarkers.Has(n.Marker))
	return atCircumstance | atFronted.If(verb.VerbPosition != inverted && mayOpen) | atLate.If(verb.ByRel(dep.Ccomp) == nil)
}

func clauseAdverbSlots(n, verb *tree.Node) grammar.Slots {
	word := grammar.Word(n)
	hasOperator := isOperator(verb, verb) || verb.Any(func(other *tree.Node) bool { return isOperator(other, verb) })
	// With an auxiliary, an adverb follows it: "has always been".
	middle := atMedial &^ atBeforeVerb.If(hasOperator && !verb.Has(feat.Polarity))
	switch {
	case n.Added() && word == "not":
		return placeOfNot(verb, hasOperator)
	case n.Role == role.Goal && n.Children == nil:
		// "sent the shares down 7%"
		return atAfterObject
	case n.IsWord("once", "twice") && n.Role == role.Modifier && n.Any(grammar.IsNominal):
		// After a length of time, "twice a day" would seem to count that.
		return atArgument
	case n.Fills(role.Place, role.Goal) || n.Role.IsArgument():
		return atAfterObject | atArgument | atCircumstance
	case lists.Enumerators.Has(word) && n.Children == nil:
		return atOpener | atFronted
	case word == "please" && verb.IsCommand():
		return atFronted
	case n.Role == role.Modifier && n.Children == nil && n.IsWord("now", "last") && !verb.IsCommand():
		return middle | atFronted
	case lists.NegativeAdverbs.Has(word) || word == "always" || word == "ever":
		return middle &^ atBeforeMainVerb.If(hasOperator)
	case lists.MedialAdverbs.Has(word) && n.Children == nil:
		return middle | atFronted | atCircumstance.If(n.IsWord("often", "already", "only"))
	case word == "well" && verb.Tag == "VBN" && grammar.HasHelper(verb, dep.AuxPass):
		return atBeforeMainVerb
	case lists.FlatAdverbs.Has(word) && !n.IsWord("well", "long"), lists.FinalAdverbs.Has(word) && !n.IsWord("yet", "again", "here", "there"):
		return atAfterObject | atCircumstance | atLate
	}
	object := verb.ByRel(dep.Obj)
	return atOpener | atFronted | middle | atAfterObject | atCircumstance | atLate | atParticle.If(object != nil && object.Size(5) >= 5)
}

// placeOfNot tells "not to go", "didn't she go?" and "did she not go?" apart.
func placeOfNot(verb *tree.Node, hasOperator bool) grammar.Slots {
	switch {
	case !hasOperator && !verb.Any(func(other *tree.Node) bool { return other.Lemma == "let" && other.Added() }):
		return atNotBeforeTo
	case hasOperator && verb.VerbPosition == inverted && contracts(verb):
		return atInvertedNot
	}
	return atNegation
}

func isSizeOfChange(n *tree.Node) bool {
	return strings.ContainsAny(n.Lemma, "%$€£") || n.IsWord("percent") || lists.Extents.Has(wordlist.LastWord(n.Lower()))
}
