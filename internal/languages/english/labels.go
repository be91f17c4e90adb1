package english

import (
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// extraposedSubject is the relation of the clause in "it is good that you came".
const extraposedSubject dep.Relation = "csubj:extra"

func (s *sentence) labelAndCase(n *tree.Node) {
	s.Label(n)
	switch {
	case n.Tag != "PRP" || n.Case != "":
	case n.Whole().Parent == nil, n.Role == role.Appos && s.IsSubject(n.Parent):
		n.Case = feat.Nom
	default:
		n.Case = feat.Acc
	}
	if c := s.Clauses[n]; c != nil && n.Has(feat.Reflex) {
		lemma := "you"
		if c.Subject != nil {
			lemma = s.personalPronoun(c.Subject)
		}
		s.addTagged(n, lemma, upos.Pron, "PRP", dep.Obj).Set(feat.Reflex, feat.Yes)
	}
}

// LinkPhrase implements engine.Labels.
func (s *sentence) LinkPhrase(n *tree.Node, preposition string) {
	if n.Silent() {
		s.addStranded(n.Parent, preposition)
		preposition = ""
	}
	switch {
	case n.IsMember(), n.Fills(role.Appos, role.Addressee, role.Parataxis, role.Dep, role.Predicate):
	case s.IsSubject(n):
		preposition = s.linkSubject(n, s.Clauses[n.Parent], preposition)
	case n.Role == role.Relative:
		// "the table with the key on it"
		n.Rel, preposition = dep.Nmod, "with"
	case n.Role == role.Modifier:
		n.Rel = attributeRelation(n)
	case n.Role == role.Name:
		n.Rel = partRelation(n)
	case n.Role == role.Owner:
		s.linkOwner(n, preposition)
		return
	case n.Rel == dep.Nsubj:
		setPronounCase(n, feat.Nom)
	case n.Rel == dep.OblAgent:
	case preposition == "":
		n.Rel = s.unmarkedRelation(n)
	case grammar.IsNominal(n.Parent.Core()):
		n.Rel = dep.Nmod
	default:
		n.Rel = dep.Obl
	}
	s.addLink(n, preposition, dep.Case)
}

// linkSubject returns the preposition that stays with a subject.
func (s *sentence) linkSubject(n *tree.Node, c *engine.Clause, preposition string) string {
	verb := n.Parent
	if letUs := verb.IsCommand() && n.IsWord("we"); c.IsFinite() && !letUs {
		setPronounCase(n, feat.Nom)
	}
	switch {
	case !c.Passive || n.Role != role.A2:
		return preposition
	case n.Marker == "":
		preposition = s.governedLink(verb, n)
	}
	// "The plan was agreed on."
	s.addStranded(verb, preposition)
	return ""
}

func setPronounCase(phrase *tree.Node, value feat.Value) {
	for _, n := range phrase.Leaves() {
		if n.POS == upos.Pron {
			n.Case = value
		}
	}
}

func attributeRelation(n *tree.Node) dep.Relation {
	core, word, ofNoun := n.Core(), grammar.Word(n), grammar.IsNominal(n.Parent)
	switch {
	case n.Parent.Members() != nil && (word == "both" || word == "either" || word == "neither"):
		return dep.CcPreconj
	case grammar.IsCardinal(n):
		return dep.Nummod
	case lists.Predeterminers.Has(word) && ofNoun && core.POS != upos.Adv, word == "what" && n.Parent.IsIndefinite():
		// "all the apples", "what a day"
		return dep.DetPredet
	case core.POS == upos.Det || core.POS == upos.Pron && lists.Determiners.Has(word):
		return dep.Det
	case core.IsA(upos.Adv, upos.Part, upos.Adp):
		return dep.Advmod
	case core.POS == upos.Intj:
		return dep.Discourse
	case !ofNoun && grammar.IsNominal(n) && core.POS != upos.Num:
		// "two metres long"
		return dep.OblUnmarked
	case grammar.IsVerb(n.Parent.Core()):
		return dep.Advmod
	case core.IsA(upos.Noun, upos.Propn):
		return dep.Compound
	}
	return dep.Amod
}

// partRelation tells "pick up", "credit card" and "order A-17" apart.
func partRelation(n *tree.Node) dep.Relation {
	switch head, core := n.Parent.Core(), n.Core(); {
	case n.Has(feat.Lin) && (grammar.Precedes(n) || grammar.Precedes(core)):
		return dep.Compound
	case n.Has(feat.Lin):
		return dep.Flat
	case grammar.IsVerb(head) && !grammar.IsNominal(n):
		return dep.CompoundPrt
	case core.Literal() || core.POS == upos.Num || head.POS == upos.Propn && core.POS == upos.Propn:
		return dep.Flat
	}
	return dep.Compound
}

// unmarkedRelation is the relation of an argument or a circumstance that has no preposition.
func (s *sentence) unmarkedRelation(n *tree.Node) dep.Relation {
	head, isArgument := n.Parent.Core(), n.Role.IsArgument()
	switch ofNoun, isNoun := grammar.IsNominal(head), grammar.IsNominal(n); {
	case n.Rel == dep.Discourse:
		return dep.Discourse
	case n.Core().POS == upos.Adv:
		return dep.Advmod
	case ofNoun && (isArgument || isNoun):
		return dep.NmodUnmarked
	case ofNoun:
		return dep.Acl
	case !isArgument && isNoun:
		return dep.OblUnmarked
	case !isArgument:
		return dep.Advcl
	case !isNoun || head.IsWord("be") || n.Role == role.A3 && s.predicatesObject(head, n):
		return dep.Xcomp
	case n.Role == role.A3 && head.ByRole(role.A2) != nil:
		return dep.Iobj
	}
	return dep.Obj
}

// predicatesObject finds the "Bob" of "they call him Bob".
func (s *sentence) predicatesObject(verb, n *tree.Node) bool {
	object := verb.ByRole(role.A2)
	if object == nil || grammar.IsClause(object) {
		return false
	}
	if !lists.ObjectPredicate.Has(verb.Lower()) {
		// No recipient comes before a pronoun, or stands in quotes.
		return n.Marker == grammar.Nothing && (n.IsQuoted() || object.Has(feat.Reflex) || object.Mention == tree.Reflexive)
	}
	// In "they made Bob a cake" he is a recipient.
	return !lists.DoubleObject.Has(verb.Lower()) || n.ByRole(role.A1) != nil || !s.isPerson(n) || s.isPerson(object) ||
		n.Size(4) >= 4
}

// addLink adds a preposition or a subordinator, which may be "".
func (s *sentence) addLink(n *tree.Node, word string, rel dep.Relation) {
	if c := s.Clauses[n.Core()]; c != nil && c.Form == infinitive && wordlist.LastWord(word) == "to" {
		s.addTagged(n, "to", upos.Part, "TO", dep.Mark)
		word = strings.TrimSpace(strings.TrimSuffix(word, "to"))
	}
	switch {
	case word == "":
	case word == possessiveClitic:
		s.addTagged(n, word, upos.Part, "POS", dep.Case)
	case rel == dep.Mark:
		s.addTagged(n, word, upos.Sconj, "IN", rel)
	default:
		s.addTagged(n, word, upos.Adp, "IN", rel)
	}
}
