package values

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
	"utter/internal/testkit/oracle"
)

// value has its grammemes as "Format Date Year No".
type value struct{ Lang, Lemma, Feats string }

func (v value) written() (string, error) {
	node, words := graphs.Node{ID: "v", Lemma: v.Lemma, Feats: map[string]string{}}, strings.Fields(v.Feats)
	for i := 0; i < len(words); i += 2 {
		node.Feats[words[i]] = words[i+1]
	}
	graph, _, err := Write(records.Graph{Lang: v.Lang, Top: "v", Nodes: []graphs.Node{node}}, nil)
	if err != nil {
		return "", err
	}
	return graph.Nodes[0].Lemma, nil
}

// spaces shows a no-break space as ~ and a narrow one as ^.
var spaces = strings.NewReplacer("\u00a0", "~", "\u202f", "^")

func TestTexts(t *testing.T) {
	const stamp = "2027-05-01T14:30:00+02:00"
	for _, c := range []struct{ lemma, feats, en, de, fr string }{
		{"1250.5", "Format Number", "1,250.5", "1.250,5", "1^250,5"},
		{"7", "Format Number Digits 2", "7.00", "7,00", "7,00"},
		{"21", "Format Words", "twenty-one", "einundzwanzig", "vingt et un"},
		{"3", "Format Words NumType Ord", "third", "dritte", "troisième"},
		{"1300000000", "Format Compact", "1.3 billion", "1,3 Milliarden", "1,3 milliard"},
		{"0.042", "Format Percent", "4.2%", "4,2~%", "4,2~%"},
		{"12.5", "Currency EUR", "€12.50", "12,50~€", "12,50~€"},
		{"2027-05-01", "Format Date", "May 1, 2027", "1. Mai 2027", "1er mai 2027"},
		{stamp, "Format Time", "2:30^PM", "14:30~Uhr", "14~h~30"},

		{"-2.5", "digits 0", "-3", "-3", "-3"},
		{"-0.004", "currency eur", "€0.00", "0,00~€", "0,00~€"},
		{"1.005", "Digits 2", "1.01", "1,01", "1,01"},
		{"1.50e3", "Format Number", "1,500", "1.500", "1^500"},
		{"0", "Format Percent", "0%", "0~%", "0~%"},
		{"9007199254740993.10", "Format Number", "9,007,199,254,740,993.10", "9.007.199.254.740.993,10", "9^007^199^254^740^993,10"},
		{"999950", "Format Compact", "1 million", "1 Million", "1 million"},
		{"999.95", "Format Compact", "1 thousand", "1 Tausend", "1 millier"},
		{"-2450000", "Format Compact Currency EUR Width Short", "-€2.5 million", "-2,5 Millionen~€", "-2,5 millions~€"},
		{"0.03", "Format Percent To 0.05", "3–5%", "3–5~%", "3–5~%"},
		{"3", "Unit kilogram To 3", "3 kg", "3~kg", "3^kg"},
		{"3", "Currency EUR To 5", "€3.00–€5.00", "3,00~€~– 5,00~€", "3,00~€~– 5,00~€"},
		{"2027-05-01", "Format Date Weekday Yes Year No", "Saturday, May 1", "Samstag, 1. Mai", "samedi 1er mai"},
		{"2027-05-01", "Format Date To 2027-05-05", "May 1~– May 5, 2027", "1.–5. Mai 2027", "1er–5 mai 2027"},
		{stamp, "Format DateTime Zone Pacific/Auckland Year No", "May 2 at 12:30^AM", "2. Mai um 0:30~Uhr", "2 mai à 0~h~30"},
		{"2027-01-01 09:00", "Format Time", "9:00^AM", "9:00~Uhr", "9~h"},
		{"90061", "Format Duration Width Short", "1 day 1 hr 1 min 1 sec", "1~Tg. 1~Std. 1~Min. 1~Sek.", "1^j 1^h 1~min 1^s"},
	} {
		for lang, want := range map[string]string{"en": c.en, "de": c.de, "fr": c.fr} {
			if got, err := (value{lang, c.lemma, c.feats}).written(); spaces.Replace(got) != want {
				t.Errorf("%s %s in %s: got %q, %v; want %q", c.lemma, c.feats, lang, spaces.Replace(got), err, want)
			}
		}
	}
}

func TestRegions(t *testing.T) {
	for v, want := range map[value]string{
		{"en-GB", "2027-05-01", "Format Date"}: "1 May 2027", {"en-gb", "14:30", "Format Time"}: "14:30",
		{"de-AT", "2027-01-04", "Format Date"}: "4. Jänner 2027", {"de-CH", "1250.5", "Format Number"}: "1'250.5",
		{"fr-CH", "1250.5", "Format Number"}: "1'250,5", {"fr-CH", "1250.5", "Currency CHF"}: "1'250.50~CHF",
		{"en-JP", "1250", "Format Number"}: "1,250", {"de-Latn-CH", "30", "Format Words"}: "dreissig",
	} {
		if got, err := v.written(); spaces.Replace(got) != want {
			t.Errorf("%v: got %q, %v; want %q", v, got, err, want)
		}
	}
}

