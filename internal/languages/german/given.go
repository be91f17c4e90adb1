package german

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// FineTag implements grammar.Morphology.
func (p *Pack) FineTag(pos string, feats schemas.Feats) string {
	var kept schemas.Feats
	switch pos {
	case "VERB", "AUX":
		kept = kept.With("VerbForm", verbForm(feats))
		if verbForm(feats) == "Fin" {
			kept = kept.With("Mood", feats.Get("Mood")).With("Tense", feats.Get("Tense"))
		}
	case "NOUN", "PROPN", "PRON":
		kept = kept.With("Case", feats.Get("Case"))
	}
	return pos + " " + string(kept)
}

// Annotate implements grammar.Morphology.
func (p *Pack) Annotate(t *tree.Tree) {
	nodes := t.Root.TopDown()
	for _, n := range nodes {
		n.Feats = grammar.WithTagFeatures(n)
		annotateWord(n)
		p.readGivenTag(n)
	}
	for _, n := range nodes {
		p.annotateAgreement(n)
		if isGivenClause(n) {
			p.annotateClause(n)
		}
	}
	for _, n := range nodes {
		n.Tag = tag(n)
	}
}

// readGivenTag takes from a treebank's own tag what the features leave out.
func (p *Pack) readGivenTag(n *tree.Node) {
	isVerb := n.POS == "VERB" || n.POS == "AUX"
	switch {
	case n.Tag == "VVIZU":
		n.Set(inflection, zuInfinitive)
	case isVerb && !n.Has("VerbForm") && strings.HasSuffix(n.Tag, "FIN") && !isFinite(n):
		n.Set(inflection, present)
	case isVerb && !n.Has("VerbForm") && (strings.HasPrefix(n.Tag, "ADJ") || n.Tag == "VVPP"),
		n.POS == "ADJ" && p.words.Has(n.Lemma, thirdForm) && !in(n.Lemma, "adjectives-in-n"):
		n.Set(inflection, participle)
	}
	// A predicate does not decline, whatever case it is given.
	if n.POS == "ADJ" && (n.Tag == "ADJD" || n.ByRel("cop") != nil && n.ByRel("det") == nil) {
		n.Set(agreement, "")
	}
}

// annotateWord turns a word's own UD features into marks.
func annotateWord(n *tree.Node) {
	n.Case = cmp.Or(n.Feat("Case"), n.Case)
	column := pick(n.Feat("Number") == plural, plural, n.Feat("Gender"))
	switch n.POS {
	case "VERB", "AUX":
		form := map[string]string{"Inf": infinitive, "Part": pick(n.Feat("Tense") == "Pres", presentParticiple, participle)}[verbForm(n.Feats)]
		if form == "" {
			form = finiteForm(n)
			if n.Has("Number") {
				n.Set(agreement, cmp.Or(n.Feat("Person"), "3")+n.Feat("Number"))
			}
		}
		n.Set(inflection, form)
	case "PRON":
		key := personalPronoun(n)
		if key == "er" && n.Feat("Gender") == feminine {
			key = "sie"
		}
		n.Set(person, key)
		fallthrough
	case "ADJ", "DET", "NOUN":
		if n.Case != "" && (column == plural || slices.Contains(genders, column)) {
			n.Set(agreement, column)
		}
	}
}

// annotateAgreement fills in what a noun's words lack, and the class of its adjectives.
func (p *Pack) annotateAgreement(n *tree.Node) {
	if n.POS != "NOUN" && n.POS != "PROPN" && n.ByRel("det") == nil && n.ByRel("amod") == nil {
		return
	}
	column := n.Feat(agreement)
	if gender, _ := p.gender(n); column == "" {
		column = pick(n.Feat("Number") == plural, plural, gender)
	}
	isDeterminer := func(child *tree.Node) bool {
		return child.POS == "DET" && (child.BaseRel() == "det" || child.Rel == "dep")
	}
	class, holder := strong, n
	if n.Rel == "conj" && n.Find(isDeterminer) == nil && n.Parent.Feat("Number") == plural && column == plural {
		holder = n.Parent
	}
	for _, child := range holder.Children {
		if isDeterminer(child) && class != mixed {
			class = cmp.Or(declensionAfter(child, column), class)
		}
	}
	for _, child := range n.Children {
		if !isDeterminer(child) && (child.POS != "ADJ" && child.POS != "VERB" || child.Rel != "amod" && !child.Has(agreement) || child.Rel == "conj") {
			continue
		}
		for _, word := range append([]*tree.Node{child}, child.Children...) {
			if (word == child || word.Rel == "conj" && word.POS == child.POS) && !staysBare(word, column, class) {
				word.Case = cmp.Or(word.Case, n.Case)
				word.Set(agreement, cmp.Or(word.Feat(agreement), column))
				word.Set(declension, class)
			} else if word == child {
				word.Set(agreement, "")
			}
		}
	}
	if !n.Has(inflection) && (n.Rel != "amod" || n.POS == "NOUN") {
		n.Set(agreement, column)
		n.Set(declension, class)
	}
	if n.BaseRel() != "flat" && n.Rel != "compound" && n.Rel != "appos" && n.ByRel("case") == nil {
		markGenitiveName(n)
	}
}

func isGivenClause(n *tree.Node) bool {
	return n.Has(inflection) && n.BaseRel() != "aux" && n.Rel != "cop" && n.Rel != "amod" || n.ByRel("cop") != nil
}

func isHelper(n *tree.Node) bool { return n.BaseRel() == "aux" || n.Rel == "cop" }

