package grammar

import (
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
)

// Untagged is a node of a graph whose UD tag was left open.
type Untagged struct {
	Lemma string
	Feats feat.Set
	// In and Out are the roles of the edges that reach it and leave it.
	In, Out []role.Role
	Top     bool
	// Markers are those of the edges that leave it, and Modifiers the lemmas of the nodes whose A1 it is.
	Markers, Modifiers []string
	// Link is the marker of an edge that reaches it, or "".
	Link string
	// Governor is the lemma of a node whose A2 it is, or "".
	Governor string
	// DescribesNoun is set if its A1 is most likely a noun.
	DescribesNoun bool
	// HasAmount is set if a number is among its circumstances: "by 2%".
	HasAmount bool
}

// Fills reports whether an edge with one of the roles reaches the node.
func (w Untagged) Fills(roles ...role.Role) bool { return containsAny(w.In, roles) }

// Governs reports whether an edge with one of the roles leaves the node.
func (w Untagged) Governs(roles ...role.Role) bool { return containsAny(w.Out, roles) }

// OnlyDescribes finds the shape of a modifier: one A1, and nothing else below it.
func (w Untagged) OnlyDescribes() bool {
	return len(w.Out) == 1 && w.Out[0] == role.A1 && !w.Top &&
		!w.Feats.Has(feat.Tense, feat.Mood, feat.Modal, feat.Aspect, feat.Reflex, feat.VerbForm)
}

// IsFigure reports whether the lemma is a number in digits.
func (w Untagged) IsFigure() bool {
	return strings.Trim(w.Lemma, "+-−0123456789.,/:½¼¾ ") == "" || IsFigure(w.Lemma)
}

func containsAny(found, wanted []role.Role) bool {
	return slices.ContainsFunc(found, func(r role.Role) bool { return slices.Contains(wanted, r) })
}

// SeenTags lists the tags that the treebank gives a lemma, commonest first, and then the usual ones of the dictionary.
func SeenTags(words *lexicon.Lexicon, lemma string) []upos.Tag {
	const usual = 10
	var tags []upos.Tag
	for tag := range strings.FieldsSeq(words.Tags[lemma]) {
		tags = append(tags, upos.Tag(tag))
	}
	classes := words.About(lemma).Classes
	for _, class := range []upos.Tag{classes.Best(), upos.Noun, upos.Propn, upos.Verb, upos.Adj, upos.Adv} {
		if classes.Share(class) >= usual && !slices.Contains(tags, class) {
			tags = append(tags, class)
		}
	}
	return tags
}

// Narrow keeps the likely tags that are among the options, or else all the options.
func Narrow(options, likely []upos.Tag) []upos.Tag {
	var kept []upos.Tag
	for _, tag := range likely {
		if slices.Contains(options, tag) {
			kept = append(kept, tag)
		}
	}
	if kept == nil {
		return options
	}
	return kept
}

// Keep is Narrow in the order of the options.
func Keep(options []upos.Tag, likely ...upos.Tag) []upos.Tag {
	if kept := slices.DeleteFunc(slices.Clone(options), func(tag upos.Tag) bool { return !slices.Contains(likely, tag) }); len(kept) > 0 {
		return kept
	}
	return options
}

// Rivals lists a pack's guess at a tag, and then the others that the lemma is known in, for the model
// to choose among. A model with no dictionary was not trained to choose.
func Rivals(words *lexicon.Lexicon, word Untagged, options []upos.Tag, guess upos.Tag, others ...upos.Tag) ([]upos.Tag, []string) {
	if words.Dictionary == nil || word.Feats.Has(feat.Literal) || !slices.Contains(options, guess) {
		return Keep(options, guess), nil
	}
	rivals := []upos.Tag{guess}
	for _, tag := range append(SeenTags(words, word.Lemma), others...) {
		if slices.Contains(options, tag) && !slices.Contains(rivals, tag) && (tag != upos.Aux || word.Out == nil) {
			rivals = append(rivals, tag)
		}
	}
	facts := []string{"guess " + string(guess)}
	if word.DescribesNoun {
		facts = append(facts, "of a noun, guess "+string(guess))
	}
	return rivals, facts
}
