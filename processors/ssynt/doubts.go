package ssynt

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
)

// unsure is the margin under which an answer is a guess.
const unsure = 1

// guesses has the decisions whose wrong answer makes a wrong sentence. The others choose among good ones.
var guesses = map[grammar.Decision]grammar.Guess{
	grammar.Preposition: grammar.GuessedPreposition, grammar.VerbForm: grammar.GuessedClauseForm, grammar.Case: grammar.GuessedCase,
}

func noteDoubt(decision grammar.Decision, n *tree.Node, answer string, ranked []learn.Choice) {
	chosen := slices.IndexFunc(ranked, func(c learn.Choice) bool { return c.Label == answer })
	if guesses[decision] == "" || len(ranked) < 2 {
		return
	}
	rival := ranked[0]
	if chosen == 0 {
		rival = ranked[1]
	}
	isClose := ranked[chosen].Score-rival.Score < unsure
	switch {
	case decision == grammar.Preposition && n.Role == role.A3:
		// "gave Anna the book" or "gave the book to Anna"
		return
	case decision == grammar.Preposition:
		// Nothing in a graph tells "with" from "for", however sure the model is.
		isClose = isClose || n.Role == role.Adjunct
	case decision == grammar.Case:
		isClose = isClose && showsCase(n.Core())
	}
	if isClose {
		grammar.NoteDoubt(n, grammar.Doubt{Guess: guesses[decision], Chosen: answer, Rival: rival.Label})
	}
}

func showsCase(n *tree.Node) bool {
	return n.IsA(upos.Pron) || n.Has(feat.Definite) || n.Any(func(child *tree.Node) bool { return child.IsA(upos.Det, upos.Adj, upos.Pron) })
}
