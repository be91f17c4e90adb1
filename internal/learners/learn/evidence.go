package learn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Evidence lists the features that speak most for one label against another,
// such as `role = "LOC", lemma = "box" (+0.42)`. The atoms are those of Prepare.
func (c *Classifier) Evidence(facts Facts, atoms []string, label, rival string, most int) []string {
	type feature struct {
		name string
		lead float32
	}
	var features []feature
	unseen := c.lead(nil, facts, label, rival)
	for i, t := range c.compiled {
		var parts []string
		for _, atom := range t.atoms {
			parts = append(parts, fmt.Sprintf("%s = %q", atoms[atom], facts.Values[atom]))
		}
		weigh := func(bag ...string) {
			lead := c.lead(c.compiled[i:i+1], Facts{Values: facts.Values, Bag: bag}, label, rival) - unseen
			if lead > 0 {
				features = append(features, feature{strings.Join(slices.Concat(parts, bag), ", "), lead})
			}
		}
		if !t.bag {
			weigh()
			continue
		}
		for _, member := range facts.Bag {
			weigh(member)
		}
	}
	slices.SortStableFunc(features, func(a, b feature) int { return cmp.Compare(b.lead, a.lead) })
	var evidence []string
	for _, f := range features[:min(len(features), most)] {
		evidence = append(evidence, fmt.Sprintf("%s (%+.2f)", f.name, f.lead))
	}
	return evidence
}

// lead is how far some of the templates put a label ahead of its rival.
func (c *Classifier) lead(some Templates, facts Facts, label, rival string) float32 {
	part := *c
	part.compiled = some
	return part.Rank(facts, []string{label})[0].Score - part.Rank(facts, []string{rival})[0].Score
}
