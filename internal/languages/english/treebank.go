package english

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/internal/languages/wordlist"
)

// reader implements grammar.Reader.
type reader struct {
	grammar.PlainReader
	*generator
}

// Citation implements ud.Reading.
func (reader) Citation(t *ud.Token) (lemma string, feats feat.Set) {
	switch {
	case t.UPOS == upos.Pron && isPronoun(t.Lemma):
		return citePronoun(t)
	case t.IsPlural() && !t.Verbal() && !t.Is(dep.Det), t.Feat(feat.Number) == feat.Ptan:
		feats = feats.With(feat.Number, feat.Plur)
	case t.IsA(upos.Noun, upos.Propn) && !t.Is(dep.Compound) && grammar.IsCounted(t, lemmaIsPlural, dep.Nummod, dep.Amod):
		// "5 foot"
		feats = feats.With(feat.Number, feat.Sing)
	}
	degree := t.Feat(feat.Degree)
	feats = feats.WithIf(degree != feat.Pos && !strings.EqualFold(t.Form, t.Lemma), feat.Degree, degree)
	return t.Lemma, feats.WithIf(t.XPOS == "ADD", feat.Literal, feat.Yes)
}

func lemmaIsPlural(n *tree.Node) bool {
	return isPluralQuantity(&tree.Node{Word: tree.Word{Lemma: n.Lemma}})
}

func citePronoun(t *ud.Token) (lemma string, feats feat.Set) {
	if lemma = citation(t.Lemma); lemma == "i" {
		lemma = "I"
	}
	standsAlone := t.Feat(feat.Poss) != "" && !t.Is(dep.NmodPoss, dep.Conj)
	feats = feats.With(feat.Reflex, t.Feat(feat.Reflex)).WithIf(standsAlone, feat.Poss, feat.Yes)
	return lemma, feats.WithIf(t.IsWord("yourselves"), feat.Number, feat.Plur)
}

// VerbGroup implements ud.Reading.
func (reader) VerbGroup(t *ud.Token) feat.Set {
	passive := t.XPOS == "VBN" && (t.Passive() && t.Verbal() || t.Child(dep.Aux) == nil && !t.Is(dep.Conj))
	runsOn := t.Any(func(child *ud.Token) bool { return child.Is(dep.Mark) && lists.RunOn.Has(strings.ToLower(child.Form)) })
	feats := aspectOf(t, t.All(dep.Aux, dep.Cop)).WithIf(passive, feat.Voice, feat.Pass).With(feat.Contract, contractionOf(t))
	feats = feats.WithIf(runsOn, feat.Style, feat.Coll)
	switch first := t.Leading(); {
	case first.XPOS == "MD" && first.IsWord("will") && first != t:
		return feats.With(feat.Tense, feat.Fut)
	case first.XPOS == "MD":
		return feats.With(feat.Tense, feat.Pres).WithIf(first != t, feat.Modal, feat.Value(first.Lower()))
	case first.Feat(feat.Mood) == feat.Imp, t.Is(dep.Root, dep.Parataxis) && first.XPOS == "VB" && t.Child(dep.Mark, dep.Nsubj) == nil:
		return feats.With(feat.Mood, feat.Imp)
	case t.Finite():
		return feats.With(feat.Tense, first.Feat(feat.Tense)).WithIf(first.Feat(feat.Mood) == feat.Sub, feat.Mood, feat.Sub)
	}
	return feats
}

func contractionOf(t *ud.Token) feat.Value {
	isNot := func(child *ud.Token) bool { return child.Is(dep.Advmod) && child.IsWord("not") }
	subject := cmp.Or(t.Child(dep.Expl), t.Child(dep.Nsubj))
	switch verbs := append(t.All(dep.Aux, dep.Cop), t); {
	case slices.ContainsFunc(verbs, isContracted) && (t.Any(isNot) || !isContracted(t.Leading()) || !isPronoun(subject.Lower())):
		return feat.Verb
	case slices.ContainsFunc(slices.Concat(verbs, t.All(dep.Advmod, dep.Obj)), isContracted):
		return feat.Yes
	}
	return ""
}

func isContracted(t *ud.Token) bool {
	form := strings.ToLower(t.Form)
	return t.IsA(upos.Aux, upos.Verb, upos.Part, upos.Pron) && (strings.ContainsAny(form, "'’`") ||
		slices.Contains([]string{"nt", "s", "m", "ve", "ll", "re", "d"}, form))
}

func aspectOf(t *ud.Token, helpers []*ud.Token) (feats feat.Set) {
	var perfect, progressive feat.Value
	for i, helper := range helpers {
		next := t
		if i+1 < len(helpers) {
			next = helpers[i+1]
		}
		switch {
		case helper.IsWord("have"):
			perfect = feat.Perf
		case helper.IsWord("be") && helper.Rel == dep.Aux && next.XPOS == "VBG":
			progressive = feat.Prog
		}
	}
	return feats.With(feat.Aspect, perfect+progressive)
}

var deepMoods = map[string]feat.Value{
	"can": feat.Pot, "could": feat.Pot, "may": feat.Pot, "might": feat.Pot, "would": feat.Cnd,
	"should": feat.Nec, "must": feat.Nec, "shall": feat.Nec, "ought": feat.Nec,
}

