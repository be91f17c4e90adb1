package derive

import (
	"slices"
	"strings"

	"utter/internal/languages/ud"
)

// relate points an edge from inside a relative clause at the clause's noun.
// Only the first conjunct's edge holds the clause in the tree.
func (b *builder) relate(clause *ud.Token, e edge) {
	e.to, e.reentrant = b.antecedent(clause), clause.Is("conj") && b.placed[clause]
	if e.from != e.to {
		b.edges = append(b.edges, e)
	}
}

func (b *builder) antecedent(clause *ud.Token) *node {
	for clause.Is("conj") {
		clause = clause.Parent
	}
	return b.head(clause)
}

// addRelativeGap finds the noun's role in a relative clause that has no pronoun to show it.
func (b *builder) addRelativeGap(clause *ud.Token) {
	if b.relativeOf[clause.RelativePronoun()] == clause {
		return
	}
	if clause.Is("conj") {
		if !b.placed[clause] {
			b.link(b.phrases[clause.Parent].clause, b.phrases[clause].whole, "PARATAXIS", "")
		}
		return
	}
	verb, rel := clause, enhancedRelation(clause.Parent, clause)
	for inner := clause.Child("xcomp", "ccomp"); rel == "" && b.phrases[inner] != nil && inner.Clause(); inner = inner.Child("xcomp", "ccomp") {
		if rel = enhancedRelation(clause.Parent, inner); rel != "" || inner.Child("obj") == nil {
			verb = inner
		}
	}
	gap := edge{from: b.phrases[verb].clause, role: "AM", marker: "none"}
	switch stranded := slices.IndexFunc(clause.Children, b.isStranded); {
	case stranded >= 0:
		gap = edge{from: b.phrases[clause].clause, role: "AM", marker: clause.Children[stranded].Said()}
	case clause.RelativePronoun() != nil, clause.Parent.UPOS == "ADV", strings.HasPrefix(rel, "obl"):
	case verb.Child("nsubj", "csubj", "expl") == nil && verb.Finite():
		gap.role, gap.marker = subjectRole(verb), ""
	case verb.Verbal() && verb.Child("obj", "ccomp", "xcomp") == nil && !verb.Passive():
		gap.role, gap.marker = "A2", ""
	}
	b.relate(clause, gap)
}

// addMissingSubject gives a controlled or coordinated predicate its understood subject.
func (b *builder) addMissingSubject(t *ud.Token) {
	clause := b.phrases[t].clause
	if t.Child("nsubj", "csubj", "expl") != nil || isParticiple(t) || t.Is("acl") || !b.isPredicate(t) && !(t.Is("xcomp") && t.UPOS == "ADJ") {
		return
	}
	if subject := b.subject(t); subject != nil {
		b.share(clause, subject, subjectRole(t))
	} else if t.Verbal() && clause.feats.Get("Voice") == "" && (clause.feats.Get("Tense") != "" || isMainClause(t) && clause.feats.Get("Mood") != "Imp") {
		// With no A1 the realizer might choose the passive.
		clause.set("Voice", "Act")
	}
}

func isMainClause(t *ud.Token) bool {
	return t.Parent == nil || t.Is("parataxis") || t.Is("conj") && isMainClause(t.Parent)
}

func (b *builder) subject(t *ud.Token) *node {
	if own := t.Child("nsubj", "csubj"); own != nil {
		return b.referent(own)
	}
	switch {
	case t.Parent == nil || b.phrases[t.Parent] == nil || t.Feat("Mood") == "Imp":
	case isParticiple(t) && b.marker(t) == "":
		return b.head(t)
	case t.Is("xcomp") && t.Parent.Child("obj", "iobj") != nil:
		return b.referent(t.Parent.Child("obj", "iobj"))
	case t.Is("xcomp", "conj"), t.Is("advcl") && !t.Finite():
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
