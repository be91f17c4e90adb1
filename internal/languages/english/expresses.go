package english

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// checker implements grammar.Checker.
type checker struct{}

// Expresses implements grammar.Checker.
func (checker) Expresses(n *tree.Node, name feat.Name, value feat.Value) bool {
	switch name {
	case feat.Polarity:
		return n.HasWord("not", "no", "never")
	case feat.Definite:
		return showsDefiniteness(n, value)
	case feat.Degree:
		return value == feat.Pos || n.Form != n.Lemma || lists.Degrees.Has(n.Lower()) || n.HasWord(degreeForms[value].adverb) ||
			grammar.IsVerb(n)
	case feat.Number:
		return n.POS != upos.Noun || strings.HasSuffix(n.Tag, "S") == (value == feat.Plur) || n.Has(feat.Degree)
	case feat.VerbForm:
		return !grammar.IsVerb(n) || spokenGroupOf(n)[0].Tag == formTags[value] || n.Marked(grammar.Member) && n.Tag == formTags[value]
	case feat.Existential:
		return n.HasWord("there") || !isFiniteTag(spokenGroupOf(n)[0].Tag)
	case feat.Tense, feat.Aspect, feat.Voice, feat.Modal, feat.Mood:
		return !grammar.IsVerb(n) || spokenGroupOf(n).shows(name, value)
	}
	return true
}

func showsDefiniteness(n *tree.Node, value feat.Value) bool {
	if value == feat.Ind {
		return !n.Any(func(child *tree.Node) bool { return child.Added() && child.Lemma == "the" })
	}
	for phrase := n; ; phrase = phrase.Parent {
		if phrase.ByRel(dep.Det) != nil || isDetermined(phrase) ||
			phrase.Any(func(child *tree.Node) bool { return child.Rel == dep.NmodPoss }) {
			return true
		}
		if !phrase.Marked(grammar.Member) {
			return n.POS == upos.Pron || wordlist.FirstWord(n.Lower()) == "the" || grammar.IsVerb(n)
		}
	}
}

// spokenGroup is a verb's auxiliaries, which an earlier conjunct may hold, and then the verb.
type spokenGroup []*tree.Node

func auxiliariesOf(verb *tree.Node) []*tree.Node {
	return slices.DeleteFunc(slices.Clone(verb.Children), func(child *tree.Node) bool { return child.BaseRel() != dep.Aux })
}

func spokenGroupOf(verb *tree.Node) spokenGroup {
	group := auxiliariesOf(verb)
	for holder := verb; len(group) == 0 && !isFiniteTag(verb.Tag) && holder.Marked(grammar.Member); holder = holder.Parent {
		nearest := holder.Parent
		for _, other := range holder.Parent.Children {
			isNearer := other.Index < holder.Index && (nearest == holder.Parent || other.Index > nearest.Index)
			if isNearer && other.Marked(grammar.Member) && len(auxiliariesOf(other)) > 0 {
				nearest = other
			}
		}
		group = auxiliariesOf(nearest)
	}
	slices.SortFunc(group, func(a, b *tree.Node) int {
		return strings.Compare(a.Mark(grammar.HelperPlace), b.Mark(grammar.HelperPlace))
	})
	return append(group, verb)
}

// hasPair reports whether an auxiliary is followed by a verb with a tag.
func (g spokenGroup) hasPair(lemma, nextTag string) bool {
	for i, n := range g[:len(g)-1] {
		if n.Lemma == lemma && g[i+1].Tag == nextTag {
			return true
		}
	}
	return false
}

func (g spokenGroup) shows(name feat.Name, value feat.Value) bool {
	first, verb := g[0], g[len(g)-1]
	passive := verb.Tag == "VBN" && (len(g) == 1 || g[len(g)-2].Lemma != "have")
	isModal := first.Tag == "MD"
	switch {
	case name == feat.Modal, name == feat.Mood && (value == feat.Cnd || value == feat.Pot || value == feat.Nec):
		return len(g) > 1
	case name == feat.Mood:
		return true
	}
	switch value {
	case feat.Past, feat.Imp:
		return first.Tag == "VBD" || isModal && (first.Lemma == lists.Modals.Field(first.Lemma, 0) || first == verb) || verb.IsCommand()
	case feat.Fut:
		return isModal || verb.IsCommand() || first.Lemma == "will"
	case feat.Pres:
		return first.Tag != "VBD"
	case feat.Perf:
		return g.hasPair("have", "VBN")
	case feat.Prog:
		return g.hasPair("be", "VBG") || first.Tag == "VBG"
	case feat.PerfProg:
		return g.hasPair("have", "VBN") && g.hasPair("be", "VBG")
	case feat.Pass:
		return passive || verb.IsWord("be")
	case feat.Act:
		return !passive
	}
	return true
}

var formTags = map[feat.Value]string{feat.Inf: "VB", feat.Ger: "VBG", feat.Part: "VBN"}
