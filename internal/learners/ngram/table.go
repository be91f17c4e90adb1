package ngram

import (
	"encoding/binary"
	"math/bits"
)

const (
	bucketSlots = 4
	// leadBits is how many of a tag's low bits stand at the start of its bucket.
	leadBits = 8
)

// table holds the n-grams of one length. A unigram's slot is its word. A longer
// n-gram is a pair of its context's number and its last word, in a cuckoo hash
// table: it lies in one of two buckets, so a look-up reads two cache lines at most.
//
// An entry is a tag and a probability. The bucket implies the context's number
// modulo the number of buckets, so the tag holds only the quotient, the word and
// which of the two buckets this is. That is as small as a trie, and still exact.
// A bucket opens with the low byte of its four tags, so that one comparison rules
// out all eight slots; the rest of each tag follows, with its probability.
//
// Most n-grams are the context of none. Those that are have a bit in index, and
// their rank there is their number, which also finds their back-off weight.
type table struct {
	tableHeader
	slots                          uint64
	quotients                      uint64
	tagBits, probBits, backoffBits uint32
	// A bucket has headBits of low bytes, and then restBits for each slot.
	headBits, restBits, bucketBits uint64
	entries, backoffs              packed
	probCodes, backoffCodes        codebook
	// index has 8 bytes for each 32 slots: their bits, and the count of all bits before.
	index []byte
}

func (t *table) layOut(s *sections, h tableHeader, words, shorterContexts uint32, longest bool) {
	t.tableHeader, t.slots = h, uint64(h.Grams)
	if h.Buckets > 0 {
		t.slots = uint64(h.Buckets) * bucketSlots
		t.quotients = uint64(shorterContexts/h.Buckets) + 1
		t.tagBits, t.headBits = max(bitsFor(uint64(words)*t.quotients)+1, leadBits)-leadBits, bucketSlots*leadBits
	}
	t.probBits, t.backoffBits = codeBits(h.ProbCodes), codeBits(h.BackoffCodes)
	t.restBits = uint64(t.tagBits + t.probBits)
	t.bucketBits = t.headBits + bucketSlots*t.restBits
	t.entries = s.next(packedSize((t.slots+bucketSlots-1)/bucketSlots, uint32(t.bucketBits)))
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
	return contexts == uint64(t.Contexts) && (t.Buckets == 0) == (n == 0) && t.tagBits+leadBits <= 56 && t.slots < 1<<32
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
	return uint32(hash >> 32 * uint64(t.Buckets) >> 32), uint32(uint64(uint32(hash>>32^hash)) * uint64(t.Buckets) >> 32)
}

// wrap takes a number under twice the buckets modulo them, with no branch to mispredict.
func (t *table) wrap(bucket uint32) uint32 {
	return min(bucket, bucket-t.Buckets)
}

func (t *table) find(context uint32, w Word) (slot uint32, found bool) {
	var p probe
	t.start(&p, context, w)
	return t.finish(&p)
}

// probe is a look-up that has asked for its two buckets.
type probe struct {
	tag, leads    uint64
	first, second uint32
}

// start has no branch, so the cache misses of several in a row overlap.
func (t *table) start(p *probe, context uint32, w Word) {
	p.tag, p.first, p.second = t.locate(context, w)
	p.leads = t.entries.get(uint64(p.first)*t.bucketBits, 32) | t.entries.get(uint64(p.second)*t.bucketBits, 32)<<32
}

func (t *table) finish(p *probe) (slot uint32, found bool) {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	tag, first, second := p.tag, p.first, p.second
	// A byte is zero where the low byte fits; a borrow may flag its neighbour too.
	differences := p.leads ^ (tag&0xff*ones + ones>>32<<32)
	for fits := (differences - ones) &^ differences & highs; fits != 0; fits &= fits - 1 {
		at := uint32(bits.TrailingZeros64(fits) / 8)
		slot = (first+at/bucketSlots*(second-first))*bucketSlots + at%bucketSlots
		if byte(differences>>(8*at&63)) == 0 && t.entries.get(t.restAt(slot), t.tagBits) == tag>>leadBits {
			return slot, true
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

func (t *table) leadAt(slot uint32) uint64 {
	return uint64(slot/bucketSlots)*t.bucketBits + uint64(slot%bucketSlots)*leadBits
}

func (t *table) restAt(slot uint32) uint64 {
	return uint64(slot/bucketSlots)*t.bucketBits + t.headBits + uint64(slot%bucketSlots)*t.restBits
}

func (t *table) tag(slot uint32) uint64 {
	return t.entries.get(t.leadAt(slot), leadBits) | t.entries.get(t.restAt(slot), t.tagBits)<<leadBits
}

func (t *table) prob(slot uint32) float32 {
	return t.probCodes.value(t.entries.get(t.restAt(slot)+uint64(t.tagBits), t.probBits))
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
