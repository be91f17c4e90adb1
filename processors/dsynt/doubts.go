package dsynt

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/schemas"
)

const (
	// unsure is the margin under which a tag is a guess.
	unsure = 0.5
	// triedWords bounds the words of all trials on one graph. Past it, a runner-up is taken to read differently.
	triedWords = 2000
)

// trial tells whether another tag or gender would give other words. Grammar alone runs, so order plays no part.
type trial struct {
	language grammar.Language
	first    []schemas.Word
	said     []string
	spent    int
}

func (t *trial) forms(words []schemas.Word) (forms []string) {
	surface := tree.New(words)
	t.language.Generator.Transduce(surface, grammar.FirstOptions{})
	for _, n := range surface.Nodes {
		if form := n.Lemma; !n.Silent() {
			if !n.Literal() {
				form, _ = t.language.Generator.Inflect(n)
			}
			forms = append(forms, form)
		}
	}
	slices.Sort(forms)
	return forms
}

func (t *trial) differs(other func() []schemas.Word) bool {
	if t.spent += len(t.first); t.spent > triedWords {
		return true
	}
	if t.said == nil {
		t.said = t.forms(t.first)
	}
	return !slices.Equal(t.said, t.forms(other()))
}

// noteDoubts returns the best tree again, with a note on each word whose class or gender is a guess that shows.
func (m *Model) noteDoubts(language grammar.Language, g *graph, best schemas.Hypothesis) schemas.Hypothesis {
	if !language.HasPack() {
		return best
	}
	t, noted := &trial{language: language, first: best.Words}, false
	note := func(node int, d grammar.Doubt) {
		g.setPins(node, g.pinsOf(node).With(d.Note()))
		noted = true
	}
	for _, d := range g.doubts {
		chosen := g.pos[d.node]
		if g.pos[d.node] = d.tag; t.differs(func() []schemas.Word { return m.bestTree(g).Words }) {
			note(d.node, grammar.Doubt{Guess: grammar.GuessedClass, Chosen: string(chosen), Rival: string(d.tag)})
		}
		g.pos[d.node] = chosen
	}
	for _, n := range tree.New(best.Words).Nodes {
		if n.Mention != "" || !n.IsA(upos.Noun, upos.Propn) || !g.mayShowGender(language, n) {
			continue
		}
		guess, rival := language.Generator.GuessedGender(n)
		if guess != "" && t.differs(func() []schemas.Word { return withGender(best.Words, n.Node, rival) }) {
			note(n.Node, grammar.Doubt{Guess: grammar.GuessedGender, Chosen: string(guess), Rival: string(rival)})
		}
	}
	if noted {
		return m.bestTree(g)
	}
	return best
}

// mayShowGender spares a trial for most words: with no inflection of its own, a language shows gender in pronouns alone.
func (g *graph) mayShowGender(language grammar.Language, n *tree.Node) bool {
	return !n.Has(feat.Gender) && (language.Morphology != nil && n.Role != role.Name || len(g.in[n.Node]) > 1)
}

func withGender(words []schemas.Word, node int, gender feat.Value) []schemas.Word {
	words = slices.Clone(words)
	for i := range words {
		if words[i].Node == node {
			words[i].Feats = words[i].Feats.With(string(feat.Gender), string(gender))
		}
	}
	return words
}

// swapTag gives a node its runner-up, which makes the first tag the doubt.
func (g *graph) swapTag(rival doubt) {
	name, value := grammar.Doubt{Guess: grammar.GuessedClass, Chosen: string(rival.tag), Rival: string(g.pos[rival.node])}.Note()
	if pins := g.pinsOf(rival.node); pins.Has(name) {
		g.setPins(rival.node, pins.With(name, value))
	}
	g.pos[rival.node] = rival.tag
}
