package conllu

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// tabs lets a test write its columns with spaces; "~" is a space.
var tabs = strings.NewReplacer(" ", "\t", "~", " ").Replace

var clean = tabs(`#~sent_id~=~s1
#~text~=~Zum~Café~10~000's
1-2 Zum _ _ _ _ _ _ _ _
1 Zu zu ADP _ _ 3 case _ _
2 dem der DET _ Case=Dat 3 det _ _
3 Café Café NOUN NN _ 0 root 0:root _
4-5 10~000's _ _ _ _ _ _ _ SpaceAfter=No
4 10~000 _ NUM _ _ 3 nmod _ _
5 's 's PART _ _ 4 case _ _

`)

func readAll(text string) (sentences []*Sentence, faults []string) {
	for s, err := range Read(strings.NewReader(text), "in") {
		if err != nil {
			faults = append(faults, err.Error())
		} else {
			s.Line, sentences = 0, append(sentences, s)
		}
	}
	return sentences, faults
}

func TestUntidyFilesAreWrittenBackClean(t *testing.T) {
	for _, text := range []string{
		clean, "\ufeff" + clean, strings.TrimSpace(clean),
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\t \n"),
		"\n# a comment\n\n\n" + clean + "\n# another\n", strings.ReplaceAll(clean, "é", "e\u0301"), strings.ReplaceAll(clean, "\n", "\r"),
		strings.Replace(clean, "4-5", tabs("3.1 is be AUX _ _ _ _ 3:cop _\n4-5"), 1),
	} {
		sentences, faults := readAll(text)
		var out bytes.Buffer
		if len(sentences) != 1 || faults != nil || Write(&out, sentences[0]) != nil || out.String() != clean {
			t.Errorf("%q gave %v and\n%s", text, faults, &out)
		}
	}
}

func TestReferenceTokens(t *testing.T) {
	sentences, _ := readAll(clean)
	if got := sentences[0].ReferenceTokens(); !slices.Equal(got, []string{"zum", "café", "10", "000", "'s"}) {
		t.Errorf("got %q", got)
	}
}

func TestABadSentenceNamesItsLineAndReadingGoesOn(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"0 root", "4 root", "in:6: word 3 lies on a cycle"},
		{"3 nmod", "5 nmod", "in:8: word 4 lies on a cycle"},
		{"3 det", "9 det", "in:5: the head of word 2 is missing"},
		{"3 det", "_ det", "in:5: the head of word 2 is missing"},
		{"3 det", "0 det", "in:6: words 2 and 3 are both roots"},
		{"det _ _", "det _", "in:5: found 9 columns"},
		{"2 dem", "3 dem", `in:5: found the word id "3" where 2 is due`},
		{"4-5", "4-6", "in:7: the multiword token 4-6"},
		{"dem", "d\xe9m", "in:5: the text is not UTF-8"},
		{"dem", strings.Repeat("m", 3<<20), "in:5: the line is over the limit of 1 MiB"},
	} {
		sentences, faults := readAll(strings.Replace(clean, tabs(c.old), tabs(c.new), 1) + clean)
		if len(sentences) != 1 || len(faults) != 1 || !strings.HasPrefix(faults[0], c.want) {
			t.Errorf("got %d sentences and %q, want %q", len(sentences), faults, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(clean)
	f.Fuzz(func(t *testing.T, text string) {
		sentences, _ := readAll(text)
		for _, s := range sentences {
			s.ReferenceTokens()
			var out bytes.Buffer
			if err := Write(&out, s); err != nil {
				t.Fatal(err)
			}
			if back, faults := readAll(out.String()); faults != nil || len(back) != 1 || !reflect.DeepEqual(heads(back[0]), heads(s)) {
				t.Fatalf("%q reads back with %v", &out, faults)
			}
		}
	})
}

func heads(s *Sentence) (heads []int) {
	for _, token := range s.Tokens {
		heads = append(heads, token.Head)
	}
	return heads
}
