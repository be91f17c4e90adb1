// Package phrases tells what the grammar will make of a noun phrase, before its sentence is realized.
// It asks the language's own pack, so that a plan and its sentence cannot disagree on a gender or a number.
package phrases

import (
	"embed"
	"maps"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/style"
	"utter/internal/languages/wordlist"
	"utter/models"
)

//go:embed data
var data embed.FS

var lists = wordlist.Bind[struct{ Pronouns, ClausePronouns, Copulas, Titles, Introducers, ShortLinks wordlist.List }](data)

// Phrase is a word with those dependents that bear on its gender and number.
type Phrase struct {
	// Role is the phrase's place in a larger one: mod, NAME, or a member's op1.
	Role       string
	Lemma, POS string
	Feats      map[string]string
	Parts      []Phrase
}

// Facts are what grammar knows of a phrase.
type Facts struct {
	// Gender is "" where the language has none for the phrase, or where it would be a guess.
	Gender feat.Value
	Plural bool
	// Pronoun names the forms of the third-person pronoun that fits. It is empty if there is none, or if it would be a guess.
	Pronoun Forms
	// IsPronoun is set if the word is one itself.
	IsPronoun bool
	IsName    bool
	IsPerson  bool
}

// Forms names a pronoun's forms. Two pronouns with the same name for a form can sound alike in it.
type Forms struct{ Subject, Object, Owner string }

// Reader answers for one language. It is safe for concurrent use.
type Reader struct {
	model    *models.Model
	language grammar.Language
	region   style.Style
	known    *lru.Cache[string, Facts]
}

// NewReader reads as a model does in a region, with the user's own words.
func NewReader(model *models.Model, region style.Style, user lexicon.User) *Reader {
	const remembered = 1 << 13
	// Only a size below 1 is an error.
	known, _ := lru.New[string, Facts](remembered)
	return &Reader{model, model.Language(user), region, known}
}

// Read gives no facts of a phrase that the stages would refuse, or in a language with no pack.
func (r *Reader) Read(p Phrase) Facts {
	key := string(p.appendKey(make([]byte, 0, 128)))
	facts, ok := r.known.Get(key)
	if !ok && r.language.HasPack() {
		facts = r.probe(p)
		r.known.Add(key, facts)
	}
	return facts
}

func (p Phrase) appendKey(key []byte) []byte {
	for _, text := range []string{p.Role, p.Lemma, p.POS} {
		key = append(append(key, text...), 0xff)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Feats)) {
		key = append(append(append(key, name...), p.Feats[name]...), 0xff)
	}
	for _, part := range p.Parts {
		key = part.appendKey(append(key, 0xfe))
	}
	return append(key, 0xfd)
}

// ClausePronoun is the word that stands for an earlier clause, or "".
func (r *Reader) ClausePronoun() string { return lists.ClausePronouns.Field(r.model.Lang, 0) }

// IsCopula reports whether a verb says that its A1 is its A2.
func (r *Reader) IsCopula(lemma string) bool { return lists.Copulas.Field(r.model.Lang, 0) == lemma }

// IsTitle reports whether a word goes before a surname: Ms, Herr.
func IsTitle(word string) bool { return lists.Titles.Has(strings.ToLower(word)) }

// IsFunctionWord reports whether grammar could read a lemma as a pronoun or a conjunction.
func (r *Reader) IsFunctionWord(lemma string) bool {
	const longest = len("themselves")
	lemma = strings.TrimSpace(lemma)
	if len(lemma) > longest {
		return false
	}
	tags := strings.Fields(r.language.Words.Tags[strings.ToLower(lemma)])
	return lemma == "_" || len(tags) > 0 && tags[0] == string(upos.Cconj) || r.Read(Phrase{Lemma: lemma}).IsPronoun
}

// LinkIn is the marker that a word of a text, in lower case, could come from, or "".
func (r *Reader) LinkIn(word string) string {
	if link := lists.ShortLinks.Field(r.model.Lang+"."+word, 0); link != "" {
		return link
	}
	isLink := func(tag string) bool {
		return slices.Contains([]upos.Tag{upos.Adp, upos.Sconj, upos.Part, upos.Pron}, upos.Tag(tag))
	}
	if slices.ContainsFunc(strings.Fields(r.language.Words.Tags[word]), isLink) {
		return word
	}
	return ""
}

// Reworded is what a later mention has for a word that brings a thing in: "other" for "another", and "" for "some".
func Reworded(word string) (later string, introduces bool) {
	return lists.Introducers.Field(word, 0), lists.Introducers.Has(word)
}

// CanBeNoun reports whether the dictionary has a lemma as a common noun.
func (r *Reader) CanBeNoun(lemma string) bool {
	return r.language.Words.About(lemma).Classes.Has(upos.Noun)
}
