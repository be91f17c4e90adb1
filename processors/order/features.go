package order

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/learners/facts"
	"utter/internal/learners/learn"
	"utter/internal/learners/pointer"
)

// The groups of features, by what they score.
const (
	// leftOfHead is a dependent a anywhere before the head.
	leftOfHead = iota
	// precedes is a dependent a anywhere before a dependent b.
	precedes
	// sameSide is that too, when both are on one side of the head.
	sameSide
	// adjacent is an item a just before an item b; either may be the phrase's edge.
	adjacent
	// sequence is an item b with the two items before it, and with all before it.
	sequence
	// networkContext and networkItem are the inputs of the network: the head, and an item a.
	networkContext
	networkItem
	// generativeContext is what the generative model conditions on, from the least to the most.
	generativeContext
	groupCount
)

var groupNames = [groupCount]string{"left", "precedes", "same side", "adjacent", "sequence", "network context", "network item",
	"generative context"}

var (
	// The marks are those that lin pins to either side of the head, and ending is the sentence's last.
	contextNames = strings.Fields("rel pos tag lemma class children type above link subject left.marks right.marks ending")
	// A word's kind is its relation, with its lemma if it is a function word. Follows and leads are
	// the language model's view of it just after and just before the head.
	itemNames = strings.Fields(`rel kind role pos tag lemma form class size link det children lin feats
		first last first.tag last.tag first.class last.class shape outermost follows leads`)
	// fit is the language model's view of a join, and history all the relations so far.
	extraNames = strings.Fields("side fit longer z.rel z.kind z.tag history kinds")

	atoms = slices.Concat(prefixed("h.", contextNames), prefixed("a.", itemNames), prefixed("b.", itemNames), extraNames)
)

const (
	contextAtoms = 13
	itemAtoms    = 24
	atomA        = contextAtoms
	atomB        = atomA + itemAtoms
	atomSide     = atomB + itemAtoms
	atomFit      = atomSide + 1
	atomLonger   = atomSide + 2
	atomZ        = atomSide + 3
	atomHistory  = atomSide + 6
	atomCount    = atomSide + 8

	itemRel, itemKind, itemTag            = 0, 1, 4
	itemOutermost, itemFollows, itemLeads = 21, 22, 23
)

func prefixed(prefix string, names []string) []string {
	out := make([]string, len(names))
	for i, name := range names {
		out[i] = prefix + name
	}
	return out
}

var templates = map[string][]string{
	"left": learn.Table(`
		a.rel, a.rel h.pos, a.rel a.tag h.tag, a.rel a.lemma, a.rel h.lemma, a.rel a.lemma h.pos, a.rel a.lemma h.lemma, a.rel a.class h.pos
		a.rel a.class h.class, a.rel a.pos h.class, a.rel a.size h.pos, a.rel a.link h.pos, a.rel a.link h.rel, a.rel a.link a.lemma
		a.rel a.link a.size h.rel, a.rel a.children h.pos, a.rel h.children, a.rel a.pos h.type, a.rel a.first, a.rel a.first.tag h.rel
		a.rel a.last.tag, a.rel a.role a.pos h.rel, a.rel a.feats, a.rel a.tag a.size, a.rel a.pos h.lemma h.subject, a.rel a.lemma h.rel
		a.rel a.det a.link, a.rel a.pos h.subject h.rel
		a.rel h.left.marks h.pos, a.rel a.link h.left.marks, a.rel h.right.marks h.pos, a.rel a.size h.left.marks h.right.marks
		a.rel h.children h.left.marks
		a.rel a.follows, a.rel a.leads, a.rel a.shape h.pos, a.kind h.ending h.rel h.pos`),
	"precedes": learn.Table(`
		a.rel b.rel, a.kind b.kind, a.rel b.rel h.pos, a.rel b.rel a.tag b.tag, a.rel b.rel a.lemma, a.rel b.rel b.lemma
		a.rel b.rel a.lemma b.lemma, a.rel b.rel a.link b.link, a.rel b.rel a.class, a.rel b.rel b.class, a.rel b.rel longer
		a.kind b.kind h.type, a.rel b.rel a.first.tag h.type, a.rel b.rel b.first.tag h.type, a.rel b.rel a.lin b.lin
		a.rel b.rel h.children
		a.rel b.rel h.ending h.rel, a.rel b.rel a.shape b.shape, a.kind b.rel a.outermost, a.rel b.kind b.outermost`),
	"same side": learn.Table(`
		side a.rel b.rel, side a.kind b.kind h.rel, side a.rel b.rel a.size b.size, side a.rel b.rel a.link, side a.rel b.rel b.link
		side a.rel b.rel h.lemma, side a.role b.role a.pos b.pos, side a.rel b.rel a.class b.class, side a.rel a.link h.lemma
		side b.rel b.link h.lemma
		side a.rel a.lemma, side b.rel b.lemma, side a.rel b.rel a.children, side a.rel b.rel b.children, side a.rel a.class
		side b.rel b.class
		side a.rel a.follows, side b.rel b.follows, side a.rel a.leads, side b.rel b.leads`),
	"adjacent": learn.Table(`
		side a.rel b.rel, side a.kind b.kind, side a.kind b.kind h.pos, side a.kind b.kind h.rel, side a.rel b.rel a.tag b.tag
		side a.kind b.rel b.link, side a.rel a.link b.kind, side a.kind b.rel b.size, side a.rel a.size b.kind, side a.rel b.rel h.children
		side a.rel a.lemma b.kind, side a.kind b.rel b.lemma, side a.kind b.rel a.lin b.lin, a.lemma b.link b.rel, a.class b.link b.rel
		a.last b.first, a.last.tag b.first.tag, a.last b.first.tag, a.last.tag b.first, a.last.class b.first.class
		a.last.class b.first, a.last b.first.class, a.rel b.rel a.last.tag b.first.tag, a.kind b.first b.rel, a.last a.rel b.kind
		fit, fit a.rel b.rel, fit a.last.tag, fit b.first.tag, side a.kind b.kind a.outermost b.outermost
		side a.kind b.kind h.left.marks`),
	"sequence": learn.Table(`
		z.rel a.rel b.rel, z.kind a.kind b.kind, z.tag a.tag b.tag, z.rel a.rel b.rel h.rel, history h.pos, kinds`),
	"network context": learn.Table(`
		h.rel, h.pos, h.tag, h.lemma, h.class, h.type, h.above, h.link, h.subject, h.left.marks, h.right.marks, h.ending`),
	"network item": learn.Table(`
		a.rel, a.kind, a.role, a.pos, a.tag, a.lemma, a.class, a.size, a.link, a.det, a.children, a.lin, a.feats
		a.first, a.last, a.first.tag, a.last.tag, a.first.class, a.last.class, a.shape, a.outermost, a.follows, a.leads`),
	"generative context": learn.Table(`side h.pos, side h.pos a.rel, side h.pos a.kind z.rel, side h.pos a.kind z.rel h.type h.rel`),
}

