package topics_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"utter/infra"
	"utter/internal/testkit/brokertest"
	"utter/topics"
)

func brokerBehindProxy(t *testing.T) *brokertest.Proxy {
	listen := brokertest.Local(brokertest.FreePort(t))
	proxy := brokertest.StartProxy(t, listen)
	broker, err := infra.StartBroker(infra.BrokerConfig{Listen: listen, Advertise: proxy.Addr})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = broker.Close() })
	return proxy
}

func TestPublishWaitsOutAnOutageAndReadySaysSo(t *testing.T) {
	proxy := brokerBehindProxy(t)
	client := connect(t, proxy.Addr, 1)
	_, messages := subscribe(t, client, topics.Subscription{})
	proxy.SetDown(true)
	published := make(chan error)
	go func() { published <- client.NewPublisher().Publish(client.Name("t"), numbered(0, 1)...) }()
	brokertest.Eventually(t, func() error {
		if err := client.Ready(); err == nil || !strings.Contains(err.Error(), client.Name("t")) {
			return errors.New("the client is still ready")
		}
		return nil
	})
	proxy.SetDown(false)
	if err := <-published; err != nil {
		t.Fatal(err)
	}
	if msg := <-messages; msg.UUID != "0" {
		t.Errorf("got message %s", msg.UUID)
	}
	brokertest.Eventually(t, client.Ready)
}

func TestOutageTimeoutEndsEveryWait(t *testing.T) {
	proxy := brokerBehindProxy(t)
	client := brokertest.Connect(t, topics.Config{Brokers: []string{proxy.Addr}, OutageTimeout: 500 * time.Millisecond})
	alone, messages := subscribe(t, client, topics.Subscription{})
	member, shared := subscribe(t, client, topics.Subscription{Group: "g"})
	proxy.SetDown(true)
	_, _ = <-messages, <-shared
	for _, err := range []error{alone.Err(), member.Err(), client.NewPublisher().Publish(client.Name("t"), numbered(0, 1)...)} {
		if !errors.Is(err, topics.ErrUnavailable) {
			t.Errorf("got %v", err)
		}
	}
}

func TestConnectRefusesBadSettings(t *testing.T) {
	nobody := []string{brokertest.Local(brokertest.FreePort(t))}
	for want, config := range map[string]topics.Config{
		"no broker":                  {},
		`bad prefix "a/b"`:           {Brokers: nobody, Prefix: "a/b"},
		"not an http or https URL":   {Brokers: nobody, Registry: topics.Registry{URL: "http://me:secret%@"}},
		"connecting to " + nobody[0]: {Brokers: nobody, ConnectTimeout: 50 * time.Millisecond},
	} {
		_, err := topics.Connect(t.Context(), config)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
