package romance

import (
	"cmp"
	"slices"
	"strconv"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// The finite values of grammar.Inflection.
const (
	Present     = "Pres"
	Imperfect   = "Impf"
	SimplePast  = "Past"
	Future      = "Fut"
	Conditional = "Cnd"
	Subjunctive = "Sub"
	Imperative  = "Imp"
)

// MoodForms are the inflections that say a mood.
var MoodForms = map[feat.Value]string{feat.Imp: Imperative, feat.Cnd: Conditional, feat.Sub: Subjunctive}

// BuildVerbGroup adds a clause's auxiliaries and its reflexive pronoun, and makes its verbs agree.
func (s *Sentence) BuildVerbGroup(verb *tree.Node) {
	c := s.Clauses[verb]
	if c == nil {
		return
	}
	c.Helpers = s.helpers(verb, c)
	group := s.AddHelpers(verb, s.finiteForm(verb))
	for i, n := range group {
		n.SetMark(grammar.HelperPlace, strconv.Itoa(i+1))
	}
	if verb.Has(feat.Reflex) {
		s.AddReflexive(verb, s.Self, s.reflexiveCase(verb))
	}
	if c.IsFinite() {
		group[0].SetMark(grammar.Agreement, engine.ParseColumn(s.verbColumn(verb, c)).AsStated(verb).Column())
	}
	if verb.Mark(grammar.Inflection) == engine.PastParticiple {
		verb.SetMark(grammar.Agreement, s.participleConcord(verb, c))
	}
}

// reflexiveCase tells "elle s'est lavée" from "elle s'est lavé les mains".
func (s *Sentence) reflexiveCase(verb *tree.Node) feat.Value {
	if verb.ByRel(dep.Obj) != nil || s.Dative.Has(verb.Lower()) {
		return feat.Dat
	}
	return feat.Acc
}

// helpers lists a verb's auxiliaries in the order that they are said: "a dû être envoyé".
func (s *Sentence) helpers(verb *tree.Node, c *engine.Clause) (group []engine.Helper) {
	if c.Form == grammar.Participle {
		return nil
	}
	if modal := s.Modal(verb); modal != "" {
		group = append(group, engine.Helper{Lemma: modal, Rel: dep.Aux, Governs: engine.Infinitive})
	}
	if verb.IsProgressive() {
		group = append(group, engine.Helper{Lemma: s.Progressive, Rel: dep.Aux, Governs: engine.Infinitive})
	}
	if c.Passive {
		group = append(group, engine.Helper{Lemma: s.Copula, Rel: dep.AuxPass, Governs: engine.PastParticiple})
	}
	isCompoundPast := verb.Feat(feat.Tense) == feat.Past && !verb.IsProgressive() && !verb.IsCommand() && !isNarrated(verb)
	if !verb.IsPerfect() && !isCompoundPast {
		return group
	}
	perfect := engine.Helper{Lemma: s.Have, Rel: dep.AuxTense, Governs: engine.PastParticiple}
	if group == nil && s.takesBe(verb) {
		perfect.Lemma = s.Copula
	}
	return slices.Insert(group, 0, perfect)
}

// takesBe tells "est monté" and "s'est lavé" from "a monté la valise".
func (s *Sentence) takesBe(verb *tree.Node) bool {
	about := s.words.About(verb.Lemma)
	isListed := s.PerfectWithBe.Has(verb.Lower()) && !s.words.User.StatesTraits(verb.Lemma) ||
		about.Is(lexicon.PerfectWithBe) && !about.Is(lexicon.PerfectWithHave|lexicon.Reflexive)
	return reflexiveClitic(verb) != nil || verb.Has(feat.Reflex) || isListed && verb.ByRel(dep.Obj) == nil
}

func reflexiveClitic(verb *tree.Node) *tree.Node {
	return verb.Find(func(n *tree.Node) bool { return n.Has(feat.Reflex) && n.POS == upos.Pron && n.Case != "" })
}

func (s *Sentence) finiteForm(verb *tree.Node) string {
	switch form, tense := MoodForms[verb.Feat(feat.Mood)], verb.Feat(feat.Tense); {
	case form != "":
		return form
	case tense == feat.Fut:
		return Future
	case isNarrated(verb):
		return SimplePast
	case tense == feat.Imp, tense == feat.Past && verb.Has(feat.Aspect):
		return Imperfect
	case s.needsSubjunctive(verb):
		return Subjunctive
	}
	return Present
}

// needsSubjunctive finds "pour qu'il vienne", "je veux qu'il vienne" and "il est important qu'il vienne".
func (s *Sentence) needsSubjunctive(verb *tree.Node) bool {
	switch whole, marker := verb.Whole(), grammar.Marker(verb); {
	case s.SubjunctiveMarkers.Has(marker), whole.Parent != nil && marker == "" && s.isGovernedClause(whole):
		return true
	case marker != "" && marker != s.That, verb.Has(feat.ClauseType):
		return false
	case whole.Role == role.A1:
		return s.TakesSubjunctive.Has(grammar.Word(whole.Parent.ByRole(role.Predicate)))
	default:
		// "il me semble que" states an opinion.
		isOpinion := s.Linking.Has(grammar.Word(whole.Parent)) && whole.Parent.ByRole(role.A3) != nil
		return whole.Role == role.A2 && !isOpinion && s.TakesSubjunctive.Has(grammar.Word(whole.Parent))
	}
}

// ShareHelpers says shared auxiliaries once, unless a clitic or a negation needs them: "a emballé et expédié".
func (s *Sentence) ShareHelpers(coordination *tree.Node) {
	needsHelper := func(n *tree.Node) bool { return IsObjectClitic(n) && !n.Silent() || n.Lemma == s.Not }
	verbs := coordination.Members()
	for i := 1; i < len(verbs); i++ {
		earlier, later := verbs[i-1], verbs[i]
		sameGroup := s.CouldShareHelpers(earlier, later) && engine.SameGrammemes(earlier, later, feat.Tense, feat.Aspect, feat.Mood)
		if !sameGroup || s.Contrasting.Has(coordination.Lower()) || later.Feat(feat.Style) == feat.Coll || earlier.Any(needsHelper) ||
			later.Any(needsHelper) {
			continue
		}
		for _, helper := range later.Children {
			if IsHelper(helper) {
				helper.Mention = tree.Gap
			}
		}
	}
}

// IsHelper reports whether a word is an auxiliary that grammar added.
func IsHelper(n *tree.Node) bool { return n.Added() && n.BaseRel() == dep.Aux }

// FirstVerb is the word of a verb's group that has the clause's form.
func FirstVerb(verb *tree.Node) *tree.Node {
	return cmp.Or(verb.Find(func(n *tree.Node) bool { return IsHelper(n) && n.Mark(grammar.HelperPlace) == "1" }), verb)
}

// isNarrated finds the simple past of written narrative: "il partit".
func isNarrated(verb *tree.Node) bool {
	return verb.Feat(feat.Tense) == feat.Past && verb.Feat(feat.Style) == feat.Arch && !verb.Has(feat.Mood)
}
