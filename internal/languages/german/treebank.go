package german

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
	"utter/internal/languages/ud"
	"utter/internal/languages/verbsecond"
	"utter/internal/languages/wordlist"
)

// reader implements grammar.Reader.
type reader struct {
	ud.Universal
	words *lexicon.Lexicon
}

// Citation implements ud.Reading.
func (reader) Citation(t *ud.Token) (lemma string, feats feat.Set) {
	lemma, word, form, many := t.Lemma, t.Lower(), strings.ToLower(t.Form), t.IsPlural()
	standsForNoun := t.IsA(upos.Pron, upos.Det) && !t.Is(dep.Det) || t.UPOS == upos.Adj && t.Child(dep.Det) != nil
	switch isOrdinal := t.UPOS == upos.Adj && strings.HasSuffix(form, "."); {
	case t.Is(dep.DetPoss) && lists.Possessives.Has(word), t.UPOS == upos.Pron && lists.Pronouns.Has(word) && word != "man":
		return citePersonal(t)
	case t.Feats.Has(feat.Literal):
		return lemma, t.Feats.Only(feat.Literal)
	case t.IsA(upos.Noun, upos.Propn):
		counted := grammar.IsCounted(t, isNotOne, dep.Nummod, dep.Det, dep.Amod) && !lists.Units.Has(word)
		showsGender := t.UPOS == upos.Propn && !many && t.Child(dep.Det, dep.Amod, dep.AclRelcl) != nil
		feats = feats.WithIf(counted, feat.Number, feat.Sing).WithIf(many, feat.Number, feat.Plur)
		feats = feats.WithIf(showsGender, feat.Gender, t.Feat(feat.Gender))
	case isOrdinal && isDigits(strings.TrimSuffix(lemma, ".")):
		lemma, feats = strings.TrimSuffix(lemma, "."), feats.With(feat.NumType, feat.Ord)
	case isOrdinal:
		lemma = t.Form
	case word == "mehr" && strings.HasPrefix(form, "mehrer"):
		lemma = "mehrere"
	case standsForNoun && (slices.Contains([]string{"das", "dies", "alles", "anders"}, form) || t.Is(dep.Advmod)):
		return form, ""
	case standsForNoun && many:
		feats = feats.With(feat.Number, feat.Plur)
	case standsForNoun:
		feats = t.Feats.Only(feat.Gender).WithIf(word == "alle", feat.Number, feat.Sing)
	}
	feats = feats.WithIf(t.Note(contractedNote) != "", feat.Style, feat.Coll).WithIf(t.Note(uncontractedNote) != "", feat.PronType, feat.Dem)
	isGraded := t.Feat(feat.Degree) != feat.Pos && !strings.EqualFold(t.Form, lemma) && !lists.GradedAlready.Has(lemma)
	return lemma, feats.WithIf(isGraded, feat.Degree, t.Feat(feat.Degree))
}

func citePersonal(t *ud.Token) (lemma string, feats feat.Set) {
	row, isOwner := t.Lower(), t.Is(dep.DetPoss)
	if isOwner {
		row = lists.Possessives.Field(row, 0)
	}
	many := !isOwner && t.IsPlural() || t.Feat(feat.OwnerNumber) == feat.Plur
	isCapitalYou := t.ID > 1 && lexicon.Capitalized(t.Form) && t.Feat(feat.Person) == feat.Second
	switch {
	case !isOwner && t.Is(dep.Nsubj) && t.Said() == "ihr":
		return "ihr", ""
	case t.Feat(feat.Polite) == feat.Form, isCapitalYou, t.Lemma == polite:
		return "du", feats.With(feat.Polite, feat.Form)
	case many && (row == "sie" || row == "er"):
		return "sie", feats.With(feat.Number, feat.Plur)
	case row == "er" && t.Feat(feat.Gender) == feat.Fem && !isOwner:
		return "sie", ""
	}
	return row, ""
}

