package derive

import (
	"strings"

	"utter/internal/languages/ud"
	"utter/schemas"
)

func deepWords(s *ud.Sentence, reading ud.Reading) []schemas.Word {
	var words []schemas.Word
	var walk func(t *ud.Token, head int)
	walk = func(t *ud.Token, head int) {
		if deepKeeps(t) {
			words = append(words, schemas.Word{
				Node: t.ID - 1, Head: head, MovedFrom: schemas.None,
				Lemma: t.Lemma, POS: t.UPOS, Feats: deepFeats(t, reading), Rel: deepLabel(t),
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
	return t.Verbal() && verb.Feat("Person") == "3" && verb.Feat("Tense") == "Pres" && t.Child("nsubj", "csubj", "expl") == nil
}

func deepKeeps(t *ud.Token) bool {
	switch {
	case t.Parent == nil:
		return true
	case t.Is("punct", "aux", "cop", "expl"):
		return false
	case t.Is("det"):
		return t.Feat("PronType") != "Art"
	case t.Is("case"):
		return t.Child("fixed") != nil
	case t.Is("mark"):
		return !t.Parent.Is("ccomp", "xcomp", "csubj", "acl:relcl") && (t.Lower() != "that" || t.Children != nil)
	case t.Is("fixed"):
		return t.UPOS != "ADP" && t.UPOS != "SCONJ" || !t.Parent.Is("case", "advmod")
	}
	return !(t.IsRelativePronoun() && t.Is("nsubj", "obj", "advmod") && t.Parent.Is("acl:relcl") && t.Children == nil)
}

func deepFeats(t *ud.Token, reading ud.Reading) schemas.Feats {
	var feats schemas.Feats
	for name, value := range schemas.Feats(t.Feats).All() {
		switch name {
		case "Case", "VerbForm", "Gender", "Mood", "Tense", "Voice", "Definite":
		case "Number", "Person":
			if !t.Verbal() {
				feats = feats.With(name, value)
			}
		default:
			feats = feats.With(name, value)
		}
	}
	if t.Clause() || t.Child("aux") != nil {
		feats = merge(feats, reading.DeepVerbGroup(t))
	}
	for _, det := range t.All("det") {
		if det.Feat("PronType") == "Art" {
			feats = feats.With("Definite", det.Feat("Definite"))
		}
	}
	return feats.With("ClauseType", deepClauseType(t)).With("lin", srLin(t, "compound", "flat", "fixed", "conj"))
}

func merge(feats, more schemas.Feats) schemas.Feats {
	for name, value := range more.All() {
		feats = feats.With(name, value)
	}
	return feats
}

func deepClauseType(t *ud.Token) string {
	for _, mark := range t.All("punct") {
		switch {
		case strings.Contains(mark.Form, "?"):
			return "Int"
		case strings.Contains(mark.Form, "!"):
			return "Exc"
		case strings.HasPrefix(mark.Form, ".."):
			return "Sus"
		case mark.Form == ".":
			return "Dec"
		case mark.Form == ":":
			return "Par"
		}
	}
	return ""
}

func deepLabel(t *ud.Token) string {
	switch {
	case t.Parent == nil:
		return "ROOT"
	case t.Is("nsubj:pass", "csubj:pass", "obj", "ccomp", "xcomp", "obl:arg"):
		return objectLabel(t)
	case t.Is("nsubj", "csubj", "obl:agent"):
		return "A1"
	case t.Is("iobj"):
		return "A3"
	case t.Is("amod") && t.UPOS != "ADJ", t.Is("obl", "nmod", "advcl", "appos", "discourse"):
		return "AM"
	case t.Is("amod", "advmod", "nummod", "det"):
		return "A1INV"
	case t.Is("cc", "mark", "case"):
		return "A2INV"
	case t.Is("acl"):
		return relativeLabel(t)
	case t.Is("conj", "list"):
		return "LIST"
	case t.Is("compound", "flat", "fixed"):
		return "NAME"
	case t.Is("vocative"):
		return "ADDRESSEE"
	case t.Is("parataxis", "goeswith", "reparandum"):
		return strings.ToUpper(t.Rel)
	}
	return "DEP"
}

// objectLabel gives A2 to the nominal one of two objects. Giving it to the
// earlier one would tell the order.
func objectLabel(t *ud.Token) string {
	for _, rel := range []string{"nsubj:pass", "csubj:pass", "obj", "obl:arg", "xcomp", "ccomp"} {
		if t.Is(rel) {
			break
		}
		if t.Parent.Child(rel) != nil {
			return "A3"
		}
	}
	return "A2"
}

func relativeLabel(t *ud.Token) string {
	pronoun, hasSubject := t.RelativePronoun(), t.Child("nsubj", "csubj") != nil
	switch {
	case !t.Is("acl:relcl") && t.Child("mark") != nil && t.Feat("VerbForm") != "Ger":
		return "AM"
	case pronoun.Is("nsubj:pass"), !hasSubject && t.Passive(), !hasSubject && !t.Finite() && t.Feat("Tense") == "Past":
		return "A2INV"
	case pronoun.Is("nsubj"), !hasSubject:
		return "A1INV"
	case pronoun.Is("obj"), !pronoun.Is("advmod") && t.Child("obj") == nil:
		return "A2INV"
	}
	return "AMINV"
}
