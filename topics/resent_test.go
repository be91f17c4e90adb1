package topics_test

import (
	"os"
	"strings"
	"testing"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"

	"utter/internal/testkit/brokertest"
	"utter/topics"
)

func remembersAResendWithoutItsGroup(t *testing.T, broker string) {
	client := connect(t, broker, 1)
	expect := func(want int64) {
		t.Helper()
		if got, err := client.Resent(t.Context()); err != nil || got[0] != want {
			t.Errorf("a resend goes on at %v (%v), want %d", got, err, want)
		}
	}
	brokertest.Publish(t, client, topics.Failed, numbered(0, 3)...)
	if err := client.MarkResent(t.Context(), topics.Offsets{0: 2}); err != nil {
		t.Fatal(err)
	}
	forget := &kmsg.DeleteGroupsRequest{Groups: []string{client.Name("resend")}}
	if err := kerr.ErrorForCode(brokertest.Ask[*kmsg.DeleteGroupsResponse](t, broker, forget).Groups[0].ErrorCode); err != nil {
		t.Fatal(err)
	}
	expect(2)
	note := string(brokertest.Read(t, client, "resent")[0].Payload)
	if id, _ := client.TopicID(t.Context(), client.Name(topics.Failed)); note != strings.ReplaceAll(goldenResentNote(t), "ID", id) {
		t.Errorf("the note is %s", note)
	}
	brokertest.DeleteTopic(t, broker, client.Name(topics.Failed))
	brokertest.Publish(t, client, topics.Failed, message.NewMessage("new", []byte("x")))
	expect(0)
}

func goldenResentNote(t *testing.T) string {
	golden, err := os.ReadFile("testdata/resent-1.golden")
	if err != nil {
		t.Fatal(err)
	}
	return string(golden)
}
