package derive

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"utter/internal/languages/ud"
)

func (b *builder) addEdges(t *ud.Token) {
	for _, child := range t.Children {
		if clause := b.relativeOf[child]; clause != nil {
			role, marker := b.role(child)
			b.relate(clause, edge{from: b.head(child), role: role, marker: marker})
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
		b.link(p.whole, b.head(t), "A1", "")
	case t.Is("obj") && b.isShared(t):
		b.link(b.phrases[t.Parent].clause, p.whole, "A2", "")
		for _, other := range t.Parent.All("conj") {
			if b.phrases[other] != nil && other.Verbal() && other.Child("obj") == nil {
				b.share(b.phrases[other].clause, p.whole, "A2")
			}
		}
	default:
		role, marker := b.role(t)
		b.link(b.head(t), p.whole, role, marker)
	}
	if t.Is("ccomp", "csubj") && b.reading.Asks(t) {
		p.clause.set("ClauseType", "Int")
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
	case b.isShared(t) && !t.Is("nsubj", "csubj", "obj"):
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
	copula := t.Parent.Child("cop")
	switch {
	case copula == nil:
		return true
	case t.Parent.Verbal():
		return t.ID < copula.ID
	case t.Is("advmod"):
		return t.Parent.UPOS != "ADJ" && t.Parent.UPOS != "ADV" || t.ID+1 != t.Parent.ID
	case t.Is("obl", "xcomp", "ccomp"):
		return t.Parent.UPOS != "ADJ" || t.ID < copula.ID
	}
	return t.Is("nsubj", "csubj", "expl", "advcl", "parataxis", "discourse", "vocative", "cc", "mark", "conj")
}

func isParticiple(t *ud.Token) bool {
	return t.Is("amod", "acl") && t.Verbal() && !t.Finite() && t.Child("mark", "nsubj") == nil
}

func isModifier(t *ud.Token, marker string) bool {
	switch {
	case marker != "", t.Is("det:poss"):
		return false
	case t.Is("nummod"):
		return t.ID < t.Head || t.Parent.UPOS == "SYM"
	case t.Is("acl"):
		return !t.Clause()
	case t.Is("obl"):
		return t.ID < t.Head && (t.Parent.UPOS == "ADJ" && t.Parent.Child("cop") == nil || t.Parent.UPOS == "ADV" || t.Last+1 == t.Head && !t.Parent.Verbal())
	}
	return t.Is("amod", "advmod", "det", "cc:preconj")
}

func (b *builder) role(t *ud.Token) (role, marker string) {
	marker = b.marker(t)
	switch {
	case t.Is("nsubj", "csubj", "expl"):
		if t.Is("nsubj:outer", "csubj:outer") || t.Parent.Child("cop") != nil && !t.Parent.Verbal() {
			return "A1", marker
		}
		return subjectRole(t.Parent), marker
	case t.Is("obl:agent"):
		return "A1", ""
	case t.Is("obj"):
		return objectRole(t.Parent), ""
	case t.Is("iobj"):
		return "A3", ""
	case t.Is("xcomp") && !t.Clause() && (t.Parent.Child("obj") != nil || t.Parent.Passive()):
		return "A3", marker
	case t.Is("xcomp", "ccomp"), t.Is("acl") && marker == "":
		return "A2", marker
	case t.Is("nmod:poss", "det:poss"):
		return "POSS", ""
	case t.Is("compound", "flat", "nummod", "nmod:desc"):
		return "NAME", ""
	case t.Is("obl", "nmod", "advmod"):
		return b.obliqueRole(t, marker)
	case t.Is("advcl", "acl", "discourse", "amod"):
		return "AM", marker
	case t.Is("appos"):
		return "APPOS", marker
	case t.Is("vocative"):
		return "ADDRESSEE", marker
	case t.Is("parataxis"), t.Is("conj") && t.Clause():
		return "PARATAXIS", marker
	}
	return "DEP", marker
}

// objectRole makes the one who is asked to do something a recipient.
func objectRole(verb *ud.Token) string {
	if complement := verb.Child("xcomp", "ccomp"); complement != nil && complement.Clause() {
		return "A3"
	}
	return "A2"
}

func subjectRole(verb *ud.Token) string {
	switch {
	case !verb.Passive():
		return "A1"
	case verb.Child("obj") != nil:
		return "A3"
	}
	return objectRole(verb)
}

func (b *builder) obliqueRole(t *ud.Token, preposition string) (role, marker string) {
	role = b.reading.Role(t, preposition)
	if role == "A2" || role == "A3" {
		role = b.freeArgument(t, role)
	}
	if role == "" {
		return "AM", cmp.Or(preposition, "none")
	}
	return role, ""
}

// freeArgument is the first argument from role on that t's head does not fill another way.
func (b *builder) freeArgument(t *ud.Token, role string) string {
	head := t.Parent
	if !t.Is("obl", "nmod") {
		return ""
	}
	for _, other := range head.All("obl", "nmod") {
		if other.ID < t.ID && strings.HasPrefix(b.reading.Role(other, b.marker(other)), "A") {
			return ""
		}
	}
	objects := len(head.All("obj", "iobj", "ccomp", "xcomp"))
	if head.Passive() {
		objects++
	}
	switch {
	case objects == 0:
		return role
	case objects == 1 && head.Child("iobj") == nil:
		return "A3"
	}
	return ""
}

// marker is the preposition or subordinator on the edge to t.
func (b *builder) marker(t *ud.Token) string {
	if preposition := introducers(t, "case"); preposition != "" && t.Child("cop") == nil {
		return preposition
	}
	var words []string
	for _, child := range t.Children {
		if child.Is("mark") || child.Is("advmod") && isSubordinator(child) {
			words = append(words, child.Said())
		}
	}
	return b.reading.Marker(t, words)
}

func introducers(t *ud.Token, rel string) string {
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
		if e.role == "NAME" && !e.to.token.Is("compound:prt") {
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
			n.set("lin", lin(n.token, at.head.token, tokens))
		}
	}
}
