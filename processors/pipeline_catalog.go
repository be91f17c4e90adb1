package processors

import "utter/internal/messages/catalog"

// WithCatalog is a pipeline with the same models that says events with another catalog, which it also gives.
func (p *Pipeline) WithCatalog(file catalog.File) (*Pipeline, *catalog.Catalog, error) {
	other, err := catalog.Parse(p.lang, file)
	if err != nil {
		return nil, nil, err
	}
	saying := *p
	saying.catalog = other
	return &saying, other, nil
}
