package values

import (
	"cmp"
	_ "embed" // for the locales' data
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/bojanz/currency"
	"github.com/go-playground/locales"
	"github.com/go-playground/locales/de"
	"github.com/go-playground/locales/de_AT"
	"github.com/go-playground/locales/de_IT"
	"github.com/go-playground/locales/en"
	"github.com/go-playground/locales/fr"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"utter/internal/messages/numerals"
)

var (
	// cldrData is written by data/cldr.py from Unicode's CLDR, under the Unicode License.
	//go:embed data/cldr.json
	cldrData []byte
	// textData is how running text differs from CLDR, and how values join a sentence.
	//go:embed data/text.json
	textData []byte
)

// calendars name the months and weekdays. No other region has names of its own.
var calendars = map[string]func() locales.Translator{"en": en.New, "de": de.New, "de-AT": de_AT.New, "de-IT": de_IT.New, "fr": fr.New}

// locale is how one language and region writes values. In its patterns, {0} and {1} stand for values.
type locale struct {
	Parent string

	// The patterns of dates and times have CLDR's letters.
	Date, DateWithWeekday, Time, FullHour string
	AM, PM, FirstDay, DateAndTime         string

	// PlainPoint is the decimal mark of what is not money, where that differs.
	PlainPoint string
	// Magnitudes are found by a number's power of ten.
	Magnitudes             map[int]magnitude
	UnitSymbols, UnitNouns map[string]pluralForms
	// FixedUnits have the forms that CLDR lists, since they are not inflected as other nouns are: "degrees Celsius", "2 Fuß".
	FixedUnits []string
	// Currencies have the noun of a unit and, if it is regular, that of its hundredth.
	Currencies        map[string][]string
	NamesCompactMoney bool

	// Links are prepositions: of a time, and of an amount that describes a noun ("a delay of 3 hours").
	Links struct{ Date, Time, Range, NounAmount, SymbolAmount string }
	// Ranges join their ends by the preposition that they follow.
	Ranges           map[string]struct{ Plain, Dates string }
	DatesTakeArticle bool
	BareDatesAfter   []string
	And              string
	OneBeforeNoun    string
	// DeclinedCounts are nouns with an article: "seit einer Million Jahren".
	DeclinedCounts map[string]string
	// MeasuringCounts are the forms, with their lemmas, that take "of" before what they count: "un million d'habitants".
	MeasuringCounts map[string]string
	// OrdinalEnding is what an ordinal has beyond the stem that grammar declines.
	OrdinalEnding string
	// UnitSpace replaces a plain space before a unit's symbol.
	UnitSpace string

	tag      language.Tag
	money    currency.Locale
	calendar locales.Translator
	speller  *numerals.Speller
	percent  string
}

type pluralForms struct{ One, Other string }

type magnitude struct {
	pluralForms
	// Shift is the power of ten that the word stands for.
	Shift int32
}

var (
	layers = sync.OnceValues(func() (all [2]map[string]json.RawMessage, err error) {
		return all, cmp.Or(json.Unmarshal(cldrData, &all[0]), json.Unmarshal(textData, &all[1]))
	})
	// loaded is bounded, since its keys are known languages with known regions.
	loaded sync.Map
)

func localeOf(lang string) (*locale, error) {
	if l, ok := loaded.Load(lang); ok {
		return l.(*locale), nil
	}
	tag, err := language.Parse(lang)
	base, _, region := tag.Raw()
	if err != nil || calendars[base.String()] == nil {
		return nil, fmt.Errorf("values are not known for the language %.40q; write the text as a literal", lang)
	}
	name := base.String()
	if region != (language.Region{}) {
		name += "-" + region.String()
	}
	l, ok := loaded.Load(name)
	if !ok {
		if l, err = newLocale(name, base.String()); err != nil {
			return nil, err
		}
		loaded.Store(name, l)
	}
	return l.(*locale), nil
}

func newLocale(name, base string) (*locale, error) {
	all, err := layers()
	if err != nil {
		return nil, err
	}
	var lineage []string
	for at := name; at != ""; {
		lineage = append(lineage, at)
		listed := locale{Parent: base}
		// A region that is not listed leaves the parent as it is.
		_ = json.Unmarshal(all[0][at], &listed)
		at = listed.Parent
	}
	l := &locale{tag: language.Make(name), money: currency.NewLocale(name)}
	for _, layer := range all {
		for _, at := range slices.Backward(lineage) {
			if layer[at] == nil {
				continue
			}
			if err := json.Unmarshal(layer[at], l); err != nil {
				return nil, fmt.Errorf("the data of %s: %w", at, err)
			}
		}
	}
	if l.calendar = calendars[base](); calendars[name] != nil {
		l.calendar = calendars[name]()
	}
	l.speller = numerals.For(l.tag)
	l.percent = strings.Replace(message.NewPrinter(l.tag).Sprint(number.Percent(0)), "0", "{0}", 1)
	return l, nil
}

func fill(pattern, first string) string { return strings.Replace(pattern, "{0}", first, 1) }

func fillBoth(pattern, first, second string) string {
	return fill(strings.Replace(pattern, "{1}", second, 1), first)
}

// joinRange writes two ends as they follow a preposition, or with a dash.
func (l *locale) joinRange(from, to, link string, ofDates bool) string {
	patterns, ok := l.Ranges[link]
	switch {
	case ok && ofDates:
		return fillBoth(cmp.Or(patterns.Dates, patterns.Plain), from, to)
	case ok:
		return fillBoth(patterns.Plain, from, to)
	case strings.ContainsAny(from, " \u00a0\u202f") || strings.Contains(from+to, "-"):
		return from + "\u00a0– " + to
	}
	return from + "–" + to
}
