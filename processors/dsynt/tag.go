package dsynt

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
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
	allTags     = strings.Fields("NOUN PROPN VERB ADJ ADV PRON DET NUM INTJ SYM ADP AUX CCONJ SCONJ PART X")
	nominalTags = strings.Fields("NOUN PROPN PRON NUM ADJ SYM")
)

// tag fills in the UD tags that the user left open.
func (m *Model) tag(language grammar.Language, g *graph) {
	for node, concept := range g.Concepts {
		if concept.POS == "" {
			options, hints := g.tagOptions(language, node)
			if g.pos[node] = options[0]; len(options) > 1 {
				g.pos[node] = m.Tagger.Best(g.tagFacts(language.Words, node, hints), options)
			}
		}
	}
}

// tagOptions keeps the tags that can express the node's grammemes.
func (g *graph) tagOptions(language grammar.Language, node int) (options, hints []string) {
	word := grammar.Untagged{Concept: g.Concepts[node], In: g.roles(g.in[node]), Out: g.roles(g.out[node]), Top: node == g.top}
	// A coordination's tense and subject belong to its members.
	for _, i := range g.in[node] {
		if whole := g.Links[i].From; tree.MemberNumber(g.Links[i].Role) > 0 && !g.tensed(node) && g.tensed(whole) {
			word.Feats, word.Out = word.Feats.With("Tense", cmp.Or(g.feat(whole, "Tense"), "Pres")), append(word.Out, g.roles(g.out[whole])...)
			word.Out = slices.DeleteFunc(word.Out, func(role string) bool { return role == "op" && !slices.Contains(g.roles(g.out[node]), "op") })
		}
	}
	has := func(name string) bool { return word.Feats.Get(name) != "" }
	switch {
	case slices.Contains(word.Out, "op"):
		return []string{"CCONJ"}, nil
	case has("Literal") && strings.Trim(word.Lemma, "+-−0123456789.,/½¼¾") == "":
		return []string{"NUM"}, nil
	case has("Literal"):
		return []string{"PROPN"}, nil
	case has("Voice"), has("Existential"):
		return []string{"VERB"}, nil
	case has("Definite"), has("Number"):
		options = nominalTags
	case has("Degree") && g.tensed(node):
		options = []string{"ADJ"}
	case has("Degree"):
		options = []string{"ADJ", "ADV"}
	case g.tensed(node):
		options = []string{"VERB", "ADJ", "NOUN", "PROPN", "AUX"}
	default:
		options = allTags
	}
	if stated := language.Words.User.Tags(word.Lemma); slices.ContainsFunc(stated, func(tag string) bool { return slices.Contains(options, tag) }) {
		return slices.DeleteFunc(slices.Clone(options), func(tag string) bool { return !slices.Contains(stated, tag) }), nil
	}
	// The grammemes say that it is nominal, and the treebank knows it as just one such thing.
	if known := language.Words.Tags[word.Lemma]; (has("Definite") || has("Number")) && (known == "NOUN" || known == "PROPN") {
		return []string{known}, nil
	}
	if language.Pack == nil {
		return options, nil
	}
	return language.Pack.Tags(word, options)
}

func firstTag(words *lexicon.Lexicon, lemma string) string {
	first, _, _ := strings.Cut(words.TagsOf(lemma), " ")
	return first
}

// tagFacts describe a node and the target of its A1 edge, which a modifier describes.
func (g *graph) tagFacts(words *lexicon.Lexicon, node int, hints []string) learn.Facts {
	concept, bag := g.Concepts[node], slices.Clone(hints)
	target := schemas.None
	for _, i := range g.out[node][:min(len(g.out[node]), 8)] {
		link := g.Links[i]
		bag = append(bag, ">"+link.Role+" "+firstTag(words, g.Concepts[link.To].Lemma))
		if link.Role == "A1" {
			target = link.To
		}
	}
	for _, i := range g.in[node][:min(len(g.in[node]), 8)] {
		link := g.Links[i]
		from, role := g.Concepts[link.From], plainRole(link.Role)
		bag = append(bag, "<"+role+" "+firstTag(words, from.Lemma), "<"+role+" "+from.Lemma, "<"+link.Marker)
	}
	lemma, top := strings.ToLower(concept.Lemma), ""
	if node == g.top {
		top = "top"
	}
	values := []string{
		lemma, words.TagsOf(concept.Lemma), firstTag(words, concept.Lemma), words.Class(lemma), lexicon.Suffix(lemma, 2), lexicon.Suffix(lemma, 3),
		lexicon.Shape(concept.Lemma), string(concept.Feats), g.roleList(g.in[node]), g.roleList(g.out[node]), top, "", "", "",
	}
	if target != schemas.None {
		copy(values[len(values)-3:], []string{firstTag(words, g.Concepts[target].Lemma), string(g.Concepts[target].Feats), g.roleList(g.out[target])})
	}
	return learn.Facts{Values: values, Bag: bag}
}
