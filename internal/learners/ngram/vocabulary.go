package ngram

import "math/bits"

// vocabulary maps tokens to words by linear probing. Unknown marks an empty slot.
type vocabulary struct {
	text                 []byte
	offsets, slots       packed
	offsetBits, wordBits uint32
	words, slotCount     uint64
}

func (v *vocabulary) layOut(s *sections, words, textBytes uint32) {
	v.words, v.slotCount = uint64(words), uint64(words)*3/2
	v.offsetBits, v.wordBits = bitsFor(uint64(textBytes)), bitsFor(v.words-1)
	v.text = s.next(uint64(textBytes))
	v.offsets = s.next(packedSize(v.words+1, v.offsetBits))
	v.slots = s.next(packedSize(v.slotCount, v.wordBits))
}

func (v *vocabulary) token(w Word) []byte {
	at := uint64(w) * uint64(v.offsetBits)
	end := min(v.offsets.get(at+uint64(v.offsetBits), v.offsetBits), uint64(len(v.text)))
	return v.text[min(v.offsets.get(at, v.offsetBits), end):end]
}

func (v *vocabulary) find(token string) Word {
	w, _ := v.probe(token)
	return w
}

// findAll is find for each token. It first reads all their first slots, which mostly hold the word.
func (v *vocabulary) findAll(words []Word, tokens []string) []Word {
	for _, token := range tokens {
		words = append(words, Word(min(v.slots.get(v.home(token)*uint64(v.wordBits), v.wordBits), v.words-1)))
	}
	for i, token := range tokens {
		if w := &words[len(words)-len(tokens)+i]; *w != Unknown && string(v.token(*w)) != token {
			*w = v.find(token)
		}
	}
	return words
}

func (v *vocabulary) home(token string) uint64 {
	hash := uint64(0xcbf29ce484222325) // FNV-1a
	for i := range len(token) {
		hash = (hash ^ uint64(token[i])) * 0x100000001b3
	}
	slot, _ := bits.Mul64(mix(hash), v.slotCount)
	return slot
}

// probe returns the token's slot, or Unknown and the empty slot where it belongs.
func (v *vocabulary) probe(token string) (Word, uint64) {
	slot := v.home(token)
	for range v.slotCount {
		w := v.slots.get(slot*uint64(v.wordBits), v.wordBits)
		if Word(w) == Unknown || w >= v.words {
			break
		}
		if string(v.token(Word(w))) == token {
			return Word(w), slot
		}
		if slot++; slot == v.slotCount {
			slot = 0
		}
	}
	return Unknown, slot
}

func (v *vocabulary) fill(tokens []string) {
	end := 0
	for w, token := range tokens {
		end += copy(v.text[end:], token)
		v.offsets.put(uint64(w+1)*uint64(v.offsetBits), uint64(end))
	}
	for w, token := range tokens {
		_, slot := v.probe(token)
		v.slots.put(slot*uint64(v.wordBits), uint64(w))
	}
}

func mix(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	return (x ^ x>>32) * 0xd6e8feb86659fd93
}
