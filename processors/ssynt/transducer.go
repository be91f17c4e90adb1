package ssynt

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// A relabelling rule is a relation. A leaf rule is one word, and a rule for the
// place between two nodes is one or more; UD hangs those from the lower node.
// A word is its relation, UD tag and lemma.
const (
	fieldSeparator = "\t"
	wordSeparator  = "\n"
	// silence relabels a node of the deep tree that has no word.
	silence = "gap"
	// mostLeaves ends a run of leaf rules that never reaches NONE.
	mostLeaves = 5
)

// applyRules works depth first, so that a node sees what was decided above it.
func applyRules(t *tree.Tree, n *tree.Node, o oracle) {
	if n.Silent() {
		return
	}
	deep := n.Children
	if n.Parent == nil {
		n.Rel = dep.Root
	}
	for _, child := range deep {
		if child.Rel == "" && !child.Silent() {
			relabel(child, o)
		}
	}
	done := ""
	for range mostLeaves {
		rule := o.Rule(grammar.Leaf, n, done)
		if rule == grammar.Nothing {
			break
		}
		addWords(t, n, rule)
		done += rule + wordSeparator
	}
	switch n.Marker {
	case grammar.Nothing:
	case "":
		addWords(t, n, o.Rule(grammar.Between, n, ""))
	default:
		t.AddFunctionWord(n, n.Marker, upos.Adp, dep.Case)
	}
	for _, child := range deep {
		applyRules(t, child, o)
	}
}

func relabel(n *tree.Node, o oracle) {
	rule := o.Rule(grammar.Relabel, n, "")
	switch n.Rel = dep.Relation(rule); {
	case rule == silence && n.Lemma == "_":
		n.Rel, n.Mention = dep.Nsubj, tree.Gap
	case rule == silence, rule == grammar.Nothing:
		n.Rel = dep.Dep
	}
}

func addWords(t *tree.Tree, head *tree.Node, rule string) {
	for word := range strings.SplitSeq(rule, wordSeparator) {
		if fields := strings.Split(word, fieldSeparator); len(fields) == 3 {
			t.AddFunctionWord(head, fields[2], upos.Tag(fields[1]), dep.Relation(fields[0]))
		}
	}
}

// resolveMentions does without pronouns: a mention that grammar can leave out is
// a gap, and any other repeats its word.
func resolveMentions(t *tree.Tree) {
	for _, n := range t.Nodes {
		if n.Mention != tree.Copy {
			continue
		}
		previous := grammar.PreviousMember(n.Parent)
		if grammar.RelativeClause(n) != nil || !grammar.IsTensed(n.Parent) && grammar.Controller(n, n.Parent) != nil ||
			grammar.Corefer(n, previous.ByRole(n.Role)) {
			n.Mention, n.Rel = tree.Gap, dep.Dep
		}
	}
}
