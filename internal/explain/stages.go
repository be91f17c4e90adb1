package explain

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/schemas"
	"utter/topics"
)

func (s *step) describe() Stage {
	names := topics.StageNames()
	stage := Stage{
		Name: s.stage, Hypotheses: len(s.forest.Hypotheses), Rank: s.chosen + 1,
		Ordered: slices.Index(names, s.stage) >= slices.Index(names, "order"),
	}
	for _, w := range s.words {
		stage.Words = append(stage.Words, TreeWord{
			Text: cmp.Or(w.Form, w.Lemma), Node: w.nodeID(), Head: w.Head, Label: w.label(), Silent: w.Mention == string(tree.Gap),
			// The first stage has no tree before it; what it adds are further mentions.
			New:     w.before == nil && (s.stage != "dsynt" || w.Mention != ""),
			Changes: w.changes(),
		})
		if last := &stage.Words[len(stage.Words)-1]; s.stage == "pos" {
			last.Tag = w.Tag
		}
	}
	return stage
}

func (w *word) label() string {
	if w.Rel == "" && w.Marker != "" {
		return w.Role + "." + w.Marker
	}
	return cmp.Or(w.Rel, w.Role)
}

// changes lists what a stage did to a word, but for its place and label, which the tree shows.
func (w *word) changes() (changes []string) {
	var was schemas.Word
	switch {
	case w.before != nil:
		was = w.before.Word
	case w.concept != nil:
		was = schemas.Word{Lemma: w.concept.Lemma, POS: w.concept.POS, Feats: w.concept.Feats}
	case w.POS == "PUNCT":
		return nil
	}
	note := func(prefix, old, now string) {
		if now != old && now != "" {
			changes = append(changes, prefix+now)
		}
	}
	note("", was.POS, w.POS)
	note("", was.Tag, w.Tag)
	note("", was.Mention, w.Mention)
	note("Case=", was.Case, w.Case)
	note("verb ", was.VerbPosition, w.VerbPosition)
	grammemes, _ := feat.Set(w.Feats).Cut()
	for name, value := range grammemes.All() {
		note(string(name)+"=", was.Feats.Get(string(name)), string(value))
	}
	note("in ", was.Token, w.Token)
	if old := cmp.Or(was.Form, was.Lemma); old != "" && old != cmp.Or(w.Form, w.Lemma) {
		changes = append(changes, "← "+old)
	}
	if w.before != nil && w.MovedFrom != schemas.None && was.MovedFrom == schemas.None {
		changes = append(changes, "moved")
	}
	if w.Guessed && !was.Guessed {
		changes = append(changes, "guessed")
	}
	return slices.CompactFunc(changes, strings.EqualFold)
}
