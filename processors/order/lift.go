package order

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/learners/facts"
	"utter/internal/learners/learn"
)

// Lifter gives crossing dependencies where no pack does. It moves a phrase up to
// its head's head, again and again, before the phrases are ordered.
type Lifter struct {
	// Movable holds the relations, each with its head's, that moved often enough to ask about.
	Movable    map[string]bool
	Classifier *learn.Classifier
}

var liftTemplates = learn.Table(`
	rel head.rel, rel head.rel lemma, rel head.rel feats, rel head.rel head.lemma, rel head.rel head.pos head.feats, rel head.rel link
	rel head.rel grand.lemma, rel head.rel grand.rel, rel head.rel size head.size, rel head.rel head.children, rel head.rel determiner
	rel lemma, rel head.lemma, rel link head.lemma, rel head.tag, rel tag head.rel, rel head.tag head.rel grand.rel, rel link head.tag
	rel feats head.link, rel feats head.subject, rel head.rel *`)

func movableKey(n *tree.Node) string { return string(n.Rel) + " " + string(n.Parent.Rel) }

// canLift leaves alone what lin pins to its head.
func canLift(n *tree.Node) bool {
	return n.Parent != nil && n.Parent.Parent != nil && !n.Silent() && n.POS != upos.Punct && !n.Has(feat.Lin) && !n.Marked(grammar.Member)
}

func (l *Lifter) lift(language grammar.Language, t *tree.Tree) {
	for _, n := range t.Root.TopDown() {
		for canLift(n) && l.Movable[movableKey(n)] && l.Classifier.Best(facts.Of(language.Words, n),
			[]string{grammar.Stay, grammar.Move}) == grammar.Move {
			n.Raise(n.Parent.Parent)
		}
	}
}

// crosses reports whether a word from outside its head's phrase stands between n and that head.
func (lesson Lesson) crosses(n *tree.Node) bool {
	from, to := lesson.Positions[n.Index], lesson.Positions[n.Parent.Index]
	return slices.ContainsFunc(lesson.Tree.Nodes, func(other *tree.Node) bool {
		at := lesson.Positions[other.Index]
		// Of two arcs that cross, only that which passes over a head above it moves.
		return min(from, to) < at && at < max(from, to) && !other.Silent() && other != n.Parent &&
			(n.Parent.Under(other) || other.Parent == n.Parent.Parent && other.POS != upos.Punct && !other.Under(n.Parent))
	})
}

// trainLifter lifts the lessons' trees as their sentences need.
func trainLifter(language grammar.Language, lessons []Lesson, seed uint64) (*Lifter, error) {
	var examples []learn.Example
	var keys []string
	asked, moved := map[string]int{}, map[string]int{}
	for _, lesson := range lessons {
		for _, n := range lesson.Tree.Root.TopDown() {
			for canLift(n) {
				example := learn.Example{Facts: facts.Of(language.Words, n), Label: grammar.Stay}
				key, crosses := movableKey(n), lesson.crosses(n)
				if asked[key]++; crosses {
					example.Label = grammar.Move
					moved[key]++
					n.Raise(n.Parent.Parent)
				}
				if examples, keys = append(examples, example), append(keys, key); !crosses {
					break
				}
			}
		}
	}
	l := &Lifter{Movable: map[string]bool{}}
	var kept []learn.Example
	for i, key := range keys {
		if moved[key] >= 3 && moved[key]*200 >= asked[key] {
			l.Movable[key], kept = true, append(kept, examples[i])
		}
	}
	var err error
	l.Classifier, err = learn.Train(liftTemplates, facts.Atoms, kept, learn.MIRA, seed)
	return l, err
}
