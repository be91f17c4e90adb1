package trainer

import (
	"fmt"
	"slices"
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/ud"
	"utter/schemas"
)

// inspect reports the size of the data, and then what is wrong or thin in it.
func (t *training) inspect() error {
	if t.Warn == nil {
		return nil
	}
	sentences := t.corpus[schemas.DialectGraph]
	c := takeCensus(sentences)
	t.Warn(fmt.Sprintf("The treebank has %d sentences, %d words and %d lemmas.", len(sentences), c.words, len(c.lemmas)))
	findings := c.findings(len(sentences))
	if len(t.Dev) > 0 {
		dev, err := readTreebanks(t.Dev)
		if err != nil {
			return err
		}
		seen := 0
		for _, s := range dev {
			if c.texts[sentenceText(s)] {
				seen++
			}
		}
		if 50*seen > len(dev) {
			findings = append(findings, fmt.Sprintf(
				"%d of the %d dev sentences are in the training data too, so the scores will be too high", seen, len(dev)))
		}
	}
	if !t.language().HasPack() {
		findings = append(findings, fmt.Sprintf(
			"there is no pack for the language %q, so agreement and function words are learned, and can be wrong", t.Lang))
	}
	if len(t.Texts) == 0 {
		findings = append(findings, "there is no --text, so the language model knows only the treebank and the reranker is not tuned")
	}
	if once := c.lemmasSeenOnce(); len(t.Lexicons) == 0 && 20*once > c.words {
		findings = append(findings, fmt.Sprintf(
			"there is no --lexicon, and about %d%% of the words of new text will be unknown, with guessed forms", 100*once/c.words))
	}
	for _, finding := range findings {
		t.Warn("warning: " + finding)
	}
	return nil
}

// census counts what a treebank has and lacks.
type census struct {
	words, noLemma, noTag, withFeatures, unlabelled int
	crossing, unpunctuated, questions               int
	lemmas                                          map[string]int
	texts                                           map[string]bool
}

func sentenceText(s *ud.Sentence) string { return strings.Join(s.ReferenceTokens(), " ") }

func takeCensus(sentences []*ud.Sentence) *census {
	c := &census{lemmas: map[string]int{}, texts: map[string]bool{}}
	add := func(counter *int, condition bool) {
		if condition {
			*counter++
		}
	}
	for _, s := range sentences {
		c.texts[sentenceText(s)] = true
		for _, t := range s.Words {
			c.words++
			c.lemmas[t.Lemma]++
			add(&c.noLemma, t.Lemma == "_" && t.Form != "_")
			add(&c.noTag, t.UPOS == "")
			add(&c.withFeatures, t.Feats != "")
			add(&c.unlabelled, t.Rel == "" || t.Is(dep.Dep))
		}
		add(&c.crossing, slices.ContainsFunc(s.Words, func(t *ud.Token) bool { return isBrokenUp(s, t) }))
		add(&c.unpunctuated, !slices.ContainsFunc(s.Words, func(t *ud.Token) bool { return t.Is(dep.Punct) }))
		add(&c.questions, strings.Contains(s.Words[len(s.Words)-1].Form, "?"))
	}
	return c
}

// isBrokenUp reports whether a word from outside stands between a word and its head.
func isBrokenUp(s *ud.Sentence, t *ud.Token) bool {
	if t.Parent == nil || t.Is(dep.Punct) {
		return false
	}
	return slices.ContainsFunc(s.Words[min(t.ID, t.Head):max(t.ID, t.Head)-1], func(between *ud.Token) bool {
		return !between.Is(dep.Punct) && !between.Under(t.Parent)
	})
}

func (c *census) lemmasSeenOnce() (once int) {
	for _, count := range c.lemmas {
		if count == 1 {
			once++
		}
	}
	return once
}

func (c *census) findings(sentences int) (found []string) {
	// note reports a count that is over a percentage of its total.
	note := func(count, total, percent int, format string) {
		if 100*count > percent*total {
			found = append(found, fmt.Sprintf(format, count, total))
		}
	}
	if sentences < 1000 {
		found = append(found, "under 1,000 sentences are too few to learn word order well")
	}
	note(c.noLemma, c.words, 1, "%d of %d words have no lemma, so their inflection cannot be learned")
	note(c.noTag, c.words, 0, "%d of %d words have no UD tag")
	note(c.words-c.withFeatures, c.words, 90, "%d of %d words have no features, so derived graphs will lack tense and number")
	note(c.unlabelled, c.words, 1, "%d of %d words have no relation or only dep, which says nothing of their place")
	note(sentences-len(c.texts), sentences, 5, "%d of %d sentences repeat another")
	note(c.crossing, sentences, 5, "%d of %d sentences have a broken-up phrase, which only a pack's rules can produce")
	note(c.unpunctuated, sentences, 50, "%d of %d sentences have no punctuation, so commas cannot be learned")
	if c.questions < 50 && 2*c.unpunctuated < sentences {
		found = append(found, fmt.Sprintf("only %d sentences are questions, which is too few to learn their order", c.questions))
	}
	return found
}
