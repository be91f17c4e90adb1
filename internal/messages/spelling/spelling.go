// Package spelling reads the roles and grammemes of a graph that is not normalized. Nearly all are spelled
// right already, and finding that out is several times as fast as the format's own lenient search.
package spelling

import (
	"maps"
	"slices"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/languages/names/feat"
)

func setOf(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}

var roles, grammemes = setOf(graphs.RoleNames), setOf(graphs.GrammemeNames)

// Forward is graphs.NormalizeEdge.
func Forward(e graphs.Edge) (graphs.Edge, error) {
	role, marker, dotted := strings.Cut(e.Role, ".")
	isPlain := !strings.ContainsFunc(marker+e.Marker, func(r rune) bool { return r < 'a' || r > 'z' })
	if !roles[role] || !isPlain || dotted && (marker == "" || e.Marker != "") || len(marker+e.Marker) > graphs.MaxLemmaBytes {
		return graphs.NormalizeEdge(e)
	}
	if role == "mod" {
		return graphs.Edge{From: e.To, To: e.From, Role: "A1", Marker: marker + e.Marker}, nil
	}
	return graphs.Edge{From: e.From, To: e.To, Role: role, Marker: marker + e.Marker}, nil
}

// common has frequent grammemes, of which the format is asked once whether it spells them so.
var common = func() map[[2]string]bool {
	values := strings.Fields("Yes Pres Past Fut Perf Pass Neg Sing Plur Def Ind Masc Fem Neut Form Ord Comma -1 +1")
	clean := map[[2]string]bool{}
	for _, name := range graphs.GrammemeNames {
		for _, value := range values {
			var feats map[string]string
			clean[[2]string{name, value}] = graphs.SetGrammeme(&feats, name, value) == nil && feats[name] == value
		}
	}
	return clean
}()

// Grammemes gives a node's grammemes in the format's spelling, and apart from them those that have one of the other names.
// The first may be the map that was given.
func Grammemes(given map[string]string, otherNames []string) (feats, others map[string]string, err error) {
	isClean := true
	for name, value := range given {
		isClean = isClean && common[[2]string{name, value}]
	}
	if isClean && len(given) > 0 {
		return given, nil, nil
	} else if isClean {
		return nil, nil, nil
	}
	others = map[string]string{}
	// In order, so that a node with two faults always reports the same one.
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if other, ok := Among(name, otherNames); ok {
			others[other] = given[name]
		} else if err := graphs.SetGrammeme(&feats, name, given[name]); err != nil {
			return nil, nil, err
		}
	}
	return feats, others, nil
}

// Among finds a name among some that are no plain grammemes, in any letter case.
func Among(name string, known []string) (string, bool) {
	if grammemes[name] {
		return "", false
	}
	return graphs.SpelledAs(name, known)
}

// Has reports whether one of the grammemes has one of the names.
func Has(feats map[string]string, names []string) bool {
	for name := range feats {
		if _, ok := Among(name, names); ok {
			return true
		}
	}
	return false
}

// With is a copy of the grammemes with one set, or removed.
func With(feats map[string]string, name feat.Name, value feat.Value) map[string]string {
	out := make(map[string]string, len(feats)+1)
	maps.Copy(out, feats)
	if out[string(name)] = string(value); value == "" {
		delete(out, string(name))
	}
	return out
}
