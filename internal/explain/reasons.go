package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/role"
	"utter/processors"
	"utter/processors/ssynt"
	"utter/schemas"
)

// origin is why a word is in the surface tree.
type origin struct {
	reason   string
	decision *int
}

// explainSurfaceTree lists the learned choices, and gives each added word its origin.
func explainSurfaceTree(ctx context.Context, pipeline *processors.Pipeline, deep, surface *step) ([]Decision, map[*word]origin, error) {
	answers, err := pipeline.Answers(surface.forest.Header, deep.given(), surface.given())
	if err != nil {
		return nil, nil, err
	}
	causes, err := findCauses(ctx, pipeline, deep)
	if err != nil {
		return nil, nil, err
	}
	decisions, origins := []Decision{}, map[*word]origin{}
	for _, w := range surface.words {
		if w.concept == nil {
			origins[w] = origin{reason: w.ruleReason(causes[w.service()])}
		}
	}
	for _, answer := range answers {
		if answer.Decision == grammar.Leaf && len(answer.Added) == 0 {
			continue // Every run of leaf rules ends so.
		}
		about := surface.words[answer.Word]
		learned := origin{fmt.Sprintf("the learned choice %q for %q", answer.Decision, about.anchor().concept.Lemma), new(len(decisions))}
		for _, added := range answer.Added {
			origins[surface.words[added]] = learned
		}
		if answer.Decision == grammar.RelativePronoun && about.Mention != "" {
			origins[about] = learned
		}
		decisions = append(decisions, decisionOf(answer, about.anchor().concept))
	}
	return decisions, origins, nil
}

func decisionOf(answer ssynt.Answer, about *schemas.Concept) Decision {
	d := Decision{
		Name: string(answer.Decision), Node: about.ID, Lemma: about.Lemma, Chosen: Option{answer.Chosen.Label, answer.Chosen.Score},
		Learner: "classifier", Path: inPlainWords(answer.Path),
	}
	if answer.ByTree {
		d.Learner = "decision tree"
	}
	if answer.Rival.Label != "" {
		d.RunnerUp = &Option{answer.Rival.Label, answer.Rival.Score}
	}
	return d
}

// ruleReason explains a word that grammar added with no learned choice.
func (w *word) ruleReason(grammemes []string) string {
	served := w.anchor()
	lemma, links := served.concept.Lemma, w.Rel == "case" || w.Rel == "mark" || w.Rel == "fixed"
	switch {
	case links && served.Marker != "" && strings.Contains(" "+served.Marker+" ", " "+w.Lemma+" "):
		return fmt.Sprintf("the marker %q on the edge to %q", served.Marker, lemma)
	// The preposition of a place may change with its article, but the role is why there is one.
	case len(grammemes) > 0 && (w.Rel != "case" || served.Role != string(role.Place)):
		return fmt.Sprintf("%s on %q", strings.Join(grammemes, " and "), lemma)
	case links && served.head != nil && served.Role != "":
		return fmt.Sprintf("the role %s of %q under %q", served.Role, lemma, served.head.anchor().concept.Lemma)
	case w.Rel == "aux:pass":
		return fmt.Sprintf("%q is passive", lemma)
	}
	return fmt.Sprintf("grammar gives %q this word as its %s", lemma, w.Rel)
}

// explain traces a word of the sentence back to the surface tree.
func (w *word) explain(origins map[*word]origin, dialect schemas.Dialect) Word {
	out := Word{Form: w.Form, Lemma: w.Lemma, Node: w.nodeID(), Added: w.concept == nil}
	for at := w; at != nil; at = at.before {
		if found, ok := origins[at]; ok {
			out.Reason, out.Decision = found.reason, found.decision
			return out
		}
	}
	if w.concept == nil {
		out.Reason = w.markReason(dialect)
	} else if w.Mention != "" {
		out.Reason = fmt.Sprintf("a further mention of %q, as a %s", w.concept.Lemma, w.Mention)
	}
	return out
}

func (w *word) markReason(dialect schemas.Dialect) string {
	served := w.anchor().concept
	ends := slices.Contains([]string{".", "?", "!"}, w.Lemma)
	switch enclose := served.Feats.Get("Enclose"); {
	case w.isPinnedMark():
		return "the pin MarkBefore or MarkAfter of a phrase beside it"
	case ends && dialects.Of(dialect).StatesMarks:
		return fmt.Sprintf("ClauseType=%s on %q", cmp.Or(served.Feats.Get("ClauseType"), "Dec, the default,"), served.Lemma)
	case ends:
		return "the classifier for a sentence's last mark"
	case enclose != "" && (enclose == "Comma") == (w.Lemma == ","):
		return fmt.Sprintf("Enclose=%s on %q", enclose, served.Lemma)
	}
	return "the likeliest of the marks that grammar allows here"
}

func (w *word) isPinnedMark() bool { return w.pinValue(grammar.PinnedMark) != "" }
