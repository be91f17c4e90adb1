package ssynt

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/learners/facts"
	"utter/internal/learners/learn"
)

var atoms = slices.Concat(facts.Atoms, []string{"done", "options", "text1", "text2", "position", "setting"})

var templates = learn.Table(`
	done, done options, done role pos, done role pos head.pos, done rel pos head.pos, done role lemma, done role class, done role suffix
	done role head.lemma, done role head.class, done role lemma head.lemma, done role class head.class, done role lemma head.class
	done role class head.lemma, done role pos head.lemma, done role shape head.pos, done role lemma head.pos
	done feats, done pos feats, done role pos feats, done feats children, done role pos children, done role pos link, done link head.pos
	done role marker, done role pos marker children, done role definite number head.pos, done role lemma determiner
	done role pos head.children, done role pos head.feats, done role head.lemma head.children, done role head.lemma head.aux
	done role head.rel, done role pos head.link, done role pos head.aux, done role feats head.aux, done role head.lemma head.link
	done role pos size head.pos, done role pos head.definite head.number definite, done role grand.lemma head.pos
	done role subject.pos tense
	done lemma feats, done lemma children, done lemma subject, done role tense head.tense
	done text1, text1 text2, text1 head.pos, text1 role pos
	done *, done role *, done pos role head.pos *`)

func describe(words *lexicon.Lexicon, decision grammar.Decision, n *tree.Node, done string, options []string) learn.Facts {
	f := facts.Of(words, n)
	var likeliest [2]string
	if decision == grammar.Preposition || decision == grammar.Between {
		likeliest, f.Bag = askText(words, n, options, f.Bag)
	}
	offered := ""
	if len(options) <= 5 {
		offered = strings.Join(options, " ")
	}
	f.Values = append(f.Values, done, offered, likeliest[0], likeliest[1], grammar.VerbPositionAbove(n), n.Mark(grammar.Setting))
	return f
}

// askText finds which of the commonest prepositions the language model expects
// after the head and before the noun. It has seen a hundred times more than the treebank.
func askText(words *lexicon.Lexicon, n *tree.Node, options, bag []string) (likeliest [2]string, _ []string) {
	const asked = 18
	noun := n.Core()
	if words.LM == nil || n.Whole().Parent == nil || noun.POS == upos.Verb || noun.POS == upos.Adj || noun.POS == upos.Adv {
		return likeliest, bag
	}
	type fit struct {
		word         string
		after, ahead float32
	}
	var fits []fit
	heads := words.Contexts(n.Whole().Parent.Core().Lower())
	phrase := []string{""}
	if determiner := noun.ByRel(dep.Det); determiner != nil {
		phrase = append(phrase, determiner.Lower())
	}
	parts := strings.Fields(noun.Lower())
	phrase = append(phrase, parts[:min(len(parts), 2)]...)
	alone := words.Likelihood(phrase[1:]...)
	for _, option := range options[:min(len(options), asked)] {
		if option == grammar.Nothing {
			continue
		}
		phrase[0] = option[strings.LastIndex(option, fieldSeparator)+1:]
		prior := words.Likelihood(phrase[0])
		fits = append(fits, fit{phrase[0], words.After(heads, phrase[0]), words.Likelihood(phrase...) - prior - alone})
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return cmp.Compare(b.after+b.ahead, a.after+a.ahead) })
	for i, f := range fits[:min(len(fits), 3)] {
		if i < len(likeliest) {
			likeliest[i] = f.word
		}
		bag = append(bag, f.word+" after "+learn.Level(f.after, 0.4), f.word+" ahead "+learn.Level(f.ahead, 0.5))
	}
	return likeliest, bag
}
