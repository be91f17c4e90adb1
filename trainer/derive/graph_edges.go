package derive

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
)

func (b *builder) addEdges(t *ud.Token) {
	for _, child := range t.Children {
		if clause := b.relativeOf[child]; clause != nil {
			label, marker := b.role(child)
			b.relate(clause, edge{from: b.head(child), role: label, marker: marker, phrase: child})
		}
	}
	b.addMissingSubject(t)
	p := b.phrases[t]
	switch {
	case t.Parent == nil:
	case isRelativeClause(t):
		b.addRelativeGap(t)
	case b.placed[t]:
	case isParticiple(t) && b.marker(t) == "":
		b.link(p.clause, b.head(t), subjectRole(t), "")
	case isModifier(t, b.marker(t)) && b.reading.Role(t, "") == "":
		b.link(p.whole, b.head(t), role.A1, "")
	case t.Is(dep.Obj) && b.isShared(t):
		b.link(b.phrases[t.Parent].clause, p.whole, role.A2, "")
		for _, other := range t.Parent.All(dep.Conj) {
			if b.phrases[other] != nil && other.Verbal() && other.Child(dep.Obj) == nil {
				b.share(b.phrases[other].clause, p.whole, role.A2)
			}
		}
	default:
		label, marker := b.role(t)
		b.linkPhrase(b.head(t), p.whole, t, label, marker)
	}
	if t.Is(dep.Ccomp, dep.Csubj) && b.reading.Asks(t) {
		p.clause.set(feat.ClauseType, feat.Int)
	}
}

// head is the node that a dependent hangs from.
func (b *builder) head(t *ud.Token) *node {
	owner := t.Parent
	for b.phrases[owner] == nil {
		owner = owner.Parent
	}
	p := b.phrases[owner]
	switch {
	case owner != t.Parent:
		return p.word
	case b.isShared(t) && !t.Is(dep.Nsubj, dep.Csubj, dep.Obj):
		if p.clause != p.word && p.clause == p.whole && !belongsToClause(t) {
			return p.predicate
		}
		return p.whole
	case belongsToClause(t):
		return p.clause
	}
	return p.word
}

// belongsToClause tells the dependents of a copula from those of its predicate.
func belongsToClause(t *ud.Token) bool {
	copula := t.Parent.Child(dep.Cop)
	switch {
	case copula == nil:
		return true
	case t.Parent.Verbal():
		return t.ID < copula.ID
	case t.Is(dep.Advmod):
		return t.Parent.UPOS != upos.Adj && t.Parent.UPOS != upos.Adv || t.ID+1 != t.Parent.ID
	case t.Is(dep.Obl, dep.Xcomp, dep.Ccomp):
		return t.Parent.UPOS != upos.Adj || t.ID < copula.ID
	}
	return t.Is(dep.Nsubj, dep.Csubj, dep.Expl, dep.Advcl, dep.Parataxis, dep.Discourse, dep.Vocative, dep.Cc, dep.Mark, dep.Conj)
}

func isParticiple(t *ud.Token) bool {
	return t.Is(dep.Amod, dep.Acl) && t.Verbal() && !t.Finite() && t.Child(dep.Mark, dep.Nsubj) == nil &&
		t.Leading().Feat(feat.VerbForm) != feat.Inf
}

func isModifier(t *ud.Token, marker string) bool {
	switch {
	case marker != "", t.Is(dep.DetPoss):
		return false
	case t.Is(dep.Nummod):
		return t.ID < t.Head || t.Parent.UPOS == upos.Sym
	case t.Is(dep.Nmod, dep.Dep) && opensNoun(t):
		// "7 Tage Erholung"
		return t.Child(dep.Nummod) != nil && t.UPOS == upos.Noun
	case t.Is(dep.Acl):
		return !t.Clause()
	case t.Is(dep.Obl):
		// "two metres long", "a week ago"
		isGraded := t.Parent.UPOS == upos.Adj && t.Parent.Child(dep.Cop) == nil || t.Parent.UPOS == upos.Adv
		return t.ID < t.Head && (isGraded || t.Last+1 == t.Head && !t.Parent.Verbal())
	}
	return t.Is(dep.Amod, dep.Advmod, dep.Det, dep.CcPreconj)
}

// opensNoun finds a noun that stands before another with no word to link them.
func opensNoun(t *ud.Token) bool {
	isNoun := func(word *ud.Token) bool { return word.IsA(upos.Noun, upos.Propn) && word.Child(dep.Cop) == nil }
	return isNoun(t) && isNoun(t.Parent) && t.ID < t.Head && t.ID > t.Head-4 && t.Child(dep.Case, dep.Det) == nil &&
		t.Feat(feat.Case) != feat.Gen && !t.Is(dep.NmodPoss)
}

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

// enhancedRelation is the relation of t to a head in the enhanced dependencies.
func enhancedRelation(t, head *ud.Token) string {
	for dependency := range strings.SplitSeq(t.Deps, "|") {
		if rel, ok := strings.CutPrefix(dependency, strconv.Itoa(head.ID)+":"); ok {
			return rel
		}
	}
	return ""
}

// rankNameParts sets lin. A verb's particle gets none, since it can move.
func (b *builder) rankNameParts() {
	type side struct {
		head *node
		left bool
	}
	parts := map[side][]*node{}
	for _, e := range b.edges {
		if e.role == role.Name && !e.to.token.Is(dep.CompoundPrt) {
			at := side{e.from, e.to.token.ID < e.from.token.ID}
			parts[at] = append(parts[at], e.to)
		}
	}
	for at, nodes := range parts {
		var tokens []*ud.Token
		for _, n := range nodes {
			tokens = append(tokens, n.token)
		}
		slices.SortFunc(tokens, func(x, y *ud.Token) int { return x.ID - y.ID })
		for _, n := range nodes {
			n.set(feat.Lin, lin(n.token, at.head.token, tokens))
		}
	}
}
