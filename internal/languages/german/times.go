package german

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

var (
	clockTime = regexp.MustCompile(`^\d{1,2}([:.]\d\d)?( uhr)?$`)
	date      = regexp.MustCompile(`^\d{1,2}\.( ?\d{1,2}\.| \pL)|^\d{4}-\d\d-\d\d$`)
	year      = regexp.MustCompile(`^\d{4}$`)
)

// TimeLink implements engine.Prepositions.
func (s *sentence) TimeLink(p engine.Phrase) string {
	noun, text := p.Noun, p.Noun.Lower()
	word := cmp.Or(lastPart(strings.Trim(wordlist.FirstWord(text), ","), lists.Times), lastPart(wordlist.LastWord(text), lists.Times))
	if word == "" && strings.HasSuffix(text, "tag") {
		word = "tag"
	}
	isDay := func(child *tree.Node) bool { return child.IsOrdinal() || strings.HasSuffix(child.Lemma, ".") }
	// "letzte Woche", "drei Tage"
	isBare := noun.Mention == "" && grammar.ModifierIn(noun, lists.BareTimeWords) != nil || isNumbered(noun) && !lists.Months.Has(word)
	switch listed := lists.Times.Field(word, 0); {
	case date.MatchString(text), lists.Months.Has(word) && noun.Any(isDay):
		supplyArticle(p.Node)
		return "an"
	case clockTime.MatchString(text), word == "uhr", word == "mitternacht":
		return "um"
	case year.MatchString(text), isBare && !noun.Has(feat.Definite):
		return ""
	case lists.PartsOfTime.Has(wordlist.FirstWord(text)) && !noun.Has(feat.Definite) && (noun.Children != nil || strings.Contains(text, " ")):
		return ""
	case lists.Feasts.Has(text):
		return listed
	case listed == "", word == "tag" && noun.IsPlural() && grammar.ModifierIn(noun, lists.BareTimeWords) != nil:
		return "in"
	default:
		if listed != "zu" && !noun.IsPlural() {
			supplyArticle(p.Node)
		}
		return listed
	}
}

// supplyArticle gives "am Montag" and "im Mai".
func supplyArticle(phrase *tree.Node) {
	for _, leaf := range phrase.Leaves() {
		if leaf.Mention == "" && !isDetermined(leaf) {
			leaf.Set(feat.Definite, feat.Def)
		}
	}
}

// needsArticleAfter finds "vom 3. Mai" and "am Montag". "Ab 3. Mai" and "von Montag an" do without.
func needsArticleAfter(preposition string, time *tree.Node) bool {
	switch last := wordlist.LastWord(preposition); {
	case date.MatchString(time.Lower()):
		return slices.Contains([]string{"von", "zu", "an", "seit", "nach", "vor", "für", "auf"}, last)
	default:
		return last == lists.Times.Field(time.Lower(), 0) && last != "zu" && last != "um" && !lists.Feasts.Has(time.Lower()) &&
			len(time.Children) == 1 && !time.IsPlural() && time.Role == role.Time
	}
}
