// Package dep names the relations of Universal Dependencies.
package dep

import "strings"

// Relation links a word to its head. It may have a subtype, after a colon.
type Relation string

// The universal relations.
const (
	Acl        Relation = "acl"
	Advcl      Relation = "advcl"
	Advmod     Relation = "advmod"
	Amod       Relation = "amod"
	Appos      Relation = "appos"
	Aux        Relation = "aux"
	Case       Relation = "case"
	Cc         Relation = "cc"
	Ccomp      Relation = "ccomp"
	Compound   Relation = "compound"
	Conj       Relation = "conj"
	Cop        Relation = "cop"
	Csubj      Relation = "csubj"
	Dep        Relation = "dep"
	Det        Relation = "det"
	Discourse  Relation = "discourse"
	Dislocated Relation = "dislocated"
	Expl       Relation = "expl"
	Fixed      Relation = "fixed"
	Flat       Relation = "flat"
	Goeswith   Relation = "goeswith"
	Iobj       Relation = "iobj"
	List       Relation = "list"
	Mark       Relation = "mark"
	Nmod       Relation = "nmod"
	Nsubj      Relation = "nsubj"
	Nummod     Relation = "nummod"
	Obj        Relation = "obj"
	Obl        Relation = "obl"
	Orphan     Relation = "orphan"
	Parataxis  Relation = "parataxis"
	Punct      Relation = "punct"
	Reparandum Relation = "reparandum"
	Root       Relation = "root"
	Vocative   Relation = "vocative"
	Xcomp      Relation = "xcomp"
)

// The subtypes that the packs write or read.
const (
	AclRelcl     Relation = "acl:relcl"
	AdvclRelcl   Relation = "advcl:relcl"
	AuxCaus      Relation = "aux:caus"
	AuxPass      Relation = "aux:pass"
	AuxTense     Relation = "aux:tense"
	CcPreconj    Relation = "cc:preconj"
	CompoundPrt  Relation = "compound:prt"
	CsubjOuter   Relation = "csubj:outer"
	CsubjPass    Relation = "csubj:pass"
	DetPoss      Relation = "det:poss"
	DetPredet    Relation = "det:predet"
	ExplComp     Relation = "expl:comp"
	ExplPass     Relation = "expl:pass"
	ExplPv       Relation = "expl:pv"
	ExplSubj     Relation = "expl:subj"
	NmodDesc     Relation = "nmod:desc"
	NmodPoss     Relation = "nmod:poss"
	NmodTmod     Relation = "nmod:tmod"
	NmodUnmarked Relation = "nmod:unmarked"
	NsubjOuter   Relation = "nsubj:outer"
	NsubjPass    Relation = "nsubj:pass"
	ObjAgent     Relation = "obj:agent"
	ObjLvc       Relation = "obj:lvc"
	OblAgent     Relation = "obl:agent"
	OblArg       Relation = "obl:arg"
	OblMod       Relation = "obl:mod"
	OblTmod      Relation = "obl:tmod"
	OblUnmarked  Relation = "obl:unmarked"
)

// Member holds a conjunct to its coordinator, until the coordination gets its UD shape.
const Member Relation = "member"

// Base is the relation without its subtype.
func (r Relation) Base() Relation {
	base, _, _ := strings.Cut(string(r), ":")
	return Relation(base)
}
