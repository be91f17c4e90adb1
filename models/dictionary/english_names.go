package main

import (
	"strings"

	"utter/internal/languages/lexicon"
)

func newEnglishNameReader() *nameReader {
	return &nameReader{
		prepositions: englishPrepositions, locatives: setOf("in on at"), articles: setOf("the"), ends: endsPhrase, seen: tally[string]{},
	}
}

// firstNameReader counts the pronoun that follows each first word of a name.
type firstNameReader struct {
	words book
	// seen has the rest of the names and the pronouns' genders.
	seen tally[string]
	// inLowerCase counts the words that the book lacks, which are mostly function words.
	inLowerCase counts
	// pending is the first word of the last sentence's only name, if no pronoun followed it there.
	pending string
}

const (
	withSurname = "surname "
	withPronoun = "pronoun "
	inThing     = "thing"
)

var englishGenders = map[string]string{
	"he": masculine, "his": masculine, "him": masculine, "himself": masculine, "she": feminine, "her": feminine, "herself": feminine,
}

func (r *firstNameReader) read(s sentence) {
	// A biography opens with its subject, and goes on with a pronoun.
	const trustedVotes = 3
	if gender := englishGenders[s.lower(0)]; gender != "" && r.pending != "" {
		r.seen[r.pending][withPronoun+gender] += trustedVotes
	}
	r.pending = ""
	for _, word := range s {
		if !isCapitalized(word) && r.words[word] == nil {
			r.inLowerCase[word]++
		}
	}
	if opensWithName := isCapitalized(s.at(1)) && r.words[s.lower(0)] == nil; opensWithName {
		s = append(sentence{","}, s...)
	}
	s.eachName(func(start, end int) {
		if end-start < 2 || strings.HasSuffix(s[start], "'") {
			return
		}
		last := r.words[strings.ToLower(s[end-1])]
		isThing := englishDeterminers[strings.ToLower(s[start-1])] || s[start-1] == "in" || last.is(lexicon.Place|lexicon.Organization)
		r.seen.note(s[start], when(isThing, inThing), when(!isThing, withSurname+s[end-1]), when(!isThing, pronounAfter(s, end)))
		if start == 1 && s[0] == "," && !isThing {
			r.pending = s[start]
		}
	})
}

// pronounAfter is the gender of a pronoun that comes before any other name.
func pronounAfter(s sentence, at int) string {
	for _, word := range s[at:] {
		if isCapitalized(word) {
			break
		}
		if gender := englishGenders[word]; gender != "" {
			return withPronoun + gender
		}
	}
	return ""
}

func (r *firstNameReader) addFirstNames() {
	for word, c := range r.seen {
		surnames := 0
		for event := range c {
			if strings.HasPrefix(event, withSurname) {
				surnames++
			}
		}
		he, she := c[withPronoun+masculine], c[withPronoun+feminine]
		lower := r.words[strings.ToLower(word)]
		isTitle := lower.is(lexicon.Person) && lower.classes[noun] > 3 || r.words[word].has(adjective) || strings.ToUpper(word) == word
		// A common word needs more proof than a word that can only be a name.
		isProven := lower == nil && r.inLowerCase[strings.ToLower(word)] < c[always] ||
			lower != nil && he+she >= 5 && surnames >= 10 && 25*(he+she) >= c[always]
		if surnames < 3 || he+she < 2 || c.often(inThing, 1, 35) || isTitle || !isProven {
			continue
		}
		// The text says "he" five times as often as "she", so a stray pronoun is mostly a "he".
		r.words.addFirstName(word, when(he > 4*she, masculine)+when(she >= he, feminine))
	}
}

// addEnglishNames adds the names that take "the", the places that WordNet lacks, and what names have in common by their last word.
func (b book) addEnglishNames(seen tally[string]) {
	heads := tally[string]{}
	for lemma, c := range seen {
		takes, told := takesArticle(c)
		first, _, isPhrase := strings.Cut(lemma, " ")
		if isPhrase && c[afterPreposition] > 0 {
			heads.note(lemma[strings.LastIndexByte(lemma, ' ')+1:], when(takes, withArticle), when(b[first].is(lexicon.FirstName), withSurname))
		}
		isCommonWord := b[strings.ToLower(lemma)] != nil || b[strings.TrimSuffix(strings.ToLower(lemma), "s")] != nil
		isName := b[lemma].has(name) && !b[lemma].is(lexicon.FirstName|lexicon.Time) || b[lemma] == nil && !isCommonWord
		switch {
		case isName && told && takes && c[withArticle] >= 5:
			b.add(lemma, name).traits |= lexicon.Article
		case isName && b[lemma] == nil && !takes && c.often(withLocative+"in", 5, 35):
			b.add(lemma, name).traits |= lexicon.Place
		}
	}
	for head, c := range heads {
		const fewestNames = 8
		common := b[strings.ToLower(head)]
		if common == nil {
			common = b[strings.TrimSuffix(strings.ToLower(head), "s")]
		}
		if c[always] >= fewestNames && common.has(noun) && !common.is(lexicon.Person) && !c.often(withSurname, 1, 30) {
			e := b.add(lexicon.AnyName+head, name)
			e.traits = common.traits & (lexicon.Place | lexicon.Organization)
			e.mark(lexicon.Article, c.often(withArticle, 1, 75))
		}
	}
}
