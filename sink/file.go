package sink

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/gofrs/flock"

	"utter/internal/formats/files"
	"utter/topics"
)

// fileState is PATH.state: the first Bytes of the file at PATH hold the topic
// below Offsets. It is replaced whole, after those bytes are on disk.
type fileState struct {
	Version int            `json:"version"`
	Topic   string         `json:"topic"`
	Format  string         `json:"format"`
	Bytes   int64          `json:"bytes"`
	Offsets topics.Offsets `json:"offsets"`
}

const fileStateVersion = 1

// File is an Output that goes on after a crash with no gap and no duplicate,
// if its Consumer reads the span from Resume.
type File struct {
	Output
	file  *os.File
	lock  *flock.Flock
	state fileState
}

// OpenFile cuts off what was written after the last flush. If the file has been
// moved away, it starts a new one where that one ended.
func OpenFile(path, topic, format string) (_ *File, err error) {
	f := &File{lock: flock.New(path + ".lock")}
	if locked, err := f.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot lock the output: %w", err)
	} else if !locked {
		return nil, fmt.Errorf("%s is being written by another sink", path)
	}
	defer func() {
		if err != nil {
			_ = f.Close()
		}
	}()
	if f.state, err = loadFileState(path, fileState{Version: fileStateVersion, Topic: topic, Format: format}); err != nil {
		return nil, err
	}
	// Saved before the file is made: a new, empty file must never meet the old one's size.
	if err := saveFileState(path, f.state); err != nil {
		return nil, err
	}
	if f.file, err = os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o666); err != nil {
		return nil, err
	}
	if err := f.file.Truncate(f.state.Bytes); err != nil {
		return nil, err
	}
	if _, err := f.file.Seek(0, io.SeekEnd); err != nil {
		return nil, err
	}
	f.Output, err = NewStream(f.file, format)
	return f, err
}

func loadFileState(path string, fresh fileState) (state fileState, err error) {
	info, err := os.Stat(path)
	missing := errors.Is(err, fs.ErrNotExist)
	if err != nil && !missing {
		return state, err
	}
	text, err := os.ReadFile(path + ".state")
	switch {
	case errors.Is(err, fs.ErrNotExist) && (missing || info.Size() == 0):
		return fresh, nil
	case errors.Is(err, fs.ErrNotExist):
		return state, fmt.Errorf("%s exists but has no .state file beside it; name a new file", path)
	case err != nil:
		return state, err
	}
	switch err := json.Unmarshal(text, &state); {
	case state.Version > fileStateVersion:
		return state, fmt.Errorf("%s.state has version %d, and this release reads %d; use a later release",
			path, state.Version, fileStateVersion)
	case err != nil || state.Version < 1 || state.Bytes < 0:
		return state, fmt.Errorf("%s.state is damaged; remove it and the file to start over", path)
	case state.Topic != fresh.Topic || state.Format != fresh.Format:
		return state, fmt.Errorf("%s holds %q as %q, not %q as %q", path, state.Topic, state.Format, fresh.Topic, fresh.Format)
	case missing:
		state.Bytes = 0
	case info.Size() < state.Bytes:
		return state, fmt.Errorf("%s has %d bytes, but %d were written; move it away to go on in a new file",
			path, info.Size(), state.Bytes)
	}
	return state, nil
}

func saveFileState(path string, state fileState) error {
	text, err := json.Marshal(state)
	if err != nil {
		return err
	}
	return files.WriteAtomic(path+".state", append(text, '\n'))
}

// Resume returns the offsets to go on from.
func (f *File) Resume() topics.Offsets { return f.state.Offsets }

// Flush syncs the file and then notes how far it reaches.
func (f *File) Flush(next topics.Offsets) (err error) {
	if err := f.Output.Flush(next); err != nil {
		return err
	}
	if err := f.file.Sync(); err != nil {
		return err
	}
	state := f.state
	state.Offsets = next
	if state.Bytes, err = f.file.Seek(0, io.SeekCurrent); err != nil {
		return err
	}
	return saveFileState(f.file.Name(), state)
}

// Close does not flush, since it does not know the offsets.
func (f *File) Close() (err error) {
	if f.file != nil {
		err = f.file.Close()
	}
	return errors.Join(err, f.lock.Unlock())
}
