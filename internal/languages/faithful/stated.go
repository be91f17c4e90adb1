package faithful

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// clauseGrammemes are said by a verb group.
var clauseGrammemes = []feat.Name{feat.Tense, feat.Mood, feat.Modal, feat.Aspect, feat.Existential, feat.VerbForm}

var (
	// ofCopula pass from a predicate to the verb that grammar adds for it.
	ofCopula = slices.Concat(clauseGrammemes, []feat.Name{feat.ClauseType, feat.Style})
	// ofMembers pass from a coordination to each member that lacks them.
	ofMembers = slices.Concat(ofCopula, []feat.Name{feat.Voice, feat.Polarity, feat.Definite, feat.Number, feat.Degree})
	// ofShape say where a phrase stands in the tree, and not what it means.
	ofShape = []feat.Name{feat.Name(grammar.Shared), feat.Name(grammar.Fronted), feat.Front, feat.Enclose, feat.Lin}
)

// restate gives each word the graph's lemma and grammemes in place of the generator's.
func (r *reader) restate() {
	stated := r.grammemes()
	for _, n := range r.Nodes {
		if grammar.IsFunctionWord(n) {
			continue
		}
		shape := n.Feats
		if n.Lemma, n.Feats = r.table.Copula, ""; !n.Added() {
			n.Lemma, n.Feats = r.Concepts[n.Node].Lemma, stated[n.Node]
		}
		if isPronounMention(n) && n.Literal() {
			n.Set(feat.Literal, "")
		}
		if shape != n.Feats {
			n.Feats = withShape(n.Feats, shape)
		}
	}
	for _, n := range r.Nodes {
		if copula := copulaOf(n); copula != n && copula.Added() && n.Mention == "" {
			copula.Feats = inherit(copula.Feats, n.Feats, ofCopula)
		}
	}
}

// cutGrammeme takes the first grammeme off a set. A loop over Set.All would allocate, for each word of each sentence.
func cutGrammeme(set feat.Set) (name feat.Name, value feat.Value, rest feat.Set) {
	equals, end := 0, 0
	for ; end < len(set) && set[end] != '|'; end++ {
		if set[end] == '=' && equals == 0 {
			equals = end
		}
	}
	return feat.Name(set[:equals]), feat.Value(set[min(equals+1, end):end]), set[min(end+1, len(set)):]
}

func hasAny(set feat.Set, names []feat.Name) bool {
	for set != "" {
		name, _, rest := cutGrammeme(set)
		if set = rest; slices.Contains(names, name) {
			return true
		}
	}
	return false
}

func inherit(own, from feat.Set, names []feat.Name) feat.Set {
	for from != "" {
		name, value, rest := cutGrammeme(from)
		if from = rest; slices.Contains(names, name) && !own.Has(name) {
			own = own.With(name, value)
		}
	}
	return own
}

func withShape(stated, shape feat.Set) feat.Set {
	if hasAny(stated, ofShape) {
		for _, name := range ofShape {
			stated = stated.With(name, shape.Get(name))
		}
	}
	return inherit(stated, shape, ofShape)
}

// grammemes lists what the graph states of each concept, itself or through a coordination that it is said in.
func (r *reader) grammemes() []feat.Set {
	stated := make([]feat.Set, len(r.Concepts))
	for i, concept := range r.Concepts {
		stated[i] = feat.Set(concept.Feats)
	}
	for changed := r.members != nil; changed; {
		changed = false
		for _, link := range r.Links {
			if stated[link.From] != "" && memberNumber(link) > 0 && r.isSaidAsMember(link.To) {
				merged := inherit(stated[link.To], stated[link.From], ofMembers)
				stated[link.To], changed = merged, changed || merged != stated[link.To]
			}
		}
	}
	return stated
}

// isSaidAsMember is false for a member that is a pronoun, since its full mention stands elsewhere.
func (r *reader) isSaidAsMember(concept int) bool {
	return !slices.ContainsFunc(r.mentions[concept], func(n *tree.Node) bool {
		return n.Mention != "" && n.Rel != dep.Cc && (isMember(n) || n.Any(isMember))
	})
}

func isMember(n *tree.Node) bool { return n.Rel == dep.Conj }

// firstMember is the word that has the place of the whole coordination that n is in, or else n.
func firstMember(n *tree.Node) *tree.Node {
	for isMember(n) && n.Parent != nil {
		n = n.Parent
	}
	return n
}

// fills reports whether the graph gives a concept, or a coordination that it is in, one of the roles.
func (r *reader) fills(concept int, roles ...role.Role) bool {
	return slices.ContainsFunc(r.Links, func(link schemas.Link) bool {
		return slices.Contains(roles, role.Role(link.Role)) && r.contains(link.To, concept, deepestList)
	})
}

func (r *reader) contains(whole, concept, depth int) bool {
	return whole == concept || depth > 0 && slices.ContainsFunc(r.members[whole], func(link schemas.Link) bool {
		return r.contains(link.To, concept, depth-1)
	})
}

// deepestList bounds the search in coordinations of coordinations, which a graph may join in a cycle.
const deepestList = 2

// anyStates reports whether some node of the graph has one of the grammemes or pins.
func (r *reader) anyStates(names ...feat.Name) bool {
	return slices.ContainsFunc(r.Concepts, func(c schemas.Concept) bool { return feat.Set(c.Feats).Has(names...) })
}
