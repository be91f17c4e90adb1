package control

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"utter/internal/formats/records"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// The codes of the warnings that are no grammar.Guess.
const (
	codeForm    = "form"
	codePronoun = "pronoun"
	// CodeStructure is that of a graph that cannot mean what it says.
	CodeStructure = "structure"
)

// Codes lists those of all warnings.
var Codes = []string{
	string(grammar.GuessedClass), string(grammar.GuessedGender), codeForm, string(grammar.GuessedPreposition),
	string(grammar.GuessedCase), string(grammar.GuessedClauseForm), codePronoun, CodeStructure,
}

type warner struct {
	Sentence
	found []schemas.Warning
}

// Warnings lists the guesses in the order of their words, and then the faults of the graph.
func (s Sentence) Warnings() []schemas.Warning {
	w := &warner{Sentence: s}
	for _, n := range s.Nodes {
		if len(w.found) >= records.MaxWarnings {
			break
		}
		if n.Pins != "" {
			for doubt := range grammar.Doubts(n) {
				w.guess(n, doubt)
			}
			w.pronoun(n)
		}
		w.form(n)
	}
	w.structure()
	return w.found
}

func (w *warner) warn(concept int, code, message string, pins ...schemas.Pin) {
	w.found = records.WithWarning(w.found, schemas.Warning{Node: w.Concepts[concept].ID, Code: code, Message: message, Pins: pins})
}

// warnUnlessAccepted is for what no other pin can settle. Its pin names all that the node is warned of, since it replaces any other Accept.
func (w *warner) warnUnlessAccepted(concept int, kind feat.Value, message string) {
	accepted := feat.Set(w.Concepts[concept].Feats).Get(feat.Accept)
	if accepted.Lists(kind) {
		return
	}
	w.warn(concept, strings.ToLower(string(kind)), message, w.pin(concept, feat.Accept, feat.List(accepted, kind)))
	var pins []*schemas.Pin
	var all []feat.Value
	for _, warning := range w.found {
		if len(warning.Pins) == 1 && warning.Pins[0].Name == string(feat.Accept) && warning.Node == w.Concepts[concept].ID {
			pins, all = append(pins, &warning.Pins[0]), append(all, feat.Value(warning.Pins[0].Value).Items()...)
		}
	}
	slices.Sort(all)
	for _, pin := range pins {
		pin.Value = string(feat.List(slices.Compact(slices.Clone(all))...))
	}
}

func (w *warner) lemma(concept int) string { return fmt.Sprintf("%.40q", w.Concepts[concept].Lemma) }

func (w *warner) guess(n *tree.Node, d grammar.Doubt) {
	concept := n.Node
	if concept == schemas.None {
		concept = w.ownerOfWord(n)
	}
	if concept == schemas.None {
		return
	}
	code, lemma := string(d.Guess), w.lemma(concept)
	switch d.Guess {
	case grammar.GuessedClass:
		w.warn(concept, code, fmt.Sprintf("%s was read as %s, and could be %s", lemma, inWords(d.Chosen), inWords(d.Rival)),
			w.pin(concept, records.PinPOS, feat.Value(d.Chosen)))
	case grammar.GuessedGender:
		w.warn(concept, code, fmt.Sprintf("no lexicon has the gender of %s, which was taken as %s", lemma, inWords(d.Chosen)),
			w.pin(concept, feat.Gender, feat.Value(d.Chosen)))
	case grammar.GuessedClauseForm:
		w.warn(concept, code, fmt.Sprintf("%s was said as %s, and could be %s", lemma, inWords(d.Chosen), inWords(d.Rival)),
			w.formPins(n, concept, d.Chosen)...)
	case grammar.GuessedCase:
		concept = w.ownerOfWord(n)
		w.warn(concept, code, fmt.Sprintf("%s was put in %s, and could be in %s", w.lemma(concept), inWords(d.Chosen), inWords(d.Rival)),
			w.pin(concept, feat.Case, feat.Value(d.Chosen)))
	case grammar.GuessedPreposition:
		concept = w.ownerOfWord(n)
		if link, ok := w.linkOf(n, concept); ok {
			w.warn(concept, code, fmt.Sprintf("%s was given %s, and could take %s", w.lemma(concept), linkWord(d.Chosen), linkWord(d.Rival)),
				w.markerPin(link, d.Chosen))
		}
	}
}

// formPins gives a clause the form that it has.
func (s Sentence) formPins(n *tree.Node, concept int, form string) []schemas.Pin {
	if form == grammar.Finite {
		return []schemas.Pin{s.pin(concept, feat.Tense, feat.Pres)}
	}
	pins := []schemas.Pin{s.pin(concept, feat.VerbForm, grammar.FormValues[form])}
	if link, ok := s.linkOf(n, s.owner(n)); ok && form == grammar.Bare && link.Marker == "" {
		pins = append(pins, s.markerPin(link, grammar.Nothing))
	}
	return pins
}

func linkWord(preposition string) string {
	if preposition == grammar.Nothing {
		return "no preposition"
	}
	return strconv.Quote(preposition)
}

var terms = map[string]string{
	"NOUN": "a noun", "PROPN": "a name", "VERB": "a verb", "AUX": "an auxiliary", "ADJ": "an adjective", "ADV": "an adverb",
	"PRON": "a pronoun", "DET": "a determiner", "NUM": "a number", "INTJ": "an interjection", "SYM": "a symbol", "ADP": "a preposition",
	"CCONJ": "a conjunction", "SCONJ": "a subordinator", "PART": "a particle", "X": "a word of no class",
	"Masc": "masculine", "Fem": "feminine", "Neut": "neuter", "Com": "that of any person",
	"Nom": "the nominative", "Acc": "the accusative", "Dat": "the dative", "Gen": "the genitive",
	grammar.Finite: "a finite clause", grammar.Infinitive: "an infinitive", grammar.Bare: "a bare infinitive",
	grammar.Gerund: "a present participle", grammar.Participle: "a past participle",
}

func inWords(answer string) string { return cmp.Or(terms[answer], answer) }

// form warns of a word that a rule inflected. A noun in its citation form shows no guess but that of its gender.
func (w *warner) form(n *tree.Node) {
	if n.Guessed && !n.Added() && !n.Silent() && (n.IsPlural() || !strings.EqualFold(n.Form, n.Lemma)) {
		w.warnUnlessAccepted(n.Node, feat.Form, fmt.Sprintf("no lexicon has this form of %s, so a rule gave %.40q", w.lemma(n.Node), n.Form))
	}
}

// pronoun warns of one that comes after another thing that it fits.
func (w *warner) pronoun(n *tree.Node) {
	for _, listed := range n.Pin(grammar.Rivalled).Items() {
		rival, _ := strconv.Atoi(string(listed))
		isSaid := func(other *tree.Node) bool { return other.Node == rival && other.Mention == "" }
		if !n.Silent() && !n.Added() && slices.ContainsFunc(w.Nodes[:n.Index], isSaid) {
			w.warnUnlessAccepted(n.Node, feat.Pronoun, fmt.Sprintf("%.40q stands for %s, and also fits %s", n.Form, w.lemma(n.Node), w.lemma(rival)))
			return
		}
	}
}
