package commas

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/internal/learners/facts"
	"utter/internal/learners/learn"
)

// Before and after are the words at the gap; left and right are the phrases that meet there.
var gapAtoms = strings.Fields(`before before.tag before.class before.shape after after.tag after.class after.shape
	left left.lemma left.pos left.size left.link left.feats right right.lemma right.pos right.size right.link right.feats
	head.rel head.pos head.lemma head.type side place rest opened conjuncts subject comma hyphen`)

var gapTemplates = learn.Table(`
	left right side, left right head.pos, left right head.rel, left right left.pos right.pos, left right left.size, left right right.size
	left right left.size right.size, left left.lemma side, right right.lemma side, left right left.lemma right.lemma, left right head.lemma
	left left.link side, right right.link side, left left.link left.size, right right.link right.size, left left.feats, right right.feats
	before, after, before after, before.tag after.tag, before after.tag, before.tag after, before.class after.class
	before.shape after.shape
	left right before.tag after.tag, left right after, left right before, left right before.class, left right after.class
	left right before.shape after.shape, left right head.rel head.type, left right place, right after place rest, left place side
	left opened side, left right opened, right after conjuncts, right after subject, right subject right.size place
	right head.type left.feats
	comma, hyphen, comma left right, hyphen left right, hyphen head.rel, *, right *, after.tag *`)

func (s *sentence) describeGap(at int, gap grammar.Boundary) learn.Facts {
	words := s.language.Words
	before, after := strings.ToLower(s.words[at-1].Form), strings.ToLower(s.words[at].Form)
	values := append(make([]string, 0, len(gapAtoms)),
		before, s.words[at-1].Tag, words.Class(before), lexicon.Shape(s.words[at-1].Lemma),
		after, s.words[at].Tag, words.Class(after), lexicon.Shape(s.words[at].Lemma))
	for _, n := range []*tree.Node{gap.Left, gap.Right} {
		rel, size := string(n.Rel), s.spans.Size(n)
		if n == gap.Head {
			rel, size = "head", 1
		}
		values = append(values, rel, n.Lower(), string(n.POS), learn.Bucket(size), facts.Link(n), string(n.Feats))
	}
	side, opened, subject, conjuncts := "left", "", "", 0
	if at > gap.Head.Index {
		side = "right"
	}
	if gap.Left != gap.Head {
		opened = s.marks[s.spans.First[gap.Left.Index]]
	}
	if n := gap.Right.ByRel(dep.Nsubj); n != nil && !n.Silent() {
		subject = "subject"
	}
	for _, child := range gap.Head.Children[:min(len(gap.Head.Children), 15)] {
		if child.Rel == dep.Conj {
			conjuncts++
		}
	}
	plain := words.Likelihood(before, after)
	values = append(values, string(gap.Head.Rel), string(gap.Head.POS), gap.Head.Lower(), string(gap.Head.Feat(feat.ClauseType)), side,
		learn.Bucket(at), learn.Bucket(len(s.words)-at), opened, learn.Bucket(conjuncts), subject,
		learn.Level(words.Likelihood(before, ",", after)-plain, 0.5), learn.Level(words.Likelihood(before, "-", after)-plain, 0.5))
	var bag []string
	for _, n := range gap.Closing[:min(len(gap.Closing), 8)] {
		bag = append(bag, string(n.Rel)+")"+s.marks[s.spans.First[n.Index]])
	}
	for _, n := range gap.Opening[:min(len(gap.Opening), 8)] {
		bag = append(bag, "("+string(n.Rel))
	}
	return learn.Facts{Values: values, Bag: bag}
}

var endingAtoms = strings.Fields("type last.type pos lemma size last last.tag first")

var endingTemplates = learn.Table(`type last.type, type pos, type lemma, type size, type last, type last.tag, type first, type pos size`)

func (s *sentence) describeEnding() learn.Facts {
	root, last := s.tree.Root, s.words[len(s.words)-1]
	inner := last
	for inner != root && !inner.Has(feat.ClauseType) {
		inner = inner.Parent
	}
	return learn.Facts{Values: []string{
		string(root.Feat(feat.ClauseType)), string(inner.Feat(feat.ClauseType)), string(root.POS), root.Lower(), learn.Bucket(len(s.words)),
		last.Lower(), last.Tag, s.words[0].Lower(),
	}}
}