// DeepVerbGroup implements ud.Reading.
func (reader) DeepVerbGroup(t *ud.Token) (feats feat.Set) {
	if t.Verbal() {
		feats = aspectOf(t, t.All(dep.Aux))
	}
	first := t.Leading()
	finite := first.Feat(feat.Tense) != "" && first.Feat(feat.VerbForm) == feat.Fin
	switch {
	case first != t && first.IsWord("will"):
		return feats.With(feat.Tense, feat.Fut)
	case first != t && first.XPOS == "MD":
		return feats.With(feat.Tense, feat.Pres).With(feat.Mood, deepMoods[first.Lower()])
	case first.Feat(feat.Mood) == feat.Imp && t.Verbal():
		return feats.With(feat.Mood, feat.Imp).WithIf(first != t, feat.Tense, feat.Pres)
	case finite && first.Rel == dep.Aux:
		return feats.With(feat.Tense, feat.Pres)
	case finite:
		return feats.With(feat.Tense, first.Feat(feat.Tense))
	}
	return feats.With(feat.Tense, t.Feat(feat.Tense)).WithIf(first != t, feat.Voice, t.Feat(feat.Voice))
}

// Absorb implements ud.Reading.
func (reader) Absorb(t *ud.Token) (name feat.Name, value feat.Value) {
	head := t.Parent
	grades := t.Is(dep.Advmod) && t.ID+1 == t.Head && head.IsA(upos.Adj, upos.Adv)
	switch {
	case !t.IsLeaf():
	case t.Is(dep.Det) && t.IsWord("the"):
		return feat.Definite, feat.Def
	case t.Is(dep.Det) && t.IsWord("a"):
		return feat.Definite, feat.Ind
	case t.Is(dep.Det) && t.IsWord("no") && head.UPOS == upos.Noun && !head.Child(dep.Amod).IsWord("more", "such"),
		t.Is(dep.Advmod) && t.IsWord("not") && head.Clause():
		return feat.Polarity, feat.Neg
	case t.Is(dep.Expl) && t.IsWord("there"):
		return feat.Existential, feat.Yes
	case grades && t.IsWord("more"):
		return feat.Degree, feat.Cmp
	case grades && t.IsWord("most"):
		return feat.Degree, feat.Sup
	}
	return "", ""
}

func namesTime(t *ud.Token) bool {
	word := t.Lower()
	isLabelled := t.Note("TemporalNPAdjunct") != "" || t.Is(dep.OblTmod, dep.NmodTmod)
	if isLabelled || wordlist.In(word, lists.Times, lists.BareTimes) && word != "end" {
		return true
	}
	hasMonth := t.Any(func(child *ud.Token) bool { return lists.Months.Has(child.Lower()) })
	return t.UPOS == upos.Num && (year.MatchString(word) || strings.ContainsAny(word, ":/") || hasMonth)
}

// Role implements ud.Reading.
func (r reader) Role(t *ud.Token, preposition string) role.Role {
	head, underVerb, temporal := t.Parent.Lower(), t.Parent.Verbal(), namesTime(t)
	class := upos.Verb
	if t.Child(dep.Cop) != nil {
		head = "be"
	} else if t.Parent != nil {
		class = t.Parent.UPOS
	}
	hasPlainObject := underVerb && (lists.PlainObjectAsVerb.Has(head) || t.Parent.Child(dep.CompoundPrt, dep.Obj) != nil)
	hasPatient := t.Parent.Child(dep.Obj) != nil || t.Parent.Passive()
	takesRecipient := wordlist.In(head, lists.DoubleObject, lists.RecipientWithTo) &&
		!wordlist.In(head, lists.GovernsFurther, lists.BareRecipient)
	switch {
	case preposition == "" && t.IsWord("where"):
		return role.Place
	case preposition == "" && (t.IsWord("when") || temporal && t.Is(dep.Obl) && t.Parent.Clause() && t.Child(dep.Nummod) == nil):
		return role.Time
	case preposition == "":
		return ""
	case preposition == "of" && t.Is(dep.Nmod), preposition == possessiveClitic:
		return role.Owner
	case preposition == "of" && class == upos.Adj:
		return role.A2
	case preposition == r.governed(head, class) && !hasPlainObject && !temporal && head != "arrive":
		return role.A2
	case preposition == lists.GovernsFurther.Field(head, 0) && underVerb && hasPatient && !temporal:
		return role.A3
	case preposition == "to" && underVerb && takesRecipient:
		return role.A3
	case preposition == "to" && !temporal && (lists.Motion.Has(head) || class == upos.Verb && !lists.Placing.Has(head) && !t.IsA(upos.Pron)):
		return role.Goal
	case preposition != "in" && preposition != "on" && preposition != "at", t.IsA(upos.Adv, upos.Adj):
		return ""
	case temporal:
		return role.Time
	}
	return role.Place
}

// Marker implements ud.Reading.
func (reader) Marker(t *ud.Token, introducers []string) string {
	marker := strings.Join(introducers, " ")
	switch {
	case marker == "that", marker == "for to", marker == "to" && t.Leading().XPOS != "VBG":
		return ""
	case !endsInInfinitiveTo(marker) && t.Leading().XPOS == "VB":
		return strings.TrimSuffix(marker, " to")
	}
	return marker
}

// Measured implements ud.Reading.
func (reader) Measured(t *ud.Token) *ud.Token {
	if t.UPOS != upos.Noun || !lists.Measures.Has(t.Lower()) || t.Child(dep.Conj, dep.Acl) != nil || t.Is(dep.Compound) {
		return nil
	}
	for _, child := range t.All(dep.Nmod) {
		if child.Child(dep.Case).IsWord("of") && len(child.All(dep.Case)) == 1 &&
			child.IsA(upos.Noun, upos.Propn) && child.Child(dep.Cop) == nil {
			return child
		}
	}
	return nil
}

// Asks implements ud.Reading.
func (reader) Asks(t *ud.Token) bool {
	asks := func(word *ud.Token) bool { return word.Feat(feat.PronType) == feat.Int }
	holdsQuestionWord := func(child *ud.Token) bool { return asks(child) || !child.Clause() && child.Any(asks) }
	return t.Any(holdsQuestionWord) || asks(t) && t.Child(dep.Cop) != nil
}
