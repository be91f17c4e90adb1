package values

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	durationUnits = []string{"year", "month", "week", "day", "hour", "minute", "second"}
	isoDuration   = regexp.MustCompile(strings.ReplaceAll(
		`^P(?:#Y)?(?:#M)?(?:#W)?(?:#D)?(?:T(?:#H)?(?:#M)?(?:#S)?)?$`, "#", `(\d+(?:\.\d+)?)`))
	seconds = regexp.MustCompile(`^(\d{1,15})(\.\d+)?$`)
)

func (s spec) isDuration() bool {
	return s.format == asDuration || s.format == asWords && strings.HasPrefix(s.ends[0], "P")
}

// durationParts has a number, or "", for each of durationUnits. ISO 8601 keeps its own units, and seconds are carried up to days.
func durationParts(text string) ([]string, error) {
	if match := isoDuration.FindStringSubmatch(text); match != nil && text != "P" && !strings.HasSuffix(text, "T") {
		return match[1:], nil
	}
	match := seconds.FindStringSubmatch(text)
	if match == nil {
		return nil, fmt.Errorf("%.40q is not a duration; write seconds, or ISO 8601 as in P3D and PT1H30M", text)
	}
	n, _ := strconv.ParseInt(match[1], 10, 64)
	parts := make([]string, 3, len(durationUnits))
	for _, length := range []int64{24 * 60 * 60, 60 * 60, 60} {
		parts, n = append(parts, strings.TrimPrefix(strconv.FormatInt(n/length, 10), "0")), n%length
	}
	return append(parts, strconv.FormatInt(n, 10)+match[2]), nil
}

func (l *locale) duration(s spec) ([]quantity, error) {
	numbers, err := durationParts(s.ends[0])
	if err != nil {
		return nil, err
	}
	if len(s.ends) > 1 || s.unit != "" || s.currency != "" {
		return nil, fmt.Errorf("the duration %.40q takes no To, Unit or Currency; for a range, write numbers with a Unit", s.ends[0])
	}
	format := strings.Replace(s.format, asDuration, asNumber, 1)
	parts, err := l.counted(numbers, func(i int) (spec, string) {
		return spec{format: format, unit: durationUnits[i], width: cmp.Or(s.width, long), digits: -1}, ""
	})
	if err != nil || s.width != short {
		return parts, err
	}
	for _, part := range parts[1:] {
		parts[0].text += " " + part.text
	}
	return parts[:1], nil
}
