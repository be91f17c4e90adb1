package exact

import (
	"maps"
	"slices"
	"strings"

	"utter/internal/control"
	"utter/internal/formats/conllu"
	"utter/internal/formats/records"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
	"utter/internal/messages/values"
	"utter/schemas"
)

// value is a run of a sentence's words, by their ids, that one node writes.
type value struct {
	first, last int
	text        string
	// start is the offset of text in the sentence.
	start int
	node  schemas.Node
	kind  values.Kind
}

// longestValue is in words, as in "Wednesday, May 5, 2027".
const longestValue = 7

// findValues takes the longest run from each word on that is written as a value is, and that the tree treats as one.
func findValues(s *ud.Sentence, lang string, known map[string]value) (found []value) {
	text, starts := textOf(s)
	for first := 1; first <= len(s.Words); first++ {
		for last := min(first+longestValue-1, len(s.Words)); last >= first; last-- {
			words := s.Words[first-1 : last]
			if !slices.ContainsFunc(words, isNumeric) || !strings.HasPrefix(text[starts[last-1]:], s.At(last).Form) {
				continue
			}
			written := text[starts[first-1] : starts[last-1]+len(s.At(last).Form)]
			v, isKnown := known[written]
			if !isKnown {
				if v.node, v.kind = values.Read(written, lang); v.kind == 0 && first == 1 {
					v.node, v.kind = values.Read(strings.ToLower(written), lang)
				}
				known[written] = v
			}
			if v.first, v.last, v.text, v.start = first, last, written, starts[first-1]; v.fits(s) {
				found, first = append(found, v), last
				break
			}
		}
	}
	return found
}

func isNumeric(t *ud.Token) bool { return t.IsA(upos.Num) || strings.ContainsAny(t.Form, "0123456789") }

// head is the word that is nearest to the root.
func (v value) head(s *ud.Sentence) *ud.Token {
	depth := func(t *ud.Token) (levels int) {
		if t.Is(dep.Punct) {
			levels = len(s.Words)
		}
		for ; t.Parent != nil; t = t.Parent {
			levels++
		}
		return levels
	}
	return slices.MinFunc(s.Words[v.first-1:v.last], func(a, b *ud.Token) int { return depth(a) - depth(b) })
}

// fits asks the tree, since "5 in" may be no inches, a date's year may count the next noun, and a bare number may be a year or a label.
func (v value) fits(s *ud.Sentence) bool {
	isCut := func(m conllu.Multiword) bool { return m.First <= v.last && v.first <= m.Last }
	switch head, words := v.head(s), s.Words[v.first-1:v.last]; {
	case v.kind == 0, slices.ContainsFunc(s.Multiwords, isCut):
		return false
	case v.kind == values.Amount:
		return !slices.ContainsFunc(words, func(t *ud.Token) bool { return t.IsA(upos.Adp, upos.Det, upos.Aux, upos.Pron) })
	case v.kind == values.Moment:
		last := s.At(v.last)
		return !last.Is(dep.Nummod) || last.Parent.ID <= v.last || last.Parent.Feat(feat.Number) != feat.Plur
	case v.kind == values.Count:
		return head.Is(dep.Nummod) && head.Parent.ID > v.last || strings.ContainsAny(v.text, ".,") && !head.Is(dep.Flat, dep.Appos, dep.Dep)
	}
	return true
}

// joined is a copy of a sentence in which each value is one word.
func joined(s *ud.Sentence, found []value) *ud.Sentence {
	out, ids := *s.Sentence, make([]int, len(s.Words)+1)
	out.Tokens, out.Multiwords = nil, slices.Clone(out.Multiwords)
	for id := 1; id <= len(s.Words); id++ {
		token, last := s.At(id).Token, id
		if at := slices.IndexFunc(found, func(v value) bool { return v.first == id }); at >= 0 {
			token, last = found[at].token(s), found[at].last
		}
		token.ID = len(out.Tokens) + 1
		for out.Tokens = append(out.Tokens, token); id < last; id++ {
			ids[id] = token.ID
		}
		ids[id] = token.ID
	}
	for i := range out.Tokens {
		out.Tokens[i].Head = ids[out.Tokens[i].Head]
	}
	for i, m := range out.Multiwords {
		out.Multiwords[i].First, out.Multiwords[i].Last = ids[m.First], ids[m.Last]
	}
	return ud.Link(&out)
}

func (v value) token(s *ud.Sentence) conllu.Token {
	t := v.head(s).Token
	t.Form, t.Lemma, t.Misc = v.text, v.text, s.At(v.last).Misc
	if dep.Relation(t.Rel) == dep.OblAgent {
		t.Rel = string(dep.Obl) // "rose by 12%"
	}
	if v.first == v.last && v.kind == values.Count {
		return t
	}
	if t.UPOS, t.XPOS, t.Feats = string(upos.Num), "", ""; v.kind == values.Moment {
		t.UPOS = string(upos.Propn)
	}
	return t
}

// putValues turns the nodes that say values into those values, and lets a count settle the number of its noun.
func putValues(graph schemas.Graph, goal control.Goal, found []value) schemas.Graph {
	for _, v := range found {
		at := slices.IndexFunc(graph.Nodes, func(n schemas.Node) bool {
			start, isPlaced := goal.At[n.ID]
			return isPlaced && start == v.start && strings.EqualFold(n.Lemma, v.text)
		})
		if at < 0 {
			continue
		}
		id := graph.Nodes[at].ID
		graph = without(graph, id, "pos", feat.Literal, feat.NumType, feat.Number, feat.Gender)
		node := &graph.Nodes[at]
		feats := maps.Clone(v.node.Feats)
		maps.Copy(feats, node.Feats)
		node.Lemma, node.Feats = v.node.Lemma, feats
		for i, edge := range graph.Edges {
			isMember := func(e schemas.Edge) bool {
				return e.From == edge.To && e.To == id && role.Role(e.Role).MemberNumber() > 0
			}
			if v.kind == values.Moment && (edge.To == id || slices.ContainsFunc(graph.Edges, isMember)) && role.Role(edge.Role) == role.Place {
				graph.Edges[i].Role = string(role.Time)
			}
			if v.kind == values.Count && edge.From == id && role.Role(edge.Role) == role.A1 {
				graph = without(graph, edge.To, feat.Number)
			}
		}
	}
	return graph
}

func without(graph schemas.Graph, id string, names ...feat.Name) schemas.Graph {
	pins := make([]schemas.Pin, len(names))
	for i, name := range names {
		pins[i] = schemas.Pin{Node: id, Name: string(name)}
	}
	return records.WithPins(graph, pins...)
}
