package processors

import (
	"context"
	"fmt"

	"utter/topics"
)

// Replay runs the named stage and those after it on a span of the source's
// records, and returns when all are done. The results go to the runner's own
// topics, which must be empty: the records keep their origins, so a second
// replay would count as duplicates of the first.
//
// It joins no group and writes nothing under the source's prefix.
func (r Runner) Replay(ctx context.Context, source *topics.Client, fromStage string, span topics.Span) error {
	stages, err := topics.StagesFrom(fromStage)
	if err != nil {
		return err
	}
	topic := source.Name(stages[0].Reads)
	if topic == r.Client.Name(stages[0].Reads) {
		return fmt.Errorf("a replay needs another prefix than that of %s", topic)
	}
	if err := r.checkUnused(ctx); err != nil {
		return err
	}
	if err := r.prepare(ctx, stages); err != nil {
		return err
	}
	// One stage after the other: each then knows where its input ends.
	for _, stage := range stages {
		if span.Until == nil {
			if span.Until, err = source.Ends(ctx, topic); err != nil {
				return err
			}
		}
		if err := r.newService(stage).serve(ctx, source.NewSubscriber(topics.Subscription{Span: span}), topic); err != nil {
			return err
		}
		if ctx.Err() != nil {
			return fmt.Errorf("the replay was stopped in stage %s: %w", stage.Name, ctx.Err())
		}
		topic, span = r.Client.Name(stage.Writes), topics.Span{}
	}
	return nil
}

func (r Runner) checkUnused(ctx context.Context) error {
	for _, topic := range topics.All() {
		name := r.Client.Name(topic)
		count, err := r.Client.Count(ctx, name, nil)
		if err != nil {
			return err
		}
		if count > 0 {
			return fmt.Errorf("%s has records already; replay into a new prefix", name)
		}
	}
	return nil
}
