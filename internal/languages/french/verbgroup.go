package french

import (
	"slices"
	"strconv"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// The values of inflection.
const (
	present           = "Pres"
	imperfect         = "Impf"
	simplePast        = "Past"
	future            = "Fut"
	conditional       = "Cnd"
	subjunctive       = "Sub"
	imperative        = "Imp"
	infinitive        = "Inf"
	participle        = "Part"
	presentParticiple = "PresPart"
)

// The relations of the auxiliaries.
const (
	tenseHelper   = "aux:tense"
	modalHelper   = "aux"
	passiveHelper = "aux:pass"
)

func isFinite(n *tree.Node) bool {
	form := n.Feat(inflection)
	return form != "" && form != infinitive && form != participle && form != presentParticiple
}

func modalOf(verb *tree.Node) string {
	if verb.Has("Modal") {
		return verb.Feat("Modal")
	}
	return map[string]string{"Pot": "pouvoir", "Nec": "devoir"}[verb.Feat("Mood")]
}

// progressive is the helper of Aspect Prog. Its first word inflects.
const progressive = "être en train de"

// helpers lists a verb's auxiliaries in the order that they are said.
func (s *sentence) helpers(verb *tree.Node) (group []grammar.Helper) {
	c, modal, aspect := s.Clauses[verb], modalOf(verb), verb.Feat("Aspect")
	if c.Form == grammar.Participle {
		return nil
	}
	isProgressive := strings.HasSuffix(aspect, "Prog")
	if strings.HasPrefix(aspect, "Perf") || verb.Feat("Tense") == "Past" && !isProgressive && verb.Feat("Mood") != "Imp" {
		group = append(group, grammar.Helper{Lemma: pick(modal == "" && !isProgressive && !c.Passive && s.takesEtre(verb), "être", "avoir"), Rel: tenseHelper, Governs: participle})
	}
	if modal != "" {
		group = append(group, grammar.Helper{Lemma: modal, Rel: modalHelper, Governs: infinitive})
	}
	if isProgressive {
		group = append(group, grammar.Helper{Lemma: progressive, Rel: modalHelper, Governs: infinitive})
	}
	if c.Passive {
		group = append(group, grammar.Helper{Lemma: "être", Rel: passiveHelper, Governs: participle})
	}
	return group
}

func (s *sentence) takesEtre(verb *tree.Node) bool {
	return reflexiveOf(verb) != nil || verb.Has("Reflex") || in(verb.Lower(), "takes-être") && verb.ByRel("obj") == nil
}

func reflexiveOf(verb *tree.Node) *tree.Node {
	return verb.Find(func(n *tree.Node) bool { return n.Has("Reflex") && n.POS == "PRON" && n.Case != "" })
}

func finiteForm(verb *tree.Node) string {
	whole, marker := verb.Whole(), grammar.Marker(verb)
	governed := in(marker, "subjunctive-markers") ||
		(marker == "" || marker == "que") && !verb.Has("ClauseType") && whole.Parent != nil && (whole.Role == "A2" && in(grammar.Word(whole.Parent), "takes-subjunctive") ||
			whole.Role == "A1" && in(grammar.Word(whole.Parent.ByRole(grammar.RolePredicate)), "takes-subjunctive"))
	switch mood, tense := verb.Feat("Mood"), verb.Feat("Tense"); {
	case mood == "Imp" || mood == "Cnd" || mood == "Sub":
		return mood
	case tense == "Fut":
		return future
	case tense == "Imp", tense == "Past" && verb.Has("Aspect"):
		return imperfect
	}
	return pick(governed, subjunctive, present)
}

func (s *sentence) buildVerbGroup(verb *tree.Node) {
	c := s.Clauses[verb]
	if c == nil {
		return
	}
	form := map[string]string{
		grammar.Finite: finiteForm(verb), grammar.Infinitive: infinitive, grammar.Bare: infinitive, grammar.Participle: participle, grammar.Gerund: presentParticiple,
	}[c.Form]
	var group []*tree.Node
	for _, helper := range s.helpers(verb) {
		n := s.AddFunctionWord(verb, helper.Lemma, "AUX", helper.Rel)
		n.Set(inflection, form)
		group, form = append(group, n), helper.Governs
	}
	verb.Set(inflection, form)
	group = append(group, verb)
	for i, n := range group {
		n.Set(groupPlace, strconv.Itoa(i+1))
	}
	s.addPronouns(verb, c)
	if c.Form == grammar.Finite {
		group[0].Set(agreement, pick(verb.Feat("Mood") == "Imp", "2Sing", "3Sing"))
		if c.Subject != nil && !verb.Has("Existential") {
			group[0].Set(agreement, s.personAgreement(verb, c.Subject))
		}
		s.invert(verb, c)
	}
	if form == participle {
		verb.Set(agreement, s.participleAgreement(verb, c))
	}
}

func (s *sentence) personAgreement(verb, subject *tree.Node) string {
	// "Ce sont des amis."
	if predicate := verb.ByRel("xcomp"); subject.Lower() == "ce" && predicate.Feat("Number") == plural {
		return "3Plur"
	}
	return field("pronouns", s.pronounOf(subject), agreementColumn)
}

// participleAgreement follows the subject after "être", and after "avoir" an object that comes first.
func (s *sentence) participleAgreement(verb *tree.Node, c *grammar.Clause) string {
	object, reflexive := verb.ByRel("obj"), reflexiveOf(verb)
	switch {
	case verb.Has("Existential") || verb.Lower() == "être" || verb.Lower() == "faire" && verb.ByRel("xcomp") != nil && !c.Passive:
	case object != nil && !object.Silent() && !c.Passive && !object.Has("Reflex") && (object.Case == accusative || object.Has(grammar.Fronted)):
		return s.genderAndNumber(object)
	case c.Subject != nil && (c.Passive || s.takesEtre(verb) && (reflexive == nil || reflexive.Case == accusative)):
		return s.genderAndNumber(c.Subject)
	}
	return masculine + singular
}

func (s *sentence) addPronoun(verb *tree.Node, key, rel, grammaticalCase string) *tree.Node {
	n := s.AddFunctionWord(verb, key, "PRON", rel)
	n.Case = grammaticalCase
	n.Set(person, pick(in(key, "pronouns"), key, ""))
	return n
}

// addPronouns adds a reflexive verb's pronoun, and the "il" of a verb that has no other subject.
func (s *sentence) addPronouns(verb *tree.Node, c *grammar.Clause) {
	if verb.Has("Reflex") {
		key := pick(verb.Feat("Mood") == "Imp", "tu", "il")
		if c.Subject != nil {
			key = s.pronounOf(c.Subject)
		}
		n := s.addPronoun(verb, key, "expl:pv", pick(verb.ByRel("obj") != nil || in(verb.Lower(), "dative"), dative, accusative))
		n.Set("Reflex", "Yes")
		n.Lemma = "soi"
	}
	if verb.Has("Existential") {
		s.addPronoun(verb, "y", "expl:comp", dative)
	}
	impersonal := c.Subject == nil && verb.Feat("Mood") != "Imp" && verb.Feat("Voice") != "Act"
	if c.Form == grammar.Finite && (impersonal || verb.Has("Existential") || c.Subject != nil && c.Subject.BaseRel() == "csubj" && standsLast(c.Subject)) {
		s.addPronoun(verb, "il", "expl:subj", nominative)
	}
}

// invert puts pronouns after the verb: the subject of a question, and the objects of a command.
func (s *sentence) invert(verb *tree.Node, c *grammar.Clause) {
	if verb.Feat("Mood") == "Imp" && verb.Find(func(n *tree.Node) bool { return n.Lemma == "ne" }) == nil {
		for _, n := range verb.Children {
			if isObjectClitic(n) {
				n.Set(inverted, "Yes")
			}
		}
		return
	}
	afterQuotation := verb.Find(func(n *tree.Node) bool { return n.Rel == "ccomp" && n.Has("Front") }) != nil
	asks := verb.Feat("ClauseType") == "Int" && grammar.IsMain(verb)
	subject := verb.Find(func(n *tree.Node) bool { return n.Case == nominative && !n.Silent() })
	switch opener := verb.Find(func(n *tree.Node) bool { return n.Has(grammar.Fronted) }); {
	case !asks && !afterQuotation, c.Subject != nil && (c.Subject == opener || c.Subject.Silent()):
	case subject != nil && (subject.Feat(person) != "je" || !asks):
		subject.Set(inverted, "Yes")
	case subject != nil, opener.Lower() == "que" && c.Subject != nil:
		s.AddFunctionWord(verb, "est-ce que", "PART", secondMark)
	case c.Subject != nil && afterQuotation:
		c.Subject.Set(inverted, "Yes")
	case c.Subject != nil:
		key := pick(strings.HasPrefix(s.genderAndNumber(c.Subject), feminine), "elle", "il") + pick(strings.HasSuffix(s.genderAndNumber(c.Subject), plural), "s", "")
		s.addPronoun(verb, key, "expl:subj", nominative).Set(inverted, "Yes")
	}
}

func isObjectClitic(n *tree.Node) bool {
	return n.POS == "PRON" && n.Mention != tree.Relative && (n.Case == accusative || n.Case == dative)
}

// aggregateHelpers says shared auxiliaries once, unless a clitic or a negation needs them.
func (s *sentence) aggregateHelpers(n *tree.Node) {
	verbs := n.Members()
	for i := 1; i < len(verbs); i++ {
		earlier, later := verbs[i-1], verbs[i]
		needsHelper := func(n *tree.Node) bool { return isObjectClitic(n) && !n.Silent() || n.Lemma == "ne" }
		if !s.SameGroup(earlier, later) || !slices.Equal(s.helpers(earlier), s.helpers(later)) || later.Find(needsHelper) != nil || earlier.Find(needsHelper) != nil {
			continue
		}
		for _, helper := range later.Children {
			if helper.Added() && helper.BaseRel() == "aux" {
				helper.Mention = tree.Gap
			}
		}
	}
}
