package german

import (
	"cmp"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/verbsecond"
	"utter/internal/languages/wordlist"
)

// The tags of a verb in the lexicon. Its finite forms stand there without their prefix.
const (
	firstPerson  = "Pres1"
	secondPerson = "Pres2"
	thirdForm    = "Pres3"
	prefixTag    = "Prefix"
	seinTag      = "Sein"
)

// principalParts are those of a verb without its separable prefix.
type principalParts struct {
	prefix, infinitive                             string
	first, second, third, past, participle, unreal string
	// outer is the first of two prefixes.
	outer            string
	takesSein, known bool
}

// parts looks a verb up, or builds it from a known verb and a prefix, or else as a weak verb.
func (g *generator) parts(lemma string) principalParts {
	v := g.listedParts(lemma, 0)
	if prefix := g.words.About(lemma).Prefix; prefix != "" && prefix != v.prefix && (!v.known || g.words.User.StatesPrefix(lemma)) {
		if rest, ok := strings.CutPrefix(lemma, prefix); ok && rest != "" {
			v = g.listedParts(rest, 1)
			v.prefix = prefix + v.prefix
		}
	}
	own := func(key, otherwise string) string {
		form := g.words.User.Get(lemma, key)
		v.known = v.known || form != ""
		return cmp.Or(strings.TrimSuffix(form, " "+v.prefix), otherwise)
	}
	v.third, v.past = own(lexicon.Present, v.third), own(lexicon.Past, v.past)
	v.participle = strings.TrimPrefix(own(lexicon.Participle, v.prefix+v.participle), v.prefix)
	return v
}

func (g *generator) listedParts(lemma string, depth int) principalParts {
	if at := strings.LastIndexByte(lemma, ' '); at >= 0 {
		v := g.listedParts(lemma[at+1:], depth+1)
		v.prefix = lemma[:at+1] + v.prefix
		return v
	}
	if lists.CoreVerbs.Has(lemma) {
		at := func(i int) string { return lists.CoreVerbs.Field(lemma, i) }
		return principalParts{"", lemma, at(0), at(1), at(2), at(3), at(4), at(5), "", at(6) == "sein", true}
	}
	if g.words.Has(lemma, thirdForm) {
		form := func(tag string) string { form, _ := g.words.Form(lemma, tag); return strings.ToLower(form) }
		prefix := form(prefixTag)
		v := weakParts(strings.TrimPrefix(strings.ToLower(lemma), prefix))
		// "ist abgelaufen", as "ist gelaufen"
		takesSein := g.words.Has(lemma, seinTag) || prefix != "" && lists.Motion.Has(v.infinitive) && g.words.Has(v.infinitive, seinTag)
		return principalParts{
			prefix, v.infinitive, cmp.Or(form(firstPerson), v.first), cmp.Or(form(secondPerson), v.second), form(thirdForm),
			cmp.Or(form(past), v.past), cmp.Or(strings.TrimPrefix(form(engine.PastParticiple), prefix), v.participle),
			cmp.Or(form(unreal), v.unreal), "", takesSein, true,
		}
	}
	return g.derivedParts(lemma, depth)
}

// derivedParts builds a verb that no lexicon has from a prefix and a shorter verb.
func (g *generator) derivedParts(lemma string, depth int) principalParts {
	const longestPrefix, shortestVerb = 12, 4
	var guess *principalParts
	for at := min(len(lemma)-shortestVerb+1, longestPrefix); at >= 2 && depth < 2; at-- {
		prefix := lemma[:at]
		// An adjective is a prefix only of a verb that is known: "leermachen".
		isListed := wordlist.In(prefix, lists.Separable, lists.Inseparable)
		if !isListed && (at < 3 || g.words.About(prefix).Classes.Best() != upos.Adj || !g.words.Has(lemma[at:], thirdForm)) {
			continue
		}
		v := g.listedParts(lemma[at:], depth+1)
		switch {
		case v.prefix != "" && v.known && lists.Separable.Has(prefix):
			// "wiederherstellen"
			v.prefix, v.outer = prefix+v.prefix, prefix
		case v.prefix != "":
			continue
		case !lists.Inseparable.Has(prefix):
			v.prefix = prefix
		default:
			v = v.withInseparable(prefix)
		}
		if v.known {
			return v
		}
		if guess == nil && len(lemma)-at > shortestVerb && (at > 2 || !strings.HasSuffix(lemma, "ieren")) {
			guess = &v
		}
	}
	if guess != nil {
		return *guess
	}
	return weakParts(lemma)
}

func stemOf(verb string) string {
	if wordlist.EndsWith(verb, "eln", "ern", "tun", "sein") {
		return strings.TrimSuffix(verb, "n")
	}
	return strings.TrimSuffix(verb, "en")
}

// needsE reports whether a stem takes -et for -t: "arbeitet", "öffnet", but "wohnt".
func needsE(stem string) bool {
	if wordlist.EndsWith(stem, "d", "t", "chn", "chm") {
		return true
	}
	return len(stem) > 2 && wordlist.EndsWith(stem, "m", "n") && strings.ContainsRune("bdfgkpt", rune(stem[len(stem)-2]))
}

