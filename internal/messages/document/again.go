package document

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"utter/internal/formats/graphs"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/messages/phrases"
	"utter/internal/messages/spelling"
)

// ofOneMention are the pins that speak of where a phrase stands in its own sentence.
var ofOneMention = []feat.Name{
	feat.Front, feat.Place, feat.Precedes, feat.Follows, feat.Lift, feat.MarkBefore, feat.MarkAfter, feat.Case, feat.Repeat,
}

// sayAgain words a later mention. It has the id of n, and a REF's own grammemes come last.
func (s *sentence) sayAgain(n *node) {
	thing, form, at := n.entity(), s.formOf(n), len(s.Graph.Nodes)
	s.forms[n] = form
	switch c := (copier{s, n.ID, map[*node]string{}}); {
	case form == Pronoun && !(thing.isThing() && s.read(thing).IsPronoun):
		s.add(s.pronoun(n.ID, thing), thing)
	case form == Short && thing.isThing():
		c.short(thing, n.ID)
	default:
		c.full(thing, n.ID)
	}
	word := &s.Graph.Nodes[at]
	for _, name := range ofOneMention {
		word.Feats = spelling.With(word.Feats, name, "")
	}
	if n.ref != nil {
		maps.Copy(word.Feats, n.Feats)
	}
}

func (s *sentence) pronoun(id string, thing *node) graphs.Node {
	word := graphs.Node{ID: id, Lemma: "_", POS: string(upos.Pron)}
	if thing.isClause() && s.words.ClausePronoun() != "" {
		word.Lemma = s.words.ClausePronoun()
		return word
	}
	facts := s.read(thing)
	isUnknown := facts.Pronoun == phrases.Forms{}
	if isUnknown && (facts.IsName || !facts.IsPerson) {
		s.err = cmp.Or(s.err, fmt.Errorf("node %.40q is pinned to a pronoun, but none is known to fit %.40q; state its Gender", id, thing.Lemma))
	}
	word.Feats = spelling.With(spelling.With(nil, feat.Person, feat.Third), feat.Gender, facts.Gender)
	if facts.Plural || isUnknown {
		// A person whose gender is not known is "they".
		word.Feats[string(feat.Number)] = string(feat.Plur)
	}
	return word
}

// copier repeats one phrase in a later sentence.
type copier struct {
	*sentence
	prefix string
	copies map[*node]string
}

func (c copier) put(n *node, id string, feats map[string]string) {
	c.copies[n] = id
	c.add(graphs.Node{ID: id, Lemma: n.Lemma, POS: n.POS, Feats: feats}, n)
}

// full repeats a phrase with all that hangs from it. What was "a lamp" is now "the lamp".
func (c copier) full(n *node, id string) {
	feats := n.Feats
	if n.feat(feat.Definite) == feat.Ind && id == c.prefix || slices.ContainsFunc(n.below, arc.introduces) {
		if feats = spelling.With(feats, feat.Definite, feat.Def); c.read(n).Plural {
			feats[string(feat.Number)] = string(feat.Plur)
		}
	}
	c.put(n, id, feats)
	for _, a := range n.below {
		c.follow(n, a, c.full)
	}
}

// follow repeats what an arc leads to. A thing that has a mention of its own in the sentence is shared with it.
func (c copier) follow(n *node, a arc, repeat func(n *node, id string)) {
	if c.err != nil {
		return
	}
	lower := a.to.entity()
	id, isCopied := c.copies[lower]
	_, isUsed := c.best[lower]
	switch {
	case isCopied:
	case a.introduces():
		later, _ := phrases.Reworded(lower.Lemma)
		if id = c.prefix + " " + lower.ID; later == "" {
			return
		}
		c.copies[lower] = id
		c.add(graphs.Node{ID: id, Lemma: later}, lower)
	case a.describes() || lower.parent == n && !isUsed:
		id = c.prefix + " " + lower.ID
		repeat(lower, id)
	default:
		id = c.say(lower)
	}
	c.link(a, c.copies[n], id)
}

// short keeps a noun with its compound and an owner such as "your". Where another thing has the same noun, it keeps what tells them apart.
func (c copier) short(n *node, id string) {
	facts := c.read(n)
	if !n.isThing() || facts.IsPronoun {
		c.full(n, id)
		return
	}
	isAmbiguous := c.heads[headOf(n)] > 1
	if facts.IsName && !isAmbiguous && c.titledName(n, id, facts) {
		return
	}
	feats := only(n.Feats, feat.Number, feat.Gender, feat.Definite, feat.Literal, feat.Foreign)
	if n.feat(feat.Enclose) == feat.Quote {
		feats = spelling.With(feats, feat.Enclose, feat.Quote)
	}
	// "Flight 12" needs no article.
	isLabelled := !n.has(feat.Definite) && slices.ContainsFunc(n.below, func(a arc) bool { return a.role == role.Name && place(a.to) > 0 })
	if !n.isCoordination() && (!facts.IsName && !isLabelled || n.has(feat.Definite)) {
		feats = spelling.With(feats, feat.Definite, feat.Def)
	}
	if facts.Plural && !n.isCoordination() {
		feats = spelling.With(feats, feat.Number, feat.Plur)
	}
	c.put(n, id, feats)
	for _, a := range n.below {
		switch {
		case a.isMember():
			c.follow(n, a, c.short)
		case a.role == role.Appos:
		case a.role == role.Name, isAmbiguous && !n.isCoordination(), a.role == role.Owner && c.read(a.to.entity()).IsPronoun:
			c.follow(n, a, c.full)
		}
	}
}
