package french

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/schemas"
)

func wordOf(t *ud.Token) *tree.Node {
	return &tree.Node{Word: schemas.Word{Lemma: t.Lemma, POS: t.UPOS, Feats: schemas.Feats(t.Feats), Rel: t.Rel}}
}

// Citation implements ud.Reading.
func (p *Pack) Citation(t *ud.Token) (lemma string, feats schemas.Feats) {
	lemma, many, form := t.Lemma, t.Feat("Number") == plural, strings.ToLower(t.Form)
	isFeminine := t.Feat("Gender") == feminine
	switch word := t.Lower(); {
	case t.Is("det:poss") && in(form, "owners"):
		return field("owners", form, 0), ""
	case t.UPOS == "PRON" && in(word, "treebank-pronouns"):
		key := field("treebank-pronouns", word, 0)
		return pick(isFeminine && strings.HasPrefix(key, "il"), "elle"+key[min(2, len(key)):], key), ""
	case t.UPOS == "NOUN" || t.UPOS == "PROPN":
		counted := slices.ContainsFunc(t.All("nummod"), func(child *ud.Token) bool { return child.ID < t.ID && saysPlural(wordOf(child)) })
		feats = feats.With("Number", pick(many, plural, pick(counted && !in(word, "months"), singular, "")))
		// "présidente" has the lemma "président", and no lexicon has the gender of a name.
		if t.UPOS == "NOUN" && isFeminine && strings.TrimRight(form, "sx") != strings.TrimRight(word, "sx") || t.UPOS == "PROPN" && t.Child("det", "amod") != nil {
			feats = feats.With("Gender", t.Feat("Gender"))
		}
	case (t.UPOS == "PRON" || t.UPOS == "ADJ" && t.Child("det") != nil && !t.Is("amod")) && !in(word, "adverbial-pronouns"):
		feats = feats.With("Number", pick(many, plural, "")).With("Gender", pick(isFeminine, feminine, ""))
	}
	return lemma, feats
}

// VerbGroup implements ud.Reading.
func (p *Pack) VerbGroup(t *ud.Token) schemas.Feats {
	isParticiple := t.Feat("VerbForm") == "Part" && t.Feat("Tense") == "Past"
	if t.Is("conj") && t.Parent.Verbal() && t.Child("aux", "nsubj") == nil && isParticiple && t.Parent.Feat("VerbForm") == "Part" {
		return p.VerbGroup(t.Parent)
	}
	var feats schemas.Feats
	if t.Verbal() && (t.Child("aux:pass") != nil || isParticiple && t.Child("aux") == nil) {
		feats = feats.With("Voice", "Pass")
	}
	if modal := slices.IndexFunc(t.Children, func(child *ud.Token) bool {
		return child.Rel == modalHelper && child.Lower() != "être" && child.Lower() != "avoir"
	}); modal >= 0 {
		feats = feats.With("Modal", t.Children[modal].Lower())
	}
	first, perfect := t.Leading(), t.Child(tenseHelper) != nil
	tense, mood := cmp.Or(first.Feat("Tense"), "Pres"), first.Feat("Mood")
	switch {
	case !t.Finite():
		return feats.With("Aspect", pick(perfect, "Perf", ""))
	case mood == "Imp":
		return feats.With("Mood", "Imp")
	case perfect && tense == "Pres" && mood == "Ind":
		return feats.With("Tense", "Past")
	}
	return feats.With("Tense", tense).With("Mood", pick(mood == "Ind", "", mood)).With("Aspect", pick(perfect, "Perf", ""))
}

// DeepVerbGroup implements ud.Reading.
func (p *Pack) DeepVerbGroup(t *ud.Token) schemas.Feats {
	perfect := t.Any(func(child *ud.Token) bool { return child.Rel == tenseHelper || child.Rel == "aux" })
	first := t.Leading()
	return schemas.Feats("").With("Tense", first.Feat("Tense")).With("Aspect", pick(perfect, "Perf", "")).With("Mood", pick(first.Feat("Mood") == "Imp", "Imp", ""))
}

