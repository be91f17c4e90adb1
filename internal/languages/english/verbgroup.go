package english

import (
	"cmp"
	"strconv"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

func (s *sentence) buildVerbGroup(verb *tree.Node) {
	c := s.Clauses[verb]
	if c == nil {
		return
	}
	s.addThereOrIt(verb, c)
	c.Helpers = listAuxiliaries(verb, c)
	shared := s.leansOnConjunct(verb, c)
	if shared && len(c.Helpers) > 0 {
		for _, helper := range c.Helpers {
			verb.Tag = cmp.Or(helper.Governs, verb.Tag)
		}
		return
	}
	if needsInversion(verb, c) || len(c.Helpers) > 0 && c.Helpers[0].Lemma == "let" {
		verb.VerbPosition = inverted
	}
	if c.Form == infinitive && !shared && !hasInfinitiveTo(verb) {
		s.addTagged(verb, "to", upos.Part, "TO", dep.Mark)
	}
	if needsNot(verb) {
		s.addNot(verb)
	}
	first, tag := verb, ""
	for i, helper := range c.Helpers {
		word := s.addAuxiliary(verb, helper, tag)
		word.SetMark(grammar.HelperPlace, strconv.Itoa(i+1))
		if tag = cmp.Or(helper.Governs, tag); i == 0 {
			first = word
		}
	}
	verb.Tag = tag
	s.tagFirstVerb(first, verb, c)
}

// listAuxiliaries gives "will have been being" in that order, with "do" or "let" before them if need be.
func listAuxiliaries(verb *tree.Node, c *engine.Clause) []engine.Helper {
	helpers, perfect := modality(verb)
	if perfect || verb.IsPerfect() {
		helpers = append(helpers, auxiliary("have", "VBN"))
	}
	if verb.IsProgressive() && (c.Form != gerund || verb.IsPerfect()) {
		helpers = append(helpers, auxiliary("be", "VBG"))
	}
	if c.Passive && c.Form != participle {
		helpers = append(helpers, engine.Helper{Lemma: "be", Rel: dep.AuxPass, Governs: "VBN"})
	}
	needsOperator := needsNot(verb) && !isPresentSubjunctive(verb) || needsInversion(verb, c)
	switch {
	case !c.IsFinite():
	case verb.IsCommand() && c.Subject.IsWord("we"):
		return modals("let", helpers...)
	case verb.IsCommand() && needsNot(verb), needsOperator && !hasOperator(verb, helpers):
		return modals("do", helpers...)
	}
	return helpers
}

func isPresentSubjunctive(verb *tree.Node) bool {
	return verb.Feat(feat.Mood) == feat.Sub && !verb.IsPast()
}

// needsNot reports whether a verb needs "not"; "never" says it already.
func needsNot(verb *tree.Node) bool { return verb.Has(feat.Polarity) && !verb.HasWord("never") }

// needsInversion finds "did she go?" and "never did she go".
func needsInversion(verb *tree.Node, c *engine.Clause) bool {
	if !c.IsFinite() || verb.IsCommand() || c.SubjectAsks {
		return false
	}
	opensWithNegative := verb.Any(func(n *tree.Node) bool { return n.Has(feat.Front) && lists.NegativeAdverbs.Has(grammar.Word(n)) })
	followsNor := verb.IsMember() && verb.Parent.IsWord("nor") && verb.Parent.Core() != verb && grammar.HasSpokenSubject(verb)
	opensWithNegative = opensWithNegative || followsNor || verb.ByRole(role.Dep).IsWord("nor")
	hasSubject := c.Subject != nil || c.Passive || verb.Has(feat.Existential) || c.Impersonal
	return opensWithNegative || verb.Asks() && grammar.IsMain(verb) && hasSubject
}

// leansOnConjunct finds the "ship" of "will pack and ship".
func (s *sentence) leansOnConjunct(verb *tree.Node, c *engine.Clause) bool {
	previous := grammar.PreviousMember(verb)
	// "does not store or share"
	sharesNot := verb.Parent.IsWord("or") && verb.Parent.Has(feat.Polarity) && len(c.Helpers) > 0
	if !s.CouldShareHelpers(previous, verb) || (needsNot(verb) || needsNot(previous)) && !sharesNot || verb.Parent.IsWord("but") {
		return false
	}
	return len(c.Helpers) == 0 || engine.SameGrammemes(previous, verb, feat.Tense) || s.SameVerbGroup(previous, verb)
}

func (s *sentence) addAuxiliary(verb *tree.Node, helper engine.Helper, tag string) *tree.Node {
	switch helper.Lemma {
	case "to":
		return s.addTagged(verb, "to", upos.Part, "TO", helper.Rel)
	case "able":
		return s.addTagged(verb, "able", upos.Adj, "JJ", helper.Rel)
	}
	return s.addTagged(verb, helper.Lemma, upos.Aux, tag, helper.Rel)
}

// hasInfinitiveTo reports whether a pinned marker has brought the "to": "in order to".
func hasInfinitiveTo(verb *tree.Node) bool {
	isTo := func(n *tree.Node) bool { return n.Rel == dep.Mark && n.Tag == "TO" }
	return verb.Any(isTo) || verb.Whole().Core() == verb && verb.Whole().Any(isTo)
}

func (s *sentence) tagFirstVerb(first, verb *tree.Node, c *engine.Clause) {
	switch {
	case c.Form == gerund:
		first.Tag = "VBG"
	case c.Form == participle:
		first.Tag = "VBN"
	case first.POS == upos.Aux && lists.Modals.Has(first.Lower()):
		first.Tag = "MD"
	case !c.IsFinite(), verb.IsCommand(), isPresentSubjunctive(verb):
		first.Tag = "VB"
	default:
		column := s.verbColumn(verb, c)
		first.SetMark(grammar.Agreement, column)
		switch first.Tag = "VBP"; {
		case verb.IsPast():
			first.Tag = "VBD"
		case column == thirdSingular:
			first.Tag = "VBZ"
		}
	}
}

// addThereOrIt gives a clause the word that stands in for its subject.
func (s *sentence) addThereOrIt(verb *tree.Node, c *engine.Clause) {
	seemsThat := lists.Raising.Has(verb.Lower()) && verb.ByRel(dep.Ccomp) != nil
	lacksSubject := c.Subject == nil && c.IsFinite() && !verb.IsCommand()
	switch {
	case verb.Has(feat.Existential) && !c.DropsSubject:
		s.addTagged(verb, "there", upos.Pron, "EX", dep.Expl)
	case lacksSubject && (c.Impersonal || verb.Added() || seemsThat), c.Subject.Is(extraposedSubject):
		s.addTagged(verb, "it", upos.Pron, "PRP", dep.Expl).Case = feat.Nom
	}
}
