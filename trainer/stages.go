package trainer

import (
	"maps"
	"slices"

	"utter/internal/formats/conllu"
	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/packs"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/internal/learners/inflect"
	"utter/models"
	"utter/processors/commas"
	"utter/processors/dsynt"
	"utter/processors/order"
	"utter/processors/pos"
	"utter/processors/ssynt"
	"utter/schemas"
	"utter/trainer/derive"
)

// graphExamples gives each graph a lexicon made without its fold of the treebank,
// so that the tagger meets unknown words as often as it will in use.
func (t *training) graphExamples(sentences []*ud.Sentence) []dsynt.Example {
	const folds = 5
	var examples []dsynt.Example
	for fold := range folds {
		start, end := fold*len(sentences)/folds, (fold+1)*len(sentences)/folds
		words := *t.words
		words.Tags = tagsOf(slices.Concat(sentences[:start], sentences[end:]))
		language := packs.Language(t.Lang, &words)
		for _, l := range t.layers(language, schemas.DialectGraph, sentences[start:end]) {
			examples = append(examples, dsynt.Example{Graph: l.graph(), Reentrant: l.Reentrant, Language: language})
			if loose, changed := loosen(l.graph(), true); changed {
				examples = append(examples, dsynt.Example{Graph: loose, Reentrant: l.Reentrant, Language: language})
			}
		}
	}
	return examples
}

// loosen leaves out what users leave out: a verb's present tense, its form and,
// unless keepMarkers, the preposition of a circumstance.
func loosen(graph *schemas.SemGraph, keepMarkers bool) (loose *schemas.SemGraph, changed bool) {
	loose = &schemas.SemGraph{Header: graph.Header, Top: graph.Top, Nodes: slices.Clone(graph.Nodes), Edges: slices.Clone(graph.Edges)}
	nominal := map[string]bool{}
	for i, node := range loose.Nodes {
		nominal[node.ID] = node.POS == "NOUN" || node.POS == "PROPN" || node.POS == "PRON"
		if node.POS == "VERB" && (node.Feats["Tense"] == "Pres" || node.Feats["VerbForm"] != "") {
			loose.Nodes[i].Feats, changed = maps.Clone(node.Feats), true
			delete(loose.Nodes[i].Feats, "Tense")
			delete(loose.Nodes[i].Feats, "VerbForm")
		}
	}
	for i, edge := range loose.Edges {
		if !keepMarkers && edge.Role == "AM" && edge.Marker != "" && nominal[edge.To] {
			loose.Edges[i].Marker, changed = "", true
		}
	}
	return loose, changed
}

func (t *training) trainDialect(stages *models.Stages, dialect schemas.Dialect, sentences []*ud.Sentence, done func(float64)) (err error) {
	all := t.layers(t.language(), dialect, sentences)
	language := t.language().For(dialect)
	var guessedTags map[*tree.Node]string
	if !dialects.Of(dialect).WordsGiven {
		if err := t.trainTransducer(stages, language, all); err != nil {
			return err
		}
		if stages.POS, guessedTags, err = pos.Train(language, each(all, (*layers).tagLesson), t.Seed); err != nil {
			return err
		}
	}
	done(0.2)
	if !language.HasPack() {
		if stages.Scripts, err = t.trainScripts(language, all); err != nil {
			return err
		}
	}
	// The later stages learn from tags as wrong as those that they will get.
	for n, tag := range guessedTags {
		n.Tag = tag
	}
	lessons := each(all, (*layers).orderLesson)
	settings := order.Settings{Seed: t.Seed, GenerativeWeight: t.GenerativeWeight}
	tick := ticker(func(share float64) { done(0.2 + 0.7*share) })
	if !t.keeps(keepOrder) {
		if stages.Order, err = order.Train(language, stages.Scripts, lessons, settings, tick); err != nil {
			return err
		}
	}
	if dialects.Of(dialect).WordsGiven {
		err = stages.Rerank.LearnSkeletons(each(all, (*layers).goldWords))
	} else {
		marks := each(all, func(l *layers) commas.Lesson { return l.commaLesson(language, stages.Scripts) })
		stages.Commas, err = commas.Train(language, marks, t.Seed)
	}
	done(1)
	return err
}

func (t *training) trainScripts(language grammar.Language, all []*layers) (*inflect.Model, error) {
	for _, l := range all {
		l.complete()
	}
	sentences := each(all, (*layers).goldForms)
	if language.Morphology != nil {
		return inflect.TrainExceptions(language, sentences, t.Seed)
	}
	scripts, err := inflect.Train(language.Words, sentences, t.Seed)
	if err == nil && !t.language().HasPack() {
		scripts.LearnTokens(each(all, func(l *layers) *conllu.Sentence { return l.Sentence.Sentence }))
	}
	return scripts, err
}

func (t *training) trainTransducer(stages *models.Stages, language grammar.Language, all []*layers) (err error) {
	stages.SSynt = ssynt.DeriveRules(language, each(all, func(l *layers) ssynt.Lesson { return l.deep }))
	examples, cases := ssynt.Examples{}, ssynt.Cases{}
	for _, l := range all {
		l.transduce(language, stages.SSynt, examples)
		ssynt.Audit(language, l.withOpenCases(language), cases)
		if language.HasPack() {
			addLooseExamples(language, stages.SSynt, l.Input, examples)
		}
	}
	if stages.Rival = nil; language.HasPack() && !t.SkipRivals {
		if stages.Rival, err = ssynt.Rival(examples, t.Seed); err != nil {
			return err
		}
	}
	if err := stages.SSynt.Fit(examples, t.Seed); err != nil {
		return err
	}
	stages.SSynt.CrossValidated, err = stages.SSynt.FitCases(cases, t.Seed)
	return err
}

// addLooseExamples adds the decisions that only a loosened graph asks for.
func addLooseExamples(language grammar.Language, model *ssynt.Model, in *derive.Input, examples ssynt.Examples) {
	graph, _ := in.Record.(*schemas.SemGraph)
	loose, changed := loosen(graph, false)
	lesson := deepLesson(language, in, loose)
	if !changed || lesson.Deep == nil {
		return
	}
	more := ssynt.Examples{}
	model.Teach(language, lesson, more)
	for _, decision := range []grammar.Decision{grammar.Preposition, grammar.VerbForm} {
		for _, example := range more[decision] {
			// The prepositions that the full graph asked for too have few options.
			if decision == grammar.VerbForm || len(example.Options) > 8 {
				examples[decision] = append(examples[decision], example)
			}
		}
	}
}

func each[From, T any](all []From, view func(From) T) []T {
	views := make([]T, len(all))
	for i, l := range all {
		views[i] = view(l)
	}
	return views
}