// Absorb implements ud.Reading.
func (p *Pack) Absorb(t *ud.Token) (name, value string) {
	switch word := t.Lower(); {
	case len(t.All("punct")) != len(t.Children):
	case t.Is(existential):
		return "Existential", "Yes"
	case t.Is(ud.Reflexive):
		return "Reflex", "Yes"
	case t.Rel == "det" && (word == "le" || word == "un" || word == "du"):
		return "Definite", pick(word == "le", "Def", "Ind")
	case t.Is("advmod") && (word == "ne" || word == "pas") && t.Parent.Clause():
		return "Polarity", "Neg"
	}
	return "", ""
}

// Role implements ud.Reading.
func (p *Pack) Role(t *ud.Token, preposition string) string {
	head, word := t.Parent, t.Lower()
	name := pick(head.Child(ud.Reflexive) != nil, "se ", "") + head.Lower()
	isDate := t.UPOS == "NUM" && t.Any(func(child *ud.Token) bool { return in(child.Lower(), "months") })
	switch temporal := in(word, "times") || year.MatchString(word); {
	case t.Is("amod", "det", "nummod", "acl"):
	case t.Is("advmod") || t.UPOS == "PRON" && preposition == "":
		return field("adverb-roles", word, 0)
	case preposition == "de" && t.Is("nmod") && t.UPOS != "PRON":
		return "POSS"
	case preposition == "":
		return pick(t.Is("obl") && (in(word, "times") && field("times", word, 0) != "en" || isDate) && !t.Parent.Is("amod") && head.Clause(), "TMP", "")
	case temporal:
		return pick(preposition == "en" && t.Child("det", "nummod") == nil, "TMP", "")
	case preposition == field("governs", name, 0) && head.Child("obj") == nil && !head.Passive():
		return "A2"
	case t.Is("obl:arg") && head.Verbal() && (head.Child("obj") != nil || head.Passive()) && preposition == cmp.Or(field("governs-further", name, 0), "à"):
		return "A3"
	case t.UPOS != "NOUN" && t.UPOS != "PROPN":
	case preposition == "dans", preposition == "sur" && in(word, "places"), (preposition == "à" || preposition == "en") && (t.UPOS == "PROPN" || in(word, "places")):
		return pick(in(name, "motion") && preposition != "dans" && preposition != "sur", "DIR", "LOC")
	}
	return ""
}

// Marker implements ud.Reading.
func (p *Pack) Marker(t *ud.Token, introducers []string) string {
	marker := strings.Join(introducers, " ")
	isComplement := t.Is("ccomp", "xcomp", "csubj") || t.Is("acl") && marker != "à"
	return pick(isComplement && (marker == "que" || marker == "de" || marker == "à"), "", marker)
}

// Measured implements ud.Reading.
func (p *Pack) Measured(t *ud.Token) *ud.Token {
	if t.UPOS != "NOUN" || !in(t.Lower(), "measures") || t.Child("conj", "acl") != nil {
		return nil
	}
	for _, child := range t.All("nmod") {
		if child.UPOS == "NOUN" && child.Child("case").Lower() == "de" && len(child.All("case")) == 1 && child.Child("det", "cop") == nil {
			return child
		}
	}
	return nil
}

// Asks implements ud.Reading.
func (p *Pack) Asks(t *ud.Token) bool {
	return t.Any(func(child *ud.Token) bool { return child.Feat("PronType") == "Int" })
}

// Answer implements grammar.Pack.
func (p *Pack) Answer(decision grammar.Decision, n *tree.Node, gold *ud.Token) string {
	// An explicit copula's function words hang from its predicate.
	if gold.Is("cop") {
		gold = gold.Parent
	}
	switch first := gold.Leading(); {
	case decision == grammar.Aggregation:
		return pick(slices.ContainsFunc(gold.Parent.All("conj"), func(other *ud.Token) bool { return other.ID < gold.ID }), grammar.Last, grammar.First)
	case n.Core().Mention != "":
		return ""
	case decision == grammar.Preposition, decision == grammar.Complementizer:
		if link := gold.Child(pick(decision == grammar.Preposition, "case", "mark")); link != nil {
			return link.Said()
		}
		return grammar.Nothing
	case decision != grammar.VerbForm:
		return ""
	case gold.Finite():
		return grammar.Finite
	case first.Feat("VerbForm") == "Part":
		return pick(first.Feat("Tense") == "Pres", grammar.Gerund, grammar.Participle)
	}
	return grammar.Infinitive
}
