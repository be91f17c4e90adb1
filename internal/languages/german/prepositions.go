package german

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

// beforeNoun is the link of an owner that stands in the article's place: "sein Haus", "Annas Haus". No marker can be spelt so.
const beforeNoun = "\tbefore"

// TakesPreposition implements engine.Prepositions.
func (*sentence) TakesPreposition(n *tree.Node) bool {
	return grammar.IsNominal(n) && n.Core().POS != upos.Adv
}

func governedLink(words *lexicon.Lexicon, entry, lemma string, class upos.Tag) string {
	if wordlist.In(entry, lists.Dative, lists.Linking) && !lists.Governs.Has(entry) {
		return ""
	}
	// "beschäftigt sich mit", but "beschäftigt 40 Leute"; and be- makes a verb transitive.
	isTransitive := lists.Governs.Has("sich "+entry) ||
		class == upos.Verb && strings.HasPrefix(entry, "be") && !strings.HasPrefix(entry, "bei")
	if isTransitive && !lists.Governs.Has(entry) && !words.User.StatesGoverned(lemma) {
		return ""
	}
	return words.Governed(lists.Governs.Field(entry, 0), lemma, class, strings.HasPrefix(entry, "sich "))
}

func (s *sentence) governedBy(head *tree.Node) string {
	return governedLink(s.pack.words, verbEntry(head), head.Lemma, head.POS)
}

func (s *sentence) hasPreposition(object *tree.Node) bool {
	return object.Marker != grammar.Nothing && s.governedBy(object.Parent) != "" || grammar.Marker(object) != ""
}

func (s *sentence) takesDative(verb *tree.Node) bool {
	if object := verb.ByRole(role.A2); object != nil && grammar.IsNominal(object) && verb.ByRole(role.A3) != nil {
		return false
	}
	if object := verb.ByRole(role.A2).Core(); object.IsA(upos.Noun) && lists.DativeOfPersons.Has(verb.Lower()) && !s.namesPerson(object) {
		return false
	}
	about := s.pack.words.About(verb.Lemma)
	isListed := lists.Dative.Has(strings.TrimPrefix(grammar.Word(verb), "weiter"))
	return isListed && !about.Denies(lexicon.TakesDative) || about.Is(lexicon.TakesDative) && !about.Is(lexicon.Transitive)
}

// HasPlainObject implements verbsecond.Own.
func (s *sentence) HasPlainObject(verb *tree.Node) bool {
	return !s.hasPreposition(verb.ByRole(role.A2)) && !s.takesDative(verb)
}

// ObjectLink implements engine.Prepositions: "wartet auf", "der Verkauf von Waren".
func (s *sentence) ObjectLink(p engine.Phrase) string {
	preposition := s.governedBy(p.Head)
	if preposition == "" && grammar.IsNominal(p.Head) && !showsGenitive(p.Noun) {
		return "von"
	}
	return preposition
}

// RecipientLink implements engine.Prepositions. A person is in the dative.
func (s *sentence) RecipientLink(p engine.Phrase) string {
	if entry := verbEntry(p.Head); !s.namesPerson(p.Noun) || lists.FurtherPersons.Has(entry) {
		return lists.GovernsFurther.Field(entry, 0)
	}
	return ""
}

// MeasureLink implements engine.Prepositions: "zwei Kilo Äpfel", but "zwei Kilo von den Äpfeln".
func (*sentence) MeasureLink(p engine.Phrase) string {
	if isDetermined(p.Noun) && !isShare(p.Head) {
		return "von"
	}
	return ""
}

// isShare finds the "42 %" of "42 % der Kunden".
func isShare(n *tree.Node) bool {
	return strings.HasSuffix(n.Lemma, "%") || n.IsWord("prozent", "hälfte", "drittel", "viertel")
}

func isDetermined(n *tree.Node) bool {
	return n.Has(feat.Definite) || n.ByRole(role.Owner) != nil || grammar.ModifierIn(n, lists.Determiners) != nil
}

// lastPart is the longest end of a compound that is in a list, or "".
func lastPart(word string, among ...wordlist.List) string {
	const shortest = 4
	for i := range word {
		if (i == 0 || i > 2 && len(word)-i >= shortest) && wordlist.In(word[i:], among...) {
			return word[i:]
		}
	}
	return ""
}

