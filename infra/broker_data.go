package infra

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"utter/internal/formats/files"
)

// The broker's data folder:
//
//	FORMAT        one line, dataFormat
//	LOCK          locked while a broker runs
//	logs/         kfake's files, which carry versions of their own
//	offsets.json  the range of each log, if a release has noted it; with a version of its own
//	damaged/      copies of damaged logs, which nothing reads
const dataFormat = "utter broker data 1"

// openDataDir locks the folder, which it creates if need be.
func openDataDir(dir string) (unlock func() error, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	formatFile := filepath.Join(dir, "FORMAT")
	format, err := os.ReadFile(formatFile)
	isNew := errors.Is(err, fs.ErrNotExist)
	switch found := strings.TrimSpace(string(format)); {
	case isNew:
		err = checkUnused(dir)
	case err == nil && found != dataFormat:
		err = fmt.Errorf("%s says %.40q, and this release reads %q; use the release that wrote it", formatFile, found, dataFormat)
	}
	if err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, "LOCK"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot lock the data folder: %w", err)
	} else if !locked {
		return nil, fmt.Errorf("the data folder %s is in use by another broker", dir)
	}
	if isNew {
		if err := files.WriteAtomic(formatFile, []byte(dataFormat+"\n")); err != nil {
			return nil, errors.Join(err, lock.Unlock())
		}
	}
	return lock.Unlock, nil
}

// checkUnused keeps the broker out of a folder of someone's files. What a fresh
// volume or an interrupted first start leaves does not count.
func checkUnused(dir string) error {
	entries, err := os.ReadDir(dir)
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		name := entry.Name()
		return name != "LOCK" && name != "lost+found" && name[0] != '.' && !strings.HasPrefix(name, "FORMAT")
	}) {
		return fmt.Errorf("%s holds other files and is no broker's data folder; name an empty or new one", dir)
	}
	return err
}
