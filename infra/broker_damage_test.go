package infra_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"utter/infra"
	"utter/internal/testkit/brokertest"
	"utter/topics"
)

// listed has the offset and UUID of each record of the topic t.
func listed(t *testing.T, client *topics.Client) string {
	var records []string
	for _, msg := range brokertest.Read(t, client, "t") {
		records = append(records, fmt.Sprint(topics.EnvelopeOf(msg).Offset, ":", msg.UUID))
	}
	return strings.Join(records, " ")
}

func logged(config infra.BrokerConfig) (infra.BrokerConfig, *brokertest.Log) {
	log := new(brokertest.Log)
	config.Logger = slog.New(slog.NewTextHandler(log, nil))
	return config, log
}

// asAfterAKill copies a running broker's folder.
func asAfterAKill(t *testing.T, dir string) infra.BrokerConfig {
	var config infra.BrokerConfig
	brokertest.Eventually(t, func() error { // A temporary file may go while it is copied.
		config.DataDir = t.TempDir()
		return os.CopyFS(config.DataDir, os.DirFS(dir))
	})
	return config
}

func TestOffsetsNeverGoBack(t *testing.T) {
	config := infra.BrokerConfig{DataDir: t.TempDir()}
	client, stop := start(t, config, time.Millisecond)
	publishSingly(t, client, 3)
	stop()
	time.Sleep(2 * time.Millisecond)
	_, stop = start(t, config, 0) // This empties the log.
	killed := asAfterAKill(t, config.DataDir)
	stop()
	firstRelease := asAfterAKill(t, config.DataDir)
	_ = os.Remove(filepath.Join(firstRelease.DataDir, "offsets.json"))

	for name, config := range map[string]infra.BrokerConfig{"stopped": config, "killed": killed, "without a ledger": firstRelease} {
		config, log := logged(config)
		_, stop := start(t, config, 0)
		stop()
		client, _ := start(t, config, 0)
		publishSingly(t, client, 1)
		if got := listed(t, client); got != "3:0" || log.String() != "" {
			t.Errorf("%s: the log has %q, and the broker said %q", name, got, log)
		}
	}
}

func TestRecordsThatAClientDeletedAreNotLost(t *testing.T) {
	config := infra.BrokerConfig{DataDir: t.TempDir(), Listen: brokertest.Local(brokertest.FreePort(t))}
	client, _ := start(t, config, 0)
	publishSingly(t, client, 3)
	brokertest.DeleteRecords(t, config.Listen, "shop.t", 3)
	killed, log := logged(asAfterAKill(t, config.DataDir))
	client, _ = start(t, killed, 0)
	publishSingly(t, client, 1)
	if got := listed(t, client); got != "3:0" || log.String() != "" {
		t.Errorf("the log has %q, and the broker said %q", got, log)
	}
}

func TestDamageCostsOnlyTheRecordsThatItHits(t *testing.T) {
	whole := infra.BrokerConfig{DataDir: t.TempDir(), Listen: brokertest.Local(brokertest.FreePort(t))}
	client, stop := start(t, whole, 0)
	publishSingly(t, client, 1)
	first, _ := os.ReadFile(filepath.Join(whole.DataDir, "logs/partitions/shop.t-0/0.dat"))
	size := len(first)
	stop()
	whole.DataDir = t.TempDir()
	client, stop = start(t, whole, 0)
	brokertest.CreateTopic(t, whole.Listen, "shop.t", "segment.bytes", fmt.Sprint(3*size))
	publishSingly(t, client, 9)
	commit(t, client, 1)
	stop()

	overwrite := func(at int) func([]byte) []byte {
		return func(data []byte) []byte { copy(data[at:], "\x7f\x7f\x7f\x7f"); return data }
	}
	remove := func([]byte) []byte { return nil }
	for name, c := range map[string]struct {
		segment    string
		damage     func([]byte) []byte
		want, lost string
	}{
		"a value":            {"3.dat", overwrite(2*size - 20), "0 1 2 3 5 6 7 8", "records=1 offset=4"},
		"a size":             {"3.dat", overwrite(8), "0 1 2 4 5 6 7 8", "records=1 offset=3"},
		"an offset":          {"3.dat", overwrite(size + 2), "0 1 2 3 4 5 6 7 8", ""},
		"the last record":    {"6.dat", overwrite(3*size - 20), "0 1 2 3 4 5 6 7", "records=1 offset=8"},
		"a cut":              {"6.dat", func(data []byte) []byte { return data[:size+9] }, "0 1 2 3 4 5 6", "records=2 offset=7"},
		"a torn write":       {"6.dat", func(data []byte) []byte { return append(data, data[:30]...) }, "0 1 2 3 4 5 6 7 8", ""},
		"the first segment":  {"0.dat", remove, "3 4 5 6 7 8", "records=3 offset=0"},
		"a middle segment":   {"3.dat", remove, "0 1 2 6 7 8", "records=3 offset=3"},
		"the last segment":   {"6.dat", remove, "0 1 2 3 4 5", "records=3 offset=6"},
		"the whole log":      {"", remove, "", "records=9 offset=0"},
		"an emptied segment": {"3.dat", func(data []byte) []byte { return data[:0] }, "0 1 2 6 7 8", "records=3 offset=3"},
	} {
		t.Run(name, func(t *testing.T) {
			config, log := logged(asAfterAKill(t, whole.DataDir))
			path := filepath.Join(config.DataDir, "logs/partitions/shop.t-0", c.segment)
			data, _ := os.ReadFile(path)
			if data = c.damage(data); data == nil {
				_ = os.RemoveAll(path)
			} else {
				_ = os.WriteFile(path, data, 0o600)
			}
			client, stop := start(t, config, 0)
			publishSingly(t, client, 1)
			stop()
			said := log.String()
			if strings.Contains(said, "records are missing") != (c.lost != "") || !strings.Contains(said, c.lost) ||
				strings.Contains(said, "had not read") != (c.lost != "") {
				t.Errorf("the broker said %q, want %q", said, c.lost)
			}
			if len(data) > 0 {
				copies, _ := filepath.Glob(filepath.Join(config.DataDir, "damaged/*/shop.t-0", c.segment))
				if kept, _ := os.ReadFile(strings.Join(copies, "")); !bytes.Equal(kept, data) {
					t.Errorf("the damaged file is not kept: %q", copies)
				}
			}
			var want string
			for number := range strings.FieldsSeq(c.want) {
				want += number + ":" + number + " "
			}
			client, _ = start(t, config, 0)
			if got := listed(t, client); got != want+"9:0" || log.String() != said {
				t.Errorf("the log has %q, and at its second start the broker said %q", got, log.String()[len(said):])
			}
		})
	}
}

