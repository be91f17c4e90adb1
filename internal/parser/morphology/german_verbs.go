package morphology

import (
	"slices"
	"strings"

	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
)

// verbForm is a form that the lexicon lists under a tag, with the end of it replaced.
type verbForm struct {
	tag, listedEnd, end string
	feats               feat.Set
}

// lemmaTag stands for the infinitive, which has no tag in a paradigm.
const lemmaTag = ""

var germanVerbForms = func() (forms []verbForm) {
	add := func(tag, listedEnd string, mood, tense feat.Value, ends, agreements string) {
		for end := range strings.SplitSeq(ends, "|") {
			for agreement := range strings.FieldsSeq(agreements) {
				forms = append(forms, verbForm{tag, listedEnd, end, Finite(mood, tense, agreement)})
			}
		}
	}
	forms = []verbForm{{lemmaTag, "", "", infinitive}, {"Part", "", "", "VerbForm=Part"}}
	add(lemmaTag, "", feat.Ind, feat.Pres, "", "1Plur 3Plur")
	add(lemmaTag, "", feat.Imp, feat.Pres, "", "3Plur")
	add(lemmaTag, "n", feat.Sub, feat.Pres, "", "3Sing")
	add(lemmaTag, "en", feat.Ind, feat.Pres, "t", "2Plur")
	add(lemmaTag, "n", feat.Ind, feat.Pres, "t", "2Plur")
	add(lemmaTag, "en", feat.Imp, "", "|e", "2Sing")
	add("Pres1", "", feat.Ind, feat.Pres, "", "1Sing")
	add("Pres1", "le", feat.Imp, "", "le", "2Sing")
	add("Pres1", "re", feat.Imp, "", "re", "2Sing")
	add("Pres2", "", feat.Ind, feat.Pres, "", "2Sing")
	add("Pres3", "", feat.Ind, feat.Pres, "", "3Sing")
	add("Pres3", "t", feat.Imp, "", "", "2Sing")
	for _, past := range []struct {
		tag  string
		mood feat.Value
	}{{"Past", feat.Ind}, {"SubII", feat.Sub}} {
		add(past.tag, "", past.mood, feat.Past, "", "1Sing 3Sing")
		add(past.tag, "", past.mood, feat.Past, "st|est", "2Sing")
		add(past.tag, "", past.mood, feat.Past, "n|en", "1Plur 3Plur")
		add(past.tag, "", past.mood, feat.Past, "t|et", "2Plur")
	}
	return forms
}()

// formsOfSein are in no paradigm.
var formsOfSein = func() map[string][]feat.Set {
	forms := map[string][]feat.Set{
		"sein": {infinitive}, "gewesen": {"VerbForm=Part"},
		"sei": {Finite(feat.Imp, "", "2Sing")}, "seien": {Finite(feat.Imp, feat.Pres, "3Plur")},
	}
	for _, row := range []struct {
		mood, tense feat.Value
		words       string
	}{
		{feat.Ind, feat.Pres, "bin bist ist sind seid sind"}, {feat.Ind, feat.Past, "war warst war waren wart waren"},
		{feat.Sub, feat.Pres, "sei seist sei seien seiet seien"}, {feat.Sub, feat.Past, "wäre wärst wäre wären wärt wären"},
	} {
		for i, word := range strings.Fields(row.words) {
			forms[word] = append(forms[word], Finite(row.mood, row.tense, strings.Fields("1Sing 2Sing 3Sing 1Plur 2Plur 3Plur")[i]))
		}
	}
	return forms
}()

// germanVerbs reads "kommt" as "kommen" alone, since the prefix of "kommt an" is a word of its own.
func (a *Analyzer) germanVerbs(lower string) []Reading {
	const longestPrefix = 12
	readings := a.germanVerbsAfter("", lower)
	for _, feats := range formsOfSein[lower] {
		readings = append(readings, Reading{Lemma: "sein", Class: upos.Verb, Feats: feats})
	}
	for at := 2; at <= min(longestPrefix, len(lower)-3); at++ {
		prefix, rest := lower[:at], lower[at:]
		readings = append(readings, a.germanVerbsAfter(prefix, rest)...)
		if verb, ok := strings.CutPrefix(rest, "zu"); ok && a.prefixOf(prefix+verb) == prefix {
			readings = append(readings, Reading{Lemma: prefix + verb, Class: upos.Verb, Feats: infinitive})
		}
	}
	return readings
}

func (a *Analyzer) prefixOf(verb string) string {
	prefix, _ := a.Words.Form(verb, "Prefix")
	if w := a.Words.About(verb); prefix == "" && w.IsOwn() {
		return w.Prefix
	}
	return prefix
}

func (a *Analyzer) germanVerbsAfter(prefix, rest string) (readings []Reading) {
	for _, f := range germanVerbForms {
		stem, ok := strings.CutSuffix(rest, f.end)
		if !ok || len(stem) < 2 || prefix != "" && f.feats.Get(feat.Mood) == feat.Imp {
			continue
		}
		for _, verb := range a.verbsWith(prefix, stem+f.listedEnd, f.tag) {
			// Only a verb that changes its vowel has the third person's stem for an imperative: "gib".
			if f.tag != "Pres3" || f.listedEnd == "" || strings.Contains(stem, "i") && !strings.HasPrefix(verb, stem) {
				readings = append(readings, Reading{Lemma: verb, Class: upos.Verb, Feats: f.feats})
			}
		}
	}
	return readings
}

// verbsWith lists the verbs that have a form under a tag, with a separable prefix before it.
func (a *Analyzer) verbsWith(prefix, form, tag string) (verbs []string) {
	isVerb := func(lemma string) bool { return a.Words.Has(lemma, "Part") || a.has(lemma, upos.Verb) }
	if tag == lemmaTag {
		if form != "sein" && isVerb(prefix+form) && (prefix == "" || a.prefixOf(prefix+form) == prefix) {
			return []string{prefix + form}
		}
		return nil
	}
	for _, found := range a.reverse.Inflections(form) {
		switch own := a.prefixOf(found.Lemma); {
		case found.Tag != tag:
		case own == "" && prefix != "" && a.prefixOf(prefix+found.Lemma) == prefix:
			verbs = append(verbs, prefix+found.Lemma)
		case tag == "Part" && prefix == "", tag != "Part" && own == prefix:
			verbs = append(verbs, found.Lemma)
		}
	}
	if verbs == nil && tag != "Part" || verbs == nil && prefix == "" {
		for _, verb := range weakInfinitives(form, tag) {
			if !a.Words.Has(prefix+verb, "Part") && isVerb(prefix+verb) && a.prefixOf(prefix+verb) == prefix {
				verbs = append(verbs, prefix+verb)
			}
		}
	}
	return verbs
}

var weakEndings = map[string]string{"Pres1": "e", "Pres2": "st", "Pres3": "t", "Past": "te", "Part": "t"}

// weakInfinitives serves the verbs that only the dictionary has.
func weakInfinitives(form, tag string) []string {
	ending := weakEndings[tag]
	if ending == "" {
		return nil
	}
	verbs := stems(form, ending, "en", "n")
	if before, after, ok := strings.Cut(form, "ge"); ok && tag == "Part" {
		verbs = slices.Concat(verbs, stems(before+after, ending, "en", "n"))
	}
	return verbs
}
