package french

import (
	"slices"
	"strings"
)

// uniMorphTags gives Dicollecte's tag for each set of UniMorph's.
var uniMorphTags = []struct{ has, tag string }{
	{"V", "v"}, {"V.PTCP;PRS", "v ppre"}, {"V.CVB;PRS", "v ppre"}, {"V.PTCP;PST", "v ppas"}, {"N", "nom"}, {"ADJ", "adj"},
	{"IND;PRS", "ipre"}, {"IND;PST;IPFV", "iimp"}, {"IND;PST;PFV", "ipsi"}, {"IND;FUT", "ifut"},
	{"COND", "cond"}, {"SBJV;PRS", "spre"}, {"IMP", "impe"},
	{"1;SG", "1sg"}, {"2;SG", "2sg"}, {"3;SG", "3sg"}, {"1;PL", "1pl"}, {"2;PL", "2pl"}, {"3;PL", "3pl"},
	{"MASC", "mas"}, {"FEM", "fem"}, {"SG", "sg"}, {"PL", "pl"},
}

// dicollecteTags reads the tags of a lexicon's line, which are Dicollecte's or, in capitals, UniMorph's.
func dicollecteTags(written string) (tags []string) {
	if strings.ToUpper(written) != written {
		return strings.Fields(strings.ReplaceAll(written, "!", ""))
	}
	given := strings.Split(written, ";")
	isMissing := func(tag string) bool { return !slices.Contains(given, tag) }
	for _, row := range uniMorphTags {
		if !slices.ContainsFunc(strings.Split(row.has, ";"), isMissing) {
			tags = append(tags, strings.Fields(row.tag)...)
		}
	}
	return tags
}
