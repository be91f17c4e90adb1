package tree

import (
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/schemas"
)

// Word is a schemas.Word whose labels have types. Its Node has the links.
type Word struct {
	Node  int
	Lemma string
	POS   upos.Tag
	Feats feat.Set
	// Pins holds what no model may see: the pins of feat.Set.Split, and the notes that are kept for them.
	Pins         feat.Set
	Role         role.Role
	Marker       string
	Mention      Mention
	Rel          dep.Relation
	Case         feat.Value
	VerbPosition string
	Tag          string
	Form         string
	Token        string
	TokenSpan    int
	Guessed      bool
	NoSpaceAfter bool
}

// Mention is how a node of the graph is said where it is not said in full.
type Mention string

// The ways to mention a node again. Copy stands until grammar has chosen one.
const (
	Copy      Mention = "copy"
	Gap       Mention = "gap"
	Pronoun   Mention = "pronoun"
	Reflexive Mention = "reflexive"
	Relative  Mention = "relative"
)

// WordOf reads a word of a record.
func WordOf(from *schemas.Word) (w Word) {
	w.read(from)
	return w
}

// read and write go field by field, since a word is too large to build and then copy.
func (w *Word) read(from *schemas.Word) {
	w.Feats, w.Pins = feat.Set(from.Feats).Cut()
	w.Node, w.Lemma, w.POS, w.Role, w.Marker = from.Node, from.Lemma, upos.Tag(from.POS), role.Role(from.Role), from.Marker
	w.Mention, w.Rel, w.Case, w.VerbPosition = Mention(from.Mention), dep.Relation(from.Rel), feat.Value(from.Case), from.VerbPosition
	w.Tag, w.Form, w.Token, w.TokenSpan = from.Tag, from.Form, from.Token, from.TokenSpan
	w.Guessed, w.NoSpaceAfter = from.Guessed, from.NoSpaceAfter
}

// Record is the word as a record holds it, with no head.
func (w *Word) Record() (to schemas.Word) {
	w.write(&to)
	return to
}

func (w *Word) write(to *schemas.Word) {
	to.Feats, to.Head, to.MovedFrom = schemas.Feats(feat.Join(w.Feats, w.Pins)), schemas.None, schemas.None
	to.Node, to.Lemma, to.POS, to.Role, to.Marker = w.Node, w.Lemma, string(w.POS), string(w.Role), w.Marker
	to.Mention, to.Rel, to.Case, to.VerbPosition = string(w.Mention), string(w.Rel), string(w.Case), w.VerbPosition
	to.Tag, to.Form, to.Token, to.TokenSpan = w.Tag, w.Form, w.Token, w.TokenSpan
	to.Guessed, to.NoSpaceAfter = w.Guessed, w.NoSpaceAfter
}
