package ngram

import (
	"encoding/binary"
	"math/bits"
)

const bucketSlots = 4

// table holds the n-grams of one length. A unigram's slot is its word. A longer
// n-gram is a pair of its context's number and its last word, in a cuckoo hash
// table: it lies in one of two buckets, so a look-up reads two cache lines at most.
//
// An entry is a tag and a probability. The bucket implies the context's number
// modulo the number of buckets, so the tag holds only the quotient, the word and
// which of the two buckets this is. That is as small as a trie, and still exact.
//
// Most n-grams are the context of none. Those that are have a bit in index, and
// their rank there is their number, which also finds their back-off weight.
type table struct {
	tableHeader
	slots                                     uint64
	quotients                                 uint64
	tagBits, probBits, entryBits, backoffBits uint32
	entries, backoffs                         packed
	probCodes, backoffCodes                   codebook
	// index has 8 bytes for each 32 slots: their bits, and the count of all bits before.
	index []byte
}

func (t *table) layOut(s *sections, h tableHeader, words, shorterContexts uint32, longest bool) {
	t.tableHeader, t.slots = h, uint64(h.Grams)
	if h.Buckets > 0 {
		t.slots = uint64(h.Buckets) * bucketSlots
		t.quotients = uint64(shorterContexts/h.Buckets) + 1
		t.tagBits = bitsFor(uint64(words)*t.quotients) + 1
	}
	t.probBits, t.backoffBits = codeBits(h.ProbCodes), codeBits(h.BackoffCodes)
	t.entryBits = t.tagBits + t.probBits
	t.entries = s.next(packedSize(t.slots, t.entryBits))
	t.probCodes = s.next(4 * uint64(h.ProbCodes))
	if !longest {
		t.index = s.next((t.slots + 31) / 32 * 8)
		t.backoffs = s.next(packedSize(uint64(h.Contexts), t.backoffBits))
		t.backoffCodes = s.next(4 * uint64(h.BackoffCodes))
	}
}

// consistent makes sure that no query can read outside the table.
func (t *table) consistent(n int) bool {
	var contexts uint64
	for at := 0; at < len(t.index); at += 8 {
		block := binary.LittleEndian.Uint64(t.index[at:])
		if block>>32 != contexts {
			return false
		}
		contexts += uint64(bits.OnesCount32(uint32(block)))
	}
	return contexts == uint64(t.Contexts) && (t.Buckets == 0) == (n == 0) && t.tagBits <= 56 && t.slots < 1<<32
}

// locate gives an n-gram's tag in its first bucket, and both its buckets. Its tag
// in the second is one more. A tag of 0 is an empty slot.
func (t *table) locate(context uint32, w Word) (tag uint64, first, second uint32) {
	key := uint64(w)*t.quotients + uint64(context/t.Buckets) + 1
	first, second = t.shifts(key)
	home := context % t.Buckets
	return 2 * key, t.wrap(home + first), t.wrap(home + second)
}

func (t *table) shifts(key uint64) (first, second uint32) {
	hash := mix(key)
	return uint32(hash >> 32 * uint64(t.Buckets) >> 32), uint32(mix(hash) >> 32 * uint64(t.Buckets) >> 32)
}

func (t *table) wrap(bucket uint32) uint32 {
	if bucket >= t.Buckets {
		return bucket - t.Buckets
	}
	return bucket
}

func (t *table) find(context uint32, w Word) (slot uint32, found bool) {
	tag, first, second := t.locate(context, w)
	first, second = first*bucketSlots, second*bucketSlots
	// Both buckets at once, so that their cache misses overlap.
	for i := range uint32(bucketSlots) {
		a, b := t.tag(first+i), t.tag(second+i)
		if a == tag {
			return first + i, true
		}
		if b == tag+1 {
			return second + i, true
		}
	}
	return 0, false
}

// gram is the inverse of find.
func (t *table) gram(slot uint32) (context uint32, w Word, used bool) {
	tag := t.tag(slot)
	if tag < 2 {
		return 0, 0, false
	}
	key := tag / 2
	shift, second := t.shifts(key)
	if tag%2 == 1 {
		shift = second
	}
	home := t.wrap(slot/bucketSlots + t.Buckets - shift)
	return uint32((key-1)%t.quotients)*t.Buckets + home, Word((key - 1) / t.quotients), true
}

func (t *table) tag(slot uint32) uint64 {
	return t.entries.get(uint64(slot)*uint64(t.entryBits), t.tagBits)
}

func (t *table) prob(slot uint32) float32 {
	return t.probCodes.value(t.entries.get(uint64(slot)*uint64(t.entryBits)+uint64(t.tagBits), t.probBits))
}

// context is 1 + the context number of the n-gram in a slot, or 0 if it has none.
func (t *table) context(slot uint32) uint32 {
	block := binary.LittleEndian.Uint64(t.index[slot/32*8:])
	upTo := uint32(block) << (31 - slot%32)
	return (uint32(block>>32) + uint32(bits.OnesCount32(upTo))) * (upTo >> 31)
}

func (t *table) backoff(context uint32) float32 {
	return t.backoffCodes.value(t.backoffs.get(uint64(context)*uint64(t.backoffBits), t.backoffBits))
}