// VerbGroup implements ud.Reading.
func (r reader) VerbGroup(t *ud.Token) feat.Set {
	isLikeFirst := t.Is(dep.Conj) && t.Parent.Verbal() && t.Feat(feat.VerbForm) == t.Parent.Feat(feat.VerbForm)
	switch lender := verbsecond.HelperLender(t); {
	case t.Finite():
	case isLikeFirst && t.Child(dep.Nsubj, dep.Mark) == nil && verbsecond.HelperLender(t.Parent) == nil:
		passive := t.Passive() || t.Child(dep.Aux) == nil && t.Parent.Passive()
		return r.VerbGroup(t.Parent).Without(feat.Voice).WithIf(passive, feat.Voice, feat.Pass)
	case lender != nil:
		return r.VerbGroup(lender)
	}
	feats, future := readHelpers(t)
	feats = feats.WithIf(t.Child(dep.Mark).Said() == "daß", feat.Style, feat.Arch)
	first := t.Leading()
	mood, tense := first.Feat(feat.Mood), cmp.Or(first.Feat(feat.Tense), feat.Pres)
	isAuxiliary := wordlist.In(first.Lower(), lists.Modals, lists.Auxiliaries) && first.Rel != dep.AuxPass
	switch {
	case !t.Finite():
		return feats
	case mood == feat.Imp:
		return feats.With(feat.Mood, feat.Imp)
	case mood == feat.Sub && tense == feat.Past && (future || isAuxiliary):
		// "würde", "hätte", "könnte"
		return feats.With(feat.Mood, feat.Cnd).With(feat.Tense, feat.Pres)
	}
	return feats.With(feat.Tense, tense).WithIf(future, feat.Tense, feat.Fut).WithIf(mood == feat.Sub, feat.Mood, feat.Sub)
}

// readHelpers gives a clause's modal, aspect and voice, and whether "werden" governs an infinitive.
func readHelpers(t *ud.Token) (feats feat.Set, future bool) {
	isParticiple := t.Feat(feat.VerbForm) == feat.Part
	for _, helper := range t.All(dep.Aux) {
		switch word := helper.Lower(); {
		case lists.Modals.Has(word):
			feats = feats.With(feat.Modal, feat.Value(word))
		case word == "werden":
			future = future || helper.Rel == dep.Aux && helper.Feat(feat.VerbForm) == feat.Fin && (!isParticiple || len(t.All(dep.Aux)) > 1)
		case !t.Verbal() || isParticiple || word == "haben":
			feats = feats.With(feat.Aspect, feat.Perf)
		}
	}
	return feats.WithIf(t.Verbal() && t.Passive(), feat.Voice, feat.Pass), future
}

// DeepVerbGroup implements ud.Reading.
func (r reader) DeepVerbGroup(t *ud.Token) feat.Set {
	feats := r.VerbGroup(t)
	if modal := feats.Get(feat.Modal); modal != "" && !feats.Has(feat.Mood) {
		feats = feats.With(feat.Mood, feat.Pot).WithIf(modal == "müssen" || modal == "sollen", feat.Mood, feat.Nec)
	}
	return feats.Without(feat.Modal)
}

// Absorb implements ud.Reading.
func (reader) Absorb(t *ud.Token) (name feat.Name, value feat.Value) {
	switch head := t.Parent; {
	case len(t.All(dep.Punct)) != len(t.Children):
	case t.Is(verbsecond.SeparatedPrefix):
		return ud.Prefix, feat.Yes
	case t.Is(ud.Existential):
		return feat.Existential, feat.Yes
	case t.Is(ud.Reflexive):
		return feat.Reflex, feat.Yes
	case t.Is(dep.Det, dep.Case) && head.Feat(feat.Degree) == feat.Sup && head.Child(dep.Case).IsWord("an") && head.UPOS != upos.Noun:
		// "am schnellsten"
		return feat.Degree, feat.Sup
	case t.Rel == dep.Det && t.IsWord("der"):
		return feat.Definite, feat.Def
	case t.Rel == dep.Det && t.IsWord("ein"):
		return feat.Definite, feat.Ind
	case t.Rel == dep.Det && t.IsWord("kein") && head.UPOS == upos.Noun, t.Is(dep.Advmod) && t.IsWord("nicht") && head.Clause():
		return feat.Polarity, feat.Neg
	}
	return "", ""
}

