package german

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/schemas"
)

// Citation implements ud.Reading.
func (p *Pack) Citation(t *ud.Token) (lemma string, feats schemas.Feats) {
	lemma, many := t.Lemma, t.Feat("Number") == plural
	switch word := t.Lower(); {
	case t.Is("det:poss") && in(word, "possessives"), t.UPOS == "PRON" && in(word, "pronouns") && word != "man":
		return citePronoun(t)
	case t.UPOS == "NOUN" || t.UPOS == "PROPN":
		counted := slices.ContainsFunc(t.All("nummod", "det", "amod"), func(child *ud.Token) bool { return child.ID < t.ID && saysPlural(wordOf(child)) })
		feats = feats.With("Number", pick(many, plural, pick(counted && !in(word, "units"), "Sing", "")))
		if t.UPOS == "PROPN" && !many && t.Child("det", "amod", "acl:relcl") != nil {
			feats = feats.With("Gender", t.Feat("Gender"))
		}
	case t.UPOS == "ADJ" && strings.HasSuffix(t.Form, "."):
		lemma, feats = strings.TrimSuffix(lemma, "."), feats.With("NumType", "Ord")
		if !isDigits(lemma) {
			lemma, feats = t.Form, ""
		}
	case word == "mehr" && strings.HasPrefix(strings.ToLower(t.Form), "mehrer"):
		lemma = "mehrere"
	case (t.UPOS == "PRON" || t.UPOS == "DET") && !t.Is("det"), t.UPOS == "ADJ" && t.Child("det") != nil:
		feats = feats.With("Number", pick(many, plural, "")).With("Gender", pick(many, "", t.Feat("Gender")))
		switch form := strings.ToLower(t.Form); {
		case form == "das" || form == "dies" || form == "alles" || form == "anders" || t.Is("advmod"):
			return form, ""
		case word == "alle" && !many:
			feats = feats.With("Number", "Sing")
		}
	}
	if degree := t.Feat("Degree"); degree != "Pos" && !strings.EqualFold(t.Form, lemma) && !in(lemma, "graded-already") {
		feats = feats.With("Degree", degree)
	}
	return lemma, feats
}

func citePronoun(t *ud.Token) (string, schemas.Feats) {
	key := t.Lower()
	if t.Is("det:poss") {
		key = field("possessives", key, 0)
	}
	many := !t.Is("det:poss") && t.Feat("Number") == plural || t.Feat("Number[psor]") == plural
	switch {
	case isPoliteForm(t) || t.Lemma == polite:
		return "du", "Polite=Form"
	case many && (key == "sie" || key == "er"):
		return "sie", "Number=Plur"
	case key == "er" && t.Feat("Gender") == feminine && !t.Is("det:poss"):
		return "sie", ""
	}
	return key, ""
}

// VerbGroup implements ud.Reading.
func (p *Pack) VerbGroup(t *ud.Token) schemas.Feats {
	if t.Is("conj") && t.Parent.Verbal() && !t.Finite() && t.Feat("VerbForm") == t.Parent.Feat("VerbForm") && t.Child("nsubj", "mark") == nil &&
		!slices.ContainsFunc(t.Parent.All("conj"), sharesLaterHelper) {
		return p.VerbGroup(t.Parent).With("Voice", pick(t.Passive() || t.Child("aux") == nil && t.Parent.Passive(), "Pass", ""))
	}
	if later := slices.IndexFunc(t.All("conj"), sharesLaterHelper); later >= 0 && !t.Finite() {
		return p.VerbGroup(t.All("conj")[later])
	}
	var feats schemas.Feats
	future := false
	for _, helper := range t.All("aux") {
		switch word := helper.Lower(); {
		case in(word, "modals"):
			feats = feats.With("Modal", word)
		case word == "werden":
			future = future || helper.Rel == "aux" && helper.Feat("VerbForm") == "Fin" && (t.Feat("VerbForm") != "Part" || len(t.All("aux")) > 1)
		case !t.Verbal() || t.Feat("VerbForm") == "Part" || word == "haben":
			feats = feats.With("Aspect", "Perf")
		}
	}
	if t.Verbal() && t.Passive() {
		feats = feats.With("Voice", "Pass")
	}
	first := t.Leading()
	switch mood, tense := first.Feat("Mood"), cmp.Or(first.Feat("Tense"), "Pres"); {
	case !t.Finite():
		return feats
	case mood == "Imp":
		return feats.With("Mood", "Imp")
	case mood == "Sub" && tense == "Past" && (future || in(first.Lower(), "modals", "auxiliaries") && first.Rel != "aux:pass"):
		return feats.With("Mood", "Cnd").With("Tense", "Pres")
	default:
		return feats.With("Tense", pick(future, "Fut", tense)).With("Mood", pick(mood == "Sub", "Sub", ""))
	}
}

