// Package conllu reads and writes CoNLL-U treebanks, and the SR'19 inputs that
// share their ten columns.
package conllu

import "strings"

// Token is one word. Ids count from 1, and the root's Head is 0. A "_" in the
// file is "" here, except in Form and Lemma.
type Token struct {
	ID                             int
	Form, Lemma, UPOS, XPOS, Feats string
	Head                           int
	Rel, Deps, Misc                string
}

// Multiword is a written token that stands for the words First to Last.
type Multiword struct {
	First, Last int
	Form, Misc  string
}

// Sentence is one tree, without its empty nodes. Line is where it starts in its file.
type Sentence struct {
	ID, Text   string
	Line       int
	Tokens     []Token
	Multiwords []Multiword
	// OpensParagraph is set by a newpar or newdoc comment. Write leaves it out.
	OpensParagraph bool
}

// ReferenceTokens is the sentence as the SR'19 scorer sees it: in lower case,
// with a multiword token whole unless it is just its words joined.
func (s *Sentence) ReferenceTokens() []string {
	forms := make([]string, len(s.Tokens))
	for i, token := range s.Tokens {
		forms[i] = token.Form
	}
	for _, multiword := range s.Multiwords {
		if parts := forms[multiword.First-1 : multiword.Last]; strings.Join(parts, "") != multiword.Form {
			clear(parts)
			parts[0] = multiword.Form
		}
	}
	return strings.Fields(strings.ToLower(strings.Join(forms, " ")))
}
