package numerals

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"golang.org/x/text/language"

	"utter/internal/testkit/oracle"
)

type spelling struct {
	Lang, Number string
	Ordinal      bool
}

var spellers = map[string]*Speller{}

func (s spelling) spell() (string, error) {
	if spellers[s.Lang] == nil {
		spellers[s.Lang] = For(language.Make(s.Lang))
	}
	speller := spellers[s.Lang]
	if s.Ordinal {
		return speller.Ordinal(s.Number)
	}
	return speller.Cardinal(s.Number)
}

// The substitutions are where num2words has another style, or a fault that TestSpellings pins the right form of.
const num2words = `
import re
from num2words import num2words
def answer(case):
    lang = case["Lang"]
    text = num2words(int(case["Number"]), lang=lang[:2], to="ordinal" if case["Ordinal"] else "cardinal").replace(",", "")
    if lang == "en":
        text = text.replace(" and ", " ")
    if lang == "de":
        text = re.sub("eins(?= [MB]ill)", "eine", text.replace("einstausend", "eintausend"))
    return re.sub("(vingt|cent)sième", r"\1ième", text)
`

func TestAgainstNum2words(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 6))
	var cases []spelling
	for _, lang := range []string{"en", "en-GB", "de", "fr"} {
		for n := 1; n <= 220; n++ {
			large := random.Int64N(1e15) >> random.IntN(45)
			cases = append(cases, spelling{lang, strconv.Itoa(n), false}, spelling{lang, strconv.Itoa(n), true},
				spelling{lang, strconv.FormatInt(large*int64(1-2*random.IntN(2)), 10), false},
				spelling{lang, strconv.Itoa(1 + random.IntN(999_999)), true})
		}
	}
	for i, want := range oracle.Ask(t, "num2words", num2words, cases) {
		if got, err := cases[i].spell(); got != want {
			t.Errorf("%v: got %q, %v; want %q", cases[i], got, err, want)
		}
	}
}

func TestSpellings(t *testing.T) {
	for s, want := range map[spelling]string{
		{"en", "0", false}: "zero", {"en", "-1.05", false}: "minus one point zero five", {"en-AU", "1001", false}: "one thousand and one",
		{"de", "101000", false}: "einhunderteintausend", {"de", "101000000", false}: "einhunderteine Millionen",
		{"de", "2000000", true}: "zweimillionste", {"de-CH", "31", true}: "einunddreissigste",
		{"fr", "80", true}: "quatre-vingtième", {"fr", "200", true}: "deux centième", {"fr", "1000000", true}: "millionième",
		{"fr", "280000", false}: "deux cent quatre-vingt mille", {"fr", "200000000", false}: "deux cents millions",
		{"fr-BE", "71", false}: "septante et un", {"fr-BE", "80", false}: "quatre-vingts", {"fr-BE", "92", true}: "nonante-deuxième",
		{"fr-CH", "81", false}: "huitante et un", {"fr-CH", "80000", false}: "huitante mille",
	} {
		if got, err := s.spell(); got != want {
			t.Errorf("%v: got %q, %v; want %q", s, got, err, want)
		}
	}
	for _, s := range []spelling{{"en", "1000000000000000", false}, {"en", "1.5", true}, {"de", "-1", true}} {
		if got, err := s.spell(); err == nil {
			t.Errorf("%v: got %q, want an error", s, got)
		}
	}
}
