package grammar

import (
	"cmp"
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Word is the lemma that word lists know a phrase by; a literal has none.
func Word(n *tree.Node) string {
	if n = n.Core(); n == nil || n.Literal() {
		return ""
	}
	return n.Lower()
}

// IsTensed reports whether a node has a grammeme that makes its clause finite.
func IsTensed(n *tree.Node) bool { return n.Has(feat.Tense) || n.Has(feat.Modal) || n.Has(feat.Mood) }

// EntryOf is a word's entry in the lists of verbs, where a reflexive one has its pronoun: "se souvenir".
func EntryOf(n *tree.Node, reflexive string) string {
	if n.Has(feat.Reflex) {
		return reflexive + " " + Word(n)
	}
	return Word(n)
}

// IsVerb reports whether a node is the full mention of a verb.
func IsVerb(n *tree.Node) bool { return n.IsA(upos.Verb, upos.Aux) && n.Mention == "" }

// IsClause reports whether a phrase is a clause, or a coordination that starts with one.
func IsClause(n *tree.Node) bool {
	core := n.Core()
	return IsVerb(core) || IsTensed(core) && core.Mention == ""
}

// IsMain reports whether a clause is a sentence of its own: the top, a quotation, or one set beside another.
func IsMain(n *tree.Node) bool {
	whole := n.Whole()
	return whole.Parent == nil || Marker(n) == "" && whole.Role != role.Relative && (whole.Role == role.Parataxis || whole.IsQuoted())
}

// IsNominal reports whether a phrase is like a noun, as "the poor" and any pronoun are.
func IsNominal(n *tree.Node) bool {
	core := n.Core()
	return core.IsA(upos.Noun, upos.Propn, upos.Pron, upos.Num, upos.Sym, upos.X, upos.Det) ||
		core.Mention != "" && n.Role != role.Modifier || core.Has(feat.Definite) && !IsVerb(core)
}

// IsCardinal reports whether a phrase is a number that counts.
func IsCardinal(n *tree.Node) bool { return n.Core().POS == upos.Num && !n.Core().IsOrdinal() }

// IsLoose reports whether a phrase stands outside its head's syntax: "yes, Anna, it works".
func IsLoose(n *tree.Node) bool { return n.Is(dep.Parataxis, dep.Vocative, dep.Discourse, dep.Dep) }

// IsFunctionWord reports whether grammar added a word. An added copula is none, since it stands for its clause.
func IsFunctionWord(n *tree.Node) bool { return n.Added() && n.Role == "" }

// IsFronted reports whether a phrase has moved to the front as a question or a relative pronoun.
func IsFronted(n *tree.Node) bool { return n.Marked(Fronted) }

// IsPinnedFront reports whether the author put a phrase first.
func IsPinnedFront(n *tree.Node) bool { return n.Has(feat.Front) }

// Modifier is the first word that describes n and matches.
func Modifier(n *tree.Node, match func(*tree.Node) bool) *tree.Node {
	return n.Find(func(child *tree.Node) bool { return child.Role == role.Modifier && match(child) })
}

// ModifierIn is the first word that describes n and is in one of the lists.
func ModifierIn(n *tree.Node, lists ...wordlist.List) *tree.Node {
	return Modifier(n, func(child *tree.Node) bool { return wordlist.In(Word(child), lists...) })
}

// Marker is the word that the input pins on a phrase or on its coordination, or "".
func Marker(n *tree.Node) string {
	for n.Marker == "" && n.IsMember() {
		n = n.Parent
	}
	return Spoken(n.Marker)
}

// Spoken is the word of a marker or of an answer, which for Nothing is "".
func Spoken(word string) string {
	if word == Nothing {
		return ""
	}
	return word
}

// VerbAbove is the nearest verb that a node lies under, or nil.
func VerbAbove(n *tree.Node) *tree.Node {
	for n = n.Whole().Parent; n != nil; n = n.Whole().Parent {
		if IsVerb(n.Core()) {
			return n.Core()
		}
	}
	return nil
}

// HasHelper reports whether a verb has an auxiliary with a relation, said or shared.
func HasHelper(verb *tree.Node, rel dep.Relation) bool {
	return verb.Any(func(n *tree.Node) bool { return n.Added() && n.Rel == rel })
}

// HasSpokenSubject reports whether a verb has a subject that is no gap.
func HasSpokenSubject(verb *tree.Node) bool {
	subject := verb.ByRel(dep.Nsubj)
	return subject != nil && !subject.Silent()
}

// NearestOwner is the one of a noun's owners that may stand before it: a pronoun, or else the first.
func NearestOwner(noun *tree.Node) *tree.Node {
	isPronoun := func(n *tree.Node) bool {
		return n.Role == role.Owner && n.Marker == "" && (n.Mention != "" || n.POS == upos.Pron)
	}
	return cmp.Or(noun.Find(isPronoun), noun.ByRole(role.Owner))
}

// IsFootnote finds a literal such as "[3]", which follows its phrase with no mark.
func IsFootnote(n *tree.Node) bool {
	return n.Fills(role.Dep) && n.Literal() && strings.HasPrefix(n.Lemma, "[")
}

// IsTag finds the "he said" that is set beside what was said.
func IsTag(n *tree.Node, reports wordlist.List) bool {
	return n.Fills(role.Parataxis) && IsVerb(n) && IsTensed(n) && n.ByRole(role.A1) != nil && n.ByRole(role.A2) == nil &&
		n.Marker == "" && reports.Has(n.Lower())
}

// DescribesSubject finds the "tired" of "Tired, she left", which anywhere else would describe another word.
func DescribesSubject(n *tree.Node) bool {
	return n.Role == role.Adjunct && n.Marker == "" && n.Feat(feat.Enclose) == feat.Comma && n.IsA(upos.Adj)
}

// IsComment finds a circumstance that only commas set off: "The dam burst, flooding the valley".
func IsComment(n *tree.Node) bool {
	return n.Role == role.Adjunct && Marker(n) == "" && n.Feat(feat.Enclose) == feat.Comma
}
