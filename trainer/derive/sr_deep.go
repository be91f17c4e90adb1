package derive

import (
	"slices"
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
	"utter/internal/learners/learn"
	"utter/schemas"
)

func deepWords(s *ud.Sentence, reading ud.Reading) []schemas.Word {
	var words []schemas.Word
	var walk func(t *ud.Token, head int)
	walk = func(t *ud.Token, head int) {
		if deepKeeps(t) {
			words = append(words, schemas.Word{
				Node: t.ID - 1, Head: head, MovedFrom: schemas.None,
				Lemma: t.Lemma, POS: string(t.UPOS), Feats: schemas.Feats(deepFeats(t, reading)), Rel: string(deepLabel(t)),
			})
			head = len(words) - 1
			if lacksThirdPersonSubject(t) {
				words = append(words, schemas.Word{
					Node: schemas.None, Head: head, MovedFrom: schemas.None,
					Lemma: "_", POS: "PRON", Feats: "Gender=-|Number=Sing|Person=3|PronType=Prs", Rel: "A1",
				})
			}
		}
		for _, child := range t.Children {
			walk(child, head)
		}
	}
	walk(s.Root, schemas.None)
	return words
}

func lacksThirdPersonSubject(t *ud.Token) bool {
	verb := t.Leading()
	return t.Verbal() && verb.Feat(feat.Person) == feat.Third && verb.Feat(feat.Tense) == feat.Pres &&
		t.Child(dep.Nsubj, dep.Csubj, dep.Expl) == nil
}

func deepKeeps(t *ud.Token) bool {
	switch {
	case t.Parent == nil:
		return true
	case t.Is(dep.Punct, dep.Aux, dep.Cop, dep.Expl):
		return false
	case t.Is(dep.Det):
		return t.Feat(feat.PronType) != feat.Art
	case t.Is(dep.Case):
		return t.Child(dep.Fixed) != nil
	case t.Is(dep.Mark):
		return !t.Parent.Is(dep.Ccomp, dep.Xcomp, dep.Csubj, dep.AclRelcl) && (t.Lower() != "that" || t.Children != nil)
	case t.Is(dep.Fixed):
		return t.UPOS != upos.Adp && t.UPOS != upos.Sconj || !t.Parent.Is(dep.Case, dep.Advmod)
	}
	return !(t.IsRelativePronoun() && t.Is(dep.Nsubj, dep.Obj, dep.Advmod) && t.Parent.Is(dep.AclRelcl) && t.Children == nil)
}

func deepFeats(t *ud.Token, reading ud.Reading) feat.Set {
	var feats feat.Set
	for name, value := range t.Feats.All() {
		switch name {
		case feat.Case, feat.VerbForm, feat.Gender, feat.Mood, feat.Tense, feat.Voice, feat.Definite:
		case feat.Number, feat.Person:
			if !t.Verbal() && (name == feat.Person || !t.Is(dep.Det)) {
				feats = feats.With(name, value)
			}
		default:
			feats = feats.With(name, value)
		}
	}
	if t.Clause() || t.Child(dep.Aux) != nil {
		feats = merge(feats, reading.DeepVerbGroup(t))
	}
	for _, det := range t.All(dep.Det) {
		if det.Feat(feat.PronType) == feat.Art {
			feats = feats.With(feat.Definite, det.Feat(feat.Definite))
		}
	}
	return feats.With(feat.ClauseType, deepClauseType(t)).With(feat.Lin, srLin(t, dep.Compound, dep.Flat, dep.Fixed, dep.Conj))
}

func merge(feats, more feat.Set) feat.Set {
	for name, value := range more.All() {
		feats = feats.With(name, value)
	}
	return feats
}

func deepClauseType(t *ud.Token) feat.Value {
	for _, mark := range t.All(dep.Punct) {
		switch {
		case strings.Contains(mark.Form, "?"):
			return feat.Int
		case strings.Contains(mark.Form, "!"):
			return feat.Exc
		case strings.HasPrefix(mark.Form, ".."):
			return feat.Sus
		case mark.Form == ".":
			return feat.Dec
		case mark.Form == ":":
			return feat.Par
		}
	}
	return ""
}

func deepLabel(t *ud.Token) role.Role {
	switch {
	case t.Parent == nil:
		return role.Root
	case t.Is(dep.NsubjPass, dep.CsubjPass, dep.Obj, dep.Ccomp, dep.Xcomp, dep.OblArg):
		return objectLabel(t)
	case t.Is(dep.Nsubj, dep.Csubj, dep.OblAgent):
		return role.A1
	case t.Is(dep.Iobj):
		return role.A3
	case t.Is(dep.Amod) && t.UPOS != upos.Adj, t.Is(dep.Obl, dep.Nmod, dep.Advcl, dep.Appos, dep.Discourse):
		return role.Adjunct
	case t.Is(dep.Amod, dep.Advmod, dep.Nummod, dep.Det):
		return role.A1Inv
	case t.Is(dep.Cc, dep.Mark, dep.Case):
		return role.A2Inv
	case t.Is(dep.Acl):
		return relativeLabel(t)
	case t.Is(dep.Conj, dep.List):
		return role.Conjunct
	case t.Is(dep.Compound, dep.Flat, dep.Fixed):
		return role.Name
	case t.Is(dep.Vocative):
		return role.Addressee
	case t.Is(dep.Parataxis, dep.Goeswith, dep.Reparandum):
		return role.Role(strings.ToUpper(string(t.Rel)))
	}
	return role.Dep
}

// objectLabel gives A2 to either of two objects, as the shared task does. The spelling of the clause's
// lemmas decides, since giving it to the earlier one would tell the order.
func objectLabel(t *ud.Token) role.Role {
	ranked := []dep.Relation{dep.NsubjPass, dep.CsubjPass, dep.Obj, dep.OblArg, dep.Xcomp, dep.Ccomp}
	lot := learn.Hash(t.Parent.Lemma)
	for _, sibling := range t.Parent.Children {
		lot += learn.Hash(sibling.Lemma)
	}
	if learn.Mix(lot, 0)>>63 == 1 {
		slices.Reverse(ranked)
	}
	for _, rel := range ranked {
		if t.Is(rel) {
			break
		}
		if t.Parent.Child(rel) != nil {
			return role.A3
		}
	}
	return role.A2
}

func relativeLabel(t *ud.Token) role.Role {
	pronoun, hasSubject := t.RelativePronoun(), t.Child(dep.Nsubj, dep.Csubj) != nil
	switch {
	case !t.Is(dep.AclRelcl) && t.Child(dep.Mark) != nil && t.Feat(feat.VerbForm) != feat.Ger:
		return role.Adjunct
	case t.Is(dep.AclRelcl) && t.Child(dep.Cop) != nil && !t.Verbal() && !pronoun.Is(dep.Advmod):
		return role.A2Inv
	case pronoun.Is(dep.NsubjPass), !hasSubject && t.Passive(), !hasSubject && !t.Finite() && t.Feat(feat.Tense) == feat.Past:
		return role.A2Inv
	case pronoun.Is(dep.Nsubj), !hasSubject:
		return role.A1Inv
	case pronoun.Is(dep.Obj), !pronoun.Is(dep.Advmod) && t.Child(dep.Obj) == nil:
		return role.A2Inv
	}
	return role.AMInv
}
