package english

import (
	"cmp"
	"strings"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// pluralPhrase inflects the head of a noun of several words: "credit cards", "points of sale".
func (g *generator) pluralPhrase(lemma string, isName bool) (string, bool) {
	if form := g.words.User.Get(lemma, lexicon.Plural); form != "" {
		return form, true
	}
	if form := lists.Plurals.Field(strings.ToLower(lemma), 0); form != "" && (!isName || strings.HasSuffix(form, "men")) {
		return likeLemma(form, lemma), true
	}
	end := len(lemma)
	for _, link := range []string{" of ", " in ", " for ", " at ", " to ", " on ", " per ", "-in-", "-of-", "-at-"} {
		if at := strings.Index(lemma, link); at > 0 {
			end = min(end, at)
		}
	}
	start := strings.LastIndexAny(lemma[:end], " -") + 1
	head := lemma[start:end]
	form, known := g.pluralNoun(head)
	if isName {
		form, known = g.pluralName(head), true
	}
	return lemma[:start] + form + lemma[end:], known
}

// isCollectiveName finds a place or a firm that stands for its people, and so is plural only to its verb and pronouns.
func (g *generator) isCollectiveName(n *tree.Node) bool {
	isBare := n.POS == upos.Propn && n.Parent != nil && !n.Has(feat.Definite) &&
		!n.Any(func(child *tree.Node) bool { return child.Fills(role.Modifier, role.Name) })
	about := g.words.About(n.Lemma)
	return isBare && !about.Classes.Has(upos.Adj) &&
		(about.Is(lexicon.Place|lexicon.Organization|lexicon.FirstName) || !g.words.InText(n.Lower()+"s"))
}

// pluralName leaves a name that ends in s as it is: the Netherlands.
func (g *generator) pluralName(name string) string {
	if form, ok := g.words.Form(name, "NNPS"); ok {
		return form
	}
	switch {
	case wordlist.EndsWith(name, "s", "S", "."):
		return name
	case g.words.About(name).Classes.Best() == upos.Noun:
		// "two Batteries", but "the Kennedys"
		form, _ := g.pluralNoun(name)
		return form
	case strings.HasSuffix(name, "y"):
		return name + "s"
	}
	return withS(name)
}

func (g *generator) pluralNoun(noun string) (form string, known bool) {
	lower := strings.ToLower(noun)
	if form = g.words.User.Get(noun, lexicon.Plural); form != "" {
		return form, true
	}
	if form = lists.Plurals.Field(lower, 0); form != "" {
		return likeLemma(form, noun), true
	}
	hasNoPlural := lists.Mass.Has(lower) && (lower == "news" || !g.words.InText(withS(lower)))
	if hasNoPlural || g.isPluralAlready(lower) || isUnitSymbol(noun) && !startsWithDigit(noun) || strings.HasSuffix(lower, ".") {
		return noun, true
	}
	for cut := 2; cut < len(lower)-2; cut++ {
		if lists.PluralEndings.Has(lower[cut:]) {
			return likeLemma(lower[:cut]+cmp.Or(lists.Plurals.Field(lower[cut:], 0), lower[cut:]), noun), true
		}
	}
	if strings.HasSuffix(lower, "sis") {
		return noun[:len(noun)-2] + "es", true
	}
	form = withS(noun)
	known = g.words.InText(strings.ToLower(form))
	if listed, ok := g.words.Form(noun, "NNS"); ok && (listed == noun && strings.HasSuffix(lower, "s") || !known) {
		return listed, true
	}
	return form, known
}

// isPluralAlready finds "scissors", "data", "1940s" and a lemma that was written in the plural.
func (g *generator) isPluralAlready(noun string) bool {
	singular, endsInS := strings.CutSuffix(noun, "s")
	isWrittenPlural := endsInS && !g.words.About(noun).IsOwn() && (startsWithDigit(noun) || g.words.About(singular).Classes.Has(upos.Noun))
	return isWrittenPlural && !strings.HasSuffix(noun, "ss") || g.isPluralOnly(noun) || lists.SamePlural.Has(noun)
}
