package faithful_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// packFault makes a pack treat one node of the graph wrongly.
type packFault struct {
	name string
	// fits is asked of a deep tree's nodes, and spoil is done to one of them.
	fits  func(*tree.Node) bool
	spoil func(*tree.Node, vocabulary, *rand.Rand)
	// when is the job of the pack that has the fault.
	when moment
	// inFormsAlone is set if the faulty forms are also put into the sound sentence, under its lemmas and tags.
	inFormsAlone bool
}

type moment int

const (
	beforeGrammar moment = iota
	afterGrammar
	inInflection
)

type faultyPack struct {
	grammar.Generator
	concept int
	when    moment
	spoil   func(*tree.Node)
}

func (p faultyPack) spoilIn(t *tree.Tree, when moment) {
	for _, n := range t.Nodes {
		if p.when == when && n.Node == p.concept && n.Mention == "" {
			p.spoil(n)
		}
	}
}

func (p faultyPack) Transduce(t *tree.Tree, chooser grammar.Chooser) {
	p.spoilIn(t, beforeGrammar)
	p.Generator.Transduce(t, chooser)
	p.spoilIn(t, afterGrammar)
}

func (p faultyPack) Inflect(n *tree.Node) (string, bool) {
	if p.when == inInflection && n.Node == p.concept && n.Mention == "" {
		spoilt := *n
		p.spoil(&spoilt)
		n = &spoilt
	}
	return p.Generator.Inflect(n)
}

// setting changes a grammeme to another of the values.
func setting(name feat.Name, values ...feat.Value) func(*tree.Node, vocabulary, *rand.Rand) {
	return func(n *tree.Node, _ vocabulary, random *rand.Rand) {
		n.Set(name, other(random, n.Feat(name), values...))
	}
}

func having(name feat.Name) func(*tree.Node) bool {
	return func(n *tree.Node) bool { return n.Has(name) && n.Members() == nil }
}

// isPlainClause leaves out the clauses whose tense another grammeme may override.
func isPlainClause(n *tree.Node) bool {
	isFinite := n.Has(feat.Tense) || n.Parent == nil && n.ByRole(role.A1) != nil && grammar.IsVerb(n)
	return isFinite && n.Members() == nil && !n.IsMember() && !n.Feats.Has(feat.Mood, feat.Modal) && n.POS != upos.Aux
}

func isCommonNoun(n *tree.Node) bool {
	return n.POS == upos.Noun && !n.Literal() && !n.IsMember() && n.Members() == nil && !grammar.IsTensed(n)
}

func isPersonal(n *tree.Node) bool {
	for _, v := range vocabularies {
		if n.POS == upos.Pron && slices.Contains(v.pronouns, n.Lemma) && n.Feats == "" {
			return true
		}
	}
	return false
}

func isNegatedClause(n *tree.Node) bool {
	// "Never" and its like say the negation themselves.
	return n.Has(feat.Polarity) && isPlainClause(n) && n.ByRole(role.Modifier) == nil
}

func isPlainSubject(n *tree.Node) bool {
	return n.Role == role.A1 && n.Mention == "" && n.Members() == nil && !n.Has(feat.Polarity)
}

func setModal(n *tree.Node, v vocabulary, random *rand.Rand) {
	n.Set(feat.Modal, feat.Value(other(random, string(n.Feat(feat.Modal)), v.modals...)))
}

func swapFunctionWords(n *tree.Node, v vocabulary, _ *rand.Rand) {
	for _, child := range n.Children {
		if swapped := v.swaps[child.Lemma]; grammar.IsFunctionWord(child) && swapped != "" {
			child.Lemma = swapped
			return
		}
	}
}

