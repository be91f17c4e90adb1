package control

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"utter/internal/formats/notation"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// writeOrder sorts the edges as the goal has their phrases, and sets Order Written on the top if that helps.
func (s *search) writeOrder() {
	if s.graph.Top == "" || hasWrittenOrder(s.graph) {
		return
	}
	a := s.best
	s.graph = a.sorted(s.graph)
	written := s.try([]schemas.Pin{{Node: s.graph.Top, Name: string(feat.Order), Value: string(feat.Written)}})
	if written != nil && (written.order < a.order || written.less(a.distance)) {
		s.best = written
	}
}

// InReadingOrder sorts the edges of the sentence's graph as it has their phrases, unless their order counts already.
func (s Sentence) InReadingOrder(graph schemas.Graph) schemas.Graph {
	if hasWrittenOrder(graph) {
		return graph
	}
	return newAttempt(s, nil, newGoal(GoalOf(s))).sorted(graph)
}

func (a *attempt) sorted(graph schemas.Graph) schemas.Graph {
	places := map[[2]string]int{}
	for _, link := range a.Links {
		places[[2]string{a.Concepts[link.From].ID, a.Concepts[link.To].ID}] = a.placeOfLink(link)
	}
	graph.Edges = slices.Clone(graph.Edges)
	slices.SortStableFunc(graph.Edges, func(x, y schemas.Edge) int {
		return places[[2]string{x.From, x.To}] - places[[2]string{y.From, y.To}]
	})
	return notation.InPenmanOrder(graph)
}

// placeOfLink is where the goal has the lower end of a link: a modifier, a relative clause, or the mention that the link leads to.
func (a *attempt) placeOfLink(link schemas.Link) int {
	var from, to, mention *tree.Node
	for _, n := range a.Nodes {
		switch {
		case n.Mention == "" && n.Node == link.From:
			from = n
		case n.Mention == "" && n.Node == link.To:
			to = n
		}
		if n.Node == link.To && n.Governor() != nil && (n.Governor().Node == link.From || a.ownerOfWord(n.Governor()) == link.From) {
			mention = n
		}
	}
	switch {
	case from == nil || to == nil:
		return schemas.None
	case from != to && from.Under(to):
		return a.place(from)
	case mention != nil && a.place(mention) != schemas.None:
		return a.place(mention)
	}
	return a.place(to)
}

// item is a head or one of its dependents.
type item struct {
	*tree.Node
	// place is where the goal has it, and size its number of words.
	place, size int
	// misplaced counts the items that it is on the wrong side of.
	misplaced int
}

// mendOrder goes from the top down, and starts again after each change, since that makes a new tree.
func (s *search) mendOrder() {
	for s.best.order > 0 && slices.ContainsFunc(s.best.Root.TopDown(), s.mendPhrase) {
		continue
	}
}

func (s *search) mendPhrase(head *tree.Node) bool {
	a := s.best
	items, wrongPairs := a.itemsOf(head)
	var changes []change
	for _, it := range items {
		if it.Node != head {
			changes = append(changes, a.movesOutOfPhrase(it)...)
		}
	}
	if wrongPairs > 0 {
		changes = append(changes, a.movesInPhrase(head, items)...)
	}
	return s.improve(changes, func(d distance) bool { return d.words <= a.words && d.order <= a.order-max(wrongPairs, 1) })
}

// itemsOf lists a phrase's items in the goal's order, and counts the pairs of words that their order now puts wrong.
func (a *attempt) itemsOf(head *tree.Node) (items []item, wrongPairs int) {
	if own := a.own[head.Index]; own != schemas.None && a.partners[own] != schemas.None {
		items = append(items, item{Node: head, place: a.partners[own], size: 1})
	}
	for _, n := range head.Children {
		if place := a.place(n); place != schemas.None {
			items = append(items, item{Node: n, place: place, size: a.last[n.Index] - a.first[n.Index] + 1})
		}
	}
	slices.SortStableFunc(items, func(x, y item) int { return x.place - y.place })
	for i := range items {
		for j := range i {
			if items[j].Index > items[i].Index {
				items[i].misplaced++
				items[j].misplaced++
				wrongPairs += items[i].size * items[j].size
			}
		}
	}
	return items, wrongPairs
}

// pinnable is the concept that takes a phrase's pins, or None: a later mention has no node of its own.
func (a *attempt) pinnable(n *tree.Node) int {
	if n.Mention != "" {
		return schemas.None
	}
	return a.owner(n)
}

// movesOutOfPhrase is for a phrase that the goal parts from its head, or that has left one that the goal keeps it with.
func (a *attempt) movesOutOfPhrase(it item) (changes []change) {
	concept := a.pinnable(it.Node)
	if concept == schemas.None || !grammar.IsSibling(it.Node) && !isMember(it.Node) {
		return nil
	}
	if it.Origin != nil && it.misplaced > 0 {
		changes = append(changes, change{a.pin(concept, feat.Place, feat.Near)})
	}
	headPlace := a.place(it.Parent)
	switch levels := a.levelsApart(it, headPlace); {
	case levels == 0, isMember(it.Node):
	case it.place > headPlace:
		changes = append(changes, change{a.pin(concept, feat.Place, feat.Late)})
	default:
		changes = append(changes, change{a.pin(concept, feat.Front, feat.Yes)})
	}
	return changes
}

