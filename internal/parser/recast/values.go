package recast

import (
	"fmt"

	"utter/internal/formats/conllu"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
)

// putValue sometimes makes a name an address or a counted noun an amount, or puts a code after a noun.
func (d *draft) putValue(w *word) bool {
	token := func(form string, class upos.Tag) conllu.Token {
		return conllu.Token{Form: form, Lemma: form, UPOS: string(class)}
	}
	isBare, isNoun := d.children(w, dep.Det, dep.Cop) == nil, w.UPOS == string(upos.Noun)
	switch {
	case w.head == nil:
		return false
	case w.UPOS == string(upos.Propn) && isBare && w.is(dep.Obj, dep.Obl, dep.Nmod) && d.chance(15):
		d.replace(w, token("www.example.org", upos.Propn), dep.Case)
	case isNoun && isBare && d.children(w, dep.Nummod) != nil && d.chance(25):
		d.replace(w, token(oneOf(d, "€", "€", "%"), upos.Sym), dep.Case, dep.Nummod, dep.Cc, dep.Punct)
	case isNoun && !isBare && d.children(w, dep.Appos, dep.Amod, dep.Compound) == nil && d.chance(4):
		d.insertAfter(w, newWord(token(d.code(), upos.Propn), dep.Appos, w))
	default:
		return false
	}
	return true
}

func (d *draft) code() string {
	letter, number := 'A'+rune(d.random.IntN(26)), d.random.IntN(9999)
	return fmt.Sprintf(oneOf(d, "%c-%d", "%c%d", "%cX-%d/b"), letter, number)
}
