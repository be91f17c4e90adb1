package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"utter/internal/formats/graphs"
	"utter/internal/formats/routing"
)

// penmanMeta is what comments of the form "# ::name value" say of the next graph.
type penmanMeta struct {
	id, lang string
	refs     []string
	route    routing.Route
	// noTop, from "::top none", leaves the choice of the root to the model.
	noTop bool
	given bool
	size  int
	err   error
}

func (m *penmanMeta) add(comment []byte) {
	rest := strings.TrimSpace(strings.TrimLeft(string(comment), "#"))
	if !strings.HasPrefix(rest, "::") {
		return
	}
	m.given = true
	if m.size += len(comment); m.size > graphs.MaxRecordBytes {
		m.err = graphs.ErrRecordLimit
		return
	}
	if !utf8.Valid(comment) {
		m.err = graphs.ErrNotUTF8
		return
	}
	for strings.HasPrefix(rest, "::") {
		var name, value string
		name, value, rest = cutMetaField(rest[len("::"):])
		switch name {
		case "id":
			m.id = value
		case "lang":
			m.lang = value
		case "key":
			m.route.Key = []byte(value)
		case "header":
			name, text, _ := strings.Cut(value, "=")
			m.route.Headers = append(m.route.Headers, routing.Header{Key: name, Value: []byte(text)})
		case "top":
			m.noTop = strings.EqualFold(value, "none")
		case "snt":
			m.refs = slices.Insert(m.refs, 0, graphs.Tidy(value))
		case "alt":
			m.refs = append(m.refs, graphs.Tidy(value))
		}
	}
}

// cutMetaField reads one of the fields on a line. Any value but a sentence may be quoted.
func cutMetaField(text string) (name, value, rest string) {
	end := strings.IndexFunc(text, isBlank)
	if end < 0 {
		return strings.ToLower(text), "", ""
	}
	name, value = strings.ToLower(text[:end]), strings.TrimSpace(text[end:])
	if quoted, ok := strings.CutPrefix(value, `"`); ok && name != "snt" && name != "alt" {
		if inner, after, closed := cutString(quoted); closed && (after == "" || strings.HasPrefix(strings.TrimSpace(after), "::")) {
			return name, inner, strings.TrimSpace(after)
		}
	}
	if next := nextMetaField.FindStringIndex(value); next != nil {
		return name, value[:next[0]], strings.TrimSpace(value[next[0]:])
	}
	return name, value, ""
}

// nextMetaField takes neither the colons of "std::map" nor a pair that stands alone.
var nextMetaField = regexp.MustCompile(`(^|\s+)::[^\s:]`)
