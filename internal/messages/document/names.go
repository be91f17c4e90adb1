package document

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/messages/phrases"
	"utter/internal/messages/spelling"
)

// place is where a part of a name stands beside its head. A title with no place stands first.
func place(part *node) int {
	if at, err := strconv.Atoi(string(part.feat(feat.Lin))); err == nil {
		return at
	}
	if phrases.IsTitle(part.Lemma) {
		return -graphs.MaxNodes
	}
	return -1
}

// shortName splits a name into its titles and its surname: "Ms" and "van der Berg". A literal is never cut.
func shortName(n *node) (titles []string, surname string, source *node) {
	if !strings.Contains(n.Lemma, " ") && n.child(role.Name) == nil {
		return nil, "", nil
	}
	parts := []part{{0, n}}
	for _, a := range n.below {
		if a.role == role.Name {
			parts = append(parts, part{place(a.to), a.to})
		}
	}
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.number, b.number) })
	var words []string
	for _, p := range parts {
		if p.has(feat.Literal) {
			words = append(words, p.Lemma)
		} else {
			words = append(words, strings.Fields(p.Lemma)...)
		}
	}
	count := slices.IndexFunc(words, func(word string) bool { return !phrases.IsTitle(word) })
	if count < 1 {
		return nil, "", nil
	}
	names := words[count:]
	from := slices.IndexFunc(names, func(word string) bool { return !lexicon.Capitalized(word) })
	if from < 0 {
		from = len(names) - 1
	}
	return words[:count], strings.Join(names[from:], " "), parts[len(parts)-1].node
}

// headOf is what the short description of a thing is known by.
func headOf(n *node) string {
	if titles, surname, _ := shortName(n); titles != nil {
		return strings.Join(append(slices.Clip(titles), surname), " ")
	}
	return n.Lemma
}

// titledName shortens "Ms Adaeze Okafor" to "Ms Okafor". It reports whether the name has a title.
func (c copier) titledName(n *node, id string, facts phrases.Facts) bool {
	titles, surname, source := shortName(n)
	if titles == nil {
		return false
	}
	feats := spelling.With(only(source.Feats, feat.Literal), feat.Gender, facts.Gender)
	c.add(graphs.Node{ID: id, Lemma: surname, POS: string(upos.Propn), Feats: feats}, n)
	for i, title := range titles {
		lin := strconv.Itoa(i - len(titles))
		word := graphs.Node{ID: id + " title" + lin, Lemma: title, POS: string(upos.Propn), Feats: spelling.With(nil, feat.Lin, feat.Value(lin))}
		c.add(word, n)
		c.Graph.Edges = append(c.Graph.Edges, graphs.Edge{From: id, To: word.ID, Role: string(role.Name)})
	}
	c.copies[n] = id
	return true
}