func TestBadValues(t *testing.T) {
	for v, want := range map[value]string{
		{"en", "1,250", "Format Number"}: "not a number", {"en", "NaN", "Format Number"}: "not a number",
		{"en", "1e400", "Format Number"}: "100 digits", {"en", "1e20", "Format Words"}: "15 digits",
		{"en", "2027-02-30", "Format Date"}: "Format Date", {"en", "01/02/2027", "Format Date"}: "2027-05-01",
		{"en", "2027-05-01", "Format Time"}: "Format Time", {"en", "14:30", "Format Time Zone UTC"}: "no offset",
		{"en", "14:30", "Format Time Zone Local"}: "Zone", {"en", "14:30", "Format Time Zone Mars/Base"}: "Zone",
		{"en", "PT", "Format Duration"}: "not a duration", {"en", "1.5", "Format Words NumType Ord"}: "whole number",
		{"en", "1", "Format Nubmer"}: `did you mean "Number"`, {"en", "1", "Unit kilometre"}: `did you mean "kilometer"`,
		{"en", "1", "Currency EURO"}: "ISO 4217", {"en", "1", "Digits -1"}: "0 to 20", {"en", "1", "Year No"}: "does not go with",
		{"en", "1", "Unit gram Currency EUR"}: "not both", {"en", "1", "Currency JPY Format Words"}: "no name",
		{"tr", "1", "Format Number"}: `"tr"`,
	} {
		if got, err := v.written(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %q, %v; want an error with %q", v, got, err, want)
		}
	}
}

// Babel's own rounding is half to even, so the script sets ours. It also makes the changes that running text has.
const babel = `
import decimal, re
from datetime import datetime
from zoneinfo import ZoneInfo
from babel import dates, numbers, units
decimal.setcontext(decimal.Context(prec=60, rounding=decimal.ROUND_HALF_UP))
def answer(case):
    locale, words = case["Lang"].replace("-", "_"), case["Feats"].split()
    feats = dict(zip(words[::2], words[1::2]))
    kind = feats.get("Format")
    if kind in ("Date", "Time"):
        moment = datetime.fromisoformat(case["Lemma"]).astimezone(ZoneInfo(feats["Zone"]))
        if kind == "Time":
            text = dates.format_time(moment.time(), "short", locale=locale)
            if locale[:2] == "en":
                return text
            hour, minute = re.findall(r"\d+", text)
            return f"{int(hour)}:{minute}\xa0Uhr" if locale[:2] == "de" else f"{int(hour)}\xa0h\xa0{minute}".removesuffix("\xa000")
        text = dates.format_date(moment.date(), "full" if "Weekday" in feats else "long", locale=locale)
        return re.sub(r"\b1 ", "1er ", text) if locale[:2] == "fr" else text
    n = decimal.Decimal(case["Lemma"])
    if kind == "Number":
        return numbers.format_decimal(n, locale=locale, decimal_quantization=False)
    if kind == "Percent":
        return numbers.format_percent(n, locale=locale, decimal_quantization=False)
    if kind == "Compact":
        text = numbers.format_compact_decimal(n, format_type="long", fraction_digits=1, locale=locale)
        # Babel does not group thousands of crores.
        return re.sub(r"\d+(?=\d{3})", r"\g<0>,", text)
    if code := feats.get("Currency"):
        text = numbers.format_currency(n, code, locale=locale)
        if locale == "en_AU" or locale[:2] == "fr" and code == "JPY":
            # CLDR has bare codes here, where bojanz/currency keeps the usual symbols.
            text = text.replace(code, numbers.get_currency_symbol(code, "en_GB").replace("JP", ""))
        # Babel leaves out the space that CLDR puts between a code and a digit.
        return re.sub(r"(?<=[A-Z])(?=\d)", "\xa0", text)
    text = units.format_unit(n, feats["Unit"], "short", locale=locale)
    return text.replace(" ", "\xa0", 1) if locale[:2] == "de" else text
`

func TestAgainstBabel(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(list string) string { words := strings.Fields(list); return words[random.IntN(len(words))] }
	// Babel drops a last zero, so these end in another digit.
	number := func() string {
		return fmt.Sprintf("%s%d.%d%d", pick("+ + -"), 1+random.Int64N(1e13)>>random.IntN(44), random.IntN(100), 1+random.IntN(9))
	}
	var cases []value
	// Babel leaves the digits of Swiss numbers ungrouped, so TestRegions has those.
	for lang := range strings.FieldsSeq("en en-GB en-AU en-CA en-IN en-IE en-ZA de de-AT de-LU fr fr-BE fr-CA fr-LU") {
		for range 40 {
			stamp := time.Unix(random.Int64N(2e9), 0).UTC().Format(time.RFC3339)
			zone := " Zone " + pick("UTC Europe/Berlin America/New_York Asia/Kolkata")
			cases = append(cases,
				value{lang, number(), "Format Number"}, value{lang, number(), "Format Percent"},
				value{lang, fmt.Sprint(1100 + random.Int64N(9e14)>>random.IntN(40)), "Format Compact"},
				value{lang, number(), "Currency " + pick("EUR USD GBP CHF JPY CAD KWD")},
				value{lang, fmt.Sprint(random.IntN(4)), "Unit " + pick("kilometer kilogram liter hour celsius gigabyte mile-per-hour")},
				value{lang, stamp, "Format Date" + zone}, value{lang, stamp, "Format Date Weekday Yes" + zone},
				value{lang, stamp, "Format Time" + zone})
		}
	}
	for i, want := range oracle.Ask(t, "babel", babel, cases) {
		if got, err := cases[i].written(); got != want {
			t.Errorf("%v: got %q, %v; want %q", cases[i], got, err, want)
		}
	}
}
