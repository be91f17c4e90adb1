package english

import (
	"slices"
	"strconv"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// helper is a word of the verb group before the main verb. Next is the tag that
// it asks of the next verb; "to" and "able" ask for none.
type helper struct {
	lemma, next string
	// operator is set if the word can take "not" and stand before the subject.
	operator bool
}

var (
	haveTo   = []helper{{"have", "VB", false}, {"to", "", false}}
	beAbleTo = []helper{{"be", "VB", true}, {"able", "", false}, {"to", "", false}}
)

func modal(lemma string) helper { return helper{lemma, "VB", true} }

// modality gives the words for tense, mood and modal, and says whether the past
// is left for a perfect to express: "should have gone".
func modality(n *tree.Node) (helpers []helper, perfect bool) {
	lemma, tense, mood := n.Feat("Modal"), n.Feat("Tense"), n.Feat("Mood")
	past, future := tense == "Past" || tense == "Imp", tense == "Fut"
	if lemma == "" {
		lemma = map[string]string{"Pot": "can", "Nec": "must"}[mood]
	}
	switch lemma {
	case "":
		if mood == "Cnd" {
			return []helper{modal("would")}, past
		}
		return pick(future, []helper{modal("will")}, nil), false
	case "can":
		if future {
			return slices.Concat([]helper{modal("will")}, beAbleTo), false
		}
		return []helper{modal(pick(past || mood == "Cnd", "could", "can"))}, past && mood == "Cnd"
	case "may", "will", "shall":
		return []helper{modal(pick(past || mood == "Cnd", field("modals", lemma, 0), lemma))}, false
	case "would", "could":
		return []helper{modal(lemma)}, false
	case "should", "might":
		return []helper{modal(lemma)}, past
	case "ought", "ought to":
		return []helper{modal("ought"), {lemma: "to"}}, past
	case "must":
		if !future && mood != "Cnd" && (!past || n.Has("Aspect") || n.Has("Polarity")) {
			return []helper{modal("must")}, past
		}
		helpers = haveTo
	case "be able to":
		helpers = beAbleTo
	default:
		helpers = []helper{{firstWord(lemma), "VB", false}, {lemma: "to"}}
	}
	if future || mood == "Cnd" {
		helpers = slices.Concat([]helper{modal(pick(future, "will", "would"))}, helpers)
	}
	return helpers, false
}

func (s *sentence) helpers(n *tree.Node, c *clause) []helper {
	helpers, perfect := modality(n)
	helpers = slices.Clip(helpers)
	aspect := n.Feat("Aspect")
	if perfect || aspect == "Perf" || aspect == "PerfProg" {
		helpers = append(helpers, helper{"have", "VBN", true})
	}
	if aspect == "PerfProg" || aspect == "Prog" && c.form != gerund {
		helpers = append(helpers, helper{"be", "VBG", true})
	}
	if c.passive && c.form != participle {
		helpers = append(helpers, helper{"be", "VBN", true})
	}
	if c.form != finite {
		return helpers
	}
	hasOperator := len(helpers) > 0 && helpers[0].operator || len(helpers) == 0 && (n.Lower() == "be" || n.POS == "AUX")
	imperative := n.Feat("Mood") == "Imp"
	switch {
	case imperative && c.subject.Lower() == "we":
		return slices.Insert(helpers, 0, helper{"let", "VB", true})
	case imperative && isNegated(n), !hasOperator && (isNegated(n) && !isSubjunctive(n) || s.inverts(n, c)):
		return slices.Insert(helpers, 0, helper{"do", "VB", true})
	}
	return helpers
}

func isSubjunctive(n *tree.Node) bool {
	return n.Feat("Mood") == "Sub" && n.Feat("Tense") != "Past" && n.Feat("Tense") != "Imp"
}

// isNegated reports whether a verb needs "not"; "never" says it already.
func isNegated(n *tree.Node) bool {
	return n.Has("Polarity") && n.Find(func(child *tree.Node) bool { return child.Lower() == "never" }) == nil
}

func (s *sentence) inverts(n *tree.Node, c *clause) bool {
	if c.form != finite || n.Feat("Mood") == "Imp" || c.subjectAsks {
		return false
	}
	if n.Find(func(child *tree.Node) bool { return child.Has("Front") && in(headWord(child), "negative-adverbs") }) != nil {
		return true
	}
	return n.Feat("ClauseType") == "Int" && isMain(n) && (c.subject != nil || c.passive || n.Has("Existential") || c.impersonal)
}

func sameVerbGroup(a, b *tree.Node) bool {
	return !slices.ContainsFunc([]string{"Tense", "Aspect", "Mood", "Modal", "Voice", "Polarity"}, func(name string) bool {
		return a.Feat(name) != b.Feat(name) && (name != "Tense" || a.Feat(name)+b.Feat(name) != "Pres")
	}) && (a.Lower() == "be") == (b.Lower() == "be")
}

// sharesHelpers finds the "ship" of "will pack and ship".
func (s *sentence) sharesHelpers(n *tree.Node, c *clause) bool {
	previous := grammar.PreviousMember(n)
	before := s.clauses[previous]
	return before != nil && before.form == c.form && (c.subject == nil && before.subject == nil || c.subject != nil && c.subject.Silent()) &&
		!isNegated(n) && !isNegated(previous) && n.Marker == "" && slices.Equal(before.helpers, c.helpers) &&
		(c.helpers == nil || previous.Feat("Tense") == n.Feat("Tense") || sameVerbGroup(previous, n)) && n.Parent.Lower() != "but"
}

func (s *sentence) buildVerbGroup(n *tree.Node) {
	c := s.clauses[n]
	if c == nil {
		return
	}
	s.addExpletive(n, c)
	c.helpers = s.helpers(n, c)
	shared := s.sharesHelpers(n, c)
	if shared && c.helpers != nil {
		n.Tag = "VB"
		for _, h := range c.helpers {
			n.Tag = pick(h.next == "", n.Tag, h.next)
		}
		return
	}
	if s.inverts(n, c) || len(c.helpers) > 0 && c.helpers[0].lemma == "let" {
		n.VerbPosition = inverted
	}
	if c.form == infinitive && !shared {
		s.addInfinitiveMarker(n)
	}
	if isNegated(n) {
		s.add(n, "not", "PART", "RB", "advmod")
	}
	first, tag := n, ""
	for i, h := range c.helpers {
		word := s.addHelper(n, h, tag)
		word.Set(auxPlace, strconv.Itoa(i+1))
		if c.passive && i == len(c.helpers)-1 {
			word.Rel = "aux:pass"
		}
		first, tag = pick(i == 0, word, first), pick(h.next == "", tag, h.next)
	}
	n.Tag = tag
	s.tagFirstVerb(first, n, c)
}

func (s *sentence) addHelper(verb *tree.Node, h helper, tag string) *tree.Node {
	switch h.lemma {
	case "to":
		return s.add(verb, "to", "PART", "TO", "aux")
	case "able":
		return s.add(verb, "able", "ADJ", "JJ", "aux")
	}
	return s.add(verb, h.lemma, "AUX", tag, "aux")
}

// addInfinitiveMarker adds "to", unless a pinned marker ends in it.
func (s *sentence) addInfinitiveMarker(n *tree.Node) {
	for _, holder := range []*tree.Node{n, n.Whole()} {
		if holder.Core() == n && holder.Find(func(child *tree.Node) bool { return child.Rel == "mark" && child.Tag == "TO" }) != nil {
			return
		}
	}
	s.add(n, "to", "PART", "TO", "mark")
}

func (s *sentence) tagFirstVerb(first, n *tree.Node, c *clause) {
	switch mood := n.Feat("Mood"); {
	case c.form == gerund:
		first.Tag = "VBG"
	case c.form == participle:
		first.Tag = "VBN"
	case first.POS == "AUX" && in(first.Lower(), "modals"):
		first.Tag = "MD"
	case c.form != finite, mood == "Imp", isSubjunctive(n):
		first.Tag = "VB"
	default:
		agrees := pick(mood == "Sub", "Other", s.agreementWith(c.subject, n.Has("Existential")))
		if c.subject == nil && !c.passive && !c.impersonal && !in(n.Lower(), "raising") && !n.Added() && n.Lower() != "be" && (n.ByRole("A2") == nil || !in(n.Lower(), "linking")) {
			// "Hope you are well" leaves out an "I".
			agrees = "1Sing"
		}
		first.Set(agreement, agrees)
		first.Tag = pick(agrees == "3Sing", "VBZ", "VBP")
		if tense := n.Feat("Tense"); tense == "Past" || tense == "Imp" {
			first.Tag = "VBD"
		}
	}
}

// addExpletive gives a clause the "there" or "it" that stands in for its subject.
func (s *sentence) addExpletive(n *tree.Node, c *clause) {
	switch {
	case n.Has("Existential") && !c.dropsSubject:
		s.add(n, "there", "PRON", "EX", "expl")
	case c.subject == nil && c.form == finite && n.Feat("Mood") != "Imp" && (c.impersonal || n.Added() || in(n.Lower(), "raising") && n.ByRel("ccomp") != nil),
		c.subject != nil && c.subject.Rel == extraposedSubject:
		s.add(n, "it", "PRON", "PRP", "expl").Case = nominative
	}
}
