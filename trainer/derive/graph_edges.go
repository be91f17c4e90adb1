package derive

import (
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
