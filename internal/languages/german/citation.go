package german

import (
	"regexp"
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
	"utter/internal/languages/verbsecond"
	"utter/internal/languages/wordlist"
)

// The entries of MISC on a noun whose preposition and article are one word, or could be and are not.
const (
	contractedNote   = "Contracted"
	uncontractedNote = "Uncontracted"
)

func noteContractions(s *ud.Sentence) {
	for _, t := range s.Words {
		article := s.At(t.ID + 1)
		if !t.Is(dep.Case) || !article.Is(dep.Det) || !article.IsWord("der") {
			continue
		}
		pair := strings.ToLower(t.Form + " " + article.Form)
		switch isOneWord := slices.ContainsFunc(s.Multiwords, func(w conllu.Multiword) bool { return w.First == t.ID }); {
		case isOneWord && lists.LooseContractions.Has(pair):
			article.Parent.SetNote(contractedNote, "Yes")
		case !isOneWord && lists.Contractions.Has(pair):
			article.Parent.SetNote(uncontractedNote, "Yes")
		}
	}
}

var adjectiveEndings = regexp.MustCompile(`e[mnrs]?$`)

// undeclined is an adjective's form with no ending.
func undeclined(t *ud.Token) string {
	form := t.Form
	if !lexicon.Capitalized(t.Lemma) {
		form = strings.ToLower(form)
	}
	if t.Is(dep.Amod) || t.Is(dep.Conj) && t.Parent.Is(dep.Amod) || t.Child(dep.Det) != nil {
		return adjectiveEndings.ReplaceAllString(form, "")
	}
	return form
}

// repairLemma gives the lemma that a user would write.
func (r reader) repairLemma(s *ud.Sentence, t *ud.Token) {
	modern, before := strings.ReplaceAll(t.Lemma, "ß", "ss"), s.At(t.ID-1)
	isDeverbal := strings.HasSuffix(t.Lemma, "n") && !strings.HasPrefix(strings.ToLower(t.Form), t.Lower())
	switch {
	case modern != t.Lemma && (strings.HasPrefix(t.Form, modern) || t.UPOS != upos.Propn && r.isOldSpelling(t.Lemma, modern)):
		t.Lemma = modern
	case t.UPOS == upos.Adj && isDeverbal && !t.Feats.Has(feat.Typo) && r.words.Has(t.Lemma, thirdForm):
		t.Lemma, t.Feats = undeclined(t), t.Feats.Without(feat.Degree, feat.VerbForm)
	case lists.AfterEin.Has(strings.ToLower(t.Form)) && t.Form != "Paar" &&
		strings.EqualFold(before.Said(), "ein") && before.Children == nil && before != t.Parent:
		t.Lemma, t.Form, t.Feats = "ein "+t.Said(), "ein "+t.Said(), ""
		if before.Attach(t, dep.Goeswith); t.Is(dep.Nmod) && t.ID < t.Head {
			t.Rel, t.UPOS = dep.Det, upos.Det
		}
	case lists.AfterEin.Has(t.Lower()) && t.Form != "Paar" &&
		strings.EqualFold(before.Said(), "ein") && before.Children == nil && before != t.Parent:
		t.Lemma, t.Form, t.Feats = "ein "+t.Lower(), "ein "+t.Lower(), ""
		before.Attach(t, dep.Goeswith)
	case t.Is(dep.Advmod) && t.Children == nil && before == t.Parent && before.IsA(upos.Adv, upos.Part) && before.Is(dep.Advmod) &&
		!before.IsWord("nicht") && len(before.Children) == 1:
		// "immer wieder", "darüber hinaus"
		t.Rel = dep.Fixed
	case t.IsA(upos.Noun) && !lexicon.Capitalized(t.Lemma) && !r.words.About(t.Lemma).Classes.Has(upos.Adj) && t.Child(dep.Det) != nil:
		t.Lemma = lexicon.Capitalize(t.Lemma)
	case t.UPOS == upos.Adj && t.Is(dep.Amod) && t.Said() == t.Lower() && wordlist.EndsWith(t.Lower(), "igen", "lichen", "ischen"):
		t.Lemma = strings.TrimSuffix(t.Lemma, "en")
	case t.IsWord("vielen", "vieler", "vielem"):
		t.Lemma = "viel"
	case t.IsWord("alle") && t.Said() == "allem" && !t.Is(dep.Det):
		t.Lemma, t.UPOS, t.Feats = "alles", upos.Pron, ""
	}
}

func (r reader) isOldSpelling(lemma, modern string) bool {
	return r.words.About(modern).Known() && !r.words.About(lemma).Known() || lemma == "daß"
}

// promoteHelper makes a verb of an auxiliary that no grammeme says: "soll gesagt haben", "ist zu zahlen".
func promoteHelper(t *ud.Token) {
	first, helpers := t.Leading(), t.All(dep.Aux, dep.Cop)
	if first == t || !t.Verbal() {
		return
	}
	governsInfinitive := func(words ...string) bool {
		return slices.ContainsFunc(helpers, func(other *ud.Token) bool {
			return other != first && other.IsWord(words...) && (other.Rel == dep.Aux || len(helpers) > 2)
		})
	}
	modalOverPerfect := lists.Modals.Has(first.Lower()) && t.Feat(feat.VerbForm) == feat.Part && governsInfinitive("haben", "sein")
	hasZu := t.XPOS == "VVIZU" || t.Any(func(child *ud.Token) bool { return child.IsWord("zu") && child.ID+1 == t.ID })
	if !modalOverPerfect && !(first.IsWord("sein", "haben") && hasZu && t.Feat(feat.VerbForm) == feat.Inf) {
		return
	}
	first.UPOS = upos.Verb
	t.Exchange(first, dep.Xcomp, func(child *ud.Token) bool {
		return child.Is(dep.Nsubj, dep.Csubj, dep.Expl, dep.Punct, dep.Cc, dep.Conj, dep.Advcl, dep.Parataxis) ||
			child.ID < first.ID && !child.Is(dep.Obj, dep.Aux) && child.ID+1 != t.ID ||
			child.Is(dep.Mark) && !child.IsWord("zu")
	})
	for _, subject := range first.All(dep.Nsubj) {
		subject.Rel = dep.Nsubj
	}
}

