package graphs

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// RoleNames lists the roles that a user may give; op1 and op2 stand for all members.
var RoleNames = strings.Fields("A1 A2 A3 mod LOC DIR TMP POSS AM APPOS NAME op1 op2 PARATAXIS ADDRESSEE DEP")

var amrRole = regexp.MustCompile(`(?i)^(ARG\d+|domain|location|destination|time|manner|purpose|quant|wiki)$`)

// NormalizeEdge gives an edge its plain forward role. The role may be written
// as in PENMAN: "mod", "A2-of", "AM.because_of", "AM.under-of", "AM-of.under".
func NormalizeEdge(e Edge) (Edge, error) {
	written, reversed := CutOf(strings.TrimPrefix(strings.TrimSpace(e.Role), ":"))
	name, marker, hasMarker := strings.Cut(written, ".")
	if !reversed {
		name, reversed = CutOf(name)
	}
	role, ok := spellRole(name)
	if !ok {
		return e, unknownRole(name)
	}
	if role == "mod" {
		role, reversed = "A1", !reversed
	}
	marker, e.Marker = normalizeMarker(marker), normalizeMarker(e.Marker)
	switch {
	case !hasMarker:
	case marker == "":
		return e, fmt.Errorf("the role %.40q has a dot but no marker", e.Role)
	case e.Marker != "" && e.Marker != marker:
		return e, fmt.Errorf("the marker is given twice, as %.40q and %.40q", marker, e.Marker)
	default:
		e.Marker = marker
	}
	if len(e.Marker) > MaxLemmaBytes {
		return e, fmt.Errorf("the marker %.40q is over the limit of 1,000 bytes", e.Marker)
	}
	if e.Role = role; reversed {
		e.From, e.To = e.To, e.From
	}
	return e, nil
}

// CutOf takes off the "-of" that reverses a role.
func CutOf(role string) (string, bool) {
	if stem := len(role) - len("-of"); stem > 0 && strings.EqualFold(role[stem:], "-of") {
		return role[:stem], true
	}
	return role, false
}

func spellRole(name string) (string, bool) {
	if role, ok := SpelledAs(name, RoleNames); ok {
		return role, true
	}
	digits, isOp := strings.CutPrefix(strings.ToLower(name), "op")
	n, err := strconv.ParseUint(digits, 10, 31)
	return "op" + strconv.FormatUint(n, 10), isOp && err == nil && n > 0
}

// UnknownRoleError is the fault of a role that is not even AMR's.
type UnknownRoleError struct{ Name string }

func (e UnknownRoleError) Error() string {
	return fmt.Sprintf("unknown role %.40q; %s", e.Name, Suggestion(e.Name, RoleNames))
}

func unknownRole(name string) error {
	if SentenceNumber(name) > 0 || strings.EqualFold(name, SentenceRole) {
		return fmt.Errorf("the role %.40q is misplaced: a node %s has the sentences snt1, snt2, …", name, DocumentLemma)
	}
	if amrRole.MatchString(name) {
		return fmt.Errorf("the role %.40q looks like AMR, which is another notation: write lemmas without sense numbers, "+
			"A1 for the subject, A2 for the object, A3 for the recipient, and mod, LOC, DIR, TMP, POSS or AM for the rest", name)
	}
	return UnknownRoleError{name}
}

// normalizeMarker undoes capitals, but for those of a German noun inside a
// marker: "Because_Of" is "because of", and "in_Bezug_auf" keeps its B.
func normalizeMarker(marker string) string {
	if marker == "" {
		return ""
	}
	words := strings.Fields(strings.ReplaceAll(marker, "_", " "))
	someLower := slices.ContainsFunc(words, func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return unicode.IsLower(first)
	})
	for i, word := range words {
		if i == 0 || !someLower {
			words[i] = strings.ToLower(word)
		}
	}
	return Tidy(strings.Join(words, " "))
}
