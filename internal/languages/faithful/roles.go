package faithful

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
)

// hasRole reads who does what to whom from relations, voice and order. Without a
// pack the relations are guesses, so the deep label has to do.
func (r *reader) hasRole(n *tree.Node, wanted role.Role) bool {
	verb := n.Parent
	switch {
	case r.pack == nil || n.Role != wanted:
		return n.Role == wanted
	case n.Silent() && !r.mayBeGap(n), !r.hasItsLink(n):
		return false
	case n.Silent() && n.Rel == "":
		return true
	case n.Origin != nil && !verb.Added() || !grammar.IsVerb(verb):
		return true
	case !n.Silent() && !r.standsAsItsRelation(n):
		return false
	}
	isSubject, g := n.BaseRel() == dep.Nsubj || n.BaseRel() == dep.Csubj, r.written[verb.Index].group
	// A participle with no object is active: "the guests arrived yesterday".
	mayBeActive := g.isReduced() && verb.Has(feat.VerbForm) && verb.ByRole(role.A2) == nil && wanted == role.A1
	passive := g.isPassive() && (!mayBeActive || !isSubject)
	switch {
	case wanted == role.A1 && isSubject:
		return !passive
	case wanted == role.A1 && n.Is(dep.Obj, dep.Iobj):
		return verb.Rel == dep.Xcomp
	case wanted == role.A1:
		// An agent that is not the subject: of a passive or a causative, beside another, or a clause that lent its subject.
		return passive || verb.Rel == dep.Xcomp || verb.ByRel(dep.Nsubj) != nil || verb.ByRel(dep.Csubj) != nil || verb.ByRel(dep.Expl) != nil ||
			verb.Find(func(other *tree.Node) bool { return other.Role == role.A1 && other.Silent() }) != nil
	}
	return !isSubject || passive
}

// hasItsLink finds a noun that lacks the preposition of its role, and a subject or an object that has one.
func (r *reader) hasItsLink(n *tree.Node) bool {
	if n.Marker == grammar.Nothing || n.Mention != "" || !n.IsA(upos.Noun, upos.Propn) {
		return true
	}
	link := n.Find(func(child *tree.Node) bool { return child.Rel == dep.Case && child.Added() })
	switch {
	case n.Marker != "" && !n.Fills(role.Place, role.Goal):
	case n.BaseRel() == dep.Nsubj || n.Is(dep.Obj, dep.Iobj):
		return link == nil
	case n.Rel == dep.OblAgent && n.Origin == nil:
		return link != nil && r.mayBe(link, readback.Agent)
	case n.POS == upos.Noun && (n.Fills(role.Place, role.Goal) || n.Role == role.Owner && !r.table.VerbFinal):
		// The "'s" of "Anna and Ben's" stands by the last member.
		return n.ByRel(dep.Case) != nil || n.Role == role.Owner && n.Any(isMember) || r.pack.Knows(n, readback.BarePlace)
	}
	return true
}

// mayBeGap reports whether a reader can supply a phrase that is not said: from another conjunct, from the noun of a
// relative clause, or as the subject of what has no tense.
func (r *reader) mayBeGap(n *tree.Node) bool {
	head := copulaOf(n.Parent)
	isConjunct := isMember(head) || head.Any(isMember)
	if n.Role != role.Owner && (isConjunct || n.Role == role.A1 && (!grammar.IsVerb(head) || head != n.Parent)) {
		return true
	}
	g := r.written[head.Index].group
	isSubject := n.Role == role.A1 || n.Role.IsComplement() && g.isPassive() || n.BaseRel() == dep.Nsubj || n.BaseRel() == dep.Csubj
	if isSubject && (g.Has(readback.NonFinite) || !grammar.IsTensed(head) && head.Parent != nil || head.IsCommand()) ||
		g.Has(readback.Inf) && head.Parent.IsA(upos.Adj) {
		return true
	}
	for ; head != nil; head = head.Parent {
		if head.Role == role.Relative {
			return true
		}
	}
	return false
}

