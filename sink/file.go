package sink

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"

	"github.com/gofrs/flock"

	"utter/schemas"
	"utter/topics"
)

// File is an Output that goes on after a crash with no gap and no duplicate,
// if its Consumer reads the span from Resume.
type File struct {
	Output
	file *os.File
	lock *flock.Flock
	// state is as last saved, and topicID is for the next.
	state   fileState
	topicID string
}

// OpenFile moves what was written after the last flush to PATH.cut. If the file has
// been moved away, it starts a new one where that one ended. It refuses another file in its place.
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
	f.state.Closed, f.topicID = false, f.state.TopicID
	// Saved before the file is made: a new, empty file must never meet the old one's size.
	if err := saveFileState(path, f.state); err != nil {
		return nil, err
	}
	if f.file, err = os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o666); err != nil {
		return nil, err
	}
	if err := f.cutBack(); err != nil {
		return nil, err
	}
	f.Output, err = NewStream(f.file, format)
	return f, err
}

// cutBack keeps what it cuts, since after a crash nothing proves that the sink wrote it.
func (f *File) cutBack() error {
	info, err := f.file.Stat()
	if err != nil {
		return err
	}
	if extra := info.Size() - f.state.Bytes; extra > 0 {
		cut, err := os.OpenFile(f.file.Name()+".cut", os.O_CREATE|os.O_WRONLY|os.O_APPEND, info.Mode().Perm())
		if err != nil {
			return err
		}
		_, err = io.Copy(cut, io.NewSectionReader(f.file, f.state.Bytes, extra))
		if err := errors.Join(err, cut.Sync(), cut.Close()); err != nil {
			return err
		}
		if err := f.file.Truncate(f.state.Bytes); err != nil {
			return err
		}
	}
	_, err = f.file.Seek(0, io.SeekEnd)
	return err
}

// Resume returns the offsets to go on from.
func (f *File) Resume() topics.Offsets { return f.state.Offsets }

func (f *File) isPlain() bool              { return f.state.Format != "json" }
func (f *File) followedTopic() string      { return f.topicID }
func (f *File) followTopic(topicID string) { f.topicID = topicID }

func (f *File) writeEnveloped(record schemas.Record, envelope topics.Envelope) error {
	return writeEnveloped(f.Output, record, envelope)
}

// Flush syncs the file and then notes how far it reaches.
func (f *File) Flush(next topics.Offsets) (err error) {
	if err := f.Output.Flush(next); err != nil {
		return err
	}
	if err := f.file.Sync(); err != nil {
		return err
	}
	state := f.state
	state.Offsets, state.TopicID = maps.Clone(next), f.topicID
	if state.Bytes, err = f.file.Seek(0, io.SeekCurrent); err != nil {
		return err
	}
	tail, err := readTail(f.file, state.Bytes)
	if err != nil {
		return err
	}
	state.Tail = digest(tail)
	if err := saveFileState(f.file.Name(), state); err != nil {
		return err
	}
	f.state = state
	return nil
}

// Close does not flush, since it does not know the offsets.
func (f *File) Close() (err error) {
	if f.file != nil {
		if written, seekErr := f.file.Seek(0, io.SeekCurrent); seekErr == nil && f.Output != nil && written == f.state.Bytes {
			f.state.Closed = true
			err = saveFileState(f.file.Name(), f.state)
		}
		err = errors.Join(err, f.file.Close())
	}
	return errors.Join(err, f.lock.Unlock())
}
