package faithful

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/schemas"
)

func (r *reader) findMembers() {
	for _, link := range r.Links {
		if memberNumber(link) > 0 {
			if r.members == nil {
				r.members = map[int][]schemas.Link{}
			}
			r.members[link.From] = append(r.members[link.From], link)
		}
	}
	for _, members := range r.members {
		slices.SortFunc(members, func(a, b schemas.Link) int { return memberNumber(a) - memberNumber(b) })
	}
}

// checkLinks finds each edge of the graph again in the surface relations.
func (r *reader) checkLinks() error {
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
	if r.phrasesOf == nil {
		r.phrasesOf = make([][]*tree.Node, len(r.Concepts))
	}
	phrases := r.phrasesOf[concept]
	if phrases != nil {
		return phrases
	}
	words := r.words(concept)
	if len(words) == 1 && !words[0].Fills(role.Predicate, role.Measured) {
		return words
	}
	for _, n := range words {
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
		if slices.Contains(from, n.Governor()) && r.hasRole(n, role.Role(link.Role)) && r.hasMarker(n, link.Marker) && checkPlaces(n) {
			return true
		}
	}
	if role.Role(link.Role) != role.A1 {
		return false
	}
	return slices.ContainsFunc(from, func(n *tree.Node) bool {
		describes := n.Role == role.Modifier && slices.Contains(to, n.Governor()) && r.hasMarker(n, link.Marker)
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
		if !r.hasMarker(n, link.Marker) || at > 0 && at == len(members)-1 && conjunction.Parent != n && conjunction.Governor() != n {
			return false
		}
		return at == 0 || r.isLaterMember(n) && slices.ContainsFunc(r.phrases(members[at-1].To), func(before *tree.Node) bool {
			return (before == n.Governor() || before.Parent == n.Governor() || before.Governor() == n.Governor()) && before.Index < n.Index
		})
	})
}

func memberNumber(link schemas.Link) int { return role.Role(link.Role).MemberNumber() }

// checkPlaces makes sure that lin holds between a part and its head and siblings.
func checkPlaces(n *tree.Node) bool {
	if !n.Has(feat.Lin) || n.Silent() || n.Parent == nil {
		return true
	}
	lin, _ := strconv.Atoi(string(n.Feat(feat.Lin)))
	return lin == 0 || lin < 0 == (n.Index < n.Parent.Index) && n.Parent.Find(func(other *tree.Node) bool {
		otherLin, _ := strconv.Atoi(string(other.Feat(feat.Lin)))
		return otherLin != 0 && !other.Silent() && otherLin < lin && other.Index > n.Index
	}) == nil
}

// isLaterMember goes by the mark where there is no pack, since the relations are then guesses.
func (r *reader) isLaterMember(n *tree.Node) bool {
	return r.pack != nil && isMember(n) || n.Marked(grammar.Member)
}
