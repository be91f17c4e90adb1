package brokerdata

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Partition is what Mend found in one log.
type Partition struct {
	Topic string
	ID    int32
	// Start is the offset below which the records had been deleted on purpose.
	Start int64
	// Lost lists the offsets whose records should be there and are not.
	Lost []Range
	// KeptIn is the folder with the damaged files as they were, if there were any.
	KeptIn string
}

// Logs is kfake's part of a data folder.
func Logs(dir string) string { return filepath.Join(dir, "logs") }

// Mend rewrites the logs of a data folder so that each has all its sound records and ends no earlier than it did.
func Mend(dir string) ([]Partition, error) {
	ledger, err := loadLedger(dir)
	if err != nil {
		return nil, err
	}
	topics, err := listTopics(dir, ledger)
	if err != nil {
		return nil, err
	}
	keepDir := filepath.Join(dir, "damaged", time.Now().UTC().Format("20060102T150405.000Z"))
	var partitions []Partition
	for _, topic := range topics {
		for id := range topic.Partitions {
			name := fmt.Sprintf("%s-%d", url.PathEscape(topic.Name), id)
			m := mender{
				Partition: &Partition{Topic: topic.Name, ID: id},
				dir:       filepath.Join(Logs(dir), "partitions", name), keepDir: filepath.Join(keepDir, name),
				compacted: strings.Contains(topic.Configs["cleanup.policy"], "compact"),
			}
			if noted := ledger[topic.Name]; bytes.Equal(noted.ID, topic.ID) && int(id) < len(noted.Partitions) {
				m.known = noted.Partitions[id]
			}
			if err := m.mend(); err != nil {
				return nil, fmt.Errorf("cannot check the log %s: %w", m.dir, err)
			}
			partitions = append(partitions, *m.Partition)
		}
	}
	return partitions, nil
}

type listedTopic struct {
	Name       string
	ID         []byte
	Partitions int32
	Configs    map[string]string
}

// listTopics refuses a folder that kfake would take for a new one, and write over.
func listTopics(dir string, ledger Ledger) ([]listedTopic, error) {
	var list struct{ Topics []listedTopic }
	err := readJSON(filepath.Join(Logs(dir), "topics.json"), &list)
	if err == nil {
		_, err = os.Stat(filepath.Join(Logs(dir), "meta.json"))
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return list.Topics, err
	}
	if logs, _ := os.ReadDir(filepath.Join(Logs(dir), "partitions")); len(logs) == 0 && len(ledger) == 0 {
		return nil, nil
	}
	return nil, fmt.Errorf("the data folder has had topics, but a file is missing: %w; restore it, or name a new folder", err)
}