// DeepVerbGroup implements ud.Reading.
func (p *Pack) DeepVerbGroup(t *ud.Token) schemas.Feats {
	feats := p.VerbGroup(t)
	if modal := feats.Get("Modal"); modal != "" && feats.Get("Mood") == "" {
		feats = feats.With("Mood", pick(modal == "müssen" || modal == "sollen", "Nec", "Pot"))
	}
	return feats.With("Modal", "")
}

// Absorb implements ud.Reading.
func (p *Pack) Absorb(t *ud.Token) (name, value string) {
	head, word := t.Parent, t.Lower()
	switch {
	case len(t.All("punct")) != len(t.Children):
	case t.Is(separatedPrefix):
		return "Prefix", "Yes"
	case t.Is(existential):
		return "Existential", "Yes"
	case t.Is(ud.Reflexive):
		return "Reflex", "Yes"
	case t.Is("det", "case") && head.Feat("Degree") == "Sup" && head.Child("case").Lower() == "an" && head.UPOS != "NOUN":
		return "Degree", "Sup"
	case t.Rel == "det" && (word == "der" || word == "ein"):
		return "Definite", pick(word == "der", "Def", "Ind")
	case t.Rel == "det" && word == "kein" && head.UPOS == "NOUN", t.Is("advmod") && word == "nicht" && head.Clause():
		return "Polarity", "Neg"
	}
	return "", ""
}

// Role implements ud.Reading.
func (p *Pack) Role(t *ud.Token, preposition string) string {
	head, word := t.Parent, t.Lower()
	name := pick(head.Child(ud.Reflexive) != nil, "sich ", "") + head.Lower()
	if t.Child("cop") != nil {
		name = "sein"
	}
	temporal := lastPart(word, "times") != "" || year.MatchString(word) || t.Is("obl:tmod")
	isGoal := t.Feat("Case") == accusative
	switch {
	case t.Is("amod", "det", "nummod", "acl", "cc:preconj"):
	case t.Is("advmod"):
		return field("adverb-roles", word, 0)
	case preposition == "" && t.Is("nmod") && t.Feat("Case") == genitive, preposition == "von" && t.Is("nmod") && t.Child("det") == nil:
		return "POSS"
	case preposition == "":
		return pick(t.Is("obl") && head.Clause() && temporal && (year.MatchString(word) || t.Child("det") != nil && t.Child("det").Feat("PronType") != "Art"), "TMP", "")
	case temporal:
		return pick(preposition == "in" || preposition == "an" || preposition == "um" && word == "uhr", "TMP", "")
	case preposition == field("governs", name, 0) && head.Child("obj") == nil && !(head.Verbal() && head.Passive()):
		return "A2"
	case preposition == field("governs-further", name, 0) && head.Child("obj") != nil:
		return "A3"
	case t.UPOS == "ADV" || t.UPOS == "ADJ" || t.UPOS == "PRON":
	case preposition == "in" || preposition == "auf" || preposition == "an":
		return pick(isGoal, pick(in(name, "motion", "placing"), "DIR", ""), "LOC")
	case in(name, "motion") && (preposition == "zu" || preposition == "nach" && t.UPOS == "PROPN"):
		return "DIR"
	}
	return ""
}

// Marker implements ud.Reading.
func (p *Pack) Marker(t *ud.Token, introducers []string) string {
	introducers = slices.DeleteFunc(slices.Clone(introducers), func(word string) bool { return word == "zu" })
	marker := strings.ReplaceAll(strings.Join(introducers, " "), "daß", "dass")
	return pick(marker == "dass" && !t.Is("advcl"), "", marker)
}

// Measured implements ud.Reading.
func (p *Pack) Measured(t *ud.Token) *ud.Token {
	if t.UPOS != "NOUN" || !in(t.Lower(), "units", "measures") || t.Child("conj", "acl") != nil || t.Is("compound") {
		return nil
	}
	for _, child := range t.All("nmod", "appos") {
		if child.UPOS == "NOUN" && child.First == t.ID+1 && child.Child("det", "case", "cop", "nummod") == nil {
			return child
		}
	}
	return nil
}

// Asks implements ud.Reading.
func (p *Pack) Asks(t *ud.Token) bool {
	return t.Any(func(child *ud.Token) bool { return child.First == t.First && in(child.Lower(), "question-words") })
}

func wordOf(t *ud.Token) *tree.Node {
	return &tree.Node{Word: schemas.Word{Lemma: t.Lemma, POS: t.UPOS, Feats: schemas.Feats(t.Feats), Rel: t.Rel}}
}
