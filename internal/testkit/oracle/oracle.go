// Package oracle asks Python libraries for the answers that tests compare with.
package oracle

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"testing"

	"utter/internal/testkit/shared"
)

// Ask runs a script that imports the module and defines answer(case), and gives its text for each case.
// Without the module the test is skipped, or fails when CI=true.
func Ask[Case any](t *testing.T, module, script string, cases []Case) (answers []string) {
	t.Helper()
	in, err := json.Marshal(cases)
	if err != nil {
		t.Fatal(err)
	}
	const loop = "\nimport json, sys\nprint(json.dumps([answer(case) for case in json.load(sys.stdin.buffer)]))"
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), shared.Python(t, module), "-c", script+loop)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(in), &stderr
	out, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(out, &answers)
	}
	if err != nil || len(answers) != len(cases) {
		t.Fatalf("%d answers to %d cases: %v\n%s", len(answers), len(cases), err, &stderr)
	}
	return answers
}
