package english

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// Expresses implements grammar.Pack. It reads the finished words, not the plan
// that made them. n is the word itself, or the verb of its clause for a grammeme
// that belongs to a clause.
func (p *Pack) Expresses(n *tree.Node, name, value string) bool {
	switch name {
	case "Polarity":
		return n.Find(func(child *tree.Node) bool { return slices.Contains([]string{"not", "no", "never"}, child.Lower()) }) != nil
	case "Definite":
		return expressesDefiniteness(n, value)
	case "Degree":
		return value == "Pos" || n.Form != n.Lemma || in(n.Lower(), "degrees") || hasWord(n, pick(value == "Cmp", "more", "most")) || grammar.IsVerb(n)
	case "Number":
		return n.POS != "NOUN" || strings.HasSuffix(n.Tag, "S") == (value == "Plur") || n.Has("Degree")
	case "Existential":
		return hasWord(n, "there") || !isFiniteTag(verbGroup(n)[0].Tag)
	case "Tense", "Aspect", "Voice", "Modal", "Mood":
		return !grammar.IsVerb(n) || expressesInVerbGroup(verbGroup(n), name, value)
	}
	return true
}

func hasWord(n *tree.Node, lemma string) bool {
	return n.Find(func(child *tree.Node) bool { return child.Lower() == lemma }) != nil
}

func expressesDefiniteness(n *tree.Node, value string) bool {
	if value == "Ind" {
		return n.Find(func(child *tree.Node) bool { return child.Added() && child.Lemma == "the" }) == nil
	}
	for phrase := n; ; phrase = phrase.Parent {
		if phrase.ByRel("det") != nil || hasDeterminer(phrase) || phrase.Find(func(child *tree.Node) bool { return child.Rel == "nmod:poss" }) != nil {
			return true
		}
		if !phrase.Has(grammar.Member) {
			return n.POS == "PRON" || firstWord(n.Lower()) == "the" || grammar.IsVerb(n)
		}
	}
}

// verbGroup lists a verb's auxiliaries, which an earlier conjunct may hold, and then the verb.
func verbGroup(verb *tree.Node) []*tree.Node {
	helpers := func(n *tree.Node) []*tree.Node {
		return slices.DeleteFunc(slices.Clone(n.Children), func(child *tree.Node) bool { return child.BaseRel() != "aux" })
	}
	group := helpers(verb)
	for holder := verb; len(group) == 0 && !isFiniteTag(verb.Tag) && holder.Has(grammar.Member); {
		earlier := holder.Parent
		for _, other := range holder.Parent.Children {
			if other.Has(grammar.Member) && other.Index < holder.Index && (earlier == holder.Parent || other.Index > earlier.Index) && len(helpers(other)) > 0 {
				earlier = other
			}
		}
		holder, group = holder.Parent, helpers(earlier)
	}
	slices.SortFunc(group, func(a, b *tree.Node) int { return strings.Compare(a.Feat(auxPlace), b.Feat(auxPlace)) })
	return append(group, verb)
}

func expressesInVerbGroup(group []*tree.Node, name, value string) bool {
	pair := func(lemma, nextTag string) bool {
		for i, n := range group[:len(group)-1] {
			if n.Lemma == lemma && group[i+1].Tag == nextTag {
				return true
			}
		}
		return false
	}
	first, verb := group[0], group[len(group)-1]
	passive := verb.Tag == "VBN" && (len(group) == 1 || group[len(group)-2].Lemma != "have")
	isModal := first.Tag == "MD"
	switch name + "=" + value {
	case "Tense=Past", "Tense=Imp":
		return first.Tag == "VBD" || isModal && (first.Lemma == field("modals", first.Lemma, 0) || first == verb) || verb.Feat("Mood") == "Imp"
	case "Tense=Fut":
		return isModal || verb.Feat("Mood") == "Imp" || first.Lemma == "will"
	case "Tense=Pres":
		return first.Tag != "VBD"
	case "Aspect=Perf":
		return pair("have", "VBN")
	case "Aspect=Prog":
		return pair("be", "VBG") || first.Tag == "VBG"
	case "Aspect=PerfProg":
		return pair("have", "VBN") && pair("be", "VBG")
	case "Voice=Pass":
		return passive || verb.Lower() == "be"
	case "Voice=Act":
		return !passive
	case "Mood=Cnd", "Mood=Pot", "Mood=Nec":
		return len(group) > 1
	}
	return name != "Modal" || len(group) > 1
}
