// Package facts is the one feature extractor for decisions about a node of a
// tree. It covers the node, its parent and its grandparent, and serves both the
// linear models and the decision trees.
package facts

import (
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
)

// Atoms name the values that Of gives, in order.
var Atoms = strings.Fields(`
	lemma pos class role rel tag feats link aux children subject subject.number subject.person
	head.lemma head.pos head.class head.role head.rel head.tag head.feats head.link head.aux head.children
	head.subject head.subject.number head.subject.person
	grand.lemma grand.pos grand.role grand.rel
	marker mention suffix shape size number definite tense determiner subject.pos
	head.number head.definite head.tense head.size`)

// largest bounds the work on a head with very many dependents.
const largest = 15

var nobody = &tree.Node{}

// Of describes a node. A coordination is described by its first member. The
// bag holds its grammemes, its children and its siblings.
func Of(words *lexicon.Lexicon, n *tree.Node) learn.Facts {
	whole, core := n.Whole(), n.Core()
	headWhole := orNobody(whole.Parent)
	head := headWhole.Core()
	grand := orNobody(headWhole.Whole().Parent)

	values := make([]string, 0, len(Atoms)+8)
	values = appendWord(values, words, core, whole)
	values = appendWord(values, words, head, headWhole.Whole())
	values = append(values, grand.Lower(), string(grand.POS), string(grand.Role), string(grand.Rel),
		whole.Marker, string(n.Mention), lexicon.Suffix(core.Lower(), 3), lexicon.Shape(core.Lemma), learn.Bucket(whole.Size(largest)),
		string(core.Feat(feat.Number)), string(core.Feat(feat.Definite)), string(core.Feat(feat.Tense)), core.ByRel(dep.Det).Lower(),
		string(orNobody(Subject(core).Core()).POS),
		string(head.Feat(feat.Number)), string(head.Feat(feat.Definite)), string(head.Feat(feat.Tense)), learn.Bucket(head.Size(largest)))
	return learn.Facts{Values: values, Bag: bag(core, whole)}
}

func orNobody(n *tree.Node) *tree.Node {
	if n == nil {
		return nobody
	}
	return n
}

func appendWord(values []string, words *lexicon.Lexicon, n, whole *tree.Node) []string {
	lemma, subject := n.Lower(), Subject(n)
	return append(values, lemma, string(n.POS), words.Class(lemma), string(whole.Role), string(whole.Rel), n.Tag, string(n.Feats),
		Link(whole), auxiliaries(n), signature(n), subject.Lower(), number(subject), string(subject.Feat(feat.Person)))
}

func few(nodes []*tree.Node) []*tree.Node { return nodes[:min(len(nodes), largest)] }

// Subject is the word that a clause agrees with, as far as the tree shows it.
func Subject(n *tree.Node) *tree.Node {
	for range 3 {
		subject := n.Find(func(child *tree.Node) bool {
			return child.BaseRel() == dep.Nsubj || child.BaseRel() == dep.Csubj || child.Rel == "" && child.Role == role.A1
		})
		switch {
		case subject != nil && subject.Added() && n.Rel == dep.AclRelcl, subject == nil && n.Rel == dep.AclRelcl:
			return n.Parent
		case subject != nil:
			return subject
		case n.Rel != dep.Conj || n.Parent == nil:
			return nil
		}
		n = n.Parent
	}
	return nil
}

func number(n *tree.Node) string {
	if conjunct := n.Find(func(child *tree.Node) bool { return child.Rel == dep.Conj || child.Role == role.Conjunct }); conjunct != nil {
		return "Coordinated"
	}
	return string(n.Feat(feat.Number))
}

// Link is the preposition or subordinator of a phrase.
func Link(n *tree.Node) string {
	return n.Find(func(child *tree.Node) bool {
		return child.Rel == dep.Case || child.Rel == dep.Mark || child.Rel == "" && child.Role == role.A2Inv
	}).Lower()
}

func auxiliaries(n *tree.Node) string {
	var found []string
	for _, child := range few(n.Children) {
		if child.Rel == dep.Cop || child.BaseRel() == dep.Aux {
			found = append(found, string(child.Rel)+"/"+child.Lemma)
		}
	}
	slices.Sort(found)
	return strings.Join(found, " ")
}

// Label is a word's deep label or, if it has none, its relation.
func Label(n *tree.Node) string {
	if n.Role != "" {
		return string(n.Role)
	}
	return string(n.Rel)
}

func signature(n *tree.Node) string {
	var space [largest]string
	labels := space[:0]
	for _, child := range few(n.Children) {
		labels = append(labels, Label(child))
	}
	slices.Sort(labels)
	return strings.Join(slices.Compact(labels), " ")
}

func bag(n, whole *tree.Node) []string {
	members := make([]string, 0, 16)
	for pair := range strings.SplitSeq(string(n.Feats), "|") {
		members = append(members, pair)
	}
	for _, child := range few(n.Children) {
		members = append(members, Label(child)+">"+string(child.POS), Label(child)+">"+child.Lower())
	}
	for _, sibling := range few(orNobody(whole.Parent).Children) {
		switch {
		case sibling == whole:
		case sibling.Added():
			members = append(members, string(sibling.Rel)+"~"+sibling.Lemma)
		default:
			members = append(members, Label(sibling)+"~"+string(sibling.POS)+"~"+Link(sibling))
		}
	}
	return members
}
