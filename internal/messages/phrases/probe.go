package phrases

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// The fields of the list of pronouns.
const (
	genderField = iota
	numberField
	subjectField
	objectField
	ownerField
)

// probe has the grammar build "PHRASE verbs its noun", and looks at the "its".
func (r *Reader) probe(p Phrase) Facts {
	frame := records.Graph{Top: "verb", Nodes: []graphs.Node{
		{ID: "verb", Lemma: "x", POS: string(upos.Verb)}, {ID: "noun", Lemma: "y", POS: string(upos.Noun)},
	}}
	id := p.addTo(&frame)
	frame.Edges = append(frame.Edges,
		graphs.Edge{From: "verb", To: id, Role: string(role.A1)}, graphs.Edge{From: "verb", To: "noun", Role: string(role.A2)},
		graphs.Edge{From: "noun", To: id, Role: string(role.Owner)})
	deep, err := r.region.Deepen(r.language, frame.Record(), r.model.DSynt.Process)
	if err != nil {
		return Facts{}
	}
	t := tree.New(deep.Hypotheses[0].Words)
	concept := slices.IndexFunc(deep.Concepts, func(c records.Concept) bool { return c.ID == id })
	var full, again *tree.Node
	for _, n := range t.Nodes {
		if n.Node == concept && n.Mention == "" {
			full = n
		} else if n.Node == concept {
			again = n
		}
	}
	if full == nil || again == nil {
		return Facts{}
	}
	facts, isKnown := r.classify(full)
	isCoordination := full.Members() != nil
	r.language.Generator.Transduce(t, firstOption{})
	row := r.model.Lang + "." + cmp.Or(again.Mark(grammar.PronounRow), again.Lemma)
	field := func(i int) string { return lists.Pronouns.Field(row, i) }
	// A pack has first names of its own, and what it guesses is masculine.
	isKnown = isKnown || facts.IsPerson && field(genderField) == string(feat.Fem)
	facts.Plural = full.IsPlural() || isCoordination
	switch saysPlural := field(numberField) == string(feat.Plur); {
	case saysPlural && !facts.Plural:
		// The "they" of one person.
		facts.IsPerson = facts.IsPerson || !facts.IsName
	case isKnown || facts.Plural:
		facts.Plural, facts.Gender = saysPlural, feat.Value(field(genderField))
		facts.Pronoun = Forms{field(subjectField), field(objectField), field(ownerField)}
	}
	return facts
}

func (p Phrase) addTo(g *records.Graph) string {
	id := strconv.Itoa(len(g.Nodes))
	g.Nodes = append(g.Nodes, graphs.Node{ID: id, Lemma: p.Lemma, POS: p.POS, Feats: p.Feats})
	for _, part := range p.Parts {
		to := part.addTo(g)
		g.Edges = append(g.Edges, graphs.Edge{From: id, To: to, Role: part.Role})
	}
	return id
}

// classify reads a tagged word, and gives a person's name the gender that its title or the dictionary tells.
// Grammar guesses what any other name stands for; isKnown is false then.
func (r *Reader) classify(n *tree.Node) (facts Facts, isKnown bool) {
	about := r.language.Words.About(n.Lemma)
	facts.IsPronoun = n.POS == upos.Pron || n.Lemma == "_"
	facts.IsName = n.POS == upos.Propn
	facts.IsPerson = about.Is(lexicon.Person) && !about.Is(lexicon.Place) && !(facts.IsName && n.Has(feat.Definite))
	if !facts.IsName {
		return facts, true
	}
	for _, word := range append([]*tree.Node{n}, n.Children...) {
		if word == n || word.Role == role.Name {
			gender, isPerson := r.bearerOf(word.Lemma)
			if isPerson && (word != n || !n.Has(feat.Definite)) {
				facts.IsPerson = true
				n.Set(feat.Gender, cmp.Or(n.Feat(feat.Gender), gender))
			}
		}
	}
	isThing := !facts.IsPerson && (about.Is(lexicon.Place|lexicon.Organization) || n.Has(feat.Definite))
	return facts, isThing || n.Has(feat.Gender) || r.language.Words.User.Get(n.Lemma, lexicon.Gender) != ""
}

// bearerOf reads the titles of a name, and then its first name.
func (r *Reader) bearerOf(name string) (gender feat.Value, isPerson bool) {
	words := strings.Fields(name)
	for ; len(words) > 0 && IsTitle(words[0]); words = words[1:] {
		gender, isPerson = cmp.Or(gender, feat.Value(lists.Titles.Field(strings.ToLower(words[0]), 0))), true
	}
	if isPerson && len(words) < 2 {
		// One word after a title is a surname.
		return gender, true
	}
	about := r.language.Words.About(strings.Join(words, " "))
	if !about.Is(lexicon.Person) || about.Is(lexicon.Place) {
		return gender, isPerson
	}
	return cmp.Or(gender, feat.Value(about.Gender)), true
}

// firstOption stands in for the models, none of whose choices changes a pronoun.
type firstOption struct{}

func (firstOption) Choose(_ grammar.Decision, _ *tree.Node, options ...string) string {
	if len(options) == 0 {
		return ""
	}
	return options[0]
}
