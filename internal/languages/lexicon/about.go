package lexicon

import "strings"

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