// PlaceLink implements engine.Prepositions.
func (s *sentence) PlaceLink(p engine.Phrase) string {
	word := grammar.Word(p.Noun)
	listed := cmp.Or(lastPart(word, lists.Places), lastPart(wordlist.FirstWord(word), lists.Places))
	isHome := word == "hause" || word == "haus" && p.Noun.Children == nil && !p.Noun.Feats.Has(feat.Definite, feat.Number)
	isName, isGoal := p.Noun.POS == upos.Propn && !lists.Places.Has(word), p.Role == role.Goal
	switch isPerson := s.namesPerson(p.Noun); {
	case isHome && isGoal:
		return "nach"
	case isGoal && (isPerson || !isName && listed == "") && lists.Sending.Has(p.Head.Lower()):
		return "an"
	case isHome, isPerson && isGoal:
		return "zu"
	case isPerson:
		return "bei"
	case isName && s.pack.words.About(p.Noun.Lemma).Locative != "" && (!isGoal || p.Noun.Has(feat.Definite)):
		return s.pack.words.About(p.Noun.Lemma).Locative
	case isName && isGoal && !p.Noun.Has(feat.Definite):
		return "nach"
	case isName:
		return "in"
	}
	switch approaches := isGoal && !lists.Placing.Has(p.Head.Lower()); {
	case listed == "berg" && p.Noun.IsPlural():
		return "in"
	case listed != "" && approaches:
		return cmp.Or(lists.Places.Field(listed, 1), lists.Places.Field(listed, 0))
	case listed != "":
		return lists.Places.Field(listed, 0)
	case approaches:
		return "zu"
	}
	return s.likeliestLink(p)
}

// likeliestLink is the one of "in", "auf" and "an" that the text has before a noun, or before its last part.
func (s *sentence) likeliestLink(p engine.Phrase) string {
	noun := p.Noun
	_, last, _ := s.pack.splitCompound(noun.Lemma)
	phrase, words := []string{strings.ToLower(last)}, s.pack.words
	switch column := s.pack.column(noun); {
	case !isDetermined(noun):
	case column == masculine || column == neuter:
		return grammar.PreferredLink(p.Node, words, phrase, map[string]string{"im": "in", "am": "an"}, "im", "am", "auf dem")
	default:
		phrase = slices.Insert(phrase, 0, lists.Endings.Field("article."+column, 2))
	}
	return grammar.PreferredLink(p.Node, words, phrase, nil, "in", "auf", "an")
}

// OwnerLink implements engine.Prepositions: "Annas Haus", "das Haus der Frau", "ein Haus von mir".
func (s *sentence) OwnerLink(p engine.Phrase) string {
	head, owner := p.Head, p.Core()
	takesArticle := head.IsA(upos.Noun, upos.Propn) || head.POS == upos.Adj && head.Has(feat.Degree)
	determiner := grammar.ModifierIn(head, lists.Determiners)
	hasOwnArticle := head.IsIndefinite() || determiner != nil && !determiner.IsWord(tables.All...) || head.Has(feat.Polarity)
	isFree := grammar.NearestOwner(p.Parent) == p.Node && takesArticle && !hasOwnArticle
	isName := p.Node == owner && owner.POS == upos.Propn && !owner.Has(feat.Definite) &&
		!owner.Any(func(child *tree.Node) bool { return child.Role != role.Name })
	switch {
	case owner.Mention == tree.Relative, isFree && (p.Marked(grammar.PronounRow) || owner.IsWord("wer")):
		return beforeNoun
	case owner.POS == upos.Pron && !owner.IsWord("der"), (owner.POS == upos.Num || p.Literal()) && !owner.Has(feat.Definite):
		return "von"
	case owner.POS == upos.Pron, isName && isFree && (!head.Has(feat.Definite) || lists.FirstNames.Has(wordlist.FirstWord(owner.Lower()))):
		return beforeNoun
	case isName && s.pack.words.About(owner.Lemma).Is(lexicon.Country) && !endsInSibilant(owner.Lemma):
		// "die Hauptstadt Frankreichs"
		return ""
	case isName:
		return "von"
	case showsGenitive(owner) && !head.Marked(grammar.PronounRow):
		return ""
	}
	return "von"
}

func (s *sentence) namesPlace(n *tree.Node) bool {
	return lastPart(grammar.Word(n), lists.Places) != "" || s.pack.words.About(n.Lemma).Is(lexicon.Place)
}

func (s *sentence) namesPerson(n *tree.Node) bool {
	switch word := grammar.Word(n); {
	case n.POS == upos.Pron || n.Lemma == "_":
		return !slices.Contains([]string{"es", "was", "das", "der"}, word)
	case n.POS == upos.Propn:
		isGivenName := s.pack.words.Has(word, firstName) && !s.pack.words.Has(word, placeName)
		return isGivenName || s.isListedPerson(n) || wordlist.In(wordlist.FirstWord(word), lists.FirstNames, lists.Persons)
	default:
		return s.isListedPerson(n) || lastPart(word, lists.Persons) != "" || lastPart(strings.TrimSuffix(word, "in"), lists.Persons) != ""
	}
}

func (s *sentence) isListedPerson(n *tree.Node) bool {
	about := s.pack.words.About(n.Lemma)
	return about.Is(lexicon.Person) && !about.Is(lexicon.Place) && !n.Literal()
}
