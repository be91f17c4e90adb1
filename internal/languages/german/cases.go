package german

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/verbsecond"
	"utter/internal/languages/wordlist"
)

// LinkPhrase implements engine.Labels.
func (s *sentence) LinkPhrase(n *tree.Node, preposition string) {
	switch {
	case preposition == beforeNoun && n.Core().POS == upos.Pron:
		n.Rel, preposition = dep.DetPoss, ""
	case preposition == beforeNoun:
		n.Rel, preposition = dep.NmodPoss, ""
	case lists.Circumpositions.Has(preposition):
		s.AddFunctionWord(n, wordlist.FirstWord(preposition), upos.Adp, dep.Case)
		s.AddFunctionWord(n, wordlist.LastWord(preposition), upos.Adp, verbsecond.Closing)
	case preposition != "" && s.repeatsPreposition(n, preposition):
		for _, leaf := range n.Leaves() {
			if leaf.Marker == "" && (leaf == n.Core() || isDetermined(leaf) || lists.Contrasting.Has(n.Lower())) {
				s.AddFunctionWord(leaf, preposition, upos.Adp, dep.Case)
			}
		}
	case preposition != "":
		s.AddFunctionWord(n, preposition, upos.Adp, dep.Case)
		if needsArticleAfter(preposition, n.Core()) {
			supplyArticle(n)
		}
	case n.Rel == dep.Obj && isPredicateNoun(n):
		n.Rel = dep.Xcomp
	}
	if preposition != "" || n.Rel == dep.Obl || !n.IsMember() && !n.Fills(role.Modifier, role.Name) {
		s.assignCase(n, preposition)
	}
}

// repeatsPreposition finds "im Rathaus und in der Halle", where the first has fused with its article.
func (s *sentence) repeatsPreposition(n *tree.Node, preposition string) bool {
	first := n.Core()
	if first == n || first.Marker != "" {
		return false
	}
	article := lists.Endings.Field("article."+s.pack.column(first), slices.Index(cases, feat.Dat))
	return lists.Contrasting.Has(n.Lower()) || first.IsDefinite() && lists.Contractions.Has(preposition+" "+article)
}

func isPredicateNoun(n *tree.Node) bool {
	return n.Role == role.Predicate || n.Role == role.A2 && n.Marker == "" && lists.Linking.Has(n.Parent.Lower()) && !grammar.IsClause(n)
}

func (s *sentence) assignCase(n *tree.Node, preposition string) {
	// "im Allgemeinen"
	standsForNoun := preposition != "" && n.Core().POS == upos.Adj && n.Core().Has(feat.Definite)
	if !grammar.IsNominal(n) && !standsForNoun {
		return
	}
	if preposition == "" && n.Parent != nil && !n.Fills(role.Appos, role.Name) {
		// The preposition of a first member holds for the rest.
		preposition = grammar.Marker(n.Core())
	}
	var options []string
	for _, option := range s.possibleCases(n, preposition) {
		options = append(options, string(option))
	}
	chosen := feat.Value(s.Choose(grammar.Case, n, options...))
	for _, leaf := range append(n.Leaves(), n) {
		leaf.Case = chosen
	}
}

func (s *sentence) possibleCases(n *tree.Node, preposition string) []feat.Value {
	if n.Parent == nil {
		return []feat.Value{feat.Nom}
	}
	head := n.Whole().Parent.Core()
	isUnmarked := n.Feat(feat.Enclose) == feat.Paren || !showsGenitive(n.Core()) && n.Core().POS != upos.Pron
	switch {
	case preposition != "":
		return s.casesAfter(preposition, n, head)
	case n.Role == role.Adjunct && n.Marker == "" && !n.IsMember():
		// "stieg drei Prozent"
		return []feat.Value{feat.Acc}
	case n.Role == role.Appos && head.Case != feat.Nom && head.Case != "" && isUnmarked:
		// With no article, or in brackets, it need not agree: "des Herstellers Braun".
		return []feat.Value{head.Case, feat.Nom}
	case n.Fills(role.Adjunct, role.Place, role.Goal) && n.Rel != dep.Xcomp && n.BaseRel() != dep.Nsubj:
		return []feat.Value{feat.Acc, feat.Nom, feat.Gen, feat.Dat}
	}
	return []feat.Value{s.structuralCase(n, head)}
}

func (s *sentence) structuralCase(n, head *tree.Node) feat.Value {
	verb := grammar.Word(head)
	takesDative := s.takesDative(head) && (head.ByRole(role.A3) == nil || !lists.Reports.Has(verb))
	switch isSubject := n.BaseRel() == dep.Nsubj; {
	case isSubject && head.Has(feat.Existential), n.Fills(role.Time, role.Modifier):
		// "es gibt einen Fehler", "jeden Tag"
		return feat.Acc
	case n.Role == role.Owner, n.Role == role.Measured && isShare(head) && isDetermined(n.Core()):
		return feat.Gen
	case n.Fills(role.Appos, role.Measured):
		return cmp.Or(head.Case, feat.Nom)
	case isSubject, n.Rel == dep.Xcomp, !n.Role.IsArgument():
		return feat.Nom
	case grammar.IsNominal(head), n.Role != role.A3 && lists.Genitive.Has(verb):
		return feat.Gen
	case n.Role == role.A3 && verb == "nennen" && head.ByRole(role.A2) != nil && isDetermined(head.ByRole(role.A2).Core()) &&
		!s.namesPerson(head.ByRole(role.A2).Core()) &&
		(n.Core().IsDefinite() || n.Core().POS == upos.Pron):
		// "nennt ihr den Preis", but "nennt ihn einen Freund"
		return feat.Dat
	case n.Role == role.A3 && lists.AccusativeRecipient.Has(verb):
		return feat.Acc
	case n.Role == role.A3, takesDative, head.POS == upos.Adj && verb != "wert" && verb != "gewohnt":
		return feat.Dat
	}
	return feat.Acc
}

