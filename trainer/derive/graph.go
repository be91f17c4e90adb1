package derive

import (
	"cmp"
	"slices"
	"strconv"

	"utter/internal/formats/canon"
	"utter/internal/formats/graphs"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
	"utter/schemas"
)

type node struct {
	token *ud.Token
	lemma string
	pos   upos.Tag
	feats feat.Set
}

func (n *node) set(name feat.Name, value feat.Value) { n.feats = n.feats.With(name, value) }

type edge struct {
	from, to  *node
	role      role.Role
	marker    string
	reentrant bool
	// phrase is the word whose preposition or subordinator the edge would pin, if there is one.
	phrase *ud.Token
}

// phrase is what one content word becomes. Most words are one node, and all
// four fields are that node.
type phrase struct {
	word *node
	// predicate is the word, or the coordination of it under one copula.
	predicate *node
	// clause takes the subject: it is the word, or a copula that had to stay.
	clause *node
	// whole is what the word's head sees: the clause, or its coordination.
	whole *node
}

type builder struct {
	sentence *ud.Sentence
	reading  ud.Reading
	nodes    []*node
	edges    []edge
	phrases  map[*ud.Token]*phrase
	// relativeOf maps a relative pronoun to its clause.
	relativeOf map[*ud.Token]*ud.Token
	// placed holds the words whose edge was made with their coordination or measure.
	placed map[*ud.Token]bool
	// coordinator holds the conjunctions that head a coordination.
	coordinator map[*ud.Token]bool
}

func graphInput(s *ud.Sentence, reading ud.Reading) *Input {
	b := &builder{
		sentence: s, reading: reading, phrases: map[*ud.Token]*phrase{},
		relativeOf: map[*ud.Token]*ud.Token{}, placed: map[*ud.Token]bool{}, coordinator: map[*ud.Token]bool{},
	}
	b.findRelativePronouns()
	b.findCoordinators()
	b.addNodes(s.Root)
	b.group(s.Root)
	for _, t := range s.Words {
		if b.phrases[t] != nil {
			b.addEdges(t)
			b.enclose(t)
		}
	}
	b.rankNameParts()
	b.setClauseType()
	in := b.input()
	pack, ok := reading.(interface{ Language() grammar.Language })
	if graph, _ := in.Record.(*schemas.SemGraph); !ok || len(b.nodes) > largestTried || !isValid(graph) {
		return in
	}
	b.repair(pack.Language())
	return b.input()
}

func isValid(graph *schemas.SemGraph) bool {
	_, err := graph.Normalize()
	return err == nil
}

func (b *builder) newNode(t *ud.Token, lemma string, pos upos.Tag) *node {
	n := &node{token: t, lemma: lemma, pos: pos}
	b.nodes = append(b.nodes, n)
	return n
}

func (b *builder) link(from, to *node, label role.Role, marker string) {
	b.edges = append(b.edges, edge{from: from, to: to, role: label, marker: marker})
}

// linkPhrase is link for the edge that a word's preposition or subordinator belongs to.
func (b *builder) linkPhrase(from, to *node, t *ud.Token, label role.Role, marker string) {
	b.edges = append(b.edges, edge{from: from, to: to, role: label, marker: marker, phrase: t})
}

// share adds an edge to a node that the tree reaches another way.
func (b *builder) share(from, to *node, label role.Role) {
	taken := slices.ContainsFunc(b.edges, func(e edge) bool { return e.from == from && e.to == to && e.role == label })
	if from != to && !taken {
		b.edges = append(b.edges, edge{from: from, to: to, role: label, reentrant: true})
	}
}

// draft is the graph so far. A node's id is its place in nodes.
func (b *builder) draft() (graph *schemas.SemGraph, reentrant map[schemas.Edge]bool) {
	graph, reentrant = &schemas.SemGraph{Header: schemas.Header{Dialect: schemas.DialectGraph}}, map[schemas.Edge]bool{}
	idOf := map[*node]string{}
	for i, n := range b.nodes {
		idOf[n] = strconv.Itoa(i)
		graph.Nodes = append(graph.Nodes, schemas.Node{ID: idOf[n], Lemma: n.lemma, POS: string(n.pos), Feats: validFeats(n)})
	}
	graph.Top = idOf[b.phrases[b.sentence.Root].whole]
	for _, e := range b.edges {
		written := schemas.Edge{From: idOf[e.from], To: idOf[e.to], Role: string(e.role), Marker: e.marker}
		graph.Edges, reentrant[written] = append(graph.Edges, written), e.reentrant
	}
	return graph, reentrant
}

func (b *builder) nodeOf(draftID string) *node {
	at, _ := strconv.Atoi(draftID)
	return b.nodes[at]
}

// input names and lists the nodes in canonical order, which says nothing of the sentence's.
func (b *builder) input() *Input {
	draft, _ := b.draft()
	top := b.phrases[b.sentence.Root].whole
	source, _ := canon.Graph(draft)

	graph := &schemas.SemGraph{Header: schemas.Header{ID: b.sentence.ID, Dialect: schemas.DialectGraph}}
	in := &Input{Sentence: b.sentence, Record: graph, Token: map[string]*ud.Token{}, Reentrant: map[schemas.Edge]bool{}}
	place := map[*node]int{}
	for i, concept := range source.Concepts {
		n := b.nodeOf(concept.ID)
		place[n], in.Token[nodeID(i)] = i, n.token
		graph.Nodes = append(graph.Nodes, schemas.Node{ID: nodeID(i), Lemma: n.lemma, POS: string(n.pos), Feats: validFeats(n)})
	}
	graph.Top = nodeID(place[top])
	edges := slices.SortedFunc(slices.Values(b.edges), func(x, y edge) int {
		return cmp.Or(place[x.from]-place[y.from], place[x.to]-place[y.to], cmp.Compare(x.role, y.role), cmp.Compare(x.marker, y.marker))
	})
	for _, e := range edges {
		written := schemas.Edge{From: nodeID(place[e.from]), To: nodeID(place[e.to]), Role: string(e.role), Marker: e.marker}
		if reentrant, seen := in.Reentrant[written]; seen {
			in.Reentrant[written] = reentrant && e.reentrant
			continue
		}
		graph.Edges = append(graph.Edges, written)
		in.Reentrant[written] = e.reentrant
	}
	return in
}

func nodeID(place int) string { return "n" + strconv.Itoa(place+1) }

// validFeats leaves out the values of a treebank that the graph format does not have.
func validFeats(n *node) (feats map[string]string) {
	for name, value := range schemas.Feats(n.feats).All() {
		// An error is such a value.
		_ = graphs.SetGrammeme(&feats, name, value)
	}
	return feats
}
