package dsynt

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/learners/learn"
	"utter/schemas"
)

var tagAtoms = strings.Fields(`lemma tags tag1 class suffix2 suffix3 shape feats in out top target.tag1 target.feats target.out`)

var tagTemplates = learn.Table(`
	lemma, tags, class, suffix2, suffix3, shape, feats, in out, out top, out feats, *
	lemma in, lemma out, tags in, tags out, tags feats, tag1 out feats, tags shape, class in, class out, class shape
	suffix2 out, suffix3 out, suffix2 in, shape in, shape out, shape feats
	out target.tag1, tags target.tag1, tags target.out, tag1 target.feats, class target.tag1, out target.out, in target.tag1 target.feats
	tag1 *, out *`)

var (
	allTags = []upos.Tag{
		upos.Noun, upos.Propn, upos.Verb, upos.Adj, upos.Adv, upos.Pron, upos.Det, upos.Num, upos.Intj, upos.Sym, upos.Adp, upos.Aux,
		upos.Cconj, upos.Sconj, upos.Part, upos.X,
	}
	nominalTags = []upos.Tag{upos.Noun, upos.Propn, upos.Pron, upos.Num, upos.Adj, upos.Sym, upos.Det}
)

func labels(tags []upos.Tag) []string {
	out := make([]string, len(tags))
	for i, tag := range tags {
		out[i] = string(tag)
	}
	return out
}

// doubt is the runner-up for one node's tag, and the score that it gives up.
type doubt struct {
	node int
	tag  upos.Tag
	cost float32
}

// closeCall is the margin under which the search also tries a runner-up.
const closeCall = 0.3

// tag fills in the UD tags that the user left open. It returns the closest call between a verb and another class, if there is one.
func (m *Model) tag(language grammar.Language, g *graph) (closest *doubt) {
	for node, concept := range g.Concepts {
		if concept.POS != "" {
			continue
		}
		options, hints := g.tagOptions(language, node)
		if g.pos[node] = options[0]; len(options) == 1 {
			g.weighPredicate(language.Words, node)
			continue
		}
		ranked := m.Tagger.Rank(g.tagFacts(language.Words, node, hints), labels(options))
		if len(ranked) == 0 {
			continue
		}
		if g.pos[node] = upos.Tag(ranked[0].Label); len(ranked) == 1 {
			continue
		}
		rival := doubt{node, upos.Tag(ranked[1].Label), ranked[0].Score - ranked[1].Score}
		if !g.weighPredicate(language.Words, node) && rival.isClose(language.Words.About(concept.Lemma)) {
			g.doubts = append(g.doubts, rival)
		}
		if (g.pos[node] == upos.Verb || rival.tag == upos.Verb) && rival.cost < closeCall && (closest == nil || rival.cost < closest.cost) {
			closest = &rival
		}
	}
	return closest
}

func firstTag(words *lexicon.Lexicon, lemma string) string {
	if first, _, _ := strings.Cut(words.TagsOf(lemma), " "); first != "" {
		return first
	}
	return string(words.About(lemma).Classes.Best())
}

// classFacts say how often the dictionary has a lemma in each open class.
func classFacts(word lexicon.Word) []string {
	facts := append(make([]string, 0, 7), "best "+string(word.Classes.Best()))
	if word.Head != "" {
		facts = append(facts, "by its head")
	}
	for _, class := range []upos.Tag{upos.Noun, upos.Propn, upos.Verb, upos.Adj, upos.Adv} {
		if share := word.Classes.Share(class); share > 0 {
			facts = append(facts, string(class)+learn.Level(float32(share), 34))
		}
	}
	return facts
}

// tagFacts describe a node and the target of its A1 edge, which a modifier describes.
func (g *graph) tagFacts(words *lexicon.Lexicon, node int, hints []string) learn.Facts {
	concept, bag := g.Concepts[node], append(make([]string, 0, 24), hints...)
	bag = append(bag, classFacts(words.About(concept.Lemma))...)
	target := schemas.None
	for _, i := range g.out[node][:min(len(g.out[node]), 8)] {
		link := g.Links[i]
		bag = append(bag, ">"+link.Role+" "+firstTag(words, g.Concepts[link.To].Lemma))
		if link.Marker != "" {
			bag = append(bag, ">"+link.Marker)
		}
		if roleOf(link) == role.A1 {
			target = link.To
		}
	}
	for _, i := range g.in[node][:min(len(g.in[node]), 8)] {
		link := g.Links[i]
		from, label := g.Concepts[link.From], string(plainRole(roleOf(link)))
		bag = append(bag, "<"+label+" "+firstTag(words, from.Lemma), "<"+label+" "+from.Lemma, "<"+link.Marker)
	}
	lemma, top := strings.ToLower(concept.Lemma), ""
	if node == g.top {
		top = "top"
	}
	values := []string{
		lemma, words.TagsOf(concept.Lemma), firstTag(words, concept.Lemma), words.Class(lemma), lexicon.Suffix(lemma, 2),
		lexicon.Suffix(lemma, 3),
		lexicon.Shape(concept.Lemma), string(concept.Feats), g.roleList(g.in[node]), g.roleList(g.out[node]), top, "", "", "",
	}
	if target != schemas.None {
		copy(values[len(values)-3:], []string{firstTag(words, g.Concepts[target].Lemma), string(g.Concepts[target].Feats),
			g.roleList(g.out[target])})
	}
	return learn.Facts{Values: values, Bag: bag}
}

// seemsNoun asks the graph as it was written, so that training sees what decoding will.
func (g *graph) seemsNoun(words *lexicon.Lexicon, node int) bool {
	tag := upos.Tag(firstTag(words, g.Concepts[node].Lemma))
	isNamed := tag == upos.Noun || tag == upos.Propn || tag == "" && lexicon.Capitalized(g.Concepts[node].Lemma)
	return g.feats(node).Has(feat.Definite, feat.Number) || isNamed && !g.tensed(node)
}
