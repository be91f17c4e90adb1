package ssynt

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/learners/facts"
	"utter/internal/learners/reader"
)

// token holds nothing that the language model says, since the adviser learns from the very text that made it.
func token(words *lexicon.Lexicon, decision grammar.Decision, n *tree.Node, done string) reader.Token {
	return facts.Token(words, n).Fact("decision", string(decision), done).Fact("decision", string(decision), string(n.POS))
}

// EachRule shows the transducer rules of a lesson, for an adviser to learn. Those of one kind are asked of like nodes.
func EachRule(language grammar.Language, lesson Lesson, visit func(kind, rule string, describe func() reader.Token)) {
	teach(language, lesson, func(decision grammar.Decision, n *tree.Node, done, rule string, _ []string) {
		kind := strings.Join([]string{string(decision), string(n.POS), string(n.Role), string(n.Rel), string(n.Feats), done}, " ")
		visit(kind, rule, func() reader.Token { return token(language.Words, decision, n, done) })
	})
}
