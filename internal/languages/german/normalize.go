package german

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/ud"
	"utter/schemas"
)

// verbForm fills in what PUD leaves out: it marks a participle by its tense alone.
func verbForm(feats schemas.Feats) string {
	switch form := feats.Get("VerbForm"); {
	case form != "":
		return form
	case feats.Get("Mood") != "":
		return "Fin"
	}
	return pick(feats.Get("Tense") != "", "Part", "Inf")
}

// Normalize implements ud.Normalizer.
func (p *Pack) Normalize(s *ud.Sentence) {
	for _, t := range s.Words {
		if t.Verbal() {
			t.Set("VerbForm", verbForm(schemas.Feats(t.Feats)))
		}
		repairRelation(t)
	}
	for _, t := range s.Words {
		repairClause(s, t)
	}
	for _, t := range s.Words {
		if t.Verbal() && !t.Is("aux", "cop") {
			normalizeVerb(t)
		}
	}
	for _, t := range s.Words {
		t.RecoverSharedObject()
		if t.Is("acl") && t.RelativePronoun() != nil && t.Finite() && t.Child("mark") == nil {
			t.Rel = "acl:relcl"
		}
		// "der" is a relative pronoun only where it opens such a clause.
		if t.IsRelativePronoun() && !opensRelativeClause(t) {
			t.Set("PronType", pick(t.Lower() == "der", "Dem", "Int"))
		}
	}
	for _, t := range s.Words {
		if t.Rel == "acl:relcl" && t.RelativePronoun() == nil {
			t.Rel = "acl"
		}
		t.XPOS = tagOf(t)
	}
}

func opensRelativeClause(pronoun *ud.Token) bool {
	for t := pronoun.Parent; t != nil && t.First >= pronoun.ID-2; t = t.Parent {
		if t.Is("acl") || t.Is("conj") && t.Parent.Is("acl") {
			return true
		}
	}
	return false
}

func repairRelation(t *ud.Token) {
	switch head := t.Parent; {
	case head == nil:
	case t.Feat("Reflex") == "Yes" && t.Is("obj", "iobj", "expl", "obl:arg") && t.Children == nil && head.Verbal(), t.Is("expl:pv"):
		t.Rel = ud.Reflexive
	case t.Is("obl:arg") && t.Child("case") == nil:
		t.Rel = "iobj"
	case t.Is("obl:arg"):
		t.Rel = "obl"
	case t.UPOS == "DET" && t.Is("dep", "det") && t.Feat("Poss") != "", t.Is("det") && t.UPOS == "PRON" && t.Feat("Case") == genitive:
		t.Rel, t.UPOS = "det:poss", "PRON"
	case t.Is("conj") && t.UPOS == "ADJ" && head.Is("amod") && t.ID < head.Head && !head.Any(func(other *ud.Token) bool { return other.Child("cc") != nil }):
		t.Attach(head.Parent, "amod")
	case t.UPOS == "ADJ" && t.XPOS == "VVPP" && !t.Is("amod"):
		t.Lemma = strings.ToLower(t.Form)
	case t.UPOS == "DET" && t.Is("dep") && t.ID < t.Head:
		t.Rel = "det"
	case t.UPOS == "ADJ" && t.Is("compound") && t.Feat("Case") != "":
		t.Rel = "amod"
	case t.Is("mark") && t.UPOS == "ADV" && head.Finite() && head.Leading().ID == t.ID+1:
		t.Rel = "advmod"
	case t.Is("case") && head.Verbal() && t.ID < t.Head:
		t.Rel = "mark"
	case t.Is("cc") && t.Lower() == "als" || t.Is("cc") && t.Lower() == "wie" && !head.Is("conj"):
		t.Rel = pick(head.Clause(), "mark", "case")
	}
}

