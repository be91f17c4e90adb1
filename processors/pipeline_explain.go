package processors

import (
	"fmt"
	"maps"
	"slices"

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