// levelsApart counts the heads that a phrase must climb to have all the words that the goal puts between it and its own.
func (a *attempt) levelsApart(it item, headPlace int) (levels int) {
	head := it.Parent
	for _, said := range a.takers[min(it.place, headPlace):max(it.place, headPlace)] {
		for ; said != schemas.None && !a.speakers[said].Under(head); head = head.Parent {
			levels++
		}
	}
	return levels
}

// mendCrossing lifts a phrase that the goal parts from its head, and then orders it where it lands, since lifting alone seldom helps.
func (s *search) mendCrossing() {
	a := s.best
	for _, head := range a.Root.TopDown() {
		items, _ := a.itemsOf(head)
		for _, it := range items {
			if concept := a.pinnable(it.Node); it.Node != head && concept != schemas.None && !it.Pins.Has(grammar.Lifted) {
				if levels := a.levelsApart(it, a.place(head)); levels > 0 && s.best.order > 0 && s.best == a {
					s.detour(s.with(change{a.pin(concept, feat.Lift, feat.Value(strconv.Itoa(levels)))}), s.mendOrder)
				}
			}
		}
	}
}

// movesInPhrase lists the pins that are true of the goal: those of the most misplaced items first, and last all the numbers at once.
func (a *attempt) movesInPhrase(head *tree.Node, items []item) (changes []change) {
	siblings := slices.DeleteFunc(slices.Clone(items), func(it item) bool { return it.Node == head || !grammar.IsSibling(it.Node) })
	headPlace := a.place(head)
	before, _ := slices.BinarySearchFunc(siblings, headPlace, func(it item, place int) int { return it.place - place })
	ranks := make([]int, len(siblings))
	for i := range ranks {
		ranks[i] = i
	}
	slices.SortStableFunc(ranks, func(x, y int) int {
		return cmp.Or(siblings[y].misplaced-siblings[x].misplaced, compareBools(siblings[x].Role.IsArgument(), siblings[y].Role.IsArgument()))
	})
	var all change
	for _, rank := range ranks {
		it := siblings[rank]
		concept := a.pinnable(it.Node)
		if concept == schemas.None {
			continue
		}
		number := rank - before
		if number >= 0 {
			number++
		}
		counted := a.pin(concept, feat.Place, feat.Value(fmt.Sprintf("%+d", number)))
		beside := a.landmarkPins(concept, it, items, false)
		if all = slices.Concat(all, change{counted}, beside); it.misplaced == 0 {
			continue
		}
		for _, pin := range a.namedPlaces(concept, it, number, rank == 0, rank == len(siblings)-1) {
			changes = append(changes, change{pin})
		}
		changes = append(changes, beside, change{counted}, append(change{counted}, beside...))
		if all := a.landmarkPins(concept, it, items, true); len(all) > len(beside) {
			changes = append(changes, append(change{counted}, all...))
		}
	}
	return append(changes, all)
}

func compareBools(x, y bool) int {
	switch {
	case x == y:
		return 0
	case y:
		return -1
	}
	return 1
}

// namedPlaces lists those that say more to a reader, and still hold when a sibling is added, before a number is tried.
func (a *attempt) namedPlaces(concept int, it item, number int, isFirst, isLast bool) (pins []schemas.Pin) {
	add := func(holds bool, name feat.Name, value feat.Value) {
		if holds {
			pins = append(pins, a.pin(concept, name, value))
		}
	}
	inClause, wasBefore := grammar.IsVerb(it.Parent), it.Index < it.Parent.Index
	wasFirst := !it.Parent.Any(func(n *tree.Node) bool { return grammar.IsSibling(n) && n.Index < it.Index })
	add(inClause && isFirst && !wasFirst, feat.Front, feat.Yes)
	add(inClause && !isFirst && wasFirst, feat.Front, feat.Never)
	add(number < 0 && !wasBefore, feat.Place, feat.Before)
	add(number > 0 && wasBefore, feat.Place, feat.After)
	add(number < 0 && isFirst, feat.Place, feat.Start)
	add(number > 0 && isLast, feat.Place, feat.End)
	add(inClause && isLast, feat.Place, feat.Late)
	return pins
}

// landmarkPins names the function words next to a phrase in the goal, if it is on the wrong side of any, or always.
func (a *attempt) landmarkPins(concept int, it item, items []item, always bool) (pins change) {
	var follows, precedes *tree.Node
	isEarly, isLate := always, always
	for _, other := range items {
		switch {
		case other.Node == it.Parent || !other.Added() && !isMember(other.Node) || grammar.IsSibling(other.Node):
		case grammar.LandmarkName(other.Node) == "":
		case other.place < it.place:
			follows, isEarly = other.Node, isEarly || other.Index > it.Index
		default:
			precedes, isLate = cmp.Or(precedes, other.Node), isLate || other.Index < it.Index
		}
	}
	if isEarly && follows != nil {
		pins = append(pins, a.pin(concept, feat.Follows, feat.Value(grammar.LandmarkName(follows))))
	}
	if isLate && precedes != nil {
		pins = append(pins, a.pin(concept, feat.Precedes, feat.Value(grammar.LandmarkName(precedes))))
	}
	return pins
}
