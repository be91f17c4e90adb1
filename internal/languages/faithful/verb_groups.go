package faithful

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// group is one way to read a verb with its auxiliaries.
type group struct {
	// Signs has the form of the first verb, and what the auxiliaries add.
	readback.Signs
	// first is the word that has the clause's form.
	first *tree.Node
}

// isReduced finds a participle with no auxiliary: "the letter sent on Monday".
func (g group) isReduced() bool {
	return g.Signs&readback.VerbForms == readback.Part && !g.Has(readback.Perfect|readback.Passive|readback.Modal)
}

func (g group) isPassive() bool { return g.Has(readback.Passive) || g.isReduced() }

func (g group) isFinite() bool { return g.Has(readback.VerbForms &^ readback.NonFinite) }

// groupReader finds the readings of a chain of verbs, each of which governs the form of the next.
type groupReader struct {
	*reader
	verb *tree.Node
	// words are those of the auxiliaries, the highest first, and forms the readings of the verb.
	words []string
	forms []readback.Signs
	// modal is the one that the graph asks for. No other is read as a modal, so a group with another has no reading.
	modal string
	// subject is what a finite verb must agree with for its form to count.
	subject readback.Signs
}

// parse offers each reading of the words from at on, until one is accepted. governed is the form that the next verb must have.
func (g *groupReader) parse(at int, governed, said readback.Signs, accept func(readback.Signs) bool) bool {
	if at == len(g.words) {
		form := g.form(g.forms, governed)
		return form != 0 && accept(said|form.If(governed == 0))
	}
	readings := g.table.Readings(g.words[at])
	for i := range g.table.Helpers {
		helper := &g.table.Helpers[i]
		adds := helper.Signs &^ readback.VerbForms
		if said&adds&^readback.OnlyBe != 0 || at > 0 && adds.Has(readback.Future|readback.Empty) {
			continue
		}
		lemma, then := g.use(helper)
		next := at + 1 + len(then)
		if lemma == "" || next > len(g.words) || !slices.Equal(g.words[at+1:next], then) {
			continue
		}
		isItsForm := func(reading readback.Reading) bool { return reading.Lemma == lemma }
		if !helper.Has(readback.Modal) && !slices.ContainsFunc(readings, isItsForm) {
			continue
		}
		form := g.form(g.helperForms(g.words[at], lemma), governed)
		if form != 0 && g.parse(next, helper.Signs&readback.NonFinite, said|adds|form.If(governed == 0), accept) {
			return true
		}
	}
	return false
}

// use is the lemma and the later words of a helper, or "" if it says a modal that was not asked for.
func (g *groupReader) use(helper *readback.Helper) (lemma string, then []string) {
	switch {
	case !helper.Has(readback.Modal), slices.Contains(helper.Modals, g.modal):
		return helper.Lemma, helper.Then
	case helper.Lemma != readback.AnyModal || !g.verb.Has(feat.Modal),
		slices.ContainsFunc(g.table.Helpers, func(other readback.Helper) bool { return slices.Contains(other.Modals, g.modal) }):
		return "", nil
	}
	words := strings.Fields(g.plain(g.modal))
	if len(helper.Then) > 0 && words[len(words)-1] != helper.Then[0] {
		words = append(words, helper.Then...)
	}
	return words[0], words[1:]
}

func (g *groupReader) helperForms(spelling, lemma string) []readback.Signs {
	if g.table.HasVerb(lemma) {
		return g.table.VerbForms(spelling, lemma)
	}
	return g.pack.AsVerb(readback.Word{Written: spelling, Cited: lemma, Lemma: lemma})
}

// form gathers the forms that suit a verb's place in the chain.
func (g *groupReader) form(readings []readback.Signs, governed readback.Signs) (form readback.Signs) {
	for _, signs := range readings {
		if governed != 0 {
			form |= signs & governed
		} else if signs.Agrees(g.subject) {
			form |= signs & readback.VerbForms
		}
	}
	return form
}

// verbForms reads a clause's main verb, with the part of it that may stand apart.
func (r *reader) verbForms(verb *tree.Node) []readback.Signs {
	w := r.word(verb)
	if particle := verb.Find(func(n *tree.Node) bool { return n.Added() && n.Rel == dep.CompoundPrt }); r.account(particle) {
		w.Particle = r.spelling(particle)
	}
	if w.Cited == r.table.Copula && verb.Has(feat.Existential) {
		w.Cited, w.Lemma = r.table.Existential, r.table.Existential
	}
	switch {
	case verb.Literal() && w.Particle == "":
		return []readback.Signs{readback.VerbForms}
	case r.table.HasVerb(w.Cited) && w.Particle == "":
		forms := r.table.VerbForms(w.Written, w.Cited)
		// A helper that has no infinitive may share its spelling with a full verb: "they do not can fish".
		if !slices.ContainsFunc(r.table.VerbForms(w.Cited, w.Cited), func(s readback.Signs) bool { return s.Has(readback.Inf) }) {
			return append(forms, r.pack.AsVerb(w)...)
		}
		if forms != nil || r.table.Readings(w.Written) != nil {
			return forms
		}
	}
	return r.pack.AsVerb(w)
}

