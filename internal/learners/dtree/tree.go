// Package dtree learns decision trees over categorical features, as Amalgam does:
// a tree gives a distribution, and its granularity is chosen on held-out examples.
package dtree

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// Example has one value for each feature.
type Example struct {
	Values []string
	Label  string
}

// Tree is safe for concurrent use. One that was loaded must pass Validate first.
type Tree struct {
	Features []string `json:"features"`
	// Labels are sorted.
	Labels []string `json:"labels"`
	// Nodes are in pre-order, so a question's yes branch is the next node.
	Nodes []Node `json:"nodes"`
}

// Node is a leaf if No is 0, and else asks whether Feature has Value.
type Node struct {
	Feature int    `json:"feature,omitempty"`
	Value   string `json:"value,omitempty"`
	No      int    `json:"no,omitempty"`
	// Examples counts those that reached the node in training.
	Examples int `json:"examples"`
	// Probs is a leaf's distribution over the labels.
	Probs []float32 `json:"probs,omitempty"`
}

func valueAt(values []string, feature int) string {
	if feature < len(values) {
		return values[feature]
	}
	return ""
}

// follow answers the question of node i.
func (t *Tree) follow(i int, values []string) int {
	if node := &t.Nodes[i]; valueAt(values, node.Feature) != node.Value {
		return node.No
	}
	return i + 1
}

// Predict returns a distribution over Labels in which no label has 0.
func (t *Tree) Predict(values []string) []float32 { return slices.Clone(t.leaf(values).Probs) }

func (t *Tree) leaf(values []string) *Node {
	i := 0
	for t.Nodes[i].No != 0 {
		i = t.follow(i, values)
	}
	return &t.Nodes[i]
}

// Path lists the answers that lead to the prediction, such as `pos = "NOUN"` or `role != "A1"`.
func (t *Tree) Path(values []string) []string {
	var path []string
	for i := 0; t.Nodes[i].No != 0; {
		next := t.follow(i, values)
		path, i = append(path, t.question(i, next != t.Nodes[i].No)), next
	}
	return path
}

func (t *Tree) question(i int, yes bool) string {
	operator := "!="
	if yes {
		operator = "="
	}
	return fmt.Sprintf("%s %s %q", t.Features[t.Nodes[i].Feature], operator, t.Nodes[i].Value)
}

// Selected lists the features that the tree asks about, those asked of the most examples first.
func (t *Tree) Selected() []string {
	reach := map[string]int{}
	var selected []string
	for _, node := range t.Nodes {
		if node.No == 0 {
			continue
		}
		name := t.Features[node.Feature]
		if _, seen := reach[name]; !seen {
			selected = append(selected, name)
		}
		reach[name] = max(reach[name], node.Examples)
	}
	slices.SortStableFunc(selected, func(a, b string) int { return reach[b] - reach[a] })
	return selected
}

// String prints the tree as nested if and else, with each leaf's likeliest label.
func (t *Tree) String() string {
	var out strings.Builder
	t.print(&out, 0, "")
	return out.String()
}

func (t *Tree) print(out *strings.Builder, i int, indent string) {
	if t.Nodes[i].No != 0 {
		for keyword := "if"; t.Nodes[i].No != 0; keyword, i = "else if", t.Nodes[i].No {
			fmt.Fprintf(out, "%s%s %s\n", indent, keyword, t.question(i, true))
			t.print(out, i+1, indent+"  ")
		}
		out.WriteString(indent + "else\n")
		indent += "  "
	}
	leaf := t.Nodes[i]
	if len(leaf.Probs) == 0 {
		out.WriteString(indent + "no examples\n")
		return
	}
	best := slices.Index(leaf.Probs, slices.Max(leaf.Probs))
	fmt.Fprintf(out, "%s%q %.3f (%d examples)\n", indent, t.Labels[best], leaf.Probs[best], leaf.Examples)
}

// Validate makes sure that the nodes form one tree whose leaves are distributions.
func (t *Tree) Validate() error {
	if t == nil || len(t.Nodes) == 0 {
		return errors.New("the decision tree has no nodes")
	}
	// In pre-order, the node after a leaf is the no branch of the latest open question.
	open := []int{len(t.Nodes)}
	for i, node := range t.Nodes {
		if node.No != 0 {
			if node.Feature < 0 || node.Feature >= len(t.Features) || node.No <= i+1 || node.No >= open[len(open)-1] {
				return fmt.Errorf("node %d of the decision tree names a feature or branch that it cannot have", i)
			}
			open = append(open, node.No)
			continue
		}
		if open[len(open)-1] != i+1 {
			return fmt.Errorf("no branch of the decision tree leads to node %d", i+1)
		}
		if open = open[:len(open)-1]; !isDistribution(node.Probs, len(t.Labels)) {
			return fmt.Errorf("node %d of the decision tree has no distribution over its %d labels", i, len(t.Labels))
		}
	}
	return nil
}

func isDistribution(probs []float32, labels int) bool {
	sum := 0.0
	for _, p := range probs {
		sum += float64(p)
	}
	return len(probs) == labels && (labels == 0 || slices.Min(probs) > 0 && math.Abs(sum-1) < 1e-3)
}
