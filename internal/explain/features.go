package explain

import "regexp"

// The language model's opinion of a function word is a feature with a letter for its level, as in "in after k".
var (
	fitAfter = regexp.MustCompile(`(^|, )([^\s"]+) after [a-z]\b`)
	fitAhead = regexp.MustCompile(`(^|, )([^\s"]+) ahead [a-z]\b`)
)

// inPlainWords rewrites the features whose names would tell a reader nothing.
func inPlainWords(path []string) []string {
	plain := make([]string, len(path))
	for i, step := range path {
		step = fitAfter.ReplaceAllString(step, `${1}how well "$2" follows the head`)
		plain[i] = fitAhead.ReplaceAllString(step, `${1}how well "$2" opens the phrase`)
	}
	return plain
}
