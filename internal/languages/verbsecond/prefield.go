package verbsecond

import (
	"cmp"
	"slices"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// The answers to grammar.Prefield.
const (
	opens   = "opens"
	follows = "follows"
)

// shortClause is the size, function words included, under which a clause has
// one order. Treebanks have few such clauses to learn from.
const shortClause = 11

func isLong(verb *tree.Node) bool { return verb.Size(shortClause) >= shortClause }

// FillPrefield picks the one phrase that stands before a verb in second place.
func (s *Sentence) FillPrefield(verb *tree.Node) {
	c := s.Clauses[verb]
	if c == nil || verb.VerbPosition != Second || verb.Any(grammar.IsFronted) {
		return
	}
	if opener := s.opener(verb, c, phrasesOf(verb)); opener != nil {
		opener.SetMark(Field, prefield)
		// "Deshalb ist es gut, dass du kommst."
		if c.Subject.Is(dep.Csubj) && opener != c.Subject && verb.IsWord(s.Copula) && verb.ByRel(dep.Expl) == nil {
			s.addFiller(verb)
		}
	}
}

// phrasesOf lists a clause's phrases, with those of the coordinations that it opens.
func phrasesOf(verb *tree.Node) (phrases []*tree.Node) {
	for holder := verb; ; holder = holder.Parent {
		for _, n := range holder.Children {
			if !n.Silent() && !n.IsMember() && !grammar.IsLoose(n) && n.Rel != dep.Cc && !n.Has(feat.Lin) {
				phrases = append(phrases, n)
			}
		}
		if !holder.IsMember() || holder.Parent.Core() != verb {
			return phrases
		}
	}
}

func (s *Sentence) opener(verb *tree.Node, c *engine.Clause, phrases []*tree.Node) *tree.Node {
	if correlated := slices.IndexFunc(phrases, s.isProportional); correlated >= 0 {
		return phrases[correlated]
	}
	if pinned := slices.IndexFunc(phrases, grammar.IsPinnedFront); pinned >= 0 {
		return phrases[pinned]
	}
	if placed := slices.IndexFunc(phrases, s.isPlacedFirst); placed >= 0 {
		return phrases[placed]
	}
	if c.Subject != nil && c.Subject.Silent() {
		return nil
	}
	if verb.Marked(presents) {
		return s.addFiller(verb)
	}
	subject := verb.ByRel(dep.Expl)
	if !subject.Is(dep.Expl) {
		subject = c.Subject
	}
	if subject.Is(dep.Csubj) && s.QuestionWord(subject.Core()).IsWord(s.Whoever) {
		return subject
	}
	if written := s.firstWritten(c, phrases); written != nil {
		return written
	}
	var first *tree.Node
	for _, n := range phrases {
		if n == subject || !s.canOpen(n) || staysBack(n) {
			continue
		}
		if first = cmp.Or(first, n); c.Subject != nil && c.Subject.WrittenBefore(n) {
			continue
		}
		// A circumstance takes the subject's place only if the author says so.
		isLikely := subject == nil && !grammar.IsClause(n) || s.Connectives.Has(grammar.Word(n)) || isSpeech(n)
		if isLikely && s.Choose(grammar.Prefield, n, follows, opens) == opens {
			return n
		}
	}
	switch object := verb.Find(func(n *tree.Node) bool { return n.Is(dep.Obj, dep.Iobj) }); {
	case staysBack(subject) && first != nil:
		return first
	case staysBack(subject):
	case subject != nil && subject.BaseRel() != dep.Csubj:
		return subject
	case subject == nil && c.Passive && object != nil:
		// "Ihm wird geholfen."
		return object
	case subject == nil && (first != nil || !c.Passive):
		return first
	}
	// "Es ist gut, dass du kommst", "Es wird getanzt".
	return s.addFiller(verb)
}

// isPlacedFirst finds a Place that only the prefield can give.
func (s *Sentence) isPlacedFirst(n *tree.Node) bool {
	c := s.Clauses[n.Parent.Core()]
	return n.Pin(feat.Place) == feat.Start || n.Side() < 0 && c != nil && c.Helpers == nil
}

func staysBack(n *tree.Node) bool {
	return n != nil && (n.Side() > 0 || n.Pin(feat.Front) == feat.Never)
}

// firstWritten is the phrase that Order Written puts before the subject, if grammar lets it stand there.
func (s *Sentence) firstWritten(c *engine.Clause, phrases []*tree.Node) (first *tree.Node) {
	for _, n := range phrases {
		isEarlier := n.Rank() > 0 && (c.Subject == nil || n.WrittenBefore(c.Subject)) && (first == nil || n.WrittenBefore(first))
		if isEarlier && !staysBack(n) && (s.canOpen(n) || n.Is(dep.Ccomp, dep.OblArg, dep.OblAgent) || s.isPlainObject(n, c)) {
			first = n
		}
	}
	if first.Is(dep.Obj) {
		first.Set(feat.Front, feat.Yes)
	}
	return first
}

// isPlainObject finds an object that no reader could take for the subject: by its case, or by the subject's or the verb's form.
func (s *Sentence) isPlainObject(n *tree.Node, c *engine.Clause) bool {
	if !n.Is(dep.Obj, dep.Iobj) || n.IsWord(s.It) || n.Has(feat.Reflex) || c.Subject == nil {
		return false
	}
	object, subject := s.AgreementOf(n), s.AgreementOf(c.Subject)
	showsCase := func(phrase *tree.Node, a engine.Agreement) bool {
		return (phrase.Case == feat.Dat || a.Gender == feat.Masc && !a.Plural) && (phrase.ByRel(dep.Det) != nil || phrase.POS == upos.Pron)
	}
	return object.Column() != subject.Column() || showsCase(n, object) || showsCase(c.Subject, subject)
}

func (s *Sentence) addFiller(verb *tree.Node) *tree.Node {
	filler := s.AddFunctionWord(verb, s.It, upos.Pron, dep.Expl)
	filler.Case = feat.Nom
	return filler
}

func (s *Sentence) canOpen(n *tree.Node) bool {
	switch n.BaseRel() {
	case dep.Advmod:
		return !n.Added() && !wordlist.In(grammar.Word(n), s.Particles, s.DegreeAdverbs, s.NegativeAdverbs) && n.Role != role.Goal
	case dep.Obl:
		return n.Rel == dep.Obl
	case dep.Ccomp:
		return n.Core().VerbPosition == Second || isSpeech(n)
	}
	return n.Rel == dep.Advcl || n.BaseRel() == dep.Csubj
}

func isSpeech(n *tree.Node) bool { return n.Is(dep.Ccomp) && n.IsQuoted() }

// presents marks a verb whose subject leaves the prefield to "es".
const presents tree.Mark = "Presents"

// Present reads Existential on any verb but the copula: "Es ist ein Fehler aufgetreten."
func (s *Sentence) Present(verb *tree.Node) {
	if verb.Has(feat.Existential) && !verb.IsWord(s.Copula) {
		verb.Set(feat.Existential, "")
		verb.Flag(presents)
	}
}

// isProportional finds the "desto weniger" of "je früher Sie buchen, desto weniger zahlen Sie".
func (t *Tables) isProportional(n *tree.Node) bool {
	return n.HasWord(t.SoMuch...) || n.Any(func(child *tree.Node) bool { return child.Role == role.Modifier && child.HasWord(t.SoMuch...) })
}
