// Package brokerdata looks after the embedded broker's logs while kfake does not have them
// open. By itself, kfake cuts a log at its first bad byte, and starts an empty one at offset 0.
package brokerdata

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"utter/internal/formats/files"
)

// Range is the offsets from Start to before End.
type Range struct {
	Start int64 `json:"start"`
	End   int64 `json:"end"`
}

// Topic has the range of each partition's log.
type Topic struct {
	ID         []byte  `json:"id"`
	Partitions []Range `json:"partitions"`
}

// Ledger says, apart from the logs, what each topic's should hold. It may be behind, but never ahead.
type Ledger map[string]Topic

type ledgerFile struct {
	Version int    `json:"version"`
	Topics  Ledger `json:"topics"`
}

const (
	ledgerName    = "offsets.json"
	ledgerVersion = 1
)

// Save replaces the ledger of a data folder.
func (l Ledger) Save(dir string) error {
	text, err := json.Marshal(ledgerFile{ledgerVersion, l})
	if err != nil {
		return err
	}
	return files.WriteAtomic(filepath.Join(dir, ledgerName), append(text, '\n'))
}

// loadLedger gives an empty one for a folder of the first release.
func loadLedger(dir string) (Ledger, error) {
	var file ledgerFile
	path := filepath.Join(dir, ledgerName)
	switch err := readJSON(path, &file); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case file.Version > ledgerVersion:
		return nil, fmt.Errorf("%s has version %d, and this release reads %d; use a later release", path, file.Version, ledgerVersion)
	case err != nil:
		return nil, fmt.Errorf("%w; remove it to go on with what the logs hold", err)
	}
	return file.Topics, nil
}

func readJSON(path string, into any) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, into); err != nil {
		return fmt.Errorf("%s is damaged: %w", path, err)
	}
	return nil
}
