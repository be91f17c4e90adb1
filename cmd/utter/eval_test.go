package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// commandResult is what a user sees of one command line.
type commandResult struct {
	status         int
	stdout, stderr string
}

func typeCommand(t *testing.T, stdin string, args ...string) commandResult {
	t.Helper()
	var stdout, stderr bytes.Buffer
	status := execute(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return commandResult{status, stdout.String(), stderr.String()}
}

// expect looks for each part in standard output and error.
func (r commandResult) expect(t *testing.T, status int, parts ...string) {
	t.Helper()
	if r.status != status {
		t.Errorf("status %d, want %d\n%s%s", r.status, status, r.stdout, r.stderr)
	}
	for _, part := range parts {
		if !strings.Contains(r.stdout+r.stderr, part) {
			t.Errorf("no %q in\n%s%s", part, r.stdout, r.stderr)
		}
	}
}

func savedAs(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

const twoTrees = "# sent_id = a\n1\tDogs\tdog\t_\t_\t_\t2\tnsubj\t_\t_\n2\tbark\tbark\t_\t_\t_\t0\troot\t_\t_\n\n" +
	"# sent_id = b\n1\tCats\tcat\t_\t_\t_\t2\tnsubj\t_\t_\n2\tpurr\tpurr\t_\t_\t_\t0\troot\t_\t_\n"

func TestEvalMatchesSentencesToReferences(t *testing.T) {
	refs := savedAs(t, "dev.conllu", twoTrees)
	const dogs, cats = `"tokens":["Dogs","bark"]}` + "\n", `"tokens":["Cats","purr"]}` + "\n"
	for name, c := range map[string]struct{ run, want string }{
		"lines":          {"dogs bark\r\ncats purr", `"exact":100,"missing":0`},
		"an empty line":  {"\ncats purr\n", `"exact":50,"missing":0`},
		"conllu":         {twoTrees, `"exact":100,"missing":0`},
		"by id":          {`{"id":"b",` + cats + `{"id":"a",` + dogs, `"exact":100,"missing":0`},
		"by number":      {`{"id":"2",` + cats + `{"id":"1",` + dogs, `"exact":100,"missing":0`},
		"without ids":    {`{"id":"",` + dogs + `{"id":"",` + cats, `"exact":100,"missing":0`},
		"one is missing": {`{"id":"b",` + cats + `{"id":"other",` + dogs, `"exact":50,"missing":1`},
		"one failed":     {`{"id":"a","error":"no nodes"}` + "\n" + `{"id":"b",` + cats, `"exact":50,"missing":0`},
	} {
		t.Run(name, func(t *testing.T) {
			typeCommand(t, c.run, "eval", "--refs", refs, "--to", "json").expect(t, 0, `"bleu":`, c.want)
		})
	}
	typeCommand(t, "dogs bark\n", "eval", "--refs", refs).expect(t, 1, "2 references", "1 sentences")
}

func TestEvalComparesTwoRuns(t *testing.T) {
	refs := savedAs(t, "dev.conllu", twoTrees)
	first, second := savedAs(t, "1", "dogs bark\npurr cats\n"), savedAs(t, "2", "dogs bark\ncats purr\n")
	typeCommand(t, "", "eval", "--refs", refs, first, second).expect(t, 0, "first:     purr cats", "1 sentences changed; BLEU +")
	typeCommand(t, "", "eval", "--refs", refs, "--to", "json", first, second).
		expect(t, 0, `"changed":[{"id":"b","reference":"cats purr","first":"purr cats","second":"cats purr"}]`)
}

func TestEvalListsTheGraphsThatDiffer(t *testing.T) {
	suite := savedAs(t, "suite.penman",
		"# ::id a\n# ::snt A dog.\n# ::alt One dog.\n(d / dog)\n\n# ::id b\n# ::snt A cat.\n(c / cat)\n\n(n / unchecked)\n")
	typeCommand(t, "One dog.\nA cat.\nAny.\n", "eval", "--refs", suite, "-").expect(t, 0, "2 of 2 graphs")
	typeCommand(t, "A dog.\na cat.\nAny.\n", "eval", "--refs", suite, "-").
		expect(t, 1, "suite.penman:8: b\n  got:  a cat.\n  want: A cat.\n1 of 2 graphs")
	typeCommand(t, "", "eval", savedAs(t, "bare.penman", "(d / dog)")).expect(t, 1, "no references", "::snt")
	typeCommand(t, `{"nodes": []}`, "eval").expect(t, 1, "--refs")
}
