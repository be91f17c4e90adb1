package topics_test

import (
	"io"
	"log"
	"testing"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/ThreeDotsLabs/watermill/pubsub/tests"

	"utter/internal/testkit/brokertest"
	"utter/topics"
)

func TestWatermillConformance(t *testing.T) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	brokertest.OnBoth(t, func(t *testing.T, broker string) {
		suite := func(t *testing.T, partitions, window int, features tests.Features) {
			inGroup := func(t *testing.T, group string) (message.Publisher, message.Subscriber) {
				client := brokertest.Connect(t, topics.Config{Brokers: []string{broker}, Partitions: partitions})
				subscriber := client.NewSubscriber(topics.Subscription{Group: group, Window: window})
				t.Cleanup(func() { _ = subscriber.Close() })
				return client.NewPublisher(), subscriber
			}
			features.Persistent, features.ForceShort = true, true
			tests.TestPubSub(t, features, func(t *testing.T) (message.Publisher, message.Subscriber) {
				if !features.ConsumerGroups {
					return inGroup(t, "")
				}
				return inGroup(t, t.Name())
			}, inGroup)
		}
		t.Run("group", func(t *testing.T) { suite(t, 4, 256, tests.Features{ConsumerGroups: true}) })
		t.Run("alone in order", func(t *testing.T) {
			suite(t, 1, 1, tests.Features{
				GuaranteedOrder: true, GuaranteedOrderWithSingleSubscriber: true, NewSubscriberReceivesOldMessages: true,
			})
		})
	})
}
