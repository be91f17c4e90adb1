package values

import (
	"slices"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/wordlist"
	"utter/internal/messages/phrases"
)

// writeOrdinal leaves the ending to grammar: "dem dritten", "la 1re".
func (w *writer) writeOrdinal(id string, s spec) error {
	d, err := parseDecimal(s.ends[0])
	if err != nil {
		return err
	}
	node := w.node(id)
	node.Lemma = d.trimmed().plain()
	words, err := w.speller.Ordinal(node.Lemma)
	switch {
	case s.format != asWords:
	case w.OrdinalEnding != "" && w.described(w.whole(id)) < 0 && w.feat(id, feat.Definite) == "":
		// With nothing to agree with, it keeps its citation form.
		node.Lemma, node.POS = words, string(upos.Adv)
		w.set(id, feat.NumType, "")
	default:
		node.Lemma, node.POS = strings.TrimSuffix(words, w.OrdinalEnding), string(upos.Adj)
	}
	return err
}

func (w *writer) writeQuantity(id string, s spec) error {
	parts, err := w.quantities(s, w.link(id))
	if err != nil {
		return err
	}
	edge, first := w.described(w.whole(id)), parts[0]
	switch hasSymbol := s.currency != "" || s.unit != "" || s.format == asPercent || s.isDuration(); {
	case len(parts) > 1:
		w.node(id).Lemma = w.And
		for i, part := range parts {
			w.writeCounted(w.add(id, role.Nth(i+1)), part)
		}
		w.attachAmount(edge, w.Links.NounAmount)
	case first.noun != "":
		w.writeCounted(id, first)
		w.attachAmount(edge, w.Links.NounAmount)
	case hasSymbol:
		w.node(id).Lemma = first.text
		w.set(id, feat.Literal, feat.Yes)
		if !w.attachAmount(edge, w.Links.SymbolAmount) && edge >= 0 && w.Links.SymbolAmount != "" {
			// "3 kg de farine"
			w.node(id).POS = string(upos.Noun)
			if s.format == asPercent {
				w.supply(id, feat.Number, w.feat(w.forward[edge].To, feat.Number))
			}
		}
	case edge >= 0:
		w.writeCount(id, first, w.forward[edge].To)
	default:
		w.writeCount(id, first, "")
	}
	return nil
}

// attachAmount turns an amount that describes one thing into a phrase after it: "une hausse de 4 %".
// One that measures a mass or a plural stays: "3 kg de farine".
func (w *writer) attachAmount(edge int, link string) (moved bool) {
	if edge < 0 || link == "" {
		return false
	}
	amount, noun := w.forward[edge].From, w.forward[edge].To
	isOwned := slices.ContainsFunc(w.below[noun], func(i int) bool { return w.forward[i].Role == string(role.Owner) })
	if w.feat(noun, feat.Number) == feat.Plur || w.feat(noun, feat.Definite) == "" && !isOwned {
		return false
	}
	w.Edges[edge] = graphs.Edge{From: noun, To: amount, Role: string(role.Adjunct), Marker: link}
	return true
}

// writeCounted makes a node the noun of a unit, under which its number stands.
func (w *writer) writeCounted(id string, q quantity) {
	w.node(id).Lemma, w.node(id).POS = q.noun, string(upos.Noun)
	if q.fixedForm != "" {
		w.node(id).Lemma = q.fixedForm
		w.set(id, feat.Literal, feat.Yes)
		w.supply(id, feat.Gender, w.words.Read(phrases.Phrase{Lemma: wordlist.FirstWord(q.noun), POS: string(upos.Noun)}).Gender)
	}
	w.writeCount(w.add(id, role.Modifier), q, id)
}

// writeCount writes a bare number, and makes it and its noun agree. It may have no noun.
func (w *writer) writeCount(id string, q quantity, noun string) {
	w.node(id).Lemma, w.node(id).POS = q.text, string(upos.Num)
	if !q.inWords {
		w.set(id, feat.Literal, feat.Yes)
	}
	if noun == "" {
		return
	}
	if !q.isPlain && q.isOne {
		w.supply(noun, feat.Number, feat.Sing)
	} else if !q.isPlain {
		w.supply(noun, feat.Number, feat.Plur)
	}
	if counted := w.node(noun); q.inWords && counted.POS == "" && w.words.CanBeNoun(counted.Lemma) {
		// The tagger does not know every number in words, and would take "personne" for "nobody".
		counted.POS = string(upos.Noun)
	}
	feminine := w.speller.Feminine(q.text)
	switch {
	case w.MeasuringCounts[wordlist.LastWord(q.text)] != "":
		w.measureBy(id, q, noun)
	case !q.inWords:
	case w.DeclinedCounts[q.text] != "":
		w.supply(noun, feat.Number, feat.Plur)
		w.writeCounted(id, quantity{noun: w.DeclinedCounts[q.text], isOne: true, isPlain: true, inWords: true})
	case q.isOne && q.isPlain && w.OneBeforeNoun != "":
		w.node(id).Lemma = w.OneBeforeNoun
	case feminine != q.text && w.isFeminine(noun):
		w.node(id).Lemma = feminine
	}
}

// measureBy makes a count the head of its phrase, which then has the article: "les 2 millions d'habitants".
func (w *writer) measureBy(id string, q quantity, noun string) {
	form := wordlist.LastWord(q.text)
	lemma, isDefinite := w.MeasuringCounts[form], w.feat(noun, feat.Definite) == feat.Def
	w.supply(noun, feat.Number, feat.Plur)
	w.set(noun, feat.Definite, "")
	if isDefinite {
		w.set(id, feat.Definite, feat.Def)
	}
	isSubject := slices.ContainsFunc(w.above[noun], func(i int) bool {
		// A modifier's edge is written the other way round.
		return w.forward[i].Role == string(role.A1) && w.Edges[i].To == noun && w.forward[i].From != id
	})
	if (isDefinite || isSubject) && !q.inWords {
		// The article and the verb are plural though the magnitude may not be: "les 1,3 million".
		w.node(id).POS = string(upos.Noun)
		w.set(id, feat.Number, feat.Plur)
		return
	}
	w.set(id, feat.Literal, "")
	w.writeCounted(id, quantity{text: strings.TrimSuffix(q.text, " "+form), noun: lemma, isOne: form == lemma, inWords: q.inWords})
}

func (w *writer) isFeminine(id string) bool {
	noun := phrases.Phrase{Lemma: w.node(id).Lemma, POS: string(upos.Noun)}
	stated := w.feat(id, feat.Gender)
	return stated == feat.Fem || stated == "" && w.words.Read(noun).Gender == feat.Fem
}