func weakParts(verb string) principalParts {
	stem := stemOf(verb)
	base := stem
	if needsE(stem) {
		base += "e"
	}
	v := principalParts{"", verb, stem + "e", base + "st", base + "t", base + "te", "ge" + base + "t", base + "te", "", false, false}
	switch {
	case strings.HasSuffix(verb, "eln"):
		v.first = strings.TrimSuffix(stem, "el") + "le"
	case strings.HasSuffix(verb, "ieren"):
		v.participle = v.third
	case endsInSibilant(stem):
		v.second = v.third
	}
	return v
}

func endsInSibilant(word string) bool { return wordlist.EndsWith(word, "s", "ß", "x", "z") }

// withInseparable makes "bestellen" of "stellen". Its participle has no "ge".
func (v principalParts) withInseparable(prefix string) principalParts {
	if ownsGe := strings.HasPrefix(v.infinitive, "ge") && !strings.HasPrefix(v.participle, "gege"); !ownsGe {
		v.participle = strings.TrimPrefix(v.participle, "ge")
	}
	for _, part := range []*string{&v.infinitive, &v.first, &v.second, &v.third, &v.past, &v.participle, &v.unreal} {
		*part = prefix + *part
	}
	v.takesSein = false
	return v
}

func (g *generator) conjugateVerb(n *tree.Node) (form string, known bool) {
	lemma := n.Lemma
	if n.Has(feat.Existential) {
		lemma = "geben"
	}
	v := g.parts(lemma)
	if object := n.ByRole(role.A2).Core(); lists.StrongWithNoun.Has(lemma) && object.IsA(upos.Noun) &&
		!lists.Achievements.Has(object.Lower()) {
		v.past, v.participle = lists.StrongWithNoun.Field(lemma, 0), lists.StrongWithNoun.Field(lemma, 1)
	}
	form = v.prefix + v.form(n)
	if !v.known && !strings.HasSuffix(lemma, "n") {
		// What is no infinitive cannot be conjugated.
		form = lemma
	}
	if styleOf(n) == feat.Coll && n.Mark(grammar.Agreement) == "1Sing" && n.Mark(grammar.Inflection) == present {
		// "ich hab"
		form = strings.TrimSuffix(form, "e")
	}
	if n.Marked(verbsecond.Split) {
		form = strings.TrimPrefix(form, v.prefix)
	}
	return form, v.known
}

// form is a verb's form without its prefix.
func (v principalParts) form(n *tree.Node) string {
	switch inflection := n.Mark(grammar.Inflection); {
	case inflection == engine.Infinitive:
		return v.infinitive
	case inflection == engine.FusedInfinitive && strings.HasSuffix(v.prefix, " "):
		return "zu " + v.infinitive
	case inflection == engine.FusedInfinitive:
		return "zu" + v.infinitive
	case inflection == engine.PastParticiple && n.Rel == dep.AuxPass && n.Lemma == "werden":
		return "worden"
	case inflection == engine.PastParticiple:
		return v.participle
	case inflection == engine.PresentParticiple && (v.infinitive == "sein" || v.infinitive == "tun"):
		return stemOf(v.infinitive) + "end"
	case inflection == engine.PresentParticiple:
		return v.infinitive + "d"
	default:
		return v.finite(inflection, engine.ColumnIndex(n.Mark(grammar.Agreement)))
	}
}

func (v principalParts) finite(tense string, at int) string {
	stem := stemOf(v.infinitive)
	switch irregular := lists.IrregularForms.Field(v.infinitive+"."+tense, at); {
	case irregular != "":
		return irregular
	case tense == past:
		return withEnding(v.past, at)
	case tense == unreal:
		return withEnding(v.unreal, at)
	case tense == reported && at < 3:
		return withEnding(stem+"e", at)
	case tense == imperative && at == 1:
		return v.command()
	case needsE(stem):
		stem += "e"
	}
	return []string{v.first, v.second, v.third, v.infinitive, stem + "t", v.infinitive}[at]
}

// withEnding adds the personal endings of the past and the subjunctives.
func withEnding(form string, at int) string {
	ending := []string{"", "st", "", "en", "t", "en"}[at]
	switch {
	case strings.HasSuffix(form, "e"):
		ending = strings.TrimPrefix(ending, "e")
	case ending == "t" && needsE(form), ending == "st" && wordlist.EndsWith(form, "s", "ß", "z", "d", "t"):
		ending = "e" + ending
	}
	return form + ending
}

// command is the singular imperative: "gib", "komm", "öffne".
func (v principalParts) command() string {
	stem := stemOf(v.infinitive)
	changesToI := strings.Count(v.third, "i") > strings.Count(stem, "i")
	switch {
	case changesToI && wordlist.EndsWith(stem, "t"):
		return v.third
	case changesToI:
		return strings.TrimSuffix(v.third, "t")
	case needsE(stem) || wordlist.EndsWith(v.infinitive, "eln", "ern", "igen", "ieren"):
		return weakParts(v.infinitive).first
	}
	return stem
}