func (p *Pack) annotateClause(n *tree.Node) {
	finite := cmp.Or(n.Find(func(child *tree.Node) bool { return isHelper(child) && isFinite(child) }), pick(isFinite(n), n, nil))
	for _, helper := range n.Children {
		if isHelper(helper) {
			helper.Set(clusterPlace, pick(isFinite(helper), "3", pick(helper.Rel == "aux", "2", "1")))
		}
	}
	opener := clauseOpener(n)
	if opener != nil {
		opener.Set(grammar.Fronted, "Yes")
	}
	n.VerbPosition = givenPosition(n, finite, opener)
	if finite != nil && !finite.Has(agreement) {
		subject := n.ByRel("nsubj")
		many := subject.Feat("Number") == plural || subject.ByRel("conj") != nil
		finite.Set(agreement, cmp.Or(field("pronouns", subject.Feat(person), agreementColumn), pick(many, "3Plur", "3Sing")))
	}
	prefix := p.parts(n.Lemma).prefix
	if particle := n.Find(func(child *tree.Node) bool { return child.Rel == "compound:prt" }); particle != nil && particle.Lower() == prefix {
		n.Set(split, "Yes")
	}
	if n.Feat(inflection) == infinitive && prefix != "" && n.Find(isHelper) == nil && !hasZu(n) && n.Parent != nil && n.Rel != "conj" &&
		!in(n.Parent.Lower(), "modals", "bare-infinitive") {
		n.Set(inflection, zuInfinitive)
	}
}

// clauseOpener is the phrase with a clause's relative pronoun or question word.
func clauseOpener(clause *tree.Node) *tree.Node {
	relative := clause.BaseRel() == "acl" || clause.Rel == "conj" && clause.Parent.BaseRel() == "acl"
	opens := func(n *tree.Node) bool {
		kind := n.Feat("PronType")
		return relative && strings.Contains(kind, "Rel") || strings.Contains(kind, "Int") && n.Rel != "mark" && n.Rel != "case"
	}
	return clause.Find(func(n *tree.Node) bool {
		return !isGivenClause(n) && n.Rel != "conj" && (opens(n) || n.Find(opens) != nil)
	})
}

// givenPosition is "" where the tree does not settle the finite verb's place.
func givenPosition(n, finite, opener *tree.Node) string {
	subordinator := n.Find(func(child *tree.Node) bool {
		return child.Rel == "mark" && child.Lower() != "zu" && child.Lower() != "denn"
	})
	asks := n.Find(func(child *tree.Node) bool { return child.Lemma == "?" }) != nil || n.Feat("ClauseType") == "Int"
	hasSubject := n.ByRel("nsubj") != nil || n.ByRel("expl") != nil || n.ByRel("csubj") != nil
	switch {
	case finite == nil:
		return undefined
	case subordinator != nil, opener != nil && n.Parent != nil && !asks && n.Rel != "parataxis":
		return final
	case n.Rel == "conj" && n.Parent.VerbPosition == final:
		return pick(hasSubject, "", final)
	case n.Rel == "conj" && !hasSubject, finite.Feat(inflection) == imperative, asks && opener == nil && n.Parent == nil:
		return pick(n.Rel == "conj" && n.Parent.VerbPosition != second, "", initial)
	case n.Parent == nil || n.Rel == "conj" || n.Rel == "ccomp":
		return pick(hasSubject || n.Parent != nil, second, "")
	}
	return ""
}

// GivenSlots implements grammar.Morphology. It keeps the verb bracket, and leaves
// the order within a field to the model.
func (p *Pack) GivenSlots(n, head *tree.Node) grammar.Slots {
	position := head.VerbPosition
	if position == "" || n.POS == "PUNCT" && n != head {
		return grammar.Anywhere
	}
	first := pick(position == second, atPrefield, 0)
	switch {
	case n == head:
		return pick(isFinite(n) && position != final && n.Find(func(child *tree.Node) bool { return isHelper(child) && isFinite(child) }) == nil, atSecond, atHead)
	case n.Has(clusterPlace):
		return helperSlot(n, head) | pick(position == final && isFinite(n), atUpperField, 0)
	case n.Has(grammar.Fronted):
		return pick(position == second, atPrefield, atRelativePhrase)
	}
	switch n.BaseRel() {
	case "det", "amod", "nummod", "case", "nmod", "flat", "fixed":
		// These belong to a copula's predicate, and stay beside it.
		return atDeterminer | pick(n.BaseRel() == "nmod" || n.BaseRel() == "flat" || n.Rel == "fixed", atNamePart, 0) | pick(n.Rel == "nmod", first|atSubject, 0) |
			pick(head.POS == "VERB", first|atOpener|atSubject, 0)
	case "cc":
		return atConjunction | atSubject
	case "mark":
		return pick(n.Lower() == "zu", atZu|atCluster, atOpener)
	case "compound":
		return pick(n.Rel == "compound:prt", atParticle, atDeterminer|first)
	case "conj":
		return atConjuncts
	case "nsubj", "obj", "iobj", "expl":
		return atSubject | pick(n.Has("Reflex"), 0, first)
	case "advmod":
		return atSubject | pick(head.POS == "VERB", 0, atDeterminer) | pick(position == second, pick(n.Lower() == "nicht", 0, first), atOpener)
	case "obl":
		return first | atSubject | atAfterField
	case "xcomp":
		return first | atSubject | pick(hasZu(n), atLateClause, 0)
	case "ccomp", "csubj", "advcl", "acl":
		return first | atLateClause | pick(head.POS == "VERB", 0, atNamePart) | pick(n.Rel == "advcl", atSubject, 0) | pick(position == initial, atOpener, 0)
	}
	return first | atOpener | atSubject | atDeterminer | atAfterField | atTail
}
