package faithful

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
	"utter/internal/languages/verbsecond"
	"utter/internal/languages/wordlist"
	"utter/schemas"
)

// isLink finds the place of a preposition or a conjunction.
func isLink(n *tree.Node) bool {
	switch n.BaseRel() {
	case dep.Case, dep.Mark, dep.Fixed:
		return true
	case dep.Obl, dep.Cc, dep.Dep:
		return n.Children == nil
	}
	return n.Rel == verbsecond.Correlate
}

// linkWord is a link with no elision and no fused pronoun: the "auf" of "darauf".
func (r *reader) linkWord(n *tree.Node) string {
	if parts := r.table.Parts(r.spelling(n)); n.Rel == verbsecond.Correlate && parts != nil {
		return parts[0]
	}
	return r.plainLink(r.spelling(n))
}

// plainLink gives the last word of a link its lemma: "même s'" is "même si".
func (r *reader) plainLink(spelling string) string {
	last := wordlist.LastWord(spelling)
	for _, reading := range r.table.Readings(last) {
		if reading.Has(readback.Link) {
			return r.plain(spelling[:len(spelling)-len(last)] + reading.Lemma)
		}
	}
	return r.plain(spelling)
}

// isPartOfMarker finds a link that the graph pins on its phrase, or on one that may have left it behind.
func (r *reader) isPartOfMarker(n *tree.Node) bool {
	word := " " + r.linkWord(n) + " "
	isNear := func(phrase *tree.Node) bool {
		return phrase == n.Parent || phrase == firstMember(n.Parent) || n.BaseRel() != dep.Case && phrase.Governor() == n.Parent
	}
	return slices.ContainsFunc(r.Links, func(link schemas.Link) bool {
		return link.Marker != "" && strings.Contains(" "+r.plainLink(readback.Spelling(link.Marker))+" ", word) &&
			(slices.ContainsFunc(r.phrases(link.To), isNear) || slices.ContainsFunc(r.phrases(link.From), isNear))
	})
}

func (r *reader) hasMarker(n *tree.Node, marker string) bool {
	switch {
	case marker == "" || marker == grammar.Nothing:
		return true
	case r.pack == nil:
		return hasLemmaOf(n, marker)
	}
	marker = readback.Spelling(marker)
	if marker[0] == '\'' && r.mayBe(n, readback.Possessive) || n.Mention == tree.Relative && r.isFormOf(n, marker) {
		return true
	}
	missing := strings.Fields(r.plainLink(marker))
	for _, holder := range [...]*tree.Node{n, n.Governor(), n.Parent} {
		if holder != nil && r.saysLinks(holder, n, slices.Clone(missing)) {
			r.written[n.Index].hasMarker = true
			return true
		}
	}
	return false
}

// saysLinks looks for a marker's words among the links of a phrase, or among those that it has left with its head.
func (r *reader) saysLinks(holder, phrase *tree.Node, missing []string) bool {
	say := func(link *tree.Node) {
		word := r.linkWord(link)
		if link.Silent() && r.mayBe(phrase, readback.Oblique) {
			// "lui" says "à", and "dont" says "de".
			word = link.Lemma
		}
		isWhole := word != ""
		for word := range strings.FieldsSeq(word) {
			at := slices.Index(missing, word)
			if isWhole = isWhole && at >= 0; at >= 0 {
				missing = slices.Delete(missing, at, at+1)
			}
		}
		if isWhole {
			r.account(link)
		}
	}
	for _, child := range holder.Children {
		switch {
		case isLink(child) && (holder == phrase || child.Is(dep.Obl, verbsecond.Correlate)):
			say(child)
		case holder == phrase && isHelper(child):
			// "um kommen zu können"
			for _, link := range child.Children {
				say(link)
			}
		case holder == phrase && isMember(child) && child.ByRel(dep.Case) != nil && len(missing) == 1 && missing[0][0] == '\'':
			// "Anna and Ben's"
			say(child.ByRel(dep.Case))
		}
	}
	hasFusedTo := func(form readback.Signs) bool { return form.Has(readback.Link) }
	return len(missing) == 0 ||
		len(missing) == 1 && missing[0] == r.table.FusedMarker && grammar.IsVerb(phrase) && slices.ContainsFunc(r.verbForms(phrase), hasFusedTo)
}

// hasLemmaOf serves a language with no pack, whose forms cannot be read.
func hasLemmaOf(n *tree.Node, marker string) bool {
	last := wordlist.LastWord(marker)
	return slices.ContainsFunc([]*tree.Node{n, n.Governor(), n.Parent}, func(holder *tree.Node) bool {
		hasLast := holder.Any(func(child *tree.Node) bool { return child.Lemma == last })
		return holder.Any(func(child *tree.Node) bool {
			return child.Added() && (child.Lemma == marker || hasLast && child.Lemma+" "+last == marker)
		})
	})
}
