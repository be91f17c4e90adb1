package main

import (
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/schemas"
)

// habits are what reading a language's trees has to know.
type habits struct {
	// places are prepositions that before a name or a number only say where or when.
	places set
	// owner is the preposition that any noun can have.
	owner string
	// cased is set where a preposition's case is part of what a word governs.
	cased bool
	// adjectivesMove is set where adjectives stand on either side of the noun.
	adjectivesMove bool
	// onlyArguments is set where the treebanks tell an argument from a circumstance.
	onlyArguments bool
}

// addTreebanks counts the classes of the lemmas, and returns their usage.
func (b book) addTreebanks(paths []string, h habits) (usage, error) {
	seen := usage{}
	for _, path := range paths {
		sentences, err := conllu.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for _, s := range sentences {
			for _, t := range s.Tokens {
				if slices.Contains(openClasses, t.UPOS) && feature(t, "Typo") == "" {
					seen.note(use{t.Lemma, t.UPOS}, h.events(s, t)...)
				}
			}
		}
	}
	// A class that no lexicon gives may be a slip, and any word can be part of a name.
	const timesToTrust = 3
	for u, c := range seen {
		if b[u.lemma].has(u.class) || c[always] >= timesToTrust && u.class != name {
			b.add(u.lemma, u.class).classes[u.class] += c[always]
		}
	}
	return seen, nil
}

func feature(t conllu.Token, key string) string { return schemas.Feats(t.Feats).Get(key) }

// child is the first dependent with a relation, or the zero token.
func child(s *conllu.Sentence, head conllu.Token, relation string) conllu.Token {
	for _, t := range s.Tokens {
		if t.Head == head.ID && t.Rel == relation {
			return t
		}
	}
	return conllu.Token{}
}

func (h habits) events(s *conllu.Sentence, head conllu.Token) (events []string) {
	if h.adjectivesMove && head.Rel == "amod" {
		events = append(events, when(head.ID < head.Head, beforeItsNoun), when(head.ID > head.Head, afterItsNoun))
	}
	events = append(events, when(feature(head, "Voice") == "Pass", withObject))
	for _, t := range s.Tokens {
		if t.Head == head.ID {
			events = append(events, h.eventsOfDependent(s, head, t)...)
		}
	}
	slices.Sort(events)
	return slices.Compact(events)
}

func (h habits) eventsOfDependent(s *conllu.Sentence, head, t conllu.Token) []string {
	relation, _, _ := strings.Cut(t.Rel, ":")
	preposition := child(s, t, "case")
	isPhrase := relation == "obl" || relation == "nmod" && head.UPOS == noun
	switch {
	case feature(t, "Reflex") == "Yes":
		return []string{withReflexive}
	case h.cased && feature(t, "Case") == "Dat" && preposition.ID == 0 && (relation == "obj" || relation == "iobj" || t.Rel == "obl:arg"):
		return []string{withDative}
	case relation == "obj", t.Rel == "nsubj:pass":
		return []string{withObject}
	case relation == "iobj":
		return []string{when(child(s, head, "obj").ID != 0, withRecipient)}
	case relation == "ccomp":
		return []string{withClause}
	case relation == "xcomp" && feature(t, "VerbForm") == "Inf":
		if marker := child(s, t, "mark"); marker.ID != 0 {
			return []string{withInfinitive + strings.ToLower(marker.Lemma)}
		}
		return []string{withInfinitive + noWord}
	case relation == "xcomp" && t.XPOS == "VBG":
		return []string{withGerund}
	case isPhrase && preposition.ID != 0 && t.Rel != "obl:agent":
		return h.eventsOfPhrase(head, t, strings.ToLower(preposition.Lemma))
	}
	return nil
}

func (h habits) eventsOfPhrase(head, t conllu.Token, preposition string) []string {
	isCircumstance := h.onlyArguments && head.UPOS != noun && t.Rel != "obl:arg" || h.places[preposition] && t.UPOS != noun
	if isCircumstance || head.UPOS == noun && preposition == h.owner {
		return nil
	}
	wanted := feature(t, "Case")
	return []string{withPreposition + preposition, when(h.cased && (wanted == "Acc" || wanted == "Dat"), withCase+preposition+"+"+wanted)}
}
