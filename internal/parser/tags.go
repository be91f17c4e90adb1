package parser

import (
	"errors"
	"maps"
	"slices"

	"utter/internal/formats/conllu"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/parser/morphology"
	"utter/internal/parser/network"
)

// tag is a word's three columns of tags.
type tag struct {
	UPOS  upos.Tag
	XPOS  string
	Feats feat.Set
}

// tagOf leaves out Typo, which would need the word that was meant.
func tagOf(t conllu.Token) tag {
	return tag{upos.Tag(t.UPOS), t.XPOS, feat.Set(t.Feats).Without(feat.Typo)}
}

func (t tag) key() string { return string(t.UPOS) + "\t" + t.XPOS + "\t" + string(t.Feats) }

// class is the word class that the lexicon has for the tag.
func (t tag) class() upos.Tag {
	if t.UPOS == upos.Aux {
		return upos.Verb
	}
	return t.UPOS
}

// attribute is UPOS, XPOS or a feature. Its first value is "".
type attribute struct {
	Name   string
	Values []string
}

const uposAt, xposAt, firstFeatureAt = 0, 1, 2

// tagSet puts tags together from the network's scores for their attributes.
type tagSet struct {
	Attributes []attribute
	// Seen has the treebanks' tags. One from a treebank with other fine tags than the first has no XPOS.
	Seen []tag

	// values has each seen tag's values, and fineTags the XPOS values that each UPOS value was seen with.
	values   [][]int
	fineTags map[int][]int
}

func newTagSet(tags []tag) tagSet {
	seen, values := map[string]tag{}, map[string][]string{}
	for _, t := range tags {
		seen[t.key()] = t
	}
	s := tagSet{Attributes: []attribute{{Name: "UPOS"}, {Name: "XPOS"}}}
	for _, key := range slices.Sorted(maps.Keys(seen)) {
		t := seen[key]
		s.Seen = append(s.Seen, t)
		s.Attributes[uposAt].Values = append(s.Attributes[uposAt].Values, string(t.UPOS))
		s.Attributes[xposAt].Values = append(s.Attributes[xposAt].Values, t.XPOS)
		for name, value := range t.Feats.All() {
			values[string(name)] = append(values[string(name)], string(value))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		s.Attributes = append(s.Attributes, attribute{name, values[name]})
	}
	for i, a := range s.Attributes {
		s.Attributes[i].Values = slices.Compact(slices.Sorted(slices.Values(append(a.Values, ""))))
	}
	return s
}

func (s *tagSet) sizes() (sizes []int) {
	for _, a := range s.Attributes {
		sizes = append(sizes, len(a.Values))
	}
	return sizes
}

func (s *tagSet) prepare(sizes []int) error {
	if !slices.Equal(s.sizes(), sizes) || len(sizes) < firstFeatureAt || len(s.Seen) == 0 {
		return errors.New("the parser's tags do not fit its network")
	}
	s.values, s.fineTags = nil, map[int][]int{}
	for _, t := range s.Seen {
		values := s.encode(t)
		s.values = append(s.values, values)
		if class, fine := values[uposAt], values[xposAt]; fine != network.Unknown && !slices.Contains(s.fineTags[class], fine) {
			s.fineTags[class] = append(s.fineTags[class], fine)
		}
	}
	return nil
}

// encode gives Unknown for a missing XPOS, and for a value that the treebanks lack.
func (s *tagSet) encode(t tag) []int {
	values := make([]int, len(s.Attributes))
	for i, a := range s.Attributes {
		value := string(t.Feats.Get(feat.Name(a.Name)))
		switch i {
		case uposAt:
			value = string(t.UPOS)
		case xposAt:
			value = t.XPOS
		}
		if values[i] = slices.Index(a.Values, value); i == xposAt && value == "" {
			values[i] = network.Unknown
		}
	}
	return values
}

// againstLexicon is what a tag pays if the lexicon has the form in its word class, but not with its features.
const againstLexicon = 6

// rank gives the few best tags. A finite verb may take one from the lexicon that the treebanks lack, as they do most of the second person.
func (s *tagSet) rank(scores [][]float32, readings []morphology.Reading) (ranked []label) {
	leastLikely := slices.Max(scores[uposAt]) - margin
	try := func(t tag, values []int) {
		l := s.score(t, values, scores)
		if len(ranked) == mostLabels && l.score <= ranked[mostLabels-1].score {
			return
		}
		if contradicts(readings, l.tag) {
			l.score -= againstLexicon
		}
		if !slices.ContainsFunc(ranked, func(other label) bool { return other.tag == l.tag }) {
			ranked = leaders(append(ranked, l))
		}
	}
	for i, t := range s.Seen {
		if class := s.values[i][uposAt]; ranked == nil || class >= 0 && scores[uposAt][class] >= leastLikely {
			try(t, s.values[i])
		}
	}
	for _, r := range readings {
		if r.Feats.Get(feat.VerbForm) == feat.Fin {
			t := tag{UPOS: upos.Verb, Feats: r.Feats}
			try(t, s.encode(t))
		}
	}
	return ranked
}

// score gives a tag with no XPOS the best one for its word class.
func (s *tagSet) score(t tag, values []int, scores [][]float32) label {
	l := label{tag: t}
	for i, value := range values {
		if i == xposAt && value == network.Unknown {
			for _, fine := range s.fineTags[values[uposAt]] {
				if value == network.Unknown || scores[i][fine] > scores[i][value] {
					value, l.XPOS = fine, s.Attributes[i].Values[fine]
				}
			}
		}
		if value != network.Unknown {
			l.score += scores[i][value]
		} else if i != xposAt {
			l.score -= margin
		}
	}
	return l
}

func contradicts(readings []morphology.Reading, t tag) (inClass bool) {
	for _, r := range readings {
		if r.Class == t.class() && r.Allows(t.XPOS, t.Feats) {
			return false
		}
		// The lexicon does not have the fine tags of auxiliaries.
		inClass = inClass || r.Class == t.class() && (t.UPOS != upos.Aux || r.XPOS == "")
	}
	return inClass
}
