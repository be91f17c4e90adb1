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
func WordOf(w *schemas.Word) Word {
	grammemes, pins := feat.Set(w.Feats).Cut()
	return Word{
		Node: w.Node, Lemma: w.Lemma, POS: upos.Tag(w.POS), Feats: grammemes, Pins: pins, Role: role.Role(w.Role), Marker: w.Marker,
		Mention: Mention(w.Mention), Rel: dep.Relation(w.Rel), Case: feat.Value(w.Case), VerbPosition: w.VerbPosition, Tag: w.Tag,
		Form: w.Form, Token: w.Token, TokenSpan: w.TokenSpan, Guessed: w.Guessed, NoSpaceAfter: w.NoSpaceAfter,
	}
}

// Record is the word as a record holds it, with no head.
func (w *Word) Record() schemas.Word {
	return schemas.Word{
		Node: w.Node, Lemma: w.Lemma, POS: string(w.POS), Feats: schemas.Feats(feat.Join(w.Feats, w.Pins)),
		Role: string(w.Role), Marker: w.Marker,
		Mention: string(w.Mention), Rel: string(w.Rel), Case: string(w.Case), VerbPosition: w.VerbPosition, Tag: w.Tag,
		Form: w.Form, Token: w.Token, TokenSpan: w.TokenSpan, Guessed: w.Guessed, NoSpaceAfter: w.NoSpaceAfter,
		Head: schemas.None, MovedFrom: schemas.None,
	}
}
