package parser

import (
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"utter/internal/formats/conllu"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/learners/learn"
	"utter/internal/learners/wordvec"
	"utter/internal/parser/morphology"
	"utter/internal/parser/network"
	"utter/internal/parser/recast"
	"utter/internal/parser/segment"
)

// Training says what to learn from.
type Training struct {
	Lang  string
	Words *lexicon.Lexicon
	// Treebanks may differ in their habits. The parser takes on those of the first.
	Treebanks [][]*conllu.Sentence
	// Text has the tokens of raw text, as ngram.Tokenize gives them. It is read once, and may be nil.
	Text iter.Seq[[]string]
	Seed uint64
	// Progress, if set, hears the share that is done.
	Progress func(done float64)
}

const vectorWords = 50_000

// Train gives a prepared parser. The same data and seed give the same parser.
func Train(t Training) (p *Parser, err error) {
	p = &Parser{Version: formatVersion, analyzer: morphology.New(t.Lang, t.Words)}
	random, recaster := rand.New(rand.NewPCG(t.Seed, 0)), recast.New(t.Lang, p.analyzer)
	treebanks := harmonized(t.Treebanks, recaster)
	if treebanks == nil {
		return nil, errors.New("the treebank has no sentence to train a parser on")
	}
	abbreviations := p.readText(t.Text).Abbreviations(t.Lang)
	// The tables are made with one draw of recast sentences, and the network gets a new one in each epoch.
	withRecast := slices.Clone(treebanks)
	for _, treebank := range treebanks {
		withRecast = append(withRecast, recaster.Draw(treebank, random))
	}
	all := slices.Concat(withRecast...)
	if p.Segmenter, err = segment.Train(withRecast, abbreviations, p.analyzer, t.Seed); err != nil {
		return nil, err
	}
	p.Lemmas = trainLemmatizer(p.analyzer, all)
	p.learnLabels(all)
	lessons := newLessons(p, treebanks, withRecast[len(treebanks):])
	sizes, course := plan(lessons.words)
	sizes.Features, sizes.Relations, sizes.Attributes = len(p.Features), len(p.Relations), p.Tags.sizes()
	course.Examples = func(random *rand.Rand) (examples []network.Example) {
		for i, treebank := range treebanks {
			examples = append(examples, lessons.examples(slices.Concat(treebank, recaster.Draw(treebank, random)), i, random)...)
		}
		return examples
	}
	if course.Progress = t.Progress; t.Progress == nil {
		course.Progress = func(float64) {}
	}
	if p.Network, err = network.Train(sizes, course, random); err != nil {
		return nil, err
	}
	return p, p.Tags.prepare(p.Network.Attributes)
}

// plan fits the network and its course to the number of words in the treebanks.
func plan(words int) (network.Sizes, network.Course) {
	const toy, large = 5_000, 150_000
	switch {
	case words < toy:
		return network.Sizes{Embedding: 32, State: 32, Layers: 1}, network.Course{Epochs: 30, BatchWords: 50}
	case words < large:
		return network.Sizes{Embedding: 64, State: 128, Layers: 2}, network.Course{Epochs: min(40, 2_500_000/words), BatchWords: 250}
	}
	return network.Sizes{Embedding: 96, State: 128, Layers: 2}, network.Course{Epochs: max(5, 4_200_000/words), BatchWords: 400}
}

func (p *Parser) readText(text iter.Seq[[]string]) segment.Stops {
	if text == nil {
		return nil
	}
	stops := segment.Stops{}
	p.Vectors = wordvec.Induce(func(yield func([]string) bool) {
		for tokens := range text {
			if stops.Count(tokens); !yield(tokens) {
				return
			}
		}
	}, p.analyzer.Words.Classes, vectorWords)
	return stops
}

// harmonized copies the sentences that are not too long. A treebank with other fine tags than the first loses them.
func harmonized(treebanks [][]*conllu.Sentence, recaster recast.Recaster) (copies [][]*conllu.Sentence) {
	firstTags := map[string]bool{}
	for _, treebank := range treebanks {
		var own []*conllu.Sentence
		words, foreign := 0, 0
		for _, s := range treebank {
			if len(s.Tokens) > MaxWords {
				continue
			}
			own, words = append(own, recaster.Harmonized(s)), words+len(s.Tokens)
			for _, t := range s.Tokens {
				if firstTags[t.XPOS] = firstTags[t.XPOS] || copies == nil; !firstTags[t.XPOS] {
					foreign++
				}
			}
		}
		for _, s := range own {
			for i := 0; i < len(s.Tokens) && foreign*10 > words; i++ {
				s.Tokens[i].XPOS = ""
			}
		}
		if own != nil {
			copies = append(copies, own)
		}
	}
	return copies
}

func (p *Parser) learnLabels(sentences []*conllu.Sentence) {
	var tags []tag
	// A word must have some relation other than the root's, even if no sentence has two words.
	counts, slots, repeats := map[string]int{string(dep.Dep): 0}, map[string]int{}, map[string]int{}
	for _, s := range sentences {
		taken := map[slot]bool{}
		for _, t := range s.Tokens {
			if tags = append(tags, tagOf(t)); t.Head == 0 || t.Rel == string(dep.Root) {
				continue
			}
			at := slotOf(t.Head, t.Rel)
			if counts[t.Rel]++; taken[at] {
				repeats[at.relation]++
			}
			slots[at.relation]++
			taken[at] = true
		}
	}
	p.Tags, p.Relations, p.Single = newTagSet(tags), append([]string{string(dep.Root)}, learn.ByCount(counts)...), map[string]bool{}
	for relation, count := range slots {
		if (repeats[relation]+1)*100 < count {
			p.Single[relation] = true
		}
	}
}
