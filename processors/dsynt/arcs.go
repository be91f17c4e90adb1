package dsynt

import (
	"slices"
	"strings"

	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/learners/learn"
	"utter/schemas"
)

// arc is a candidate edge of the tree. It stands for one link of the graph,
// read forwards or backwards; a relative clause's arc may span several.
type arc struct {
	head, dependent, link int
	label                 role.Role
	distance              string
	// penalty is grammar's own judgement, which outweighs any learned score.
	penalty float32
}

const (
	// unsayable is the penalty of an arc that no usual construction expresses. It
	// is there so that every connected graph has a tree.
	unsayable = 1000
	// unlikely is the penalty of a relative clause on a word that seldom has one.
	// Treebanks mark no coreference, so they cannot teach this.
	unlikely = 10
)

func (g *graph) candidates() []arc {
	arcs := make([]arc, 0, 2*len(g.Links))
	for i, link := range g.Links {
		arcs = append(arcs, arc{head: link.From, dependent: link.To, link: i, label: roleOf(link), distance: "forward"})
		back := arc{head: link.To, dependent: link.From, link: i, label: role.Relative, distance: "back"}
		back.penalty = g.relativePenalty(link.To)
		if roleOf(link).IsArgument() && g.sharesSetting(link.From) {
			back.penalty += unlikely
		}
		if roleOf(link) == role.A1 && !g.clause(link.From) {
			back.label, back.penalty = role.Modifier, 0
		}
		above := g.climb(link)
		switch {
		case roleOf(link).MemberNumber() > 0:
			back.penalty = 2 * unsayable
		case above != link.From && above != link.To && g.clause(above):
			far := back
			far.dependent, far.label, far.distance, far.penalty = above, role.Relative, "far", g.relativePenalty(link.To)+unlikely/2
			arcs = append(arcs, far)
			fallthrough
		case above != link.From, back.label == role.Relative && !g.clause(link.From):
			back.penalty = unsayable
		}
		arcs = append(arcs, back)
	}
	return arcs
}

// relativePenalty steers a clause that shares several nodes with the rest of
// the graph to the object: "he sold the car that he bought".
func (g *graph) relativePenalty(node int) (penalty float32) {
	if g.pos[node] == upos.Pron {
		penalty = 2 * unlikely
	}
	subjectOf := 0
	for _, i := range g.in[node] {
		if roleOf(g.Links[i]) == role.A1 && g.clause(g.Links[i].From) {
			subjectOf++
		}
	}
	if subjectOf > 1 || subjectOf == 1 && g.core(node) != node && len(g.in[node]) > 1 {
		penalty += unlikely
	}
	return penalty
}

// sharesSetting finds a clause whose place or time is said elsewhere too, and so is its likeliest noun: "the shop where you bought it".
func (g *graph) sharesSetting(clause int) bool {
	return slices.ContainsFunc(g.out[clause], func(i int) bool {
		label := roleOf(g.Links[i])
		isElsewhere := func(j int) bool { return j != i && roleOf(g.Links[j]) != role.A1 }
		return (label == role.Place || label == role.Time) && slices.ContainsFunc(g.in[g.Links[i].To], isElsewhere)
	})
}

func (g *graph) topPenalty(node int) float32 {
	for _, i := range g.in[node] {
		// Only a noun can be the top and also play a part in a clause, its relative clause.
		if link := g.Links[i]; roleOf(link) != role.A1 &&
			(g.verb(g.core(node)) || !g.clause(link.From) || roleOf(link).MemberNumber() > 0) {
			return unsayable
		}
	}
	return 0
}

// An arc's atoms are its own, then those of its dependent, then those of its head.
// A top is described as a dependent.
var arcAtoms = strings.Fields(`label role distance marker path
	lemma pos feats tense type in out degree
	head.lemma head.pos head.feats head.tense head.type head.in head.out head.degree`)

const nodeAtoms = 8

var arcTemplates = learn.Table(`
	label role distance, label role distance marker, label distance lemma, label distance head.lemma, label distance lemma head.lemma
	label role distance pos head.pos, label role distance pos tense head.pos head.tense, label role distance head.pos head.feats
	label role distance pos feats, label role distance pos in, label role distance head.pos head.in, label role distance in head.in
	label role distance pos out, label role distance head.pos head.out, label role distance pos tense degree
	label role distance type head.type
	label role distance path, label role distance path pos head.pos, label role path head.tense, label role path head.lemma`)

var topTemplates = learn.Table(`
	pos, lemma, pos tense, pos feats, type, pos type, pos in, pos out, pos tense in out, pos tense degree, lemma in, type in`)

func (g *graph) describe() [][nodeAtoms]uint64 {
	described := make([][nodeAtoms]uint64, len(g.Concepts))
	for node, concept := range g.Concepts {
		values := [nodeAtoms]string{
			strings.ToLower(concept.Lemma), string(g.pos[node]), string(concept.Feats), string(g.feat(g.core(node), feat.Tense)),
			string(g.feat(node, feat.ClauseType)),
			g.roleList(g.in[node]), g.roleList(g.out[node]), learn.Bucket(len(g.in[node]) + len(g.out[node])),
		}
		for i, value := range values {
			described[node][i] = learn.Hash(value)
		}
	}
	return described
}

// features of an arc whose head hangs by the label path, or of a top if a.head is schemas.None.
func (s *search) features(into []uint64, a arc, path role.Role) []uint64 {
	var space [5 + 2*nodeAtoms]uint64
	if a.head == schemas.None {
		return s.model.tops.Append(into, append(space[:5], s.described[a.dependent][:]...)[:len(space)])
	}
	link := s.Links[a.link]
	values := append(space[:0], learn.Hash(string(plainRole(a.label))), learn.Hash(string(plainRole(roleOf(link)))), learn.Hash(a.distance),
		learn.Hash(link.Marker), learn.Hash(string(plainRole(path))))
	values = append(append(values, s.described[a.dependent][:]...), s.described[a.head][:]...)
	return s.model.arcs.Append(into, values)
}
