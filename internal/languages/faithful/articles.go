package faithful

import (
	"fmt"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// checkArticle accounts for the article that a word's Definite asks for, or that the word cannot go without.
func (r *reader) checkArticle(n *tree.Node) error {
	stated := readback.Named(n.Feat(feat.Definite))
	if stated == 0 {
		if article := r.added(n, dep.Det, readback.Def|readback.Ind); article != nil && !r.needsArticle(n, article) {
			return fmt.Errorf("it says %q before %q, which has no Definite", article.Form, n.Form)
		} else if article != nil {
			r.account(article)
		}
		return nil
	}
	if r.account(r.added(n, dep.Det, stated)) {
		return nil
	}
	if r.added(n, dep.Det, readback.Def|readback.Ind) != nil || !r.goesWithoutArticle(n, stated) {
		return notSaid(n, feat.Definite)
	}
	return nil
}

// needsArticle finds "the Netherlands", "am Montag", "dont le nom" and "achète du pain".
func (r *reader) needsArticle(n, article *tree.Node) bool {
	if r.mayBe(article, readback.Ind) {
		whole := firstMember(n)
		isObject := whole.Rel == dep.Obj || whole.BaseRel() == dep.Nsubj && whole.Parent.Has(feat.Existential)
		count := r.countOf(n)
		isDetermined := count != nil && !count.Any(isMember) || grammar.NearestOwner(n).IsA(upos.Pron)
		return r.mayBe(article, readback.Partitive) && isObject && !isDetermined && (r.isPlural(n) || r.pack.Knows(n, readback.Mass))
	}
	ownsRelative := func(word *tree.Node) bool {
		return word.Mention == tree.Relative && word.Governor() == n && word.Role == role.Owner
	}
	return !n.Added() && (r.pack.Knows(n, readback.TakesArticle) ||
		r.pack.Knows(n, readback.TakesArticleAsTime) && r.fills(n.Node, role.Time) ||
		r.pack.Knows(n, readback.TakesArticleAsPlace) && r.fills(n.Node, role.Place, role.Goal) ||
		r.table.Partitive && slices.ContainsFunc(r.Nodes, ownsRelative))
}

func (r *reader) goesWithoutArticle(n *tree.Node, stated readback.Signs) bool {
	if grammar.IsVerb(n) || n.POS == upos.Pron || n.Mention != "" || r.isDetermined(n, stated) ||
		isMember(n) && r.isDetermined(n.Parent, stated) {
		return true
	}
	if stated == readback.Def {
		hasOwn := slices.ContainsFunc(r.table.Readings(wordlist.FirstWord(r.spelling(n))), func(first readback.Reading) bool {
			return first.Has(readback.Def)
		})
		isInLink := firstMember(n).Any(func(link *tree.Node) bool { return link.Rel == dep.Case && r.holdsArticle(link, n) }) ||
			n.Any(func(link *tree.Node) bool { return link.Rel == dep.Case && r.holdsArticle(link, n) })
		return hasOwn || isInLink || r.table.VerbFinal && n.Role == role.Modifier
	}
	isNegated := n.Any(func(child *tree.Node) bool { return child.Rel == dep.Det && r.mayBe(child, readback.Neg) })
	keepsArticle := func(modifier *tree.Node) bool {
		return r.pack.Knows(modifier, readback.KeepsArticle) && r.countOf(n) == modifier
	}
	if grammar.Modifier(n, keepsArticle) != nil && !isNegated && r.isPlural(n) && n.POS == upos.Noun {
		return false
	}
	isNumbered := grammar.Modifier(n, func(child *tree.Node) bool {
		return child.POS == upos.Num && !child.IsOrdinal() && (r.isPlural(n) || r.mayBe(child, readback.Sing))
	}) != nil
	if n.POS != upos.Noun || isNegated || isNumbered {
		return true
	}
	isUncounted := r.isPlural(n) || r.pack.Knows(n, readback.Mass)
	if !r.table.Partitive {
		return isUncounted
	}
	// "besoin de livres"
	followsDe := func(link *tree.Node) bool {
		return link.BaseRel() == dep.Case && slices.ContainsFunc(r.table.Readings(wordlist.LastWord(r.plain(r.spelling(link)))),
			func(last readback.Reading) bool { return last.Has(readback.Ind) })
	}
	return (isUncounted || n.Has(feat.NumType)) && (n.Any(followsDe) || firstMember(n).Any(followsDe))
}

// holdsArticle finds a marker that is written "zum", and the "en" of "en France".
func (r *reader) holdsArticle(link, n *tree.Node) bool {
	return r.mayBe(link, readback.Def) || n.POS == upos.Propn && r.mayBe(link, readback.Oblique)
}

// isDetermined reports whether a word of the graph takes the article's place: "this", "her", "Anna's".
func (r *reader) isDetermined(n *tree.Node, stated readback.Signs) bool {
	return n.Any(func(child *tree.Node) bool {
		isOwner := child.Role == role.Owner && child.Index < n.Index && child.Is(dep.NmodPoss, dep.DetPoss) &&
			(stated == readback.Def || child.Marker != "")
		return isOwner || child.Role == role.Modifier && r.pack.Knows(child, readback.Determines)
	})
}
