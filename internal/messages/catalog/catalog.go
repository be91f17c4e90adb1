// Package catalog reads files of messages, and turns a JSON event into the graph of one.
package catalog

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"utter/internal/languages/style"
	"utter/internal/messages/expression"
	"utter/internal/messages/template"
)

// ErrNoMessage is the fault of an event that no message fits.
var ErrNoMessage = errors.New("no message fits the event")

// Catalog is safe for concurrent use.
type Catalog struct {
	// Version is the catalog's ::version, or else the start of its checksum.
	Version  string
	Messages []*Message
}

// Message is one graph with holes.
type Message struct {
	template.Place
	Name string
	// Lang is the catalog's default language if the message names none.
	Lang     string
	Examples []Example
	// Fallback is said if this message fails, whatever its own condition. It may be nil.
	Fallback *Message
	// Doubt says that the graph is indented otherwise than its brackets nest. It may be nil.
	Doubt error

	namesNoLang  bool
	when         []*expression.Expression
	id           *expression.Expression
	fallbackName template.Field
	size         int
	top          *node
	// pins are tried as if they were written.
	pins []edit
}

// Example is an event with what it must say.
type Example struct {
	template.Place
	Event string
	// Texts are its ::snt, and then each ::alt.
	Texts []string
}

// Locate puts the message's file, line and name before a cause.
func (m *Message) Locate(cause error) error { return m.locateAt(m.Place, cause) }

func (m *Message) locateAt(place template.Place, cause error) error {
	return place.Errorf("message %.80q: %w", m.Name, cause)
}

const longestLang = 64

// spellLang reads de_ch as de-CH.
func spellLang(given string) string {
	parts := strings.Split(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(given)), "_", "-"), "-")
	for i, part := range parts {
		if i > 0 && len(part) == len("CH") {
			parts[i] = strings.ToUpper(part)
		}
	}
	return strings.Join(parts, "-")
}

// serves reports whether what is written for one language does for another: de for de-CH, but not the reverse.
func serves(written, wanted string) bool {
	return strings.HasPrefix(wanted, written) && (len(wanted) == len(written) || wanted[len(written)] == '-')
}

// Choose finds the first message in the event's language whose condition holds. The language is the event's field "lang",
// or else the one given, whose region it takes if it has none.
func (c *Catalog) Choose(event *expression.Event, otherwise string) (m *Message, lang string, err error) {
	stated, isText := event.Field("lang").(string)
	if !isText && event.Field("lang") != nil {
		return nil, "", errors.New(`the event's field "lang" is not a text`)
	}
	lang = spellLang(style.Within(stated, otherwise))
	if len(lang) > longestLang {
		return nil, "", fmt.Errorf("%.40q is no language; write a tag such as en or de-CH", lang)
	}
	scope, isServed := event.Scope(), false
	for m := range c.serving(lang) {
		isServed = true
		if holds, err := allHold(m.when, scope); err != nil {
			return nil, lang, m.Locate(err)
		} else if holds {
			return m, lang, nil
		}
	}
	if !isServed {
		return nil, lang, fmt.Errorf("%w: the catalog has none in the language %.40q", ErrNoMessage, lang)
	}
	return nil, lang, fmt.Errorf("%w: no ::when holds in the language %q", ErrNoMessage, lang)
}

// serving yields the messages for a language. Last come those that have another region only by default.
func (c *Catalog) serving(lang string) iter.Seq[*Message] {
	return func(yield func(*Message) bool) {
		for _, m := range c.Messages {
			if serves(m.Lang, lang) && !yield(m) {
				return
			}
		}
		for _, m := range c.Messages {
			if base, _, _ := strings.Cut(m.Lang, "-"); m.namesNoLang && !serves(m.Lang, lang) && serves(base, lang) && !yield(m) {
				return
			}
		}
	}
}

func allHold(conditions []*expression.Expression, scope *expression.Scope) (bool, error) {
	for _, condition := range conditions {
		if holds, err := condition.Holds(scope); !holds || err != nil {
			return false, err
		}
	}
	return true, nil
}
