package ngram

import (
	"slices"
	"strings"
	"testing"

	"utter/internal/formats/conllu"
	"utter/internal/testkit/shared"
)

func TestTokenize(t *testing.T) {
	for text, want := range map[string]string{
		"I can't, don’t and cannot.":                 "i ca n't , do n't and can not .",
		"The players' well-known non-stop bus":       "the players ' well - known non-stop bus",
		`Dr. J. Smith's "U.S. tour" (1990-95) ended`: `dr. j. smith 's " u.s. tour " ( 1990 - 95 ) ended`,
		"It's $1,200.50, or 5%, at 14:30...":         "it 's $ 1,200.50 , or 5 % , at 14:30 ...",
		"Call 555-0100 on 2024-05-01?!":              "call 555-0100 on 2024-05-01 ?!",
		"See http://example.com/a-b, and/or 5km.":    "see http://example.com/a-b , and / or 5 km .",
		"Apples, pears etc.":                         "apples , pears etc .",
		"L'e\u0301te\u0301 O'Neill's <s>":            "l' été o'neill 's < s >",
		" \t":                                        "",
	} {
		if got := strings.Join(Tokenize(text), " "); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestTokenizeFollowsTheTreebank(t *testing.T) {
	sentences, err := conllu.ReadFile(shared.Path(t, "data/en/ewt-train.conllu.gz"))
	if err != nil {
		t.Fatal(err)
	}
	same := 0
	for _, s := range sentences {
		if slices.Equal(Tokenize(s.Text), s.ReferenceTokens()) {
			same++
		}
	}
	if share := float64(same) / float64(len(sentences)); share < 0.92 {
		t.Errorf("only %.3f of the sentences are split as the treebank splits them", share)
	}
}

func FuzzTokenize(f *testing.F) {
	f.Add("Dr. O'Neill can't pay $5.00... (really?!) www.example.com")
	f.Fuzz(func(t *testing.T, line string) {
		for _, token := range Tokenize(line) {
			if fields := strings.Fields(token); len(fields) != 1 || fields[0] != token {
				t.Fatalf("%q is not one token", token)
			}
		}
	})
}
