package readback

import "strings"

// Signs is a set of things that a written form may say.
type Signs uint64

// The signs, in the order of signNames.
const (
	// The forms of a verb, which also name the tenses and moods. Tenseless is the one form of "must".
	Pres Signs = 1 << iota
	Past
	Imperfect
	Fut
	Cnd
	Sub
	Imp
	Tenseless
	Inf
	Ger
	Part

	// What an auxiliary adds. An Empty one only carries a negation or a question. OnlyBe is for
	// the verbs with the fact PerfectWithBe, Lower for a clause that is not the sentence's own, and Narrated for the Style Arch.
	Future
	Perfect
	Progressive
	Passive
	Modal
	Empty
	OnlyBe
	Lower
	Narrated

	// Generic is the person of "on", and Common the gender of someone whose sex is not known.
	First
	Second
	Third
	Polite
	Generic
	Sing
	Plur
	Masc
	Fem
	Neut
	Common
	Nom
	Acc
	Dat
	Gen

	Pos
	Cmp
	Sup
	Ord
	Def
	Ind
	Partitive

	// Neg is a negator. HalfNeg is the "ne" that needs one, or else a Negative word of the graph, such as "never".
	// A Restrictive word completes it from beside the verb, and an Only word from anywhere in the clause.
	Neg
	HalfNeg
	Negative
	Restrictive
	Only

	// The kinds of function word. A Filler stands for nothing: "it rains". An Oblique pronoun holds a preposition.
	Verb
	Article
	Determiner
	Personal
	Possessive
	Reflexive
	Relative
	Oblique
	Filler
	Link
	Agent
	// An Opener is a link that may stand beside a marker: "pour que".
	Opener
)

// The values of one category.
const (
	Tenses    = Pres | Past | Imperfect | Fut
	Moods     = Cnd | Sub | Imp
	NonFinite = Inf | Ger | Part
	VerbForms = Tenses | Moods | Tenseless | NonFinite
	Persons   = First | Second | Third | Polite | Generic
	Numbers   = Sing | Plur
	Genders   = Masc | Fem | Neut | Common
	Cases     = Nom | Acc | Dat | Gen
)

const signNames = `Pres Past Imperfect Fut Cnd Sub Imp Tenseless Inf Ger Part Future Perfect Progressive Passive Modal Empty OnlyBe Lower
	Narrated First Second Third Polite Generic Sing Plur Masc Fem Neut Common Nom Acc Dat Gen Pos Cmp Sup Ord Def Ind Partitive
	Neg HalfNeg Negative Restrictive Only Verb Article Determiner Personal Possessive Reflexive Relative Oblique Filler Link Agent Opener`

var signsByName = func() map[string]Signs {
	signs := map[string]Signs{"1": First, "2": Second, "3": Third, "Com": Common, "Ptan": Plur}
	for bit, name := range strings.Fields(signNames) {
		signs[name] = 1 << bit
	}
	return signs
}()

// Named is the sign of a name, or of the grammeme's value that is spelt like it. Of any other it is 0.
func Named[Name ~string](name Name) Signs { return signsByName[string(name)] }

// Has reports whether any of the signs is in the set.
func (s Signs) Has(signs Signs) bool { return s&signs != 0 }

// If is the set where a condition holds, and empty where it does not.
func (s Signs) If(condition bool) Signs {
	if condition {
		return s
	}
	return 0
}

// Agrees reports whether two sets share a person, a number, a gender and a case, wherever both have one.
func (s Signs) Agrees(other Signs) bool {
	for _, category := range [...]Signs{Persons, Numbers, Genders, Cases} {
		if s.Has(category) && other.Has(category) && !s.Has(other&category) {
			return false
		}
	}
	return true
}
