package verbsecond

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// The turns of the middle field: "es dir bitte morgen dort".
const (
	noTurn = iota
	accusativeTurn
	dativeTurn
	pleaseTurn
	commentTurn
	timeTurn
	hourTurn
	endOfTimeTurn
	extentTurn
	circumstanceTurn
	limitTurn
)

// Turn implements grammar.Orderer.
func (t *Tables) Turn(n *tree.Node) int {
	switch word := grammar.Word(n); {
	case isPlaced(n), n.Has(feat.Front), !grammar.IsVerb(n.Parent), n.Marked(grammar.Shared):
	case n.Marked(grammar.PronounRow) && n.Is(dep.Obj, dep.Iobj) && n.ByRel(dep.Conj) == nil:
		if n.Case == feat.Dat {
			return dativeTurn
		}
		return accusativeTurn
	case n.Parent.Rel == dep.Amod:
	case word == t.Please:
		return pleaseTurn
	case n.Rel == dep.Advmod && t.CommentAdverbs.Has(word):
		return commentTurn
	case n.Is(dep.Obl) && n.ByRel(dep.Case).IsWord(t.Until...):
		if n.Role == role.Time {
			return endOfTimeTurn
		}
		return limitTurn
	case n.Role == role.Time && n.Is(dep.Obl) && n.ByRel(dep.Case).IsWord(t.OClock...):
		return hourTurn
	case n.Role == role.Time && n.Is(dep.Obl), n.Role == role.Time && n.Is(dep.Advmod) && !t.hasComment(n.Parent):
		return timeTurn
	case n.Is(dep.Obl) && n.ByRel(dep.Case).IsWord(t.Because...):
		return timeTurn
	case n.Is(dep.Obl) && n.ByRel(dep.Case) == nil && n.ByRel(dep.Nummod) != nil:
		return extentTurn
	case n.Is(dep.Obl) && !t.compares(n), n.Is(dep.Advmod) && n.Role == role.Modifier && n.POS == upos.Adj && n.Children != nil:
		return circumstanceTurn
	}
	return noTurn
}

// hasComment finds the clauses in which an adverb of time is free: "heute leider", "leider heute".
func (t *Tables) hasComment(verb *tree.Node) bool {
	return verb.Any(func(n *tree.Node) bool { return t.CommentAdverbs.Has(grammar.Word(n)) })
}

// Unusual implements grammar.Orderer: what is known stands before the circumstances, and "sich" before a noun.
func (t *Tables) Unusual(n, head *tree.Node) grammar.Slots {
	hasKnown := func(rel dep.Relation) bool {
		return head.Any(func(other *tree.Node) bool {
			return other.BaseRel() == rel && !other.Silent() && !isPlaced(other) && !other.Marked(grammar.PronounRow) && t.isKnown(other)
		})
	}
	switch {
	case n.Has(feat.Front), !grammar.IsVerb(head), head.Rel == dep.Amod:
	case n.Has(feat.Reflex) && n.POS == upos.Pron:
		return atLateAccusativePronoun | atLateDativePronoun
	case n.Is(dep.Obl):
		return atBeforeSubject.If(hasKnown(dep.Nsubj)) | (atBeforeSubject | atAfterSubject | atAfterRecipient).If(hasKnown(dep.Obj))
	}
	return 0
}

// Tolerated implements grammar.Orderer. The middle field is free, but for its pronouns and what belongs to the verb.
func (t *Tables) Tolerated(n, head *tree.Node) grammar.Slots {
	const (
		adjectives = atAdjective | atColour | atOrigin
		clauses    = atAfterField | atLateClause | atLateAdverbial
		phrases    = atEarlyAdverb | atManner | atPlace | atGoverned
		objects    = atRecipient | atDefiniteObject | atIndefiniteObject
	)
	switch usual := t.Slots(n, head); {
	case n.Rel == dep.Amod:
		return adjectives.If(usual&adjectives != 0)
	case usual&clauses != 0 && usual&(atHead-1) == 0:
		return clauses
	case !grammar.IsVerb(head), head.HasWord(t.Not):
		// Its side of "nicht" is a part of what a phrase means.
	case n.Is(dep.Obj, dep.Iobj):
		return objects.If(usual&objects != 0)
	case usual&phrases != 0:
		return phrases
	}
	return 0
}