func (l *layout) describeContext(head *tree.Node) [contextAtoms]uint64 {
	w := l.word(head)
	above := ""
	if head.Parent != nil {
		above = string(head.Parent.POS)
	}
	asks := head.Find(func(n *tree.Node) bool { return n.Rel == dep.Punct && strings.Contains(n.Lemma, "?") }) != nil
	kind := learn.Mix(learn.Hash(string(head.Feat(feat.ClauseType))), learn.Hash(head.VerbPosition))
	if asks {
		kind = learn.Hash("?")
	}
	subject := head.Find(func(n *tree.Node) bool { return n.Rel == dep.Expl })
	if subject == nil {
		subject = head.ByRel(dep.Nsubj)
	}
	subjectKind := ""
	if subject != nil {
		subjectKind = string(subject.Rel) + string(subject.POS)
	}
	return [contextAtoms]uint64{
		learn.Hash(string(head.Rel)), learn.Hash(string(head.POS)), w.tag, w.lemma, w.class, relations(head), kind,
		learn.Hash(above), learn.Hash(facts.Link(head)), learn.Hash(subjectKind), pinnedMarks(head, '-'), pinnedMarks(head, '+'), l.ending,
	}
}

// pinnedMarks hashes the punctuation on one side of a head, whatever its order.
func pinnedMarks(head *tree.Node, sign byte) (sum uint64) {
	for _, child := range head.Children {
		if child.POS == upos.Punct && strings.IndexByte(string(child.Feat(feat.Lin)), sign) == 0 {
			sum += learn.Hash(child.Lemma)
		}
	}
	return sum
}

// ending sums up how a sentence ends, from its root's last mark or its type.
func ending(root *tree.Node) uint64 {
	mark, last := root.Feat(feat.ClauseType), 0
	for _, child := range root.Children {
		if child.POS != upos.Punct {
			continue
		}
		if lin := linOf(child); lin > last {
			mark, last = feat.Value(child.Lemma[:min(len(child.Lemma), 1)]), lin
		}
	}
	return learn.Hash(string(mark))
}

// relations hashes the set of a head's relations, whatever their order.
func relations(head *tree.Node) uint64 {
	var set uint64
	for _, child := range head.Children {
		if !child.Silent() {
			h := learn.Mix(0, learn.Hash(string(child.Rel)))
			set |= 1<<(h>>58) | 1<<(h>>52&63)
		}
	}
	return set
}

