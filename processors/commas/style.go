package commas

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/style"
)

// styled narrows the marks before the last member of a list to what house style wants. A comma that grammar needs stays.
func (s *sentence) styled(gap grammar.Boundary, options []string) []string {
	if s.style.SerialComma == "" || len(options) < 2 || !endsList(gap) {
		return options
	}
	if s.style.SerialComma == style.Always {
		return grammar.Comma
	}
	return grammar.NoMark
}

// endsList reports whether a gap is the one before the conjunction of three or more members.
func endsList(gap grammar.Boundary) bool {
	_, member := gap.Dependents()
	if !member.Marked(grammar.Member) || grammar.Conjunction(member) == nil {
		return false
	}
	// In "A and B, or C" the member before has a conjunction too.
	previous := gap.Left
	return previous != gap.Head && previous.Marked(grammar.Member) && grammar.Conjunction(previous) == nil
}
