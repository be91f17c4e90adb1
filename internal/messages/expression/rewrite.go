package expression

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/expr-lang/expr/ast"

	"utter/internal/formats/graphs"
)

// dispatcher is the one function that expr is given. No field can have its name in an expression.
const dispatcher = "utter call"

type function func(s *Scope, args []any) (any, error)

// dispatch takes the scope, a function and its arguments.
func dispatch(args ...any) (any, error) {
	scope := args[0].(*Scope)
	if err := scope.event.spend(1); err != nil {
		return nil, err
	}
	return args[1].(function)(scope, args[2:])
}

func call(f function, args ...ast.Node) ast.Node {
	first := []ast.Node{&ast.IdentifierNode{Value: "$env"}, &ast.ConstantNode{Value: f}}
	return &ast.CallNode{Callee: &ast.IdentifierNode{Value: dispatcher}, Arguments: append(first, args...)}
}

// rewriter turns each operator, field and function into a call that knows decimals, nil and the budget.
// Control is left to expr: conditions, let, and the loops of filter and its kin.
type rewriter struct {
	source []rune
	names  map[string]bool
	// bound are the names of the enclosing lets.
	bound []string
	nodes int
	err   error
}

func (r *rewriter) fail(err error) ast.Node {
	r.err = cmp.Or(r.err, err)
	return &ast.NilNode{}
}

func (r *rewriter) each(nodes ...ast.Node) []ast.Node {
	out := make([]ast.Node, len(nodes))
	for i, node := range nodes {
		out[i] = r.rewrite(node)
	}
	return out
}

func (r *rewriter) condition(node ast.Node) ast.Node {
	return call(func(_ *Scope, args []any) (any, error) { return truth(args[0]) }, r.rewrite(node))
}

func (r *rewriter) rewrite(node ast.Node) ast.Node {
	// A chain such as a < b < c shares its nodes, so the source's length is no bound.
	if r.nodes++; r.nodes > mostSourceBytes {
		return r.fail(errors.New("the expression is too large"))
	}
	switch n := node.(type) {
	case nil:
		return &ast.NilNode{}
	case *ast.NilNode, *ast.BoolNode, *ast.StringNode, *ast.PointerNode:
		return n
	case *ast.IntegerNode:
		return &ast.ConstantNode{Value: wholeNumber(n.Value)}
	case *ast.FloatNode:
		value, err := parseNumber(string(r.source[n.Location().From:n.Location().To]))
		if err != nil {
			return r.fail(err)
		}
		return &ast.ConstantNode{Value: value}
	case *ast.IdentifierNode:
		return r.identifier(n.Value)
	case *ast.ChainNode:
		return r.rewrite(n.Node)
	case *ast.MemberNode:
		return call(member(n.String()), r.each(n.Node, n.Property)...)
	case *ast.SliceNode:
		return call(slice, r.each(n.Node, n.From, n.To)...)
	case *ast.UnaryNode:
		return r.unary(n)
	case *ast.BinaryNode:
		return r.binary(n, false)
	case *ast.ConditionalNode:
		return &ast.ConditionalNode{Cond: r.condition(n.Cond), Exp1: r.rewrite(n.Exp1), Exp2: r.rewrite(n.Exp2)}
	case *ast.VariableDeclaratorNode:
		value := r.rewrite(n.Value)
		r.bound = append(r.bound, n.Name)
		defer func() { r.bound = r.bound[:len(r.bound)-1] }()
		return &ast.VariableDeclaratorNode{Name: "let " + n.Name, Value: value, Expr: r.rewrite(n.Expr)}
	case *ast.SequenceNode:
		return &ast.SequenceNode{Nodes: r.each(n.Nodes...)}
	case *ast.ArrayNode:
		return call(makeList, r.each(n.Nodes...)...)
	case *ast.MapNode:
		return call(makeObject, r.each(n.Pairs...)...)
	case *ast.PairNode:
		return call(makeList, r.each(n.Key, n.Value)...)
	case *ast.BuiltinNode:
		return r.function(n.Name, n.Arguments)
	case *ast.CallNode:
		if name, ok := n.Callee.(*ast.IdentifierNode); ok {
			return r.function(name.Value, n.Arguments)
		}
	}
	return r.fail(fmt.Errorf("%.40s is not served: an event has no methods and no bytes", node))
}

func (r *rewriter) identifier(name string) ast.Node {
	switch {
	case slices.Contains(r.bound, name):
		return &ast.IdentifierNode{Value: "let " + name}
	case name == "$env":
		return call(func(s *Scope, _ []any) (any, error) { return s.event.fields, nil })
	}
	r.names[name] = true
	return call(func(s *Scope, _ []any) (any, error) { return s.noting(name, s.lookUp(name)), nil })
}

