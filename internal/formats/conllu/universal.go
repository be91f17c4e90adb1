package conllu

import (
	"regexp"
	"slices"
	"strings"
	"utter/internal/formats/graphs"
)

// The inventories of Universal Dependencies 2, which its validator has for all languages.
var (
	universalRelations = strings.Fields(`acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse
		dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum vocative xcomp`)
	universalFeatures = map[string]string{
		"Abbr":    "Yes",
		"Animacy": "Anim Hum Inan Nhum",
		"Aspect":  "Hab Imp Iter Perf Prog Prosp",
		"Case": "Abe Abl Abs Acc Add Ade All Ben Cau Cmp Cns Com Dat Del Dis Ela Equ Erg Ess Gen Ill Ine Ins Lat Loc Nom Par Per " +
			"Sbe Sbl Spl Sub Sup Tem Ter Tra Voc",
		"Clusivity": "Ex In",
		"Definite":  "Com Cons Def Ind Spec",
		"Degree":    "Abs Aug Cmp Dim Equ Pos Sup",
		"Evident":   "Fh Nfh",
		"Foreign":   "Yes",
		"Gender":    "Com Fem Masc Neut",
		"Mood":      "Adm Cnd Des Imp Ind Int Irr Jus Nec Opt Pot Prp Qot Sub",
		"NumType":   "Card Dist Frac Mult Ord Range Sets",
		"Number":    "Coll Count Dual Grpa Grpl Inv Pauc Plur Ptan Sing Tri",
		"Person":    "0 1 2 3 4",
		"Polarity":  "Neg Pos",
		"Polite":    "Elev Form Humb Infm",
		"Poss":      "Yes",
		"PronType":  "Art Dem Emp Exc Ind Int Neg Prs Rcp Rel Tot",
		"Reflex":    "Yes",
		"Tense":     "Fut Imp Past Pqp Pres",
		"Typo":      "Yes",
		"VerbForm":  "Conv Fin Gdv Ger Inf Part Sup Vnoun",
		"Voice":     "Act Antip Bfoc Cau Dir Inv Lfoc Mid Pass Rcp",
	}
	featureLayer    = regexp.MustCompile(`\[[a-z0-9]+\]$`)
	relationSubtype = regexp.MustCompile(`^[a-z]+$`)
)

// UniversalTag is the tag if UD has it, and else X.
func UniversalTag(tag string) string {
	if slices.Contains(graphs.PartsOfSpeech, tag) {
		return tag
	}
	return "X"
}

// UniversalRelation keeps as much of a dependent's relation as UD allows.
func UniversalRelation(relation string) string {
	switch base, subtype, _ := strings.Cut(relation, ":"); {
	case !slices.Contains(universalRelations, base):
		return "dep"
	case !relationSubtype.MatchString(subtype):
		return base
	}
	return relation
}

// UniversalValue spells a feature's value, or list of values, as FEATS takes it, if UD has them.
func UniversalValue(name, value string) (_ string, universal bool) {
	known, values := strings.Fields(universalFeatures[featureLayer.ReplaceAllString(name, "")]), strings.Split(value, ",")
	slices.Sort(values)
	return strings.Join(slices.Compact(values), ","), !slices.ContainsFunc(values, func(v string) bool { return !slices.Contains(known, v) })
}
