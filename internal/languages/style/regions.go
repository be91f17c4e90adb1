package style

import (
	"strings"

	"golang.org/x/text/language"

	"utter/internal/languages/grammar"
)

type region struct {
	Style
	// printed is the region's quotes in print, if they are not its language's.
	printed *quotes
}

var (
	american = region{Style: Style{spelling: grammar.American, SerialComma: Always, stops: inside, quotes: straightDouble}}
	canadian = region{Style: Style{spelling: grammar.Canadian, SerialComma: Never, stops: inside, quotes: straightDouble}}
	british  = region{Style{spelling: grammar.British, SerialComma: Never, stops: bySense, quotes: straightSingle}, raisedSingle}
	swiss    = region{Style{spelling: grammar.Swiss, quotes: outwardGuillemets}, outwardGuillemets}
)

// regions has those with conventions of their own. Any other follows its parent in CLDR, as its values do: en-001 is that of
// Britain, Ireland, Australia, India and most of the Commonwealth.
var regions = map[string]region{
	"en-US": american, "en-AS": american, "en-GU": american, "en-MP": american, "en-PH": american, "en-PR": american,
	"en-UM": american, "en-VI": american,
	"en-CA": canadian, "en-001": british,
	"de-CH": swiss, "de-LI": swiss,
	"fr-CA": {Style: Style{tightMarks: true}},
}

// OtherSpelling is the region that spells a language with no region otherwise, or "".
func OtherSpelling(lang string) string {
	return map[string]string{"en": "en-GB", "de": "de-CH"}[strings.ToLower(lang)]
}

// split reads a BCP 47 tag, in any letter case and with _ for -. The region is "" if there is none that can be read.
func split(lang string) (base, region string) {
	lang = strings.TrimSpace(lang)
	at := strings.IndexAny(lang, "-_")
	if at < 0 {
		return strings.ToLower(lang), ""
	}
	// What can be read of a faulty tag is returned with the error.
	tag, _ := language.Parse(lang)
	if _, _, code := tag.Raw(); code != (language.Region{}) {
		region = code.String()
	}
	return strings.ToLower(lang[:at]), region
}

func regionOf(lang string) (base string, r region) {
	base, code := split(lang)
	if code == "" {
		return base, r
	}
	for tag := language.Make(base + "-" + code); !tag.IsRoot(); tag = tag.Parent() {
		if r, ok := regions[tag.String()]; ok {
			return base, r
		}
	}
	return base, r
}

// Within is the tag of a text that says it is in lang, in a house whose language is another tag. A text
// with no language has the house's, and one in that language with no region has the house's region.
func Within(lang, house string) string {
	if lang = strings.TrimSpace(lang); lang == "" {
		return house
	}
	base, code := split(house)
	if code == "" {
		return lang
	}
	if own, ownCode := split(lang); own != base || ownCode != "" {
		return lang
	}
	// Neither fails on a region that was parsed.
	region, _ := language.ParseRegion(code)
	tag, _ := language.Compose(language.Raw.Make(lang), region)
	return tag.String()
}
