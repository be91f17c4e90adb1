package french

import (
	"cmp"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/romance"
	"utter/internal/languages/tree"
)

// morphology implements grammar.Morphology.
type morphology struct{ *generator }

// FineTag implements grammar.Morphology.
func (morphology) FineTag(pos upos.Tag, feats feat.Set) string {
	var kept feat.Set
	if pos == upos.Verb || pos == upos.Aux {
		kept = feats.Only(feat.VerbForm, feat.Mood, feat.Tense)
	}
	return string(pos) + " " + string(kept)
}

// GivenSlots implements grammar.Morphology. The model orders an SR input alone.
func (morphology) GivenSlots(_, _ *tree.Node) grammar.Slots { return grammar.Anywhere }

// Annotate implements grammar.Morphology.
func (m morphology) Annotate(t *tree.Tree) {
	nodes := t.Root.TopDown()
	for _, n := range nodes {
		n.Feats = grammar.WithTagFeatures(n)
		markGiven(n)
		n.Tag = placeTag(n)
	}
	for _, n := range nodes {
		m.markGivenAgreement(n)
	}
}

// markGiven turns a word's own UD features into marks.
func markGiven(n *tree.Node) {
	switch word := n.Lower(); {
	case n.IsA(upos.Verb, upos.Aux):
		n.SetMark(grammar.Inflection, givenForm(n))
	case n.POS != upos.Pron:
	case word == "y" || word == "en":
		n.Case = feat.Dat
	case word == "ce" && n.BaseRel() == dep.Nsubj:
		n.Case = feat.Nom
	case word == "se" || word == "soi":
		n.Case = feat.Acc
	case word == "il" || word == "on" || lists.TreebankPronouns.Has(word):
		markGivenPronoun(n)
	}
}

func markGivenPronoun(n *tree.Node) {
	cited := &tree.Node{Word: tree.Word{Lemma: "_", POS: upos.Pron, Feats: n.Feats}}
	if n.IsWord("on") {
		cited.Lemma = "on"
	}
	n.SetMark(grammar.PronounRow, tables.StatedPronoun(cited))
	switch rel := n.BaseRel(); {
	case rel == dep.Nsubj, rel == dep.Expl && !n.IsWord("le"):
		n.Case = feat.Nom
	case rel == dep.Obj, rel == dep.Expl:
		n.Case = feat.Acc
	case rel == dep.Iobj:
		n.Case = feat.Dat
	}
}

func givenForm(n *tree.Node) string {
	switch form, tense := n.Feat(feat.VerbForm), n.Feat(feat.Tense); {
	case form == feat.Part && tense == feat.Pres:
		return engine.PresentParticiple
	case form == feat.Part:
		return engine.PastParticiple
	case form != feat.Fin:
		return engine.Infinitive
	default:
		return cmp.Or(romance.MoodForms[n.Feat(feat.Mood)], givenTenses[tense], romance.Present)
	}
}

var givenTenses = map[feat.Value]string{feat.Imp: romance.Imperfect, feat.Past: romance.SimplePast, feat.Fut: romance.Future}

// markGivenAgreement takes what a word's own features lack from the word that it agrees with.
func (m morphology) markGivenAgreement(n *tree.Node) {
	clause := n
	if n.BaseRel() == dep.Aux || n.Rel == dep.Cop {
		clause = n.Parent
	}
	switch form := n.Mark(grammar.Inflection); {
	case form == romance.Imperative && !n.Has(feat.Person):
		n.SetMark(grammar.Agreement, engine.Agreement{Person: feat.Second, Plural: true}.Column())
	case engine.IsFiniteForm(n):
		subject := givenSubject(clause)
		person := cmp.Or(n.Feat(feat.Person), subject.Feat(feat.Person), feat.Third)
		n.SetMark(grammar.Agreement, string(person+cmp.Or(n.Feat(feat.Number), givenNumber(subject))))
	case n.POS == upos.Det || n.Is(dep.Amod, dep.Nummod):
		m.agreeWith(n, n.Parent)
	case (n.POS == upos.Adj || form == engine.PastParticiple) && (clause != n || followsAvoir(n)):
		m.agreeWith(n, nil)
	case n.POS == upos.Adj, form == engine.PastParticiple, n.IsWord("lequel"):
		m.agreeWith(n, givenSubject(n))
	}
}

func followsAvoir(n *tree.Node) bool {
	isEtre := func(helper *tree.Node) bool { return helper.BaseRel() == dep.Aux && helper.IsWord("être") }
	return n.ByRel(dep.Cop) == nil && n.ByRel(dep.Aux) != nil && !n.Any(isEtre)
}

func (m morphology) agreeWith(n, noun *tree.Node) {
	a := engine.Agreement{Gender: feat.Masc}
	switch {
	case noun == nil:
	case noun.POS == upos.Adj && noun.Marked(grammar.Agreement):
		if a.Plural = romance.IsMany(noun); romance.IsFeminine(noun) {
			a.Gender = feat.Fem
		}
	default:
		a.Gender, _ = m.genderOf(noun)
		a.Plural = noun.IsPlural() || n.POS != upos.Det && n.Rel != dep.Amod && givenNumber(noun) == feat.Plur
	}
	n.SetMark(grammar.Agreement, string(cmp.Or(n.Feat(feat.Gender), a.Gender)+cmp.Or(n.Feat(feat.Number), a.Number())))
}

func givenNumber(noun *tree.Node) feat.Value {
	isCoordinated := noun.ByRel(dep.Conj) != nil && !noun.Marked(grammar.Inflection)
	return engine.Agreement{Plural: noun.IsPlural() || isCoordinated}.Number()
}

// givenSubject is the word that a predicate or a participle agrees with, or nil.
func givenSubject(n *tree.Node) *tree.Node {
	for ; n != nil; n = n.Parent {
		switch subject := n.ByRel(dep.Nsubj); {
		case subject != nil && !subject.IsWord("qui") && !subject.Silent() && !n.IsWord("lequel"):
			return subject
		case n.BaseRel() == dep.Acl || n.Rel == dep.Amod:
			return n.Parent
		case !n.Is(dep.Conj, dep.Xcomp, dep.Advcl) && !n.IsWord("lequel"):
			return nil
		}
	}
	return nil
}
