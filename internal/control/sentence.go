// Package control gives the author the last word. It checks that a sentence obeys its pins, warns of
// the guesses in it, and finds the pins with which a graph gives a certain text.
package control

import (
	"slices"
	"strings"

	"utter/internal/formats/records"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// Sentence is a finished tree with the input that it says.
type Sentence struct {
	schemas.Source
	*tree.Tree
}

// NewSentence takes the words of a hypothesis of the commas stage.
func NewSentence(source schemas.Source, words []schemas.Word) Sentence {
	return Sentence{source, tree.Borrow(words)}
}

// Text is the sentence as it is written.
func (s Sentence) Text() string {
	text, _ := s.write()
	return text
}

// write gives the text, and where each spoken node starts. The words of a multiword token all start with it.
func (s Sentence) write() (text string, starts []int) {
	var out strings.Builder
	spoken := s.Spoken()
	for i := 0; i < len(spoken); {
		form, span := spoken[i].Form, 1
		if spoken[i].TokenSpan > 0 {
			form, span = spoken[i].Token, min(spoken[i].TokenSpan, len(spoken)-i)
		}
		starts = append(starts, slices.Repeat([]int{out.Len()}, span)...)
		out.WriteString(form)
		if i += span; i < len(spoken) && !spoken[i-1].NoSpaceAfter {
			out.WriteByte(' ')
		}
	}
	return out.String(), starts
}

// owner is the concept that an author would write a phrase's pins on. Grammar may have put a copula,
// a measure or a first member in its place.
func (s Sentence) owner(n *tree.Node) int {
	if later := n.Find(isMember); later != nil && !n.Added() {
		if whole := s.coordinationOf(n.Node); whole != schemas.None {
			return whole
		}
	}
	return s.ownerOfWord(n)
}

// ownerOfWord is owner, but takes a first member for itself.
func (s Sentence) ownerOfWord(n *tree.Node) int {
	inner := n.Find(func(child *tree.Node) bool {
		return child.Origin == nil && (child.Role == role.Measured || child.Role == role.Predicate && n.Added())
	})
	if inner != nil {
		return s.owner(inner)
	}
	return n.Node
}

func isMember(n *tree.Node) bool { return grammar.StandsAsMember(n) }

// coordinationOf is the outermost coordination that a concept opens, or None.
func (s Sentence) coordinationOf(concept int) int {
	whole := schemas.None
	for range s.Concepts {
		above := s.opened(concept)
		if above == schemas.None {
			break
		}
		whole, concept = above, above
	}
	return whole
}

func (s Sentence) opened(concept int) int {
	for _, link := range s.Links {
		number := role.Role(link.Role).MemberNumber()
		isEarlier := func(other schemas.Link) bool {
			return other.From == link.From && 0 < role.Role(other.Role).MemberNumber() && role.Role(other.Role).MemberNumber() < number
		}
		if link.To == concept && number > 0 && !slices.ContainsFunc(s.Links, isEarlier) {
			return link.From
		}
	}
	return schemas.None
}

func (s Sentence) pin(concept int, name feat.Name, value feat.Value) schemas.Pin {
	return schemas.Pin{Node: s.Concepts[concept].ID, Name: string(name), Value: string(value)}
}

// linkOf is the edge that a phrase with a concept says. Among several, it is the one from the phrase's head.
func (s Sentence) linkOf(n *tree.Node, concept int) (found schemas.Link, ok bool) {
	best := -1
	for _, link := range s.Links {
		if link.To != concept {
			continue
		}
		fit := 0
		if head := n.Governor(); head != nil && (link.From == head.Node || link.From == s.ownerOfWord(head) || link.From == s.owner(head)) {
			fit += 2
		}
		if role.Role(link.Role) == n.Role {
			fit++
		}
		if fit > best {
			found, best = link, fit
		}
	}
	return found, best >= 0
}

func (s Sentence) markerPin(link schemas.Link, marker string) schemas.Pin {
	return schemas.Pin{Node: s.Concepts[link.To].ID, From: s.Concepts[link.From].ID, Name: records.PinMarker, Value: marker}
}
