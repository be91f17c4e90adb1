package grammar

import (
	"cmp"
	"iter"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Guess is a kind of choice that could make a sentence wrong. It is also the code of its warning.
type Guess string

// The guesses that stages note on a word.
const (
	GuessedClass       Guess = "word-class"
	GuessedGender      Guess = "gender"
	GuessedPreposition Guess = "preposition"
	GuessedClauseForm  Guess = "clause-form"
	GuessedCase        Guess = "case"
)

// Doubt is a guess with its answer and the runner-up.
type Doubt struct {
	Guess         Guess
	Chosen, Rival string
}

const doubtSign, rivalSign = "?", ">"

// Note is the doubt as one of a word's pins.
func (d Doubt) Note() (feat.Name, feat.Value) {
	return feat.Name(doubtSign + d.Guess), feat.Value(d.Chosen + rivalSign + d.Rival)
}

// NoteDoubt leaves a doubt on a word, for the last stage to warn of.
func NoteDoubt(n *tree.Node, d Doubt) { n.SetPin(d.Note()) }

// Doubts yields those that were noted on a word.
func Doubts(n *tree.Node) iter.Seq[Doubt] {
	return func(yield func(Doubt) bool) {
		for name, value := range n.Pins.All() {
			guess, isDoubt := strings.CutPrefix(string(name), doubtSign)
			chosen, rival, _ := strings.Cut(string(value), rivalSign)
			if isDoubt && !yield(Doubt{Guess(guess), chosen, rival}) {
				return
			}
		}
	}
}

// Rivalled on a pronoun lists the other concepts that it would fit.
const Rivalled feat.Name = "Rivalled"

// Unsayable on a word says that no construction of the language links it to its head.
const Unsayable feat.Name = "Unsayable"

// PreferredLink is the preposition that the text has most often before a phrase. Where the next comes close, it notes the doubt.
// spelled maps an option to its preposition, where that is not its first word: "im" to "in".
func PreferredLink(n *tree.Node, words *lexicon.Lexicon, phrase []string, spelled map[string]string, options ...string) string {
	// clearLead is in log10: twice as likely.
	const clearLead = 0.3
	best, second, lead := words.LikeliestBefore(phrase, options...)
	preposition := func(option string) string { return cmp.Or(spelled[option], wordlist.FirstWord(option)) }
	if lead < clearLead || !words.InText(phrase[len(phrase)-1]) {
		NoteDoubt(n, Doubt{GuessedPreposition, preposition(best), preposition(second)})
	}
	return preposition(best)
}

// FirstOptions answers each choice with its default, for a trial in which no model has a say.
type FirstOptions struct{}

// Choose implements Chooser.
func (FirstOptions) Choose(_ Decision, _ *tree.Node, options ...string) string { return options[0] }