// standsAsItsRelation finds a subject that a reader would take for the object, and the like.
func (r *reader) standsAsItsRelation(n *tree.Node) bool {
	verb := n.Parent
	object := verb.ByRel(dep.Obj)
	if n.BaseRel() == dep.Nsubj && n.Mention == tree.Pronoun && grammar.Corefer(n, object) && object.Mention == "" && object.POS != upos.Pron {
		// "They hurt the children" is not reflexive.
		return false
	}
	if object == nil || object.Silent() || verb.Has(feat.Existential) || hasMoved(object) {
		return true
	}
	switch isClitic := object.POS == upos.Pron && (r.table.VerbFinal || r.table.Clitics); {
	case n.BaseRel() == dep.Nsubj:
		return isClitic || n.Index < object.Index
	case r.table.VerbFinal || isClitic:
		return true
	case n.Rel == dep.Iobj && !r.table.Clitics && n.POS != upos.Pron:
		return n.Index < object.Index
	}
	return n != object || n.Index > verb.Index
}

func hasMoved(n *tree.Node) bool {
	return n.Origin != nil || grammar.IsFronted(n) || n.Has(feat.Front) || n.Pins.Has(feat.Place, feat.Precedes, feat.Follows, tree.Rank)
}

// casesOf is the cases in which a reader takes a phrase for what it is.
func (r *reader) casesOf(n *tree.Node) readback.Signs {
	whole := firstMember(n)
	verb := whole.Parent
	hasLink := n.ByRel(dep.Case) != nil || whole.ByRel(dep.Case) != nil
	isPlain := r.table.VerbFinal && n == whole && n.Marker == "" && n.POS == upos.Noun && !n.Pins.Has(feat.Case)
	switch {
	case r.table.VerbFinal && n == whole && hasLink && r.caseAfterLink(n) != 0 && !n.Pins.Has(feat.Case):
		return r.caseAfterLink(n)
	case isPlain && n.Role == role.Owner && !hasLink:
		return readback.Gen
	case isPlain && n.Role == role.Place && hasLink:
		return readback.Dat
	case whole.Pins.Has(feat.Case) || !grammar.IsVerb(verb) || hasLink:
	case whole.Origin != nil && !verb.Added():
	case verb.Has(feat.Existential) && !r.table.VerbFinal:
	case verb.Has(feat.Existential) && verb.IsWord(r.table.Copula) && whole.BaseRel() == dep.Nsubj:
		// "Es gibt einen Fehler."
		return readback.Acc
	case !r.table.VerbFinal && (n != whole || n.Any(isMember)):
		// "Marie et moi"
	case whole.BaseRel() == dep.Nsubj && (r.table.VerbFinal || r.isFiniteSubject(whole)):
		return readback.Nom
	case !whole.Is(dep.Obj, dep.Iobj) || !whole.Role.IsComplement():
	case !r.table.VerbFinal:
		return readback.Acc | readback.Dat
	case whole.Role == role.A3:
		return readback.Dat | readback.Acc.If(r.pack.Knows(verb, readback.DirectRecipient))
	case r.pack.Knows(verb, readback.ObliqueObject):
		return readback.Acc | readback.Dat | readback.Gen
	case r.pack.Knows(verb, readback.DativeObject):
		return readback.Dat | readback.Acc.If(verb.ByRole(role.A3) != nil)
	default:
		return readback.Acc
	}
	return readback.Cases
}

// caseAfterLink is the case that a phrase's only preposition always takes, or 0.
func (r *reader) caseAfterLink(n *tree.Node) (cases readback.Signs) {
	link := n.ByRel(dep.Case)
	if !link.Added() || n.Any(func(other *tree.Node) bool { return other != link && isLink(other) }) {
		return 0
	}
	for _, reading := range r.written[link.Index].readings {
		cases |= reading.Signs & readback.Cases.If(reading.Has(readback.Link))
	}
	return cases
}

// isFiniteSubject leaves out "for him to go" and "let us go".
func (r *reader) isFiniteSubject(n *tree.Node) bool {
	g := r.written[n.Parent.Index].group
	return g.isFinite() && !g.Has(readback.Inf) && !n.Parent.IsCommand()
}

// subjectOf leaves out the subject of a lower clause that has moved here: "the plan that I think works".
func subjectOf(verb *tree.Node) *tree.Node {
	return verb.Find(func(n *tree.Node) bool {
		return n.BaseRel() == dep.Nsubj &&
			(n.Origin == nil || n.Origin.Parent == verb && n.Origin.Role == role.Predicate || !grammar.IsFronted(n))
	})
}
