package faithful

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
)

// clause is what the graph asks of a verb group.
type clause struct {
	verb *tree.Node
	// tense, mood and form are 0 where the graph states none.
	tense, mood, form, aspect readback.Signs
	modal                     string
}

var aspects = map[feat.Value]readback.Signs{
	feat.Perf: readback.Perfect, feat.Prog: readback.Progressive, feat.PerfProg: readback.Perfect | readback.Progressive,
}

func clauseOf(verb *tree.Node) clause {
	c := clause{verb: verb}
	for set := verb.Feats; set != ""; {
		name, value, rest := cutGrammeme(set)
		switch set = rest; {
		case name == feat.Tense && value == feat.Imp:
			c.tense = readback.Imperfect
		case name == feat.Tense:
			c.tense = readback.Named(value)
		case name == feat.Mood && (value == feat.Pot || value == feat.Nec):
			c.modal = cmp.Or(c.modal, readback.Spelling(string(value)))
		case name == feat.Mood:
			c.mood = readback.Named(value)
		case name == feat.Modal:
			c.modal = readback.Spelling(string(value))
		case name == feat.VerbForm:
			c.form = readback.Named(value)
		case name == feat.Aspect:
			c.aspect = aspects[value]
		}
	}
	return c
}

// mayBeNonFinite is false for the top clause, if that has a subject and no VerbForm.
func (c clause) mayBeNonFinite() bool {
	return c.tense|c.mood == 0 && (c.form != 0 || c.verb.Parent != nil || !grammar.HasSpokenSubject(c.verb))
}

// checkClause makes sure that a verb group says the tense, mood, aspect, voice and modal of the graph, and no other.
func (r *reader) checkClause(verb *tree.Node) error {
	if !grammar.IsVerb(verb) || r.members[verb.Node] != nil {
		return nil
	}
	forms := r.verbForms(verb)
	isItsPredicate := func(n *tree.Node) bool { return n.Role == role.Predicate && n.Governor() == verb }
	if forms == nil || verb.Added() && !verb.Any(isItsPredicate) && !slices.ContainsFunc(r.Nodes, isItsPredicate) {
		return misread(verb)
	}
	c, adverbial := clauseOf(verb), readback.Signs(0)
	if c.aspect.Has(readback.Progressive) && r.account(r.added(verb, dep.Advmod, readback.Progressive)) {
		adverbial = readback.Progressive
	}
	if !r.readGroup(verb, forms, c.modal, func(g group) (readback.Signs, bool) {
		g.Signs |= adverbial
		return r.means(g, c)
	}) {
		return r.misreadClause(verb)
	}
	if subject := subjectOf(verb); c.mood == readback.Imp && subject != nil && subject.Index < r.written[verb.Index].group.first.Index &&
		subject.Mention == "" && subject.Children == nil && r.statedPronoun(subject).Has(readback.Second|readback.Polite) && !hasMoved(subject) {
		// "Vous partez" is no command.
		return notSaid(verb, feat.Mood)
	}
	if verb.Has(feat.Existential) && r.written[verb.Index].group.isFinite() && (!r.table.VerbFinal || verb.IsWord(r.table.Copula)) &&
		r.added(verb, dep.Expl, readback.Filler) == nil && !verb.IsCommand() {
		return notSaid(verb, feat.Existential)
	}
	return nil
}

// means reports whether a group can be meant as a clause. It narrows the group to the form that is meant.
func (r *reader) means(g group, c clause) (readback.Signs, bool) {
	if g.Has(readback.Modal) != (c.modal != "") || g.Has(readback.Empty) && !r.needsEmptyHelper(g, c) ||
		g.Has(readback.OnlyBe) && !r.takesBe(c.verb) {
		return 0, false
	}
	added := g.Signs &^ readback.VerbForms
	if finite := g.Signs &^ readback.NonFinite; c.form == 0 && r.saysTense(finite, c) && r.saysVoice(group{Signs: finite}, c.verb) {
		// With no tense stated, "go" may as well be an infinitive.
		return finite | g.Signs&readback.Inf.If(c.mayBeNonFinite()), true
	}
	if !c.mayBeNonFinite() || g.Has(readback.Future|readback.Empty) {
		return 0, false
	}
	for _, form := range [...]readback.Signs{readback.Inf, readback.Ger, readback.Part} {
		one := group{Signs: added | form}
		if g.Has(form) && cmp.Or(c.form, form) == form && saysAspect(one, c.aspect) && r.saysVoice(one, c.verb) {
			return one.Signs, true
		}
	}
	return 0, false
}

// saysAspect serves a clause with no tense, where a participle needs no auxiliary to be perfect or progressive.
func saysAspect(g group, aspect readback.Signs) bool {
	said := g.Signs & (readback.Perfect | readback.Progressive)
	implied := readback.Progressive.If(g.Has(readback.Ger)) | (readback.Perfect | readback.Progressive).If(g.isReduced())
	return said&^aspect == 0 && aspect&^(said|implied) == 0
}

