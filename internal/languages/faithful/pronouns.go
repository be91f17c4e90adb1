package faithful

import (
	"cmp"
	"fmt"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
)

const identity = readback.Persons | readback.Numbers | readback.Genders

// statedPronoun is the person, number and gender of a personal pronoun that the graph names. Of any other word it is 0.
func (r *reader) statedPronoun(n *tree.Node) readback.Signs {
	if n.Added() || cmp.Or(r.full[n.Node], n).POS != upos.Pron || n.Literal() {
		return 0
	}
	cited := r.citedPronoun(n.Lemma)
	if cited == 0 {
		return 0
	}
	person, number := readback.Named(n.Feat(feat.Person)), readback.Named(n.Feat(feat.Number))
	gender := readback.Named(n.Feat(feat.Gender))
	isPoliteByLemma := r.table.PoliteCapital && lexicon.Capitalized(n.Lemma) && r.mayBePolite(n.Lemma)
	switch {
	case isPoliteByLemma, n.Has(feat.Polite) && ((cited | person).Has(readback.Second) || r.table.PoliteCapital):
		return readback.Polite
	case n.Lemma == "_":
		return cmp.Or(person, readback.Third) | cmp.Or(number, readback.Sing) | gender
	case number == readback.Plur && cited.Has(readback.Generic):
		cited |= readback.Third
	case number == readback.Plur:
		cited &^= readback.Sing
	}
	// Where a lemma and a grammeme contradict each other, either may be meant.
	return cited | person | number | gender.If(cited.Has(readback.Genders)) | readback.Common.If(gender == readback.Common)
}

func (r *reader) mayBePolite(lemma string) bool {
	return slices.ContainsFunc(r.table.Readings(readback.Spelling(lemma)), func(reading readback.Reading) bool {
		return reading.Has(readback.Polite) && reading.Lemma == readback.Spelling(lemma)
	})
}

// citedPronoun reads a lemma: the first pronoun that it is the citation form of, or else all that it is a form of.
func (r *reader) citedPronoun(lemma string) (signs readback.Signs) {
	if lemma == "_" {
		return readback.Third
	}
	spelling := readback.Spelling(lemma)
	for _, reading := range r.table.Readings(spelling) {
		switch {
		case !reading.Has(readback.Personal):
		case reading.Lemma == spelling:
			return reading.Signs & identity &^ readback.Polite
		default:
			signs |= reading.Signs & identity
		}
	}
	return signs
}

// referent is what a pronoun for a concept must agree with.
func (r *reader) referent(concept, depth int) readback.Signs {
	if members := r.members[concept]; members != nil {
		if depth == 0 {
			return readback.Persons
		}
		person := readback.Third
		for _, link := range members {
			if own := r.referent(link.To, depth-1); own.Has(readback.First) {
				person = readback.First
			} else if own.Has(readback.Second|readback.Polite) && person == readback.Third {
				person = readback.Second | readback.Polite | readback.Third.If(r.table.PoliteCapital && own.Has(readback.Polite))
			}
		}
		conjunction, first := r.full[concept], r.full[members[0].To]
		addsUp := conjunction != nil && r.mayBe(conjunction, readback.Plur) && (first == nil || !grammar.IsVerb(copulaOf(first)))
		// A verb may agree with the nearest of its alternatives.
		return person | readback.Plur.If(addsUp) | (readback.Second | readback.Third).If(!addsUp && person != readback.Third)
	}
	n := cmp.Or(r.full[concept], r.mentions[concept][0])
	if signs := r.statedPronoun(n); signs != 0 {
		// "Mine" is a thing, and speaks of a person.
		return signs.If(!n.Has(feat.Poss))
	}
	number := readback.Named(n.Feat(feat.Number))
	switch {
	case n.ByRole(role.Measured) != nil && (n.POS != upos.Noun || n.Literal()) || r.pack.Knows(n, readback.Share):
		return readback.Third
	case !n.IsA(upos.Noun, upos.Propn):
		return readback.Third | number.If(!grammar.IsVerb(copulaOf(n)))
	}
	return readback.Third | cmp.Or(number, r.written[n.Index].numbers, readback.Sing)
}

// antecedent adds a noun's gender to its referent. That takes long to look up, and only a pronoun shows it.
func (r *reader) antecedent(concept int) readback.Signs {
	signs, n := r.referent(concept, deepestList), r.full[concept]
	if n.IsA(upos.Noun, upos.Propn) && signs.Has(readback.Numbers) && r.members[concept] == nil {
		signs |= r.pack.Gender(n)
	}
	return signs
}

