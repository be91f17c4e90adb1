package main

import "testing"

func TestHelpVersionAndCompletion(t *testing.T) {
	t.Setenv("UTTER_VERSION", "7") // A common name in scripts, which must not be read as the flag.
	typeCommand(t, "", "--help").expect(t, 0, "Examples:", "utter explain dog.penman")
	typeCommand(t, "", "--version").expect(t, 0, "utter version ")
	typeCommand(t, "", "completion", "bash").expect(t, 0, "__start_utter")
	typeCommand(t, "", "__complete", "explain", "--to", "").expect(t, 0, "text\njson\n")
}
