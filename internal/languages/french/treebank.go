package french

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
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
	words *lexicon.Lexicon
}

// Citation implements ud.Reading.
func (reader) Citation(t *ud.Token) (lemma string, feats feat.Set) {
	word, form, isFeminine := t.Lower(), strings.ToLower(t.Form), t.Feat(feat.Gender) == feat.Fem
	standsForNoun := t.UPOS == upos.Pron || t.UPOS == upos.Adj && t.Child(dep.Det) != nil && !t.Is(dep.Amod)
	switch {
	case t.Is(dep.DetPoss) && lists.Owners.Has(form):
		return lists.Owners.Field(form, 0), ""
	case t.UPOS == upos.Pron && lists.TreebankPronouns.Has(word):
		if lemma = lists.TreebankPronouns.Field(word, 0); isFeminine {
			lemma = cmp.Or(tables.FeminineRows[lemma], lemma)
		}
		return lemma, feats.WithIf(isFeminine && !strings.HasPrefix(lemma, "elle"), feat.Gender, feat.Fem)
	case word == "on":
		return word, t.Feats.Only(feat.Style)
	case t.IsA(upos.Noun, upos.Propn):
		feats = feats.WithIf(grammar.IsCounted(t, isTwoOrMore, dep.Nummod) && !lists.Months.Has(word), feat.Number, feat.Sing)
		// "présidente" has the lemma "président", and no lexicon has the gender of a name.
		isFeminineForm := t.UPOS == upos.Noun && isFeminine && strings.TrimRight(form, "sx") != strings.TrimRight(word, "sx")
		feats = feats.WithIf(isFeminineForm || t.UPOS == upos.Propn && t.Child(dep.Det, dep.Amod) != nil, feat.Gender, t.Feat(feat.Gender))
	case standsForNoun && !lists.AdverbialPronouns.Has(word):
		feats = feats.WithIf(isFeminine, feat.Gender, feat.Fem)
	default:
		return t.Lemma, ""
	}
	return t.Lemma, feats.WithIf(t.IsPlural(), feat.Number, feat.Plur)
}

// VerbGroup implements ud.Reading.
func (r reader) VerbGroup(t *ud.Token) (feats feat.Set) {
	isParticiple := t.Feat(feat.VerbForm) == feat.Part && t.Feat(feat.Tense) == feat.Past
	sharesHelpers := t.Is(dep.Conj) && t.Parent.Verbal() && t.Child(dep.Aux, dep.Nsubj) == nil && t.Parent.Feat(feat.VerbForm) == feat.Part
	if isParticiple && sharesHelpers {
		return r.VerbGroup(t.Parent)
	}
	feats = feats.WithIf(t.Verbal() && (t.Child(dep.AuxPass) != nil || isParticiple && t.Child(dep.Aux) == nil && t.Passive()), feat.Voice,
		feat.Pass)
	isModal := func(child *ud.Token) bool { return child.Rel == dep.Aux && !child.IsWord("être", "avoir") }
	if modal := slices.IndexFunc(t.Children, isModal); modal >= 0 {
		feats = feats.With(feat.Modal, feat.Value(t.Children[modal].Lower()))
	}
	first, perfect := t.Leading(), t.Child(dep.AuxTense) != nil
	tense, mood := cmp.Or(first.Feat(feat.Tense), feat.Pres), first.Feat(feat.Mood)
	switch {
	case !t.Finite():
		return feats.WithIf(perfect, feat.Aspect, feat.Perf)
	case mood == feat.Imp:
		feats = feats.WithIf(first.IsPlural(), feat.Number, feat.Plur).WithIf(first.Feat(feat.Person) == feat.First, feat.Person, feat.First)
		return feats.With(feat.Mood, feat.Imp)
	case tense == feat.Past && mood == feat.Ind:
		return feats.With(feat.Tense, feat.Past).With(feat.Style, feat.Arch).WithIf(perfect, feat.Aspect, feat.Perf)
	case perfect && tense == feat.Pres && mood == feat.Ind:
		return feats.With(feat.Tense, feat.Past)
	}
	return feats.With(feat.Tense, tense).WithIf(mood != feat.Ind, feat.Mood, mood).WithIf(perfect, feat.Aspect, feat.Perf)
}

// DeepVerbGroup implements ud.Reading.
func (reader) DeepVerbGroup(t *ud.Token) feat.Set {
	perfect := t.Any(func(child *ud.Token) bool { return child.Rel == dep.AuxTense || child.Rel == dep.Aux })
	first := t.Leading()
	return first.Feats.Only(feat.Tense).WithIf(perfect, feat.Aspect, feat.Perf).WithIf(first.Feat(feat.Mood) == feat.Imp, feat.Mood,
		feat.Imp)
}

// Absorb implements ud.Reading.
func (reader) Absorb(t *ud.Token) (name feat.Name, value feat.Value) {
	switch {
	case !t.IsLeaf():
	case t.Is(ud.Existential):
		return feat.Existential, feat.Yes
	case t.Is(ud.Reflexive):
		return feat.Reflex, feat.Yes
	case t.Is(dep.Det, dep.Advmod) && t.IsWord("le", "plus") && isSuperlative(t.Parent):
		return feat.Degree, feat.Sup
	case t.Is(dep.Advmod) && t.IsWord("plus") && t.ID+1 == t.Head && isGradable(t.Parent) && t.Parent.Child(dep.Advmod).IsWord("plus"):
		return feat.Degree, feat.Cmp
	case t.Rel == dep.Det && t.IsWord("le"):
		return feat.Definite, feat.Def
	case t.Rel == dep.Det && t.IsWord("un", "du"):
		return feat.Definite, feat.Ind
	case t.Is(dep.Advmod) && t.Parent.Clause() && (t.IsWord("pas") || t.IsWord("ne") && isCompleted(t.Parent)):
		return feat.Polarity, feat.Neg
	}
	return "", ""
}

