package french

import (
	"cmp"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// FineTag implements grammar.Morphology.
func (p *Pack) FineTag(pos string, feats schemas.Feats) string {
	var kept schemas.Feats
	if pos == "VERB" || pos == "AUX" {
		kept = kept.With("VerbForm", feats.Get("VerbForm")).With("Mood", feats.Get("Mood")).With("Tense", feats.Get("Tense"))
	}
	return pos + " " + string(kept)
}

// Annotate implements grammar.Morphology.
func (p *Pack) Annotate(t *tree.Tree) {
	nodes := t.Root.TopDown()
	for _, n := range nodes {
		n.Feats = grammar.WithTagFeatures(n)
		annotateWord(n)
		n.Tag = tag(n)
	}
	for _, n := range nodes {
		p.annotateAgreement(n)
	}
}

// annotateWord turns a word's own UD features into marks.
func annotateWord(n *tree.Node) {
	switch word := n.Lower(); {
	case n.POS == "VERB" || n.POS == "AUX":
		n.Set(inflection, givenForm(n))
	case n.POS != "PRON":
	case word == "y" || word == "en":
		n.Case = dative
	case word == "ce" && n.BaseRel() == "nsubj":
		n.Case = nominative
	case word == "se" || word == "soi":
		n.Case = accusative
	case word == "il" || word == "le" || in(word, "treebank-pronouns") || word == "on":
		key := cmp.Or(map[string]string{"1": "je", "2": "tu"}[n.Feat("Person")], pick(word == "on", "on", "il"))
		n.Set(person, personalPronoun(&tree.Node{Word: schemas.Word{Lemma: key, POS: "PRON", Feats: n.Feats}}))
		switch rel := n.BaseRel(); {
		case rel == "nsubj" || rel == "expl" && word != "le":
			n.Case = nominative
		case rel == "obj" || rel == "iobj" || rel == "expl":
			n.Case = pick(rel == "iobj", dative, accusative)
		}
	}
}

func givenForm(n *tree.Node) string {
	switch form, mood, tense := n.Feat("VerbForm"), n.Feat("Mood"), n.Feat("Tense"); {
	case form == "Part":
		return pick(tense == "Pres", presentParticiple, participle)
	case form != "Fin":
		return infinitive
	case mood == "Imp" || mood == "Cnd" || mood == "Sub":
		return mood
	default:
		return pick(tense == "Imp", imperfect, cmp.Or(tense, present))
	}
}

// annotateAgreement takes what a word's own features lack from the word that it agrees with.
func (p *Pack) annotateAgreement(n *tree.Node) {
	clause := n
	if n.BaseRel() == "aux" || n.Rel == "cop" {
		clause = n.Parent
	}
	var noun *tree.Node
	switch {
	case isFinite(n):
		subject := givenSubject(clause)
		own := cmp.Or(n.Feat("Person"), subject.Feat("Person"), "3") + cmp.Or(n.Feat("Number"), p.givenNumber(subject))
		n.Set(agreement, pick(n.Feat(inflection) == imperative && !n.Has("Person"), "2Plur", own))
		return
	case n.POS == "DET" || n.Rel == "amod" || n.Rel == "nummod":
		noun = n.Parent
	case n.POS == "ADJ" || n.Feat(inflection) == participle:
		withAvoir := clause.ByRel("cop") == nil && clause.ByRel("aux") != nil &&
			clause.Find(func(helper *tree.Node) bool { return helper.BaseRel() == "aux" && helper.Lower() == "être" }) == nil
		noun = pick(withAvoir || clause != n, nil, givenSubject(n))
	case n.Lower() == "lequel":
		noun = givenSubject(n)
	default:
		return
	}
	gender, number := masculine, singular
	if noun != nil {
		gender, _ = p.gender(noun)
		number = pick(n.POS == "DET" || n.Rel == "amod", cmp.Or(noun.Feat("Number"), singular), p.givenNumber(noun))
		if noun.POS == "ADJ" && noun.Has(agreement) {
			gender, number = strings.TrimSuffix(strings.TrimSuffix(noun.Feat(agreement), singular), plural), noun.Feat(agreement)[len(noun.Feat(agreement))-len(singular):]
		}
	}
	n.Set(agreement, cmp.Or(n.Feat("Gender"), gender)+cmp.Or(n.Feat("Number"), number))
}

func (p *Pack) givenNumber(noun *tree.Node) string {
	return pick(noun.Feat("Number") == plural || noun.ByRel("conj") != nil && !noun.Has(inflection), plural, singular)
}

// givenSubject is the word that a predicate or a participle agrees with, or nil.
func givenSubject(n *tree.Node) *tree.Node {
	for ; n != nil; n = n.Parent {
		subject := n.ByRel("nsubj")
		switch {
		case subject != nil && subject.Lower() != "qui" && !subject.Silent() && n.Lower() != "lequel":
			return subject
		case n.BaseRel() == "acl" || n.Rel == "amod":
			return n.Parent
		case n.Rel != "conj" && n.Rel != "xcomp" && n.Rel != "advcl" && n.Lower() != "lequel":
			return nil
		}
	}
	return nil
}