func TestBrokerRefusesAFolderThatLacksItsLists(t *testing.T) {
	for want, change := range map[string]func(dir string) error{
		"topics.json": func(dir string) error { return os.Remove(filepath.Join(dir, "logs/topics.json")) },
		"meta.json":   func(dir string) error { return os.Remove(filepath.Join(dir, "logs/meta.json")) },
		"version 2": func(dir string) error {
			return os.WriteFile(filepath.Join(dir, "offsets.json"), []byte(`{"version":2}`), 0o600)
		},
		"is damaged": func(dir string) error {
			return os.WriteFile(filepath.Join(dir, "offsets.json"), []byte(`{"vers`), 0o600)
		},
	} {
		config := asAfterAKill(t, "testdata/data-1")
		if err := change(config.DataDir); err != nil {
			t.Fatal(err)
		}
		if _, err := infra.StartBroker(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestBrokerReadsTheGoldenLedger(t *testing.T) {
	config, log := logged(asAfterAKill(t, "testdata/data-1"))
	golden, _ := os.ReadFile("testdata/offsets-1.golden")
	_ = os.WriteFile(filepath.Join(config.DataDir, "offsets.json"), golden, 0o600)
	client, _ := start(t, config, 0)
	publishSingly(t, client, 1)
	if got := listed(t, client); got != "1:1 2:2 5:0" || !strings.Contains(log.String(), "records=2 offset=3") {
		t.Errorf("the log has %q, and the broker said %q", got, log)
	}
}

func TestRetentionStopsAtTheFirstFreshRecord(t *testing.T) {
	config := infra.BrokerConfig{DataDir: t.TempDir(), Listen: brokertest.Local(brokertest.FreePort(t))}
	client, stop := start(t, config, 0)
	longAgo := time.Now().Add(-9 * 24 * time.Hour)
	brokertest.CreateTopic(t, config.Listen, "shop.t")
	brokertest.CreateTopic(t, config.Listen, "shop.compacted", "cleanup.policy", "compact")
	brokertest.CreateTopic(t, config.Listen, "shop.small", "retention.bytes", "250")
	for _, at := range []time.Time{longAgo, longAgo, longAgo, time.Now(), time.Now(), longAgo} {
		brokertest.PublishDated(t, config.Listen, "shop.t", at)
		brokertest.PublishDated(t, config.Listen, "shop.compacted", at)
		brokertest.PublishDated(t, config.Listen, "shop.small", time.Now())
	}
	commit(t, client, 1)
	stop()

	config, log := logged(config)
	client, _ = start(t, config, 0)
	for topic, want := range map[string]int{"t": 3, "compacted": 6, "small": 3} {
		if got := len(brokertest.Read(t, client, topic)); got != want {
			t.Errorf("%s has %d records, want %d", topic, got, want)
		}
	}
	if !strings.Contains(log.String(), `had not read" group=g topic=shop.t partition=0 records=2`) {
		t.Errorf("the broker said %q", log)
	}
}
