package ud

import (
	"slices"

	"utter/internal/languages/names/dep"
)

var closers = map[string][]string{
	`"`: {`"`, "”", "''"}, "“": {"”", `"`}, "``": {"''", `"`}, "„": {"“", `"`, "''"}, "«": {"»"}, "'": {"'"}, "‘": {"’", "'"}, "(": {")"},
	"[": {"]"},
}

// GatherMarks hangs each pair of quotes or brackets from the head of what it encloses, if that is one phrase.
func (s *Sentence) GatherMarks() {
	var open []*Token
	for _, mark := range s.Words {
		last := len(open) - 1
		switch {
		case !mark.Is(dep.Punct):
		case last >= 0 && slices.Contains(closers[open[last].Form], mark.Form):
			if head := onlyHead(s.Words[open[last].ID : mark.ID-1]); head != nil && mark.Children == nil && open[last].Children == nil {
				open[last].Attach(head, dep.Punct)
				mark.Attach(head, dep.Punct)
			}
			open = open[:last]
		case closers[mark.Form] != nil:
			open = append(open, mark)
		}
	}
}

// onlyHead is the one word of a run that depends on a word outside it, or nil.
func onlyHead(run []*Token) (head *Token) {
	for _, t := range run {
		if t.Is(dep.Punct) || t.Head >= run[0].ID && t.Head <= run[len(run)-1].ID {
			continue
		}
		if head != nil {
			return nil
		}
		head = t
	}
	return head
}