func isHelper(n *tree.Node) bool { return grammar.IsFunctionWord(n) && n.BaseRel() == dep.Aux }

// helpersOf lists a verb's auxiliaries as they stand. A gap gives way to the word of another conjunct that it repeats.
func helpersOf(verb *tree.Node) (helpers []*tree.Node, ok bool) {
	for _, n := range verb.Children {
		if !isHelper(n) {
			continue
		}
		if n.Silent() {
			if n = repeated(n); n == nil {
				return nil, false
			}
		}
		helpers = append(helpers, n)
	}
	slices.SortFunc(helpers, func(a, b *tree.Node) int { return a.Index - b.Index })
	return helpers, true
}

// repeated finds the nearest auxiliary that a gap points to.
func repeated(gap *tree.Node) (found *tree.Node) {
	distance := func(n *tree.Node) int { return max(n.Index-gap.Parent.Index, gap.Parent.Index-n.Index) }
	for _, verb := range conjuncts(firstMember(gap.Parent), nil) {
		for _, n := range verb.Children {
			isSame := isHelper(n) && !n.Silent() && n.Lemma == gap.Lemma && n.Mark(grammar.HelperPlace) == gap.Mark(grammar.HelperPlace) &&
				n.Mark(grammar.Inflection) == gap.Mark(grammar.Inflection)
			if isSame && (found == nil || distance(n) < distance(found)) {
				found = n
			}
		}
	}
	return found
}

func conjuncts(first *tree.Node, all []*tree.Node) []*tree.Node {
	all = append(all, first)
	for _, n := range first.Children {
		if isMember(n) {
			all = conjuncts(n, all)
		}
	}
	return all
}

// lender is the earlier conjunct whose auxiliaries may hold for a verb that has none: the "will" of "will pack and ship".
func lender(verb *tree.Node) (found *tree.Node) {
	if !isMember(verb) || verb.Any(isHelper) || grammar.HasSpokenSubject(verb) {
		return nil
	}
	for _, other := range conjuncts(firstMember(verb), nil) {
		if other.Index < verb.Index && other.Any(isHelper) && (found == nil || other.Index > found.Index) {
			found = other
		}
	}
	return found
}

// chains lists the auxiliaries that a verb may be read with, each before the one that it governs.
func (r *reader) chains(verb *tree.Node) [][]*tree.Node {
	helpers, ok := helpersOf(verb)
	switch other := lender(verb); {
	case !ok:
		return nil
	case other != nil && !r.table.VerbFinal:
		isNegator := func(n *tree.Node) bool { return n.Added() && r.mayBe(n, readback.Neg) }
		if other.Any(isNegator) && !verb.Has(feat.Polarity) {
			return [][]*tree.Node{nil}
		}
		borrowed, _ := helpersOf(other)
		return [][]*tree.Node{borrowed, nil}
	case len(helpers) < 2 || !r.table.VerbFinal:
		return [][]*tree.Node{helpers}
	}
	// The highest verb stands last, unless it comes before the main one.
	if helpers[0].Index < verb.Index {
		slices.Reverse(helpers[1:])
	} else {
		slices.Reverse(helpers)
	}
	return [][]*tree.Node{helpers}
}

// readGroup finds a reading of a verb group that is accepted, and keeps it.
func (r *reader) readGroup(verb *tree.Node, forms []readback.Signs, modal string, accept func(group) (readback.Signs, bool)) bool {
	g := groupReader{reader: r, verb: verb, forms: forms, modal: modal, subject: r.subjectSigns(verb)}
	for _, chain := range r.chains(verb) {
		first := verb
		g.words = g.words[:0]
		for i, helper := range chain {
			if i == 0 {
				first = helper
			}
			spelling := r.spelling(helper)
			if g.words = append(g.words, wordlist.FirstWord(spelling)); strings.Contains(spelling, " ") {
				g.words = append(g.words, strings.Fields(r.plain(spelling))[1:]...)
			}
			r.account(helper)
		}
		if g.parse(0, 0, 0, func(said readback.Signs) bool {
			meant, ok := accept(group{said, first})
			r.written[verb.Index].group = group{meant, first}
			return ok
		}) {
			return true
		}
	}
	return false
}
