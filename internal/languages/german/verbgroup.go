package german

import (
	"slices"
	"strconv"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// The values of inflection.
const (
	present = "Pres"
	past    = "Past"
	// reported and unreal are the first and second subjunctive.
	reported   = "SubI"
	unreal     = "SubII"
	imperative = "Imp"
	infinitive = "Inf"
	// zuInfinitive has its "zu" inside: "aufzustehen".
	zuInfinitive      = "Zu"
	participle        = "Part"
	presentParticiple = "PresPart"
)

func isFinite(n *tree.Node) bool {
	return slices.Contains([]string{present, past, reported, unreal, imperative}, n.Feat(inflection))
}

func modalOf(verb *tree.Node) string {
	switch modal := verb.Feat("Modal"); {
	case modal == "möchte" || modal == "möchten":
		return "mögen"
	case modal != "":
		return modal
	}
	return map[string]string{"Pot": "können", "Nec": "müssen"}[verb.Feat("Mood")]
}

func isPerfect(verb *tree.Node) bool {
	return verb.Feat("Aspect") == "Perf" || verb.Feat("Aspect") == "PerfProg" || verb.Feat("Mood") == "Cnd" && verb.Feat("Tense") == "Past"
}

// helpers lists a verb's auxiliaries, the highest first. The perfect stands above
// a modal, which then keeps its infinitive: "hat kommen müssen".
func (s *sentence) helpers(verb *tree.Node) []grammar.Helper {
	c, modal := s.Clauses[verb], modalOf(verb)
	var group []grammar.Helper
	if c.Form == grammar.Participle || c.Form == grammar.Gerund {
		return nil
	}
	if isPerfect(verb) {
		group = append(group, grammar.Helper{
			Lemma: pick(modal == "" && (c.Passive || s.takesSein(verb)), "sein", "haben"), Rel: "aux",
			Governs: pick(modal != "" || !c.Passive && s.keepsInfinitive(verb), infinitive, participle),
		})
	}
	if modal != "" {
		group = append(group, grammar.Helper{Lemma: modal, Rel: "aux", Governs: infinitive})
	}
	if c.Passive {
		group = append(group, grammar.Helper{Lemma: "werden", Rel: "aux:pass", Governs: participle})
	}
	hasOwnSubjunctive := modal != "" || isPerfect(verb) || !c.Passive && (in(verb.Lower(), "modals", "auxiliaries") || verb.Has("Existential"))
	if verb.Feat("Mood") != "Imp" && verb.Feat("Tense") == "Fut" || verb.Feat("Mood") == "Cnd" && !hasOwnSubjunctive {
		group = slices.Insert(group, 0, grammar.Helper{Lemma: "werden", Rel: "aux", Governs: infinitive})
	}
	return group
}

// keepsInfinitive finds the "lassen" of "hat reparieren lassen".
func (s *sentence) keepsInfinitive(verb *tree.Node) bool {
	inner := s.Clauses[verb.ByRole("A2").Core()]
	return inner != nil && inner.Form == grammar.Bare && (in(verb.Lower(), "modals") || verb.Lower() == "lassen" || verb.Lower() == "sehen")
}

// takesSein reports whether a verb's perfect is made with "sein", which no verb with an object has.
func (s *sentence) takesSein(verb *tree.Node) bool {
	object := verb.ByRole("A2")
	transitive := object != nil && grammar.IsNominal(object) && !s.hasPreposition(object) && !in(verb.Lower(), "dative", "linking")
	return s.parts(verb.Lemma).takesSein && !transitive && !verb.Has("Reflex") && !verb.Has("Existential")
}

func finiteForm(verb *tree.Node) string {
	isPast := verb.Feat("Tense") == "Past" || verb.Feat("Tense") == "Imp"
	switch mood := verb.Feat("Mood"); {
	case mood == "Imp":
		return imperative
	case mood == "Cnd", mood == "Sub" && isPast, verb.Feat("Modal") == "möchte", verb.Feat("Modal") == "möchten":
		return unreal
	case mood == "Sub":
		return reported
	}
	return pick(isPast, past, present)
}

func (s *sentence) buildVerbGroup(verb *tree.Node) {
	c := s.Clauses[verb]
	if c == nil {
		return
	}
	form := map[string]string{
		grammar.Finite: finiteForm(verb), grammar.Infinitive: infinitive, grammar.Bare: infinitive, grammar.Participle: participle, grammar.Gerund: presentParticiple,
	}[c.Form]
	helpers := s.helpers(verb)
	group := make([]*tree.Node, 0, len(helpers)+1)
	for i, helper := range helpers {
		n := s.AddFunctionWord(verb, helper.Lemma, "AUX", helper.Rel)
		n.Set(inflection, form)
		n.Set(clusterPlace, strconv.Itoa(len(helpers)-i))
		group, form = append(group, n), helper.Governs
	}
	verb.Set(inflection, form)
	group = append(group, verb)
	first := group[0]
	switch {
	case c.Form == grammar.Finite:
		first.Set(agreement, s.agreementOf(verb, c))
		if first == verb && verb.VerbPosition != final && s.prefixOf(verb) != "" {
			verb.Set(split, "Yes")
			s.AddFunctionWord(verb, s.prefixOf(verb), "ADP", "compound:prt")
		}
		if verb.VerbPosition == final && len(group) > 2 && isPerfect(verb) && modalOf(verb) != "" {
			first.Set(topology, upperField)
		}
	case c.Form == grammar.Infinitive && first == verb && s.prefixOf(verb) != "":
		verb.Set(inflection, zuInfinitive)
	case c.Form == grammar.Infinitive:
		s.AddFunctionWord(first, "zu", "PART", "mark")
	}
	if verb.Feat("Aspect") == "Prog" || verb.Feat("Aspect") == "PerfProg" {
		s.AddFunctionWord(verb, "gerade", "PART", "advmod")
	}
	s.addPronouns(verb, c)
}

func (s *sentence) prefixOf(verb *tree.Node) string {
	if verb.Literal() {
		return ""
	}
	return s.parts(verb.Lemma).prefix
}

func (s *sentence) agreementOf(verb *tree.Node, c *grammar.Clause) string {
	if c.Subject == nil || verb.Has("Existential") {
		return pick(verb.Feat("Mood") == "Imp", "2Sing", "3Sing")
	}
	key := s.pronounOf(c.Subject)
	// "Das sind gute Nachrichten."
	if predicate := verb.Find(isPredicate); key == "es" && c.Subject.POS != "NOUN" && predicate != nil && predicate.Feat("Number") == plural {
		return "3Plur"
	}
	return field("pronouns", key, agreementColumn)
}

func isPredicate(n *tree.Node) bool {
	return n.Role == grammar.RolePredicate || n.Role == "A2" && n.Marker == "" && in(n.Parent.Lower(), "linking") && !grammar.IsClause(n)
}

// addPronouns adds a reflexive verb's pronoun, and the "es" of a verb that has no other subject.
func (s *sentence) addPronouns(verb *tree.Node, c *grammar.Clause) {
	add := func(key, rel, grammaticalCase string) *tree.Node {
		n := s.AddFunctionWord(verb, key, "PRON", rel)
		n.Case = grammaticalCase
		n.Set(person, key)
		return n
	}
	if verb.Has("Reflex") {
		key := pick(verb.Feat("Mood") == "Imp", "du", "er")
		if c.Subject != nil {
			key = s.pronounOf(c.Subject)
		}
		hasObject := verb.Find(func(n *tree.Node) bool { return n.Rel == "obj" && n.Core().Case == accusative }) != nil
		n := add(key, "expl:pv", pick(hasObject || in(verb.Lower(), "dative", "dative-reflexive"), dative, accusative))
		n.Set("Reflex", "Yes")
		n.Lemma = "sich"
	}
	impersonal := c.Subject == nil && !c.Passive && verb.Feat("Mood") != "Imp" && verb.Feat("Voice") != "Act" && grammar.PreviousMember(verb) == nil
	if c.Form == grammar.Finite && (impersonal || verb.Has("Existential")) {
		add("es", "expl", nominative)
	}
}

// aggregateHelpers says shared auxiliaries once. The one that stands second stays
// in the first conjunct, and those of the cluster in the last.
func (s *sentence) aggregateHelpers(n *tree.Node) {
	verbs := n.Members()
	for i := 1; i < len(verbs); i++ {
		earlier, later := verbs[i-1], verbs[i]
		if c := s.Clauses[later]; c != nil && c.Form == grammar.Finite && c.Subject != nil && c.Subject.Silent() {
			s.Choose(grammar.Aggregation, c.Subject, grammar.First)
		}
		if !s.SameGroup(earlier, later) || !slices.Equal(s.helpers(earlier), s.helpers(later)) || len(s.helpers(later)) == 0 {
			continue
		}
		keeper := s.Choose(grammar.Aggregation, later, pick(later.VerbPosition == second || later.VerbPosition == initial, grammar.First, grammar.Last))
		for _, verb := range []*tree.Node{earlier, later} {
			for _, helper := range verb.Children {
				inFirst := keeper == grammar.First && isFinite(helper)
				if helper.Has(clusterPlace) && helper.Children == nil && inFirst == (verb == later) {
					helper.Mention = tree.Gap
				}
			}
		}
	}
}
