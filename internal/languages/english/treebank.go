package english

import (
	"slices"
	"strings"

	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/schemas"
)

// Citation implements ud.Reading.
func (p *Pack) Citation(t *ud.Token) (lemma string, feats schemas.Feats) {
	lemma = t.Lemma
	switch {
	case t.UPOS == "PRON" && isPronoun(lemma):
		lemma = pick(citation(lemma) == "i", "I", citation(lemma))
		feats = feats.With("Reflex", t.Feat("Reflex"))
		if t.Feat("Poss") != "" && !t.Is("nmod:poss", "conj") {
			feats = feats.With("Poss", "Yes")
		}
		return lemma, feats.With("Number", pick(t.Lower() == "yourselves", "Plur", ""))
	case t.Feat("Number") == "Plur" && !t.Verbal() && !t.Is("det"), t.Feat("Number") == "Ptan":
		feats = feats.With("Number", "Plur")
	case t.UPOS == "NOUN" || t.UPOS == "PROPN":
		counted := slices.ContainsFunc(t.All("nummod", "amod"), func(child *ud.Token) bool {
			return child.ID < t.ID && saysPlural(&tree.Node{Word: schemas.Word{Lemma: child.Lemma}})
		})
		feats = feats.With("Number", pick(counted && !t.Is("compound"), "Sing", ""))
	}
	if degree := t.Feat("Degree"); degree != "Pos" && !strings.EqualFold(t.Form, t.Lemma) {
		feats = feats.With("Degree", degree)
	}
	if t.XPOS == "ADD" {
		feats = feats.With("Literal", "Yes")
	}
	return lemma, feats
}

// VerbGroup implements ud.Reading.
func (p *Pack) VerbGroup(t *ud.Token) schemas.Feats {
	feats := aspect(t, t.All("aux", "cop"))
	if t.Passive() && t.Verbal() && t.XPOS == "VBN" || t.XPOS == "VBN" && t.Child("aux") == nil && !t.Is("conj") {
		feats = feats.With("Voice", "Pass")
	}
	if slices.ContainsFunc(append(t.All("aux", "cop", "advmod"), t), isContracted) {
		feats = feats.With("Contract", "Yes")
	}
	switch first := t.Leading(); {
	case first.XPOS == "MD" && first.Lower() == "will" && first != t:
		return feats.With("Tense", "Fut")
	case first.XPOS == "MD":
		return feats.With("Tense", "Pres").With("Modal", pick(first == t, "", first.Lower()))
	case first.Feat("Mood") == "Imp":
		return feats.With("Mood", "Imp")
	case t.Finite():
		return feats.With("Tense", first.Feat("Tense")).With("Mood", pick(first.Feat("Mood") == "Sub", "Sub", ""))
	}
	return feats
}

func isContracted(t *ud.Token) bool {
	form := strings.ToLower(t.Form)
	return t.UPOS != "ADV" && (strings.ContainsAny(form, "'’`") || slices.Contains([]string{"nt", "s", "m", "ve", "ll", "re", "d"}, form))
}

func aspect(t *ud.Token, helpers []*ud.Token) schemas.Feats {
	var perfect, progressive bool
	for i, helper := range helpers {
		next := t
		if i+1 < len(helpers) {
			next = helpers[i+1]
		}
		perfect = perfect || helper.Lower() == "have"
		progressive = progressive || helper.Lower() == "be" && helper.Rel == "aux" && next.XPOS == "VBG"
	}
	return schemas.Feats("").With("Aspect", pick(perfect, "Perf", "")+pick(progressive, "Prog", ""))
}

var deepMoods = map[string]string{
	"can": "Pot", "could": "Pot", "may": "Pot", "might": "Pot", "would": "Cnd", "should": "Nec", "must": "Nec", "shall": "Nec", "ought": "Nec",
}

// DeepVerbGroup implements ud.Reading.
func (p *Pack) DeepVerbGroup(t *ud.Token) schemas.Feats {
	var feats schemas.Feats
	if t.Verbal() {
		feats = aspect(t, t.All("aux"))
	}
	first := t.Leading()
	switch {
	case first != t && first.Lower() == "will":
		return feats.With("Tense", "Fut")
	case first != t && first.XPOS == "MD":
		return feats.With("Tense", "Pres").With("Mood", deepMoods[first.Lower()])
	case first.Feat("Mood") == "Imp" && t.Verbal():
		return feats.With("Mood", "Imp").With("Tense", pick(first != t, "Pres", ""))
	case first.Feat("Tense") != "" && first.Feat("VerbForm") == "Fin":
		return feats.With("Tense", pick(first.Rel == "aux", "Pres", first.Feat("Tense")))
	}
	return feats.With("Tense", t.Feat("Tense")).With("Voice", pick(first != t, t.Feat("Voice"), ""))
}

