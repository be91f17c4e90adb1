package control

import (
	"slices"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// mendMarks goes through the gaps and the capitals from left to right.
func (s *search) mendMarks() {
	for at := 0; at < len(s.best.said.gaps) && s.best.marks > 0; at++ {
		// A gap can take two pins: one for what closes there, and one for what opens.
		for s.mendGap(at) {
			continue
		}
		if a := s.best; at < len(a.speakers) && a.hasWrongCase(at, s.goal) {
			s.improve(a.capitalChanges(at, s.goal), func(d distance) bool { return d.marks == 0 })
		}
	}
}

func (s *search) mendGap(gap int) bool {
	a := s.best
	if gap >= len(a.said.gaps) {
		return false
	}
	wanted, isShared := a.wantedGap(gap, s.goal)
	if !isShared || sameMarks(wanted, a.said.gaps[gap]) {
		return false
	}
	closing, opening := a.phrasesAt(gap)
	pairs := a.enclosureChanges(gap, wanted, closing, opening, s.goal)
	if s.improve(pairs, func(d distance) bool { return d.marks <= a.marks-2 }) && s.best.marks <= a.marks-2 {
		return true
	}
	// A pair that mends just this gap stands, unless a mark of its own does better.
	withPair := s.best
	s.best = a
	s.improve(a.gapChanges(gap, wanted, closing, opening), func(d distance) bool { return d.marks < a.marks })
	if !s.best.less(withPair.distance) {
		s.best = withPair
	}
	return s.best != a
}

// pinned is a phrase with the concept that takes its pins.
type pinned struct {
	*tree.Node
	concept int
	// scope is the value of Marks that narrows the pins to this word or phrase, if they need one.
	scope feat.Value
	// last is the last of the words that they are about.
	last int
}

func (a *attempt) markPins(p pinned, name feat.Name, value feat.Value) change {
	if p.scope == "" {
		return change{a.pin(p.concept, name, value)}
	}
	return change{a.pin(p.concept, name, value), a.pin(p.concept, feat.Marks, p.scope)}
}

// phrasesAt lists the phrases that end and that start at a gap: the outermost first, and last those that need Marks.
func (a *attempt) phrasesAt(gap int) (closing, opening []pinned) {
	var narrow []pinned
	add := func(p pinned, first int) {
		if p.last == gap-1 {
			closing = append(closing, p)
		}
		if first == gap {
			opening = append(opening, p)
		}
	}
	for _, n := range a.Root.TopDown() {
		whole, own, last := a.owner(n), a.ownerOfWord(n), a.last[n.Index]
		if n.Mention != "" || a.first[n.Index] == schemas.None || whole == schemas.None {
			continue
		}
		if n.Role == role.Predicate && n.Origin == nil && a.ownerOfWord(n.Parent) == whole {
			narrow = append(narrow, pinned{n, whole, feat.Phrase, last})
		} else {
			add(pinned{n, whole, "", last}, a.first[n.Index])
		}
		if last != gap-1 && own != whole && n.Any(func(later *tree.Node) bool { return isMember(later) && a.first[later.Index] == gap }) {
			closing = append(closing, pinned{n, own, "", gap - 1})
		}
		if at := a.own[n.Index]; !n.Added() && at != schemas.None {
			for ; at+1 < len(a.speakers) && a.speakers[at+1] == n; at++ {
				continue
			}
			narrow = append(narrow, pinned{n, n.Node, feat.Word, at})
		}
	}
	for _, p := range narrow {
		if p.scope == feat.Word {
			add(p, a.own[p.Index])
		} else {
			add(p, a.first[p.Index])
		}
	}
	return closing, opening
}

// enclosureChanges sets or takes away Enclose, which mends two gaps with one pin.
func (a *attempt) enclosureChanges(gap int, wanted []mark, closing, opening []pinned, g *goal) (changes []change) {
	// A quote opens after the preposition or the conjunction of its phrase.
	if gap > 0 && a.speakers[gap-1].Children == nil {
		_, earlier := a.phrasesAt(gap - 1)
		opening = append(slices.Clip(opening), slices.DeleteFunc(earlier, func(p pinned) bool { return p.last < gap })...)
	}
	for _, p := range opening {
		end, isShared := a.wantedGap(p.last+1, g)
		if !isShared || sameMarks(end, a.said.gaps[p.last+1]) {
			continue
		}
		for _, m := range wanted {
			closes := slices.ContainsFunc(end, func(other mark) bool { return other.name == m.name })
			if closes && (m.opens || m.name == feat.Comma) {
				changes = append(changes, a.markPins(p, feat.Enclose, m.name))
			}
		}
	}
	for _, p := range slices.Concat(opening, closing) {
		if p.Has(feat.Enclose) {
			changes = append(changes, change{a.pin(p.concept, feat.Enclose, "")})
		}
	}
	return changes
}

func (a *attempt) gapChanges(gap int, wanted []mark, closing, opening []pinned) (changes []change) {
	wanted = a.lessOwnMarks(gap, wanted)
	firstOpener := slices.IndexFunc(wanted, func(m mark) bool { return m.opens })
	if firstOpener < 0 {
		firstOpener = len(wanted)
	}
	after, before := wanted[:firstOpener], wanted[firstOpener:]
	if len(after) > graphs.MostMarks || len(before) > graphs.MostMarks {
		return nil
	}
	pinsOn := func(phrases []pinned, name feat.Name, marks []mark) (changes []change) {
		for _, p := range phrases {
			changes = append(changes, a.markPins(p, name, listMarks(marks)))
		}
		return changes
	}
	separating := pinsOn(closing, feat.MarkAfter, after)
	if !slices.ContainsFunc(after, func(m mark) bool { return grammar.IsEnclosing(m.name) }) {
		// The mark belongs to the phrase that it sets off, which is the later one unless that is an argument.
		if openers := pinsOn(opening, feat.MarkBefore, after); len(opening) > 0 && !opening[0].Role.IsArgument() {
			separating = append(openers, separating...)
		} else {
			separating = append(separating, openers...)
		}
	}
	slices.SortStableFunc(separating, func(x, y change) int { return len(x) - len(y) })
	if len(before) == 0 {
		return separating
	}
	opens := pinsOn(opening, feat.MarkBefore, before)
	changes = slices.Concat(separating, opens)
	if len(wanted) <= graphs.MostMarks && len(after) > 0 {
		changes = append(changes, pinsOn(opening, feat.MarkBefore, wanted)...)
	}
	if ends := pinsOn(closing, feat.MarkAfter, after); len(ends) > 0 && len(opens) > 0 {
		changes = append(changes, slices.Concat(ends[0], opens[0]))
	}
	return changes
}

// lessOwnMarks leaves out the marks that the words around a gap bring with them, such as the last stop of "U.S.".
func (a *attempt) lessOwnMarks(gap int, wanted []mark) []mark {
	isOwn := func(m mark) bool {
		after, _ := slices.BinarySearch(a.starts, m.start+1)
		return !isMark(a.Nodes[after-1])
	}
	said := a.said.gaps[gap]
	for len(said) > 0 && len(wanted) > 0 && isOwn(said[0]) && said[0].name == wanted[0].name {
		said, wanted = said[1:], wanted[1:]
	}
	for len(said) > 0 && len(wanted) > 0 && isOwn(said[len(said)-1]) && said[len(said)-1].name == wanted[len(wanted)-1].name {
		said, wanted = said[:len(said)-1], wanted[:len(wanted)-1]
	}
	return wanted
}

func listMarks(marks []mark) feat.Value {
	if len(marks) == 0 {
		return feat.None
	}
	names := make([]feat.Value, len(marks))
	for i, m := range marks {
		names[i] = m.name
	}
	return feat.List(names...)
}

func (a *attempt) capitalChanges(at int, g *goal) (changes []change) {
	wanted, n := g.words[a.partners[at]], a.speakers[at]
	add := func(concept int, value feat.Value) {
		if concept != schemas.None {
			changes = append(changes, change{a.pin(concept, feat.Capital, value)})
		}
	}
	_, opening := a.phrasesAt(at)
	opening = slices.DeleteFunc(opening, func(p pinned) bool { return p.scope != "" })
	if wanted.form == wanted.lower {
		for _, p := range opening {
			add(p.concept, feat.Never)
		}
		return changes
	}
	if n.Mention == "" {
		add(n.Node, feat.Yes)
	}
	for _, p := range opening {
		add(p.concept, feat.Start)
	}
	for ; n != nil; n = n.Parent {
		if len(wanted.form) > 1 && wanted.form == strings.ToUpper(wanted.form) {
			add(a.pinnable(n), feat.Upper)
		} else if a.marks > 1 {
			add(a.pinnable(n), feat.Title)
		}
	}
	return changes
}
