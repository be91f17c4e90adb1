// Package expression sets github.com/expr-lang/expr up for catalogs: arithmetic is decimal, an absent
// field is nil, there is no clock and no chance, and all that is asked of one event shares one budget.
package expression

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"
)

const mostSourceBytes = 10_000

// Expression is compiled, and safe for concurrent use.
type Expression struct {
	Source  string
	program *vm.Program
	// names are the fields and variables that it reads.
	names map[string]bool
	// own are the texts that it can give from its own source.
	own []string
}

// Compile refuses bad syntax, and any function that is not served.
func Compile(source string) (*Expression, error) {
	source = strings.TrimSpace(source)
	if source == "" || len(source) > mostSourceBytes {
		return nil, errors.New("an expression has from 1 to 10,000 bytes")
	}
	e := &Expression{Source: source}
	tree, err := parser.Parse(source)
	if err != nil {
		return nil, e.fault(err)
	}
	r := rewriter{source: []rune(source), names: map[string]bool{}}
	e.own = ownTexts(tree.Node)
	if tree.Node = r.rewrite(tree.Node); r.err != nil {
		return nil, e.fault(r.err)
	}
	config := &conf.Config{ShortCircuit: true, Functions: conf.FunctionsTable{dispatcher: &builtin.Function{Name: dispatcher, Func: dispatch}}}
	if e.program, err = compiler.Compile(tree, config); err != nil {
		return nil, e.fault(errors.New(strings.SplitN(err.Error(), "\n", 2)[0]))
	}
	e.names = r.names
	return e, nil
}

// fault leaves out expr's drawing of the place, which takes three lines.
func (e *Expression) fault(err error) error {
	if located, ok := errors.AsType[*file.Error](err); ok {
		err = errors.New(located.Message)
	}
	return fmt.Errorf("{%.120s}: %w", e.Source, err)
}

// Names lists the fields and variables that the expression reads.
func (e *Expression) Names() []string { return slices.Sorted(maps.Keys(e.names)) }

// Wrote reports whether a text that the expression gave is in its own source, as "or" is in any ? "or" : "and".
func (e *Expression) Wrote(text string) bool { return slices.Contains(e.own, text) }

func ownTexts(node ast.Node) (texts []string) {
	var results []ast.Node
	switch n := node.(type) {
	case *ast.StringNode:
		return []string{n.Value}
	case *ast.ConditionalNode:
		results = []ast.Node{n.Exp1, n.Exp2}
	case *ast.BinaryNode:
		if n.Operator == "??" {
			results = []ast.Node{n.Left, n.Right}
		}
	case *ast.CallNode:
		results = n.Arguments
	case *ast.VariableDeclaratorNode:
		results = []ast.Node{n.Value, n.Expr}
	case *ast.MemberNode:
		results = []ast.Node{n.Node}
	case *ast.ArrayNode:
		results = n.Nodes
	case *ast.MapNode:
		results = n.Pairs
	case *ast.PairNode:
		results = []ast.Node{n.Value}
	}
	for _, result := range results {
		texts = append(texts, ownTexts(result)...)
	}
	return texts
}

func (e *Expression) run(scope *Scope) (any, error) {
	scope.event.absent = ""
	value, err := scope.event.machine.Run(e.program, scope)
	if err != nil {
		return nil, e.fault(err)
	}
	return value, nil
}

// Holds evaluates a condition.
func (e *Expression) Holds(scope *Scope) (bool, error) {
	value, err := e.run(scope)
	if err != nil {
		return false, err
	}
	holds, err := truth(value)
	if err != nil {
		return false, e.fault(err)
	}
	return holds, nil
}

// Items evaluates a list. An absent one is empty.
func (e *Expression) Items(scope *Scope) ([]any, error) {
	value, err := e.run(scope)
	if err != nil {
		return nil, err
	}
	items, err := listOf(value)
	if err == nil {
		err = scope.event.spend(len(items))
	}
	if err != nil {
		return nil, e.fault(err)
	}
	return items, nil
}

// Text evaluates a hole. A value that is absent, null or empty is an error.
func (e *Expression) Text(scope *Scope) (string, error) {
	value, err := e.run(scope)
	if err != nil {
		return "", err
	}
	text, err := textOf(value)
	switch absent := scope.event.absent; {
	case value == nil && absent != "":
		err = fmt.Errorf("the field %.80q is absent or null", absent)
	case err == nil && strings.TrimSpace(text) == "":
		err = errors.New("the value is empty")
	case err == nil:
		err = scope.event.spend(sizeOf(text))
	}
	if err != nil {
		return "", e.fault(err)
	}
	return text, nil
}
