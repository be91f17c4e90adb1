package derive

import (
	"slices"
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
)

// relate points an edge from inside a relative clause at the clause's noun.
// Only the first conjunct's edge holds the clause in the tree.
func (b *builder) relate(clause *ud.Token, e edge) {
	e.to, e.reentrant = b.antecedent(clause), clause.Is(dep.Conj) && b.placed[clause]
	if e.from != e.to {
		b.edges = append(b.edges, e)
	}
}

func (b *builder) antecedent(clause *ud.Token) *node {
	for clause.Is(dep.Conj) {
		clause = clause.Parent
	}
	return b.head(clause)
}

// addRelativeGap finds the noun's role in a relative clause that has no pronoun to show it.
func (b *builder) addRelativeGap(clause *ud.Token) {
	if b.relativeOf[clause.RelativePronoun()] == clause {
		return
	}
	if clause.Is(dep.Conj) {
		if !b.placed[clause] {
			b.link(b.phrases[clause.Parent].clause, b.phrases[clause].whole, role.Parataxis, "")
		}
		return
	}
	verb, rel := clause, enhancedRelation(clause.Parent, clause)
	for inner := clause.Child(dep.Xcomp, dep.Ccomp); rel == "" && b.phrases[inner] != nil &&
		inner.Clause(); inner = inner.Child(dep.Xcomp, dep.Ccomp) {
		if rel = enhancedRelation(clause.Parent, inner); rel != "" || inner.Child(dep.Obj) == nil {
			verb = inner
		}
	}
	gap := edge{from: b.phrases[verb].clause, role: role.Adjunct, marker: "none"}
	switch stranded := slices.IndexFunc(clause.Children, b.isStranded); {
	case stranded >= 0:
		gap = edge{from: b.phrases[clause].clause, role: role.Adjunct, marker: clause.Children[stranded].Said()}
	case clause.RelativePronoun() != nil, clause.Parent.UPOS == upos.Adv, strings.HasPrefix(rel, "obl"):
	case verb.Child(dep.Nsubj, dep.Csubj, dep.Expl) == nil && verb.Finite():
		gap.role, gap.marker = subjectRole(verb), ""
	case verb.Verbal() && verb.Child(dep.Obj, dep.Ccomp, dep.Xcomp) == nil && !verb.Passive():
		gap.role, gap.marker = role.A2, ""
	}
	b.relate(clause, gap)
}

// addMissingSubject gives a controlled or coordinated predicate its understood subject.
func (b *builder) addMissingSubject(t *ud.Token) {
	clause := b.phrases[t].clause
	if t.Child(dep.Nsubj, dep.Csubj, dep.Expl) != nil || isParticiple(t) || t.Is(dep.Acl) ||
		!b.isPredicate(t) && !(t.Is(dep.Xcomp) && t.UPOS == upos.Adj) {
		return
	}
	if subject := b.subject(t); subject != nil {
		b.share(clause, subject, subjectRole(t))
	} else if t.Verbal() && clause.feats.Get(feat.Voice) == "" &&
		(clause.feats.Get(feat.Tense) != "" || isMainClause(t) && clause.feats.Get(feat.Mood) != feat.Imp) {
		// With no A1 the realizer might choose the passive.
		clause.set(feat.Voice, feat.Act)
	}
}

func isMainClause(t *ud.Token) bool {
	return t.Parent == nil || t.Is(dep.Parataxis) || t.Is(dep.Conj) && isMainClause(t.Parent)
}

func (b *builder) subject(t *ud.Token) *node {
	if own := t.Child(dep.Nsubj, dep.Csubj); own != nil {
		return b.referent(own)
	}
	switch {
	case t.Parent == nil || b.phrases[t.Parent] == nil || t.Feat(feat.Mood) == feat.Imp:
	case isParticiple(t) && b.marker(t) == "":
		return b.head(t)
	case t.Is(dep.Xcomp) && t.Parent.Child(dep.Obj, dep.Iobj) != nil:
		return b.referent(t.Parent.Child(dep.Obj, dep.Iobj))
	case t.Is(dep.Xcomp, dep.Conj), t.Is(dep.Advcl) && !t.Finite():
		return b.subject(t.Parent)
	}
	return nil
}

func (b *builder) referent(t *ud.Token) *node {
	if clause := b.relativeOf[t]; clause != nil {
		return b.antecedent(clause)
	}
	if p := b.phrases[t]; p != nil {
		return p.whole
	}
	return nil
}
