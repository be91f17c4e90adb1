package french

import (
	"cmp"
	"regexp"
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

// withoutArticle marks a name whose "en" stands for its article: "en France".
const withoutArticle tree.Mark = "NoArticle"

// PlaceLink implements engine.Prepositions.
func (s *sentence) PlaceLink(p engine.Phrase) string {
	switch listed := listedPlace(p); {
	case s.IsPerson(p.Noun) && listed == "":
		return "chez"
	case p.Noun.POS == upos.Propn:
		return s.linkPlaceName(p.Noun)
	case listed != "":
		return listed
	case p.Role == role.Goal && !lists.Placing.Has(s.Entry(p.Head)):
		return "à"
	}
	return s.likeliestLink(p)
}

// likeliestLink is the preposition of place that the text has before a noun.
func (s *sentence) likeliestLink(p engine.Phrase) string {
	noun := p.Noun
	phrase, words := []string{wordlist.FirstWord(noun.Lower())}, s.pack.words
	article := lists.Inflected.Field("le", slices.Index(concords, s.Concord(noun)))
	switch {
	case !hasDeterminer(noun):
		return grammar.PreferredLink(p.Node, words, phrase, nil, "en", "à", "sur")
	case !noun.IsDefinite():
		return grammar.PreferredLink(p.Node, words, append([]string{article}, phrase...), nil, "dans", "sur")
	case !noun.IsPlural() && s.pack.startsWithVowel(noun):
		article = "l'"
	}
	fused := cmp.Or(lists.Contractions.Field("à "+article, 0), "à "+article)
	return grammar.PreferredLink(p.Node, words, phrase, map[string]string{fused: "à"}, "dans "+article, fused, "sur "+article)
}

// linkPlaceName gives "à Paris", "en France", "en Iran" and "au Japon".
func (s *sentence) linkPlaceName(name *tree.Node) string {
	word, isFeminine := grammar.Word(name), s.Gender(name) == feat.Fem
	seemsRegion := name.Has(feat.Definite) && name.Children == nil && isFeminine && strings.HasSuffix(word, "e")
	switch locative := s.pack.words.About(name.Lemma).Locative; {
	case locative == "en" && name.Children == nil:
		name.Flag(withoutArticle)
		return locative
	case locative != "" && locative != "en":
		return locative
	case !lists.Countries.Has(word) && !seemsRegion:
	case !name.IsPlural() && (isFeminine || s.pack.startsWithVowel(name)):
		name.Flag(withoutArticle)
		return "en"
	default:
		makeDefinite(name)
	}
	return "à"
}

func makeDefinite(n *tree.Node) { n.Set(feat.Definite, cmp.Or(n.Feat(feat.Definite), feat.Def)) }

// listedPlace gives "en ville" and "à la gare", but "dans la ville" and "dans une gare".
func listedPlace(p engine.Phrase) string {
	listed, determined := lists.Places.Field(wordlist.FirstWord(grammar.Word(p.Noun)), 0), hasDeterminer(p.Noun)
	isInside := p.Role != role.Goal && determined && !p.Noun.IsDefinite() || lists.Placing.Has(p.Head.Lower())
	if listed == "en" && determined || listed == "à" && isInside {
		return "dans"
	}
	return listed
}

var (
	clockTime = regexp.MustCompile(`^\d{1,2}(:\d\d| ?h( ?\d\d)?| heures?)$`)
	date      = regexp.MustCompile(`^(\d{1,2}|1er) \pL{3,}|^\d{1,2}/\d{1,2}|^\d{4}-\d\d-\d\d$`)
	year      = regexp.MustCompile(`^\d{4}$`)
)

// TimeLink implements engine.Prepositions.
func (s *sentence) TimeLink(p engine.Phrase) string {
	noun, text := p.Noun, p.Noun.Lower()
	word, counted := wordlist.FirstWord(text), grammar.Modifier(noun, grammar.IsCardinal) != nil
	isDayOfMonth := counted && lists.Months.Has(word)
	switch listed := lists.Times.Field(word, 0); {
	case clockTime.MatchString(text), word == "heure" && counted:
		return "à"
	case date.MatchString(text), isDayOfMonth, word == "printemps", listed == "le":
		// "le 3 mai", "le matin", "au printemps"
		if !hasDeterminer(noun) || isDayOfMonth {
			makeDefinite(noun)
		}
		if word == "printemps" {
			return "à"
		}
		return ""
	case grammar.ModifierIn(noun, lists.Determiners).IsWord("tout", "chaque"),
		(word == "fin" || word == "début" || strings.HasPrefix(word, "mi-")) && !noun.Has(feat.Definite) && word != text:
		return ""
	case year.MatchString(text):
		return "en"
	case listed == "en" && hasDeterminer(noun):
		// "cet été"
		return ""
	case listed == "à" && counted:
		return "en"
	case listed != "":
		return listed
	}
	switch about := s.pack.words.About(noun.Lemma); {
	case !hasDeterminer(noun):
		return "en"
	case noun.POS == upos.Noun && !counted && !about.Is(lexicon.Time|lexicon.Unit) && !lists.Periods.Has(word):
		// "lors de la réunion"
		return "lors de"
	}
	return ""
}
