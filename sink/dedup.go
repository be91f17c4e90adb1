package sink

import "crypto/sha256"

// DefaultMemory is how many origins of each partition a Consumer remembers.
const DefaultMemory = 50_000

// recentOrigins remembers the last origins of one partition, where all
// duplicates of a record land. Hashes keep its size independent of theirs.
type recentOrigins struct {
	limit  int
	known  map[originHash]struct{}
	ring   []originHash
	oldest int
}

type originHash [16]byte

func newRecentOrigins(limit int) *recentOrigins {
	return &recentOrigins{limit: limit, known: map[originHash]struct{}{}}
}

// add reports whether the origin is new. The empty one always is.
func (r *recentOrigins) add(origin string) bool {
	if origin == "" {
		return true
	}
	sum := sha256.Sum256([]byte(origin))
	hash := originHash(sum[:])
	if _, known := r.known[hash]; known {
		return false
	}
	r.known[hash] = struct{}{}
	if len(r.ring) < r.limit {
		r.ring = append(r.ring, hash)
		return true
	}
	delete(r.known, r.ring[r.oldest])
	r.ring[r.oldest], r.oldest = hash, (r.oldest+1)%r.limit
	return true
}