func (r *rewriter) unary(n *ast.UnaryNode) ast.Node {
	if n.Operator == "-" || n.Operator == "+" {
		return call(operators[n.Operator], &ast.ConstantNode{Value: wholeNumber(0)}, r.rewrite(n.Node))
	}
	// "x not in y" is one comparison, and so is false of an absent x. Only its place tells it from "not (x in y)".
	if inner, ok := n.Node.(*ast.BinaryNode); ok && n.Location().From > inner.Left.Location().From {
		return r.binary(inner, true)
	}
	return &ast.UnaryNode{Operator: "not", Node: r.condition(n.Node)}
}

func (r *rewriter) binary(n *ast.BinaryNode, negated bool) ast.Node {
	isNil := func(node ast.Node) bool { _, ok := node.(*ast.NilNode); return ok }
	switch n.Operator {
	case "and", "&&", "or", "||":
		return &ast.BinaryNode{Operator: n.Operator, Left: r.condition(n.Left), Right: r.condition(n.Right)}
	case "??":
		return &ast.BinaryNode{Operator: n.Operator, Left: r.rewrite(n.Left), Right: r.rewrite(n.Right)}
	case "==", "!=":
		if isNil(n.Left) || isNil(n.Right) {
			return &ast.BinaryNode{Operator: n.Operator, Left: r.rewrite(n.Left), Right: r.rewrite(n.Right)}
		}
	case "matches":
		if pattern, ok := n.Right.(*ast.StringNode); ok {
			compiled, err := compilePattern(pattern.Value)
			if err != nil {
				return r.fail(err)
			}
			return call(comparison(compiled.matches, negated), r.each(n.Left, n.Right)...)
		}
	}
	if compare := comparisons[n.Operator]; compare != nil {
		return call(comparison(compare, negated), r.each(n.Left, n.Right)...)
	}
	if operator := operators[n.Operator]; operator != nil {
		return call(operator, r.each(n.Left, n.Right)...)
	}
	return r.fail(fmt.Errorf("the operator %s is not served", n.Operator))
}

// The loops that expr runs: those whose predicate is a condition, and the others.
var (
	testingLoops = []string{"all", "none", "any", "one", "filter", "count", "find", "findIndex", "findLast", "findLastIndex"}
	mappingLoops = []string{"map", "reduce"}
)

func (r *rewriter) function(name string, args []ast.Node) ast.Node {
	switch f, known := functions[name]; {
	case slices.Contains(testingLoops, name), slices.Contains(mappingLoops, name):
		return r.loop(name, args)
	case name == "sum" && len(args) == 2:
		return call(f.checked(name), r.loop("map", args))
	case name == "sortBy" && len(args) >= 2:
		keyed := &ast.PredicateNode{Node: &ast.ArrayNode{Nodes: []ast.Node{body(args[1]), &ast.PointerNode{}}}}
		return call(sortBy, append([]ast.Node{r.loop("map", []ast.Node{args[0], keyed})}, r.each(args[2:]...)...)...)
	case name == "now":
		return r.fail(errors.New("there is no clock, so that a replay gives the same text; put the time in the event"))
	case !known:
		served := slices.Concat(slices.Collect(maps.Keys(functions)), testingLoops, mappingLoops, []string{"sortBy"})
		return r.fail(fmt.Errorf("unknown function %.40q; %s", name, graphs.Suggestion(name, slices.Sorted(slices.Values(served)))))
	case len(args) < f.least || len(args) > f.most:
		return r.fail(fmt.Errorf("%s does not take %d arguments", name, len(args)))
	default:
		return call(f.checked(name), r.each(args...)...)
	}
}

func body(predicate ast.Node) ast.Node {
	if p, ok := predicate.(*ast.PredicateNode); ok {
		return p.Node
	}
	return predicate
}

// loop pays for all its rounds before it starts.
func (r *rewriter) loop(name string, args []ast.Node) ast.Node {
	if len(args) == 1 {
		args = []ast.Node{args[0], &ast.PointerNode{}}
	}
	rewrite, before := r.rewrite, r.nodes
	if slices.Contains(testingLoops, name) {
		rewrite = r.condition
	}
	predicate := &ast.PredicateNode{Node: rewrite(body(args[1]))}
	size := r.nodes - before
	list := call(func(s *Scope, args []any) (any, error) {
		items, err := listOf(args[0])
		return items, cmp.Or(err, s.event.spend(len(items)*size))
	}, r.rewrite(args[0]))
	return &ast.BuiltinNode{Name: name, Arguments: append([]ast.Node{list, predicate}, r.each(args[2:]...)...)}
}
