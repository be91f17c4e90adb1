package english

import (
	"cmp"
	"slices"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

const possessiveClitic = "'s"

// hasOwnerBefore reports whether a noun's owner takes the place of its article.
func (s *sentence) hasOwnerBefore(n *tree.Node) bool {
	owner := cmp.Or(firstOwner(n), firstOwner(n.Whole()))
	return owner != nil && cmp.Or(owner.Marker, s.Preposition(owner)) == possessiveClitic
}

// firstOwner is the one of several that may stand before the noun: "his picture of Anna".
func firstOwner(noun *tree.Node) *tree.Node {
	var first *tree.Node
	for _, child := range noun.Children {
		mayPrecede := child.Role == role.Owner && (child.Marker == "" || child.Marker == possessiveClitic)
		if mayPrecede && (first == nil || ownerRank(child) > ownerRank(first)) {
			first = child
		}
	}
	return first
}

func ownerRank(n *tree.Node) int {
	switch {
	case n.Marker == possessiveClitic:
		return 4
	case n.Mention != "" || n.POS == upos.Pron:
		return 3
	case n.POS == upos.Propn:
		return 2
	case n.Has(feat.Definite):
		return 1
	}
	return 0
}

// OwnerLink implements engine.Prepositions. It is 's, which for a pronoun means its possessive form, or "of".
func (s *sentence) OwnerLink(p engine.Phrase) string {
	head, core, word := p.Head, p.Core(), s.Referent(p.Core()).Lower()
	isPronoun := core.Mention != "" && !core.Silent() || isPersonalPronoun(core)
	hasArticle := head.IsIndefinite() || isDetermined(head) || head.Has(feat.Polarity)
	takesOwner := head.IsA(upos.Noun, upos.Propn) || isPronoun && (head.POS == upos.Adj || head.IsOrdinal())
	// "half of it"
	isPartitive := (word == "it" || word == "they") && lists.TransparentMeasures.Has(head.Lower()) && head.ByRole(role.Name) == nil
	switch {
	case firstOwner(p.Parent) != p.Node, grammar.IsVerb(core), hasArticle, !takesOwner:
		return "of"
	case isPronoun && !isPartitive:
		return possessiveClitic
	case !grammar.IsNominal(p.Node), core.IsA(upos.Num, upos.Det), isHeavyOwner(p.Node):
		return "of"
	case core.POS == upos.Pron && !lists.IndefinitePronouns.Has(word):
		return "of"
	case needsClitic(head, core, s.isPerson(core) || lists.Animals.Has(word)):
		return possessiveClitic
	}
	return "of"
}

// needsClitic finds "Anna's car", and "the car's door" where "door" has no article to stand on.
func needsClitic(noun, owner *tree.Node, animate bool) bool {
	if noun.Has(feat.Definite) || noun.POS == upos.Propn {
		return animate && owner.POS == upos.Propn && (noun.POS == upos.Noun || !noun.Has(feat.Definite))
	}
	definite := owner.Has(feat.Definite) || owner.IsA(upos.Propn, upos.Pron) || owner.ByRole(role.Owner) != nil || isDetermined(owner)
	// "last night's match", "analysts' forecasts"
	definite = definite || isPointedAt(owner) || lists.BareTimes.Has(owner.Lower()) || animate && owner.IsPlural() && !owner.Any(isNumeral)
	takesOf := wordlist.In(noun.Lower(), lists.Measures, lists.OfNouns) || noun.Any(isNumeral)
	return definite && (animate || !noun.IsPlural()) && !takesOf
}

// isHeavyOwner reports whether words would follow the owner's noun, where 's cannot go.
func isHeavyOwner(n *tree.Node) bool {
	return slices.ContainsFunc(n.Leaves(), func(leaf *tree.Node) bool {
		return leaf.Has(feat.Enclose) || leaf.Any(func(child *tree.Node) bool {
			if child.Role == role.Owner {
				return leaf.Has(feat.Definite) || isHeavyOwner(child)
			}
			return !grammar.IsFunctionWord(child) && !child.Fills(role.Modifier, role.Name)
		})
	})
}

func (s *sentence) linkOwner(n *tree.Node, link string) {
	switch link {
	case "":
		n.Rel = dep.NmodUnmarked
	case possessiveClitic:
		n.Rel = dep.NmodPoss
		s.addClitics(n.Leaves())
	default:
		n.Rel = dep.Nmod
		s.addLink(n, link, dep.Case)
		if link == "of" && s.isDoubleGenitive(n, n.Parent.Core()) {
			n.Set(feat.Poss, feat.Yes)
		}
	}
}

// isDoubleGenitive tells "a friend of mine" from "some of them".
func (s *sentence) isDoubleGenitive(owner, noun *tree.Node) bool {
	if owner.Tag != "PRP" || owner.Lemma == "it" || noun.POS != upos.Noun || lists.Measures.Has(noun.Lower()) {
		return false
	}
	return owner.Lemma != "they" || s.isPerson(noun)
}

// addClitics gives "Anna and Ben's car", but "Anna's and my car".
func (s *sentence) addClitics(owners []*tree.Node) {
	mixed := false
	for _, owner := range owners {
		if owner.Tag == "PRP" || owner.Mention == tree.Relative || isPersonalPronoun(owner) {
			owner.Case, mixed = feat.Gen, true
		}
	}
	for i, owner := range owners {
		if owner.Case != feat.Gen && (mixed || i == len(owners)-1) {
			s.addLink(owner, possessiveClitic, dep.Case)
		}
	}
}
