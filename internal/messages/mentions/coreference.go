package mentions

import (
	"regexp"
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/formats/records"
)

// span is one mention in a treebank's sentence.
type span struct {
	entity, kind string
	first, last  int
	head         conllu.Token
	place        Place
	form         Form
	// refers is false of a predicate, an apposition, a part of a compound and a clause.
	refers bool
}

// bracket reads CorefUD's Entity attribute: "(7-person-…" opens a mention, "7)" closes one, and "(7-…)" does both.
var bracket = regexp.MustCompile(`\((\w+)-(\w+)[^()]*(\)?)|(\w+)\)`)

// spansOf lists a sentence's mentions in the order of their first words.
func spansOf(s *conllu.Sentence) (spans []span) {
	for i, token := range s.Tokens {
		for _, match := range bracket.FindAllStringSubmatch(attribute(token.Misc, "Entity"), -1) {
			if match[1] != "" {
				spans = append(spans, span{entity: match[1], kind: match[2], first: i, last: -1})
			}
			for at := len(spans) - 1; at >= 0 && (match[3] != "" || match[4] != ""); at-- {
				if spans[at].last < 0 && spans[at].entity == match[1]+match[4] {
					spans[at].last = i
					spans[at].read(s.Tokens)
					break
				}
			}
		}
	}
	return slices.DeleteFunc(spans, func(m span) bool { return !m.refers })
}

func attribute(list, name string) string {
	for pair := range strings.SplitSeq(list, "|") {
		if value, ok := strings.CutPrefix(pair, name+"="); ok {
			return value
		}
	}
	return ""
}

var functions = map[string]Function{
	"nsubj": Subject, "nsubj:pass": Subject, "nsubj:outer": Subject, "obj": Object, "iobj": Object, "nmod:poss": Owner,
	"obl": Oblique, "obl:agent": Oblique, "nmod": Oblique, "conj": Oblique,
}

func (m *span) read(tokens []conllu.Token) {
	words := tokens[m.first : m.last+1]
	m.head = words[max(slices.IndexFunc(words, func(t conllu.Token) bool { return t.Head <= m.first || t.Head > m.last+1 }), 0)]
	m.place.Function, m.refers = functions[m.head.Rel]
	if !m.refers || m.head.Head == 0 {
		m.refers = false
		return
	}
	governor := tokens[m.head.Head-1]
	m.place.Main = governor.Head == 0 || m.place.Function == Owner && tokens[governor.Head-1].Head == 0
	isDefinite := slices.ContainsFunc(words, func(t conllu.Token) bool {
		feats := records.Feats(t.Feats)
		return t.Head == m.head.ID && (feats.Get("Definite") == "Def" || feats.Get("PronType") == "Dem" || t.Rel == "nmod:poss")
	})
	switch {
	case m.head.UPOS == "PRON":
		m.form, m.refers = Pronoun, m.feat("Person") == "3" && m.feat("PronType") == "Prs"
	case m.head.UPOS == "PROPN":
		m.form = Name
	case m.head.UPOS != "NOUN":
		m.refers = false
	case isDefinite:
		m.form = Definite
	default:
		m.form = Indefinite
	}
	m.refers = m.refers && m.kind != "time"
}

func (m *span) feat(name string) string { return records.Feats(m.head.Feats).Get(name) }

// chain is what has been said of one entity.
type chain struct {
	last            span
	sentence, times int
	plural          bool
	lemmas          []string
}

// Examples finds each sentence's first mention of something from an earlier one. It keeps third-person pronouns, and
// names and definite phrases that repeat a head. A new noun for an old thing tells something, and is no choice of ours.
func Examples(treebank []*conllu.Sentence) (examples []Example) {
	var chains map[string]*chain
	var document string
	var before []span
	for number, sentence := range treebank {
		if name := sentence.ID[:max(strings.LastIndexByte(sentence.ID, '-'), 0)]; name != document || chains == nil {
			document, chains, before = name, map[string]*chain{}, nil
		}
		spans := spansOf(sentence)
		for _, m := range spans {
			c := chains[m.entity]
			if c == nil {
				c = &chain{sentence: -1, plural: m.isPlural(sentence)}
				chains[m.entity] = c
			} else if c.sentence < number && (m.form == Pronoun || m.form != Indefinite && slices.Contains(c.lemmas, m.head.Lemma)) {
				examples = append(examples, Example{c.context(m, number, before, chains), m.form == Pronoun})
			}
			c.note(m, number)
		}
		before = spans
	}
	return examples
}

func (m *span) isPlural(s *conllu.Sentence) bool {
	isMember := func(t conllu.Token) bool { return t.Head == m.head.ID && t.Rel == "conj" }
	return m.feat("Number") == "Plur" || slices.ContainsFunc(s.Tokens[m.first:m.last+1], isMember)
}

func (c *chain) context(m span, sentence int, before []span, chains map[string]*chain) Context {
	isRival := func(other span) bool {
		sameKind := (other.kind == "person") == (m.kind == "person")
		return other.entity != m.entity && chains[other.entity].plural == c.plural && (c.plural || sameKind)
	}
	return Context{
		Place: m.place, Last: c.last.place, LastForm: c.last.form, Distance: sentence - c.sentence, Times: c.times,
		Person: m.kind == "person", Plural: c.plural, Rival: slices.ContainsFunc(before, isRival),
	}
}

func (c *chain) note(m span, sentence int) {
	if c.sentence < sentence {
		c.last, c.sentence, c.times = m, sentence, c.times+1
	} else if m.place.Outranks(c.last.place) {
		c.last = m
	}
	if !slices.Contains(c.lemmas, m.head.Lemma) {
		c.lemmas = append(c.lemmas, m.head.Lemma)
	}
}
