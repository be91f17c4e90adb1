// Package faithful reads a finished tree back against its input.
package faithful

import (
	"fmt"
	"slices"
	"strconv"

	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/schemas"
)

type reader struct {
	schemas.Source
	pack grammar.Checker
	// mentions lists the words of each concept; full is the one that says it in full.
	mentions [][]*tree.Node
	full     []*tree.Node
	// members lists the concepts that each coordinator joins, in order.
	members map[int][]schemas.Link
	// phrasesOf keeps the answers of phrases, since thousands of links may ask for one.
	phrasesOf [][]*tree.Node
}

// Check returns the first way in which ordered, inflected words fail their input.
// Of an SR input it checks only that no word is lost. pack may be nil.
func Check(pack grammar.Checker, dialect schemas.Dialect, source schemas.Source, words []schemas.Word) error {
	r := &reader{Source: source, pack: pack}
	r.mentions, r.full = make([][]*tree.Node, len(source.Concepts)), make([]*tree.Node, len(source.Concepts))
	t := tree.New(words)
	for _, n := range t.Nodes {
		if n.Added() {
			if pack != nil && !isClosedClass(n) {
				return fmt.Errorf("it adds %q, which is no function word", n.Lemma)
			}
			continue
		}
		r.mentions[n.Node] = append(r.mentions[n.Node], n)
		if n.Mention == "" {
			if r.full[n.Node] != nil {
				return fmt.Errorf("it says %q twice", n.Lemma)
			}
			r.full[n.Node] = n
		}
	}
	for i := range source.Concepts {
		if err := r.checkConcept(i); err != nil {
			return err
		}
	}
	if !dialects.Of(dialect).OwnLabels {
		return nil
	}
	if pack != nil {
		if err := checkFunctionWords(t); err != nil {
			return err
		}
	}
	return r.checkLinks()
}

func isClosedClass(n *tree.Node) bool {
	switch n.POS {
	case upos.Adp, upos.Aux, upos.Cconj, upos.Det, upos.Part, upos.Pron, upos.Sconj, upos.Punct:
		return true
	}
	// A copula, a part of a modal, or a sign of degree.
	return n.Role != "" || n.BaseRel() == dep.Aux || n.Rel == dep.Advmod && n.Parent.Has(feat.Degree)
}

func (r *reader) checkConcept(i int) error {
	concept, n := r.Concepts[i], r.full[i]
	switch {
	case n == nil && slices.ContainsFunc(r.mentions[i], isUnderstood):
		return nil
	case n == nil || n.Form == "":
		return fmt.Errorf("it drops %q", concept.Lemma)
	case n.Lemma != concept.Lemma && n.POS != upos.Pron, feat.Set(concept.Feats).Has(feat.Literal) && n.Form != concept.Lemma:
		return fmt.Errorf("it says %q for %q", n.Form, concept.Lemma)
	case r.pack == nil || n.Rel == dep.Cc && n.Role == "":
		return nil
	}
	clause := copulaOf(n)
	grammemes, _ := feat.Set(concept.Feats).Split()
	for name, value := range grammemes.All() {
		if name == feat.Voice && value == feat.Act && clause.Feat(feat.VerbForm) == feat.Part {
			// Such a participle has one form for both voices.
			continue
		}
		holder := n
		if slices.Contains(grammar.ClauseGrammemes, name) {
			holder = clause
		}
		if !r.pack.Expresses(holder, name, value) && (name != feat.Polarity || !r.pack.Expresses(clause, name, value)) {
			return fmt.Errorf("it does not say the %s %s of %q", name, value, concept.Lemma)
		}
	}
	return nil
}

// isUnderstood finds the nodes that need no word: an imperative's subject, the conjunction of a list of one, and SR's "_".
func isUnderstood(n *tree.Node) bool {
	return n.Silent() && (n.Lemma == "_" || n.Rel == dep.Cc || n.Parent.Feat(feat.Mood) == feat.Imp && n.BaseRel() == dep.Nsubj)
}

// copulaOf is the added verb of a predicate, or else the word itself.
func copulaOf(n *tree.Node) *tree.Node {
	for at := n; at.Parent != nil; at = at.Parent {
		if at.Role == role.Predicate {
			return at.Governor()
		}
		if !at.Marked(grammar.Member) && at.Role != role.Measured {
			break
		}
	}
	return n
}

// checkPlaces makes sure that lin holds between a part and its head and siblings.
func checkPlaces(n *tree.Node) bool {
	lin, _ := strconv.Atoi(string(n.Feat(feat.Lin)))
	if lin == 0 || n.Silent() || n.Parent == nil {
		return true
	}
	return lin < 0 == (n.Index < n.Parent.Index) && n.Parent.Find(func(other *tree.Node) bool {
		otherLin, _ := strconv.Atoi(string(other.Feat(feat.Lin)))
		return otherLin != 0 && !other.Silent() && otherLin < lin && other.Index > n.Index
	}) == nil
}
