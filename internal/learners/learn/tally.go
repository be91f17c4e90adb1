package learn

// Tally counts the values seen with each key.
type Tally map[string]map[string]int

// Add counts a value once.
func (t Tally) Add(key, value string) {
	if t[key] == nil {
		t[key] = map[string]int{}
	}
	t[key][value]++
}

// Commonest is a key's commonest value, and the first in the alphabet among equals.
func (t Tally) Commonest(key string) (value string, count int) {
	for other, seen := range t[key] {
		if seen > count || seen == count && other < value {
			value, count = other, seen
		}
	}
	return value, count
}
