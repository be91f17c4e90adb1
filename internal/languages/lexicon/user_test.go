package lexicon_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"utter/internal/languages/lexicon"
	"utter/schemas"
)

func readUser(t *testing.T, text string) (lexicon.User, error) {
	t.Helper()
	path, user := filepath.Join(t.TempDir(), "words.txt"), lexicon.User{}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return user, user.ReadFile(path)
}

func TestUsersEntries(t *testing.T) {
	user, err := readUser(t, "# ours\ncactus plural=cacti\n\nattorney general PLURAL = attorneys general gender=fem\n"+
		"fun comparative=funner")
	if err != nil {
		t.Fatal(err)
	}
	if got := user.Get("attorney general", lexicon.Gender); got != "Fem" {
		t.Errorf("got the gender %q", got)
	}
	for _, c := range []struct {
		lemma string
		feats schemas.Feats
		want  string
	}{
		{"Cactus", "Number=Plur", "cacti"},
		{"attorney general", "Number=Plur", "attorneys general"},
		{"fun", "Degree=Cmp", "funner"},
		{"fun", "Degree=Sup", ""},
		{"cactus", "Number=Plur|Tense=Pres", ""},
	} {
		if got, ok := user.Form(c.lemma, c.feats); got != c.want || ok != (c.want != "") {
			t.Errorf("%s with %s: got %q (%v), want %q", c.lemma, c.feats, got, ok, c.want)
		}
	}
}

func TestABadEntryNamesItsLineAndCause(t *testing.T) {
	for line, want := range map[string]string{
		"cactus":             "an entry is a lemma and then",
		"plural=cacti":       "an entry is a lemma and then",
		"cactus plurl=cacti": `unknown key "plurl"`,
		"cactus plural=":     "plural has no value",
		"cactus gender=both": `"both" is no value of gender`,
	} {
		if _, err := readUser(t, "# ours\n"+line); err == nil || !strings.Contains(err.Error(), "words.txt:2: "+want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}
