package utter_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// goRun runs a program of the module under examples, as its user would.
func goRun(t *testing.T, stdin, program string, args ...string) string {
	t.Helper()
	// Listing the sources makes go test forget its cached result when they change.
	if _, err := os.ReadDir("examples/" + program); err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"run", "./" + program}, args...)...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = "examples", strings.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s\nIf this module's dependencies have changed, run go mod tidy in examples.", err, &stderr)
	}
	return string(out)
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

func TestHelloExample(t *testing.T) {
	if got := goRun(t, "", "hello"); got != "The dog barked.\nThe dogs will not bark.\n" {
		t.Errorf("printed %q", got)
	}
}

func TestOrdersExample(t *testing.T) {
	out := goRun(t, readFile(t, "examples/orders/events.jsonl"), "orders", "-brokers", startServices(t))
	// Only the messages of one order keep their order.
	byOrder := func(a, b string) int { return strings.Compare(strings.Fields(a)[0], strings.Fields(b)[0]) }
	got := slices.SortedStableFunc(strings.Lines(out), byOrder)
	if want := readFile(t, "examples/orders/messages.txt"); strings.Join(got, "") != want {
		t.Errorf("got\n%swant\n%s", strings.Join(got, ""), want)
	}
}
