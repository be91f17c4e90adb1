package main

import (
	"strings"
	"testing"
)

func TestParsePrintsGraphsThatGiveTheLinesBack(t *testing.T) {
	const text = "We shipped 2 cables on Friday.\nWe sent it. It costs $5.00.\n"
	path := savedAs(t, "text.txt", "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n\r\n"))
	for notation, want := range map[string]string{
		"penman": "# ::snt We shipped 2 cables on Friday.\n(s / ship :Tense Past", "json": `"top":"s"`,
	} {
		graphs := typeCommand(t, "", "parse", "--to", notation, path)
		graphs.expect(t, 0, want)
		if got := typeCommand(t, graphs.stdout, "realize"); got.stdout != text || graphs.stderr != "" {
			t.Errorf("the %s gives %+v\n%+v", notation, got, graphs)
		}
	}
	typeCommand(t, "Das Paket kommt morgen.", "parse", "--lang", "de").expect(t, 0, "# ::lang de", "(k / kommen")
}

func TestParseSaysWhatItMissesAndGoesOn(t *testing.T) {
	got := typeCommand(t, "We has goed home.\n"+strings.Repeat("very ", 300)+"\nWe left.", "parse")
	got.expect(t, 1, "# The graph gives: We ha", "<stdin>:1: warning: the graph gives: We ha", "<stdin>:2: ", "(l / leave")
	typeCommand(t, "We left.", "parse", "--model", "../../models/testdata/v2.utter").expect(t, 1, "has no parser")
	typeCommand(t, "We left.", "parse", "--lang", "xx").expect(t, 1, `no model for the language "xx"`)
}
