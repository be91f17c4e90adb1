package english

import (
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Short names for the tables of forms below.
const (
	finite     = grammar.Finite
	infinitive = grammar.Infinitive
	bare       = grammar.Bare
	gerund     = grammar.Gerund
	participle = grammar.Participle
)

// Forms implements engine.Clauses. Only a passive with no aspect can lose its auxiliary.
func (s *sentence) Forms(verb *tree.Node, c *engine.Clause) []string {
	return slices.DeleteFunc(s.formsByPlace(verb, c), func(form string) bool {
		return form == participle && (!c.Passive || verb.Has(feat.Aspect))
	})
}

func (s *sentence) formsByPlace(verb *tree.Node, c *engine.Clause) []string {
	whole, marker := verb.Whole(), grammar.Marker(verb)
	hasSubject := c.HasOwnSubject() || verb.Has(feat.Existential) || c.Impersonal
	switch {
	case verb.Has(feat.Definite):
		// "the accused", "the following"
		return []string{participle, gerund}
	case whole.Fills(role.Name, role.Modifier):
		return []string{participle, gerund, bare}
	case whole.Role == role.Relative:
		return []string{relativeForm(verb, c)}
	case marker == "to" && takesToAsPreposition(whole.Parent):
		return []string{gerund}
	case marker != "":
		return formsAfter(marker, hasSubject, c.Understood)
	case grammar.IsMain(verb) && (hasSubject || c.Understood), s.IsPerformative(verb):
		return []string{finite}
	case whole.Role.IsComplement():
		return s.complementForms(verb, hasSubject, c.Understood)
	case hasSubject && whole.Fills(role.Time, role.Place):
		return []string{finite}
	case !hasSubject && whole.Role == role.Adjunct && whole.Feat(feat.Enclose) == feat.Comma:
		// "The dam burst, flooding three villages."
		return []string{participle, gerund}
	case hasSubject:
		return []string{finite, infinitive, participle, gerund}
	case whole.Role == role.Time:
		return []string{participle, gerund}
	}
	return []string{infinitive, participle, gerund, bare}
}

// takesToAsPreposition finds "look forward to going" and "object to paying".
func takesToAsPreposition(head *tree.Node) bool {
	return lists.Governs.Field(head.Lower(), 0) == "to" && !lists.TakesInfinitive.Has(head.Lower()) || head.HasWord("forward")
}

func relativeForm(verb *tree.Node, c *engine.Clause) string {
	switch {
	case c.Subject == nil:
		// "a book to read"
		return infinitive
	case !c.Understood, verb.Has(feat.Polarity), verb.Feat(feat.Aspect) == feat.Perf, verb.IsWord("be", "have"):
		return finite
	case c.Passive && !verb.Has(feat.Aspect):
		return participle
	}
	return gerund
}

// endsInInfinitiveTo finds "to", "in order to" and "so as to".
func endsInInfinitiveTo(marker string) bool {
	return marker == "to" || wordlist.EndsWith(marker, "order to", "as to")
}

func formsAfter(marker string, hasSubject, understood bool) []string {
	switch {
	case endsInInfinitiveTo(marker):
		return []string{infinitive}
	case wordlist.In(marker, lists.FiniteMarkers, lists.EitherMarkers) && hasSubject, strings.HasSuffix(marker, " that"):
		return []string{finite}
	case lists.EitherMarkers.Has(marker):
		return []string{gerund}
	case lists.ParticipleMarkers.Has(marker) && understood && marker != "while" && marker != "when":
		// "if asked", "if he asks"
		return []string{participle, finite}
	case lists.ParticipleMarkers.Has(marker):
		return []string{participle, gerund}
	case marker == "whether" && !hasSubject:
		return []string{infinitive}
	case lists.FiniteMarkers.Has(marker) && understood:
		return []string{finite}
	case lists.FiniteMarkers.Has(marker), marker == "rather than":
		return []string{gerund, participle, bare, infinitive}
	case marker == "for" && hasSubject:
		return []string{infinitive}
	case marker == "with":
		return []string{gerund, participle}
	}
	return []string{gerund}
}

func (s *sentence) complementForms(verb *tree.Node, hasSubject, understood bool) []string {
	head := verb.Whole().Parent.Core()
	word := head.Lower()
	if grammar.IsVerb(head) {
		word = wordlist.FirstWord(word)
	}
	is := func(words ...string) bool { return slices.Contains(words, word) }
	hasObject := head.ByRole(role.A3) != nil || head.ByRole(role.A2) != verb.Whole()
	passiveHead := s.Clauses[head] != nil && s.Clauses[head].Passive
	perceives := lists.TakesBareInfinitive.Has(word) && (hasObject || hasSubject && !is("find", "feel")) && !passiveHead
	takesPreposition := lists.GovernsFurther.Has(word) && !wordlist.In(word, lists.TakesInfinitive, lists.DoubleObject)
	switch {
	case !hasSubject && (verb.Asks() || lists.TakesQuestion.Has(word) && verb.Any(isWhWord)):
		// "knows what to do"
		return []string{infinitive}
	case is("let"), perceives && is("make"):
		return []string{participle, bare}
	case perceives:
		// "saw him leave", "saw him leaving"
		return []string{bare, participle, gerund}
	case hasSubject && (lists.TakesThat.Has(word) || hasObject && is("tell", "inform", "remind", "warn")):
		return []string{finite}
	case hasObject && (is("prevent", "stop") || takesPreposition):
		// "thanked him for coming"
		return []string{gerund}
	case is("help", "start", "get", "go"):
		return []string{infinitive, bare, gerund, participle}
	case lists.TakesInfinitive.Has(word), passiveHead && understood && wordlist.In(word, lists.TakesThat, lists.TakesBareInfinitive):
		return []string{infinitive}
	case hasObject && lists.ObjectPredicate.Has(word):
		return []string{participle, gerund, infinitive}
	case lists.TakesGerund.Has(word), !hasSubject && governsGerund(word):
		return []string{gerund}
	case understood && lists.TakesThat.Has(word) && !hasObject:
		return []string{finite}
	case hasSubject:
		return []string{finite, infinitive, gerund}
	}
	switch about := s.words.About(word); {
	case about.Is(lexicon.TakesInfinitive) && !about.Is(lexicon.TakesGerund):
		return []string{infinitive}
	case about.Is(lexicon.TakesGerund) && !about.Is(lexicon.TakesInfinitive):
		return []string{gerund}
	}
	return []string{infinitive, gerund, participle, bare}
}

// governsGerund finds "insists on paying" and "dreams of flying".
func governsGerund(word string) bool {
	return lists.Governs.Field(word, 0) == "on" || lists.Governs.Has(word) && !lists.TakesThat.Has(word)
}
