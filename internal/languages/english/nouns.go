package english

import (
	"regexp"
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

// Counting implements engine.Nouns.
func (s *sentence) Counting(noun *tree.Node) engine.Counting {
	whole := noun.Whole()
	// "a 3 meter long pole"
	measuresAttribute := whole.Role == role.Modifier && whole.Parent.Role == role.Modifier && grammar.IsNominal(whole.Parent.Parent)
	isUncountedName := noun.POS == upos.Propn && grammar.Modifier(noun, isPluralQuantity) == nil
	switch {
	case noun.POS == upos.Noun && s.isPluralOnly(noun.Lower()):
		return engine.PluralOnly
	case s.isUncountable(noun.Lower()), isUnitSymbol(noun.Lemma), measuresAttribute, isUncountedName:
		return engine.Uncounted
	}
	return engine.Countable
}

func (g *generator) isPluralOnly(noun string) bool {
	about := g.words.About(noun)
	isListed := lists.PluralOnly.Has(wordlist.LastWord(noun)) && !about.Denies(lexicon.PluralOnly)
	return isListed || about.Is(lexicon.PluralOnly) && strings.HasSuffix(noun, "s")
}

// isUncountable leaves out the dictionary's mass nouns, many of which an author may well count: "two coffees".
func (g *generator) isUncountable(noun string) bool {
	if g.words.User.StatesTraits(noun) {
		return g.words.About(noun).IsMass()
	}
	return lists.Mass.Has(wordlist.LastWord(noun))
}

// TakesArticle implements engine.Nouns.
func (s *sentence) TakesArticle(name *tree.Node) bool {
	isWhole := name.Children == nil && !strings.HasPrefix(name.Lower(), "the ") && !lists.Directions.Has(name.Lower())
	about := s.words.About(name.Lemma)
	// Short capitals stand for many things.
	isUnclear := name.Lemma == strings.ToUpper(name.Lemma) && !about.Is(lexicon.Place|lexicon.Organization) &&
		!s.words.User.StatesTraits(name.Lemma)
	return isWhole && about.Is(lexicon.Article) && !isUnclear
}

var unitSymbol = regexp.MustCompile(`^([b-df-hj-np-tv-xz]{1,4}|oz|[kKMGT]i?(B|W|Wh|Hz|bps)|Hz|mAh|m[LW]|[VWL]|°[CF]|[^\pL]+)$`)

// isUnitSymbol finds kg, mm and GB, which have no plural.
func isUnitSymbol(lemma string) bool { return len(lemma) <= 4 && unitSymbol.MatchString(lemma) }

// SaysPlural implements engine.Nouns.
func (*sentence) SaysPlural(modifier *tree.Node) bool { return isPluralQuantity(modifier) }

func isPluralQuantity(n *tree.Node) bool {
	if members := n.Members(); members != nil {
		return isPluralQuantity(members[len(members)-1])
	}
	switch word := n.Lower(); {
	case n.IsOrdinal():
		return false
	case isNumber(word), grammar.IsFigure(n.Lemma):
		last := grammar.LastFigure(word, lists.Numbers)
		return last != "1" && last != "-1" && last != "one" && !strings.Contains(word, "/") && strings.IndexAny(word, "½¼¾") != 0
	default:
		return lists.PluralQuantifiers.Has(word) && !n.Has(feat.Degree) || n.POS == upos.Noun && n.IsWord("couple", "number", "pair")
	}
}

// Measures implements engine.Nouns.
func (*sentence) Measures(modifier, noun *tree.Node) bool {
	core := modifier.Core()
	switch word := core.Lower(); {
	case core.POS == upos.Num && core.Literal() && noun.POS != upos.Pron, lists.Directions.Has(noun.Lower()):
		return false
	case core.Literal():
		// "5 kg of apples", but "a 5 kg bag".
		parts := strings.Fields(word)
		isQuantity := len(parts) > 1 && isNumber(parts[0]) && !isNumber(strings.Join(parts[1:], " ")) || strings.HasSuffix(word, "%")
		return isQuantity && !noun.IsIndefinite() && (noun.IsPlural() || !noun.Has(feat.Definite))
	case core.POS == upos.Noun:
		isPhrase := core.Feats.Has(feat.Definite, feat.Number) || core.Any(isNumeral)
		return isPhrase || lists.Measures.Has(word) && !lists.AdjectivesMaterial.Has(word)
	case noun.POS == upos.Pron:
		// "two of them", but "we all".
		isQuantity := isNumber(word) || wordlist.In(word, lists.Partitives, lists.Quantifiers, lists.Predeterminers)
		return isPronoun(noun.Lemma) && isQuantity && !core.IsWord("all", "both")
	default:
		// "some of the apples"
		definite := noun.IsDefinite() || isPronoun(noun.ByRole(role.Owner).Lower())
		return definite && lists.Partitives.Has(word) && (noun.IsPlural() || lists.Mass.Has(noun.Lower())) && !modifier.Has(feat.Degree)
	}
}

// FollowsMeasure implements engine.Nouns.
func (*sentence) FollowsMeasure(n *tree.Node) bool {
	focuses := n.Role == role.Modifier && n.POS == upos.Adv && lists.FocusAdverbs.Has(grammar.Word(n))
	return focuses || n.Role == role.A1 || n.Role == role.Dep && n.POS != upos.Noun
}

func isNumeral(n *tree.Node) bool { return n.Role == role.Modifier && n.Core().POS == upos.Num }

// isDetermined reports whether a modifier takes the place of the article. The "what" of "what a day" does not.
func isDetermined(noun *tree.Node) bool {
	return grammar.Modifier(noun, func(n *tree.Node) bool {
		word := grammar.Word(n)
		return lists.Determiners.Has(word) && (word != "what" || !noun.IsIndefinite())
	}) != nil
}

// addDeterminers says the definiteness and polarity of what is not a verb, and tags it.
func (s *sentence) addDeterminers(n *tree.Node) {
	article := ""
	switch {
	case n.Members() != nil, n.Mention != "" && n.Mention != tree.Copy:
	case !grammar.IsVerb(n):
		s.tagWord(n)
		article = s.negateOrArticle(n)
	case grammar.IsTensed(n):
	case n.IsDefinite():
		article = "the"
	case n.IsIndefinite():
		article = "a"
	}
	if article != "" {
		s.addTagged(n, article, upos.Det, "DT", dep.Det)
	}
}

// negateOrArticle is a word's article, which for "no apples" also says its polarity. "Not the apples" gets its "not".
func (s *sentence) negateOrArticle(n *tree.Node) string {
	article := s.englishArticle(n)
	if !n.Has(feat.Polarity) {
		return article
	}
	quantified := n.Any(isNumeral) || grammar.ModifierIn(n, lists.Quantifiers, lists.Predeterminers) != nil
	if n.POS == upos.Noun && article != "the" && !isDetermined(n) && !s.hasOwnerBefore(n) && !quantified {
		return "no"
	}
	s.addNot(n)
	return article
}

func (s *sentence) englishArticle(n *tree.Node) string {
	switch {
	case !n.Has(feat.Definite) || isDetermined(n) || s.hasOwnerBefore(n) || isPronoun(n.Lemma) && n.POS == upos.Pron:
		return ""
	case n.IsDefinite() && wordlist.FirstWord(n.Lower()) != "the":
		return "the"
	case n.IsIndefinite() && s.takesIndefinite(n):
		return "a"
	}
	return ""
}

func (g *generator) takesIndefinite(noun *tree.Node) bool {
	switch {
	case noun.IsPlural():
		// "a few days", "a further two days"
		counted := grammar.ModifierIn(noun, lists.PluralQuantifiers) != nil || noun.Any(isNumeral)
		return counted && grammar.ModifierIn(noun, lists.KeepsIndefinite) != nil
	case g.isUncountable(grammar.Word(noun)) && !noun.HasWord("little"):
		return false
	}
	return !noun.Any(func(n *tree.Node) bool { return isNumeral(n) && n.IsWord("1", "one") && !n.Has(feat.NumType) })
}

func (s *sentence) tagWord(n *tree.Node) {
	if n.IsGraded() {
		s.tagDegree(n)
	}
	switch {
	case isPersonalPronoun(n) && !n.Literal():
		if wordlist.EndsWith(n.Lower(), "self", "selves") {
			n.Set(feat.Reflex, feat.Yes)
		}
		n.Tag, n.Lemma = "PRP", s.StatedPronoun(n)
	case n.IsA(upos.Noun, upos.Propn):
		if n.Tag = nounTags[n.POS]; n.IsPlural() {
			n.Tag += "S"
		}
	case n.POS == upos.Det && n.Role == role.Modifier && n.IsWord("this", "that"):
		n.Tag = "DT"
		n.Feats = n.Feats.Without(feat.Number).WithIf(s.takesPluralVerb(n.Parent.Core()), feat.Number, feat.Plur)
	case n.POS == upos.Adj && n.Tag == "":
		n.Tag = "JJ"
	}
}

var nounTags = map[upos.Tag]string{upos.Noun: "NN", upos.Propn: "NNP"}

// degreeForm is how English says a value of Degree.
type degreeForm struct {
	adverb, suffix, tagEnding, userKey string
	// field is its place in lists.Degrees.
	field int
}

var degreeForms = map[feat.Value]degreeForm{
	feat.Cmp: {"more", "er", "R", lexicon.Comparative, 0},
	feat.Sup: {"most", "est", "S", lexicon.Superlative, 1},
}

// tagDegree tags a word for -er or -est, or gives it "more" or "most".
func (s *sentence) tagDegree(n *tree.Node) {
	degree := degreeForms[n.Feat(feat.Degree)]
	if n.Tag = "JJ"; n.POS == upos.Adv {
		n.Tag = "RB"
	}
	if !n.Literal() && n.IsA(upos.Adj, upos.Adv) && s.comparesBySuffix(n) {
		n.Tag += degree.tagEnding
		return
	}
	s.addTagged(n, degree.adverb, upos.Adv, "RB"+degree.tagEnding, dep.Advmod)
}
