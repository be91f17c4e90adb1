package engine

import (
	"cmp"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
)

// SameGrammemes reports whether two words agree in all the named grammemes.
func SameGrammemes(a, b *tree.Node, names ...feat.Name) bool {
	return !slices.ContainsFunc(names, func(name feat.Name) bool { return a.Feat(name) != b.Feat(name) })
}

// SameVerbGroup reports whether two verbs would have the same words before them. No tense is the present.
func (s *Sentence) SameVerbGroup(a, b *tree.Node) bool {
	return cmp.Or(a.Feat(feat.Tense), feat.Pres) == cmp.Or(b.Feat(feat.Tense), feat.Pres) && a.IsWord(s.Copula) == b.IsWord(s.Copula) &&
		SameGrammemes(a, b, feat.Aspect, feat.Mood, feat.Modal, feat.Voice, feat.Polarity)
}

// repeatsSubject reports whether a conjunct can leave its subject to the one before it: "she came and saw".
func (s *Sentence) repeatsSubject(verb *tree.Node) bool {
	previous := grammar.PreviousMember(verb)
	before := s.Clauses[previous]
	switch {
	case before == nil || !grammar.Corefer(before.Subject, s.Clauses[verb].Subject):
		return false
	case verb.Pins.Has(feat.Repeat) && (verb.Repeats(feat.Subject) || verb.Repeats(feat.None)):
		return verb.Repeats(feat.None)
	case verb.Marker != "", s.ClauseJoiners.Has(verb.Parent.Lower()), previous.Has(feat.Existential), verb.Has(feat.Existential):
		return false
	case !s.FullNonFinite && verb.Whole().Role == role.Relative && !grammar.Corefer(before.Subject, verb.Whole().Parent):
		// Each has its relative pronoun, and so its subject.
		return false
	case verb.IsCommand() && previous.IsCommand() && s.FullNonFinite:
		return true
	case verb.Asks() || previous.Asks():
		return s.SameVerbGroup(previous, verb)
	}
	// The polite "Sie" is said in each command.
	return !previous.IsCommand() && !verb.IsCommand() && !verb.Any(grammar.IsPinnedFront)
}

// aggregateObjects says once an object that all the verbs of a coordination share: "buys and reads the book".
func (s *Sentence) aggregateObjects(coordination *tree.Node) {
	verbs := coordination.Members()
	objects := s.sharedObjects(verbs)
	if len(objects) < 2 {
		return
	}
	keepers, gapsAfter := s.language.ObjectKeepers(verbs)
	keeper := pinnedKeeper(verbs)
	if keeper >= 0 {
		gapsAfter = false
	} else if keepers == nil {
		return
	}
	full := slices.IndexFunc(objects, func(n *tree.Node) bool { return n.Mention == "" })
	if keeper < 0 {
		places := map[string]int{grammar.Last: len(objects) - 1, grammar.Middle: len(objects) / 2}
		keeper = places[s.Choose(grammar.Aggregation, objects[max(full, 0)], keepers...)]
	}
	if full >= 0 && full != keeper {
		grammar.Exchange(objects[full], objects[keeper])
		objects[full], objects[keeper] = objects[keeper], objects[full]
	}
	for i, mention := range objects {
		if i < keeper || i > keeper && gapsAfter {
			mention.Mention = tree.Gap
		}
	}
}

// sharedObjects lists the verbs' objects if they are one noun and the verbs have one subject.
func (s *Sentence) sharedObjects(verbs []*tree.Node) []*tree.Node {
	var objects []*tree.Node
	for _, verb := range verbs {
		c, object := s.Clauses[verb], verb.ByRole(role.A2)
		if c == nil || object == nil || object == c.Subject || grammar.RelativeClause(object) != nil {
			return nil
		}
		first := s.Clauses[verbs[0]]
		sameSubject := c.Subject == nil && first.Subject == nil || grammar.Corefer(c.Subject, first.Subject)
		if !sameSubject || objects != nil && !grammar.Corefer(objects[0], object) {
			return nil
		}
		objects = append(objects, object)
	}
	return objects
}

// HavePlainObjects reports whether the verbs are affirmative, and their shared
// object has no pins and is said in full with the first or the last.
func HavePlainObjects(verbs []*tree.Node) bool {
	for _, verb := range verbs {
		if object := verb.ByRole(role.A2); grammar.Marker(object) != "" || object.Has(feat.Front) || verb.Has(feat.Polarity) {
			return false
		}
	}
	return verbs[0].ByRole(role.A2).Mention == "" || verbs[len(verbs)-1].ByRole(role.A2).Mention == ""
}

// aggregateAgents says once, with the last verb, an agent that passives share: "approved and funded by the council".
func (s *Sentence) aggregateAgents(coordination *tree.Node) {
	var agents []*tree.Node
	for _, verb := range coordination.Members() {
		c, agent := s.Clauses[verb], verb.ByRole(role.A1)
		if c == nil || !c.Passive || agent == nil || agents != nil && !grammar.Corefer(agents[0], agent) || grammar.RelativeClause(agent) != nil {
			return
		}
		agents = append(agents, agent)
	}
	full, last := slices.IndexFunc(agents, func(n *tree.Node) bool { return n.Mention == "" }), len(agents)-1
	if full < 0 || slices.ContainsFunc(agents, func(n *tree.Node) bool { return n.Marker != "" }) {
		return
	}
	if full != last {
		grammar.Exchange(agents[full], agents[last])
		agents[full], agents[last] = agents[last], agents[full]
	}
	for _, mention := range agents[:last] {
		mention.Mention, mention.Rel = tree.Gap, dep.OblAgent
	}
}
