// Package shared lets tests find what is not in the repository: the data in
// ../shared, and Python.
package shared

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Path returns the path of rel under the directory "shared" beside the
// repository. If it is missing, the test is skipped, or fails when CI=true.
func Path(t testing.TB, rel string) string {
	t.Helper()
	path := filepath.Join(root(t), "..", "shared", filepath.FromSlash(rel))
	if _, err := os.Stat(path); err != nil {
		missing(t, "../shared/"+rel, err)
	}
	return path
}

// Python returns an interpreter that can import the modules. If there is none,
// the test is skipped, or fails when CI=true.
func Python(t testing.TB, modules ...string) string {
	t.Helper()
	for _, module := range append([]string{"sys"}, modules...) {
		if err := exec.CommandContext(t.Context(), "python3", "-c", "import "+module).Run(); err != nil {
			missing(t, "python3 with the module "+module, err)
		}
	}
	return "python3"
}

func missing(t testing.TB, what string, cause error) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("CI needs %s: %v", what, cause)
	}
	t.Skipf("needs %s: %v", what, cause)
}

// root walks up from the test's directory to go.mod.
func root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			t.Fatal("the test does not run inside the repository")
		}
		dir = filepath.Dir(dir)
	}
}
