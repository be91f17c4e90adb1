package english

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// isQuestionWord also finds the head of a free relative: "what he said".
func isQuestionWord(n *tree.Node) bool {
	word := firstWord(n.Lower())
	return !n.Literal() && n.Mention == "" && !n.Added() && n.POS != "PROPN" && !grammar.IsVerb(n) && (in(word, "question-words") || word == "whatever" || word == "whoever")
}

func asksSomething(n *tree.Node) bool {
	return isQuestionWord(n) && n.ByRole(tree.RoleRelative) == nil && n.Role != "NAME"
}

// questionWordIn finds a question word of a clause or of its complements, the subject first.
func (s *sentence) questionWordIn(verb *tree.Node) *tree.Node {
	const deepest = 8
	var find func(n *tree.Node, depth int) *tree.Node
	find = func(n *tree.Node, depth int) *tree.Node {
		if asksSomething(n) {
			return n
		}
		if depth == deepest || n != verb && grammar.IsVerb(n) && (n.Role != "A2" && n.Role != "A3" || s.landing(n) == n) {
			return nil
		}
		if c := s.clauses[n]; c != nil && c.subject != nil && c.subject.Parent == n {
			if found := find(c.subject, depth+1); found != nil {
				return found
			}
		}
		for _, child := range n.Children {
			if child.Role == tree.RoleRelative || child.Role == "PARATAXIS" || child.Role == "APPOS" || child.Role == "DEP" || child.IsMember() && n.Core() != child {
				continue
			}
			if found := find(child, depth+1); found != nil {
				return found
			}
		}
		return nil
	}
	return find(verb, 0)
}

// landing is the clause that a question word inside verb's clause moves to the front of.
func (s *sentence) landing(verb *tree.Node) *tree.Node {
	const highest = 8
	fallback := (*tree.Node)(nil)
	for n, steps := verb, 0; steps < highest; steps++ {
		c := s.clauses[n]
		if c != nil && n.Feat("ClauseType") == "Int" {
			return n
		}
		if c != nil && fallback == nil && c.form == finite {
			fallback = n
		}
		if n.Parent == nil || n.Role != "A2" && n.Role != "A3" && n.Role != grammar.RolePredicate || n.Marker != "" || isMain(n) {
			break
		}
		// "What did you decide to buy?" asks at the top; "Do you know what he bought?" does not.
		if c != nil && in(n.Parent.Lower(), "takes-question") && (c.form == finite || !in(n.Parent.Lower(), "takes-infinitive") || n.Parent.Feat("ClauseType") != "Int") {
			return n
		}
		n = n.Parent
	}
	return pick(fallback != nil, fallback, verb)
}

// front moves question words, relative pronouns and pinned phrases to the start of their clause.
func (s *sentence) front(n *tree.Node) {
	switch c := s.clauses[n]; {
	case n.Mention == tree.Relative:
		s.frontRelative(n)
	case c != nil && n.Whole().Role != tree.RoleRelative && n.Feat("Mood") != "Imp" && s.landing(n) == n:
		if word := s.questionWordIn(n); word != nil {
			s.frontQuestion(word, n, c)
		}
	}
	if n.Has("Front") && n.Parent != nil && !n.Has("lin") && !n.IsMember() {
		s.frontPinned(n)
	}
}

func (s *sentence) frontRelative(n *tree.Node) {
	relative, verb := grammar.RelativeClause(n), n.Parent
	if relative == nil {
		return
	}
	for verb != relative && !(verb.IsMember() && verb.Whole() == relative) {
		verb = verb.Parent
	}
	phrase := grammar.PiedPiped(n, nil).Whole()
	if phrase.Role == grammar.RolePredicate && n != phrase && n.Role != "POSS" {
		phrase = n
	}
	if !phrase.Under(verb) || phrase == verb {
		return
	}
	if n.Lemma == "that" {
		s.strandPreposition(phrase)
	}
	if n.Case != genitive {
		n.Case = pick(n.ByRel("case") != nil || n.BaseRel() == "obj", accusative, nominative)
	}
	grammar.Front(phrase, verb.Core())
}

func (s *sentence) frontQuestion(word, verb *tree.Node, c *clause) {
	phrase := grammar.PiedPiped(word, nil).Whole()
	if phrase.Role == grammar.RolePredicate && grammar.IsArgument(word.Role) && word.Parent == phrase {
		phrase = word
	}
	if phrase == verb || !phrase.Under(verb) || phrase.Has(grammar.Fronted) {
		return
	}
	c.subjectAsks = c.subject == phrase && !verb.Has("Existential")
	if grammar.IsArgument(phrase.Role) || phrase == word && word.POS == "PRON" && phrase.Role != "POSS" {
		s.strandPreposition(phrase)
	}
	if word.Tag == "PRP" && word.Case != genitive {
		word.Case = pick(word.ByRel("case") != nil, accusative, nominative)
	}
	grammar.Front(phrase, verb)
}

func (s *sentence) strandPreposition(phrase *tree.Node) {
	if preposition := phrase.ByRel("case"); preposition != nil && preposition.Added() && preposition.Tag == "IN" {
		preposition.Attach(phrase.Parent)
		preposition.Rel = "obl"
	}
}

// frontPinned lifts a phrase with Front out of a predicate or a complement that has no tense.
func (s *sentence) frontPinned(n *tree.Node) {
	for head := n.Parent; head != nil; head = head.Parent {
		c := s.clauses[head]
		if c != nil && (c.form == finite || head.Role != "A2") {
			if head != n.Parent {
				n.Raise(head)
			}
			return
		}
		if c == nil && (head.Role != grammar.RolePredicate || n.Role == tree.RoleModifier || n.Role == "POSS" || n.Role == "NAME") {
			return
		}
	}
}
