package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"utter/internal/formats/graphs"
	"utter/internal/messages/expression"
	"utter/internal/messages/template"
)

// loader gathers a catalog's messages and phrases, and all their faults.
type loader struct {
	Catalog
	lang string
	// A name can have a phrase or a message in each language.
	phrases map[string][]*phrase
	named   map[string][]*Message
	faults  []error
	// nodes counts those of all messages, once their phrases are put in.
	nodes int
}

// phrase is a graph that messages use as (id / @name). With no language it serves all.
type phrase struct {
	lang string
	top  *template.Node
}

func (l *loader) fail(place template.Place, format string, args ...any) {
	fault := place.Errorf(format, args...)
	// A phrase's fault comes once for each use.
	if len(l.faults) < mostFaults && !slices.ContainsFunc(l.faults, func(e error) bool { return e.Error() == fault.Error() }) {
		l.faults = append(l.faults, fault)
	}
}

var (
	singleFields = []string{"message", "phrase", "lang", "id", "fallback", "version"}
	allFields    = append([]string{"when", "event", "snt", "alt"}, singleFields...)
)

func (l *loader) read(blocks []template.Block) {
	var graphsOfMessages []*template.Node
	l.phrases, l.named = map[string][]*phrase{}, map[string][]*Message{}
	for _, block := range blocks {
		fields := l.singleFields(block)
		lang := spellLang(fields["lang"].Value)
		if _, err := language.Parse(lang); lang != "" && err != nil {
			l.fail(fields["lang"].Place, "%.40q is no language; write a tag such as en or de-CH", lang)
		}
		if version, ok := fields["version"]; ok {
			if l.Version = cmp.Or(l.Version, version.Value); l.Version != version.Value {
				l.fail(version.Place, "the catalog's version is already %.40q", l.Version)
			}
		}
		if name, isPhrase := fields["phrase"]; isPhrase {
			l.addPhrase(block, name, lang)
			continue
		}
		m := l.header(block, fields, lang)
		l.Messages, graphsOfMessages = append(l.Messages, m), append(graphsOfMessages, block.Top)
		if !slices.ContainsFunc(l.named[m.Name], func(other *Message) bool { return other.Lang == m.Lang }) {
			l.named[m.Name] = append(l.named[m.Name], m)
		}
	}
	for i, m := range l.Messages {
		before := l.nodes
		m.top = l.compile(graphsOfMessages[i], m.Lang, false)
		m.size = l.nodes - before
		m.Fallback = nearest(l.named[m.fallbackName.Value], m.Lang, func(other *Message) string { return other.Lang })
	}
	for _, m := range l.Messages {
		l.checkFallback(m)
	}
	for _, name := range slices.Sorted(maps.Keys(l.phrases)) {
		for _, p := range l.phrases[name] {
			l.compile(p.top, p.lang, true)
		}
	}
}

func (l *loader) singleFields(block template.Block) map[string]template.Field {
	fields := map[string]template.Field{}
	for _, field := range block.Fields {
		_, isGiven := fields[field.Name]
		switch {
		case !slices.Contains(allFields, field.Name):
			l.fail(field.Place, "unknown comment ::%.40s; %s", field.Name, graphs.Suggestion(field.Name, allFields))
		case field.Value == "":
			l.fail(field.Place, "::%s has no value", field.Name)
		case isGiven:
			l.fail(field.Place, "::%s is given twice for one graph", field.Name)
		case slices.Contains(singleFields, field.Name):
			fields[field.Name] = field
		}
	}
	return fields
}

func (l *loader) addPhrase(block template.Block, name template.Field, lang string) {
	for _, field := range block.Fields {
		if !slices.Contains([]string{"phrase", "lang", "version"}, field.Name) {
			l.fail(field.Place, "a phrase takes ::lang, and no ::%s", field.Name)
		}
	}
	if slices.ContainsFunc(l.phrases[name.Value], func(p *phrase) bool { return p.lang == lang }) {
		l.fail(name.Place, "the phrase %.40q is defined twice for one language", name.Value)
	}
	l.phrases[name.Value] = append(l.phrases[name.Value], &phrase{lang, block.Top})
}

// nearest finds the definition that serves a language most closely, or nil.
func nearest[T any](definitions []*T, wanted string, langOf func(*T) string) (best *T) {
	for _, d := range definitions {
		if lang := langOf(d); (lang == "" || serves(lang, wanted)) && (best == nil || len(lang) > len(langOf(best))) {
			best = d
		}
	}
	return best
}

func (l *loader) header(block template.Block, fields map[string]template.Field, lang string) *Message {
	m := &Message{Place: cmp.Or(fields["message"].Place, block.Top.Place), Lang: cmp.Or(lang, l.lang), fallbackName: fields["fallback"]}
	m.namesNoLang, m.Doubt = lang == "", block.Doubt
	m.Name = cmp.Or(fields["message"].Value, fmt.Sprintf("%s:%d", filepath.Base(m.File), m.Line))
	for _, field := range block.Fields {
		switch last := len(m.Examples) - 1; {
		case field.Value == "":
		case field.Name == "when":
			m.when = append(m.when, l.expression(field.Place, withoutBraces(field.Value)))
		case field.Name == "id":
			m.id = l.expression(field.Place, idExpression(field.Value))
		case field.Name == "event":
			if _, err := expression.ParseEvent([]byte(field.Value)); err != nil {
				l.fail(field.Place, "%w", err)
			}
			m.Examples = append(m.Examples, Example{Place: field.Place, Event: field.Value})
		case field.Name != "snt" && field.Name != "alt":
		case last < 0 || (field.Name == "snt") != (m.Examples[last].Texts == nil):
			l.fail(field.Place, "an example is one ::event, then one ::snt, then any ::alt")
		default:
			m.Examples[last].Texts = append(m.Examples[last].Texts, field.Value)
		}
	}
	for _, example := range m.Examples {
		if example.Texts == nil {
			l.fail(example.Place, "this ::event has no ::snt after it")
		}
	}
	return m
}

func withoutBraces(text string) string {
	if strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}") {
		return text[1 : len(text)-1]
	}
	return text
}

// idExpression reads an id as a graph's is read, unless it is a hole.
func idExpression(text string) string {
	if source := withoutBraces(text); source != text {
		return source
	}
	return fmt.Sprintf("%q", strings.Trim(text, `"`))
}

func (l *loader) expression(place template.Place, source string) *expression.Expression {
	compiled, err := expression.Compile(source)
	if err != nil {
		l.fail(place, "%w", err)
	}
	return compiled
}

func (l *loader) checkFallback(m *Message) {
	const longestChain = 10
	if m.fallbackName.Value == "" {
		return
	}
	if m.Fallback == nil {
		l.fail(m.fallbackName.Place, "the fallback %.40q is no message in the language %s", m.fallbackName.Value, m.Lang)
	}
	for at, steps := m, 0; at != nil; at, steps = at.Fallback, steps+1 {
		if steps > longestChain {
			l.fail(m.fallbackName.Place, "the fallbacks of %.40q run in a circle, or are over %d", m.Name, longestChain)
			return
		}
	}
}
