// Package brokertest gives tests brokers on loopback, ways to break them, and
// stages that need no model.
package brokertest

import (
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"utter/infra"
	"utter/topics"
)

// Heavy skips a test that needs minutes, Java or other programs, unless CI=true.
func Heavy(t testing.TB, why string) {
	t.Helper()
	if !InCI() {
		t.Skipf("%s; set CI=true to run it", why)
	}
}

// InCI reports whether heavy tests run.
func InCI() bool { return os.Getenv("CI") == "true" }

// Path returns the path of a file of the repository.
func Path(rel string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "..", filepath.FromSlash(rel))
}

// Embedded starts the embedded broker in memory and returns its address.
func Embedded(t testing.TB) string {
	t.Helper()
	broker, err := infra.StartBroker(infra.BrokerConfig{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = broker.Close() })
	return broker.Addr()
}

// StartKafka starts Apache Kafka on a port from FreePort. It does not wait for it.
func StartKafka(t testing.TB, port int, properties ...string) *Process {
	t.Helper()
	Heavy(t, "needs Java and Maven for Apache Kafka")
	script := Path("infra/kafka/kafka.sh")
	if out, err := exec.Command(script, "fetch").CombinedOutput(); err != nil {
		t.Fatalf("cannot fetch Kafka: %v\n%s", err, out)
	}
	return Start(t, nil, script, append([]string{"start", t.TempDir(), strconv.Itoa(port)}, properties...)...)
}

// Kafka starts Apache Kafka and returns its address once it answers.
func Kafka(t testing.TB) string {
	t.Helper()
	port := FreePort(t)
	StartKafka(t, port)
	// The first use of a group makes Kafka set up its coordinator, which takes a while.
	if _, err := Connect(t, topics.Config{Brokers: []string{Local(port)}}).Lag(t.Context(), "warm-up", "warm-up"); err != nil {
		t.Fatal(err)
	}
	return Local(port)
}

// OnBoth runs a test against the embedded broker and against Apache Kafka.
func OnBoth(t *testing.T, test func(t *testing.T, broker string)) {
	t.Run("embedded", func(t *testing.T) { test(t, Embedded(t)) })
	t.Run("kafka", func(t *testing.T) { test(t, Kafka(t)) })
}

// SkipEmbedded ends the embedded half of a test under OnBoth.
func SkipEmbedded(t *testing.T, why string) {
	t.Helper()
	if strings.Contains(t.Name(), "/embedded") {
		t.Skip("the embedded broker " + why)
	}
}

// Local is the loopback address of a port.
func Local(port int) string { return fmt.Sprint("127.0.0.1:", port) }

// Connect returns a client, by default with a prefix of its own.
func Connect(t testing.TB, config topics.Config) *topics.Client {
	t.Helper()
	if config.Prefix == "" {
		config.Prefix = rand.Text()
	}
	config.ConnectTimeout = Patience
	client, err := topics.Connect(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	return client
}

// Patience is how long a test waits for anything. It is far more than a loaded machine needs.
const Patience = 4 * time.Minute

// Eventually waits until check returns nil.
func Eventually(t testing.TB, check func() error) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(min(10*time.Millisecond+time.Since(start)/10, 500*time.Millisecond)) {
		err := check()
		if err == nil {
			return
		}
		if time.Since(start) > Patience {
			t.Fatalf("still after %v: %v", Patience, err)
		}
	}
}
