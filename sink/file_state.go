package sink

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"utter/internal/formats/files"
	"utter/topics"
)

// fileState is PATH.state: the first Bytes of the file at PATH hold the topic
// below Offsets. It is replaced whole, after those bytes are on disk.
// The first release writes none of the optional fields, and ignores them.
type fileState struct {
	Version int            `json:"version"`
	Topic   string         `json:"topic"`
	Format  string         `json:"format"`
	Bytes   int64          `json:"bytes"`
	Offsets topics.Offsets `json:"offsets"`
	// TopicID names the topic that Offsets count in.
	TopicID string `json:"topic_id,omitempty"`
	// Tail is the SHA-256 of the last tailBytes below Bytes, and tells the file from another.
	Tail string `json:"tail,omitempty"`
	// Closed says that the sink ended with nothing written past Bytes.
	Closed bool `json:"closed,omitempty"`
}

const (
	fileStateVersion = 1
	tailBytes        = 4096
)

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
		state.Bytes, state.Tail = 0, ""
		return state, nil
	}
	return state, state.checkOwn(path, info.Size())
}

// checkOwn makes sure that the file is the one that the state speaks of.
func (s fileState) checkOwn(path string, size int64) error {
	const remedy = "move it away to go on in a new file"
	if size < s.Bytes || size > s.Bytes && s.Closed {
		return fmt.Errorf("%s has %d bytes, but %d were written; %s", path, size, s.Bytes, remedy)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	tail, err := readTail(file, s.Bytes)
	if err == nil && len(tail) > 0 && (tail[len(tail)-1] != '\n' || s.Tail != "" && s.Tail != digest(tail)) {
		err = fmt.Errorf("%s is not the file that was written; %s", path, remedy)
	}
	return err
}

func readTail(file io.ReaderAt, end int64) ([]byte, error) {
	tail := make([]byte, min(end, tailBytes))
	_, err := file.ReadAt(tail, end-int64(len(tail)))
	return tail, err
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func saveFileState(path string, state fileState) error {
	text, err := json.Marshal(state)
	if err != nil {
		return err
	}
	return files.WriteAtomic(path+".state", append(text, '\n'))
}
