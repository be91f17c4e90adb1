package derive

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
)

const (
	// largestTried is the number of nodes past which a graph is left as it was read, and mostTrials bounds the work on any other.
	largestTried = 150
	mostTrials   = 120
)

// repairer does what an author does with a first draft: it pins a word where the grammar
// and the lexicon would give another, and leaves out a pin that they make needless.
type repairer struct {
	*builder
	language grammar.Language
	wanted   []said
	best     verdict
	trials   int
}

func (b *builder) repair(language grammar.Language) {
	r := &repairer{builder: b, language: language, wanted: b.wanted()}
	r.best = b.try(language, r.wanted)
	for i := len(b.edges) - 1; i >= 0; i-- {
		r.dropPronoun(i)
	}
	for i := range b.edges {
		r.mendLink(i)
	}
	for _, n := range b.nodes {
		r.mendWord(n)
	}
}

// passes keeps the verdict on the graph as it now stands, if that is accepted.
func (r *repairer) passes(accepts func(v verdict) bool) bool {
	if r.trials++; r.trials > mostTrials {
		return false
	}
	v := r.try(r.language, r.wanted)
	if !accepts(v) {
		return false
	}
	r.best = v
	return true
}

func (r *repairer) isBetter(v verdict) bool  { return v.faults < r.best.faults }
func (r *repairer) isNoWorse(v verdict) bool { return v.faults <= r.best.faults && !v.addsTo(r.best) }

// onlyMends keeps a change of grammemes from buying one right word with a wrong one.
func (r *repairer) onlyMends(v verdict) bool { return r.isBetter(v) && !v.addsTo(r.best) }

func (r *repairer) isFaulty(tokens ...*ud.Token) bool {
	return slices.ContainsFunc(tokens, func(t *ud.Token) bool { return r.best.hosts[t] })
}

// dropPronoun takes back an understood subject that would be said.
func (r *repairer) dropPronoun(i int) {
	e, edges := r.edges[i], r.edges
	if !e.reentrant || !r.isFaulty(e.from.token, e.from.token.Parent) {
		return
	}
	feats := e.from.feats
	if e.from.pos == upos.Verb && !feats.Has(feat.Voice, feat.VerbForm) {
		e.from.set(feat.Voice, feat.Act)
	}
	if r.edges = slices.Concat(edges[:i], edges[i+1:]); !r.passes(r.isBetter) {
		r.edges, e.from.feats = edges, feats
	}
}

func (r *repairer) mendLink(i int) {
	e := r.edges[i]
	if e.phrase == nil {
		return
	}
	for _, label := range r.unmarkedRoles(e) {
		if r.edges[i].role, r.edges[i].marker = label, ""; r.passes(r.isNoWorse) {
			return
		}
		r.edges[i] = e
	}
	for _, other := range r.otherLinks(e) {
		if kept := r.edges[i]; other != kept && r.isFaulty(e.phrase, e.to.token, r.hostOfPronoun(e)) {
			if r.edges[i] = other; !r.passes(r.isBetter) {
				r.edges[i] = kept
			}
		}
	}
}

// unmarkedRoles lists the roles that might give an edge's word with no marker.
func (r *repairer) unmarkedRoles(e edge) []role.Role {
	switch {
	case e.marker == "":
	case e.marker == grammar.Nothing, e.role.MemberNumber() > 0:
		return []role.Role{e.role}
	case e.role == role.Adjunct && (e.phrase.Is(dep.OblArg) || e.from.pos == upos.Adj && !e.phrase.Clause()):
		return slices.DeleteFunc([]role.Role{role.A2, role.A3}, func(label role.Role) bool { return r.has(e.from, label) })
	}
	return nil
}

func (r *repairer) has(n *node, label role.Role) bool {
	return slices.ContainsFunc(r.edges, func(e edge) bool { return e.from == n && e.role == label })
}

func (r *repairer) hostOfPronoun(e edge) *ud.Token {
	if r.relativeOf[e.phrase] == nil {
		return nil
	}
	return e.from.token
}

// otherLinks lists the other ways to write an edge, those with no marker first.
func (r *repairer) otherLinks(e edge) (others []edge) {
	with := func(label role.Role, marker string) {
		other := e
		other.role, other.marker = label, marker
		others = append(others, other)
	}
	word, isClause := r.spokenLink(e), e.to.token.Clause() && r.relativeOf[e.phrase] == nil && e.from.token.Parent != e.phrase
	switch {
	case e.role == role.Name:
		return nil
	case isClause && e.phrase.Finite() && e.marker == "" && !r.reading.NeedsComma(e.phrase) && word == "":
		// Where no comma sets a clause off, its complementizer is a free choice.
		return nil
	case e.role == role.Owner && !r.has(e.from, role.A2) && word != "" && !e.phrase.Is(dep.NmodPoss):
		with(role.A2, "")
	case word != "" || isClause || e.phrase.Feat(feat.Case) == "":
	case e.role == role.A3:
		// The case shows that the treebank's relation is not the role.
		with(role.A2, "")
	case e.role == role.A2 && e.from.pos == upos.Verb && !r.has(e.from, role.A3):
		with(role.A3, "")
	case e.phrase.Is(dep.Nmod, dep.Appos, dep.Dep) && e.role != role.Owner:
		with(role.Owner, "")
	}
	with(e.role, cmp.Or(word, grammar.Nothing))
	if r.relativeOf[e.phrase] != nil && word == "" {
		with(e.role, e.phrase.Lower())
	}
	if showsCase := e.phrase.Feat(feat.Case) != "" || e.phrase.Child(dep.Det).Feat(feat.Case) != ""; showsCase &&
		word != "" && !isClause && !e.role.IsArgument() && e.role.MemberNumber() == 0 {
		with(role.Goal, word)
		with(role.Place, word)
	}
	return others
}

// spokenLink is the preposition or the subordinator that the sentence has on an edge.
func (r *repairer) spokenLink(e edge) string {
	isPredicate := e.from.token.Is(dep.Cop) && e.from.token.Parent == e.phrase
	if word := introducers(e.phrase, dep.Case); isPredicate || word != "" && e.phrase.Child(dep.Cop) == nil {
		return word
	}
	return cmp.Or(r.marker(e.phrase), introducers(e.phrase, dep.Mark))
}

func (r *repairer) mendWord(n *node) {
	t := n.token
	around := append(t.All(dep.Det, dep.Amod, dep.Nummod, dep.Acl, dep.Cop), t)
	if t.Is(dep.Cop) {
		around = append(around, t.Parent)
	}
	if t.Is(dep.Nsubj, dep.Obj) {
		around = append(around, t.Parent, t.Parent.Child(dep.Cop))
	}
	if !r.isFaulty(around...) {
		return
	}
	var tried []ud.Cited
	for at := 0; r.isFaulty(around...); at++ {
		kept := ud.Cited{Lemma: n.lemma, POS: n.pos, Feats: n.feats}
		others := r.reading.Alternatives(t, kept)
		if at >= len(others) {
			return
		}
		if other := others[at]; other != kept && !slices.Contains(tried, other) && strings.TrimSpace(other.Lemma) != "" {
			if n.lemma, n.pos, n.feats, tried = other.Lemma, other.POS, other.Feats, append(tried, other); !r.passes(r.onlyMends) {
				n.lemma, n.pos, n.feats = kept.Lemma, kept.POS, kept.Feats
			}
		}
	}
}
