package document

import (
	"cmp"
	"slices"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/messages/mentions"
)

// sentence is one that is being built.
type sentence struct {
	*planner
	Sentence
	number      int
	uses        []use
	hasFronting bool
	// best is the most prominent use of each node that the sentence names, and forms is how those said before are said now.
	best  map[*node]use
	forms map[*node]Form
	err   error
}

func (p *planner) plan(number int, t top, document records.Graph) (Sentence, error) {
	if t.paragraph != p.beforeTop.paragraph {
		p.before, p.beforeTop = nil, top{}
	}
	s := &sentence{planner: p, number: number, best: map[*node]use{}, forms: map[*node]Form{}}
	s.Sentence = Sentence{Graph: records.Graph{ID: document.ID, Lang: document.Lang}, Paragraph: t.paragraph}
	s.Graph.Nodes, s.Graph.Edges = make([]graphs.Node, 0, t.size+1), make([]graphs.Edge, 0, t.size)
	s.survey(use{node: t.node, place: mentions.Place{Function: mentions.Subject, Main: true}}, true, true)
	s.Graph.Top = s.say(t.node)
	if s.err != nil {
		return Sentence{}, s.err
	}
	for _, u := range s.uses {
		p.note(u, number, s.forms[u.node])
	}
	p.before, p.beforeTop = s.uses, t
	return s.Sentence, nil
}

// survey lists where the sentence mentions things. A main clause is the top, or a member of it.
func (s *sentence) survey(u use, refers, isMain bool) {
	n, isOwn := u.node, u.sentence == s.number
	if refers && u.entity().isThing() {
		s.uses = append(s.uses, u)
		if best, ok := s.best[n]; !ok || u.place.Outranks(best.place) {
			s.best[n] = u
		}
		if isOwn && n.ref == nil && !n.isSurveyed && !u.isInert {
			s.heads[headOf(n)]++
		}
	}
	if !isOwn || n.isSurveyed {
		return
	}
	n.isSurveyed, s.hasFronting = true, s.hasFronting || n.has(feat.Front)
	for _, a := range n.below {
		lower := use{node: a.to, head: n, place: mentions.Place{Function: functionOf(n, a), Main: isMain}, isInert: a.role == role.Time}
		switch subject := n.child(role.A1); {
		case a.isMember():
			lower.place.Main, lower.isInert = u.place.Main, u.isInert
		case a.role == role.Owner:
			lower.place.Main = u.place.Main && u.place.Function != mentions.Owner
		case a.role == role.Appos && a.to.isThing():
			n.kind = cmp.Or(n.kind, a.to)
		case a.role == role.A2 && a.edge.Marker == "" && subject != nil && s.words.IsCopula(n.Lemma):
			if lower.isInert = true; a.to.has(feat.Definite) && !n.has(feat.Polarity) {
				subject.entity().kind = cmp.Or(subject.entity().kind, a.to)
			}
		}
		s.survey(lower, !a.describes(), isMain && a.isMember())
	}
}

func functionOf(head *node, a arc) mentions.Function {
	isPassive := head.feat(feat.Voice) == feat.Pass
	switch {
	case a.edge.Marker != "":
	case a.role == role.A1 && !isPassive, a.role == role.A2 && isPassive:
		return mentions.Subject
	case a.role.IsComplement():
		return mentions.Object
	case a.role == role.Owner:
		return mentions.Owner
	}
	return mentions.Oblique
}

// say adds a node to the sentence, once, and gives its id there.
func (s *sentence) say(n *node) string {
	thing := n.entity()
	switch {
	case n.ref != nil && n.sentence != s.number:
		return s.say(thing)
	case n.ref != nil && thing.sentence == s.number && (n.pin == "" || n.pin == Pronoun) && n.Feats == nil && n.below == nil:
		// Within a sentence, grammar words a shared node.
		return s.say(thing)
	case n.saidIn == s.number:
		return n.ID
	}
	n.saidIn = s.number
	if thing == n && n.sentence == s.number {
		s.add(n.Node, n)
	} else {
		s.sayAgain(n)
	}
	for _, a := range n.below {
		if n.sentence == s.number && s.err == nil {
			s.link(a, n.ID, s.say(a.to))
		}
	}
	return n.ID
}

func (s *sentence) add(word graphs.Node, source *node) {
	if s.Graph.Nodes = append(s.Graph.Nodes, word); len(s.Graph.Nodes) > graphs.MaxNodes {
		s.err = cmp.Or(s.err, graphs.ErrNodeLimit)
	}
	if word.ID != source.ID {
		if s.Sources == nil {
			s.Sources = map[string]string{}
		}
		s.Sources[word.ID] = source.ID
	}
}

func (s *sentence) link(a arc, upper, lower string) {
	s.Graph.Edges = append(s.Graph.Edges, a.between(upper, lower))
}

// formOf settles how a node of an earlier sentence, or a REF, is said.
func (s *sentence) formOf(n *node) Form {
	thing := n.entity()
	u, isUsed := s.best[n]
	switch pin := cmp.Or(n.pin, thing.pin); {
	case n.ref != nil && n.pin != "", pin != "" && (isUsed || !thing.isThing()):
		return pin
	case thing.isClause() && thing == s.beforeTop.node && len(s.Graph.Nodes) > 0 && s.words.ClausePronoun() != "":
		return Pronoun
	case !thing.isThing():
		return Full
	case !isUsed:
		// It is named inside a description.
		s.uses = append(slices.Clip(s.uses), use{node: n, place: mentions.Place{Function: mentions.Oblique}})
		return Short
	}
	return s.choose(u, s)
}