// repairClause mends what the treebanks' automatic features and their habits of attachment hide.
func repairClause(s *ud.Sentence, t *ud.Token) {
	opened := in(t.Child("mark").Lower(), "finite-markers") || t.Is("acl") && t.RelativePronoun() != nil
	if verb := t.Leading(); opened && verb.Verbal() && !t.Finite() && t.Child("nsubj") != nil && !slices.ContainsFunc(t.All("conj"), sharesLaterHelper) {
		// The last verb of such a clause is finite, though it looks like an infinitive.
		for _, helper := range t.All("aux", "cop") {
			verb = pick(helper.ID > verb.ID, helper, verb)
		}
		verb.Set("VerbForm", "Fin")
		verb.Set("Tense", cmp.Or(verb.Feat("Tense"), "Pres"))
	}
	if t.Is("conj") && t.Finite() && t.Parent.Is("xcomp") && !t.Parent.Finite() {
		t.Attach(t.Parent.Parent, t.Rel)
	}
	if opening := s.At(t.First - 1); t.Is("ccomp") && opening.Is("punct") && slices.Contains([]string{"``", "„", `"`}, opening.Form) {
		for mark := s.At(t.Last + 1); mark.Is("punct"); mark = s.At(mark.ID + 1) {
			if slices.Contains([]string{"''", "“", `"`}, mark.Form) {
				opening.Attach(t, opening.Rel)
				mark.Attach(t, mark.Rel)
				break
			}
		}
	}
}

func normalizeVerb(t *ud.Token) {
	if prefix := t.Child("compound:prt"); prefix != nil && prefix.Children == nil {
		if !strings.HasPrefix(t.Lemma, prefix.Said()) || strings.HasPrefix(strings.ToLower(t.Form), prefix.Said()) {
			t.Lemma = prefix.Said() + t.Lemma
		}
		prefix.Rel = separatedPrefix
	}
	helpers := t.All("aux")
	state := slices.IndexFunc(helpers, func(helper *ud.Token) bool { return helper.Rel == "aux:pass" && helper.Lower() == "sein" })
	switch es := t.Child("nsubj", "expl"); {
	case t.Lower() == "geben" && es.Lower() == "es" && len(t.All("obj")) == 1:
		t.Lemma, es.Rel, t.Child("obj").Rel = "sein", existential, "nsubj"
	case state >= 0 && !t.Any(func(helper *ud.Token) bool { return helper.Is("aux") && helper.Lower() == "werden" }) && t.Child("obl:agent") == nil:
		// "ist geschlossen" is a state, which a graph writes with an adjective.
		t.Lemma, t.UPOS, t.Feats, helpers[state].Rel = strings.ToLower(t.Form), "ADJ", "", "cop"
		for _, subject := range t.All("nsubj") {
			subject.Rel = "nsubj"
		}
	case t.Feat("VerbForm") == "Part" && (t.Child("cop") != nil || helpers == nil && t.Is("xcomp", "advmod")), t.XPOS == "ADJD":
		t.Lemma, t.UPOS, t.Feats = strings.ToLower(t.Form), "ADJ", ""
	case t.Feat("VerbForm") == "Part" && t.Feat("Tense") != "Pres" && helpers == nil && (!t.Is("conj") || t.Parent.Passive()) &&
		!slices.ContainsFunc(t.All("conj"), func(later *ud.Token) bool { return sharesLaterHelper(later) && !later.Passive() }):
		t.Set("Voice", "Pass")
	case in(t.Lower(), "dative") && t.Child("obj", "ccomp", "xcomp") == nil && t.Child("iobj") != nil && !t.Passive():
		t.Child("iobj").Rel = "obj"
	}
}

// The relations of two words that become part of their verb.
const (
	separatedPrefix = "prefix"
	existential     = "existential"
)

// tagOf is the fine tag that the pack gives a word like t.
func tagOf(t *ud.Token) string {
	n := wordOf(t)
	if t.Is(separatedPrefix) {
		n.Rel = "compound:prt"
	}
	if t.Is("cop") {
		n.POS = "VERB"
	}
	annotateWord(n)
	if n.Feat(inflection) == infinitive && strings.Contains(t.Form, "zu") && !strings.EqualFold(t.Form, t.Lemma) {
		n.Set(inflection, zuInfinitive)
	}
	return pick(t.IsRelativePronoun() && t.UPOS == "PRON", "PRELS", tag(n))
}

// NeedsComma implements ud.Normalizer.
func (p *Pack) NeedsComma(t *ud.Token) bool {
	return t.Clause() && (t.Finite() || t.Leading().Feat("VerbForm") == "Inf") || t.Is("appos") && t.Child("det") != nil
}

func isPoliteForm(t *ud.Token) bool {
	return t.Feat("Polite") == "Form" || t.ID > 1 && lexicon.Capitalized(t.Form) && t.Feat("Person") == "2"
}
