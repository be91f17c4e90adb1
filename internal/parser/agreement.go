package parser

import (
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
)

// disagreements counts the subjects and reflexive pronouns that do not fit their clause's finite verb,
// and the statements with no subject that are joined to a command.
// The network labels each word on its own, and cannot see that.
func (t labelledTree) disagreements() (count int) {
	finite := make([]feat.Set, len(t.heads))
	hasSubject := make([]bool, len(t.heads))
	for i, l := range t.labels {
		hasSubject[t.heads[i+1]] = hasSubject[t.heads[i+1]] || dep.Relation(l.relation).Base() == dep.Nsubj
		if l.class() != upos.Verb || l.Feats.Get(feat.VerbForm) != feat.Fin {
			continue
		}
		if base := dep.Relation(l.relation).Base(); base == dep.Aux || base == dep.Cop {
			finite[t.heads[i+1]] = l.Feats
		} else {
			finite[i+1] = l.Feats
		}
	}
	for i, l := range t.labels {
		verb := finite[t.heads[i+1]]
		// In "oder rufen Sie an", the subject follows.
		isBareStatement := finite[i+1].Get(feat.Mood) == feat.Ind && (!hasSubject[i+1] || i > 0 && t.labels[i-1].relation == string(dep.Cc))
		if verb != "" && !l.agreesWith(verb) || verb.Get(feat.Mood) == feat.Imp && l.relation == string(dep.Conj) && isBareStatement {
			count++
		}
	}
	return count
}

func (l label) agreesWith(verb feat.Set) bool {
	relation := dep.Relation(l.relation)
	isSubject := relation == dep.Nsubj || relation == dep.NsubjPass
	if !isSubject && relation != dep.ExplPv || l.UPOS != upos.Noun && (l.UPOS != upos.Pron || l.Feats.Get(feat.PronType) != feat.Prs) {
		return true
	}
	person, number := l.Feats.Get(feat.Person), l.Feats.Get(feat.Number)
	wantedPerson, wantedNumber := verb.Get(feat.Person), verb.Get(feat.Number)
	switch {
	case l.Feats.Get(feat.Polite) == feat.Form:
		// German's "Sie" is of the second person, and its verb of the third.
		return wantedNumber != feat.Sing
	case isSubject && verb.Get(feat.Mood) == feat.Imp && wantedPerson != "":
		return false
	case l.UPOS == upos.Noun:
		// A singular may be one of several, or a crowd.
		return fits(feat.Third, wantedPerson) && (number != feat.Plur || fits(number, wantedNumber))
	}
	return fits(person, wantedPerson) && fits(number, wantedNumber)
}

func fits(a, b feat.Value) bool { return a == "" || b == "" || a == b }
