package exact

import (
	"slices"

	"utter/internal/formats/conllu"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/ud"
	"utter/schemas"
)

// withFlatLists undoes a slip that the sentence would not show: in "a, b and c", c belongs to the list of a, and not to one of b.
func withFlatLists(parsed *conllu.Sentence) *ud.Sentence {
	s, out := ud.Link(parsed), *parsed
	out.Tokens = slices.Clone(out.Tokens)
	for i, t := range s.Words {
		if before := t.Parent; t.Is(dep.Conj) && before.Is(dep.Conj) && before.ID < t.ID && before.Child(dep.Cc) == nil {
			out.Tokens[i].Head = out.Tokens[before.ID-1].Head
		}
	}
	return ud.Link(&out)
}

// isHouseStyle says that a pin only settles the serial comma, which tells nothing against an analysis.
func isHouseStyle(pin schemas.Pin, graph schemas.Graph) bool {
	isLastOfList := func(e schemas.Edge) bool { return e.To == pin.Node && role.Role(e.Role).MemberNumber() > 2 }
	return pin.Name == string(feat.MarkBefore) && slices.ContainsFunc(graph.Edges, isLastOfList)
}
