package ngram

import (
	"encoding/binary"
	"errors"
	"math"
	"math/bits"
	"slices"
)

const emptySlot = math.MaxUint32

// bucketsFor fills a table to 96%, a little under what two choices of four slots allow.
func bucketsFor(grams int) uint32 { return uint32(grams*100/96/bucketSlots + 1) }

// plan is what must be known of a trie to lay it out.
type plan struct {
	headers         []tableHeader
	textBytes       int
	contexts        [][]bool
	probs, backoffs [][]float32
}

func (t *trie) plan() *plan {
	p := &plan{contexts: t.contexts()}
	for _, token := range t.tokens {
		p.textBytes += len(token)
	}
	for n, level := range t.levels {
		probs, backoffs := make([]float32, len(level)), []float32(nil)
		for i, g := range level {
			if probs[i] = g.prob; p.contexts[n] != nil && p.contexts[n][i] {
				backoffs = append(backoffs, g.backoff)
			}
		}
		h := tableHeader{Grams: uint32(len(level)), Contexts: uint32(len(backoffs))}
		p.probs, p.backoffs = append(p.probs, distinctValues(probs)), append(p.backoffs, distinctValues(backoffs))
		h.ProbCodes, h.BackoffCodes = uint32(len(p.probs[n])), uint32(len(p.backoffs[n]))
		if n > 0 {
			h.Buckets = bucketsFor(len(level))
		}
		p.headers = append(p.headers, h)
	}
	return p
}

func (p *plan) size() int {
	_, size := layOut(nil, uint32(p.textBytes), p.headers)
	return int(size)
}

// encode writes the trie in the flat form.
func (t *trie) encode() (*Model, error) {
	p := t.plan()
	if uint64(p.textBytes) > math.MaxUint32 {
		return nil, errors.New("the vocabulary is over the limit of 4 GiB")
	}
	for {
		m, _ := layOut(make([]byte, p.size()), uint32(p.textBytes), p.headers)
		if n, ok := t.fillTables(m, p); !ok {
			p.headers[n].Buckets += p.headers[n].Buckets/64 + 1
			continue
		}
		m.vocabulary.fill(t.tokens)
		h := header{
			Magic: [8]byte([]byte(magic)), Version: version, Size: uint64(len(m.data)),
			Order: uint32(len(p.headers)), TextBytes: uint32(p.textBytes),
		}
		written, err := binary.Encode(m.data, binary.LittleEndian, h)
		if err != nil {
			return nil, err
		}
		if _, err := binary.Encode(m.data[written:], binary.LittleEndian, p.headers); err != nil {
			return nil, err
		}
		binary.LittleEndian.PutUint32(m.data[checkedFrom-4:], checksum(m.data))
		return m, nil
	}
}

// fillTables fails with the level whose table needs more buckets.
func (t *trie) fillTables(m *Model, p *plan) (int, bool) {
	var shorterContexts []uint32
	for n, level := range t.levels {
		table := &m.tables[n]
		locate := func(i uint32) (uint64, uint32, uint32) {
			return table.locate(shorterContexts[level[i].parent], level[i].word)
		}
		occupants := slices.Repeat([]uint32{emptySlot}, int(table.slots))
		for i := range uint32(len(level)) {
			if n == 0 {
				occupants[i] = i
			} else if !insert(occupants, i, locate) {
				return n, false
			}
		}
		probCode, backoffCode := table.probCodes.fill(p.probs[n]), table.backoffCodes.fill(p.backoffs[n])
		contexts, next := make([]uint32, len(level)), uint32(0)
		for slot, i := range occupants {
			if i == emptySlot {
				continue
			}
			at := table.restAt(uint32(slot))
			if n > 0 {
				tag, first, _ := locate(i)
				if first != uint32(slot/bucketSlots) {
					tag++
				}
				table.entries.put(table.leadAt(uint32(slot)), tag&(1<<leadBits-1))
				table.entries.put(at, tag>>leadBits)
			}
			table.entries.put(at+uint64(table.tagBits), probCode(level[i].prob))
			if p.contexts[n] != nil && p.contexts[n][i] {
				table.index[slot/32*8+slot%32/8] |= 1 << (slot % 8)
				table.backoffs.put(uint64(next)*uint64(table.backoffBits), backoffCode(level[i].backoff))
				contexts[i], next = next, next+1
			}
		}
		countBits(table.index)
		shorterContexts = contexts
	}
	return 0, true
}

// insert places an n-gram, and moves others to their other bucket until one finds room.
func insert(occupants []uint32, i uint32, locate func(uint32) (uint64, uint32, uint32)) bool {
	const mostMoves = 2000
	from := uint32(emptySlot)
	for move := range uint64(mostMoves) {
		_, first, second := locate(i)
		for _, bucket := range [2]uint32{first, second} {
			slots := occupants[bucket*bucketSlots:][:bucketSlots]
			if free := slices.Index(slots, emptySlot); free >= 0 {
				slots[free] = i
				return true
			}
		}
		if from == first {
			first = second
		}
		victim := first*bucketSlots + uint32(mix(uint64(i)<<16|move)>>32)%bucketSlots
		i, occupants[victim], from = occupants[victim], i, first
	}
	return false
}

func countBits(index []byte) {
	var before uint32
	for at := 0; at < len(index); at += 8 {
		binary.LittleEndian.PutUint32(index[at+4:], before)
		before += uint32(bits.OnesCount32(binary.LittleEndian.Uint32(index[at:])))
	}
}
