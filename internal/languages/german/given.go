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
	"utter/internal/languages/tree"
	"utter/internal/languages/verbsecond"
	"utter/internal/languages/wordlist"
)

// morphology implements grammar.Morphology.
type morphology struct{ *generator }

// FineTag implements grammar.Morphology.
func (morphology) FineTag(pos upos.Tag, feats feat.Set) string {
	var kept feat.Set
	switch pos {
	case upos.Verb, upos.Aux:
		if verbFormIn(feats) == feat.Fin {
			kept = feats.Only(feat.Mood, feat.Tense)
		}
		kept = kept.With(feat.VerbForm, verbFormIn(feats))
	case upos.Noun, upos.Propn, upos.Pron:
		kept = feats.Only(feat.Case)
	}
	return string(pos) + " " + string(kept)
}

// Annotate implements grammar.Morphology.
func (m morphology) Annotate(t *tree.Tree) {
	nodes := t.Root.TopDown()
	for _, n := range nodes {
		n.Feats = grammar.WithTagFeatures(n)
		annotateWord(n)
		m.readGivenTag(n)
	}
	for _, n := range nodes {
		m.annotateAgreement(n)
		if verbsecond.IsGivenClause(n) {
			m.annotateClause(n)
		}
	}
	for _, n := range nodes {
		n.Tag = stts(n)
	}
}

// readGivenTag takes from a treebank's own tag what the features leave out.
func (m morphology) readGivenTag(n *tree.Node) {
	lacksForm := n.IsA(upos.Verb, upos.Aux) && !n.Has(feat.VerbForm)
	hasVerbLemma := n.POS == upos.Adj && m.words.Has(n.Lemma, thirdForm) && !lists.AdjectivesInN.Has(n.Lemma)
	switch {
	case n.Tag == "VVIZU":
		n.SetMark(grammar.Inflection, engine.FusedInfinitive)
	case lacksForm && strings.HasSuffix(n.Tag, "FIN") && !engine.IsFiniteForm(n):
		n.SetMark(grammar.Inflection, present)
	case lacksForm && (strings.HasPrefix(n.Tag, "ADJ") || n.Tag == "VVPP"), hasVerbLemma:
		n.SetMark(grammar.Inflection, engine.PastParticiple)
	}
	// A predicate does not decline, whatever case it is given.
	if n.POS == upos.Adj && (n.Tag == "ADJD" || n.ByRel(dep.Cop) != nil && n.ByRel(dep.Det) == nil) {
		n.SetMark(grammar.Agreement, "")
	}
}

// annotateWord turns a word's own UD features into marks.
func annotateWord(n *tree.Node) {
	n.Case = cmp.Or(n.Feat(feat.Case), n.Case)
	if n.IsA(upos.Verb, upos.Aux) {
		annotateVerb(n)
	}
	if row := citedRow(n); n.POS == upos.Pron {
		if row == "er" && n.Feat(feat.Gender) == feat.Fem {
			row = "sie"
		}
		n.SetMark(grammar.PronounRow, row)
	}
	switch gender := string(n.Feat(feat.Gender)); {
	case n.Case == "" || !n.IsA(upos.Pron, upos.Adj, upos.Det, upos.Noun):
	case n.IsPlural():
		n.SetMark(grammar.Agreement, plural)
	case slices.Contains(genders, gender):
		n.SetMark(grammar.Agreement, gender)
	}
}

func annotateVerb(n *tree.Node) {
	switch form := verbFormIn(n.Feats); {
	case form == feat.Inf:
		n.SetMark(grammar.Inflection, engine.Infinitive)
	case form == feat.Part && n.Feat(feat.Tense) == feat.Pres:
		n.SetMark(grammar.Inflection, engine.PresentParticiple)
	case form == feat.Part:
		n.SetMark(grammar.Inflection, engine.PastParticiple)
	default:
		n.SetMark(grammar.Inflection, tenseAndMood(n))
		if n.Has(feat.Number) {
			n.SetMark(grammar.Agreement, string(cmp.Or(n.Feat(feat.Person), feat.Third)+n.Feat(feat.Number)))
		}
	}
}

func isGivenDeterminer(n *tree.Node) bool {
	return n.POS == upos.Det && (n.BaseRel() == dep.Det || n.Rel == dep.Dep)
}

// annotateAgreement fills in what a noun's words lack, and the class of its adjectives.
func (m morphology) annotateAgreement(n *tree.Node) {
	if !n.IsA(upos.Noun, upos.Propn) && n.ByRel(dep.Det) == nil && n.ByRel(dep.Amod) == nil {
		return
	}
	column, _ := m.gender(n)
	if n.IsPlural() {
		column = plural
	}
	column = cmp.Or(n.Mark(grammar.Agreement), column)
	class := givenClass(n, column)
	for _, child := range n.Children {
		isAttribute := child.IsA(upos.Adj, upos.Verb) && (child.Rel == dep.Amod || child.Marked(grammar.Agreement)) && child.Rel != dep.Conj
		if !isGivenDeterminer(child) && !isAttribute {
			continue
		}
		for _, word := range append([]*tree.Node{child}, child.Children...) {
			if (word == child || word.Rel == dep.Conj && word.POS == child.POS) && !staysBare(word, column, class) {
				word.Case = cmp.Or(word.Case, n.Case)
				markDeclined(word, cmp.Or(word.Mark(grammar.Agreement), column), class)
			} else if word == child {
				word.SetMark(grammar.Agreement, "")
			}
		}
	}
	if !n.Marked(grammar.Inflection) && (n.Rel != dep.Amod || n.POS == upos.Noun) {
		markDeclined(n, column, class)
	}
	if n.BaseRel() != dep.Flat && !n.Is(dep.Compound, dep.Appos) && n.ByRel(dep.Case) == nil {
		markGenitiveName(n)
	}
}

// givenClass follows the determiner, which plural conjuncts may share: "die alten Städte und neuen Dörfer".
func givenClass(n *tree.Node, column string) string {
	if n.Rel == dep.Conj && !n.Any(isGivenDeterminer) && n.Parent.IsPlural() && column == plural {
		n = n.Parent
	}
	class := strong
	for _, child := range n.Children {
		if isGivenDeterminer(child) && class != mixed {
			class = cmp.Or(declensionAfter(child, column), class)
		}
	}
	return class
}

func (m morphology) annotateClause(n *tree.Node) {
	if finite := m.MarkGivenClause(n); finite != nil && !finite.Marked(grammar.Agreement) {
		subject := n.ByRel(dep.Nsubj)
		third := engine.Agreement{Person: feat.Third, Plural: subject.IsPlural() || subject.ByRel(dep.Conj) != nil}
		finite.SetMark(grammar.Agreement, cmp.Or(lists.Pronouns.Field(subject.Mark(grammar.PronounRow), agreementColumn), third.Column()))
	}
	prefix := m.parts(n.Lemma).prefix
	if n.Find(func(child *tree.Node) bool { return child.Rel == dep.CompoundPrt }).IsWord(prefix) && prefix != "" {
		n.Flag(verbsecond.Split)
	}
	isBare := n.Any(verbsecond.IsGivenHelper) || n.Parent == nil || n.Rel == dep.Conj ||
		wordlist.In(n.Parent.Lower(), lists.Modals, lists.BareInfinitive)
	if n.Mark(grammar.Inflection) == engine.Infinitive && prefix != "" && !isBare && !m.HasTo(n) {
		n.SetMark(grammar.Inflection, engine.FusedInfinitive)
	}
}