// Role implements ud.Reading.
func (r reader) Role(t *ud.Token, preposition string) role.Role {
	head, word, entry := t.Parent, t.Lower(), grammar.GoldEntry(t.Parent, "sich")
	if t.Child(dep.Cop) != nil {
		entry = "sein"
	}
	temporal, hasObject := lastPart(word, lists.Times) != "" || year.MatchString(word) || t.Is(dep.OblTmod), head.Child(dep.Obj) != nil
	// "1990", "jeden Tag"
	needsNoLink := year.MatchString(word) || t.Child(dep.Det) != nil && t.Child(dep.Det).Feat(feat.PronType) != feat.Art
	switch {
	case t.Is(dep.Amod, dep.Det, dep.Nummod, dep.Acl, dep.CcPreconj):
	case t.Is(dep.Advmod):
		return role.Role(lists.AdverbRoles.Field(word, 0))
	case t.Is(dep.Nmod) && (preposition == "" && t.Feat(feat.Case) == feat.Gen || preposition == "von" && t.Child(dep.Det) == nil):
		return role.Owner
	case temporal && preposition == "" && t.Is(dep.Obl) && head.Clause() && needsNoLink,
		temporal && (preposition == "in" || preposition == "an" || preposition == "um" && word == "uhr"):
		return role.Time
	case preposition == "" && t.Is(dep.Nmod) && t.ID > t.Head:
		return role.Appos
	case preposition == "", temporal:
	case head != nil && preposition == governedLink(r.words, entry, head.Lemma, head.UPOS) && !hasObject &&
		(!head.Verbal() || !head.Passive()):
		return role.A2
	case preposition == lists.GovernsFurther.Field(entry, 0) && hasObject:
		return role.A3
	case !t.IsA(upos.Adv, upos.Adj, upos.Pron):
		return placeOrGoal(t, preposition, entry)
	}
	return ""
}

func placeOrGoal(t *ud.Token, preposition, verb string) role.Role {
	isTwoWay := preposition == "in" || preposition == "auf" || preposition == "an"
	switch {
	case isTwoWay && t.Feat(feat.Case) != feat.Acc:
		return role.Place
	case isTwoWay && wordlist.In(verb, lists.Motion, lists.Placing),
		lists.Motion.Has(verb) && (preposition == "zu" || preposition == "nach" && t.UPOS == upos.Propn):
		return role.Goal
	}
	return ""
}

// Marker implements ud.Reading.
func (reader) Marker(t *ud.Token, introducers []string) string {
	introducers = slices.DeleteFunc(slices.Clone(introducers), func(word string) bool { return word == "zu" })
	if marker := strings.ReplaceAll(strings.Join(introducers, " "), "daß", "dass"); marker != "dass" || t.Is(dep.Advcl) {
		return marker
	}
	return ""
}

// Measured implements ud.Reading.
func (reader) Measured(t *ud.Token) *ud.Token {
	if t.UPOS != upos.Noun || !wordlist.In(t.Lower(), lists.Units, lists.Measures) || t.Child(dep.Conj, dep.Acl) != nil ||
		t.Is(dep.Compound) {
		return nil
	}
	for _, child := range t.All(dep.Nmod, dep.Appos) {
		if child.UPOS == upos.Noun && child.First == t.ID+1 && child.Child(dep.Det, dep.Case, dep.Cop, dep.Nummod) == nil {
			return child
		}
	}
	return nil
}

// Asks implements ud.Reading.
func (reader) Asks(t *ud.Token) bool {
	return t.Any(func(child *ud.Token) bool { return child.First == t.First && lists.QuestionWords.Has(child.Lower()) })
}