// What the list of prepositions says in the place of a case.
const (
	// sameCase is that of the word compared with: "als", "wie".
	sameCase feat.Value = "Same"
	// twoWay is the dative for a place, and the accusative for a goal.
	twoWay feat.Value = "Both"
)

func (s *sentence) casesAfter(preposition string, n, head *tree.Node) []feat.Value {
	if lists.Circumpositions.Has(preposition) {
		return []feat.Value{feat.Value(lists.Circumpositions.Field(preposition, 0))}
	}
	word := preposition
	if !lists.Prepositions.Has(word) {
		word = wordlist.LastWord(word)
	}
	switch takes := feat.Value(lists.Prepositions.Field(word, 0)); {
	case takes == feat.Gen && n.Core().IsPlural() && !showsGenitive(n.Core()):
		// "wegen Bauarbeiten"
		return []feat.Value{feat.Dat}
	case takes == sameCase && head.ByRole(role.A2).Core().IsA(upos.Noun, upos.Propn, upos.Pron) && !s.IsSubject(head.ByRole(role.A2)) &&
		word == "als" && lists.Classifying.Has(head.Lower()):
		// "bezeichnet es als einen Fehler"
		return []feat.Value{feat.Acc}
	case takes == sameCase:
		return []feat.Value{feat.Nom, feat.Acc}
	case takes == "":
		return []feat.Value{feat.Dat, feat.Gen, feat.Acc, feat.Nom}
	case takes != twoWay:
		return []feat.Value{takes}
	}
	if settled := s.twoWayCase(word, preposition != word && !slices.Contains(tables.Than, wordlist.FirstWord(preposition)),
		n.Whole(), head); settled != "" {
		return []feat.Value{settled}
	}
	if leansToAccusative(word) {
		return []feat.Value{feat.Acc, feat.Dat}
	}
	return []feat.Value{feat.Dat, feat.Acc}
}

func leansToAccusative(preposition string) bool {
	return preposition == "auf" || preposition == "über"
}

// twoWayCase is "" where the model chooses. endsPhrase is set for the "auf" of "in Bezug auf".
func (s *sentence) twoWayCase(preposition string, endsPhrase bool, n, head *tree.Node) feat.Value {
	switch {
	case n.Role == role.Goal, n.Role == role.Time && leansToAccusative(preposition):
		return feat.Acc
	case n.Fills(role.Place, role.Time),
		n.Role == role.Adjunct && (preposition == "in" || preposition == "vor") && lists.Times.Has(grammar.Word(n)) && isNumbered(n.Core()):
		return feat.Dat
	}
	if head == nil {
		return ""
	}
	for _, list := range []wordlist.List{lists.Governs, lists.GovernsFurther, lists.TwoWayUses} {
		if entry := verbEntry(head); list.Field(entry, 0) == preposition && list.Field(entry, 1) != "" {
			return feat.Value(list.Field(entry, 1))
		}
	}
	describesState := head.POS == upos.Adj || grammar.Word(head) == "sein"
	governs, inCase, _ := strings.Cut(s.pack.words.About(head.Lemma).Governs(head.POS), "+")
	switch {
	case governs == preposition && inCase != "":
		return feat.Value(inCase)
	case endsPhrase, n.Role.IsArgument() && leansToAccusative(preposition):
		return feat.Acc
	case preposition == "vor" && n.Role.IsArgument(), describesState && !leansToAccusative(preposition):
		return feat.Dat
	case lists.Placing.Has(grammar.Word(head)):
		return feat.Acc
	case grammar.IsVerb(head) && leansToAccusative(preposition) && head.Has(feat.Reflex) && !s.namesPlace(n.Core()):
		// "freut sich auf den Besuch"
		return feat.Acc
	case head.POS == upos.Noun && preposition == "an" && !s.namesPerson(n.Core()):
		// "ein Mangel an Daten"
		return feat.Dat
	}
	return ""
}

// showsGenitive reports whether some word of a noun's phrase would have a genitive ending.
func showsGenitive(n *tree.Node) bool {
	hasArticle := n.IsDefinite() || n.IsIndefinite() && !n.IsPlural() || takesKein(n) && n.Has(feat.Polarity)
	return hasArticle || n.ByRole(role.Owner).Core().IsA(upos.Pron) || n.Mention != "" || n.POS == upos.Det ||
		grammar.Modifier(n, func(child *tree.Node) bool { return child.IsA(upos.Adj, upos.Det) }) != nil
}
