package brokerdata

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"utter/internal/formats/files"
)

// mender goes through the segments of one partition.
type mender struct {
	*Partition
	dir, keepDir string
	// compacted says that offsets may be absent by right.
	compacted bool
	// known is what the log held when it was last seen, and next the offset that is due.
	known Range
	next  int64
}

func (m *mender) mend() error {
	bases, err := m.segments()
	if err != nil {
		return err
	}
	m.consultSnapshot()
	switch {
	case len(bases) > 0 && (m.known.End == 0 || m.compacted || bases[0] < m.known.Start):
		m.next = bases[0]
	case len(bases) == 0 && m.known.Start == m.known.End:
		m.next = max(m.known.End-1, 0) // All has expired, and one placeholder carries the offset.
	default:
		m.next = m.known.Start
	}
	for i, base := range bases {
		if m.compacted {
			m.next = max(m.next, base)
		}
		if err := m.fillUpTo(base); err != nil {
			return err
		}
		limit := int64(math.MaxInt64)
		if i+1 < len(bases) {
			limit = bases[i+1]
		}
		if err := m.mendSegment(base, limit); err != nil {
			return err
		}
	}
	m.Start = m.known.Start
	return m.fillUpTo(m.known.End)
}

func (m *mender) segments() (bases []int64, err error) {
	entries, err := os.ReadDir(m.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if name, found := strings.CutSuffix(entry.Name(), ".dat"); found {
			if base, err := strconv.ParseInt(name, 10, 64); err == nil {
				bases = append(bases, base)
			}
		}
	}
	slices.Sort(bases)
	return bases, err
}

func (m *mender) snapshotPath() string { return filepath.Join(m.dir, "snapshot.json") }

// consultSnapshot adds what kfake noted at its last clean stop, which is all that a folder without a ledger has.
func (m *mender) consultSnapshot() {
	var snapshot struct {
		Start int64 `json:"log_start_offset"`
		End   int64 `json:"high_watermark"`
	}
	if readJSON(m.snapshotPath(), &snapshot) == nil {
		m.known = Range{max(m.known.Start, snapshot.Start), max(m.known.End, snapshot.End)}
	}
}

// skipTo notes the offsets from next on as lost, and returns what stands in for them.
func (m *mender) skipTo(offset int64) []batch {
	gap := Range{m.next, offset}
	if lost := (Range{max(gap.Start, m.known.Start), gap.End}); lost.Start < lost.End {
		m.Lost = append(m.Lost, lost)
	}
	m.next = max(m.next, offset)
	return placeholders(gap)
}

func (m *mender) fillUpTo(offset int64) error {
	if base := m.next; base < offset {
		return m.writeSegment(base, m.skipTo(offset))
	}
	return nil
}

// mendSegment keeps every sound batch below limit, also those behind a damaged one.
func (m *mender) mendSegment(base, limit int64) error {
	data, err := os.ReadFile(m.path(base, ".dat"))
	if err != nil {
		return err
	}
	var kept []batch
	var damaged, inStep = false, true
	for rest := data; len(rest) > 0; {
		b := batchAt(rest)
		if b != nil && inStep && b.first() != m.next && (!m.compacted || b.first() < m.next || b.first() >= limit) {
			b, damaged = slices.Clone(b), true // The checksum does not cover the offset.
			binary.BigEndian.PutUint64(b, uint64(m.next))
		}
		if b == nil || !inStep && (b.first() < m.next || b.end() > limit || b.first()-m.next > math.MaxInt32) {
			rest, damaged, inStep = rest[1:], true, false
			continue
		}
		if !inStep {
			kept = append(kept, m.skipTo(b.first())...)
		}
		kept, m.next, rest, inStep = append(kept, b), b.end(), rest[len(b):], true
	}
	if !damaged {
		return nil
	}
	keptAs := filepath.Join(m.keepDir, filepath.Base(m.path(base, ".dat")))
	if err := errors.Join(os.MkdirAll(m.keepDir, 0o700), files.WriteAtomic(keptAs, data)); err != nil {
		return fmt.Errorf("cannot keep a copy of a damaged log: %w", err)
	}
	m.KeptIn = m.keepDir
	return m.writeSegment(base, kept)
}

func (m *mender) path(base int64, extension string) string {
	return filepath.Join(m.dir, strconv.FormatInt(base, 10)+extension)
}

func (m *mender) writeSegment(base int64, batches []batch) error {
	var data, index bytes.Buffer
	for _, b := range batches {
		data.Write(b)
		index.Write(b.indexEntry())
	}
	if err := os.MkdirAll(m.dir, 0o755); err != nil {
		return err
	}
	if err := files.WriteAtomic(m.path(base, ".idx"), index.Bytes()); err != nil {
		return err
	}
	return files.WriteAtomic(m.path(base, ".dat"), data.Bytes())
}
