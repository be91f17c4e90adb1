package english

import (
	"cmp"
	"strings"
	"unicode"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
)

// Inflect implements grammar.Pack.
func (p *Pack) Inflect(n *tree.Node) (form string, known bool) {
	switch {
	case n.POS == "PRON" && (n.Tag == "PRP" || n.Mention == tree.Relative) && isPronoun(n.Lemma):
		return pronounForm(n), true
	case n.Feat("NumType") == "Ord" && isNumber(n.Lower()):
		return ordinal(n.Lemma), true
	case strings.HasPrefix(n.Tag, "VB") && (n.POS == "VERB" || n.POS == "AUX"):
		return p.conjugate(n)
	case n.Has("Degree") && (n.Tag == "JJR" || n.Tag == "RBR" || n.Tag == "JJS" || n.Tag == "RBS"):
		return p.degree(n.Lemma, n.Feat("Degree") == "Cmp")
	case n.Feat("Number") == "Plur" && (n.POS == "NOUN" || n.POS == "PROPN" || n.POS == "NUM" || n.POS == "X" || in(n.Lower(), "plurals")):
		return p.pluralPhrase(n.Lemma, n.POS == "PROPN")
	}
	return n.Lemma, true
}

func pronounForm(n *tree.Node) string {
	lemma, at := citation(n.Lemma), objectField
	switch {
	case n.Case == genitive:
		at = determinerField
	case n.Has("Poss"):
		at = standaloneField
	case n.Mention == tree.Reflexive || n.Has("Reflex"):
		if at = reflexiveField; lemma == "you" && n.Feat("Number") == "Plur" {
			return "yourselves"
		}
	case n.Case == nominative:
		at = subjectField
	}
	return field("pronouns", lemma, at)
}

// conjugate inflects the first word of a verb of several: "picks up".
func (p *Pack) conjugate(n *tree.Node) (string, bool) {
	if n.Lower() == "be" {
		agrees := n.Feat(agreement)
		return map[string]string{
			"VB": "be", "VBG": "being", "VBN": "been", "VBZ": "is", "VBP": pick(agrees == "1Sing", "am", "are"), "VBD": pick(agrees == "Other", "were", "was"),
		}[n.Tag], true
	}
	if form := p.words.User.Get(n.Lemma, userKeys[n.Tag]); form != "" {
		return form, true
	}
	if form := field("agentless-participles", n.Lemma, 0); form != "" && n.Tag == "VBN" && n.ByRole("A1") == nil {
		return form, true
	}
	verb, rest := firstWord(n.Lemma), n.Lemma[len(firstWord(n.Lemma)):]
	form, known := p.verbForm(verb, n.Tag)
	return form + rest, known
}

var userKeys = map[string]string{"VBZ": lexicon.Present, "VBD": lexicon.Past, "VBN": lexicon.Participle, "VBG": lexicon.Gerund}

func (p *Pack) verbForm(lemma, tag string) (form string, known bool) {
	lower := strings.ToLower(lemma)
	if form = p.words.User.Get(lemma, userKeys[tag]); form == "" && tag == "VBN" {
		form = p.words.User.Get(lemma, lexicon.Past)
	}
	switch {
	case form != "":
		return form, true
	case tag == "VB" || tag == "VBP":
		return lemma, true
	case tag == "VBZ":
		_, known = p.words.Forms[lower]
		return pick(lower == "have", "has", thirdPerson(lemma)), known || in(lower, "verbs")
	case tag == "VBD" || tag == "VBN":
		if form = irregularVerb(lower, pick(tag == "VBD", 0, 1)); form != "" {
			return likeLemma(form, lemma), true
		}
	}
	regular := withSuffix(lemma, pick(tag == "VBG", "ing", "ed"))
	if in(lower, "regular-verbs", "doubling") {
		return regular, true
	}
	if form, known = p.words.Form(lemma, tag); known && strings.HasSuffix(form, pick(tag == "VBG", "ing", "ed")) {
		return form, true
	}
	return regular, known
}

func irregularVerb(lemma string, i int) string {
	if form := field("verbs", lemma, i); form != "" {
		return form
	}
	for cut := 2; cut < len(lemma)-1; cut++ {
		prefix, stem := lemma[:cut], lemma[cut:]
		if in(stem, "verbs") && (in(prefix, "verb-prefixes") || strings.HasSuffix(prefix, "-")) {
			return prefix + field("verbs", stem, i)
		}
	}
	return ""
}