func (l *layout) describeItem(it *item, head *tree.Node) [itemAtoms]uint64 {
	n := it.nodes[0]
	w := l.word(n)
	rel, label, lin := learn.Hash(string(n.Rel)), learn.Hash(string(n.Role)), learn.Hash(string(n.Feat(feat.Lin)))
	if n == head {
		rel, label, lin = 1, 1, 1
	}
	if n != head && n.Origin != nil && !l.language.HasPack() {
		rel = learn.Mix(rel, 3)
	}
	kind := rel
	switch {
	case n == head:
	case n.POS == upos.Punct, n.POS == upos.Aux, n.POS == upos.Part, n.Rel == dep.Det, n.Rel == dep.Expl, n.Rel == dep.Cc,
		n.Rel == dep.Mark:
		kind = learn.Mix(rel, w.lemma)
	case n.Marked(grammar.Fronted), strings.HasPrefix(string(n.Feat(feat.PronType)), "Int"), n.Feat(feat.PronType) == feat.Rel:
		kind = learn.Mix(rel, 2)
	}
	return [itemAtoms]uint64{
		rel, kind, label, learn.Hash(string(n.POS)), w.tag, w.lemma, w.form, w.class, learn.Hash(learn.Bucket(it.size)),
		learn.Hash(facts.Link(n)), learn.Hash(n.ByRel(dep.Det).Lower()), relations(n), lin, learn.Hash(string(n.Feats)),
		it.first.form, it.last.form, it.first.tag, it.last.tag, it.first.class, it.last.class, learn.Hash(lexicon.Shape(n.Lemma)),
	}
}

// edge stands for the start or the end of the phrase, in place of an item.
const edge = -1

// describer writes the features of one domain.
type describer struct {
	*domain
	groups   *[groupCount]learn.Templates
	values   [atomCount]uint64
	fits     []uint8
	contexts []uint64
	pointing pointer.Step
}

func (d *describer) reset(domain *domain, m *Model) {
	d.domain, d.groups = domain, &m.groups
	copy(d.values[:], domain.context[:])
	n := min(len(domain.items), widest)
	d.fits = append(d.fits[:0], make([]uint8, n*n)...)
}

func (d *describer) load(at, i int) {
	if i == edge {
		clear(d.values[at : at+itemAtoms])
		return
	}
	copy(d.values[at:], d.items[i].atoms[:])
}

// pair appends the features of a group for two items; right is 1 after the head.
func (d *describer) pair(features []uint64, group, a, b, right int) []uint64 {
	d.load(atomA, a)
	d.load(atomB, b)
	d.values[atomSide], d.values[atomFit], d.values[atomLonger] = uint64(right), 0, 0
	if a != edge && b != edge {
		first, second := &d.items[a], &d.items[b]
		d.values[atomLonger] = uint64(learn.Level(float32(first.size-second.size)/float32(first.size+second.size), 0.25)[0])
		if group == adjacent {
			d.values[atomFit] = uint64(d.fit(a, b))
		}
	}
	return d.groups[group].Append(features, d.values[:])
}

// fit is the level at which the language model expects b after a, or 0 if it has no say.
func (d *describer) fit(a, b int) uint8 {
	if a == edge || b == edge || d.lm == nil {
		return 0
	}
	switch {
	case a == headItem:
		return uint8(d.items[b].atoms[itemFollows])
	case b == headItem:
		return uint8(d.items[a].atoms[itemLeads])
	}
	cached := &d.fits[a*len(d.items)+b]
	if *cached == 0 {
		*cached = d.joinLevel(a, b)
	}
	return *cached
}

// trail is what the sequence features know of the items placed so far.
type trail struct {
	z, a           int
	history, kinds uint64
}

var emptyTrail = trail{z: edge, a: edge}

func (d *describer) atom(i, atom int) uint64 {
	if i == edge {
		return 0
	}
	return d.items[i].atoms[atom]
}

func (d *describer) follow(t trail, b int) trail {
	return trail{t.a, b, learn.Mix(t.history, d.atom(b, itemRel)+1), learn.Mix(t.kinds, d.atom(b, itemKind)+1)}
}

// step appends the sequence features of putting b after a trail. They may use
// the relation, kind and tag of z, a and b.
func (d *describer) step(features []uint64, t trail, b int) []uint64 {
	for i, atom := range [...]int{itemRel, itemKind, itemTag} {
		d.values[atomZ+i], d.values[atomA+atom], d.values[atomB+atom] = d.atom(t.z, atom), d.atom(t.a, atom), d.atom(b, atom)
	}
	next := d.follow(t, b)
	d.values[atomHistory], d.values[atomHistory+1] = next.history, next.kinds
	return d.groups[sequence].Append(features, d.values[:])
}

// all lists every feature of a complete order.
func (d *describer) all(features []uint64, order []int) []uint64 {
	head, t := slices.Index(order, headItem), emptyTrail
	sideOf := func(place int) int { return min(max(place-head, 0), 1) }
	for i, b := range order {
		features = d.step(d.pair(features, adjacent, t.a, b, sideOf(i)), t, b)
		t = d.follow(t, b)
		if i < head {
			features = d.pair(features, leftOfHead, b, edge, 0)
		}
		for j, a := range order[:i] {
			if a == headItem || b == headItem {
				continue
			}
			if features = d.pair(features, precedes, a, b, 0); sideOf(j) == sideOf(i) {
				features = d.pair(features, sameSide, a, b, sideOf(i))
			}
		}
	}
	return d.step(d.pair(features, adjacent, t.a, edge, 1), t, edge)
}
