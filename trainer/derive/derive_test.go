package derive_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"utter/internal/testkit/sketch"
	"utter/schemas"
	"utter/trainer/derive"
)

const (
	past = " VERB root 0 Mood=Ind|Tense=Past|VerbForm=Fin"
	the  = " Definite=Def|PronType=Art; "
)

// facts lists a graph's grammemes and edges by lemma, sorted.
func facts(g schemas.Graph) string {
	lemmas := map[string]string{}
	var all []string
	for _, node := range g.Nodes {
		lemmas[node.ID] = node.Lemma
		if len(node.Feats) > 0 {
			all = append(all, node.Lemma+" "+string(schemas.NewFeats(node.Feats)))
		}
	}
	for _, edge := range g.Edges {
		all = append(all, lemmas[edge.From]+" "+strings.TrimSuffix(edge.Role+"."+edge.Marker, ".")+" "+lemmas[edge.To])
	}
	slices.Sort(all)
	return strings.Join(all, "; ")
}

func TestGraphs(t *testing.T) {
	for _, c := range []struct{ name, sentence, want string }{
		{
			"an article becomes a grammeme",
			"the DET det 2" + the + "dog NOUN nsubj 3; bark" + past + "; . PUNCT punct 3",
			"bark A1 dog; bark Tense=Past; dog Definite=Def",
		},
		{
			"an adjective is a predicate of its noun",
			"old ADJ amod 2; dog NOUN nsubj 3; bark" + past + "; . PUNCT punct 3",
			"bark A1 dog; bark Tense=Past; old A1 dog",
		},
		{
			"a preposition becomes a marker",
			"dog NOUN nsubj 2; sleep" + past + "; under ADP case 4; tree NOUN obl 2; . PUNCT punct 2",
			"sleep A1 dog; sleep AM.under tree; sleep Tense=Past",
		},
		{
			"a passive is undone, and its voice kept",
			"cat NOUN nsubj:pass 3; be>was AUX aux:pass 3 Mood=Ind|Tense=Past|VerbForm=Fin; " +
				"see>seen VERB root 0 Tense=Past|VerbForm=Part|Voice=Pass; by ADP case 5; dog NOUN obl:agent 3; . PUNCT punct 3",
			"see A1 dog; see A2 cat; see Tense=Past|Voice=Pass",
		},
		{
			"a controlled subject is shared",
			"boy NOUN nsubj 2; want" + past + "; to PART mark 4; sleep VERB xcomp 2 VerbForm=Inf; . PUNCT punct 2",
			"sleep A1 boy; sleep VerbForm=Inf; want A1 boy; want A2 sleep; want Tense=Past",
		},
		{
			"a result is no purpose",
			"dam NOUN nsubj 2; burst" + past + "; flood>flooding VERB advcl 2 Tense=Pres|VerbForm=Part; town NOUN obj 3; . PUNCT punct 2",
			"burst A1 dam; burst AM flood; burst Tense=Past; flood A1 dam; flood A2 town; flood VerbForm=Ger",
		},
		{
			"an adverb before a subordinator is a part of the marker",
			"dog NOUN nsubj 2; bark" + past + "; even ADV advmod 6; if SCONJ mark 6; cat NOUN nsubj 6; " +
				"purr>purred VERB advcl 2 Mood=Ind|Tense=Past|VerbForm=Fin; . PUNCT punct 2",
			"bark A1 dog; bark AM.even if purr; bark Tense=Past; purr A1 cat; purr Tense=Past",
		},
		{
			"a conjunction that hangs from the verb still joins its phrases",
			"dog NOUN nsubj 2; see" + past + "; cat NOUN obj 2; and CCONJ cc 2; bird NOUN obj 2; . PUNCT punct 2",
			"and op1 cat; and op2 bird; see A1 dog; see A2 and; see Tense=Past",
		},
		{
			"a quotation is the complement of the verb after it",
			`" PUNCT punct 3; dog NOUN nsubj 3; bark` + past + `; " PUNCT punct 3; boy NOUN nsubj 6; ` +
				"say>said VERB parataxis 3 Mood=Ind|Tense=Past|VerbForm=Fin; . PUNCT punct 3",
			"bark A1 dog; bark Enclose=Quote|Tense=Past; say A1 boy; say A2 bark; say Tense=Past",
		},
		{
			"a reference in brackets is one literal",
			"dog NOUN nsubj 2; bark" + past + "; [ PUNCT punct 4; 7 NUM dep 2; ] PUNCT punct 4; . PUNCT punct 2",
			"[7] Literal=Yes; bark A1 dog; bark DEP [7]; bark Tense=Past",
		},
		{
			"a conjunction heads its members",
			"cat NOUN nsubj 4; and CCONJ cc 3; dog NOUN conj 1; sleep" + past + "; . PUNCT punct 4",
			"and op1 cat; and op2 dog; sleep A1 and; sleep Tense=Past",
		},
		{
			"a copula and a question mark leave grammemes",
			"be>is AUX cop 3 Mood=Ind|Tense=Pres|VerbForm=Fin; tea NOUN nsubj 3; hot ADJ root 0; ? PUNCT punct 3",
			"hot A1 tea; hot ClauseType=Int|Tense=Pres",
		},
	} {
		graph, err := derive.Graph(sketch.Sentence(t, c.sentence), sketch.Language("en").Reading())
		if got := facts(graph); err != nil || got != c.want {
			t.Errorf("%s: got %q (%v), want %q", c.name, got, err, c.want)
		}
	}
}

const barked = "the DET det 2" + the + "dog>dogs NOUN nsubj 3 Number=Plur; bark>barked" + past + "; . PUNCT punct 3"

func TestSRInputs(t *testing.T) {
	for dialect, want := range map[schemas.Dialect]string{
		schemas.DialectShallow: "root bark(nsubj dog(det the), punct .)",
		schemas.DialectDeep:    "ROOT bark(A1 dog)",
	} {
		var words []schemas.Word
		for _, row := range derive.SR(dialect, sketch.Sentence(t, barked), sketch.Language("en").Reading()).Tokens {
			words = append(words, schemas.Word{Lemma: row.Form, Rel: row.Rel, Head: row.Head - 1})
		}
		if got := sketch.Brackets(words, func(w schemas.Word) string { return w.Rel + " " + w.Lemma }); got != want {
			t.Errorf("%s: got %s, want %s", dialect, got, want)
		}
	}
}

func TestAnInputDoesNotGiveTheOrderAway(t *testing.T) {
	reading := sketch.Language("xx").Reading()
	for _, dialect := range []schemas.Dialect{schemas.DialectShallow, schemas.DialectDeep} {
		first := derive.SR(dialect, sketch.Sentence(t, "dog NOUN nsubj 2; see"+past+"; cat NOUN obj 2"), reading)
		second := derive.SR(dialect, sketch.Sentence(t, "cat NOUN obj 3; dog NOUN nsubj 3; see"+past), reading)
		if !reflect.DeepEqual(first, second) {
			t.Errorf("%s: two orders gave %v and %v", dialect, first, second)
		}
	}
}

func TestNodesKeepTheirLinksToTheWords(t *testing.T) {
	for dialect, want := range map[schemas.Dialect][]string{
		schemas.DialectGraph:   {"barked", "dogs"},
		schemas.DialectDeep:    {"barked", "dogs"},
		schemas.DialectShallow: {".", "barked", "dogs", "the"},
	} {
		var got []string
		for _, token := range derive.For(dialect, sketch.Sentence(t, barked), sketch.Language("en").Reading()).Token {
			got = append(got, token.Form)
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", dialect, got, want)
		}
	}
}
