package trainer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"utter/internal/formats/dialects"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/internal/learners/bleu"
	"utter/internal/learners/facts"
	"utter/internal/learners/reader"
	"utter/internal/learners/search"
	"utter/models"
	"utter/processors/ssynt"
	"utter/processors/surface"
	"utter/schemas"
	"utter/trainer/derive"
)

// sources are the trees that the networks learn from.
type sources struct{ own, extra, parsed []*ud.Sentence }

// course makes an example of each sentence, or none. Those from elsewhere carry the name of their source,
// which takes the blame for its habits.
func (s sources) course(exampleOf func(s *ud.Sentence, isParsed bool) reader.Example) (c reader.Course) {
	add := func(to []reader.Example, sentences []*ud.Sentence, source string) []reader.Example {
		for _, sentence := range sentences {
			example := exampleOf(sentence, source == "parsed")
			if len(example.Sequences) == 0 || len(example.Sequences[0]) == 0 {
				continue
			}
			for _, tokens := range example.Sequences {
				for i := 0; i < len(tokens) && source != ""; i++ {
					tokens[i] = tokens[i].Fact("source", source)
				}
			}
			to = append(to, example)
		}
		return to
	}
	c.Own, c.Others = add(add(nil, s.own, ""), s.extra, "extra"), add(nil, s.parsed, "parsed")
	return c
}

// trainNetworks gives a deep input's stages their advisers, and a shallow input's reranker its critic.
func (t *training) trainNetworks(stages *models.Stages, dialect schemas.Dialect, from sources, done func(float64)) {
	train := func(c reader.Course, done func(float64)) *reader.Net {
		c.Seed, c.Progress = t.Seed, done
		return reader.Train(c)
	}
	if dialects.Of(dialect).WordsGiven {
		stages.Rerank.Critic, stages.Rerank.Weights["critic"] = train(t.criticCourse(stages, from), done), 0.3
		return
	}
	rules, course := t.ruleCourse(stages, from)
	rules.Net = train(course, func(share float64) { done(share / 2) })
	marks, course := t.markCourse(stages, from)
	marks.Net = train(course, func(share float64) { done(0.5 + share/2) })
	stages.SSynt.Adviser, stages.Commas.Adviser = rules, marks
}

func (t *training) deepLayers(s *ud.Sentence) []*layers {
	return newLayers(t.language(), schemas.DialectDeep, []*ud.Sentence{s})
}

// ruleCourse teaches which function words a node of a deep tree takes.
func (t *training) ruleCourse(stages *models.Stages, from sources) (*reader.Adviser, reader.Course) {
	a := &reader.Adviser{Trust: 0.25, Share: 0.35}
	for _, byTag := range stages.SSynt.Rules {
		a.Labels = append(a.Labels, slices.Concat(slices.Collect(maps.Values(byTag))...)...)
	}
	a.Labels = slices.Compact(slices.Sorted(slices.Values(a.Labels)))
	kinds := map[string]*surprise{}
	c := from.course(func(s *ud.Sentence, isParsed bool) reader.Example {
		var tokens []reader.Token
		var labels []int32
		for _, l := range t.deepLayers(s) {
			ssynt.EachRule(t.language(), l.deep, func(kind, rule string, describe func() reader.Token) {
				kinds[kind] = cmp.Or(kinds[kind], &surprise{rate: 1})
				if isDue := kinds[kind].meet(rule); a.Label(rule) != reader.NoLabel && (isDue || !isParsed) {
					tokens, labels = append(tokens, describe()), append(labels, a.Label(rule))
				}
			})
		}
		return reader.Example{Sequences: [][]reader.Token{tokens}, Labels: labels}
	})
	c.Sizes = reader.Sizes{Slots: facts.NodeSlots, Labels: len(a.Labels)}
	c.Epochs, c.Passes, c.MostWords = 7, 6, 16000
	return a, c
}

// surprise thins out the parsed examples of one kind. Most rules follow from their kind, and teach nothing.
type surprise struct {
	last string
	// rate is how often a rule has lately differed from the last, and owed the share of an example that is due.
	rate, owed float32
}

// meet reports whether to learn from this example, which does not depend on its own rule.
func (s *surprise) meet(rule string) (isDue bool) {
	const leastShare, boost, memory = 0.02, 4, 0.98
	if s.owed += min(1, leastShare+float32(boost*s.rate)); s.owed >= 1 {
		s.owed, isDue = s.owed-1, true
	}
	if s.rate *= memory; rule != s.last {
		s.rate, s.last = s.rate+(1-memory), rule
	}
	return isDue
}

// markCourse teaches the marks between the words of a deep input.
func (t *training) markCourse(stages *models.Stages, from sources) (*reader.Adviser, reader.Course) {
	a := &reader.Adviser{Labels: slices.Sorted(slices.Values(stages.Commas.Gaps.Labels)), Trust: 0.25, Share: 0.2}
	language := t.language().For(schemas.DialectDeep)
	c := from.course(func(s *ud.Sentence, _ bool) (e reader.Example) {
		for _, l := range t.deepLayers(s) {
			l.transduce(language, stages.SSynt, nil)
			lesson := l.commaLesson(language, stages.Scripts)
			tokens := facts.Sequence(t.words, lesson.Tree)
			e = reader.Example{Sequences: [][]reader.Token{tokens}, Labels: each(lesson.Marks[:len(tokens)-1], a.Label)}
		}
		return e
	})
	c.Sizes = reader.Sizes{Slots: facts.SequenceSlots, State: 64, Labels: len(a.Labels)}
	c.Epochs, c.Passes, c.MostWords = 6, 2, 4000
	return a, c
}

// criticCourse teaches which of the stages' own hypotheses is nearest to the sentence.
func (t *training) criticCourse(stages *models.Stages, from sources) reader.Course {
	c := from.course(func(s *ud.Sentence, isParsed bool) (e reader.Example) {
		// The stages have learned the treebanks, so that rivals are farther behind there.
		effort := search.Effort{Hypotheses: 10, Beam: 8, Margin: 4}
		if isParsed {
			effort.Hypotheses, effort.Margin = 5, 2.5
		}
		for _, h := range t.orders(stages, s, effort) {
			sentence := tree.New(h.Words)
			said := each(sentence.Spoken(), func(n *tree.Node) string { return strings.ToLower(n.Form) })
			e.Sequences = append(e.Sequences, facts.Sequence(t.words, sentence))
			e.Worths = append(e.Worths, -0.3*float32(bleu.Count(s.ReferenceTokens(), strings.Fields(strings.Join(said, " "))).Differences()))
		}
		if len(e.Worths) == 0 || slices.Max(e.Worths) == slices.Min(e.Worths) {
			return reader.Example{}
		}
		return e
	})
	c.Sizes = reader.Sizes{Slots: facts.SequenceSlots, State: 64, Labels: 1}
	c.Epochs, c.Passes, c.MostWords = 4, 1, 8000
	return c
}

// orders runs a shallow input through the stages that come before the reranker.
func (t *training) orders(stages *models.Stages, s *ud.Sentence, effort search.Effort) []schemas.Hypothesis {
	language := t.language()
	in, _ := derive.For(dialects.Shallow, s, language.Reading()).Record.(*schemas.SSynt)
	ordered := stages.Order.Process(language, stages.Scripts, stages.POS.Process(language, in), effort)
	return stages.Commas.Process(language, surface.Process(language, stages.Scripts, ordered), effort).Hypotheses
}
