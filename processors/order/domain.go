package order

import (
	"slices"
	"strconv"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
	"utter/internal/learners/ngram"
)

// domain is a head and its dependents, which are ordered together.
type domain struct {
	lm      *ngram.Model
	context [contextAtoms]uint64
	items   []item
	// sole is set if exactly one item must stand in the slot grammar.Sole.
	sole bool
	// hasPins is set if an item has a pin of place.
	hasPins bool
}

// headItem is the head's index among the items.
const headItem = 0

type item struct {
	phrase
	// nodes is one word with its phrase, or all the later members of a
	// coordination, whose order is given.
	nodes []*tree.Node
	atoms [itemAtoms]uint64
	slots grammar.Slots
	turn  int
	// unusual is those of the slots that cost something.
	unusual grammar.Slots
	// captures and capturable are set if a second item after the first would be misread.
	captures, capturable bool
	// lin pins the item's order among the items that are pinned too.
	lin    int
	pinned bool
	// rank is its place under Order Written, or 0. late is set by Place Late.
	rank int
	late bool

	state ngram.State
	alone float32
}

func (l *layout) newDomain(head *tree.Node) *domain {
	d := &take(&l.memory.domains, 1)[0]
	d.lm, d.items = l.language.Words.LM, take(&l.memory.items, len(head.Children)+1)[:1]
	d.items[headItem].nodes, d.items[headItem].pinned = l.tree.Nodes[head.Index:][:1], true
	var members []*tree.Node
	for i, child := range head.Children {
		switch {
		case child.Silent():
		case grammar.StandsAsMember(child):
			members = append(members, child)
		default:
			d.items = d.items[:len(d.items)+1]
			it := &d.items[len(d.items)-1]
			it.nodes, it.lin = head.Children[i:i+1], linOf(child)
			it.pinned = it.lin != 0
		}
	}
	if members != nil {
		d.items = append(d.items, joinMembers(members))
	}
	for i := range d.items {
		it := &d.items[i]
		it.slots = l.language.Slots(it.nodes[0], head)
		if l.language.HasPack() && i != headItem {
			it.turn, it.unusual = l.language.Generator.Turn(it.nodes[0]), l.language.Generator.Unusual(it.nodes[0], head)
			it.captures, it.capturable = grammar.Captures(it.nodes[len(it.nodes)-1]), grammar.IsCapturable(it.nodes[0])
		}
		if n := it.nodes[0]; i != headItem && !grammar.StandsAsMember(n) {
			l.readPins(it, head)
			d.hasPins = d.hasPins || hasPinOfPlace(n)
		}
		d.sole = d.sole || l.language.Morphology != nil && it.slots != grammar.Anywhere && it.slots&grammar.Sole != 0
	}
	return d
}

func linOf(n *tree.Node) (lin int) {
	// Atoi allocates its error.
	if text := n.Feat(feat.Lin); text != "" {
		lin, _ = strconv.Atoi(string(text))
	}
	return lin
}

// readPins loosens what is only usual about an item, where the author has a say.
func (l *layout) readPins(it *item, head *tree.Node) {
	n := it.nodes[0]
	if n.Pins == "" {
		return
	}
	it.rank, it.late = n.Rank(), n.Pin(feat.Place) == feat.Late
	if (it.rank > 0 || grammar.IsPlaced(n)) && l.language.HasPack() {
		tolerated := l.language.Generator.Tolerated(n, head) &^ it.slots
		it.turn, it.slots, it.unusual = 0, it.slots|tolerated, it.unusual|tolerated&(l.language.Slots(head, head)-1)
	}
}

// forced is the order that the constraints leave, if they leave just one.
func (d *domain) forced() []int {
	if len(d.items) > widest {
		return nil
	}
	var c constraints
	c.reset(d, allSlots)
	return onlyOrder(&c, len(d.items))
}

// describe gives a domain its features, once the phrases below it are in order.
func (l *layout) describe(d *domain) {
	head := d.items[headItem].nodes[0]
	for i := range d.items {
		it := &d.items[i]
		for _, n := range it.nodes {
			if i == headItem {
				it.phrase = phraseOf(l.word(n))
			} else {
				it.phrase = it.then(l.phrase(n))
			}
		}
		it.atoms = l.describeItem(it, head)
		if d.lm != nil {
			it.state, it.alone = it.ending(d.lm), it.opening(d.lm, ngram.State{})
		}
	}
	d.context = l.describeContext(head)
	lowest, highest := 0, 0
	for i := range d.items {
		lowest, highest = min(lowest, d.items[i].lin), max(highest, d.items[i].lin)
	}
	for i := headItem + 1; i < len(d.items); i++ {
		it := &d.items[i]
		if it.lin != 0 && (it.lin == lowest || it.lin == highest) {
			it.atoms[itemOutermost] = 1
		}
		if d.lm != nil {
			it.atoms[itemFollows], it.atoms[itemLeads] = uint64(d.joinLevel(headItem, i)), uint64(d.joinLevel(i, headItem))
		}
	}
}

// joinLevel is how much likelier the language model finds item b after item a than alone.
func (d *domain) joinLevel(a, b int) uint8 {
	return learn.Level(d.items[b].opening(d.lm, d.items[a].state)-d.items[b].alone, 0.4)[0]
}

// afterEveryPart is a lin past any that a graph can hold.
const afterEveryPart = 1 << 20

func joinMembers(members []*tree.Node) item {
	slices.SortFunc(members, func(a, b *tree.Node) int { return grammar.MemberNumber(a) - grammar.MemberNumber(b) })
	return item{nodes: members, lin: afterEveryPart, pinned: true}
}

// key is the same for two domains that have the same features and constraints.
func (d *domain) key() uint64 {
	var key uint64
	for _, value := range d.context {
		key = learn.Mix(key, value)
	}
	for i := range d.items {
		it := &d.items[i]
		for _, value := range it.atoms {
			key = learn.Mix(key, value)
		}
		key = learn.Mix(learn.Mix(key, uint64(it.slots)), uint64(it.unusual)+uint64(it.turn)<<60)
		if pins := it.nodes[0].Pins; pins != "" {
			key = learn.Mix(key, learn.Hash(string(pins)))
		}
		if it.captures {
			key = learn.Mix(key, 1)
		}
		if it.size > 1 {
			key = learn.Mix(learn.Mix(key, it.second.form), it.penult.form)
		}
	}
	return key
}
