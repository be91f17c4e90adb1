package romance

import (
	"regexp"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// AfterQuantity is the relation of the "de" of "beaucoup de livres".
const AfterQuantity dep.Relation = "case:quantity"

func (t *Tables) phraseSlots(n, head *tree.Node) grammar.Slots {
	switch n.Rel {
	case dep.Case, dep.Mark:
		return atPreposition
	case AfterQuantity:
		return atDeterminer
	case dep.CcPreconj:
		return atFocus
	case dep.Det, dep.DetPoss:
		if grammar.Word(n) == t.All {
			return atPredeterminer
		}
		return atDeterminer
	case dep.Nummod:
		if head.Any(func(other *tree.Node) bool { return other.Rel == AfterQuantity }) {
			return atQuantity
		}
		return atNumeral
	case dep.Amod:
		return t.adjectiveSlots(n)
	case dep.Compound, dep.Flat:
		return atNamePart
	case dep.Nsubj:
		return atSubject
	case dep.Appos:
		if n.Has(feat.Enclose) || n.ByRel(dep.Det) != nil && head.Rel != dep.Vocative {
			return atArgument | atLate
		}
		return atName
	case dep.Acl:
		return atAdjective | atArgument | atLate
	case dep.AclRelcl, dep.Advcl, dep.Ccomp:
		return atLate
	}
	return t.attributeSlots(n, head)
}

func (t *Tables) attributeSlots(n, head *tree.Node) grammar.Slots {
	switch {
	case grammar.IsLoose(n):
		return atOpener | atTail
	case n.Has(feat.Front) || grammar.IsFronted(n):
		return atFronted
	case n.Rel != dep.Advmod && n.Fills(role.Owner, role.Measured):
		return atObject | atArgument.If(isLong(head)) | atAdverb.If(isBareNoun(n))
	case n.Rel == dep.Nmod && isBareNoun(n):
		// "la mise à jour du plan"
		return atAdverb | atAdjective | atArgument
	case n.Fills(role.Place, role.Goal) && n.Rel == dep.Advmod:
		return atArgument
	case n.Rel == dep.Obl && n.Role == role.Modifier && head.IsGraded():
		// "une semaine plus tôt"
		return atFocus
	case n.Rel != dep.Advmod:
		return atArgument
	case n.Has(feat.Enclose):
		return atAdjective
	case !grammar.IsNominal(head), head.Rel == dep.Nummod, head.POS == upos.Adj:
		return atDegreeWord
	case t.Approximators.Has(grammar.Word(n)), t.Quantities.Has(grammar.Word(n)) &&
		head.Any(func(other *tree.Node) bool { return other.Rel == AfterQuantity }):
		return atQuantity
	}
	return atFocus | (atQuantity | atAdjective).If(!n.Added())
}

// isBareNoun finds a noun with nothing but its preposition, which may form a compound with its head.
func isBareNoun(n *tree.Node) bool {
	return n.POS == upos.Noun && len(n.Children) == 1 && !n.Has(feat.Enclose)
}

func (t *Tables) adjectiveSlots(n *tree.Node) grammar.Slots {
	word := grammar.Word(n)
	hasComplement := n.Core().Any(func(child *tree.Node) bool {
		return !child.Added() && !child.Marked(grammar.Member) && (!t.DegreeAdverbs.Has(grammar.Word(child)) || child.IsGraded())
	})
	switch {
	case word == t.All:
		return atPredeterminer
	case word == t.Only && (n.Parent.POS == upos.Propn || n.Parent.ByRel(dep.Nummod) != nil && !n.Parent.IsDefinite()):
		// "seuls trois sièges"
		return atFocus
	case hasComplement, n.Feat(feat.Degree) == feat.Sup && !t.EarlyAdjectives.Has(word):
		return atAdjective | atArgument
	case n.IsOrdinal(), ordinalFigure.MatchString(n.Core().Lemma), t.OrdinalEnding != "" && strings.HasSuffix(word, t.OrdinalEnding),
		t.OrderingAdjectives.Has(word):
		return atOrdinal
	case t.EarlyAdjectives.Has(word) && n.Members() == nil:
		return atEarlyAdjective
	case t.TimeAdjectives.Has(word) && t.isPointInTime(n.Parent):
		return atAdjective
	case t.TimeAdjectives.Has(word):
		return atOrdinal
	}
	return atAdjective | atEarlyAdjective.If(n.Marked(mayPrecede) || wordlist.In(word, t.EarlyAdjectives, t.MobileAdjectives))
}

// isPointInTime tells "la semaine dernière" from "la dernière semaine de mai".
func (t *Tables) isPointInTime(noun *tree.Node) bool {
	isTime := noun.Role == role.Time || t.Months.Has(noun.Lower()) || t.Engine.Extents.Has(noun.Lower()) && !noun.IsIndefinite()
	return isTime && !noun.IsPlural() && noun.ByRole(role.Owner) == nil
}

// mayPrecede marks an adjective that the dictionary has before its noun.
const mayPrecede tree.Mark = "MayPrecede"

// ordinalFigure finds "1er" and "XIXe".
var ordinalFigure = regexp.MustCompile(`^(\d+|[IVX]+)\p{Ll}{1,3}$`)
