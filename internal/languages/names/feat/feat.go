// Package feat names the grammemes and their values, as Universal Dependencies spells them.
package feat

// Name is a grammeme of a graph, or a feature of a treebank.
type Name string

// The grammemes that users write.
const (
	Tense       Name = "Tense"
	Aspect      Name = "Aspect"
	Mood        Name = "Mood"
	Modal       Name = "Modal"
	Voice       Name = "Voice"
	Polarity    Name = "Polarity"
	Contract    Name = "Contract"
	ClauseType  Name = "ClauseType"
	Existential Name = "Existential"
	Number      Name = "Number"
	Definite    Name = "Definite"
	Degree      Name = "Degree"
	Person      Name = "Person"
	Gender      Name = "Gender"
	Polite      Name = "Polite"
	PronType    Name = "PronType"
	Poss        Name = "Poss"
	Reflex      Name = "Reflex"
	NumType     Name = "NumType"
	Foreign     Name = "Foreign"
	Lin         Name = "lin"
	Front       Name = "Front"
	Enclose     Name = "Enclose"
	Literal     Name = "Literal"
	VerbForm    Name = "VerbForm"
	Style       Name = "Style"
)

// Case is a feature of treebanks. In a graph it is a pin.
const Case Name = "Case"

// The features that only treebanks have.
const (
	OwnerNumber Name = "Number[psor]"
	ExtPos      Name = "ExtPos"
	Typo        Name = "Typo"
	Abbr        Name = "Abbr"
)

// Value is the value of a grammeme. That of Modal is a lemma, and that of Lin a number.
type Value string

// The values of Tense and Mood. Imp is the imperfect of one, and the imperative of the other.
const (
	Pres Value = "Pres"
	Past Value = "Past"
	Fut  Value = "Fut"
	Imp  Value = "Imp"
	Cnd  Value = "Cnd"
	Sub  Value = "Sub"
	Pot  Value = "Pot"
	Nec  Value = "Nec"
)

// The values of Aspect and Voice.
const (
	Perf     Value = "Perf"
	Prog     Value = "Prog"
	PerfProg Value = "PerfProg"
	Act      Value = "Act"
	Pass     Value = "Pass"
)

// The values of VerbForm.
const (
	Fin  Value = "Fin"
	Inf  Value = "Inf"
	Ger  Value = "Ger"
	Part Value = "Part"
)

// The values of ClauseType.
const (
	Dec  Value = "Dec"
	Int  Value = "Int"
	Exc  Value = "Exc"
	Frag Value = "Frag"
	// Sus and Par are what SR'19 has for an ellipsis and a colon.
	Sus Value = "Sus"
	Par Value = "Par"
)

// The values of Number and Gender.
const (
	Sing Value = "Sing"
	Plur Value = "Plur"
	Ptan Value = "Ptan"
	Masc Value = "Masc"
	Fem  Value = "Fem"
	Neut Value = "Neut"
	Com  Value = "Com"
)

// The values of Case.
const (
	Nom Value = "Nom"
	Acc Value = "Acc"
	Dat Value = "Dat"
	Gen Value = "Gen"
)

// The values of Definite. Ind is also the indicative, and an indefinite PronType.
const (
	Def Value = "Def"
	Ind Value = "Ind"
)

// The values of Degree.
const (
	Pos Value = "Pos"
	Cmp Value = "Cmp"
	Sup Value = "Sup"
)

// The values of PronType and NumType.
const (
	Art  Value = "Art"
	Dem  Value = "Dem"
	Prs  Value = "Prs"
	Rel  Value = "Rel"
	Card Value = "Card"
	Ord  Value = "Ord"
	Frac Value = "Frac"
)

// The values of Enclose.
const (
	Quote Value = "Quote"
	Paren Value = "Paren"
	Comma Value = "Comma"
)

// The values of Polarity, Polite, and the grammemes that are set or not.
const (
	Neg  Value = "Neg"
	Form Value = "Form"
	Yes  Value = "Yes"
)

// The values of Style, and the one of Contract that is not Yes.
const (
	Arch Value = "Arch"
	Coll Value = "Coll"
	Verb Value = "Verb"
)

// The values of Person.
const (
	First  Value = "1"
	Second Value = "2"
	Third  Value = "3"
)
