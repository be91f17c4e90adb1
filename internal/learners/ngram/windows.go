package ngram

import (
	"bufio"
	"bytes"
	"container/heap"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
)

// window is the longest n-gram that starts at one place of a sentence. Each word
// is stored plus one, and zeros fill the end.
type window [MaxOrder]uint32

// shared counts the leading places at which two windows agree.
func (w *window) shared(other *window) int {
	n := 0
	for n < MaxOrder && w[n] == other[n] {
		n++
	}
	return n
}

func compareWindows(a, b window) int {
	for i := range a {
		if a[i] != b[i] {
			return int(int64(a[i]) - int64(b[i]))
		}
	}
	return 0
}

// runWindows is how many windows are sorted in memory at a time: 48 MB.
const runWindows = 1 << 21

// windowSorter is an external merge sort. In a run, a window is the number of
// places that it shares with the one before, then its other places, as varints.
type windowSorter struct {
	order, runSize int
	pending        []window
	file           *os.File
	// ends has the offset after each run in file; last is the run that stays in memory.
	ends []int64
	last []byte
}

func (s *windowSorter) add(w window) error {
	if s.pending = append(s.pending, w); len(s.pending) < s.runSize {
		return nil
	}
	var err error
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "utter-lm-*"); err != nil {
			return fmt.Errorf("make a temporary file for the counts: %w", err)
		}
		// Where an open file can be removed, not even a kill leaves it behind.
		_ = os.Remove(s.file.Name())
		s.ends = []int64{0}
	}
	s.sortPending()
	if _, err = s.file.Write(s.last); err != nil {
		return fmt.Errorf("write the counts to a temporary file: %w", err)
	}
	s.ends = append(s.ends, s.ends[len(s.ends)-1]+int64(len(s.last)))
	return nil
}

func (s *windowSorter) sortPending() {
	slices.SortFunc(s.pending, compareWindows)
	var previous window
	s.last = s.last[:0]
	for i := range s.pending {
		w := &s.pending[i]
		shared := min(w.shared(&previous), s.order)
		s.last = append(s.last, byte(shared))
		for _, place := range w[shared:s.order] {
			s.last = binary.AppendUvarint(s.last, uint64(place))
		}
		previous = *w
	}
	s.pending = s.pending[:0]
}

// finish ends the adding.
func (s *windowSorter) finish() {
	s.sortPending()
	s.pending = nil
}

func (s *windowSorter) close() {
	if s.file != nil {
		_ = s.file.Close()
		_ = os.Remove(s.file.Name())
	}
}

// each visits all windows in order. It can be called again.
func (s *windowSorter) each(visit func(*window)) error {
	sources := []io.Reader{bytes.NewReader(s.last)}
	for i := 1; i < len(s.ends); i++ {
		sources = append(sources, io.NewSectionReader(s.file, s.ends[i-1], s.ends[i]-s.ends[i-1]))
	}
	var open runHeap
	for _, source := range sources {
		r := &run{in: bufio.NewReaderSize(source, 1<<16)}
		if err := r.advance(s.order); err == nil {
			open = append(open, r)
		} else if !errors.Is(err, io.EOF) {
			return err
		}
	}
	for heap.Init(&open); len(open) > 0; {
		visit(&open[0].head)
		switch err := open[0].advance(s.order); {
		case err == nil:
			heap.Fix(&open, 0)
		case errors.Is(err, io.EOF):
			heap.Pop(&open)
		default:
			return err
		}
	}
	return nil
}

type run struct {
	in   *bufio.Reader
	head window
}

func (r *run) advance(order int) error {
	shared, err := r.in.ReadByte()
	for i := int(shared); i < order && err == nil; i++ {
		var place uint64
		place, err = binary.ReadUvarint(r.in)
		r.head[i] = uint32(place)
	}
	return err
}

type runHeap []*run

func (h *runHeap) Len() int           { return len(*h) }
func (h *runHeap) Less(i, j int) bool { return compareWindows((*h)[i].head, (*h)[j].head) < 0 }
func (h *runHeap) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *runHeap) Push(any)           {} // runs only leave

func (h *runHeap) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}
