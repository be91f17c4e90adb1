package derive

import (
	"fmt"
	"slices"
	"strconv"

	"utter/internal/formats/canon"
	"utter/internal/formats/conllu"
	"utter/internal/formats/dialects"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/ud"
	"utter/schemas"
)

// SR derives the shared task's shallow or deep input, in its ten columns.
func SR(dialect schemas.Dialect, s *ud.Sentence, reading ud.Reading) *conllu.Sentence {
	return srRows(dialect, s, reading).sentence(s)
}

// givenDeep links the shared task's own input to its sentence by original_id,
// which the record itself does not keep.
func givenDeep(s *ud.Sentence) *Input {
	in := &Input{Sentence: s, Record: schemas.FromSR(s.Deep, schemas.DialectDeep), Token: map[string]*ud.Token{}}
	for _, row := range s.Deep.Tokens {
		id, _ := strconv.Atoi(schemas.Feats(row.Feats).Get("original_id"))
		if t := s.At(id); t != nil && t.Lemma == row.Form {
			in.Token[strconv.Itoa(row.ID)] = t
		}
	}
	return in
}

// rows is an SR input. Word.Node indexes source, or is schemas.None.
type rows struct {
	words  []schemas.Word
	source []*ud.Token
}

func srRows(dialect schemas.Dialect, s *ud.Sentence, reading ud.Reading) rows {
	words := shallowWords(s)
	if !dialects.Of(dialect).WordsGiven {
		words = deepWords(s, reading)
	}
	// The canonical order says nothing of the sentence's.
	return rows{canon.Tree(words), s.Words}
}

func (r rows) sentence(s *ud.Sentence) *conllu.Sentence {
	out := &conllu.Sentence{ID: s.ID}
	for i, w := range r.words {
		out.Tokens = append(out.Tokens, conllu.Token{
			ID: i + 1, Form: w.Lemma, Lemma: "_", UPOS: w.POS, XPOS: w.Tag, Feats: string(w.Feats), Head: w.Head + 1, Rel: w.Rel,
		})
	}
	return out
}

func (r rows) tokens() map[string]*ud.Token {
	tokens := map[string]*ud.Token{}
	for i, w := range r.words {
		if w.Node != schemas.None {
			tokens[strconv.Itoa(i+1)] = r.source[w.Node]
		}
	}
	return tokens
}

func shallowWords(s *ud.Sentence) []schemas.Word {
	words := make([]schemas.Word, len(s.Words))
	for i, t := range s.Words {
		feats := t.Feats.With(feat.Lin, srLin(t, dep.Punct, dep.Compound, dep.Flat, dep.Fixed, dep.Conj))
		words[i] = schemas.Word{
			Node: i, Head: t.Head - 1, MovedFrom: schemas.None, Lemma: t.Lemma, POS: string(t.UPOS), Tag: t.XPOS,
			Feats: schemas.Feats(feats), Rel: string(t.Rel),
		}
	}
	return words
}

// srLin ranks a word among those siblings on its side that have one of the
// relations. A conjunct that is alone there gets no rank.
func srLin(t *ud.Token, rels ...dep.Relation) feat.Value {
	if t.Parent == nil || !t.Is(rels...) {
		return ""
	}
	side := slices.DeleteFunc(t.Parent.All(rels...), func(other *ud.Token) bool { return other.ID < t.Head != (t.ID < t.Head) })
	if t.Is(dep.Conj) && len(side) == 1 {
		return ""
	}
	return lin(t, t.Parent, side)
}

// lin counts outwards from the head; side lists t and its like in sentence order.
func lin(t, head *ud.Token, side []*ud.Token) feat.Value {
	at := slices.Index(side, t)
	if t.ID < head.ID {
		return feat.Value(strconv.Itoa(at - len(side)))
	}
	return feat.Value(fmt.Sprintf("+%d", at+1))
}
