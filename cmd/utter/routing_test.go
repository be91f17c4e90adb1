package main

import (
	"encoding/json"
	"strings"
	"testing"

	"utter/internal/testkit/brokertest"
	"utter/schemas"
	"utter/topics"
)

const dogNodes = `"nodes": [{"id": "d", "lemma": "dog"}]`

func TestRouting(t *testing.T) {
	brokertest.OnBoth(t, func(t *testing.T, broker string) {
		t.Run("from a file to the output", func(t *testing.T) { keysAndHeadersComeOut(t, newCluster(t, "shop", broker)) })
		t.Run("a record that a topic refuses", func(t *testing.T) { aRefusedRecordBlocksNothing(t, broker) })
	})
}

func keysAndHeadersComeOut(t *testing.T, c cluster) {
	c.start(t, "up", "--http", "", "--partitions", "1", "--sentences-format", "json", "--failed-format", "json")
	c.command(t, `{"id": "object", "key": 17, "headers": {"to": "a@b.test", "tries": 2}, `+dogNodes+`}
		{"id": "list", "key_base64": "/w==", "headers": [{"name": "x", "value": null}, {"name": "x", "value_base64": "/g=="}], `+dogNodes+`}`,
		"publish", "--partitions", "1").expect(t, 0)
	const penman = "# ::id penman ::key order 17\n# ::header to=\"<a>\"=b\n(d / dog)\n\n# ::id foreign ::key f ::lang xx\n(d / dog)\n"
	c.command(t, penman, "publish", "--header", "run=1").expect(t, 0)
	c.command(t, "# ::id flag ::key own\n(d / dog)", "publish", "--key", "all").expect(t, 0)

	brokertest.Await(t, c.Client, topics.Sentences, 4)
	c.command(t, "", "consume", "--count", "4", "--to", "json", "--envelope").expect(t, 0,
		`{"key":"17","headers":[{"name":"to","value":"a@b.test"},{"name":"tries","value":"2"}],"id":"object","text":"Dog`,
		`{"key":null,"key_base64":"/w==","headers":[{"name":"x","value":null},{"name":"x","value":null,"value_base64":"/g=="}],"id":"list"`,
		`{"key":"order 17","headers":[{"name":"to","value":"\"<a>\"=b"},{"name":"run","value":"1"}],"id":"penman"`,
		`{"key":"all","headers":[],"id":"flag"`)
	if got := c.command(t, "", "consume", "--count", "1", "--to", "json"); !strings.HasPrefix(got.stdout, `{"id":"object","text"`) {
		t.Errorf("without --envelope: %+v", got)
	}
	var letter schemas.Failure
	value := brokertest.Await(t, c.Client, topics.Failed, 1)[0].Payload
	if err := json.Unmarshal(value, &letter); err != nil || letter.ID != "foreign" || !strings.Contains(letter.Cause, `"xx"`) {
		t.Errorf("the dead letter is %q (%v)", value, err)
	}
	c.command(t, "", "failed", "--to", "json").expect(t, 0, `"key":"Zg==","headers":[{"name":"run","value":"1"}]`)
}

func aRefusedRecordBlocksNothing(t *testing.T, broker string) {
	brokertest.SkipEmbedded(t, "takes any record on a compacted topic")
	c := newCluster(t, "compacted", broker)
	for _, topic := range []string{topics.Sentences, topics.Failed} {
		brokertest.CreateTopic(t, broker, c.Name(topic), "cleanup.policy", "compact")
	}
	c.start(t, "up", "--http", "", "--partitions", "1")
	c.command(t, "# ::id keyless\n(d / dog)\n\n# ::key k\n(c / cat)", "publish", "--partitions", "1").expect(t, 0)
	brokertest.Await(t, c.Client, topics.Sentences, 1)
	brokertest.Await(t, c.Client, topics.Failed, 1)
	c.command(t, "", "consume", "--to-end").expect(t, 0, "Cat")
	c.command(t, "", "failed").expect(t, 0, "\trerank\t", "\tkeyless\tcompacted.sentences refuses the record: [87]")
}

func TestABadKeyOrHeaderNamesItsCause(t *testing.T) {
	c := newCluster(t, "shop", brokertest.Embedded(t))
	for fields, want := range map[string]string{
		`"key": ["k"]`:                          `the field "key" takes a string`,
		`"kye": "k"`:                            "key, headers",
		`"key_base64": "?"`:                     "is not base64",
		`"key": "k", "key_base64": "/w=="`:      "both as text and in base64",
		`"headers": "a=b"`:                      `"headers" takes an object`,
		`"headers": [{"key": "a", "value": 1}]`: `"name" and "value"`,
		`"headers": {"": "b"}`:                  "a header has no name",
	} {
		c.command(t, "{"+fields+", "+dogNodes+"}", "publish").expect(t, 1, "<stdin>:1: ", want)
	}
	if count, err := c.Count(t.Context(), "shop.semgraph", nil); count > 0 || err != nil {
		t.Errorf("%d graphs were sent (%v)", count, err)
	}
	if _, err := c.Decode(t.Context(), topics.Ingest, []byte(`{"key": "k", `+dogNodes+`}`)); err == nil {
		t.Error("a key inside a record's value was dropped without a word")
	}
}
