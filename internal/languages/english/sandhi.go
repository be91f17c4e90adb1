package english

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// Sandhi implements grammar.Inflector.
func (g *generator) Sandhi(words []*tree.Node) {
	for i, n := range words {
		before, after := tree.Neighbours(words, i)
		switch {
		case n.Literal():
		case n.Added() && n.Lemma == "a" && n.Rel == dep.Det:
			if n.Form = "a"; after != nil && g.startsWithVowelSound(after) {
				n.Form = "an"
			}
		case n.Tag == "POS" && before != nil && strings.HasSuffix(before.Form, "s") && before.IsPlural():
			n.Form = "'"
		case n.Added() && n.Lemma == "not" && before != nil && contracts(n.Parent) && isOperator(before, n.Parent):
			contractNegation(before, n)
		case before != nil && n.Lemma == "we" && before.Added() && before.Lemma == "let":
			// "let's go", "let us not go"
			if n.Form = "us"; contracts(n.Parent) || !n.Parent.Has(feat.Polarity) {
				n.Form = "'s"
			}
		case n.IsWord("we") && before.IsWord("let") && contracts(before):
			n.Form = "'s"
		case n.Tag == "TO" && before != nil && n.Parent.Feat(feat.Style) == feat.Coll && lists.RunOn.Field(before.Form, 0) != "":
			before.Form, n.Form = lists.RunOn.Field(before.Form, 0), lists.RunOn.Field(before.Form, 1)
		case before != nil && takesClitic(before, n, after):
			n.Form = lists.Clitics.Field(n.Form, 0)
		}
	}
}

func contracts(verb *tree.Node) bool { return verb.Feat(feat.Contract) == feat.Yes }

// isOperator reports whether a word is the finite auxiliary or "be" of a clause.
func isOperator(n, verb *tree.Node) bool {
	isFirst := n.Parent == verb && n.Mark(grammar.HelperPlace) == "1" || n == verb && (n.Lower() == "be" || n.POS == upos.Aux)
	return isFirst && !n.Literal() && (isFiniteTag(n.Tag) || n.Lemma == "do")
}

func isFiniteTag(tag string) bool { return tag == "MD" || tag == "VBZ" || tag == "VBP" || tag == "VBD" }

func contractNegation(operator, not *tree.Node) {
	switch {
	case operator.Form == "'m" || operator.Form == "may" || operator.Form == "ought":
		return
	case operator.Form == "am" && not.Parent.VerbPosition != inverted:
		return
	case operator.Form == "am":
		operator.Form = "are"
	case lists.NegativeStems.Has(operator.Form):
		operator.Form = lists.NegativeStems.Field(operator.Form, 0)
	}
	not.Form = "n't"
}

// takesClitic finds "she's", "there's" and "who'll".
func takesClitic(host, n, after *tree.Node) bool {
	verb := n
	if n.Marked(grammar.HelperPlace) {
		verb = n.Parent
	}
	if verb.Feat(feat.Contract) == feat.Verb {
		// "it's not", "the bus'll", "should've"
		followsModal := host.Tag == "MD" && n.Form == "have" && n.Marked(grammar.HelperPlace) && !strings.HasPrefix(host.Form, "'")
		return lists.Clitics.Has(n.Form) && after != nil && !host.Literal() && host.Parent == verb && (isOperator(n, verb) || followsModal)
	}
	if !contracts(verb) || !isOperator(n, verb) || !lists.Clitics.Has(n.Form) || after == nil || host.Literal() || host.Parent != verb {
		return false
	}
	if after.Added() && after.Lemma == "not" && n.Form != "am" {
		return false
	}
	if word := host.Lower(); word == "here" || lists.QuestionWords.Has(word) {
		return n.Form == "is" || word == "who"
	}
	isSubject := host.Case == feat.Nom && !host.Has(feat.Poss)
	return host.POS == upos.Pron && (isSubject || (host.Tag == "EX" || host.IsWord("that")) && n.Form != "are")
}

// Joins implements grammar.Punctuator.
func (g *generator) Joins(left, right *tree.Node) bool {
	if right.Literal() {
		return false
	}
	switch form := strings.ToLower(right.Form); form {
	case "n't", "'s", "'m", "'re", "'ve", "'d", "'ll", "’s", "n’t":
		return true
	case "na", "ta":
		return right.Tag == "TO"
	case "not":
		return strings.EqualFold(left.Form, "can") && left.Tag == "MD" && left.Parent == right.Parent
	}
	return right.Tag == "POS"
}

// Typeset implements grammar.Punctuator. English has no spaces of its own.
func (*generator) Typeset([]*tree.Node) {}