// Alternatives implements ud.Reading. The treebank's lemmas and features were in part a tagger's, so much is tried.
func (r reader) Alternatives(t *ud.Token, cited ud.Cited) []ud.Cited {
	others := append(r.Universal.Alternatives(t, cited), cited.With(feat.Style, feat.Arch), cited.With(feat.Style, feat.Coll))
	stem := adjectiveEndings.ReplaceAllString(t.Form, "")
	switch {
	case t.UPOS == upos.Noun:
		// The tagger left some genitives as they were.
		others = append(others, cited.As(strings.TrimSuffix(t.Lemma, "s")),
			cited.As(strings.TrimSuffix(t.Lemma, "es")).With(feat.Style, feat.Arch))
		if isAdjectivalStem(stem) {
			others = append(others, cited.As(stem+"e"), cited.As(lexicon.Capitalize(stem)+"e").With(feat.Gender, feat.Neut))
		}
		for _, ending := range []string{"n", "en", "e", "er", "s"} {
			// The tagger's lemma may be another word altogether.
			if singular, ok := strings.CutSuffix(t.Form, ending); ok && t.IsPlural() && r.words.About(singular).Known() {
				others = append(others, cited.As(singular))
			}
		}
		if !t.IsPlural() && t.Feat(feat.Case) != feat.Gen && !t.Feats.Has(feat.Typo) {
			others = append(others, cited.As(t.Form).With(feat.Number, ""))
		}
	case t.IsA(upos.Adj, upos.Adv, upos.Det) && !t.Feats.Has(feat.Typo):
		plain := cited.With(feat.Degree, "")
		others = append(others, plain, plain.As(undeclined(t)), cited.With(feat.Degree, feat.Cmp), cited.With(feat.Degree, feat.Sup))
		if t.Is(dep.Amod) && strings.EqualFold(t.Form, t.Lemma) {
			others = append(others, plain.With(feat.Literal, feat.Yes))
		}
		if plain.POS = upos.Adv; t.Is(dep.Advmod) && strings.EqualFold(t.Form, t.Lemma) {
			others = append(others, plain)
		}
	}
	if t.Verbal() || cited.Feats.Has(feat.Tense) {
		others = append(append(others, r.otherInfinitives(t, cited)...), otherVerbs(t, cited)...)
	}
	return others
}

var vowelChanges = []*strings.Replacer{
	strings.NewReplacer(), strings.NewReplacer("ä", "a"), strings.NewReplacer("ie", "e"), strings.NewReplacer("i", "e"),
}

// otherInfinitives lists the known verbs that a form could belong to: "gefällt" is not of "fällen".
func (r reader) otherInfinitives(t *ud.Token, cited ud.Cited) (others []ud.Cited) {
	if !t.Verbal() {
		return nil
	}
	for _, ending := range []string{"", "e", "en", "t", "et", "st", "te", "ten"} {
		stem, ok := strings.CutSuffix(t.Said(), ending)
		for _, change := range vowelChanges {
			infinitive := t.Child(verbsecond.SeparatedPrefix).Said() + change.Replace(stem) + "en"
			if ok && infinitive != cited.Lemma && r.words.Has(infinitive, thirdForm) {
				others = append(others, cited.As(infinitive))
			}
		}
	}
	if stem, ok := strings.CutSuffix(t.Lemma, "e"); ok {
		others = append(others, cited.As(stem+"en").With(feat.Tense, feat.Pres))
	}
	if t.Feat(feat.VerbForm) == feat.Inf {
		others = append(others, cited.As(t.Said()))
	}
	return others
}

func otherVerbs(t *ud.Token, cited ud.Cited) []ud.Cited {
	others := append(ud.OtherTenses(cited, feat.Sub, feat.Cnd), cited.With(feat.Aspect, feat.Perf), cited.With(feat.Aspect, ""))
	if t.Child(dep.Nsubj, dep.Csubj) == nil && !t.Is(dep.Conj) {
		others = append(others, cited.With(feat.Person, feat.First), cited.With(feat.Number, feat.Plur),
			cited.With(feat.Person, feat.First).With(feat.Style, feat.Coll).With(feat.Tense, feat.Pres),
			cited.With(feat.Person, feat.First).With(feat.Mood, ""),
			cited.With(feat.Mood, feat.Imp).With(feat.Tense, "").With(feat.Number, feat.Plur))
	}
	if cited.Feats.Has(feat.VerbForm) {
		others = append(others, cited.With(feat.VerbForm, feat.Part), cited.With(feat.VerbForm, feat.Inf).With(feat.Voice, ""))
	}
	if t.Verbal() && t.Child(dep.Aux).IsWord("sein") && t.Child(dep.Obj) == nil && !t.Passive() {
		// "ist begeistert"
		others = append(others, ud.Cited{Lemma: t.Said(), POS: upos.Adj, Feats: cited.Feats.Without(feat.Aspect, feat.Voice)})
	}
	return others
}
