package french

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// isNegative finds "jamais", "personne" and "aucun livre", which complete a "ne".
func isNegative(n *tree.Node) bool {
	switch {
	case n.Mention != "":
		return false
	case n.POS == upos.Noun:
		return n.Has(feat.Polarity) && !n.Has(feat.Definite) || grammar.ModifierIn(n, lists.NegativeWords) != nil
	}
	return lists.NegativeWords.Has(grammar.Word(n))
}

// addNePas adds "ne" and, unless another word completes it, "pas".
func (s *sentence) addNePas(n *tree.Node) {
	c := s.Clauses[n]
	if c == nil {
		s.negateWord(n)
		return
	}
	completed := n.Any(func(child *tree.Node) bool {
		restricts := child.Rel == dep.Advmod && lists.Restrictive.Has(grammar.Word(child)) || hasOnly(child) ||
			child.HasWord("ni") && child.Members() != nil ||
			child.IsWord("ni") && child.Members() == nil
		negatesBelow := child.Rel == dep.Xcomp && !child.Has(feat.Polarity) && child.Any(isNegative)
		return n.Has(feat.Polarity) && (restricts || negatesBelow) || child.IsWord("ni") && child.Members() != nil && s.IsSubject(child) ||
			isNegative(child) && child.Rel != dep.Discourse && !isCompletedAbove(n)
	})
	if !completed && !n.Has(feat.Polarity) {
		return
	}
	// "sans rien dire"
	withoutNe := c.Form == grammar.Participle || grammar.Marker(n) == "sans" && !n.Has(feat.Polarity)
	if !withoutNe && !grammar.ModifierIn(n, lists.Negators).IsWord("ne") {
		s.addNegator(n, "ne")
	}
	switch {
	case completed:
	case c.Form == grammar.Participle:
		s.addNegator(n, "non")
	default:
		s.addNegator(n, "pas")
	}
}

// negateWord gives "pas le chat" and "non conforme".
func (s *sentence) negateWord(n *tree.Node) {
	switch {
	case !n.Has(feat.Polarity), n.Mention != "", n.Members() != nil, n.ByRel(dep.Det).IsWord("aucun"), s.Negative.Has(n.Lower()):
	case n.POS == upos.Noun:
		s.addNegator(n, "pas")
	default:
		s.addNegator(n, "non")
	}
}

func (s *sentence) addNegator(n *tree.Node, word string) {
	s.AddFunctionWord(n, word, upos.Part, dep.Advmod)
}

// deniesObject finds the verbs whose indefinite object has "de": "n'a pas de chat", but "n'a qu'un chat".
func deniesObject(verb *tree.Node) bool {
	restricts := grammar.Modifier(verb, func(n *tree.Node) bool { return n.IsWord("que") }) != nil || verb.Any(hasOnly)
	return verb.Has(feat.Polarity) && !restricts || verb.HasWord("jamais", "guère")
}

// hasOnly finds the phrase that "ne… que" restricts.
func hasOnly(n *tree.Node) bool {
	isQue := func(child *tree.Node) bool { return child.Role == role.Modifier && child.IsWord("que") }
	return n.Any(isQue) || n.Members() != nil && hasOnly(n.Core()) ||
		n.Role.IsComplement() && grammar.IsVerb(n) && !grammar.IsTensed(n) && n.Any(hasOnly) ||
		!grammar.IsVerb(n) && grammar.Modifier(n, hasOnly) != nil
}

// isCompletedAbove finds the "rien faire" of "ne peut rien faire", whose "ne" stands by the verb above.
func isCompletedAbove(verb *tree.Node) bool {
	return verb.Rel == dep.Xcomp && !verb.Has(feat.Polarity) && verb.Parent.Has(feat.Polarity)
}

// LeavesPredicate implements engine.Clauses: the "plus" of "n'est plus disponible" belongs to the verb.
func (s *sentence) LeavesPredicate(n, predicate *tree.Node, coordinated bool) bool {
	compares := predicate.Any(func(other *tree.Node) bool { return other.Marker == "que" })
	if n.Role == role.Modifier && n.IsWord("plus") && predicate.Whole().Parent.Has(feat.Polarity) && !compares {
		return true
	}
	return s.Sentence.LeavesPredicate(n, predicate, coordinated)
}

// doubleNi gives subjects their first "ni": "ni Paul ni Marie".
func (s *sentence) doubleNi(n *tree.Node) {
	if n.IsWord("ni") && n.Members() != nil && s.IsSubject(n) && grammar.ModifierIn(n, lists.Preconjunctions) == nil {
		s.AddFunctionWord(n, "ni", upos.Cconj, dep.CcPreconj)
	}
}
