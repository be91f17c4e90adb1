// Package faithful reads a finished sentence back against its input.
package faithful

import (
	"cmp"
	"fmt"
	"slices"

	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// reader takes from a hypothesis its written words and the shape of its tree: which word hangs from which, in
// what relation, and which node it should say. What the words do say, it reads from their spelling.
type reader struct {
	schemas.Source
	*tree.Tree
	pack  grammar.Checker
	table *readback.Table
	// written has what is read of each of the tree's nodes.
	written []written
	// mentions lists the words of each concept; full is the one that says it in full.
	mentions [][]*tree.Node
	full     []*tree.Node
	// members lists the concepts that each coordinator joins, in order.
	members map[int][]schemas.Link
	// phrasesOf keeps the answers of phrases, since thousands of links may ask for one.
	phrasesOf [][]*tree.Node
}

// Check returns the first way in which ordered, inflected words fail their input.
// Of an SR input it checks only that no word is lost. pack may be nil, and then no form is read.
func Check(pack grammar.Checker, dialect schemas.Dialect, source schemas.Source, words []schemas.Word) error {
	r := &reader{Source: source, Tree: tree.Borrow(words), pack: pack}
	defer r.Return()
	if err := r.findMentions(); err != nil {
		return err
	}
	r.findMembers()
	if pack != nil {
		r.table = pack.Table()
		r.restate()
	}
	for i := range source.Concepts {
		if err := r.checkConcept(i); err != nil {
			return err
		}
	}
	if !dialects.Of(dialect).OwnLabels {
		return nil
	}
	if pack == nil {
		return r.checkLinks()
	}
	for _, check := range [...]func() error{r.readWords, r.checkWords, r.checkLinks, r.checkAddedWords, r.checkPhrases, r.checkLastMark} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) findMentions() error {
	r.mentions, r.full = make([][]*tree.Node, len(r.Concepts)), make([]*tree.Node, len(r.Concepts))
	for i, n := range r.Nodes {
		switch {
		case n.Added():
			continue
		case r.mentions[n.Node] == nil:
			r.mentions[n.Node] = r.Nodes[i : i+1 : i+1]
		default:
			r.mentions[n.Node] = append(r.mentions[n.Node], n)
		}
		if n.Mention == "" {
			if r.full[n.Node] != nil {
				return fmt.Errorf("it says %q twice", r.Concepts[n.Node].Lemma)
			}
			r.full[n.Node] = n
		}
	}
	return nil
}

func (r *reader) checkConcept(i int) error {
	concept, n := r.Concepts[i], r.full[i]
	switch {
	case n == nil && slices.ContainsFunc(r.mentions[i], r.isUnderstood):
		return nil
	case n == nil || n.Form == "":
		return fmt.Errorf("it drops %q", concept.Lemma)
	case n.Lemma != concept.Lemma && n.POS != upos.Pron, feat.Set(concept.Feats).Has(feat.Literal) && n.Form != concept.Lemma:
		return fmt.Errorf("it says %q for %q", n.Form, concept.Lemma)
	}
	return nil
}

// isUnderstood finds the nodes that need no word: an imperative's subject, the conjunction of a list of one, and SR's "_".
func (r *reader) isUnderstood(n *tree.Node) bool {
	switch {
	case !n.Silent():
		return false
	case n.Parent.IsCommand() && n.BaseRel() == dep.Nsubj:
		return true
	case r.pack == nil:
		return n.Lemma == "_" || n.Rel == dep.Cc
	}
	return n.Rel == dep.Cc && (n.Lemma == grammar.BareList || len(r.members[n.Node]) == 1)
}

// checkWords reads each word of the graph, with the function words that say its grammemes. A verb is
// read in the number of its subject, and a pronoun or a negation against its verb, so the order matters.
func (r *reader) checkWords() error {
	for _, check := range [...]func(*reader, *tree.Node) error{(*reader).checkForm, (*reader).checkClause, (*reader).checkGrammemes} {
		for _, n := range r.Nodes {
			if n.Silent() || grammar.IsFunctionWord(n) {
				continue
			}
			if err := check(r, n); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) checkGrammemes(n *tree.Node) error {
	switch {
	case isPronounMention(n):
		return r.checkLaterMention(n)
	case n.Feats == "" && n.Children == nil && n.POS != upos.Pron, r.members[n.Node] != nil:
		return nil
	case n.Mention == "" && !grammar.IsVerb(copulaOf(n)) && hasAny(n.Feats, clauseGrammemes):
		return notSaid(n, clauseGrammemes...)
	}
	return cmp.Or(r.checkStatedPronoun(n), r.checkDegree(n), r.checkNegation(n), r.checkArticle(n))
}

func isPronounMention(n *tree.Node) bool { return n.Mention != "" && n.Mention != tree.Copy }

// copulaOf is the added verb of a predicate, or else the word itself.
func copulaOf(n *tree.Node) *tree.Node {
	for at := n; at.Parent != nil; at = at.Parent {
		if at.Role == role.Predicate {
			return at.Governor()
		}
		if !isMember(at) && at.Role != role.Measured {
			break
		}
	}
	return n
}

// name is the lemma that the author knows a word by. That of a copula is its predicate's.
func name(n *tree.Node) string {
	if predicate := n.ByRole(role.Predicate); n.Added() && predicate != nil {
		return predicate.Lemma
	}
	return n.Lemma
}

// notSaid names the first of the grammemes that a word has.
func notSaid(n *tree.Node, names ...feat.Name) error {
	at := max(slices.IndexFunc(names, n.Has), 0)
	return fmt.Errorf("it does not say the %s %s of %q", names[at], n.Feat(names[at]), name(n))
}

func misread(n *tree.Node) error { return fmt.Errorf("it says %q for %q", n.Form, name(n)) }
