package german

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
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
	takesSein, known                               bool
}

// parts looks a verb up, or builds it from a known verb and a prefix, or else as a weak verb.
func (p *Pack) parts(lemma string) principalParts {
	v := p.listedParts(lemma, 0)
	own := func(key, otherwise string) string {
		form := p.words.User.Get(lemma, key)
		v.known = v.known || form != ""
		return cmp.Or(strings.TrimSuffix(form, " "+v.prefix), otherwise)
	}
	v.third, v.past = own(lexicon.Present, v.third), own(lexicon.Past, v.past)
	v.participle = strings.TrimPrefix(own(lexicon.Participle, v.prefix+v.participle), v.prefix)
	return v
}

func (p *Pack) listedParts(lemma string, depth int) principalParts {
	if at := strings.LastIndexByte(lemma, ' '); at >= 0 {
		v := p.listedParts(lemma[at+1:], depth+1)
		v.prefix = lemma[:at+1] + v.prefix
		return v
	}
	if in(lemma, "core-verbs") {
		at := func(i int) string { return field("core-verbs", lemma, i) }
		return principalParts{"", lemma, at(0), at(1), at(2), at(3), at(4), at(5), at(6) == "sein", true}
	}
	if p.words.Has(lemma, thirdForm) {
		form := func(tag string) string { form, _ := p.words.Form(lemma, tag); return strings.ToLower(form) }
		prefix := form(prefixTag)
		v := weakParts(strings.TrimPrefix(strings.ToLower(lemma), prefix))
		return principalParts{
			prefix, v.infinitive, cmp.Or(form(firstPerson), v.first), cmp.Or(form(secondPerson), v.second), form(thirdForm), cmp.Or(form(past), v.past),
			cmp.Or(strings.TrimPrefix(form(participle), prefix), v.participle), cmp.Or(form(unreal), v.unreal), p.words.Has(lemma, seinTag), true,
		}
	}
	const longestPrefix, shortestVerb = 12, 4
	var guess *principalParts
	for at := min(len(lemma)-shortestVerb+1, longestPrefix); at >= 2 && depth < 2; at-- {
		prefix := lemma[:at]
		if !in(prefix, "separable", "inseparable") {
			continue
		}
		v := p.listedParts(lemma[at:], depth+1)
		switch {
		case v.prefix != "":
			continue
		case in(prefix, "separable"):
			v.prefix = prefix
		default:
			v = principalParts{
				"", lemma, prefix + v.first, prefix + v.second, prefix + v.third, prefix + v.past,
				prefix + pick(strings.HasPrefix(v.infinitive, "ge") && !strings.HasPrefix(v.participle, "gege"), v.participle, strings.TrimPrefix(v.participle, "ge")),
				prefix + v.unreal, false, v.known,
			}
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
	if hasAnySuffix(verb, "eln", "ern", "tun", "sein") {
		return strings.TrimSuffix(verb, "n")
	}
	return strings.TrimSuffix(verb, "en")
}

// needsE reports whether a stem takes -et for -t: "arbeitet", "öffnet", but "wohnt".
func needsE(stem string) bool {
	if hasAnySuffix(stem, "d", "t", "chn", "chm") {
		return true
	}
	return len(stem) > 2 && hasAnySuffix(stem, "m", "n") && strings.ContainsRune("bdfgkpt", rune(stem[len(stem)-2]))
}

func weakParts(verb string) principalParts {
	stem := stemOf(verb)
	e := pick(needsE(stem), "e", "")
	first := pick(strings.HasSuffix(verb, "eln"), strings.TrimSuffix(stem, "el")+"le", stem+"e")
	second := stem + e + pick(hasAnySuffix(stem, "s", "ß", "x", "z"), "t", "st")
	ge := pick(strings.HasSuffix(verb, "ieren"), "", "ge")
	return principalParts{"", verb, first, second, stem + e + "t", stem + e + "te", ge + stem + e + "t", stem + e + "te", false, false}
}

func (p *Pack) conjugate(n *tree.Node) (form string, known bool) {
	v := p.parts(pick(n.Has("Existential"), "geben", n.Lemma))
	// What is no infinitive cannot be conjugated.
	if !v.known && !strings.HasSuffix(n.Lemma, "n") {
		return strings.TrimPrefix(n.Lemma, pick(n.Has(split), v.prefix, "")), false
	}
	switch n.Feat(inflection) {
	case infinitive:
		form = v.infinitive
	case zuInfinitive:
		form = pick(strings.HasSuffix(v.prefix, " "), "zu ", "zu") + v.infinitive
	case participle:
		form = pick(n.Rel == "aux:pass" && n.Lemma == "werden", "worden", v.participle)
	case presentParticiple:
		form = pick(v.infinitive == "sein" || v.infinitive == "tun", stemOf(v.infinitive)+"en", v.infinitive) + "d"
	default:
		form = v.finite(n.Feat(inflection), n.Feat(agreement))
	}
	return pick(n.Has(split), "", v.prefix) + form, v.known
}

var persons = []string{"1Sing", "2Sing", "3Sing", "1Plur", "2Plur", "3Plur"}

func (v principalParts) finite(tense, subject string) string {
	at, stem := slices.Index(persons, subject), stemOf(v.infinitive)
	if at < 0 {
		at = 2
	}
	if irregular := field("irregular-forms", v.infinitive+"."+tense, at); irregular != "" {
		return irregular
	}
	switch {
	case tense == past || tense == unreal:
		return withEnding(pick(tense == past, v.past, v.unreal), at)
	case tense == reported && at < 3:
		return withEnding(stem+"e", at)
	case tense == imperative && at == 1:
		return v.command()
	}
	return []string{v.first, v.second, v.third, v.infinitive, stem + pick(needsE(stem), "et", "t"), v.infinitive}[at]
}

// withEnding adds the personal endings of the past and the subjunctives.
func withEnding(form string, at int) string {
	ending := []string{"", "st", "", "en", "t", "en"}[at]
	switch {
	case strings.HasSuffix(form, "e"):
		ending = strings.TrimPrefix(ending, "e")
	case ending == "t" && needsE(form), ending == "st" && hasAnySuffix(form, "s", "ß", "z", "d", "t"):
		ending = "e" + ending
	}
	return form + ending
}

// command is the singular imperative: "gib", "komm", "öffne".
func (v principalParts) command() string {
	stem := stemOf(v.infinitive)
	changesToI := strings.Count(v.third, "i") > strings.Count(stem, "i")
	switch {
	case changesToI && hasAnySuffix(stem, "t"):
		return v.third
	case changesToI:
		return strings.TrimSuffix(v.third, "t")
	case needsE(stem) || hasAnySuffix(v.infinitive, "eln", "ern", "igen", "ieren"):
		return weakParts(v.infinitive).first
	}
	return stem
}