// likeLemma gives a lower-case form the capitals of the lemma's unchanged start.
func likeLemma(form, lemma string) string {
	kept := 0
	for kept < len(form) && kept < len(lemma) && lemma[kept] <= unicode.MaxASCII && unicode.ToLower(rune(lemma[kept])) == rune(form[kept]) {
		kept++
	}
	return lemma[:kept] + form[kept:]
}

// pluralPhrase inflects the head of a noun of several words: "credit cards", "points of sale".
func (p *Pack) pluralPhrase(lemma string, isName bool) (string, bool) {
	if form := p.words.User.Get(lemma, lexicon.Plural); form != "" {
		return form, true
	}
	if form := field("plurals", strings.ToLower(lemma), 0); form != "" && (!isName || strings.HasSuffix(form, "men")) {
		return likeLemma(form, lemma), true
	}
	end := len(lemma)
	for _, link := range []string{" of ", " in ", " for ", " at ", " to ", " on ", "-in-", "-of-", "-at-"} {
		if at := strings.Index(lemma, link); at > 0 {
			end = min(end, at)
		}
	}
	start := strings.LastIndexAny(lemma[:end], " -") + 1
	head := lemma[start:end]
	form, known := p.plural(head)
	if isName {
		form, known = p.pluralName(head), true
	}
	return lemma[:start] + form + lemma[end:], known
}

// pluralName leaves a name that ends in s as it is: the Netherlands.
func (p *Pack) pluralName(name string) string {
	if form, ok := p.words.Form(name, "NNPS"); ok {
		return form
	}
	if endsWith(name, "s", "S", ".") {
		return name
	}
	return pick(strings.HasSuffix(name, "y"), name+"s", withS(name))
}

func (p *Pack) plural(noun string) (form string, known bool) {
	lower := strings.ToLower(noun)
	if form = p.words.User.Get(noun, lexicon.Plural); form != "" {
		return form, true
	}
	if form = field("plurals", lower, 0); form != "" {
		return likeLemma(form, noun), true
	}
	if in(lower, "plural-only") || in(lower, "mass") && (lower == "news" || !p.words.InText(withS(lower))) || strings.HasSuffix(lower, ".") {
		return noun, true
	}
	for cut := 2; cut < len(lower)-2; cut++ {
		if in(lower[cut:], "plural-endings") {
			return likeLemma(lower[:cut]+cmp.Or(field("plurals", lower[cut:], 0), lower[cut:]), noun), true
		}
	}
	if strings.HasSuffix(lower, "sis") {
		return noun[:len(noun)-2] + "es", true
	}
	form = withS(noun)
	if listed, ok := p.words.Form(noun, "NNS"); ok && (listed == noun && strings.HasSuffix(lower, "s") || !p.words.InText(strings.ToLower(form))) {
		return listed, true
	}
	return form, p.words.InText(strings.ToLower(form))
}

func (p *Pack) comparesBySuffix(n *tree.Node) bool {
	lemma := n.Lower()
	switch count := syllables(lemma); {
	case in(lemma, "degrees", "takes-er"), p.words.User.Get(n.Lemma, lexicon.Comparative) != "":
		return true
	case in(lemma, "takes-more"), strings.ContainsAny(lemma, " -"):
		return false
	case n.POS == "ADV" && strings.HasSuffix(lemma, "ly"), lemma == "likely":
		return false
	default:
		return count == 1 || strings.HasSuffix(lemma, "y") && (count == 2 || count == 3 && strings.HasPrefix(lemma, "un"))
	}
}

func (p *Pack) degree(lemma string, comparative bool) (string, bool) {
	if form := p.words.User.Get(lemma, pick(comparative, lexicon.Comparative, lexicon.Superlative)); form != "" {
		return form, true
	}
	if form := field("degrees", strings.ToLower(lemma), pick(comparative, 0, 1)); form != "" {
		return likeLemma(form, lemma), true
	}
	form := withSuffix(lemma, pick(comparative, "er", "est"))
	return form, p.words.InText(strings.ToLower(form))
}
