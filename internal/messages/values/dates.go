package values

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // so that zones work on a machine that has none
)

var (
	zoneSyntax = regexp.MustCompile(`^[A-Z][\w+-]*(/[A-Z][\w+-]*){0,2}$`)
	zones      sync.Map
)

func zoneOf(name string) (*time.Location, error) {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	// "Local" would make the text depend on the machine.
	if zoneSyntax.MatchString(name) && name != "Local" {
		if zone, err := time.LoadLocation(name); err == nil {
			zones.Store(name, zone)
			return zone, nil
		}
	}
	return nil, fmt.Errorf("%.40q is no value of Zone, which takes a name such as Europe/Berlin or UTC", name)
}

// layouts are the forms of ISO 8601 that are read. Each also takes a fraction of a second.
var layouts = []struct {
	layout                      string
	hasDate, hasTime, hasOffset bool
}{
	{time.DateOnly, true, false, false},
	{time.RFC3339, true, true, true},
	{"2006-01-02T15:04:05Z0700", true, true, true},
	{"2006-01-02T15:04Z07:00", true, true, true},
	{"2006-01-02T15:04:05", true, true, false},
	{"2006-01-02T15:04", true, true, false},
	{time.TimeOnly, false, true, false},
	{"15:04", false, true, false},
}

var examples = map[string]string{
	asDate: "2027-05-01", asTime: "14:30 or 2027-05-01T14:30:00+02:00", asDateTime: "2027-05-01T14:30:00+02:00",
}

// parseMoment keeps the timestamp's own offset, unless a zone is named.
func parseMoment(text string, s spec) (time.Time, error) {
	for _, form := range layouts {
		t, err := time.Parse(form.layout, strings.ToUpper(strings.Replace(text, " ", "T", 1)))
		switch {
		case err != nil, !form.hasDate && s.format != asTime, !form.hasTime && s.format != asDate:
		case s.zone == "" || !form.hasTime:
			return t, nil
		case !form.hasOffset:
			return t, fmt.Errorf("%.40q has no offset, so it cannot be said in the zone %s; end it in Z or one such as +02:00", text, s.zone)
		default:
			zone, err := zoneOf(s.zone)
			if err != nil {
				return t, err
			}
			return t.In(zone), nil
		}
	}
	return time.Time{}, fmt.Errorf("%.40q is no value for Format %s; write one such as %s", text, s.format, examples[s.format])
}

func (s spec) isMoment() bool { return examples[s.format] != "" }

// moment writes a date or a time, or a range of them as it follows the preposition link.
func (l *locale) moment(s spec, link string) (text string, isRange bool, err error) {
	ends := make([]time.Time, len(s.ends))
	for i, text := range s.ends {
		if ends[i], err = parseMoment(text, s); err != nil {
			return "", false, err
		}
	}
	pattern := l.Date
	if s.weekday {
		pattern = l.DateWithWeekday
	}
	noYear := strings.TrimSuffix(strings.TrimSuffix(pattern, " y"), ",")
	if s.noYear {
		pattern = noYear
	}
	from, to := ends[0], ends[len(ends)-1]
	last := l.writeMoment(to, s.format, pattern)
	if len(ends) == 1 || l.writeMoment(from, s.format, l.Date) == l.writeMoment(to, s.format, l.Date) {
		return last, false, nil
	}
	// What the ends share is said once, at the end: "1. bis 5. Mai 2027".
	if s.format == asDate && from.Year() == to.Year() {
		if pattern = noYear; from.Month() == to.Month() {
			pattern = strings.TrimSuffix(pattern, " MMMM")
		}
	}
	return l.joinRange(l.writeMoment(from, s.format, pattern), last, link, s.format != asTime), true, nil
}

func (l *locale) writeMoment(t time.Time, format, datePattern string) string {
	timePattern := l.Time
	if t.Minute() == 0 && l.FullHour != "" {
		timePattern = l.FullHour
	}
	switch format {
	case asDate:
		return l.writePattern(t, datePattern)
	case asTime:
		return l.writePattern(t, timePattern)
	}
	return fillBoth(l.DateAndTime, l.writePattern(t, datePattern), l.writePattern(t, timePattern))
}

var patternField = regexp.MustCompile(`'[^']*'|EEEE|MMMM|dd?|HH?|mm|[yha]`)

func (l *locale) writePattern(t time.Time, pattern string) string {
	return patternField.ReplaceAllStringFunc(pattern, func(field string) string {
		var n int
		switch field[0] {
		case '\'':
			return strings.Trim(field, "'")
		case 'E':
			return l.calendar.WeekdayWide(t.Weekday())
		case 'M':
			return l.calendar.MonthWide(t.Month())
		case 'a':
			return []string{l.AM, l.PM}[t.Hour()/12]
		case 'y':
			return strconv.Itoa(t.Year())
		case 'd':
			if n = t.Day(); n == 1 && l.FirstDay != "" {
				return l.FirstDay
			}
		case 'H':
			n = t.Hour()
		case 'h':
			n = (t.Hour()+11)%12 + 1
		case 'm':
			n = t.Minute()
		}
		return fmt.Sprintf("%0*d", len(field), n)
	})
}