func (r *reader) saysTense(said readback.Signs, c clause) bool {
	const compound = readback.Future | readback.Perfect
	if said&readback.Progressive != c.aspect&readback.Progressive {
		return false
	}
	said |= readback.Lower.If(firstMember(c.verb).Parent != nil || c.verb.ByRel(dep.Mark) != nil)
	said |= readback.Narrated.If(c.verb.Feat(feat.Style) == feat.Arch)
	tense, perfect := cmp.Or(c.tense, readback.Pres), c.aspect&readback.Perfect
	return slices.ContainsFunc(r.table.Tenses, func(t readback.Tense) bool {
		if !t.Said.Has(readback.Perfect) {
			// Any simple tense makes its perfect with one more auxiliary.
			t.Said, t.Means = t.Said|perfect, t.Means|perfect
		}
		return said&t.Said == t.Said && said&compound == t.Said&compound &&
			t.Means.Has(tense) && t.Means&readback.Moods == c.mood && t.Means&readback.Perfect == perfect
	})
}

func (r *reader) saysVoice(g group, verb *tree.Node) bool {
	voice := verb.Feat(feat.Voice)
	switch subject := subjectOf(verb); {
	case subject != nil && subject.Origin == nil && subject.Role.IsComplement() && !g.isPassive():
		return false
	case g.isReduced():
		// Such a participle has one form for both voices: "the guests arrived yesterday".
		return voice == feat.Pass || verb.Has(feat.VerbForm) || voice == "" && (verb.ByRole(role.A1) == nil || !verb.Has(feat.Aspect))
	case voice == feat.Pass:
		return g.isPassive() || r.pack.Knows(verb, readback.NoPassive)
	}
	return !g.isPassive() || voice == "" && (!r.hasAgent(verb) || verb.Feat(feat.VerbForm) == feat.Part)
}

// hasAgent also finds an A1 that has moved to another clause.
func (r *reader) hasAgent(verb *tree.Node) bool {
	return slices.ContainsFunc(r.Nodes, func(n *tree.Node) bool { return n.Role == role.A1 && n.Governor() == verb })
}

// needsEmptyHelper tells the "do" of a negation or a question from that of emphasis.
func (r *reader) needsEmptyHelper(g group, c clause) bool {
	subject := g.first.Parent.Find(func(n *tree.Node) bool { return n.Is(dep.Nsubj, dep.Csubj, dep.Expl) && !n.Silent() })
	return r.added(g.first.Parent, dep.Advmod, readback.Neg) != nil || c.verb.Has(feat.Polarity) || c.verb.Asks() ||
		subject != nil && subject.Index > g.first.Index
}

func (r *reader) takesBe(verb *tree.Node) bool {
	return r.pack.Knows(verb, readback.PerfectWithBe) || verb.Has(feat.Reflex) ||
		verb.Any(func(n *tree.Node) bool { return r.mayBe(n, readback.Reflexive) && n.POS == upos.Pron })
}

// subjectSigns is the person and number that a finite verb is read in. They tell "it cost" from "they cost".
func (r *reader) subjectSigns(verb *tree.Node) readback.Signs {
	subject := subjectOf(verb)
	if subject == nil || subject.Added() || verb.Has(feat.Existential) || subject.Any(isMember) || r.members[subject.Node] != nil {
		return 0
	}
	signs := r.referent(subject.Node, 0)
	switch full := cmp.Or(r.full[subject.Node], subject); {
	case signs.Has(readback.Polite|readback.Generic) || !full.IsA(upos.Noun, upos.Propn) && r.statedPronoun(full) == 0:
		return 0
	case subject.Mention == tree.Pronoun && r.mayBe(subject, readback.Common), signs.Has(readback.Common),
		r.table.VerbFinal && subject.POS == upos.Pron && (signs.Has(readback.Neut) || r.mayBe(subject, readback.Neut)):
		// The "they" of one person is plural, and so is "es" in "es sind Fehler".
		return signs & readback.Persons
	case signs.Has(readback.Third) && !verb.Added() && r.Concepts[verb.Node].Feats.Get(string(feat.Number)) != "":
		// The verb's own Number pins its agreement.
		return readback.Third
	}
	return signs & (readback.Persons | readback.Numbers)
}

func (r *reader) misreadClause(verb *tree.Node) error {
	var said, stated []string
	for _, n := range r.Spoken() {
		if n == verb || n.Parent == verb && isHelper(n) {
			said = append(said, n.Form)
		}
	}
	for name, value := range verb.Feats.Only(append([]feat.Name{feat.Voice}, clauseGrammemes...)...).All() {
		stated = append(stated, fmt.Sprint(name, " ", value))
	}
	if stated == nil {
		return fmt.Errorf("it says %q for %q, which has no tense, mood or modal", strings.Join(said, " "), name(verb))
	}
	return fmt.Errorf("%q does not say the %s of %q", strings.Join(said, " "), strings.Join(stated, ", "), name(verb))
}
