// Package inflect chooses the edit script that turns a lemma into its form.
package inflect

import (
	"errors"
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/learners/facts"
	"utter/internal/learners/learn"
	"utter/schemas"
)

// Model inflects as its treebank does.
type Model struct {
	// Seen maps a lemma and a fine tag to the scripts that the treebank has for them, commonest first.
	Seen map[string][]string
	// ByTag lists the scripts that several lemmas share, for unknown words.
	ByTag      map[string][]string
	Classifier *learn.Classifier
	// Fused maps two lower-case forms, parted by a space, to the token that they are written as.
	Fused map[string]string `cbor:",omitempty"`
}

var atoms = slices.Concat(facts.Atoms, []string{"suffix1", "suffix2", "suffix4", "before", "after", "after.start", "after.shape",
	"register", "ending", "persons", "length", "before.form"})

var templates = learn.Table(`
	tag, tag suffix1, tag suffix2, tag suffix, tag suffix4, tag shape, tag feats, tag feats suffix1, tag feats suffix2
	lemma tag, lemma tag feats, lemma tag rel, lemma tag rel head.rel, lemma tag rel link, lemma rel head.tag, lemma rel head.aux
	lemma tag subject, lemma tag subject.number subject.person, lemma tag head.subject, lemma tag head.subject.number
	lemma tag before, lemma tag after, lemma after.start, lemma after.start after.shape, lemma head.number, lemma head.lemma
	lemma tag register, lemma tag ending, lemma tag register before, lemma tag head.lemma, lemma before after
	lemma tag persons, lemma tag length, lemma persons ending, lemma tag head.pos head.tag, lemma before head.tag
	lemma before.form, lemma tag before.form
	lemma tag *`)

// Prepare readies a stored model.
func (m *Model) Prepare() error {
	if m == nil {
		return errors.New("the inflector is missing")
	}
	return m.Classifier.Prepare(atoms)
}

func key(n *tree.Node) string { return n.Lower() + "\t" + n.Tag }

// form inflects a word. Its neighbours are nil until the words are ordered.
func (m *Model) form(words *lexicon.Lexicon, n, before, after *tree.Node) (form string, known bool) {
	if form, ok := words.User.Form(n.Lemma, schemas.Feats(n.Feats)); ok {
		return form, true
	}
	options, known := m.Seen[key(n)]
	if !known {
		if form, ok := words.Form(n.Lemma, n.Tag); ok {
			return form, true
		}
		options = attested(words, n.Lemma, m.fitting(n))
	}
	script := options[0]
	if len(options) > 1 {
		script = m.Classifier.Best(describe(words, n, before, after), options)
	}
	if form, ok := lexicon.Script(script).Apply(n.Lemma); ok {
		return form, known || form == n.Lemma
	}
	return n.Lemma, false
}

func (m *Model) fitting(n *tree.Node) []string {
	options := []string{string(lexicon.Unchanged)}
	for _, script := range m.ByTag[n.Tag] {
		if _, fits := lexicon.Script(script).Apply(n.Lemma); fits && script != options[0] {
			options = append(options, script)
		}
	}
	return options
}

// attested narrows the scripts that change an unknown word to those whose forms the text has, if it has any.
func attested(words *lexicon.Lexicon, lemma string, scripts []string) []string {
	found := slices.DeleteFunc(slices.Clone(scripts), func(script string) bool {
		form, _ := lexicon.Script(script).Apply(lemma)
		return form != lemma && !words.InText(strings.ToLower(form))
	})
	if len(found) == 1 {
		return scripts
	}
	return found
}

func describe(words *lexicon.Lexicon, n, before, after *tree.Node) learn.Facts {
	f, lemma := facts.Of(words, n), n.Lower()
	next, nextShape := after.Lower(), ""
	if after != nil {
		nextShape = lexicon.Shape(after.Lemma)
	}
	start, _, _ := strings.Cut(next, " ")
	f.Values = append(f.Values, lexicon.Suffix(lemma, 1), lexicon.Suffix(lemma, 2), lexicon.Suffix(lemma, 4),
		before.Lower(), next, start[:min(len(start), 1)], nextShape)
	// The form before keeps a pair together: "ca n't" or "can not".
	previous := ""
	if before != nil {
		previous = strings.ToLower(before.Form)
	}
	f.Values = append(appendStyle(f.Values, n), previous)
	return f
}

// appendStyle adds signs of how formal a sentence is: how it spells "I", its last
// mark, whether it has a first and a second person, and its length.
func appendStyle(values []string, n *tree.Node) []string {
	const farthest, largest = 30, 60
	var register, ending string
	persons := []byte("--")
	for steps := 0; n.Parent != nil && steps < farthest; steps++ {
		n = n.Parent
	}
	words := append(make([]*tree.Node, 0, largest), n)
	for at := 0; at < len(words); at++ {
		word := words[at]
		if word.Lemma == "i" || word.Lemma == "I" && register == "" {
			register = word.Lemma
		}
		if word.Parent == n && word.POS == upos.Punct {
			ending = word.Lemma
		}
		if person := word.Feat(feat.Person); person == feat.First || person == feat.Second {
			persons[person[0]-'1'] = '+'
		}
		words = append(words, word.Children[:min(len(word.Children), largest-len(words))]...)
	}
	return append(values, register, ending, string(persons), learn.Bucket(len(words)/3))
}
