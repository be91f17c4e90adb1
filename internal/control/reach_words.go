package control

import (
	"slices"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// mendWords tries the likeliest pins first, on the nodes around the words that are wrong.
func (s *search) mendWords() {
	for s.best.words > 0 {
		a := s.best
		suspects, markers := a.suspects(s.goal), a.wantedMarkers(s.goal)
		var changes []change
		for _, n := range suspects {
			if changes = append(changes, a.markerChanges(n, markers)...); s.Mentions {
				changes = append(changes, a.mentionChanges(n)...)
			}
		}
		for _, table := range choices {
			for _, n := range suspects {
				changes = append(changes, a.grammemeChanges(n, table)...)
			}
		}
		if !s.improve(changes, func(d distance) bool { return d.words <= max(a.words-2, 0) && d.order <= a.order }) {
			return
		}
	}
}

// suspects lists the nodes whose pins could mend a word: its own, its head's, and those of its neighbours in the goal.
func (a *attempt) suspects(g *goal) (found []*tree.Node) {
	var near, far []*tree.Node
	for at, n := range a.speakers {
		if a.isWrongWord(at, g) {
			near = append(near, n)
			if n.Added() || n.Mention != "" {
				near = append(near, n.Parent)
			}
		}
	}
	for wanted, taker := range a.takers {
		if taker != schemas.None {
			continue
		}
		if next := slices.IndexFunc(a.takers[wanted:], func(said int) bool { return said != schemas.None }); next >= 0 {
			said := a.takers[wanted+next]
			for n := a.speakers[said]; n != nil && (n == a.speakers[said] || a.first[n.Index] >= said-1); n = n.Parent {
				near = append(near, n)
			}
		}
		if wanted > 0 && a.takers[wanted-1] != schemas.None {
			far = append(far, a.speakers[a.takers[wanted-1]])
		}
	}
	for _, n := range near {
		if n != nil {
			far = append(far, n.Parent)
		}
	}
	for _, n := range slices.Concat(near, far) {
		if n != nil && a.ownerOfWord(n) != schemas.None && !slices.Contains(found, n) {
			found = append(found, n)
		}
	}
	// A marker on a subject would stand where its clause's does, and mean something else.
	slices.SortStableFunc(found, func(x, y *tree.Node) int { return compareBools(x.BaseRel() == dep.Nsubj, y.BaseRel() == dep.Nsubj) })
	return found
}

// wantedMarkers lists the goal's links that are missing, alone and with those beside them.
func (a *attempt) wantedMarkers(g *goal) (markers []string) {
	for wanted, taker := range a.takers {
		if taker != schemas.None && !a.isWrongWord(taker, g) || g.links[wanted] == nil {
			continue
		}
		from, to := wanted, wanted+1
		for ; g.links[from-1] != nil; from-- {
			continue
		}
		for ; g.links[to] != nil; to++ {
			continue
		}
		var row []string
		for at := from; at < to; at++ {
			row = append(row, g.links[at]...)
		}
		markers = append(append(markers, g.links[wanted]...), strings.Join(row, " "))
	}
	slices.Sort(markers)
	return append(slices.Compact(markers), grammar.Nothing)
}

// markerChanges is for the edge that leads to a phrase, and for those that its gaps and relative pronouns stand for.
func (a *attempt) markerChanges(n *tree.Node, markers []string) (changes []change) {
	var links []schemas.Link
	add := func(phrase *tree.Node, concept int) {
		if link, ok := a.linkOf(phrase, concept); ok && !slices.Contains(links, link) {
			links = append(links, link)
		}
	}
	add(n, a.owner(n))
	add(n, a.ownerOfWord(n))
	for _, child := range n.Children {
		if child.Mention != "" && !child.Added() {
			add(child, a.owner(child))
		}
	}
	for _, link := range links {
		for _, marker := range markers {
			changes = append(changes, change{a.markerPin(link, marker)})
		}
		changes = append(changes, change{a.markerPin(link, "")})
	}
	return changes
}

// choice is a grammeme that can change the words of a node of some classes. "" takes it away.
type choice struct {
	classes []upos.Tag
	name    feat.Name
	values  []feat.Value
}

var (
	verbs    = []upos.Tag{upos.Verb, upos.Aux}
	nominals = []upos.Tag{upos.Noun, upos.Propn, upos.Pron, upos.Num, upos.Adj, upos.Det, upos.Sym, upos.X}
	open     = []upos.Tag{upos.Verb, upos.Noun, upos.Propn, upos.Adj, upos.Adv, upos.Pron, upos.Det, upos.Num}
)

// choices has first what a model chooses, and then what a graph may have left out.
var choices = [][]choice{
	{
		{verbs, feat.Repeat, []feat.Value{feat.Subject, feat.Helpers, feat.None, feat.Object, feat.List(feat.Helpers, feat.Subject)}},
		{verbs, feat.VerbForm, []feat.Value{feat.Inf, feat.Ger, feat.Part, ""}},
		{verbs, feat.Voice, []feat.Value{feat.Act, feat.Pass}},
		{nominals, feat.Case, []feat.Value{feat.Nom, feat.Acc, feat.Dat, feat.Gen}},
	},
	{
		{open, records.PinPOS, []feat.Value{"NOUN", "VERB", "ADJ", "ADV", "PROPN", "X"}},
		{verbs, feat.Tense, []feat.Value{feat.Pres, feat.Past, ""}},
		{verbs, feat.Contract, []feat.Value{feat.Yes, "Verb", ""}},
		{verbs, feat.Mood, []feat.Value{feat.Sub, ""}},
		{nominals, feat.Definite, []feat.Value{feat.Def, feat.Ind, ""}},
		{open, feat.Number, []feat.Value{feat.Sing, feat.Plur}},
		{open, feat.Gender, []feat.Value{feat.Masc, feat.Fem, feat.Neut}},
	},
}

// mentionChanges pins the one mention that an edge leads to, or else all the later ones of its node.
func (a *attempt) mentionChanges(n *tree.Node) (changes []change) {
	for _, form := range []feat.Value{feat.Pronoun, "Short", "Full"} {
		all := a.pin(a.owner(n), graphs.MentionName, form)
		if link, ok := a.linkOf(n, a.owner(n)); ok {
			one := all
			one.From = a.Concepts[link.From].ID
			changes = append(changes, change{one})
		}
		changes = append(changes, change{all})
	}
	return changes
}

func (a *attempt) grammemeChanges(n *tree.Node, table []choice) (changes []change) {
	if n.Silent() {
		return nil
	}
	for _, c := range table {
		for _, value := range c.values {
			// A name does not inflect, so making one of a plural noun would mend a neighbour at the cost of the noun.
			losesPlural := c.name == records.PinPOS && n.IsA(upos.Noun) && n.Feat(feat.Number) == feat.Plur && !strings.EqualFold(n.Form, n.Lemma)
			if n.IsA(c.classes...) && !losesPlural {
				changes = append(changes, change{a.pin(a.ownerOfWord(n), c.name, value)})
			}
		}
	}
	return changes
}
