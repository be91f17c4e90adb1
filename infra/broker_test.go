package infra_test

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/infra"
	"utter/internal/testkit/brokertest"
	"utter/topics"
)

// start returns a client with the prefix "shop", and a function that stops both.
func start(t *testing.T, config infra.BrokerConfig, retention time.Duration) (*topics.Client, func()) {
	t.Helper()
	broker, err := infra.StartBroker(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = broker.Close() })
	client := brokertest.Connect(t, topics.Config{Brokers: []string{broker.Addr()}, Prefix: "shop", Partitions: 1, Retention: retention})
	return client, func() { _ = broker.Close() }
}

func publishSingly(t *testing.T, client *topics.Client, count int) {
	for i := range count {
		brokertest.Publish(t, client, "t", message.NewMessage(strconv.Itoa(i), []byte("value")))
	}
}

func commit(t *testing.T, client *topics.Client, offset int64) {
	if err := client.Commit(t.Context(), "g", "shop.t", topics.Offsets{0: offset}); err != nil {
		t.Fatal(err)
	}
}

// The golden folder has three records in shop.t, of which group g has read two.
func TestBrokerOpensTheGoldenDataFolder(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/data-1")); err != nil {
		t.Fatal(err)
	}
	client, _ := start(t, infra.BrokerConfig{DataDir: dir}, 0)
	lag, err := client.Lag(t.Context(), "g", "shop.t")
	if got := brokertest.Read(t, client, "t"); len(got) != 3 || string(got[2].Payload) != "value" || lag != 1 || err != nil {
		t.Errorf("got %d records and lag %d, %v", len(got), lag, err)
	}
}

func TestBrokerRefusesFoldersThatAreNotItsOwn(t *testing.T) {
	locked, foreign, later := t.TempDir(), t.TempDir(), t.TempDir()
	start(t, infra.BrokerConfig{DataDir: locked}, 0)
	_ = os.WriteFile(filepath.Join(foreign, "thesis.tex"), nil, 0o600)
	_ = os.WriteFile(filepath.Join(later, "FORMAT"), []byte("utter broker data 2\n"), 0o600)
	for dir, want := range map[string]string{
		locked: "in use by another broker", foreign: "holds other files", later: `"utter broker data 2"`,
	} {
		if _, err := infra.StartBroker(infra.BrokerConfig{DataDir: dir}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestBrokerSkipsNoRecordAfterALogWasCutOff(t *testing.T) {
	config := infra.BrokerConfig{DataDir: t.TempDir()}
	client, stop := start(t, config, 0)
	publishSingly(t, client, 10)
	commit(t, client, 10)
	// A member that the broker still knows after the restart.
	member := client.NewSubscriber(topics.Subscription{Group: "g"})
	defer member.Close()
	messages, _ := member.Subscribe(t.Context(), "shop.t")
	publishSingly(t, client, 1)
	<-messages
	stop()

	segments, _ := filepath.Glob(filepath.Join(config.DataDir, "logs", "*", "*", "*.dat"))
	info, err := os.Stat(segments[0])
	if err != nil || os.Truncate(segments[0], info.Size()/2) != nil {
		t.Fatal("cannot cut the log", err)
	}
	client, _ = start(t, config, 0)
	publishSingly(t, client, 8)
	if lag, err := client.Lag(t.Context(), "g", "shop.t"); lag != 8 || err != nil {
		t.Errorf("the group has %d of the 8 new records before it (%v)", lag, err)
	}
}

func TestBrokerAppliesRetentionAfterARestart(t *testing.T) {
	config := infra.BrokerConfig{DataDir: t.TempDir()}
	client, stop := start(t, config, time.Millisecond)
	publishSingly(t, client, 3)
	stop()
	time.Sleep(2 * time.Millisecond)
	client, _ = start(t, config, 0)
	if starts, err := client.Starts(t.Context(), "shop.t"); starts[0] != 3 || err != nil {
		t.Errorf("the log starts at %v, %v", starts, err)
	}
}

func TestBrokerCanDropWhatIsConsumed(t *testing.T) {
	client, _ := start(t, infra.BrokerConfig{DropConsumed: true}, 0)
	publishSingly(t, client, 5)
	commit(t, client, 3)
	brokertest.Eventually(t, func() error {
		if count, err := client.Count(t.Context(), "shop.t", nil); count != 2 {
			return errors.Join(err, fmt.Errorf("%d records are left", count))
		}
		return nil
	})
}

func TestBrokerHangsUpOnWhatIsNoRequest(t *testing.T) {
	address := brokertest.Embedded(t)
	if host, _, _ := net.SplitHostPort(address); !net.ParseIP(host).IsLoopback() {
		t.Errorf("by default it listens on %s", address)
	}
	for name, request := range map[string]string{
		"HTTP":        "GET / HTTP/1.1\r\n\r\n",
		"4 GB":        "\xff\xff\xff\xff\x00\x03",
		"empty":       "\x00\x00\x00\x00\x00\x00",
		"unknown API": "\x00\x00\x00\x0a\x7f\x00\x00\x00\x00\x00\x00\x01\xff\xff",
	} {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			t.Fatal(err)
		}
		_ = conn.SetDeadline(time.Now().Add(brokertest.Patience))
		_, _ = io.WriteString(conn, request)
		if answer, err := io.ReadAll(conn); len(answer) > 0 || errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("%s: got %q, %v", name, answer, err)
		}
		_ = conn.Close()
	}
	publishSingly(t, brokertest.Connect(t, topics.Config{Brokers: []string{address}}), 1)
}
