package derive

import (
	"cmp"
	"strings"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/role"
	"utter/internal/languages/ud"
)

func (b *builder) role(t *ud.Token) (label role.Role, marker string) {
	marker = b.marker(t)
	switch {
	case t.Is(dep.Nsubj, dep.Csubj, dep.Expl):
		if t.Is(dep.NsubjOuter, dep.CsubjOuter) || t.Parent.Child(dep.Cop) != nil && !t.Parent.Verbal() {
			return role.A1, marker
		}
		return subjectRole(t.Parent), marker
	case t.Is(dep.OblAgent):
		return role.A1, ""
	case t.Is(dep.Obj):
		return objectRole(t.Parent), ""
	case t.Is(dep.Iobj):
		return role.A3, ""
	case t.Is(dep.Xcomp) && !t.Clause() && (t.Parent.Child(dep.Obj) != nil || t.Parent.Passive()):
		return role.A3, marker
	case t.Is(dep.Xcomp, dep.Ccomp), t.Is(dep.Acl) && marker == "":
		return role.A2, marker
	case t.Is(dep.NmodPoss, dep.DetPoss):
		return role.Owner, ""
	case t.Is(dep.Compound, dep.Flat, dep.Nummod, dep.NmodDesc), t.Is(dep.Nmod, dep.Dep, dep.Appos) && opensNoun(t) && t.ID+1 == t.Head:
		return role.Name, ""
	case t.Is(dep.Obl, dep.Nmod, dep.Advmod):
		return b.obliqueRole(t, marker)
	case t.Is(dep.Appos, dep.Advcl) && marker == "" && t.Finite() && t.Parent.Finite() && t.Child(dep.Nsubj) != nil &&
		t.ID > t.Head && t.First < t.Leading().ID && !b.reading.Asks(t):
		return role.Parataxis, ""
	case t.Is(dep.Advcl, dep.Acl, dep.Discourse, dep.Amod):
		return role.Adjunct, marker
	case t.Is(dep.Appos):
		return role.Appos, marker
	case t.Is(dep.Vocative):
		return role.Addressee, marker
	case t.Is(dep.Parataxis), t.Is(dep.Conj) && t.Clause():
		return role.Parataxis, marker
	}
	return role.Dep, marker
}

// objectRole makes the one who is asked to do something a recipient.
func objectRole(verb *ud.Token) role.Role {
	if complement := verb.Child(dep.Xcomp, dep.Ccomp); complement != nil && complement.Clause() {
		return role.A3
	}
	return role.A2
}

func subjectRole(verb *ud.Token) role.Role {
	switch {
	case !verb.Passive():
		return role.A1
	case verb.Child(dep.Obj) != nil:
		return role.A3
	}
	return objectRole(verb)
}

func (b *builder) obliqueRole(t *ud.Token, preposition string) (label role.Role, marker string) {
	label = b.reading.Role(t, preposition)
	if label == role.A2 || label == role.A3 {
		label = b.freeArgument(t, label)
	}
	if label == "" {
		return role.Adjunct, cmp.Or(preposition, "none")
	}
	return label, ""
}

// freeArgument is the first argument from role on that t's head does not fill another way.
func (b *builder) freeArgument(t *ud.Token, label role.Role) role.Role {
	head := t.Parent
	if !t.Is(dep.Obl, dep.Nmod) {
		return ""
	}
	for _, other := range head.All(dep.Obl, dep.Nmod) {
		if other.ID < t.ID && b.reading.Role(other, b.marker(other)).IsArgument() {
			return ""
		}
	}
	objects := len(head.All(dep.Obj, dep.Iobj, dep.Ccomp, dep.Xcomp))
	if head.Passive() {
		objects++
	}
	switch {
	case objects == 0:
		return label
	case objects == 1 && head.Child(dep.Iobj) == nil:
		return role.A3
	}
	return ""
}

// marker is the preposition or subordinator on the edge to t.
func (b *builder) marker(t *ud.Token) string {
	if preposition := introducers(t, dep.Case); preposition != "" && t.Child(dep.Cop) == nil {
		if opener := t.Child(dep.Mark); opener != nil && !t.Verbal() && opener.ID < t.Child(dep.Case).ID {
			// "than in May"
			return opener.Said() + " " + preposition
		}
		return preposition
	}
	var words []string
	for _, child := range t.Children {
		if child.Is(dep.Mark) || child.Is(dep.Advmod) && isSubordinator(child) {
			words = append(words, child.Said())
		}
	}
	return b.reading.Marker(t, words)
}

func introducers(t *ud.Token, rel dep.Relation) string {
	var words []string
	for _, child := range t.All(rel) {
		words = append(words, child.Said())
	}
	return strings.ReplaceAll(strings.Join(words, " "), "_", "")
}
