package english

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

var (
	clockTime = regexp.MustCompile(
		`^\d{1,2}([:.h]\d\d)?(:\d\d)? ?([ap]\.?m\.?|o'clock)( \w{2,4})?$|` +
			`^\d{1,2}:\d\d(:\d\d)?( \w{1,4})?$|^\d{1,2}\.\d\d$|^\d{1,2}$|o'clock$`)
	year      = regexp.MustCompile(`^(the )?\d{3,4}s?$|^(q[1-4]|h[12])( \d{4})?$|^\d{4}-\d\d$`)
	digitDate = regexp.MustCompile(`^\d{1,4}[-/.]\d{1,2}([-/.]\d{1,4})?([t ]\d.*)?$`)
	dayNumber = regexp.MustCompile(`(^|\D)\d{1,2}(\D|$)`)
)

func prepositionOfTime(n *tree.Node) (preposition string, known bool) {
	text := n.Lower()
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == ',' })
	if len(words) == 0 {
		return "", false
	}
	first, last := words[0], words[len(words)-1]
	hasMonth := slices.ContainsFunc(words, func(word string) bool { return lists.Months.Has(strings.TrimSuffix(word, ".")) })
	switch {
	case wordlist.In(first, lists.BareTimes, lists.TimePointers), last == "ago", isPointedAt(n):
		return "", true
	case text == "day" && grammar.Modifier(n, grammar.IsCardinal) != nil:
		// "in two days"
		return "in", true
	case n.IsOrdinal(), slices.ContainsFunc(words, isDay) && text != "midday", hasMonth && dayNumber.MatchString(text),
		hasDayPart(n, hasMonth):
		return "on", true
	case hasMonth, year.MatchString(text):
		return "in", true
	case digitDate.MatchString(text) && !clockTime.MatchString(text):
		return "on", true
	case clockTime.MatchString(text), isNumber(text):
		return "at", true
	case n.IsWord("time", "day", "year", "week"):
		return "", false
	}
	preposition = cmp.Or(lists.Times.Field(text, 0), lists.Times.Field(strings.TrimSuffix(last, "s"), 0), lists.Times.Field(first, 0))
	return preposition, preposition != ""
}

// isPointedAt finds "last week" and "two days ago", but not "at this time" or "in the last week".
func isPointedAt(n *tree.Node) bool {
	pointer := n.Find(func(child *tree.Node) bool {
		return child.Fills(role.Modifier, role.Name) && lists.TimePointers.Has(child.Lower()) && (!n.IsDefinite() || child.IsWord("next"))
	})
	isThisTime := n.IsWord("time") && pointer.IsWord("this")
	return pointer != nil && !isThisTime || grammar.ModifierIn(n, lists.Postpositions) != nil || n.HasWord("earlier")
}

func isDay(word string) bool {
	return strings.HasSuffix(word, "day") && lists.Times.Field(word, 0) == "on"
}

func isDayOfMonth(word string) bool { return len(word) <= len("31st") && dayNumber.MatchString(word) }

// hasDayPart finds a date in several nodes: "Monday morning", "5 May", "May 5".
func hasDayPart(n *tree.Node, isMonth bool) bool {
	return n.Any(func(child *tree.Node) bool {
		return isDay(child.Lower()) || lists.Months.Has(child.Lower()) && isDayOfMonth(n.Lemma) || isMonth && isDayOfMonth(child.Lemma)
	})
}
