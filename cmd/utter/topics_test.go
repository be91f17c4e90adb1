package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/internal/testkit/brokertest"
	"utter/schemas"
	"utter/topics"
)

// cluster types commands against one broker and prefix.
type cluster struct {
	*topics.Client
	flags []string
}

func newCluster(t testing.TB, prefix string, brokers ...string) cluster {
	client := brokertest.Connect(t, topics.Config{Brokers: brokers, Prefix: prefix})
	return cluster{client, []string{"--brokers", strings.Join(brokers, ","), "--prefix", prefix}}
}

func (c cluster) command(t *testing.T, stdin string, args ...string) commandResult {
	t.Helper()
	return typeCommand(t, stdin, append(args, c.flags...)...)
}

func TestPublishSetsKeyHeadersAndOrigins(t *testing.T) {
	c := newCluster(t, "shop", brokertest.Embedded(t))
	const graphs = "# ::id =1+1\n(d / dog)\n\n(s / see :A1 x)\n\n(c / cat)\n"
	for range 2 {
		c.command(t, graphs, "publish", "--from", "penman", "--key", "k", "--header", "traceparent=a=b", "--origin", "day-1").
			expect(t, 1, ":4:", `"x"`)
	}
	messages := brokertest.Read(t, c.Client, topics.Ingest)
	if len(messages) != 4 || string(topics.EnvelopeOf(messages[0]).Key) != "k" || messages[0].Metadata.Get("traceparent") != "a=b" {
		t.Fatalf("got %d records, the first with %+v", len(messages), topics.EnvelopeOf(messages[0]))
	}
	got := c.command(t, "", "consume", "--topic", "semgraph", "--to-end")
	if got.expect(t, 0, `"id":"=1+1","origin":"day-1-1"`, `"origin":"day-1-3"`); strings.Count(got.stdout, "\n") != 2 {
		t.Errorf("the second publishing was not dropped:\n%s", got.stdout)
	}
}

func TestFailedListsAndResendsOnce(t *testing.T) {
	c := newCluster(t, "shop", brokertest.Embedded(t))
	c.command(t, "", "failed").expect(t, 1, "no topic shop.failed")
	letter := brokertest.Message(t, c.Client, "k", &schemas.Failure{
		Header: schemas.Header{ID: "two\nlines", Origin: "o"}, Stage: "pos", Cause: "100%s \x1b[31m",
		Topic: "shop.ssynt", Offset: 7, Value: []byte("\xff"),
	})
	brokertest.Publish(t, c.Client, topics.Failed, letter, letter)

	got := c.command(t, "", "failed")
	if strings.Count(got.stdout, "\n") != 1 || !strings.HasSuffix(got.stdout, "\tpos\tshop.ssynt/0/7\ttwo lines\t100%s  [31m\n") {
		t.Errorf("got %+v", got)
	}
	c.command(t, "", "failed", "--to", "json").expect(t, 0, `{"id":"two\nlines","origin":"o","stage":"pos"`, `"value":"/w=="`)
	for i, args := range [][]string{{"failed", "--resend"}, {"failed", "--resend"}, {"failed", "--resend", "--since", "1h"}} {
		c.command(t, "", args...).expect(t, 0)
		resent := brokertest.Read(t, c.Client, "ssynt")
		if len(resent) != []int{1, 1, 2}[i] || string(resent[0].Payload) != "\xff" || string(topics.EnvelopeOf(resent[0]).Key) != "k" {
			t.Fatalf("after %q there are %d records", args, len(resent))
		}
	}
}

func TestEvalMatchesATopicByID(t *testing.T) {
	broker, refs := brokertest.Embedded(t), savedAs(t, "dev.conllu", twoTrees)
	publish := func(prefix string, idsAndTexts ...string) cluster {
		c := newCluster(t, prefix, broker)
		var messages []*message.Message
		for i, line := range idsAndTexts {
			id, text, _ := strings.Cut(line, " ")
			messages = append(messages, brokertest.Message(t, c.Client, "key", &schemas.Sentence{
				Header: schemas.Header{ID: id, Origin: fmt.Sprint(i)}, Text: text, Tokens: strings.Fields(text),
			}))
		}
		brokertest.Publish(t, c.Client, topics.Sentences, messages...)
		return c
	}
	live := publish("live", "a outdated", "b purr cats", "other thing", "a dogs bark")
	live.command(t, "", "eval", "--refs", refs, "--to", "json").expect(t, 0, `"exact":50,"missing":0`)
	publish("numbered", "2 cats purr", "other thing").command(t, "", "eval", "--refs", refs, "--to", "json").
		expect(t, 0, `"exact":50,"missing":1`)
	publish("strangers", "x dogs bark", "y cats purr").command(t, "", "eval", "--refs", refs).
		expect(t, 1, "no sentence in strangers.sentences")
	publish("trial", "b cats purr", "a dogs bark")
	live.command(t, "", "eval", "--refs", refs, "--compare-prefix", "trial").
		expect(t, 0, "first:     purr cats", "1 sentences changed; BLEU +")
	live.command(t, "", "eval", "--refs", refs, "--compare-prefix", "typo").expect(t, 1, "no topic typo.sentences")
}

func TestTopicCommandsRefuseBadFlags(t *testing.T) {
	c := newCluster(t, "shop", brokertest.Embedded(t))
	if err := c.Create(t.Context(), "shop.failed"); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"stage parse":                                         "the stages are dsynt",
		"replay --to-prefix x":                                "--from-stage",
		"failed --since yesterday":                            "an age such as 2h",
		"failed --from-offset 9:1":                            "partitions 0 to 5",
		"failed --to-offset x":                                "PARTITION:N",
		"failed --since 1h --until 2h":                        "is later than --until",
		"failed --from-offset 5 --to-offset 1:4":              "lies past --to-offset",
		"publish --header x":                                  "NAME=VALUE",
		"consume --group g --to-end":                          "--group goes with neither",
		"up --data folder":                                    "which --brokers replaces",
		"failed --sasl plain":                                 "go together",
		"failed --sasl plain --sasl-user u":                   "UTTER_SASL_PASSWORD",
		"failed --sasl oauthbearer":                           "takes either --sasl-token-file",
		"failed --sasl-token-file t":                          "need --sasl oauthbearer",
		"failed --sasl oauthbearer --sasl-token-file missing": "cannot read the token",
		"failed --sasl oauthbearer --sasl-token-file main.go --sasl-extensions x": "NAME=VALUE",
		"failed --sasl oauthbearer --sasl-token-url login --sasl-user u":          "not an http or https URL",
		"consume --envelope":      "needs --to json",
		"failed --tls-ca main.go": "no PEM certificate",
	} {
		c.command(t, "", strings.Fields(line)...).expect(t, 1, want)
	}
	t.Setenv("UTTER_SASL_PASSWORD", "hunter\a2")
	got := c.command(t, "", "failed", "--sasl", "scram-sha-256", "--sasl-user", "u")
	if got.status != 1 || strings.Contains(got.stderr, "hunter") {
		t.Errorf("got %+v", got)
	}
}
