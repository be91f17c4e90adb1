package parser

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"utter/internal/formats/conllu"
	"utter/internal/languages/lexicon"
	"utter/internal/learners/wordvec"
	"utter/internal/parser/morphology"
	"utter/internal/parser/segment"
)

// word is a word with what its place in the text shows.
type word struct {
	conllu.Token
	// spacing has a letter for each side: a space, a glued token, or another word of the same token.
	spacing string
}

func wordsOf(s *conllu.Sentence) (words []word) {
	left, tokens := "s", s.Written()
	for at, token := range tokens {
		for i, t := range token.Words {
			right := "s"
			if i+1 < len(token.Words) {
				right = "w"
			} else if token.Glued && at+1 < len(tokens) {
				right = "g"
			}
			words, left = append(words, word{t, left + right}), right
		}
	}
	return words
}

// The prefixes of the features that training treats apart.
const (
	formFeature     = "form="
	lemmaFeature    = "lemma="
	treebankFeature = "treebank="
)

// features names the treebank too, since each has habits of its own. New text is parsed with those of the first.
func (w word) features(treebank int) []string {
	return []string{"spacing=" + w.spacing, treebankFeature + strconv.Itoa(treebank)}
}

// description is what is known of a form, wherever it stands.
type description struct {
	features []string
	vector   wordvec.Vector
	readings []morphology.Reading
}

func (p *Parser) describe(form string) description {
	plain, key := segment.Plain(form), segment.Key(form)
	lower := strings.ToLower(plain)
	if segment.IsAddress(plain) {
		return description{features: []string{"address"}}
	}
	d := description{readings: p.analyzer.Readings(plain), vector: p.vectorOf(lower)}
	d.features = []string{"shape=" + lexicon.Shape(plain), "class=" + p.analyzer.Words.Class(lower)}
	// A French "-vous" is much like "vous".
	d.features = append(d.features, formFeature+key, formFeature+strings.TrimPrefix(key, "-"))
	if lexicon.Capitalized(plain) {
		d.features = append(d.features, "capital", "capitalized="+key)
	}
	if strings.ContainsFunc(form, func(r rune) bool { return unicode.Is(unicode.Sc, r) }) {
		d.features = append(d.features, "currency")
	}
	for n, letters := 1, []rune(key); n <= 4 && n < len(letters); n++ {
		if d.features = append(d.features, "suffix="+lexicon.Suffix(key, n)); n == 2 || n == 3 {
			d.features = append(d.features, "prefix="+string(letters[:n]))
		}
	}
	d.features = append(d.features, p.lexiconFeatures(d.readings)...)
	slices.Sort(d.features)
	d.features = slices.Compact(d.features)
	return d
}

// vectorOf takes that of its longest end for a compound that has none.
func (p *Parser) vectorOf(lower string) wordvec.Vector {
	const shortestHead, longestHead = 4, 30
	vector := p.Vectors.Of(strings.TrimSuffix(strings.TrimPrefix(lower, "-"), "."))
	if vector == nil {
		vector = p.Vectors.Of(lower)
	}
	for at := max(2, len(lower)-longestHead); vector == nil && at <= len(lower)-shortestHead; at++ {
		if p.analyzer.Words.Compounding.Solid || lower[at-1] == '-' {
			vector = p.Vectors.Of(lower[at:])
		}
	}
	return vector
}

func (p *Parser) lexiconFeatures(readings []morphology.Reading) (features []string) {
	var classes []string
	for _, r := range readings {
		class, about := string(r.Class), p.analyzer.Words.About(r.Lemma)
		classes = append(classes, class)
		quarters := (about.Classes.Share(r.Class) + 15) / 25
		features = append(features, lemmaFeature+r.Lemma, class+" tag="+r.XPOS, class+" share="+strconv.Itoa(quarters))
		for name, value := range r.Feats.All() {
			features = append(features, class+" "+string(name)+"="+string(value))
		}
		for _, trait := range about.Traits().Names() {
			features = append(features, "is="+trait)
		}
		if preposition := about.Governs(r.Class); preposition != "" {
			features = append(features, "governs="+preposition)
		}
	}
	slices.Sort(classes)
	return append(features, "classes="+strings.Join(slices.Compact(classes), " "))
}

func (p *Parser) numberFeatures() {
	p.numbers = make(map[string]int32, len(p.Features))
	for i, feature := range p.Features {
		p.numbers[feature] = int32(i)
	}
}

// numbered leaves out the features that the network does not know.
func (p *Parser) numbered(features []string) (numbers []int32) {
	for _, feature := range features {
		if number, ok := p.numbers[feature]; ok {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
