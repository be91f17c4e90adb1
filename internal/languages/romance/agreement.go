package romance

import (
	"cmp"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// The values of grammar.Agreement on anything but a finite verb.
const (
	MascSing = "MascSing"
	FemSing  = "FemSing"
	MascPlur = "MascPlur"
	FemPlur  = "FemPlur"
)

// IsFeminine reports whether a word agrees with a feminine.
func IsFeminine(n *tree.Node) bool {
	return strings.HasPrefix(n.Mark(grammar.Agreement), string(feat.Fem))
}

// IsMany reports whether a word agrees with a plural.
func IsMany(n *tree.Node) bool {
	return strings.HasSuffix(n.Mark(grammar.Agreement), string(feat.Plur))
}

// Counting implements engine.Nouns.
func (s *Sentence) Counting(noun *tree.Node) engine.Counting {
	switch {
	case s.PluralNouns.Has(noun.Lower()), s.words.About(noun.Lemma).Is(lexicon.PluralOnly) && wordlist.EndsWith(noun.Lemma, "s", "x"):
		return engine.PluralOnly
	case noun.POS == upos.Propn, s.Months.Has(noun.Lower()):
		return engine.Uncounted
	}
	return engine.Countable
}

// OwnAgreement implements engine.Nouns. A polite "vous" is singular to an adjective.
func (s *Sentence) OwnAgreement(n *tree.Node) engine.Agreement {
	whole := engine.WholeOf(n, s.Of)
	isShare := n.POS == upos.Num && s.own.SaysPlural(n) || strings.HasSuffix(n.Lemma, "%")
	if whole != nil && whole.Mention == "" && isShare && !n.Feats.Has(feat.Number, feat.Gender) && !n.Has(feat.Definite) {
		// "Trois des colis sont arrivés."
		return s.AgreementOf(whole)
	}
	a := s.rowAgreement(s.StatedPronoun(n))
	a.Plural = a.Plural && !n.Has(feat.Polite) || n.IsPlural() || s.PluralWords.Has(n.Lower())
	a.Gender = s.own.Gender(n)
	return a
}

// agreeingPhrase is the "clients" of "la plupart des clients", for a verb or a predicate, and else the phrase itself.
func (s *Sentence) agreeingPhrase(subject *tree.Node) *tree.Node {
	whole := engine.WholeOf(subject, s.Of)
	if s.Shares.Has(subject.Lower()) && whole.Core().IsPlural() && !subject.Has(feat.Number) {
		return whole
	}
	return subject
}

// Concord is the gender and number that agree with a phrase.
func (s *Sentence) Concord(n *tree.Node) string {
	a := s.AgreementOf(n)
	if a.Gender != feat.Fem {
		a.Gender = feat.Masc
	}
	return string(a.Gender + a.Number())
}

// Agree gives a determiner, an adjective or a predicate the gender and number of its noun, and says its degree.
func (s *Sentence) Agree(n *tree.Node) {
	isBareTop := n.Parent == nil && n.ByRole(role.A1) == nil && !n.Has(feat.Definite)
	isSettled := n.Marked(grammar.Agreement) && n.Rel != dep.DetPoss
	if n.Silent() || n.Members() != nil || s.Clauses[n] != nil || isBareTop || isSettled {
		return
	}
	if noun := s.describedNoun(n); noun != nil {
		n.SetMark(grammar.Agreement, s.Concord(noun))
	}
	if n.POS == upos.Adj && n.Role == role.Modifier && s.words.About(n.Lemma).Is(lexicon.BeforeNoun) {
		n.Flag(mayPrecede)
	}
	if n.IsGraded() && n.IsA(upos.Adj, upos.Adv) {
		s.addDegree(n)
	}
}

func (s *Sentence) describedNoun(n *tree.Node) *tree.Node {
	switch whole := n.Whole(); {
	case whole.BaseRel() == dep.Det:
		return whole.Parent.Core()
	case whole.Is(dep.Amod, dep.Nummod):
		return whole.Parent
	case n.POS != upos.Adj:
	case n.Has(feat.Definite) && (n.Feats.Has(feat.Gender, feat.Number) || n.ByRole(role.A1) == nil):
		// "la seule"
		return n
	case n.ByRole(role.A1) != nil:
		return n.ByRole(role.A1)
	case whole.Role == role.Adjunct && s.Clauses[whole.Parent.Core()] != nil && grammar.Marker(n) == "":
		// "elle part seule"
		return s.Clauses[whole.Parent.Core()].Subject
	case whole.Role == role.Relative:
		return whole.Parent
	case whole.Rel == dep.Xcomp && s.Clauses[whole.Parent] != nil:
		return cmp.Or(whole.Parent.ByRel(dep.Obj), s.agreeingPhrase(s.Clauses[whole.Parent].Subject))
	}
	return nil
}

// addDegree adds "plus", and the article of a superlative that does not follow its noun's: "la ville la plus belle".
func (s *Sentence) addDegree(n *tree.Node) {
	if !s.IrregularDegrees.Has(n.Lower()) {
		s.AddFunctionWord(n, s.More, upos.Adv, dep.Advmod)
	}
	if n.Feat(feat.Degree) != feat.Sup || n.Has(feat.Definite) || n.Rel == dep.Amod && s.adjectiveSlots(n) < atHead {
		return
	}
	concord := n.Mark(grammar.Agreement)
	if n.Role == role.Modifier && n.Parent.POS == upos.Adj {
		// "la moins chère"
		concord = n.Parent.Mark(grammar.Agreement)
	}
	s.AddFunctionWord(n, s.The, upos.Det, dep.Det).SetMark(grammar.Agreement, concord)
}

// participleConcord follows the subject after "être", and after "avoir" an object that comes first: "la lettre qu'il a écrite".
func (s *Sentence) participleConcord(verb *tree.Node, c *engine.Clause) string {
	object, reflexive := verb.ByRel(dep.Obj), reflexiveClitic(verb)
	isCausative := verb.IsWord(s.Make) && verb.ByRel(dep.Xcomp) != nil && !c.Passive
	objectPrecedes := object != nil && !object.Silent() && !object.Has(feat.Reflex) &&
		(object.Case == feat.Acc || grammar.IsFronted(object))
	switch {
	case verb.Has(feat.Existential), verb.IsWord(s.Copula), isCausative:
	case objectPrecedes && !c.Passive:
		return s.Concord(object)
	case c.Subject != nil && (c.Passive || c.Form == grammar.Participle ||
		s.takesBe(verb) && (reflexive == nil || reflexive.Case == feat.Acc)):
		return s.Concord(s.agreeingPhrase(c.Subject))
	}
	return MascSing
}

// verbColumn is the form of a finite verb for its subject.
func (s *Sentence) verbColumn(verb *tree.Node, c *engine.Clause) string {
	switch {
	case verb.Marked(agreesWith):
		return verb.Mark(agreesWith)
	case verb.Has(feat.Existential) && !verb.IsCommand():
		return engine.Agreement{Person: feat.Third}.Column()
	case s.agreeingPhrase(c.Subject) != c.Subject, c.Subject.IsWord(s.Most) && engine.WholeOf(c.Subject, s.Of) == nil,
		c.Subject.IsWord(s.It) && verb.ByRel(dep.Xcomp).IsPlural():
		// "Ce sont des amis."
		return engine.Agreement{Person: feat.Third, Plural: true}.Column()
	}
	return s.Pronouns.Field(s.SubjectPronoun(verb), AgreementColumn)
}
