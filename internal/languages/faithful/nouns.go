package faithful

import (
	"fmt"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
)

// checkNoun reads a noun's number from its form and its determiners together, since either alone may fit both numbers.
func (r *reader) checkNoun(n *tree.Node, w readback.Word) error {
	stated, read := readback.Named(n.Feat(feat.Number)), &r.written[n.Index].numbers
	wanted := stated
	if stated == 0 {
		wanted = r.impliedNumbers(n)
	}
	var fault error
	for _, number := range [...]readback.Signs{readback.Sing, readback.Plur} {
		if !wanted.Has(number) {
			continue
		}
		cases := r.pack.AsNoun(w, number)
		if cases == 0 || cases == readback.Gen && !mayBeGenitive(n) && r.pack.AsNoun(w, readback.Plur) != 0 {
			continue
		}
		if fault = r.checkDeterminers(n, number, cases); fault == nil {
			*read |= number
		}
	}
	switch {
	case *read != 0:
		return nil
	case fault != nil:
		return fault
	case r.pack.AsNoun(w, readback.Numbers&^wanted) == 0:
		return misread(n)
	case stated == 0:
		return fmt.Errorf("it says %q for %q, which is the wrong number", n.Form, n.Lemma)
	}
	return notSaid(n, feat.Number)
}

// mayBeGenitive is false for the "Autos" of "mit Autos", which a reader takes for a plural.
func mayBeGenitive(n *tree.Node) bool {
	showsCase := func(child *tree.Node) bool { return child.BaseRel() == dep.Det || child.Is(dep.Amod, dep.Nummod) }
	return n.POS != upos.Noun || isMember(n) || n.Any(showsCase) || n.Role == role.Owner && n.ByRel(dep.Case) == nil
}

// impliedNumbers is the singular, unless a noun with no Number is counted or has no singular.
func (r *reader) impliedNumbers(n *tree.Node) readback.Signs {
	count, whole := r.countOf(n), firstMember(n)
	isFree := n.POS != upos.Noun || n.Mention != "" || whole.Fills(role.Name, role.Modifier)
	switch {
	case r.pack.Knows(n, readback.PluralOnly):
	case count == nil:
		return readback.Sing
	case count.POS != upos.Num || count.Any(isMember) || count.Parent != n || r.pack.Knows(n, readback.Uncounted):
		isFree = true
	}
	return readback.Plur | readback.Sing.If(isFree)
}

// countOf finds a modifier that says more than one, of a noun or of a coordination that it is in.
func (r *reader) countOf(n *tree.Node) *tree.Node {
	counts := func(modifier *tree.Node) bool {
		isOne := r.written[modifier.Index].signs&^readback.Determiner == readback.Sing
		return !isOne && !modifier.Added() && r.pack.Knows(modifier, readback.Counts)
	}
	for at := n; ; at = at.Parent {
		found := grammar.Modifier(at, func(modifier *tree.Node) bool {
			return (at == n || modifier.Marked(grammar.Shared)) && modifier.Rel != dep.Compound &&
				(counts(modifier) || modifier.Any(func(other *tree.Node) bool { return isMember(other) && counts(other) }))
		})
		switch {
		case found != nil:
			return found
		case at.Role == role.Measured && counts(at.Parent):
			return at.Parent
		case !isMember(at):
			return nil
		}
	}
}

func (r *reader) isPlural(n *tree.Node) bool {
	return n.IsPlural() || r.written[n.Index].numbers.Has(readback.Plur)
}

// checkDeterminers makes sure that a word's determiners can be read in its number, which may be 0, and in one of its cases.
func (r *reader) checkDeterminers(n *tree.Node, number, cases readback.Signs) error {
	ofRole := readback.Cases
	if r.table.VerbFinal {
		ofRole = r.casesOf(n)
	}
	if !cases.Has(ofRole) {
		return fmt.Errorf("it says %q in a case that is not that of the %s", n.Form, firstMember(n).Role)
	}
	for _, child := range n.Children {
		if number == readback.Plur && r.table.VerbFinal && child.Rel == dep.Amod && r.pack.AsModifier(r.word(child)).Has(readback.Sing) {
			return fmt.Errorf("it says %q before %q, which is plural", child.Form, n.Form)
		}
		if !r.mayBe(child, readback.Article.If(child.Added())|readback.Determiner) || child.BaseRel() != dep.Det ||
			child.Mention == tree.Relative {
			continue
		}
		wanted := number | cases&ofRole
		if r.agreesWith(child, n, wanted) || r.mayDisagree(child, n) {
			continue
		}
		return fmt.Errorf("it says %q before %q, which does not fit its number and its role", child.Form, n.Form)
	}
	return nil
}

// agreesWith asks for the gender where that tells a number or a role: "die Fenster" is plural, and "ein Fehler" no object.
func (r *reader) agreesWith(determiner, n *tree.Node, wanted readback.Signs) bool {
	kind := readback.Determiner
	if determiner.Added() {
		kind = readback.Article
	}
	if wanted.Has(readback.Sing) && n.POS == upos.Noun && r.table.VerbFinal &&
		(r.mayBe(determiner, readback.Plur) || wanted&readback.Cases != readback.Cases) {
		wanted |= r.pack.Gender(n)
	}
	return r.reads(determiner, kind, wanted)
}

// mayDisagree finds "a few days", "these sort of things", and a determiner that the graph itself gives in the plural.
func (r *reader) mayDisagree(determiner, n *tree.Node) bool {
	if determiner.Added() {
		return !r.table.Partitive && !r.table.VerbFinal && r.mayBe(determiner, readback.Ind) && r.countOf(n) != nil
	}
	isAsCited := r.spelling(determiner) == readback.Spelling(determiner.Lemma)
	isCitedInflected := isAsCited && determiner.Role == role.Modifier && r.mayBe(determiner, readback.Plur) && !r.table.VerbFinal
	return isCitedInflected || n.ByRole(role.Measured) != nil || r.pack.Knows(n, readback.Share)
}
