package derive

import (
	"cmp"
	"math"
	"strings"
	"unicode"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/processors/dsynt"
)

// said is a word of a sentence with the content word that it belongs to, which may be itself.
type said struct {
	word string
	host *ud.Token
}

// verdict is how the words that grammar gives a graph differ from the sentence's.
type verdict struct {
	faults int
	// hosts are the content words that the faults belong to.
	hosts map[*ud.Token]bool
	// surplus is how many times each word is missing, or below 0 too many.
	surplus map[said]int
}

// addsTo reports whether a verdict has a fault that an earlier one had not.
func (v verdict) addsTo(earlier verdict) bool {
	for word, surplus := range v.surplus {
		if surplus != 0 && earlier.surplus[word] == 0 {
			return true
		}
	}
	return false
}

// defaults answers each open choice with its first option, so that no model has a say in a derived graph.
type defaults struct {
	// guessed holds the concepts whose circumstance has a preposition or a case that only a model could guess.
	guessed map[int]bool
}

// Choose implements grammar.Chooser.
func (d defaults) Choose(decision grammar.Decision, n *tree.Node, options ...string) string {
	isOpen := decision == grammar.Preposition || decision == grammar.Case && grammar.Marker(n) != "" && len(options) == 2
	if isOpen && n.Role == role.Adjunct && len(options) > 1 {
		d.guessed[n.Core().Node] = true
	}
	return options[0]
}

// try runs the grammar on the graph so far. Order plays no part.
func (b *builder) try(language grammar.Language, wanted []said) verdict {
	graph, reentrant := b.draft()
	deep, err := dsynt.Example{Graph: graph, Reentrant: reentrant, Language: language}.Gold()
	if err != nil {
		return verdict{faults: math.MaxInt}
	}
	t, chooser := tree.New(deep.Hypotheses[0].Words), defaults{map[int]bool{}}
	language.Generator.Transduce(t, chooser)
	tokenOf := func(concept int) *ud.Token { return b.nodeOf(deep.Concepts[concept].ID).token }
	var got []said
	for _, n := range t.Nodes {
		if host := hostOf(n); !n.Silent() && host != nil {
			form := n.Lemma
			// An elided article shows no gender.
			if !n.Literal() && (n.POS != upos.Det || !n.Added() || !hasElidedArticle(tokenOf(host.Node))) {
				form, _ = language.Generator.Inflect(n)
			}
			got = appendWords(got, form, tokenOf(host.Node))
		}
	}
	for concept := range chooser.guessed {
		got = append(got, said{"", tokenOf(concept)})
	}
	return compare(wanted, got)
}

// hostOf is the full mention that a word belongs to. A copula belongs to its predicate, and a pronoun to its head.
func hostOf(n *tree.Node) *tree.Node {
	for n != nil && (n.Added() || n.Mention != "") {
		if predicate := n.ByRole(role.Predicate); predicate != nil && predicate.Mention == "" && !predicate.Added() {
			return predicate
		}
		n = n.Parent
	}
	return n
}

// wanted lists the words of the sentence. A clitic, which only the order of words would give, stands as its lemma.
func (b *builder) wanted() (words []said) {
	isNode := map[*ud.Token]bool{}
	for _, n := range b.nodes {
		isNode[n.token] = true
	}
	for _, t := range b.sentence.Words {
		host, form := t, cmp.Or(t.Note(ud.CorrectForm), t.Form)
		for !isNode[host] {
			host = host.Parent
		}
		if t.IsA(upos.Det, upos.Part, upos.Adv, upos.Pron) && strings.ContainsAny(form, "'’") && host != t {
			form = t.Lemma
		}
		if !t.Is(dep.Goeswith) {
			words = appendWords(words, form, host)
		}
	}
	return words
}

func appendWords(words []said, form string, host *ud.Token) []said {
	for word := range strings.FieldsFuncSeq(strings.ToLower(form), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		words = append(words, said{word, host})
	}
	return words
}

// compare counts a word that is missing or too many, and counts it again if it is so in the whole sentence.
func compare(wanted, got []said) verdict {
	atHost, anywhere := map[said]int{}, map[string]int{}
	for sign, words := range map[int][]said{1: wanted, -1: got} {
		for _, w := range words {
			atHost[w] += sign
			anywhere[w.word] += sign
		}
	}
	v := verdict{hosts: map[*ud.Token]bool{}, surplus: atHost}
	for w, surplus := range atHost {
		if surplus != 0 {
			v.faults, v.hosts[w.host] = v.faults+max(surplus, -surplus), true
		}
	}
	for _, surplus := range anywhere {
		v.faults += max(surplus, -surplus)
	}
	return v
}

func hasElidedArticle(noun *ud.Token) bool {
	return noun.Any(func(t *ud.Token) bool { return t.IsA(upos.Det) && strings.ContainsAny(t.Form, "'’") })
}