var packFaults = []packFault{
	{name: "another word", when: inInflection, inFormsAlone: true,
		fits: func(n *tree.Node) bool {
			return n.IsA(upos.Noun, upos.Verb, upos.Adj, upos.Adv) && !n.Literal() && !n.Has(feat.Existential)
		},
		spoil: func(n *tree.Node, v vocabulary, _ *rand.Rand) { n.Lemma = v.content[0] }},
	{name: "wrong tense", inFormsAlone: true, fits: func(n *tree.Node) bool { return isPlainClause(n) && n.Has(feat.Tense) },
		spoil: setting(feat.Tense, feat.Pres, feat.Past, feat.Fut)},
	{name: "added tense", inFormsAlone: true, fits: func(n *tree.Node) bool { return isPlainClause(n) && !n.Has(feat.Tense) },
		spoil: setting(feat.Tense, feat.Past, feat.Fut)},
	{name: "added aspect", fits: func(n *tree.Node) bool { return isPlainClause(n) && !n.Has(feat.Aspect) },
		spoil: setting(feat.Aspect, feat.Perf, feat.Prog)},
	{name: "wrong or dropped aspect", fits: having(feat.Aspect), spoil: setting(feat.Aspect, "", feat.Perf, feat.Prog)},
	{name: "added mood", fits: isPlainClause, spoil: setting(feat.Mood, feat.Cnd, feat.Pot, feat.Nec)},
	{name: "wrong or dropped mood", fits: func(n *tree.Node) bool { return n.Has(feat.Mood) && !n.Has(feat.Modal) && n.Members() == nil },
		spoil: setting(feat.Mood, "", feat.Cnd, feat.Nec)},
	{name: "wrong voice", fits: func(n *tree.Node) bool {
		return isPlainClause(n) && n.ByRole(role.A1) != nil && n.ByRole(role.A2) != nil
	},
		spoil: func(n *tree.Node, _ vocabulary, _ *rand.Rand) {
			n.Set(feat.Voice, map[bool]feat.Value{true: feat.Act, false: feat.Pass}[n.Feat(feat.Voice) == feat.Pass])
		}},
	{name: "wrong modal", inFormsAlone: true, fits: having(feat.Modal), spoil: setModal},
	{name: "dropped modal", fits: having(feat.Modal), spoil: setting(feat.Modal, "")},
	{name: "added modal", fits: isPlainClause, spoil: setModal},
	{name: "dropped negation", fits: isNegatedClause, spoil: setting(feat.Polarity, "")},
	{name: "added negation", spoil: setting(feat.Polarity, feat.Neg),
		fits: func(n *tree.Node) bool { return !n.Has(feat.Polarity) && (isPlainClause(n) || isCommonNoun(n)) }},
	{name: "negation of another word",
		fits: func(n *tree.Node) bool { return n.Has(feat.Polarity) && grammar.IsVerb(n) && n.Any(isPlainSubject) },
		spoil: func(n *tree.Node, _ vocabulary, _ *rand.Rand) {
			grammar.MoveGrammemes(n, n.ByRole(role.A1), feat.Polarity)
		}},
	{name: "wrong number", inFormsAlone: true, fits: func(n *tree.Node) bool { return isCommonNoun(n) && n.IsPlural() },
		spoil: setting(feat.Number, feat.Sing)},
	{name: "added plural", inFormsAlone: true, spoil: setting(feat.Number, feat.Plur),
		fits: func(n *tree.Node) bool {
			return isCommonNoun(n) && !n.IsPlural() && n.ByRole(role.Modifier) == nil && n.Role != role.Time
		}},
	{name: "wrong or dropped degree", fits: (*tree.Node).IsGraded, spoil: func(n *tree.Node, v vocabulary, random *rand.Rand) {
		n.Set(feat.Degree, other(random, n.Feat(feat.Degree), v.degrees...))
	}},
	{name: "added degree", fits: func(n *tree.Node) bool {
		return n.POS == upos.Adj && !n.Has(feat.Degree) && !strings.Contains(n.Lemma, " ")
	},
		spoil: setting(feat.Degree, feat.Cmp, feat.Sup)},
	{name: "wrong definiteness", inFormsAlone: true, fits: func(n *tree.Node) bool { return isCommonNoun(n) && n.Has(feat.Definite) },
		spoil: setting(feat.Definite, feat.Def, feat.Ind)},
	{name: "dropped definiteness", spoil: setting(feat.Definite, ""),
		// An owner before a noun makes it definite, and French has "du café" for what is indefinite.
		fits: func(n *tree.Node) bool {
			return isCommonNoun(n) && (n.IsDefinite() && n.ByRole(role.Owner) == nil || n.IsIndefinite() && n.Role != role.A2)
		}},
	{name: "added definiteness", spoil: setting(feat.Definite, feat.Def, feat.Ind),
		fits: func(n *tree.Node) bool { return isCommonNoun(n) && !n.Has(feat.Definite) && n.Role != role.Time }},
	{name: "wrong pronoun", inFormsAlone: true, fits: isPersonal,
		spoil: func(n *tree.Node, v vocabulary, random *rand.Rand) { n.Lemma = other(random, n.Lemma, v.pronouns...) }},
	{name: "wrong marker", inFormsAlone: true, fits: func(n *tree.Node) bool { return grammar.Spoken(n.Marker) != "" },
		spoil: func(n *tree.Node, v vocabulary, random *rand.Rand) { n.Marker = other(random, n.Marker, v.markers...) }},
	{name: "dropped marker", fits: func(n *tree.Node) bool { return grammar.Spoken(n.Marker) != "" },
		spoil: func(n *tree.Node, _ vocabulary, _ *rand.Rand) { n.Marker = grammar.Nothing }},
	{name: "wrong entry in a table of function words", when: afterGrammar, inFormsAlone: true, spoil: swapFunctionWords,
		fits: func(n *tree.Node) bool { return n.Feats.Has(feat.Definite, feat.Modal, feat.Aspect, feat.Polarity) }},
	{name: "swapped arguments",
		fits: func(n *tree.Node) bool {
			return isPlainClause(n) && grammar.IsVerb(n) && n.ByRole(role.A1) != nil && n.ByRole(role.A2) != nil
		},
		spoil: func(n *tree.Node, _ vocabulary, _ *rand.Rand) {
			agent, patient := n.ByRole(role.A1), n.ByRole(role.A2)
			agent.Role, patient.Role = role.A2, role.A1
		}},
	{name: "swapped members", fits: func(n *tree.Node) bool { return len(n.Members()) > 1 },
		spoil: func(n *tree.Node, _ vocabulary, _ *rand.Rand) {
			members := n.Members()
			members[0].Role, members[1].Role = members[1].Role, members[0].Role
		}},
	{name: "wrong conjunction", inFormsAlone: true, fits: func(n *tree.Node) bool { return len(n.Members()) > 1 },
		spoil: func(n *tree.Node, v vocabulary, random *rand.Rand) {
			n.Lemma = other(random, n.Lemma, v.conjunctions...)
		}},
	{name: "question or statement",
		fits: func(n *tree.Node) bool { return n.Parent == nil && isPlainClause(n) && n.ByRole(role.Parataxis) == nil },
		spoil: func(n *tree.Node, _ vocabulary, _ *rand.Rand) {
			n.Set(feat.ClauseType, map[bool]feat.Value{true: feat.Dec, false: feat.Int}[n.Asks()])
		}},
}

