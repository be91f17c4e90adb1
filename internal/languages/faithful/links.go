package faithful

import (
	"cmp"
	"fmt"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
	"utter/schemas"
)

// checkLinks finds each edge of the graph again in the surface relations.
func (r *reader) checkLinks() error {
	r.members = map[int][]schemas.Link{}
	for _, link := range r.Links {
		if memberNumber(link) > 0 {
			r.members[link.From] = append(r.members[link.From], link)
		}
	}
	for _, members := range r.members {
		slices.SortFunc(members, func(a, b schemas.Link) int { return memberNumber(a) - memberNumber(b) })
	}
	r.phrasesOf = make([][]*tree.Node, len(r.Concepts))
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
	words := slices.Clip(r.mentions[concept])
	for passed := map[int]bool{}; r.members[concept] != nil; words = append(words, r.mentions[concept]...) {
		passed[concept] = true
		if concept = r.members[concept][0].To; passed[concept] {
			break
		}
	}
	return words
}

// phrases lists the words that head a concept's phrase, with the copulas and measures put above them.
func (r *reader) phrases(concept int) []*tree.Node {
	phrases := r.phrasesOf[concept]
	if phrases != nil {
		return phrases
	}
	for _, n := range r.words(concept) {
		for phrases = append(phrases, n); n.Role == role.Predicate || n.Role == role.Measured; phrases = append(phrases, n) {
			n = n.Governor()
		}
	}
	r.phrasesOf[concept] = phrases
	return phrases
}

// says tries first the mentions that were given the link's marker. Among thousands of
// parallel links, each would else search the head's dependents once for every mention.
func (r *reader) says(link schemas.Link) bool {
	from, to := r.phrases(link.From), r.phrases(link.To)
	marked := func(phrases []*tree.Node) []*tree.Node {
		return slices.DeleteFunc(slices.Clone(phrases), func(n *tree.Node) bool { return n.Marker != link.Marker })
	}
	if link.Marker != "" && len(from)+len(to) > 2 && (r.saysWith(link, from, marked(to)) || r.saysWith(link, marked(from), to)) {
		return true
	}
	return r.saysWith(link, from, to)
}

func (r *reader) saysWith(link schemas.Link, from, to []*tree.Node) bool {
	if memberNumber(link) > 0 {
		return r.saysMember(link, to)
	}
	for _, n := range to {
		if slices.Contains(from, n.Governor()) && r.hasRole(n, role.Role(link.Role)) && hasMarker(n, link.Marker) && checkPlaces(n) {
			return true
		}
	}
	if role.Role(link.Role) != role.A1 {
		return false
	}
	return slices.ContainsFunc(from, func(n *tree.Node) bool {
		describes := n.Role == role.Modifier && slices.Contains(to, n.Governor()) && hasMarker(n, link.Marker)
		return describes || slices.ContainsFunc(to, func(noun *tree.Node) bool {
			return noun.Role == role.Measured && noun.Governor() == n
		})
	})
}

// saysMember makes sure that a member follows the one before it, and that the
// coordinator stands just before the last.
func (r *reader) saysMember(link schemas.Link, phrases []*tree.Node) bool {
	members := r.members[link.From]
	at, _ := slices.BinarySearchFunc(members, link, func(a, b schemas.Link) int { return memberNumber(a) - memberNumber(b) })
	return slices.ContainsFunc(phrases, func(n *tree.Node) bool {
		conjunction := cmp.Or(r.full[link.From], r.mentions[link.From][0])
		if !hasMarker(n, link.Marker) || at > 0 && at == len(members)-1 && conjunction.Parent != n && conjunction.Governor() != n {
			return false
		}
		return at == 0 || n.Marked(grammar.Member) && slices.ContainsFunc(r.phrases(members[at-1].To), func(before *tree.Node) bool {
			return (before == n.Governor() || before.Parent == n.Governor() || before.Governor() == n.Governor()) && before.Index < n.Index
		})
	})
}

// hasRole reads who does what to whom from relations, voice and order. Without a
// pack the relations are guesses, so the deep label has to do.
func (r *reader) hasRole(n *tree.Node, wanted role.Role) bool {
	verb := n.Parent
	if r.pack == nil || n.Origin != nil && !n.Parent.Added() || !grammar.IsVerb(verb) || n.Silent() && n.Rel == "" {
		return n.Role == wanted
	}
	isSubject := n.BaseRel() == dep.Nsubj || n.BaseRel() == dep.Csubj
	// A participle with no object is active: "the guests arrived yesterday".
	mayBeActive := verb.Feat(feat.VerbForm) == feat.Part && verb.ByRole(role.A2) == nil && wanted == role.A1
	passive := r.pack.Expresses(verb, feat.Voice, feat.Pass) && !r.pack.Expresses(verb, feat.Voice, feat.Act) && (!mayBeActive || !isSubject)
	if n.BaseRel() == dep.Nsubj && followsObject(n) {
		return false
	}
	switch {
	case n.Role != wanted:
		return false
	case wanted == role.A1 && isSubject:
		return !passive
	case wanted == role.A1:
		// An agent that is not the subject: of a passive or a causative, beside another, or a clause that lent its subject.
		return passive || verb.Rel == dep.Xcomp || verb.ByRel(dep.Nsubj) != nil || verb.ByRel(dep.Csubj) != nil || verb.ByRel(dep.Expl) != nil ||
			verb.Find(func(other *tree.Node) bool { return other.Role == role.A1 && other.Silent() }) != nil
	}
	return !isSubject || passive
}

func hasMarker(n *tree.Node, marker string) bool {
	// A possessive pronoun says its "'s" itself.
	if marker == "" || marker == grammar.Nothing || n.Case == feat.Gen && marker[0] == '\'' ||
		n.Mention == tree.Relative && n.Lemma == marker {
		return true
	}
	// A preposition may stay behind when its phrase moves or is a gap.
	for _, holder := range []*tree.Node{n, n.Governor(), n.Parent} {
		last := wordlist.LastWord(marker)
		hasLast := holder.Any(func(child *tree.Node) bool { return child.Lemma == last })
		if holder.Any(func(child *tree.Node) bool {
			return child.Added() && (child.Lemma == marker || hasLast && child.Lemma+" "+last == marker)
		}) {
			return true
		}
	}
	return false
}

func memberNumber(link schemas.Link) int { return role.Role(link.Role).MemberNumber() }

// followsObject finds a subject that a reader would take for the object.
func followsObject(subject *tree.Node) bool {
	object := subject.Parent.ByRel(dep.Obj)
	if object == nil || object.Silent() || subject.Silent() || subject.Parent.Has(feat.Existential) {
		return false
	}
	hasMoved := object.Origin != nil || grammar.IsFronted(object) || object.Has(feat.Front)
	return object.Index < subject.Index && object.POS != upos.Pron && !hasMoved
}
