package catalog

import (
	"slices"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/messages/document"
	"utter/internal/messages/template"
	"utter/internal/messages/values"
)

const (
	posName     = "pos"
	literalName = "Literal"
)

var attributeNames = slices.Concat(graphs.GrammemeNames, values.GrammemeNames, []string{posName, document.PinName})

// attributeName tells a grammeme from a role. Only its spelling or its value tells the grammeme Poss from the role POSS.
func attributeName(r template.Relation) (string, bool) {
	name, ok := graphs.SpelledAs(r.Name, attributeNames)
	if name == "Poss" {
		isFlag := r.Value.Kind == template.Symbol && graphs.IsYesOrNo(r.Value.Text)
		return name, isFlag || r.Name == name && r.Value.Kind == template.Hole
	}
	return name, ok
}

// spell checks a value. It is empty if it only states the default.
func spell(name, given string) (string, error) {
	switch {
	case name == posName:
		return graphs.NormalizePOS(given)
	case name == document.PinName:
		return document.SpellPin(given)
	case slices.Contains(values.GrammemeNames, name):
		return values.SpellGrammeme(name, given)
	}
	var feats map[string]string
	err := graphs.SetGrammeme(&feats, name, given)
	return feats[name], err
}

// addAttribute replaces one of the first few, which the node has from a phrase.
func (c *compiler) addAttribute(n *node, name string, r template.Relation, inherited int) {
	if r.Node != nil {
		c.fail(r.Place, ":%s takes a plain value, not a node", name)
		return
	}
	a := attribute{name, c.slot(r.Value)}
	if r.Value.Kind != template.Hole {
		var err error
		if a.text, err = spell(name, strings.TrimSpace(a.text)); err != nil {
			c.fail(r.Place, "%w", err)
		}
	}
	switch at := slices.IndexFunc(n.attributes, func(other attribute) bool { return other.name == name }); {
	case at < 0:
		n.attributes = append(n.attributes, a)
	case at < inherited:
		n.attributes[at] = a
	case a.hole != nil || n.attributes[at].text != a.text:
		c.fail(r.Place, "node %.40q has %s twice", n.id, name)
	}
}
