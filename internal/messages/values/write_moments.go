package values

import (
	"cmp"
	"slices"

	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
)

// writeMomentNode makes a date or a time a literal, with the preposition and the article that it takes.
func (w *writer) writeMomentNode(id string, s spec) error {
	link, edges := w.link(id), w.above[w.whole(id)]
	isOpenTime := func(i int) bool { return w.forward[i].Role == string(role.Time) && w.forward[i].Marker == "" }
	if link == "" && slices.ContainsFunc(edges, isOpenTime) {
		link = w.Links.Range
	}
	text, isRange, err := w.moment(s, link)
	if err != nil {
		return err
	}
	preposition := w.Links.Date
	switch {
	case isRange:
		preposition = w.Links.Range
	case s.format == asTime:
		preposition = w.Links.Time
	}
	isPhrase := false
	for _, i := range edges {
		if isOpenTime(i) {
			w.Edges[i].Marker = cmp.Or(w.Edges[i].Marker, preposition)
		}
		r := role.Role(w.forward[i].Role)
		isPhrase = isPhrase || r.IsArgument() || r == role.Time || r == role.Owner || w.forward[i].Marker != ""
	}
	w.node(id).Lemma = text
	w.set(id, feat.Literal, feat.Yes)
	if w.DatesTakeArticle && s.format != asTime && isPhrase && !slices.Contains(w.BareDatesAfter, link) {
		w.node(id).POS = string(upos.Noun)
		w.supply(id, feat.Definite, feat.Def)
		w.supply(id, feat.Gender, feat.Masc)
	}
	return nil
}
