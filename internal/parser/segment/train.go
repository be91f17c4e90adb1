package segment

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/learners/learn"
	"utter/internal/parser/morphology"
)

// Train learns from treebanks.
func Train(treebanks [][]*conllu.Sentence, abbreviations map[string]bool, analyzer *morphology.Analyzer, seed uint64) (*Model, error) {
	m, all := &Model{Abbreviations: abbreviations, analyzer: analyzer}, slices.Concat(treebanks...)
	m.learnKinds(all)
	m.learnMultiwords(all)
	var l lessons
	for _, treebank := range treebanks {
		for _, line := range linesOf(treebank) {
			l.add(m, line)
		}
	}
	var faults [3]error
	m.Joins, faults[0] = learn.Train(joinTemplates, joinAtoms, l.joins, learn.SVM, seed)
	m.Ends, faults[1] = learn.Train(endTemplates, endAtoms, l.ends, learn.SVM, seed)
	m.Splits, faults[2] = learn.Train(splitTemplates, splitAtoms, l.splits, learn.SVM, seed)
	return m, cmp.Or(faults[:]...)
}

// linesOf gives a treebank's paragraphs, with lone sentences joined to what follows. If it marks none,
// a sentence with no last mark is taken for a heading, which ends its line.
func linesOf(treebank []*conllu.Sentence) (lines [][]*conllu.Sentence) {
	const usualLine = 6
	opens := func(s *conllu.Sentence) bool { return s.OpensParagraph }
	hasParagraphs, first := slices.ContainsFunc(treebank[min(1, len(treebank)):], opens), 0
	for i, s := range treebank {
		last := s.Tokens[len(s.Tokens)-1].Form
		ends := !strings.ContainsAny(Plain(last), `.!?"`) || i+1-first == usualLine
		if hasParagraphs && i+1 < len(treebank) {
			ends = opens(treebank[i+1]) && (i > first || ends)
		}
		if ends || i+1 == len(treebank) {
			lines, first = append(lines, treebank[first:i+1]), i+1
		}
	}
	return lines
}

type lessons struct{ joins, ends, splits []learn.Example }

func example(facts learn.Facts, answer bool) learn.Example {
	if answer {
		return learn.Example{Facts: facts, Label: yes}
	}
	return learn.Example{Facts: facts, Label: no}
}

func (l *lessons) add(m *Model, line []*conllu.Sentence) {
	var written []conllu.Written
	var lengths []int
	for _, s := range line {
		own := s.Written()
		own[len(own)-1].Glued = false
		written, lengths = append(written, own...), append(lengths, len(own))
	}
	text, starts := conllu.Spell(written)
	tokens, endsToken := make([]Token, len(written)), map[int]bool{}
	for i, w := range written {
		tokens[i] = Token{w.Form, starts[i], starts[i] + len(w.Form)}
		endsToken[tokens[i].To] = true
	}
	chunks := chunksOf(text)
	for i, chunk := range chunks {
		atoms := atomsOf(chunk.Form)
		for at, a := range atoms {
			if canJoin(atoms, at) {
				l.joins = append(l.joins, example(m.joinFacts(chunks, i, atoms, at), !endsToken[chunk.From+a.to]))
			}
		}
	}
	first := 0
	for _, length := range lengths {
		for at := first; at < first+length; at++ {
			if canEnd(tokens, at) {
				l.ends = append(l.ends, example(m.endFacts(tokens, first, at), at == first+length-1))
			}
			if m.Multiwords[Key(tokens[at].Form)].Optional {
				l.splits = append(l.splits, example(m.splitFacts(tokens[first:first+length], at-first), len(written[at].Words) > 1))
			}
		}
		first += length
	}
}

func (m *Model) learnKinds(sentences []*conllu.Sentence) {
	// The kind of a rarer word would tell more in training than it can on new text.
	const frequent = 8
	tags := learn.Tally{}
	for _, s := range sentences {
		for _, t := range s.Tokens {
			tags.Add(strings.TrimPrefix(Key(t.Form), "-"), t.UPOS)
			m.SpacedNumbers = m.SpacedNumbers || spacedNumber.MatchString(Plain(t.Form))
		}
	}
	m.Kinds = map[string]string{}
	for key := range tags {
		if tag, count := tags.Commonest(key); count >= frequent && key != "" {
			m.Kinds[key] = tag
		}
	}
}

func (m *Model) learnMultiwords(sentences []*conllu.Sentence) {
	const leastHosts = 3
	splits, whole, hosts := learn.Tally{}, map[string]int{}, learn.Tally{}
	for _, s := range sentences {
		for _, token := range s.Written() {
			var words []string
			for _, word := range token.Words {
				words = append(words, Key(word.Form))
			}
			key := Key(token.Form)
			if len(words) == 1 {
				whole[key]++
				continue
			}
			splits.Add(key, strings.Join(words, "\t"))
			if len(words) == 2 && words[0]+words[1] == key && strings.Contains(words[1], "'") {
				hosts.Add(words[1], words[0])
			}
		}
	}
	maps.DeleteFunc(hosts, func(_ string, seen map[string]int) bool { return len(seen) < leastHosts })
	m.Clitics = slices.SortedFunc(maps.Keys(hosts), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	m.Multiwords, m.Wholes = map[string]Multiword{}, map[string]bool{}
	for key, count := range whole {
		before, after, _ := strings.Cut(key, "'")
		if count > 1 && before != "" && after != "" && splits[key] == nil && whole[before+"'"]+whole["'"+after]+len(hosts["'"+after]) < count {
			m.Wholes[key] = true
		}
	}
	for key := range splits {
		// A split that is seen once, of a word that the lexicon has, is a typo: "parents" for "parent's".
		words, count := splits.Commonest(key)
		if count*20 > whole[key] && !strings.HasSuffix(key, ".") && (count > 1 || m.analyzer.Readings(key) == nil) {
			m.Multiwords[key] = Multiword{strings.Split(words, "\t"), whole[key]*20 > count}
		}
	}
}
