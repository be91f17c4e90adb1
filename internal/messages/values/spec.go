package values

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/bojanz/currency"

	"utter/internal/formats/graphs"
	"utter/internal/languages/names/feat"
	"utter/internal/messages/spelling"
)

// The grammemes of values. Only FormatName decides which of the others fit.
const (
	FormatName   = "Format"
	digitsName   = "Digits"
	currencyName = "Currency"
	unitName     = "Unit"
	widthName    = "Width"
	toName       = "To"
	yearName     = "Year"
	weekdayName  = "Weekday"
	zoneName     = "Zone"
)

// The values of Format and Width.
const (
	asNumber   = "Number"
	asWords    = "Words"
	asCompact  = "Compact"
	asPercent  = "Percent"
	asDuration = "Duration"
	asDate     = "Date"
	asTime     = "Time"
	asDateTime = "DateTime"

	short = "Short"
	long  = "Long"
)

const mostFractionDigits = 20

// GrammemeNames lists the grammemes that make a node a value.
var GrammemeNames = graphs.ValueNames

// allowed lists the grammemes that go with each format.
var allowed = map[string][]string{
	asNumber:   {digitsName, currencyName, unitName, widthName, toName},
	asWords:    {digitsName, currencyName, unitName, toName},
	asCompact:  {digitsName, currencyName, unitName, widthName, toName},
	asPercent:  {digitsName, toName},
	asDuration: {widthName},
	asDate:     {yearName, weekdayName, zoneName, toName},
	asTime:     {zoneName, toName},
	asDateTime: {yearName, weekdayName, zoneName, toName},
}

var formats = slices.Sorted(maps.Keys(allowed))

// SpellGrammeme checks the value of one of GrammemeNames, and gives it in the format's spelling.
func SpellGrammeme(name, given string) (string, error) {
	given = strings.TrimSpace(given)
	var known []string
	switch name {
	case FormatName:
		known = formats
	case widthName:
		known = []string{short, long}
	case yearName, weekdayName:
		known, given = []string{"Yes", "No"}, strings.NewReplacer("true", "Yes", "false", "No").Replace(given)
	case unitName:
		l, err := localeOf("en")
		if err != nil || l.UnitNouns[given].One != "" {
			return given, err
		}
		known = slices.Sorted(maps.Keys(l.UnitNouns))
	case digitsName:
		if n, err := strconv.Atoi(given); err != nil || n < 0 || n > mostFractionDigits {
			return "", fmt.Errorf("%.40q is no value of Digits, which takes 0 to %d", given, mostFractionDigits)
		}
	case currencyName:
		if given = strings.ToUpper(given); given == "" || !currency.IsValid(given) {
			return "", fmt.Errorf("%.40q is no value of Currency, which takes a code of ISO 4217, such as EUR", given)
		}
	case zoneName:
		_, err := zoneOf(given)
		return given, err
	}
	if value, ok := graphs.SpelledAs(given, known); ok || known == nil {
		return cmp.Or(value, given), nil
	}
	return "", fmt.Errorf("%.40q is no value of %s; %s", given, name, graphs.Suggestion(given, known))
}

// IsValue reports whether a node has a grammeme of values.
func IsValue(node graphs.Node) bool { return spelling.Has(node.Feats, GrammemeNames) }

// CheckGrammemes refuses those of a value that do not go together. It reads only the value of Format.
func CheckGrammemes(feats map[string]string) error {
	format := cmp.Or(feats[FormatName], asNumber)
	for _, name := range GrammemeNames[1:] {
		if _, given := feats[name]; given && !slices.Contains(allowed[format], name) {
			return fmt.Errorf("%s does not go with Format %s", name, format)
		}
	}
	_, hasUnit := feats[unitName]
	if _, hasCurrency := feats[currencyName]; hasUnit && hasCurrency {
		return errors.New("a value has a Unit or a Currency, not both")
	}
	return nil
}

// spec is a value as its author wrote it.
type spec struct {
	// ends has the value, and the To of a range.
	ends                                []string
	format, currency, unit, width, zone string
	// digits is -1 if none are asked for.
	digits                   int
	ordinal, noYear, weekday bool
}

// specOf also gives the node's other grammemes, in a new map.
func specOf(node graphs.Node) (s spec, others map[string]string, err error) {
	others, own, err := spelling.Grammemes(node.Feats, GrammemeNames)
	for _, name := range GrammemeNames {
		if given, ok := own[name]; ok && err == nil {
			own[name], err = SpellGrammeme(name, given)
		}
	}
	if err != nil {
		return s, nil, err
	}
	s = spec{
		ends: []string{strings.TrimSpace(node.Lemma)}, format: cmp.Or(own[FormatName], asNumber), currency: own[currencyName],
		unit: own[unitName], width: own[widthName], zone: own[zoneName], ordinal: others[string(feat.NumType)] == string(feat.Ord),
		noYear: own[yearName] == "No", weekday: own[weekdayName] == "Yes",
	}
	s.digits, _ = strconv.Atoi(cmp.Or(own[digitsName], "-1"))
	if to, isRange := own[toName]; isRange {
		s.ends = append(s.ends, to)
	}
	if s.ordinal && (s.format != asNumber && s.format != asWords || len(own) > 1) {
		return s, nil, errors.New("an ordinal takes Format Number or Words, and no other grammeme of values")
	}
	return s, others, CheckGrammemes(own)
}
