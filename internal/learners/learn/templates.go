// Package learn has the linear learners: feature templates, a multi-class
// classifier, and the weights of a structured decoder.
package learn

import (
	"fmt"
	"slices"
	"strings"
)

// Hash is FNV-1a. Model files depend on it, and on Mix.
func Hash(s string) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(s) {
		h = (h ^ uint64(s[i])) * 1099511628211
	}
	return h
}

// Mix folds a value into a hash. The order of values matters.
func Mix(h, value uint64) uint64 {
	h = (h ^ value) * 0x9E3779B97F4A7C15
	return h ^ h>>29
}

// bagAtom in a template stands for each member of Facts.Bag in turn.
const bagAtom = "*"

// Facts describe one thing to classify: a value for each atom, and a bag of
// further facts whose number varies.
type Facts struct {
	Values []string
	Bag    []string
}

// Templates turn the values of atoms into features.
type Templates []template

type template struct {
	seed  uint64
	atoms []int
	bag   bool
}

// Table splits a table of templates. Commas and line ends part the templates,
// and spaces part the atoms that one template joins.
func Table(text string) []string {
	var specs []string
	for _, spec := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		if atoms := strings.Fields(spec); len(atoms) > 0 {
			specs = append(specs, strings.Join(atoms, " "))
		}
	}
	return specs
}

// Compile binds templates to the atoms that the code supplies. A model names
// its own templates, so it runs on any code that still has their atoms. Groups
// keep apart equal templates that share one table of weights.
func Compile(group string, specs, atoms []string) (Templates, error) {
	compiled := make(Templates, len(specs))
	for i, spec := range specs {
		compiled[i].seed = Mix(Hash(group), Hash(spec))
		for name := range strings.FieldsSeq(spec) {
			switch at := slices.Index(atoms, name); {
			case name == bagAtom:
				compiled[i].bag = true
			case at < 0:
				return nil, fmt.Errorf("feature template %q needs %q, which this version of utter does not have", spec, name)
			default:
				compiled[i].atoms = append(compiled[i].atoms, at)
			}
		}
	}
	return compiled, nil
}

// Append adds one feature for each template, from hashed values.
func (ts Templates) Append(features, values []uint64) []uint64 {
	for i := range ts {
		features = append(features, ts[i].join(values))
	}
	return features
}

func (t *template) join(values []uint64) uint64 {
	h := t.seed
	for _, atom := range t.atoms {
		h = Mix(h, values[atom])
	}
	return h
}

func (ts Templates) appendFacts(features []uint64, facts Facts) []uint64 {
	var space [128]uint64
	values := space[:0]
	for _, value := range facts.Values {
		values = append(values, Hash(value))
	}
	for _, member := range facts.Bag {
		values = append(values, Hash(member))
	}
	for i := range ts {
		h := ts[i].join(values)
		if !ts[i].bag {
			features = append(features, h)
			continue
		}
		for _, member := range values[len(facts.Values):] {
			features = append(features, Mix(h, member))
		}
	}
	return features
}

var buckets = [...]string{"0", "1", "2", "3", "4", "5-6", "5-6", "7-9", "7-9", "7-9", "10-14", "10-14", "10-14", "10-14", "10-14"}

// Bucket names the range that a count falls in.
func Bucket(count int) string {
	if count < len(buckets) {
		return buckets[count]
	}
	return "15+"
}

// Level names the step, of a given width, that a score falls in.
func Level(score, width float32) string {
	const levels = "abcdefghijklmnopqrstuvwxyz"
	at := min(max(int(score/width+float32(len(levels)/2)+0.5), 0), len(levels)-1)
	return levels[at : at+1]
}