func (r *reader) checkLaterMention(n *tree.Node) error {
	wanted := r.antecedent(n.Node)
	if n.Mention != tree.Relative {
		return r.checkPronoun(n, wanted)
	}
	if n.ByRel(dep.Case) == nil && n.Role != role.Owner {
		wanted |= r.casesOf(n)
	}
	if !r.reads(n, readback.Relative, wanted&^readback.Genders.If(wanted.Has(readback.Common))) {
		return fmt.Errorf("it says %q, which is no relative pronoun for %q", n.Form, n.Lemma)
	}
	return nil
}

func (r *reader) checkStatedPronoun(n *tree.Node) error {
	if wanted := r.statedPronoun(n); wanted != 0 {
		return r.checkPronoun(n, wanted)
	}
	return nil
}

func (r *reader) checkPronoun(n *tree.Node, wanted readback.Signs) error {
	mayOwn := firstMember(n).Role == role.Owner || n.Has(feat.Poss)
	mustOwn := n.Has(feat.Poss) && n.Mention == "" || n.Is(dep.DetPoss, dep.NmodPoss)
	mayReflect := n.Mention == tree.Reflexive || n.Has(feat.Reflex)
	isAsCited := n.Mention == "" && r.plain(r.spelling(n)) == r.plain(readback.Spelling(n.Lemma))
	subject := subjectOf(n.Parent)
	mustReflect := n.Is(dep.Obj, dep.Iobj) && grammar.Corefer(subject, n) ||
		n.Mention == "" && !r.table.Clitics && (n.Has(feat.Reflex) || r.citesReflexive(n) && !r.table.VerbFinal)
	cases := r.casesOf(n)
	fits := func(reading readback.Reading) bool {
		switch {
		case !reading.Has(readback.Personal) || !reading.Agrees(wanted) || !r.hasPoliteCase(n, reading):
			return false
		case isAsCited && reading.Lemma != r.spelling(n):
			return true
		case reading.Has(readback.Possessive):
			return mayOwn
		case reading.Has(readback.Reflexive):
			return mayReflect || n.Mention == "" && r.citesReflexive(n)
		}
		return !mustOwn && !mustReflect && reading.Agrees(cases)
	}
	if !slices.ContainsFunc(r.written[n.Index].readings, fits) {
		return fmt.Errorf("it says %q, which is not the pronoun for %q", n.Form, n.Lemma)
	}
	return nil
}

func (r *reader) citesReflexive(n *tree.Node) bool {
	return slices.ContainsFunc(r.table.Readings(readback.Spelling(n.Lemma)), func(reading readback.Reading) bool {
		return reading.Has(readback.Reflexive)
	})
}

// hasPoliteCase tells "Sie" from "sie", wherever nothing else accounts for a capital.
func (r *reader) hasPoliteCase(n *tree.Node, reading readback.Reading) bool {
	isCapital := lexicon.Capitalized(n.Form)
	switch {
	case !r.table.PoliteCapital || reading.Has(readback.Reflexive):
		return true
	case reading.Has(readback.Polite):
		return isCapital
	}
	followsWord := n.Index > 0 && (r.Nodes[n.Index-1].Rel != dep.Punct || r.Nodes[n.Index-1].Form == ",")
	return !isCapital || !followsWord || r.anyStates(feat.Capital)
}

// isAddedPronoun reads the "it" of "it rains", the pronoun of a reflexive verb, and the "elle" of "Marie vient-elle ?"
func (r *reader) isAddedPronoun(n *tree.Node) bool {
	verb, wanted := n.Parent, readback.Signs(0)
	subject := subjectOf(verb)
	if subject != nil && !subject.Added() && !subject.Any(isMember) && n.Rel != dep.Expl {
		wanted = r.antecedent(subject.Node)
	}
	switch {
	case n.Is(dep.Obj, dep.ExplPv):
		return (verb.Has(feat.Reflex) || r.pack.Knows(verb, readback.AlwaysReflexive)) && r.reads(n, readback.Reflexive, wanted)
	case n.Rel == dep.ExplSubj && subject != nil && verb.Asks() && !verb.Has(feat.Existential):
		return r.reads(n, readback.Personal, wanted&^readback.Persons|readback.Third|readback.Nom)
	}
	return r.mayBe(n, readback.Filler)
}
