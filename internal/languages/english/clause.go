package english

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// CopulaAfter implements engine.Clauses: "because it is red", but "with the door open".
func (*sentence) CopulaAfter(marker string, _ *tree.Node) bool {
	return marker != "as" && marker != "with"
}

// CopulaUnder implements engine.Clauses.
func (*sentence) CopulaUnder(verb string) bool {
	return wordlist.In(verb, lists.TakesInfinitive, lists.TakesThat, lists.TakesGerund) &&
		!wordlist.In(verb, lists.Linking, lists.ObjectPredicate)
}

// LeavesPredicate implements engine.Clauses.
func (*sentence) LeavesPredicate(n, predicate *tree.Node, coordinated bool) bool {
	switch n.Role {
	case role.Modifier:
		return n.POS == upos.Adv && modifiesClause(grammar.Word(n), predicate) || grammar.Word(n) == "why"
	case role.Time:
		return !coordinated || n.Has(feat.Front)
	case role.Adjunct, role.Place:
		compares := wordlist.FirstWord(n.Marker) == "than" || n.Marker == "as"
		describesNoun := grammar.IsNominal(predicate) && !grammar.IsClause(n) && n.POS != upos.Intj
		return n.Has(feat.Front) || !coordinated && !compares && !describesNoun
	}
	return false
}

// modifiesClause tells "is often red" and "is clearly a fault" from "is very red".
func modifiesClause(adverb string, predicate *tree.Node) bool {
	if lists.DegreeAdverbs.Has(adverb) {
		return false
	}
	return wordlist.In(adverb, lists.MedialAdverbs, lists.ClauseAdverbs) ||
		grammar.IsNominal(predicate) && !wordlist.In(adverb, lists.FinalAdverbs, lists.Predeterminers)
}

// PromotesRecipient implements engine.Clauses.
func (*sentence) PromotesRecipient(verb *tree.Node) bool {
	switch word, patient, recipient := verb.Lower(), verb.ByRole(role.A2), verb.ByRole(role.A3); {
	case patient == nil:
		return true
	case lists.RecipientWithTo.Has(word) && (!grammar.IsClause(patient) || grammar.IsTensed(patient.Core())):
		// "The rule was explained to her."
		return false
	case grammar.IsClause(patient) || lists.BareRecipient.Has(word) || recipient.Has(feat.Front):
		// "She was asked to leave."
		return true
	default:
		// "the woman who was given a book"
		return lists.DoubleObject.Has(word) && !patient.Has(feat.Front) && patient.Mention == "" && recipient.Mention != ""
	}
}

// PromotesPatient implements engine.Clauses. Even the object of a preposition can be a subject: "it was dealt with".
func (*sentence) PromotesPatient(*tree.Node) bool { return true }

// ObjectKeepers implements engine.Clauses. "He washed and dried the plates" works only if nothing else follows the earlier verbs.
func (s *sentence) ObjectKeepers(verbs []*tree.Node) (keepers []string, gapsAfter bool) {
	for _, verb := range verbs[:len(verbs)-1] {
		object := verb.ByRole(role.A2)
		hasMore := verb.Any(func(other *tree.Node) bool { return other != object && !s.IsSubject(other) })
		if hasMore || object.Marker != "" || s.governedLink(verb, object) != "" {
			return nil, false
		}
	}
	hasRecipient := func(n *tree.Node) bool { return n.Role == role.A3 || n.Marker == "with" || n.Marker == "to" }
	if grammar.IsClause(verbs[0].ByRole(role.A2)) || verbs[len(verbs)-1].Any(hasRecipient) {
		return nil, false
	}
	return []string{grammar.Last, grammar.First}, false
}

// IsQuestionWord implements engine.Clauses.
func (*sentence) IsQuestionWord(n *tree.Node) bool { return isWhWord(n) }

// isWhWord also finds the head of a free relative: "what he said".
func isWhWord(n *tree.Node) bool {
	if n.Literal() || n.Mention != "" || n.Added() || n.POS == upos.Propn || grammar.IsVerb(n) {
		return false
	}
	word := wordlist.FirstWord(n.Lower())
	return lists.QuestionWords.Has(word) || word == "whatever" || word == "whoever"
}

// Moving implements engine.Clauses. It strands a preposition, and then tells "who" from "whom".
func (*sentence) Moving(word, phrase *tree.Node) *tree.Node {
	relative := word.Mention == tree.Relative
	asksAlone := phrase == word && word.POS == upos.Pron && phrase.Role != role.Owner
	if relative && word.Lemma == "that" || !relative && (phrase.Role.IsArgument() || asksAlone) {
		if preposition := phrase.ByRel(dep.Case); preposition != nil && preposition.Added() && preposition.Tag == "IN" {
			preposition.Attach(phrase.Parent)
			preposition.Rel = dep.Obl
		}
	}
	switch {
	case word.Case == feat.Gen, !relative && word.Tag != "PRP":
	case word.ByRel(dep.Case) != nil, relative && word.BaseRel() == dep.Obj:
		word.Case = feat.Acc
	default:
		word.Case = feat.Nom
	}
	return phrase
}

// splitComparison moves "than" after the noun: "a bigger office than mine".
func splitComparison(n *tree.Node) {
	if n.Marker != "than" || n.Parent.Role != role.Modifier || n.Parent.POS != upos.Adj {
		return
	}
	noun := n.Parent.Parent
	isQuantity := isNumber(n.Lower()) || n.Any(isNumeral)
	if grammar.IsNominal(noun) && noun.Members() == nil && !lists.IndefinitePronouns.Has(noun.Lower()) && !isQuantity {
		n.Raise(noun)
	}
}

// frontProportion opens both clauses of "the more you save, the more you earn" with their comparatives.
func frontProportion(clause *tree.Node) {
	isProportion := func(n *tree.Node) bool {
		isGraded := func(word *tree.Node) bool { return word.IsGraded() || word.IsWord("more", "less", "fewer") }
		return !grammar.IsVerb(n) && (isGraded(n) || grammar.Modifier(n, isGraded) != nil) &&
			(n.IsDefinite() || grammar.Modifier(n, (*tree.Node).IsDefinite) != nil) && n.Feat(feat.Degree) != feat.Sup
	}
	if !grammar.IsVerb(clause) || clause.Role != role.Adjunct || grammar.Marker(clause) != "" || !grammar.IsVerb(clause.Parent) {
		return
	}
	if own, other := clause.Find(isProportion), clause.Parent.Find(isProportion); own != nil && other != nil {
		own.Flag(grammar.Fronted)
		other.Flag(grammar.Fronted)
		clause.Flag(proportional)
	}
}

// proportional marks the first clause of a proportion.
const proportional tree.Mark = "Proportional"
