package schemas_test

import (
	"reflect"
	"strings"
	"testing"

	"utter/schemas"
)

// apidiff does not compare the values of constants whose type is an alias.
func TestReleasedConstantsKeepTheirValues(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{string(schemas.DialectGraph), "graph"},
		{string(schemas.DialectDeep), "sr-deep"},
		{string(schemas.DialectShallow), "sr-shallow"},
		{string(schemas.FormatJSON), "json"},
		{string(schemas.FormatPenman), "penman"},
		{string(schemas.FormatDeep), "sr-deep"},
		{string(schemas.FormatShallow), "sr-shallow"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestEachTopicHasItsEmbeddedSchema(t *testing.T) {
	for topic, record := range map[string]schemas.Record{
		"semgraph": &schemas.SemGraph{}, "dsynt": &schemas.DSynt{}, "ssynt": &schemas.SSynt{}, "pos": &schemas.Tagged{},
		"order": &schemas.Ordered{}, "surface": &schemas.Surface{}, "commas": &schemas.Punctuated{},
		"sentences": &schemas.Sentence{}, "failed": &schemas.Failure{},
	} {
		if got := schemas.TopicOf(record); got != topic {
			t.Errorf("a %T goes to %q, want %q", record, got, topic)
		}
		name := reflect.TypeOf(record).Elem().Name()
		if text := schemas.SchemaOf(topic).String(); !strings.Contains(text, `"name": "`+name+`"`) {
			t.Errorf("the schema of %s is not that of a %s", topic, name)
		}
	}
	if schema := schemas.SchemaOf("elsewhere"); schema != nil {
		t.Errorf("an unknown topic has the schema %v", schema)
	}
}
