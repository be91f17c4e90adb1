package processors

import (
	"fmt"
	"maps"
	"slices"

	"utter/internal/formats/dialects"
	"utter/processors/commas"
	"utter/processors/order"
	"utter/processors/ssynt"
	"utter/schemas"
)

// Languages lists the languages that have a model, loaded or not.
func (p *Pipeline) Languages() []string { return slices.Sorted(maps.Keys(p.realizers)) }

// Answers lists the learned choices by which the ssynt stage turned a deep tree
// into a surface tree. The header is that of their record.
func (p *Pipeline) Answers(header schemas.Header, deep, surface []schemas.Word) ([]ssynt.Answer, error) {
	r, err := p.realizer(header.Lang)
	if err != nil {
		return nil, err
	}
	stages := r.Dialects[header.Dialect]
	if stages == nil || stages.SSynt == nil {
		return nil, fmt.Errorf("the model %s makes no surface trees for the dialect %.40q", r.Version, header.Dialect)
	}
	return stages.SSynt.Explain(r.language, header.Dialect, deep, surface, p.effort)
}

// Rankings tells how the order stage ranks the phrases of a tagged tree, and how commas ranks the gaps of an inflected one.
// Either tree may be nil. The forest is any that the pipeline has made on the way.
func (p *Pipeline) Rankings(of *schemas.Forest, tagged, inflected []schemas.Word) (orders []order.Ranking, gaps []commas.Gap, _ error) {
	r, err := p.realizer(of.Lang)
	if err != nil {
		return nil, nil, err
	}
	stages, language := r.Dialects[of.Dialect], r.language.For(of.Dialect)
	if tagged != nil {
		orders = stages.Order.Explain(language, stages.Scripts, tagged, p.effortFor(of))
	}
	if inflected != nil && !dialects.Of(of.Dialect).WordsGiven {
		gaps = stages.Commas.Explain(p.styleOf(of.Lang, of), language, inflected)
	}
	return orders, gaps, nil
}
