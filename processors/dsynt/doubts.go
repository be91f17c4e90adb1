package dsynt

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/schemas"
)

const (
	// unsure is the margin under which a tag is a guess, and unsureIfCommon that for a runner-up that the word often has.
	unsure, unsureIfCommon = 0.5, 1.2
	// common and commoner are shares of a word's uses, in percent.
	common, commoner = 5, 25
	// triedWords bounds the words of all trials on one graph. Past it, a runner-up is taken to read differently.
	triedWords = 2000
)

func (d doubt) isClose(word lexicon.Word) bool {
	return d.cost < unsure || d.cost < unsureIfCommon && word.Classes.Share(d.tag) >= common
}

// weighPredicate doubts an adjective that has a subject and is often a verb, however sure the model is: "was clean" or "cleaned".
// A treebank's main verbs have a tense, so the model takes even "the shop closes" for an adjective.
func (g *graph) weighPredicate(words *lexicon.Lexicon, node int) (isDoubted bool) {
	if g.pos[node] != upos.Adj || node != g.top && !g.tensed(node) || g.feats(node).Has(feat.Degree, feat.Definite, feat.Number) ||
		len(words.User.Tags(g.Concepts[node].Lemma)) > 0 {
		return false
	}
	share := words.About(g.Concepts[node].Lemma).Classes.Share(upos.Verb)
	if share < common || !slices.ContainsFunc(g.out[node], func(i int) bool { return roleOf(g.Links[i]) == role.A1 }) {
		return false
	}
	rival := upos.Verb
	if share >= commoner && !g.tensed(node) && g.feats(node).Get(feat.ClauseType) != feat.Frag {
		g.pos[node], rival = upos.Verb, upos.Adj
	}
	g.doubts = append(g.doubts, doubt{node: node, tag: rival})
	return true
}

// trial tells whether another tag or gender would give other words. Grammar alone runs, so order plays no part.
type trial struct {
	language grammar.Language
	first    []schemas.Word
	said     []string
	spent    int
}

func (t *trial) forms(words []schemas.Word) (forms []string) {
	surface := tree.Borrow(words)
	defer surface.Return()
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
	deep := tree.Borrow(best.Words)
	defer deep.Return()
	for _, n := range deep.Nodes {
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