// Absorb implements ud.Reading.
func (p *Pack) Absorb(t *ud.Token) (name, value string) {
	head, word := t.Parent, t.Lower()
	if len(t.All("punct", "goeswith")) != len(t.Children) {
		return "", ""
	}
	switch {
	case t.Is("det") && (word == "the" || word == "a"):
		return "Definite", pick(word == "the", "Def", "Ind")
	case t.Is("det") && word == "no" && head.UPOS == "NOUN", t.Is("advmod") && word == "not" && head.Clause():
		return "Polarity", "Neg"
	case t.Is("expl") && word == "there":
		return pick(head.Lower() == "be", "Existential", "Expletive"), "Yes"
	case t.Is("advmod") && (word == "more" || word == "most") && t.ID+1 == head.ID && (head.UPOS == "ADJ" || head.UPOS == "ADV"):
		return "Degree", pick(word == "more", "Cmp", "Sup")
	}
	return "", ""
}

// Role implements ud.Reading.
func (p *Pack) Role(t *ud.Token, preposition string) string {
	head, word := t.Parent.Lower(), t.Lower()
	if t.Child("cop") != nil {
		head = "be"
	}
	temporal := in(word, "times", "bare-times") && word != "end" || t.Note("TemporalNPAdjunct") != "" || t.Is("obl:tmod", "nmod:tmod") ||
		t.UPOS == "NUM" && (year.MatchString(word) || strings.ContainsAny(word, ":/") || t.Any(func(c *ud.Token) bool { return in(c.Lower(), "months") }))
	switch {
	case preposition == "":
		switch {
		case word == "where":
			return "LOC"
		case word == "when", temporal && t.Is("obl") && t.Parent.Clause() && t.Child("nummod") == nil:
			return "TMP"
		}
		return ""
	case preposition == "of" && t.Is("nmod"), preposition == "'s":
		return "POSS"
	case preposition == field("governs", head, 0) && !(t.Parent.Verbal() && (in(head, "plain-object-as-verb") || t.Parent.Child("compound:prt", "obj") != nil)) && !temporal && head != "arrive":
		return "A2"
	case preposition == field("governs-further", head, 0) && t.Parent.Verbal() && (t.Parent.Child("obj") != nil || t.Parent.Passive()) && !temporal:
		return "A3"
	case preposition == "to" && t.Parent.Verbal() && in(head, "double-object", "recipient-with-to") && !in(head, "governs-further", "bare-recipient"):
		return "A3"
	case preposition == "to" && in(head, "motion"):
		return "DIR"
	case preposition == "in" || preposition == "on" || preposition == "at":
		return pick(t.UPOS == "ADV" || t.UPOS == "ADJ", "", pick(temporal, "TMP", "LOC"))
	}
	return ""
}

// Marker implements ud.Reading.
func (p *Pack) Marker(t *ud.Token, introducers []string) string {
	marker := strings.Join(introducers, " ")
	switch {
	case marker == "that", marker == "for to", marker == "to" && t.Leading().XPOS != "VBG":
		return ""
	case strings.HasSuffix(marker, " to") && !strings.HasSuffix(marker, "order to") && !strings.HasSuffix(marker, "as to") && t.Leading().XPOS == "VB":
		return strings.TrimSuffix(marker, " to")
	}
	return marker
}

// Measured implements ud.Reading.
func (p *Pack) Measured(t *ud.Token) *ud.Token {
	if t.UPOS != "NOUN" || !in(t.Lower(), "measures") || t.Child("conj", "acl") != nil || t.Is("compound") {
		return nil
	}
	for _, child := range t.All("nmod") {
		if child.Child("case").Lower() == "of" && len(child.All("case")) == 1 && (child.UPOS == "NOUN" || child.UPOS == "PROPN") && child.Child("cop") == nil {
			return child
		}
	}
	return nil
}

// Asks implements ud.Reading.
func (p *Pack) Asks(t *ud.Token) bool {
	return t.Any(func(child *ud.Token) bool {
		return child.Feat("PronType") == "Int" || !child.Clause() && child.Any(func(inner *ud.Token) bool { return inner.Feat("PronType") == "Int" })
	}) || t.Feat("PronType") == "Int" && t.Child("cop") != nil
}