// run gives the words of a faulty pack, or nil if the fault has no place or does not show.
func (f packFault) run(t *testing.T, lang string, e example, random *rand.Rand) []schemas.Word {
	t.Helper()
	target := pick(random, tree.New(e.deep.Hypotheses[0].Words).Nodes, func(n *tree.Node) bool { return n.Mention == "" && f.fits(n) })
	if target == nil {
		return nil
	}
	r, seed := realizerOf(t, lang), random.Uint64()
	r.language.Generator = faultyPack{r.language.Generator, target.Node, f.when, func(n *tree.Node) {
		f.spoil(n, vocabularies[lang], rand.New(rand.NewPCG(seed, 0)))
	}}
	words := r.say(e.deep)
	if showsAlike(f, target.Node, e.words, words) {
		return nil
	}
	return words
}

// showsAlike finds a fault that leaves a homograph, such as the past of "put". The order of the words is the model's, and tells nothing.
func showsAlike(f packFault, concept int, sound, faulty []schemas.Word) bool {
	if strings.HasPrefix(f.name, "swapped") || strings.HasPrefix(f.name, "question") {
		return text(sound) == text(faulty)
	}
	forms := func(words []schemas.Word) (forms []string) {
		for _, n := range tree.New(words).Spoken() {
			head := n
			if grammar.IsFunctionWord(n) {
				head = n.Parent
			}
			isChosen := n.Added() && (n.Rel == dep.Punct ||
				(n.BaseRel() == dep.Case || n.BaseRel() == dep.Mark) && !strings.HasSuffix(f.name, "marker"))
			if !isChosen && (head.Node == concept || head.Added() || n.Added() && n.Rel == dep.Det && f.name == "dropped negation") {
				forms = append(forms, strings.Fields(strings.ToLower(n.Form))...)
			}
		}
		slices.Sort(forms)
		return forms
	}
	return slices.Equal(forms(sound), forms(faulty))
}

func TestEachFaultOfAPackIsFound(t *testing.T) {
	for _, lang := range languages {
		for _, f := range packFaults {
			t.Run(lang+"/"+f.name, func(t *testing.T) {
				plantEach(t, lang, func(e example, random *rand.Rand) []schemas.Word { return f.run(t, lang, e, random) })
			})
		}
	}
}

func TestFaultyFormsAreFoundUnderSoundLabels(t *testing.T) {
	for _, lang := range languages {
		for _, f := range slices.DeleteFunc(slices.Clone(packFaults), func(f packFault) bool { return !f.inFormsAlone }) {
			t.Run(lang+"/"+f.name, func(t *testing.T) {
				plantEach(t, lang, func(e example, random *rand.Rand) []schemas.Word {
					return withFormsOf(f.run(t, lang, e, random), e.words)
				})
			})
		}
	}
}

// withFormsOf gives sound words the spelling of faulty ones, if the two trees have one shape.
func withFormsOf(faulty, sound []schemas.Word) []schemas.Word {
	isAlike := func(a, b schemas.Word) bool { return a.Node == b.Node && a.Head == b.Head && a.Mention == b.Mention }
	if !slices.EqualFunc(faulty, sound, isAlike) {
		return nil
	}
	words := slices.Clone(sound)
	for i, w := range faulty {
		words[i].Form, words[i].Token, words[i].TokenSpan, words[i].NoSpaceAfter = w.Form, w.Token, w.TokenSpan, w.NoSpaceAfter
	}
	return words
}
