package french

import (
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/romance"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// SaysPlural implements engine.Nouns.
func (s *sentence) SaysPlural(modifier *tree.Node) bool {
	isQuantity := modifier.Role == role.Modifier && lists.Quantities.Has(grammar.Word(modifier)) && !modifier.IsWord("un peu")
	return isTwoOrMore(modifier) || isQuantity && !modifier.Parent.Has(feat.Definite) && s.isMostlyPlural(modifier.Parent)
}

// isMostlyPlural tells "beaucoup de clients" from "beaucoup de retard".
func (s *sentence) isMostlyPlural(noun *tree.Node) bool {
	word, words := wordlist.FirstWord(noun.Lower()), s.pack.words
	if noun.POS != upos.Noun || lists.MassNouns.Has(word) || words.About(noun.Lemma).IsMass() {
		return false
	}
	plural, _ := s.pack.pluralOf(word)
	return s.IsPerson(noun) || words.Likelihood("des", plural) > words.Likelihood("de", word)
}

// Measures implements engine.Nouns. A noun with no count or article describes: "un taux record".
func (s *sentence) Measures(modifier, noun *tree.Node) bool {
	isCounted := modifier.Feats.Has(feat.Definite, feat.Number, feat.Literal) || modifier.Children != nil
	return (isCounted || wordlist.In(modifier.Lower(), lists.Measures, lists.Shares)) && s.Sentence.Measures(modifier, noun)
}

// isTwoOrMore is false for the "1,5" of "1,5 litre".
func isTwoOrMore(n *tree.Node) bool {
	leaves := n.Leaves()
	word := leaves[len(leaves)-1].Lower()
	if lists.Magnitudes.Has(wordlist.LastWord(word)) {
		return true
	}
	whole, _, _ := strings.Cut(strings.Replace(grammar.LastFigure(word, lists.Numbers), ".", ",", 1), ",")
	return grammar.IsCardinal(n) && !slices.Contains([]string{"0", "1", "un", "une", "zéro"}, whole) || lists.PluralWords.Has(word)
}

// Gender implements romance.Own.
func (s *sentence) Gender(n *tree.Node) feat.Value {
	gender, _ := s.pack.genderOf(n)
	return gender
}

// IsPerson implements romance.Own.
func (s *sentence) IsPerson(n *tree.Node) bool {
	word := wordlist.FirstWord(grammar.Word(n))
	isPronoun := n.POS == upos.Pron && (s.StatedPronoun(n) != "" || word == "qui" || word == "celui")
	about := s.pack.words.About(n.Lemma)
	return isPronoun || wordlist.In(word, lists.Persons, lists.FirstNames) ||
		about.Is(lexicon.Person) && !about.Is(lexicon.Place) && !n.Literal()
}

// determine adds a noun's article.
func (s *sentence) determine(n *tree.Node) {
	if n.Mention != "" || n.Members() != nil || s.Clauses[n] != nil || !grammar.IsNominal(n) {
		return
	}
	if n.POS != upos.Noun && inflectsLikeDeterminer(n) && engine.WholeOf(n, "de") != nil {
		n.Set(feat.Gender, s.Gender(n))
	}
	endsInMagnitude := func(count *tree.Node) bool {
		return count.POS == upos.Num && lists.Magnitudes.Has(wordlist.LastWord(count.Lower()))
	}
	if n.POS == upos.Noun && !n.Has(feat.Definite) &&
		(grammar.ModifierIn(n, lists.Quantities) != nil || grammar.Modifier(n, endsInMagnitude) != nil) {
		s.AddFunctionWord(n, "de", upos.Adp, romance.AfterQuantity)
		return
	}
	if date.MatchString(n.Lemma) && !slices.Contains([]string{"", "en"}, grammar.Marker(n)) && n.Whole().Role != role.Name {
		// "du 3 avril au 17 mai"
		makeDefinite(n)
	}
	article := s.chooseArticle(n)
	if article == "" {
		return
	}
	added := s.AddFunctionWord(n, article, upos.Det, dep.Det)
	isPartitive := article == "du" || article == "de" || article == "un" && n.IsPlural()
	followsEn := n.POS == upos.Propn && n.IsDefinite() && grammar.Marker(n) == "en"
	if n.Marked(withoutArticle) || followsEn || isPartitive && wordlist.LastWord(n.ByRel(dep.Case).Lower()) == "de" {
		// "en France", "besoin de livres"
		added.Mention = tree.Gap
		return
	}
	added.SetMark(grammar.Agreement, s.Concord(n))
}

// replacesArticle finds "mon" and "chaque". "Tout" does so only in "tout homme".
func replacesArticle(n *tree.Node) bool {
	if n.Role == role.Owner {
		return n.Marker == "" && romance.IsPersonal(n) && !n.Parent.IsIndefinite()
	}
	return n.Role == role.Modifier && lists.Determiners.Has(grammar.Word(n)) && (!n.IsWord("tout") || !n.Parent.Has(feat.Definite))
}

func (s *sentence) chooseArticle(n *tree.Node) string {
	whole, owner := n.Whole(), n.ByRole(role.Owner)
	isObject := whole.Rel == dep.Obj || whole.BaseRel() == dep.Nsubj && whole.Parent.Has(feat.Existential)
	isListed := lists.MassNouns.Has(wordlist.FirstWord(n.Lower())) || s.pack.words.About(n.Lemma).IsMass()
	isMass := isListed && !n.IsPlural() && n.ByRole(role.Modifier) == nil
	// "achète du pain", "achète des livres"
	needsPartitive := isObject && (isMass || n.IsPlural() && n.POS == upos.Noun) && !hasDeterminer(n) &&
		grammar.Modifier(whole.Core(), grammar.IsCardinal) == nil
	switch {
	case n.Any(replacesArticle):
		return ""
	case n.IsIndefinite() && n.Feat(feat.NumType) == feat.Frac && !(isObject && deniesObject(whole.Parent)):
		return "du"
	case n.Has(feat.Polarity) && n.POS == upos.Noun && !n.Has(feat.Definite):
		return "aucun"
	case n.IsDefinite(), owner != nil && owner.Mention == tree.Relative && !n.IsIndefinite():
		return "le"
	case !n.Has(feat.Definite) && !needsPartitive:
		return ""
	case isObject && deniesObject(whole.Parent):
		return "de"
	case n.IsPlural() && grammar.Modifier(n, grammar.IsCardinal) != nil:
		return ""
	case isMass && (!n.Has(feat.Definite) || !lists.Portions.Has(n.Lower())):
		return "du"
	}
	return "un"
}

func hasDeterminer(n *tree.Node) bool {
	return n.Has(feat.Definite) || grammar.NearestOwner(n).Core().IsA(upos.Pron) ||
		grammar.ModifierIn(n, lists.Determiners) != nil ||
		grammar.Modifier(n, func(child *tree.Node) bool { return grammar.IsCardinal(child) || child.POS == upos.Det }) != nil
}

// TakesArticle implements engine.Nouns: "le roi du Maroc", but "le roi de France".
func (s *sentence) TakesArticle(name *tree.Node) bool {
	about := s.pack.words.About(name.Lemma)
	followsDe := name.Whole().Role == role.Owner || grammar.Marker(name) == "de"
	return about.Is(lexicon.Article) && !about.Is(lexicon.FirstName) && !(followsDe && about.Locative == "en")
}
