package faithful

import (
	"fmt"
	"slices"
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
)

// written is a word as a reader sees it.
type written struct {
	// form is the word as it is written, or "" inside a token.
	form, spelling string
	// readings are those of the table of function words, and signs is all that they may say.
	readings []readback.Reading
	signs    readback.Signs
	// place counts the words from 1, and leaves out the marks.
	place int
	// isAccounted is set on an added word once it is found to say something that the graph states.
	isAccounted bool
	// numbers are those that a noun was read in, and hasMarker is set on a phrase whose marker was found.
	numbers   readback.Signs
	hasMarker bool
	// group is what a verb and its auxiliaries were read as.
	group group
}

// readWords spells out the sentence. The words inside a token such as "zum" are read from the token.
func (r *reader) readWords() error {
	r.written = make([]written, len(r.Nodes))
	words := r.Spoken()
	for i := 0; i < len(words); i++ {
		n := words[i]
		if n.TokenSpan == 1 && !n.Literal() {
			// Typesetting gives a word its spaces so.
			n.Form, n.TokenSpan = strings.TrimSpace(n.Token), 0
		}
		switch {
		case n.Silent():
			return fmt.Errorf("it says the gap of %q", n.Lemma)
		case n.TokenSpan > 0:
			if err := r.readToken(words[i:]); err != nil {
				return err
			}
			i++
		case n.Form == "":
			return fmt.Errorf("it drops %q", n.Lemma)
		case isMark(n):
		case r.readJoined(words[i:]):
			i++
		default:
			r.written[i].form = n.Form
			r.read(n, readback.Spelling(n.Form))
		}
	}
	return nil
}

func (r *reader) read(n *tree.Node, spelling string) {
	if r.table.Clitics && len(spelling) > 1 && spelling[0] == '-' && n.POS == upos.Pron {
		// "va-t-il"
		spelling = strings.TrimPrefix(strings.TrimPrefix(spelling, "-t-"), "-")
	}
	w := &r.written[n.Index]
	if w.spelling = spelling; !n.Added() && n.IsA(upos.Noun, upos.Propn, upos.Verb) {
		return
	}
	w.readings = r.table.Readings(spelling)
	for _, reading := range w.readings {
		w.signs |= reading.Signs
	}
}

// readJoined reads two words that make sense only together: "wo" and "n't".
func (r *reader) readJoined(words []*tree.Node) bool {
	if len(words) < 2 || !words[0].NoSpaceAfter || isMark(words[1]) || !words[1].Added() || words[0].Literal() {
		return false
	}
	parts := r.table.Parts(readback.Spelling(words[0].Form + words[1].Form))
	for i, part := range parts {
		r.read(words[i], part)
	}
	return parts != nil
}

// readToken undoes a contraction. Other words may stand before it, or after it if it opens a name: "jusqu'au", "au Mans".
func (r *reader) readToken(words []*tree.Node) error {
	token := readback.Spelling(words[0].Token)
	start, end := strings.LastIndexAny(token, " '")+1, len(token)
	if len(words) > 1 && words[1].POS == upos.Propn {
		start, end = 0, max(strings.IndexByte(token, ' '), 0)
	}
	parts := r.table.Parts(token[start:end])
	if len(parts) != words[0].TokenSpan || len(parts) > len(words) || slices.ContainsFunc(words[:len(parts)], (*tree.Node).Literal) {
		return fmt.Errorf("it says %q, which is no contraction", words[0].Token)
	}
	r.read(words[0], token[:start]+parts[0])
	r.read(words[1], parts[1]+token[end:])
	return nil
}

func (r *reader) spelling(n *tree.Node) string { return r.written[n.Index].spelling }

// mayBe reports whether a word can be read as any of the signs.
func (r *reader) mayBe(n *tree.Node, signs readback.Signs) bool {
	return r.written[n.Index].signs.Has(signs)
}

// reads reports whether a word has a reading of a kind that agrees with the wanted signs.
func (r *reader) reads(n *tree.Node, kind, wanted readback.Signs) bool {
	return slices.ContainsFunc(r.written[n.Index].readings, func(reading readback.Reading) bool {
		return reading.Has(kind) && reading.Agrees(wanted)
	})
}

// isFormOf reports whether a word is written as a function word's lemma, or as one of its forms.
func (r *reader) isFormOf(n *tree.Node, lemma string) bool {
	return r.plain(r.spelling(n)) == r.plain(lemma) ||
		slices.ContainsFunc(r.written[n.Index].readings, func(reading readback.Reading) bool { return reading.Lemma == lemma })
}

// plain is a spelling with no elision.
func (r *reader) plain(spelling string) string {
	if r.table.Elides {
		return readback.Unelided(spelling)
	}
	return spelling
}

// word is what a pack needs to read a word as a form of its node's lemma.
func (r *reader) word(n *tree.Node) readback.Word {
	w := readback.Word{Written: r.spelling(n), Lemma: n.Lemma, Class: n.POS, Rel: firstMember(n).Rel, Stated: n.Feats}
	if w.Cited = w.Written; n.Lemma != w.Written && n.Lemma != r.written[n.Index].form {
		w.Cited = readback.Spelling(n.Lemma)
	}
	return w
}

// added is the first spoken function word of a head, in a relation, that can be one of the signs and is not accounted for.
func (r *reader) added(head *tree.Node, rel dep.Relation, signs readback.Signs) *tree.Node {
	return head.Find(func(n *tree.Node) bool {
		return r.mayBe(n, signs) && n.Added() && n.BaseRel() == rel && !r.written[n.Index].isAccounted
	})
}

// account notes that a word, which may be nil, says what the graph states. It reports whether there is one.
func (r *reader) account(n *tree.Node) bool {
	if n != nil {
		r.written[n.Index].isAccounted = true
	}
	return n != nil
}
