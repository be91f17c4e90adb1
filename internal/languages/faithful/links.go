package faithful

import (
	"fmt"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// checkLinks finds each edge of the graph again in the surface relations.
func (r *reader) checkLinks() error {
	r.members = map[int][]schemas.Link{}
	for _, link := range r.Links {
		if tree.MemberNumber(link.Role) > 0 {
			r.members[link.From] = append(r.members[link.From], link)
		}
	}
	for _, members := range r.members {
		slices.SortFunc(members, func(a, b schemas.Link) int { return tree.MemberNumber(a.Role) - tree.MemberNumber(b.Role) })
	}
	for _, link := range r.Links {
		if !r.says(link) {
			return fmt.Errorf("it does not say that %q is the %s of %q", r.Concepts[link.To].Lemma, link.Role, r.Concepts[link.From].Lemma)
		}
	}
	return nil
}

// words lists the words that may head a concept's phrase: its mentions and, for a
// coordination, those of its first member.
func (r *reader) words(concept int) []*tree.Node {
	words := r.mentions[concept]
	for steps := 0; r.members[concept] != nil && steps < len(r.Concepts); steps++ {
		concept = r.members[concept][0].To
		words = slices.Concat(words, r.mentions[concept])
	}
	return words
}

// phrases lists the words that head a concept's phrase, with the copulas and measures put above them.
func (r *reader) phrases(concept int) []*tree.Node {
	var phrases []*tree.Node
	for _, n := range r.words(concept) {
		for phrases = append(phrases, n); n.Role == grammar.RolePredicate || n.Role == grammar.RoleMeasured; phrases = append(phrases, n) {
			n = n.Governor()
		}
	}
	return phrases
}

func (r *reader) says(link schemas.Link) bool {
	from, to := r.phrases(link.From), r.phrases(link.To)
	if tree.MemberNumber(link.Role) > 0 {
		return r.saysMember(link, to)
	}
	for _, n := range to {
		if slices.Contains(from, n.Governor()) && r.hasRole(n, link.Role) && hasMarker(n, link.Marker) && checkPlaces(n) {
			return true
		}
	}
	if link.Role != "A1" {
		return false
	}
	return slices.ContainsFunc(from, func(n *tree.Node) bool {
		describes := n.Role == tree.RoleModifier && slices.Contains(to, n.Governor()) && hasMarker(n, link.Marker)
		return describes || slices.ContainsFunc(to, func(noun *tree.Node) bool { return noun.Role == grammar.RoleMeasured && noun.Governor() == n })
	})
}

// saysMember makes sure that a member follows the one before it, and that the
// coordinator stands just before the last.
func (r *reader) saysMember(link schemas.Link, phrases []*tree.Node) bool {
	members := r.members[link.From]
	at, _ := slices.BinarySearchFunc(members, link, func(a, b schemas.Link) int { return tree.MemberNumber(a.Role) - tree.MemberNumber(b.Role) })
	return slices.ContainsFunc(phrases, func(n *tree.Node) bool {
		if !hasMarker(n, link.Marker) || at == len(members)-1 && r.full[link.From].Parent != n && r.full[link.From].Governor() != n {
			return false
		}
		return at == 0 || n.Has(grammar.Member) && slices.ContainsFunc(r.phrases(members[at-1].To), func(before *tree.Node) bool {
			return (before == n.Parent || before.Parent == n.Parent) && before.Index < n.Index
		})
	})
}

// hasRole reads who does what to whom from relations, voice and order. Without a
// pack the relations are guesses, so the deep label has to do.
func (r *reader) hasRole(n *tree.Node, role string) bool {
	verb := n.Parent
	if r.pack == nil || n.Origin != nil && !n.Parent.Added() || !grammar.IsVerb(verb) || n.Silent() && n.Rel == "" {
		return n.Role == role
	}
	isSubject := n.BaseRel() == "nsubj" || n.BaseRel() == "csubj"
	passive := r.pack.Expresses(verb, "Voice", "Pass") && !r.pack.Expresses(verb, "Voice", "Act")
	if object := verb.ByRel("obj"); isSubject && object != nil && object.Origin == nil && object.POS != "PRON" && !n.Silent() && !object.Silent() && object.Index < n.Index &&
		!object.Has(grammar.Fronted) && !object.Has("Front") && !verb.Has("Existential") && n.BaseRel() != "csubj" {
		return false
	}
	switch {
	case n.Role != role:
		return false
	case role == "A1" && isSubject:
		return !passive
	case role == "A1":
		// An agent that is not the subject: of a passive, beside another, or a clause that lent its subject.
		return passive || verb.ByRel("nsubj") != nil || verb.ByRel("csubj") != nil || verb.ByRel("expl") != nil ||
			verb.Find(func(other *tree.Node) bool { return other.Role == "A1" && other.Silent() }) != nil
	}
	return !isSubject || passive
}

func hasMarker(n *tree.Node, marker string) bool {
	// A possessive pronoun says its "'s" itself.
	if marker == "" || marker == grammar.Nothing || n.Case == "Gen" && marker[0] == '\'' {
		return true
	}
	// A preposition may stay behind when its phrase moves or is a gap.
	for _, holder := range []*tree.Node{n, n.Governor(), n.Parent} {
		if holder.Find(func(child *tree.Node) bool {
			return child.Added() && (child.Lemma == marker || strings.TrimSuffix(marker, " "+lastWord(marker)) == child.Lemma && holder.Find(func(other *tree.Node) bool {
				return other.Lemma == lastWord(marker)
			}) != nil)
		}) != nil {
			return true
		}
	}
	return false
}

func lastWord(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }
