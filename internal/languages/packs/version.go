package packs

// FirstGrammar is the grammar version of a language with no pack, and of a model that records none.
const FirstGrammar = 1

// Raise a language's number when its models come to need something that earlier
// code lacks, such as a new decision, option or paradigm tag.
var grammarVersions = map[string]int{
	"en": 2,
	"de": 2,
	"fr": 2,
}

// GrammarVersion is the version of a language's grammar. It runs the models of this version and of earlier ones.
func GrammarVersion(code string) int { return max(grammarVersions[code], FirstGrammar) }
