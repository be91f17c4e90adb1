package ud

import (
	"strings"

	"utter/schemas"
)

// Reading is what must be known of a language to turn its treebank into graphs.
type Reading interface {
	// Citation is the lemma that a user writes for a word, with the grammemes
	// that the lemma does not imply.
	Citation(t *Token) (string, schemas.Feats)
	// VerbGroup gives the grammemes that a clause's verb and auxiliaries express.
	VerbGroup(t *Token) schemas.Feats
	// DeepVerbGroup gives them as the SR'19 deep track has them.
	DeepVerbGroup(t *Token) schemas.Feats
	// Absorb gives the grammeme of its head that a function word expresses, if it is one.
	Absorb(t *Token) (name, value string)
	// Role gives the role that a phrase's preposition stands for ("" for none):
	// LOC, DIR, TMP, POSS, A2 for a governed one, A3 for a recipient. It is ""
	// where the preposition has to stay, as a marker.
	Role(t *Token, preposition string) string
	// Marker cuts the complementizers and infinitive markers from the words that
	// introduce a clause.
	Marker(t *Token, introducers []string) string
	// Measured is the noun that t measures, as in "a lot of rain", or nil.
	Measured(t *Token) *Token
	// Asks reports whether a complement clause is an indirect question.
	Asks(t *Token) bool
}

// Universal reads a treebank by UD's features alone, for a language with no pack.
type Universal struct{}

func (t *Token) keep(names ...string) schemas.Feats {
	var feats schemas.Feats
	for _, name := range names {
		feats = feats.With(name, t.Feat(name))
	}
	return feats
}

// Citation implements Reading.
func (Universal) Citation(t *Token) (string, schemas.Feats) {
	feats := t.keep("Polarity")
	switch t.UPOS {
	case "PRON":
		feats = t.keep("Number", "Person", "Poss", "Reflex", "Polite")
	case "NOUN", "PROPN":
		if t.Feat("Number") == "Plur" {
			feats = feats.With("Number", "Plur")
		}
		feats = feats.With("Definite", t.Feat("Definite"))
	}
	if t.Feat("Degree") != "Pos" {
		feats = feats.With("Degree", t.Feat("Degree"))
	}
	return t.Lemma, feats
}

// VerbGroup implements Reading.
func (u Universal) VerbGroup(t *Token) schemas.Feats {
	feats := u.DeepVerbGroup(t)
	if !t.Finite() {
		feats = feats.With("Tense", "")
	}
	if t.Passive() {
		feats = feats.With("Voice", "Pass")
	}
	return feats
}

// DeepVerbGroup implements Reading.
func (Universal) DeepVerbGroup(t *Token) schemas.Feats {
	feats := t.Leading().keep("Tense", "Aspect", "Mood")
	if feats.Get("Mood") == "Ind" {
		feats = feats.With("Mood", "")
	}
	return feats
}

// Absorb implements Reading.
func (Universal) Absorb(t *Token) (name, value string) {
	switch {
	case t.Is("det") && t.Feat("PronType") == "Art":
		return "Definite", t.Feat("Definite")
	case t.Is("advmod") && t.Feat("Polarity") == "Neg" && t.Parent.Clause():
		return "Polarity", "Neg"
	case t.Is("expl") && t.Feat("Reflex") == "Yes":
		return "Reflex", "Yes"
	}
	return "", ""
}

// Role implements Reading.
func (Universal) Role(t *Token, preposition string) string {
	switch {
	case t.Is("obl:arg"):
		return "A2"
	case t.Is("obl:tmod", "nmod:tmod") && preposition == "":
		return "TMP"
	}
	return ""
}

// Marker implements Reading.
func (Universal) Marker(t *Token, introducers []string) string {
	if t.Is("ccomp", "xcomp", "csubj") {
		return ""
	}
	return strings.Join(introducers, " ")
}

// Measured implements Reading.
func (Universal) Measured(*Token) *Token { return nil }

// Asks implements Reading.
func (Universal) Asks(*Token) bool { return false }
