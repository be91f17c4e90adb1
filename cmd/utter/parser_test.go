package main

import (
	"path/filepath"
	"testing"
)

func TestAParserIsAddedToAModelAndScored(t *testing.T) {
	const treebank = "../../testdata/tiny.conllu"
	without, with := filepath.Join(t.TempDir(), "without.utter"), filepath.Join(t.TempDir(), "with.utter")
	typeCommand(t, "", "train", "--out", without, "--skip", "parser", treebank).expect(t, 0)
	typeCommand(t, "", "model", without).expect(t, 0, "It has no parser.")
	typeCommand(t, "", "eval", "--parser", "--model", without, "--refs", treebank).expect(t, 1, "has no parser", "--only parser")
	typeCommand(t, "", "train", "--out", with, "--only", "parser", treebank).expect(t, 1, "needs --base")
	typeCommand(t, "", "train", "--out", with, "--base", without, "--only", "parser", "--dev", treebank, treebank).expect(t, 0, "running text")
	typeCommand(t, "", "eval", "--parser", "--model", with, "--refs", treebank, "--to", "json").expect(t, 0, `"las":100}`)
	typeCommand(t, "", "eval", "--parser").expect(t, 1, "--refs")
}
