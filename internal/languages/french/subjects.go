package french

import (
	"strings"
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/romance"
	"utter/internal/languages/tree"
)

// placeSubject adds the "il" of a verb that has no other subject, and puts pronouns after the verb where they belong there.
func (s *sentence) placeSubject(verb *tree.Node) {
	c := s.Clauses[verb]
	if c == nil {
		return
	}
	if _, rest, hasRest := strings.Cut(verb.Lemma, " "); hasRest && engine.IsFiniteForm(verb) && !verb.Literal() {
		// "n'a pas lieu", "a-t-il lieu"
		verb.Flag(split)
		s.AddFunctionWord(verb, rest, upos.Part, dep.CompoundPrt)
	}
	if verb.Has(feat.Existential) && verb.IsWord("être") {
		s.AddFunctionWord(verb, "y", upos.Pron, dep.ExplComp).Case = feat.Dat
	}
	if !c.IsFinite() || lists.Presentatives.Has(verb.Lower()) {
		return
	}
	subjectFollows := c.Subject != nil && c.Subject.BaseRel() == dep.Csubj && s.StandsLast(c.Subject)
	if s.LacksSubject(verb) || verb.Has(feat.Existential) || subjectFollows {
		s.AddPronoun(verb, "il", dep.ExplSubj, feat.Nom)
	}
	if !verb.IsCommand() || verb.HasWord("ne") {
		s.invertSubject(verb, c)
		return
	}
	for _, n := range verb.Children {
		if romance.IsObjectClitic(n) {
			n.Flag(romance.Inverted)
		}
	}
}

// invertSubject gives "vient-il ?", "Marie vient-elle ?", "est-ce que je viens ?" and "dit le ministre".
func (s *sentence) invertSubject(verb *tree.Node, c *engine.Clause) {
	afterQuotation := verb.Any(func(n *tree.Node) bool { return n.Rel == dep.Ccomp && n.Has(feat.Front) }) ||
		grammar.IsTag(verb, s.Reports)
	asks := verb.Asks() && grammar.IsMain(verb)
	clitic := verb.Find(func(n *tree.Node) bool { return n.Case == feat.Nom && !n.Silent() })
	switch opener := verb.Find(grammar.IsFronted); {
	case !asks && !afterQuotation, c.Subject != nil && (c.Subject == opener || c.Subject.Silent() || c.Subject.Marked(romance.Inverted)):
	case clitic != nil && (clitic.Mark(grammar.PronounRow) != "je" || !asks):
		clitic.Flag(romance.Inverted)
	case clitic != nil, opener.IsWord("que") && c.Subject != nil:
		s.AddFunctionWord(verb, "est-ce que", upos.Part, romance.SecondMark)
	case c.Subject != nil && afterQuotation:
		c.Subject.Flag(romance.Inverted)
	case c.Subject != nil:
		repeated := s.AgreementOf(c.Subject)
		repeated.Person = feat.Third
		s.AddPronoun(verb, s.PronounFor(repeated), dep.ExplSubj, feat.Nom).Flag(romance.Inverted)
	}
}
