package main

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
)

var (
	germanPrepositions = setOf("an auf aus bei durch für gegen in mit nach über um unter von vor zu")
	// germanOtherPrepositions are never governed, but explain a case.
	germanOtherPrepositions = setOf("ab außer entlang gegenüber gemäß hinter laut neben ohne seit trotz wegen zwischen als wie")
	germanContractions      = map[string]string{
		"am": "an", "ans": "an", "aufs": "auf", "beim": "bei", "im": "in", "ins": "in", "vom": "von", "zum": "zu", "zur": "zu",
	}
	germanTwoWay      = setOf("an auf in über unter vor")
	germanAccusatives = setOf("für um gegen durch")
	germanDatives     = setOf("ihm mir dir ihnen dem einem seinem ihrem diesem")
	germanObjects     = setOf("ihn mich dich einen keinen")
	germanHelpers     = setOf("sein haben werden können müssen sollen wollen dürfen mögen")
	germanCases       = map[string]string{
		"die": "Acc", "das": "Acc", "eine": "Acc", "einen": "Acc", "ein": "Acc", "seine": "Acc", "ihre": "Acc",
		"dem": "Dat", "der": "Dat", "einem": "Dat", "einer": "Dat", "seiner": "Dat", "ihrer": "Dat",
	}
)

const (
	// withProAdverb is followed by the preposition of "darauf", which shows that it is no place.
	withProAdverb = "da "
	asParticiple  = "participle"
	withHaben     = "haben"
)

// germanReader counts what shares a clause with each verb. It takes a clause to run from one mark or "und" to the next.
type germanReader struct {
	*germanForms
	usage usage
}

func (r *germanReader) read(s sentence) {
	var clauses []sentence
	start := 0
	for i := range len(s) + 1 {
		if word := s.at(i); isMark(word) || word == "und" || word == "oder" {
			clauses, start = append(clauses, s[start:i]), i+1
		} else if lemma := r.nouns[word]; lemma != "" && s.at(i+1) != "von" && s.at(i+1) != "vom" {
			r.usage.note(use{lemma, noun}, germanPhrase(s, i+1)...)
		}
	}
	for i, clause := range clauses {
		var next sentence
		if i+1 < len(clauses) {
			next = clauses[i+1]
		}
		r.readClause(clause, next)
	}
}

// mainVerb finds a clause's only full verb, and its auxiliaries.
func (r *germanReader) mainVerb(clause sentence) (lemma string, form shape, helpers []string) {
	for _, word := range clause {
		found, isVerb := r.verbs[word]
		switch {
		case germanHelpers[found]:
			helpers = append(helpers, found)
		case !isVerb || r.shapes[word]&isOtherClass != 0:
		case lemma != "" || found == "":
			return "", 0, nil
		default:
			lemma, form = found, r.shapes[word]
		}
	}
	if last := clause.at(len(clause) - 1); lemma != "" && r.words[last+lemma].has(verb) {
		lemma = last + lemma
	}
	return lemma, form, helpers
}

func (r *germanReader) readClause(clause, next sentence) {
	lemma, form, helpers := r.mainVerb(clause)
	if lemma == "" {
		return
	}
	isPerfect := form&isParticiple != 0 && helpers != nil
	isPassive := isPerfect && slices.Contains(helpers, "werden")
	events := []string{
		when(isPassive, withObject), when(isPerfect, asParticiple), when(isPerfect && slices.Contains(helpers, "haben"), withHaben),
		when(next.at(0) == "dass" || next.at(0) == "ob", withClause), when(r.isZuClause(next), withInfinitive+"zu"),
	}
	for i, word := range clause[:len(clause)-1] {
		before := clause.lower(i - 1)
		isBare := i > 0 && !germanPrepositions[before] && !germanOtherPrepositions[before]
		isZuInfinitive := word == "zu" && r.shapes[clause[i+1]]&isInfinitive != 0
		isSingular := isCapitalized(clause[i+1]) && !strings.HasSuffix(clause[i+1], "n")
		events = append(events, when(isBare && word == "sich", withReflexive), when(isBare && germanDatives[word], withDative),
			when(isBare && (germanObjects[word] || word == "den" && isSingular), withObject))
		if isAgent := isPassive && (word == "von" || word == "vom" || word == "durch"); !isAgent && !isZuInfinitive {
			events = append(events, germanPhrase(clause, i)...)
		}
	}
	if last := clause[len(clause)-1]; strings.HasPrefix(last, "da") && r.words[lemma] != nil && r.words[lemma].prefix != last {
		events = append(events, germanPhrase(clause, len(clause)-1)...)
	}
	slices.Sort(events)
	r.usage.note(use{lemma, verb}, slices.Compact(events)...)
}

func (r *germanReader) isZuClause(clause sentence) bool {
	last, first := r.shapes[clause.at(len(clause)-1)], clause.at(0)
	endsInZu := last&holdsZu != 0 || last&isInfinitive != 0 && clause.at(len(clause)-2) == "zu"
	return endsInZu && first != "um" && first != "ohne" && first != "statt"
}

// germanPhrase gives the events of a preposition, if one stands at a place.
func germanPhrase(s sentence, at int) []string {
	word := s.lower(at)
	if rest, ok := strings.CutPrefix(word, "da"); ok && germanPrepositions[strings.TrimPrefix(rest, "r")] {
		rest = strings.TrimPrefix(rest, "r")
		return []string{withPreposition + rest, withProAdverb + rest}
	}
	preposition, wanted := cmp.Or(germanContractions[word], word), "Dat"
	switch {
	case !germanPrepositions[preposition] || isNumber(s.at(at+1)):
		return nil
	case germanAccusatives[preposition], preposition != word && strings.HasSuffix(word, "s"):
		wanted = "Acc"
	case germanTwoWay[word]:
		wanted = germanCases[s.at(at+1)]
	}
	return []string{withPreposition + preposition, when(wanted != "", withCase+preposition+"+"+wanted)}
}

// dropCircumstances forgets the prepositions of place, but for those that a verb also has as "darauf" or "daran".
func (r *germanReader) dropCircumstances() {
	for u, c := range r.usage {
		for _, preposition := range []string{"in", "an", "auf", "bei", "nach", "aus", "von"} {
			isGoverned := c.often(withProAdverb+preposition, 2, 1) || u.class == noun && preposition != "in" && preposition != "bei"
			if !isGoverned {
				delete(c, withPreposition+preposition)
			}
		}
	}
}

// addAuxiliaries adds "haben" where the table has only "sein", as for "fahren", or lacks the verb.
func (r *germanReader) addAuxiliaries() {
	for u, c := range r.usage {
		if e := r.words[u.lemma]; u.class == verb && e != nil {
			e.mark(lexicon.PerfectWithHave, c[withHaben] >= 3 && 10*c[withHaben] >= c[asParticiple])
		}
	}
}
