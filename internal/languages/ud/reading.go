package ud

import (
	"cmp"
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
)

// Reading is what must be known of a language to turn its treebank into graphs.
type Reading interface {
	// Normalize evens out the habits of the language's treebanks. It may change the
	// lemmas, tags, features, heads and relations of a sentence.
	Normalize(s *Sentence)
	// NeedsComma reports whether the comma before a phrase is obligatory, and so says nothing.
	NeedsComma(t *Token) bool
	// Citation is the lemma that a user writes for a word, with the grammemes
	// that the lemma does not imply.
	Citation(t *Token) (string, feat.Set)
	// VerbGroup gives the grammemes that a clause's verb and auxiliaries express.
	VerbGroup(t *Token) feat.Set
	// DeepVerbGroup gives them as the SR'19 deep track has them.
	DeepVerbGroup(t *Token) feat.Set
	// Absorb gives the grammeme of its head that a function word expresses, if it is one.
	Absorb(t *Token) (name feat.Name, value feat.Value)
	// Role gives the role that a phrase's preposition stands for ("" for none):
	// LOC, DIR, TMP, POSS, A2 for a governed one, A3 for a recipient. It is ""
	// where the preposition has to stay, as a marker.
	Role(t *Token, preposition string) role.Role
	// Marker cuts the complementizers and infinitive markers from the words that
	// introduce a clause.
	Marker(t *Token, introducers []string) string
	// Measured is the noun that t measures, as in "a lot of rain", or nil.
	Measured(t *Token) *Token
	// Alternatives lists other ways to cite a word, for derive to try where the first does not give the treebank's words.
	Alternatives(t *Token, cited Cited) []Cited
	// Asks reports whether a complement clause is an indirect question.
	Asks(t *Token) bool
}

// Cited is a word as a graph has it.
type Cited struct {
	Lemma string
	POS   upos.Tag
	Feats feat.Set
}

// With is the word with a grammeme set; "" removes it.
func (c Cited) With(name feat.Name, value feat.Value) Cited {
	c.Feats = c.Feats.With(name, value)
	return c
}

// As is the word with another lemma.
func (c Cited) As(lemma string) Cited {
	c.Lemma = lemma
	return c
}

// Universal reads a treebank by UD's features alone, for a language with no pack.
type Universal struct{}

// Normalize implements Reading.
func (Universal) Normalize(*Sentence) {}

// NeedsComma implements Reading.
func (Universal) NeedsComma(*Token) bool { return false }

// Citation implements Reading.
func (Universal) Citation(t *Token) (string, feat.Set) {
	feats := t.Feats.Only(feat.Polarity)
	switch t.UPOS {
	case upos.Pron:
		feats = t.Feats.Only(feat.Number, feat.Person, feat.Poss, feat.Reflex, feat.Polite)
	case upos.Noun, upos.Propn:
		if t.Feat(feat.Number) == feat.Plur {
			feats = feats.With(feat.Number, feat.Plur)
		}
		feats = feats.With(feat.Definite, t.Feat(feat.Definite))
	}
	if t.Feat(feat.Degree) != feat.Pos {
		feats = feats.With(feat.Degree, t.Feat(feat.Degree))
	}
	return t.Lemma, feats
}

// VerbGroup implements Reading.
func (u Universal) VerbGroup(t *Token) feat.Set {
	feats := u.DeepVerbGroup(t)
	if !t.Finite() {
		feats = feats.With(feat.Tense, "")
	}
	if t.Passive() {
		feats = feats.With(feat.Voice, feat.Pass)
	}
	return feats
}

// DeepVerbGroup implements Reading.
func (Universal) DeepVerbGroup(t *Token) feat.Set {
	feats := t.Leading().Feats.Only(feat.Tense, feat.Aspect, feat.Mood)
	if feats.Get(feat.Mood) == feat.Ind {
		feats = feats.With(feat.Mood, "")
	}
	return feats
}

// Absorb implements Reading.
func (Universal) Absorb(t *Token) (name feat.Name, value feat.Value) {
	switch {
	case t.Is(dep.Det) && t.Feat(feat.PronType) == feat.Art:
		return feat.Definite, t.Feat(feat.Definite)
	case t.Is(dep.Advmod) && t.Feat(feat.Polarity) == feat.Neg && t.Parent.Clause():
		return feat.Polarity, feat.Neg
	case t.Is(dep.Expl) && t.Feat(feat.Reflex) == feat.Yes:
		return feat.Reflex, feat.Yes
	}
	return "", ""
}

// Role implements Reading.
func (Universal) Role(t *Token, preposition string) role.Role {
	switch {
	case t.Is(dep.OblArg):
		return role.A2
	case t.Is(dep.OblTmod, dep.NmodTmod) && preposition == "":
		return role.Time
	}
	return ""
}

// Marker implements Reading.
func (Universal) Marker(t *Token, introducers []string) string {
	if t.Is(dep.Ccomp, dep.Xcomp, dep.Csubj) {
		return ""
	}
	return strings.Join(introducers, " ")
}

// Measured implements Reading.
func (Universal) Measured(*Token) *Token { return nil }

// Asks implements Reading.
func (Universal) Asks(*Token) bool { return false }

// Alternatives implements Reading. A name, a number or an abbreviation may be cited as it is
// written, and any noun with the gender or the number that the words around it show.
func (Universal) Alternatives(t *Token, cited Cited) (others []Cited) {
	written := cmp.Or(t.Note(CorrectForm), t.Form)
	isAbbreviation := t.Feat(feat.Abbr) != "" || strings.HasSuffix(written, ".") || len(written) > 1 && written == strings.ToUpper(written)
	isName := t.IsA(upos.Propn, upos.Num, upos.X, upos.Sym) && t.Feat(feat.Case) != feat.Gen
	if !t.Verbal() && (isName || isAbbreviation) {
		others = append(others, cited.As(written), cited.As(written).With(feat.Number, "").With(feat.NumType, ""))
	}
	if !t.IsA(upos.Noun, upos.Propn, upos.Pron, upos.Num, upos.X, upos.Sym, upos.Det) && !cited.Feats.Has(feat.Definite) {
		return others
	}
	for _, word := range append(t.All(dep.Det, dep.Amod, dep.Acl), t, t.Parent) {
		if gender := word.Feat(feat.Gender); gender != "" && (word != t.Parent || t.Is(dep.Nsubj)) {
			others = append(others, cited.With(feat.Gender, gender))
		}
	}
	others = append(others, cited.With(feat.Number, feat.Sing), cited.With(feat.Number, feat.Plur))
	if t.Is(dep.Flat, dep.Compound) || t.Feats.Has(feat.Foreign) {
		others = append(others, Cited{Lemma: written, POS: upos.Propn, Feats: cited.Feats.Without(feat.Number, feat.Degree)})
	}
	return others
}

// OtherTenses lists a verb with other tenses and moods, for a treebank whose features were guessed by a tagger.
func OtherTenses(cited Cited, moods ...feat.Value) (others []Cited) {
	finite := cited.With(feat.VerbForm, "").With(feat.Style, "")
	for _, mood := range append([]feat.Value{""}, moods...) {
		others = append(others, finite.With(feat.Mood, mood).With(feat.Tense, feat.Pres),
			finite.With(feat.Mood, mood).With(feat.Tense, feat.Past))
	}
	return others
}
