package segment

import (
	"slices"
	"strconv"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/learners/learn"
)

// In the names of facts, l is the left side and r the right, and a 2 is one further out. An s is a shape, a k a kind and a c a class.
var (
	joinAtoms     = strings.Fields("l r l2 r2 ls rs l2s r2s lk rk l2k r2k before after shape next nextShape previous abbreviation listed size")
	joinTemplates = learn.Table(`l, r, l r, ls rs, l rs, ls r, l2 l r, l r r2, l2 l, r r2, l2s l rs, ls r r2s, l2s ls rs r2s, before r, before
		l after, after, before after, shape ls rs, l2k l rk, lk r r2k, lk r r2, l2 l rk, r r2k, l rk, listed l, listed r, listed ls rs
		ls r r2s nextShape, l r nextShape, ls r r2s next, l r previous, abbreviation r r2s, abbreviation r r2s nextShape, size ls r r2s
		lk r r2s nextShape, size ls r nextShape, size l2s ls r, listed r r2k, listed l rk`)

	endAtoms = strings.Fields(`l r l2 r2 l3 ls rs l2s r2s l3s lk rk l2k r2k lc rc l2c r2c
		mark length rest verb opener openerShape quoted glued`)
	endTemplates = learn.Table(`mark, l, ls, l rs, mark rs, l r rs, r rs, mark r rs, l2 l, l2 l rs, l2s l rs, l2s ls rs r2s, l3s l2s ls rs
		mark rs rk, mark lk rs rk, mark ls lk rs rk r2s, mark rs rk r2k, mark rs r r2, mark rs r r2k, l2k l rs, l3 l2 l, l2c l, mark rs rc
		mark ls lc rs, mark rs rc r2c, mark l2k lk rs, mark length, mark length rs verb, mark rest rs, mark opener length, l opener
		mark openerShape ls rs, l quoted, l quoted r, l glued rs, l2 l glued, mark r2 rs, mark verb rs rk, mark l2s ls rs rk r2s r2k`)

	splitAtoms     = strings.Fields("w ws l r l2 r2 lk rk l2k r2k lc rc l2c lemma governs ending")
	splitTemplates = learn.Table(`w, w ws, w l, w r, w lk, w rk, w l2k lk, w lk rk, w lc, w rc, w l2 l, w l2c lk, w rk r2k, w r2, w lemma
		w lk governs, w lk ending, lk, w l2 lk, w l rk`)
)

// kind is a word's likeliest tag, or the classes that the lexicon allows it.
func (m *Model) kind(form string) string {
	if kind, ok := m.Kinds[Key(form)]; ok || form == "" {
		return kind
	}
	var classes []string
	for _, r := range m.analyzer.Readings(form) {
		classes = append(classes, string(r.Class))
	}
	slices.Sort(classes)
	return strings.Join(slices.Compact(classes), "|")
}

func (m *Model) class(form string) string { return m.analyzer.Words.Class(Key(form)) }

func shape(form string) string { return lexicon.Shape(Plain(form)) }

func formAt(tokens []Token, at int) string {
	if at < 0 || at >= len(tokens) {
		return ""
	}
	return tokens[at].Form
}

func describe(values []string, by func(string) string, forms ...string) []string {
	for _, form := range forms {
		values = append(values, by(form))
	}
	return values
}

// joinFacts describe the gap after an atom of a chunk.
func (m *Model) joinFacts(chunks []Token, chunk int, atoms []atom, at int) learn.Facts {
	const reach = 4
	text := chunks[chunk].Form
	span := func(first, last int) string {
		if last < 0 || first >= len(atoms) {
			return ""
		}
		return text[atoms[max(first, 0)].from:atoms[min(last, len(atoms)-1)].to]
	}
	near := []string{span(at, at), span(at+1, at+1), span(at-1, at-1), span(at+2, at+2)}
	values := describe(describe(describe(nil, Key, near...), shape, near...), m.kind, near...)
	next := formAt(chunks, chunk+1)
	// The whole word around a hyphen or an apostrophe may be in the lexicon: "rendez-vous".
	word := span(at, at+2)
	if endsInMark(near[0]) {
		word = span(at-1, at+1)
	}
	isListed := m.analyzer.Words.About(Plain(word)).IsOwn() || m.analyzer.Readings(Plain(word)) != nil
	return learn.Facts{Values: append(values,
		Key(span(at-reach, at)), Key(span(at+1, at+reach)), shape(span(at-reach, at+reach)), m.class(strings.TrimRight(next, ".,")),
		shape(next[:min(len(next), 1)]), Key(formAt(chunks, chunk-1)), strconv.FormatBool(m.Abbreviations[Key(near[0])]),
		strconv.FormatBool(isListed), learn.Bucket(len(near[0])),
	)}
}

// endFacts describe the gap after a token of the sentence that starts at first.
func (m *Model) endFacts(tokens []Token, first, at int) learn.Facts {
	const memory = 25
	l, r, l2, r2, l3 := tokens[at].Form, tokens[at+1].Form, formAt(tokens, at-1), formAt(tokens, at+2), formAt(tokens, at-2)
	values := describe(describe(nil, Key, l, r, l2, r2, l3), shape, l, r, l2, r2, l3)
	values = describe(describe(values, m.kind, l, r, l2, r2), m.class, l, r, l2, r2)
	mark, hasVerb, open := "", false, 0
	if endsInMark(l) {
		if mark = lexicon.Suffix(Key(l), 1); strings.ContainsFunc(l, isAlphanumeric) {
			mark = "a" + mark
		}
	}
	for _, token := range tokens[max(first, at-memory) : at+1] {
		key := Key(token.Form)
		hasVerb = hasVerb || m.Kinds[key] == "VERB" || m.Kinds[key] == "AUX"
		open += strings.Count(key, `"`) + strings.Count(key, "(") + strings.Count(key, ")")
	}
	return learn.Facts{Values: append(values,
		mark, learn.Bucket(at-first), learn.Bucket(len(tokens)-at), strconv.FormatBool(hasVerb), Key(tokens[first].Form),
		shape(tokens[first].Form), strconv.Itoa(open%2), strconv.FormatBool(at > 0 && tokens[at-1].To == tokens[at].From),
	)}
}

func (m *Model) splitFacts(tokens []Token, at int) learn.Facts {
	w, l, r, l2, r2 := tokens[at].Form, formAt(tokens, at-1), formAt(tokens, at+1), formAt(tokens, at-2), formAt(tokens, at+2)
	values := describe([]string{Key(w), shape(w)}, Key, l, r, l2, r2)
	values = describe(describe(values, m.kind, l, r, l2, r2), m.class, l, r, l2)
	lemma, governs := "", ""
	if readings := m.analyzer.Readings(l); readings != nil {
		about := m.analyzer.Words.About(readings[0].Lemma)
		lemma, governs = readings[0].Lemma, about.Governs(readings[0].Class)+strconv.FormatBool(about.Is(lexicon.Transitive))
	}
	return learn.Facts{Values: append(values, lemma, governs, lexicon.Suffix(Key(l), 2))}
}
