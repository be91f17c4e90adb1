// Package role names the labels of a deep tree's edges.
package role

import (
	"strconv"
	"strings"
)

// Role is a role of the graph, or a label that a stage puts in its place.
type Role string

// The roles that users write.
const (
	A1        Role = "A1"
	A2        Role = "A2"
	A3        Role = "A3"
	Place     Role = "LOC"
	Goal      Role = "DIR"
	Time      Role = "TMP"
	Owner     Role = "POSS"
	Adjunct   Role = "AM"
	Appos     Role = "APPOS"
	Name      Role = "NAME"
	Parataxis Role = "PARATAXIS"
	Addressee Role = "ADDRESSEE"
	Dep       Role = "DEP"
)

// The labels that the stages give.
const (
	Root Role = "ROOT"
	// Member is any of op1, op2 and so on, where its number does not matter.
	Member Role = "op"
	// Modifier is a reversed A1: the word describes its head.
	Modifier Role = "mod"
	// Relative heads a clause that mentions its own head.
	Relative Role = "REL"
	// Measured is the "rain" of "a lot of rain".
	Measured Role = "MEASURED"
	// Predicate is the adjective or noun under a copula that grammar added.
	Predicate Role = "PRED"
)

// The labels of the SR'19 deep input that graphs lack.
const (
	A1Inv    Role = "A1INV"
	A2Inv    Role = "A2INV"
	A3Inv    Role = "A3INV"
	AMInv    Role = "AMINV"
	Conjunct Role = "LIST"
)

// IsArgument reports whether the role is A1, A2 or A3.
func (r Role) IsArgument() bool { return r == A1 || r == A2 || r == A3 }

// IsComplement reports whether the role is A2 or A3.
func (r Role) IsComplement() bool { return r == A2 || r == A3 }

// MemberNumber is the n of the role opn, or 0.
func (r Role) MemberNumber() int {
	if len(r) < len("op1") || r[0] != 'o' {
		return 0
	}
	return r.numberAfterOp()
}

// numberAfterOp stands apart so that the test before it is inlined.
func (r Role) numberAfterOp() int {
	digits, ok := strings.CutPrefix(string(r), "op")
	if !ok {
		return 0
	}
	number, _ := strconv.Atoi(digits)
	return number
}

// Nth is the role of a coordination's member, from 1.
func Nth(number int) Role { return Member + Role(strconv.Itoa(number)) }
