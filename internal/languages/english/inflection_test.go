package english

import (
	"strings"
	"testing"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// With an empty lexicon, only the lists and the rules are at work.
var rulesOnly = &generator{&lexicon.Lexicon{}}

func TestFormsByListAndRule(t *testing.T) {
	for _, c := range []struct{ pos, tag, feats, pairs string }{
		{"VERB", "VBD", "", "go=went overpay=overpaid stop=stopped visit=visited admit=admitted panic=panicked try=tried " +
			"play=played quiz=quizzed fix=fixed take_off=took_off relay=relayed"},
		{"VERB", "VBN", "", "write=written undo=undone re-run=re-run"},
		{"VERB", "VBG", "", "die=dying see=seeing make=making run=running rerun=rerunning open=opening quit=quitting"},
		{"VERB", "VBZ", "", "have=has go=goes fly=flies watch=watches buy=buys"},
		{"NOUN", "NNS", "Number=Plur", "city=cities day=days box=boxes grandchild=grandchildren human=humans " +
			"fireman=firemen crisis=crises sheep=sheep " +
			"point_of_sale=points_of_sale mother-in-law=mothers-in-law SSD=SSDs news=news Leaf=Leaves"},
		{"PROPN", "NNPS", "Number=Plur", "Kennedy=Kennedys Netherlands=Netherlands"},
		{"ADJ", "JJR", "Degree=Cmp", "big=bigger happy=happier late=later good=better new=newer"},
		{"NUM", "CD", "NumType=Ord", "1=1st 2=2nd 11=11th 13=13th 23=23rd 111=111th twenty=twentieth " +
			"twenty-one=twenty-first four=fourth"},
	} {
		for pair := range strings.FieldsSeq(c.pairs) {
			lemma, want, _ := strings.Cut(strings.ReplaceAll(pair, "_", " "), "=")
			n := &tree.Node{Word: tree.Word{Lemma: lemma, POS: upos.Tag(c.pos), Tag: c.tag, Feats: feat.Set(c.feats)}}
			if got, _ := rulesOnly.Inflect(n); got != want {
				t.Errorf("%s as %s: got %q, want %q", lemma, c.tag, got, want)
			}
		}
	}
}

func TestArticleGoesBySound(t *testing.T) {
	for want, words := range map[bool]string{
		true: "apple hour honest umbrella unusual uninformed onerous SSH FBI MRI HTML X-ray mRNA iPhone 8 80% 11 18 18,000 1800s $8 " +
			"éclair (old) F LED OLED MBA RSVP HTTPS",
		false: "user unit university European one-off house USB URL NASA NATO UFO UN 1 110 180 100 $5 year ewe UNESCO SIM B2B 日本",
	} {
		for word := range strings.FieldsSeq(words) {
			if got := rulesOnly.startsWithVowelSound(&tree.Node{Word: tree.Word{Lemma: word, Form: word}}); got != want {
				t.Errorf("%s: vowel sound is %v", word, got)
			}
		}
	}
}

func TestPrepositionOfATime(t *testing.T) {
	for want, times := range map[string]string{
		"on": "Monday|5 May|May 5, 2024|2024-05-01|5/1/2024|Monday morning|Christmas Day",
		"in": "1987|May|May 2024|1990s|Q3|morning|winter",
		"at": "14:30|9 am|9:15 p.m.|noon|5 o'clock|night",
		"":   "yesterday|next week|tomorrow morning|3 days ago",
	} {
		for text := range strings.SplitSeq(times, "|") {
			if got, known := prepositionOfTime(&tree.Node{Word: tree.Word{Lemma: text}}); got != want || !known {
				t.Errorf("%s: got %q, want %q", text, got, want)
			}
		}
	}
}
