package english

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// TakesPreposition implements engine.Prepositions.
func (s *sentence) TakesPreposition(n *tree.Node) bool {
	underVerb := grammar.IsVerb(n.Parent.Core())
	switch {
	case n.Mention == tree.Relative && n.POS == upos.Adv:
		return false
	case n.Fills(role.Measured, role.Owner), n.Role == role.A1 && underVerb:
		return true
	case s.Referent(n.Core()).Core().IsA(upos.Adv, upos.Intj, upos.Adp):
		return false
	}
	return grammar.IsNominal(n) || n.Role == role.A2 && !underVerb
}

// MeasureLink implements engine.Prepositions.
func (*sentence) MeasureLink(engine.Phrase) string { return "of" }

// ObjectLink implements engine.Prepositions.
func (s *sentence) ObjectLink(p engine.Phrase) string {
	if word := s.governedLink(p.Head, p.Node); word != "" || grammar.IsVerb(p.Head) || p.Head.IsWord("worth", "like") {
		return word
	}
	return "of"
}

// governedLink is the preposition that a word wants for its A2, or "".
func (s *sentence) governedLink(head, object *tree.Node) string {
	if grammar.IsVerb(head) && s.takesPlainObject(head, object) {
		return ""
	}
	return s.governed(head.Lower(), head.POS)
}

func (g *generator) governed(word string, class upos.Tag) string {
	return g.words.Governed(lists.Governs.Field(word, 0), word, class, false)
}

func (s *sentence) takesPlainObject(verb, object *tree.Node) bool {
	switch word, c := verb.Lower(), s.Clauses[verb]; {
	case verb.ByRole(role.Name) != nil, lists.PlainObjectAsVerb.Has(word), lists.PlainObjectIfPerson.Has(word) && s.isPerson(object):
		return true
	case object.IsQuoted(), lists.TakesThat.Has(word) && object.IsWord("what", "that", "so"):
		// "I think so."
		return true
	default:
		return c != nil && c.Passive && !verb.IsWord("rely", "deal", "refer", "look", "account")
	}
}

// RecipientLink implements engine.Prepositions.
func (s *sentence) RecipientLink(p engine.Phrase) string {
	word, object, c := p.Head.Lower(), p.Head.ByRole(role.A2), s.Clauses[p.Head]
	usual := cmp.Or(lists.GovernsFurther.Field(word, 0), "to")
	switch {
	case c == nil:
		return usual
	case s.predicatesObject(p.Head, p.Node):
		return ""
	case lists.RecipientWithTo.Has(word), object == nil &&
		(takesToAlone(word) || !s.words.About(word).Is(lexicon.Transitive|lexicon.Ditransitive) &&
			s.words.About(word).Is(lexicon.Intransitive)):
		return "to"
	case object == nil, grammar.IsClause(object), lists.BareRecipient.Has(word):
		return ""
	case !lists.DoubleObject.Has(word) && !s.words.About(word).Is(lexicon.Ditransitive), c.Subject == object:
		return usual
	case object.POS == upos.Pron && isPronoun(object.Lemma) && !isWhWord(object):
		// "gave it to Anna"
		return usual
	case p.Mention == tree.Relative, isWhWord(p.Node), p.Has(feat.Front):
		// "to whom did you give it?"
		return usual
	case object.WrittenBefore(p.Node):
		return usual
	case p.WrittenBefore(object):
		return ""
	case grammar.Corefer(object.ByRole(role.Owner), p.Node), object.Any(grammar.IsClause) && p.Size(4) < 4:
		// "gave the team its first win", "gave the team the right to appeal"
		return ""
	case p.Noun.POS == upos.Pron && isPronoun(p.Noun.Lemma) && p.Children == nil && lists.DoubleObject.Has(word) && !object.IsDefinite():
		// "sent you a code"
		return ""
	}
	return s.ChooseLink(p, usual, grammar.Nothing)
}

// takesToAlone tells "wrote to Anna" from "told Anna".
func takesToAlone(verb string) bool {
	return lists.Governs.Field(verb, 0) == "to" || wordlist.In(verb, lists.Motion, lists.DoubleObject) && !lists.RecipientAsObject.Has(verb)
}

// TimeLink implements engine.Prepositions.
func (s *sentence) TimeLink(p engine.Phrase) string {
	if word, known := prepositionOfTime(p.Noun); known {
		return word
	}
	return s.likeliestLink(p)
}

// likeliestLink is the one of "in", "on" and "at" that the text has before a noun.
func (s *sentence) likeliestLink(p engine.Phrase) string {
	noun := p.Noun
	phrase := []string{wordlist.LastWord(noun.Lower())}
	switch {
	case noun.IsIndefinite():
		phrase = slices.Insert(phrase, 0, "a")
	case noun.IsDefinite() || noun.POS == upos.Noun && noun.Children != nil:
		phrase = slices.Insert(phrase, 0, "the")
	}
	return grammar.PreferredLink(p.Node, s.words, phrase, nil, "in", "on", "at")
}

// PlaceLink implements engine.Prepositions.
func (s *sentence) PlaceLink(p engine.Phrase) string {
	if p.Role == role.Goal && (!lists.Placing.Has(p.Head.Lower()) || !grammar.IsVerb(p.Head)) {
		if lists.BarePlaces.Has(grammar.Word(p.Noun)) && p.Noun.Children == nil {
			return ""
		}
		return "to"
	}
	if word, known := prepositionOfPlace(p.Noun); known && s.words.User.Locative(p.Noun.Lemma) == "" {
		return word
	}
	switch about := s.words.About(p.Noun.Lemma); {
	case about.Locative != "":
		return about.Locative
	case p.Noun.POS == upos.Propn && about.Is(lexicon.Country|lexicon.Region|lexicon.City):
		return "in"
	case p.Noun.POS == upos.Propn && about.Is(lexicon.Organization):
		return "at"
	}
	return s.likeliestLink(p)
}

func prepositionOfPlace(n *tree.Node) (preposition string, known bool) {
	text := n.Lower()
	last := strings.TrimSuffix(wordlist.LastWord(text), ".")
	isStreet := lists.Streets.Has(last) && n.POS == upos.Propn
	numbered := startsWithDigit(text) || n.Any(func(child *tree.Node) bool {
		return child.Role == role.Name && startsWithDigit(child.Lemma)
	})
	isAddress := n.Literal() && (strings.Contains(text, "://") || strings.Contains(text, "@") || strings.HasPrefix(text, "www."))
	switch {
	case lists.BarePlaces.Has(text) && text != "home" && !n.Has(feat.Definite):
		return "", true
	case isStreet && numbered, isAddress && !isStreet:
		return "at", true
	case isStreet:
		return "on", true
	case text == "home" && (n.Children != nil || n.Has(feat.Definite)):
		return "", false
	}
	if n.IsPlural() && lists.Places.Has(last+"s") {
		// "in the mountains"
		last += "s"
	}
	if preposition = lists.Places.Field(last, 0); preposition == "" && startsWithDigit(last) {
		// "at gate 5"
		preposition = lists.Places.Field(wordlist.FirstWord(text), 0)
	}
	return preposition, preposition != ""
}
