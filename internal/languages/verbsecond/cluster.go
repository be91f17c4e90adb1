package verbsecond

import (
	"slices"
	"strconv"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// BuildCluster adds a clause's auxiliaries, its separated prefix and its "zu". It returns the highest verb.
// grammar.HelperPlace counts an auxiliary's distance from the main verb.
func (s *Sentence) BuildCluster(verb *tree.Node, finiteForm string) *tree.Node {
	c := s.Clauses[verb]
	c.Helpers = s.own.Helpers(verb)
	group := s.AddHelpers(verb, finiteForm)
	for i, helper := range group[:len(c.Helpers)] {
		helper.SetMark(grammar.HelperPlace, strconv.Itoa(len(c.Helpers)-i))
	}
	highest, prefix := group[0], ""
	if highest == verb {
		prefix = s.own.Prefix(verb)
	}
	// "dass er hat kommen müssen"
	endsInInfinitives := len(c.Helpers) > 1 && verb.IsPerfect() && s.Modal(verb) != ""
	switch {
	case StandsEarly(verb) && prefix != "":
		verb.Flag(Split)
		s.AddFunctionWord(verb, prefix, upos.Adp, dep.CompoundPrt)
	case verb.VerbPosition == Final && endsInInfinitives:
		highest.SetMark(Field, upperField)
	case c.Form == grammar.Infinitive && prefix != "":
		verb.SetMark(grammar.Inflection, engine.FusedInfinitive)
	case c.Form == grammar.Infinitive:
		s.AddFunctionWord(highest, s.To, upos.Part, dep.Mark)
	}
	return highest
}

// HasTo reports whether a verb or one of its auxiliaries is an infinitive with "zu".
func (t *Tables) HasTo(verb *tree.Node) bool {
	isTo := func(n *tree.Node) bool { return n.Lemma == t.To && n.POS == upos.Part && n.Rel == dep.Mark }
	return verb.Mark(grammar.Inflection) == engine.FusedInfinitive ||
		verb.Any(func(n *tree.Node) bool { return isTo(n) || n.Marked(grammar.HelperPlace) && n.Any(isTo) })
}

// ObjectKeepers implements engine.Clauses. A shared object is said once: before
// the verbs that end their clauses, and after those that stand second.
func (s *Sentence) ObjectKeepers(verbs []*tree.Node) (keepers []string, gapsAfter bool) {
	hasMore := func(verb *tree.Node) bool { return len(verb.Children) > 2 || s.own.Prefix(verb) != "" }
	switch first := verbs[0]; {
	case !engine.HavePlainObjects(verbs), slices.ContainsFunc(verbs, func(verb *tree.Node) bool { return !s.own.HasPlainObject(verb) }):
		return nil, false
	case !StandsEarly(first) || s.own.Helpers(first) != nil:
		// "es zu ändern und es niemandem zu sagen"
		return []string{grammar.First}, verbs[len(verbs)-1].ByRole(role.A3) == nil
	case slices.ContainsFunc(verbs, hasMore):
		return []string{grammar.First}, false
	}
	return []string{grammar.Last, grammar.First, grammar.Middle}[:min(len(verbs), 3)], false
}

// ShareHelpers says shared auxiliaries once. The one that stands second stays
// in the first conjunct, and those of the cluster in the last.
func (s *Sentence) ShareHelpers(coordination *tree.Node) {
	verbs := coordination.Members()
	for i := 1; i < len(verbs); i++ {
		earlier, later := verbs[i-1], verbs[i]
		c := s.Clauses[later]
		if c.IsFinite() && c.Subject != nil && c.Subject.Silent() {
			s.Choose(grammar.Aggregation, c.Subject, grammar.First)
		}
		if !s.CouldShareHelpers(earlier, later) || !engine.SameGrammemes(earlier, later, feat.Tense, feat.Aspect, feat.Mood) ||
			c.Helpers == nil {
			continue
		}
		keeper := grammar.Last
		if StandsEarly(later) {
			keeper = grammar.First
		}
		s.Choose(grammar.Aggregation, later, keeper)
		staysFirst := func(helper *tree.Node) bool { return keeper == grammar.First && engine.IsFiniteForm(helper) }
		silenceHelpers(later, staysFirst)
		silenceHelpers(earlier, func(helper *tree.Node) bool { return !staysFirst(helper) })
	}
}

// silenceHelpers leaves an auxiliary that has a "zu".
func silenceHelpers(verb *tree.Node, match func(*tree.Node) bool) {
	for _, helper := range verb.Children {
		if helper.Marked(grammar.HelperPlace) && helper.Children == nil && match(helper) {
			helper.Mention = tree.Gap
		}
	}
}
