package german

import (
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// The finite values of grammar.Inflection.
const (
	present = "Pres"
	past    = "Past"
	// reported and unreal are the first and second subjunctive.
	reported   = "SubI"
	unreal     = "SubII"
	imperative = "Imp"
)

// isMoechte finds the modal that users write in its subjunctive.
func isMoechte(verb *tree.Node) bool {
	return verb.Feat(feat.Modal) == "möchte" || verb.Feat(feat.Modal) == "möchten"
}

// isPastWish finds a "möchte" in the past, which is "wollte".
func isPastWish(verb *tree.Node) bool {
	return isMoechte(verb) && verb.IsPast() && !verb.IsPerfect() && verb.Feat(feat.Mood) != feat.Cnd
}

func modalLemma(verb *tree.Node) string {
	switch {
	case isPastWish(verb):
		return "wollen"
	case isMoechte(verb):
		return "mögen"
	}
	return tables.Engine.Modal(verb)
}

// Helpers implements verbsecond.Own. The perfect stands above a modal, which then keeps its infinitive: "hat kommen müssen".
func (s *sentence) Helpers(verb *tree.Node) (group []engine.Helper) {
	c, modal, isConditional := s.Clauses[verb], modalLemma(verb), verb.Feat(feat.Mood) == feat.Cnd
	if c.Form == grammar.Participle || c.Form == grammar.Gerund {
		return nil
	}
	if verb.IsPerfect() || isConditional && verb.Feat(feat.Tense) == feat.Past {
		perfect := engine.Helper{Lemma: "haben", Rel: dep.Aux, Governs: engine.PastParticiple}
		if modal == "" && (c.Passive || s.takesSein(verb)) {
			perfect.Lemma = "sein"
		}
		if modal != "" || !c.Passive && s.keepsInfinitive(verb) {
			perfect.Governs = engine.Infinitive
		}
		group = append(group, perfect)
	}
	if modal != "" {
		group = append(group, engine.Helper{Lemma: modal, Rel: dep.Aux, Governs: engine.Infinitive})
	}
	// "hätte", "könnte" and "gäbe" need no "würde".
	hasOwnSubjunctive := group != nil || !c.Passive &&
		(wordlist.In(verb.Lower(), lists.Modals, lists.Auxiliaries) || verb.Has(feat.Existential))
	if c.Passive {
		group = append(group, engine.Helper{Lemma: "werden", Rel: dep.AuxPass, Governs: engine.PastParticiple})
	}
	if !verb.IsCommand() && verb.Feat(feat.Tense) == feat.Fut || isConditional && !hasOwnSubjunctive {
		group = slices.Insert(group, 0, engine.Helper{Lemma: "werden", Rel: dep.Aux, Governs: engine.Infinitive})
	}
	return group
}

// keepsInfinitive finds the "lassen" of "hat reparieren lassen".
func (s *sentence) keepsInfinitive(verb *tree.Node) bool {
	inner := s.Clauses[verb.ByRole(role.A2).Core()]
	return inner != nil && inner.Form == grammar.Bare && (lists.Modals.Has(verb.Lower()) || verb.IsWord("lassen", "sehen"))
}

// takesSein reports whether a verb's perfect is made with "sein", which no verb with an object has.
func (s *sentence) takesSein(verb *tree.Node) bool {
	object := verb.ByRole(role.A2)
	isTransitive := object != nil && grammar.IsNominal(object) && s.HasPlainObject(verb) && !lists.Linking.Has(verb.Lower())
	about := s.pack.words.About(verb.Lemma)
	usual := s.pack.parts(verb.Lemma).takesSein || about.Is(lexicon.PerfectWithBe) || lists.ChangesOfState.Has(verb.Lower())
	if s.pack.words.User.StatesTraits(verb.Lemma) && about.Is(lexicon.PerfectWithHave) {
		usual = false
	}
	return usual && !isTransitive && !verb.Feats.Has(feat.Reflex, feat.Existential)
}

// Prefix implements verbsecond.Own.
func (s *sentence) Prefix(verb *tree.Node) string {
	if verb.Literal() {
		return ""
	}
	v := s.pack.parts(verb.Lemma)
	return strings.TrimSpace(v.outer + " " + strings.TrimPrefix(v.prefix, v.outer))
}

func tenseAndMood(verb *tree.Node) string {
	switch mood := verb.Feat(feat.Mood); {
	case mood == feat.Imp:
		return imperative
	case mood == feat.Cnd, mood == feat.Sub && verb.IsPast(), isMoechte(verb) && !isPastWish(verb):
		return unreal
	case mood == feat.Sub:
		return reported
	case verb.IsPast():
		return past
	}
	return present
}

// conjugateGroup builds a clause's verb group, with its reflexive pronoun and the "es" of a verb that has no other subject.
func (s *sentence) conjugateGroup(verb *tree.Node) {
	c := s.Clauses[verb]
	if c == nil {
		return
	}
	if highest := s.BuildCluster(verb, tenseAndMood(verb)); c.IsFinite() {
		highest.SetMark(grammar.Agreement, engine.ParseColumn(s.personOf(verb, c)).AsStated(verb).Column())
	}
	if verb.IsProgressive() {
		s.AddFunctionWord(verb, "gerade", upos.Part, dep.Advmod)
	}
	if verb.Has(feat.Reflex) {
		s.AddReflexive(verb, "sich", caseOfSich(verb))
	}
	isImpersonal := s.LacksSubject(verb) && !c.Passive && (grammar.PreviousMember(verb) == nil || tables.Subjectless.Has(verb.Lower()))
	if c.IsFinite() && (isImpersonal || verb.Has(feat.Existential)) {
		s.AddPronoun(verb, "es", dep.Expl, feat.Nom)
	}
}

// caseOfSich tells "ich wasche mich" from "ich wasche mir die Hände".
func caseOfSich(verb *tree.Node) feat.Value {
	hasObject := verb.Any(func(n *tree.Node) bool { return n.Rel == dep.Obj && n.Core().Case == feat.Acc })
	if hasObject || wordlist.In(verb.Lower(), lists.Dative, lists.DativeReflexive) {
		return feat.Dat
	}
	return feat.Acc
}

func (s *sentence) personOf(verb *tree.Node, c *engine.Clause) string {
	switch row := s.SubjectPronoun(verb); {
	case verb.Has(feat.Existential) && !verb.IsCommand():
		return agreementOfRow("es").Column()
	case (row == "es" && !c.Subject.IsA(upos.Noun) || c.Subject.IsWord("wer")) && verb.Find(isPredicateNoun).IsPlural():
		// "Das sind gute Nachrichten."
		return agreementOfRow(they).Column()
	default:
		return agreementOfRow(row).Column()
	}
}
