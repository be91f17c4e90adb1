package lexicon

import (
	"strings"

	"utter/internal/languages/names/upos"
)

// About gives the facts of a lemma, with the user's laid over the dictionary's. A lemma
// that is not listed, as written or in lower case, behaves like its head.
func (l *Lexicon) About(lemma string) Word {
	w, ok := l.Dictionary.find(lemma)
	if ok && len(l.User) == 0 {
		return w
	}
	lower := strings.ToLower(lemma)
	if !ok {
		w = l.unlisted(lemma, lower)
	}
	// Where the dictionary tells "Essen" from "essen", so does the user.
	if _, differ := l.Dictionary.find(lower); lower != lemma && !(ok && differ) {
		w.state(l.User[lower])
	}
	w.state(l.User[lemma])
	return w
}

// listed looks a word up just as it is written.
func (l *Lexicon) listed(word string) (Word, bool) {
	w, ok := l.Dictionary.find(word)
	entry, stated := l.User[word]
	if stated {
		w.state(entry)
	}
	return w, ok || stated && w.Known()
}

func (l *Lexicon) listedInAnyCase(word string) (Word, bool) {
	if w, ok := l.listed(word); ok {
		return w, true
	}
	return l.listed(strings.ToLower(word))
}

func (l *Lexicon) unlisted(lemma, lower string) Word {
	if w, ok := l.Dictionary.find(lower); ok {
		return w
	}
	if first, rest, ok := strings.Cut(lemma, " "); ok && Capitalized(first) {
		if w, ok := l.fullName(first, rest); ok {
			return w
		}
	}
	return l.byHead(lemma)
}

// Governed is the preposition that a word's complement must have, or "". The user's comes before listed, a
// pack's own. The dictionary's is not taken for a verb that also has a plain object, as in "search the house",
// nor for the plain use of a reflexive one.
func (l *Lexicon) Governed(listed, lemma string, class upos.Tag, reflexive bool) string {
	w := l.About(lemma)
	isDoubtful := class == upos.Verb && ((w.Is(Transitive) || !w.Is(Intransitive)) && !reflexive || w.Head != "" ||
		w.Is(Reflexive) != reflexive)
	if l.User.Get(lemma, governsKey) == "" && (listed != "" || isDoubtful) {
		return listed
	}
	if preposition, _, _ := strings.Cut(w.Governs(class), "+"); preposition != "none" {
		return preposition
	}
	return ""
}

// IsMass reports whether a noun is never counted.
func (w Word) IsMass() bool { return w.Is(Mass) && !w.Is(Countable) }

// IsOwn reports whether the facts are those of the lemma itself, and not of its head.
func (w Word) IsOwn() bool { return w.Known() && w.Head == "" }

// Locative is the preposition that the user states for a place, or "".
func (u User) Locative(lemma string) string { return u.Get(lemma, locativeKey) }

// StatesTraits reports whether the user says what a lemma is or is not.
func (u User) StatesTraits(lemma string) bool {
	return u.Get(lemma, isKey) != "" || u.Get(lemma, notKey) != ""
}

// StatesPrefix reports whether the user gives a verb's separable prefix.
func (u User) StatesPrefix(lemma string) bool { return u.Get(lemma, prefixKey) != "" }

// Infinitive is the word that the user states before a verb's infinitive, or "".
func (u User) Infinitive(lemma string) string { return u.Get(lemma, infinitiveKey) }

// StatesGoverned reports whether the user gives a word's preposition.
func (u User) StatesGoverned(lemma string) bool { return u.Get(lemma, governsKey) != "" }