// Role implements ud.Reading.
func (r reader) Role(t *ud.Token, preposition string) role.Role {
	head, word, entry := t.Parent, t.Lower(), grammar.GoldEntry(t.Parent, tables.Reflexive)
	hasObject := head.Child(dep.Obj) != nil || head.Passive()
	switch temporal := lists.Times.Has(word) || year.MatchString(word); {
	case t.Is(dep.Amod, dep.Det, dep.Nummod, dep.Acl):
	case t.Is(dep.Advmod), t.UPOS == upos.Pron && preposition == "":
		return role.Role(lists.AdverbRoles.Field(word, 0))
	case preposition == "de" && t.Is(dep.Nmod) && t.UPOS != upos.Pron:
		return role.Owner
	case preposition == "" && isBareTime(t), preposition == "en" && temporal && t.Child(dep.Det, dep.Nummod) == nil:
		return role.Time
	case preposition == "" && t.Is(dep.Nmod) && t.ID > t.Head:
		return role.Appos
	case preposition == "", temporal:
	case head != nil && preposition == tables.Governed(r.words, entry, head.Lemma, head.UPOS) && !hasObject:
		return role.A2
	case t.Is(dep.OblArg) && head.Verbal() && hasObject && preposition == cmp.Or(lists.GovernsFurther.Field(entry, 0), "à"):
		return role.A3
	case t.IsA(upos.Noun, upos.Propn):
		return roleOfPlace(t, preposition, lists.Motion.Has(entry))
	}
	return ""
}

// isBareTime finds "lundi" and "le 3 mai".
func isBareTime(t *ud.Token) bool {
	isDate := t.UPOS == upos.Num && t.Any(func(child *ud.Token) bool { return lists.Months.Has(child.Lower()) })
	isTime := isDate || lists.Times.Has(t.Lower()) && lists.Times.Field(t.Lower(), 0) != "en"
	return isTime && t.Is(dep.Obl) && t.Parent.Clause() && !t.Parent.Is(dep.Amod)
}

func roleOfPlace(t *ud.Token, preposition string, moves bool) role.Role {
	isListed := lists.Places.Has(t.Lower())
	isAt := (preposition == "à" || preposition == "en") && (t.UPOS == upos.Propn || isListed)
	switch {
	case isAt && moves:
		return role.Goal
	case isAt, preposition == "dans", preposition == "sur" && isListed:
		return role.Place
	}
	return ""
}

// Marker implements ud.Reading.
func (reader) Marker(t *ud.Token, introducers []string) string {
	marker := strings.Join(introducers, " ")
	isComplement := t.Is(dep.Ccomp, dep.Xcomp, dep.Csubj) || t.Is(dep.Acl) && marker != "à"
	if isComplement && (marker == "que" || marker == "de" || marker == "à") {
		return ""
	}
	return marker
}

// Measured implements ud.Reading.
func (reader) Measured(t *ud.Token) *ud.Token {
	if t.UPOS != upos.Noun || !lists.Measures.Has(t.Lower()) || t.Child(dep.Conj, dep.Acl) != nil {
		return nil
	}
	for _, child := range t.All(dep.Nmod) {
		if child.UPOS == upos.Noun && child.Child(dep.Case).IsWord("de") && len(child.All(dep.Case)) == 1 &&
			child.Child(dep.Det, dep.Cop) == nil {
			return child
		}
	}
	return nil
}

// Asks implements ud.Reading.
func (reader) Asks(t *ud.Token) bool {
	return t.Any(func(child *ud.Token) bool { return child.Feat(feat.PronType) == feat.Int })
}

// Answer implements grammar.Reader.
func (reader) Answer(decision grammar.Decision, n *tree.Node, gold *ud.Token) string {
	switch gold = grammar.GoldClause(gold); {
	case decision == grammar.Aggregation:
		return grammar.GoldKeeper(gold)
	case n.Core().Mention != "":
		// The treebank's word for a later mention is that of the first.
	case decision == grammar.Preposition:
		return grammar.GoldLink(gold, dep.Case)
	case decision == grammar.Complementizer:
		return grammar.GoldLink(gold, dep.Mark)
	case decision == grammar.VerbForm:
		return grammar.GoldForm(gold)
	}
	return ""
}

func isGradable(t *ud.Token) bool { return t.IsA(upos.Adj, upos.Adv) && !lists.Degrees.Has(t.Lower()) }

// isSuperlative finds the head of "le plus cher", and the "moins" of "le moins cher".
func isSuperlative(t *ud.Token) bool {
	article := t.Child(dep.Det)
	if !article.IsWord("le") || t.Child(dep.Nmod, dep.Acl) != nil && !t.Is(dep.Amod) {
		return false
	}
	isPlus := func(child *ud.Token) bool { return child.IsWord("plus") && child.ID == article.ID+1 && child.IsLeaf() }
	return t.Said() == "moins" && t.IsWord("peu") || isGradable(t) && t.Any(isPlus) && (t.Is(dep.Amod, dep.Advmod) || t.Child(dep.Cop) != nil)
}

// isCompleted reports whether a clause has a word that completes a "ne". With none, the "ne" stays a node: "je ne saurais dire".
func isCompleted(t *ud.Token) bool {
	return t.Any(func(child *ud.Token) bool {
		isWord := wordlist.In(child.Lower(), lists.NegativeWords, lists.Restrictive) && !child.Is(dep.Mark) && !child.IsRelativePronoun()
		return isWord || child.IsWord("ni") || !child.Finite() && isCompleted(child)
	})
}
