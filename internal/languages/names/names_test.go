package names_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Go lets a literal stand for a named string, so a misspelt one would compile.
func TestRulesUseTheConstants(t *testing.T) {
	takesName := []string{"Feat", "Has", "Set", "ByRole", "ByRel", "Is", "IsA", "Fills", "Child", "All", "Mark", "Marked", "SetMark",
		"Flag"}
	isNamed := []string{"Role", "Rel", "POS", "UPOS", "Mention"}
	checked := 0
	eachSource(t, func(where func(ast.Node) string, n ast.Node) {
		switch n := n.(type) {
		case *ast.CallExpr:
			if slices.Contains(takesName, selected(n.Fun)) && len(n.Args) > 0 && !isWordList(n.Fun) {
				checked++
				assert.False(t, isText(n.Args[0]), where(n))
			}
		case *ast.BinaryExpr:
			assert.False(t, slices.Contains(isNamed, selected(n.X)) && isText(n.Y), where(n))
		}
	})
	assert.Greater(t, checked, 1000)
}

// Records carry marks beside grammemes, so the two must not share a name.
func TestNoMarkIsSpeltLikeAGrammeme(t *testing.T) {
	declared := map[string][]string{}
	eachSource(t, func(_ func(ast.Node) string, n ast.Node) {
		if spec, ok := n.(*ast.ValueSpec); ok && len(spec.Values) == 1 && isText(spec.Values[0]) {
			literal, _ := spec.Values[0].(*ast.BasicLit)
			declared[selected(spec.Type)] = append(declared[selected(spec.Type)], literal.Value)
		}
	})
	require.NotEmpty(t, declared["Mark"])
	require.Contains(t, declared["Name"], `"Tense"`)
	for _, mark := range declared["Mark"] {
		assert.NotContains(t, declared["Name"], mark)
	}
}

func eachSource(t *testing.T, visit func(where func(ast.Node) string, n ast.Node)) {
	files := token.NewFileSet()
	where := func(n ast.Node) string { return files.Position(n.Pos()).String() }
	require.NoError(t, filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for n := range ast.Preorder(file) {
			visit(where, n)
		}
		return nil
	}))
}

func selected(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.SelectorExpr:
		return e.Sel.Name
	case *ast.Ident:
		return e.Name
	}
	return ""
}

func isWordList(call ast.Expr) bool {
	method, ok := call.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	receiver, ok := method.X.(*ast.SelectorExpr)
	return ok && selected(receiver.X) == "lists"
}

func isText(e ast.Expr) bool {
	literal, ok := e.(*ast.BasicLit)
	return ok && literal.Kind == token.STRING && literal.Value != `""`
}
