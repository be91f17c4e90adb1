package messages_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"utter/internal/formats/records"
	"utter/internal/testkit/shared"
)

func example(parts ...string) string {
	return filepath.Join(append([]string{"..", "..", "examples"}, parts...)...)
}

func linesOf(t testing.TB, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' })
}

var exampleFiles = []struct{ folder, events, messages string }{
	{"orders", "events.jsonl", "messages.txt"},
	{"orders", "more-events.jsonl", "more-messages.txt"},
	{"report", "events.jsonl", "messages.txt"},
	{"restaurants", "events.jsonl", "messages.txt"},
}

func TestExampleFolders(t *testing.T) {
	for _, files := range exampleFiles {
		t.Run(files.folder+"/"+files.events, func(t *testing.T) {
			s := load(t, example(files.folder))
			s.checkExamples(t)
			events, wanted := linesOf(t, example(files.folder, files.events)), linesOf(t, example(files.folder, files.messages))
			if len(events) != len(wanted) {
				t.Fatalf("%d events and %d messages", len(events), len(wanted))
			}
			for i, event := range events {
				text := s.message(event)
				// The Go program of the orders prints each one's id first.
				if want := strings.TrimPrefix(wanted[i], text.ID+"  "); text.Text != want {
					t.Errorf("%s\ngot  %s\nwant %s", event, text.Text, want)
				}
			}
		})
	}
}

func TestTheReportFollowsItsFigures(t *testing.T) {
	s, figures := load(t, example("report")), []any{nil, -50, 0, 100, 100.01, 250}
	for _, now := range figures {
		for _, before := range figures {
			pair := map[string]any{"now": now, "before": before}
			event, _ := json.Marshal(map[string]any{
				"company": "Acme", "year": 2027, "quarter": 1, "currency": "EUR", "revenue": pair, "profit": pair,
			})
			got, both := s.say(string(event)), now != nil && before != nil
			// The figures are in order.
			order, sign := slices.Index(figures, now)-slices.Index(figures, before), slices.Index(figures, now)-slices.Index(figures, 0)
			for words, wanted := range map[string]bool{
				"Acme has ": true, "not reported": now == nil, " 0%": false,
				"rose": both && order > 0, "fell": both && order < 0, "unchanged": both && order == 0, "total": now != nil && !both,
				"made a profit": sign > 0, "broke even": sign == 0, "made a loss": now != nil && sign < 0,
			} {
				if strings.Contains(got, words) != wanted {
					t.Errorf("from %v to %v, %q should be there: %v\n%s", before, now, words, wanted, got)
				}
			}
		}
	}
}

// frame is all that a description may say beside its event's facts.
var frame = regexp.MustCompile(`^( |\.|\b(is|it|a|an|the|that|and|has|with|in|located|this|place|to eat)\b)*$`)

// checkFacts takes each field's words out of the text, and wants only the frame to be left.
func checkFacts(t *testing.T, event map[string]string, text string) {
	t.Helper()
	rest := strings.ToLower(text)
	for _, field := range []struct{ name, pattern string }{
		{"near", "near X"}, {"name", "X"}, {"eatType", "an? (family friendly )?X"}, {"food", "serves X( food)?"},
		{"priceRange", "X price range|price range of X"}, {"rating", "X customer rating|customer rating of X"}, {"area", "in the X( area)?"},
	} {
		value, ok := event[field.name]
		if !ok {
			continue
		}
		found := regexp.MustCompile(strings.ReplaceAll(field.pattern, "X", regexp.QuoteMeta(strings.ToLower(value)))).FindString(rest)
		if found == "" {
			t.Errorf("%v: %s is not said in %q", event, field.name, text)
		}
		rest = strings.Replace(rest, found, strings.Repeat("family friendly", strings.Count(found, "family friendly")), 1)
	}
	words := map[string]string{"yes": "family friendly", "no": "not family friendly"}[event["familyFriendly"]]
	if strings.Contains(rest, words) {
		rest = strings.Replace(rest, words, "", 1)
	} else {
		t.Errorf("%v: familyFriendly is not said in %q", event, text)
	}
	if !frame.MatchString(rest) {
		t.Errorf("%v: %q also says %q", event, text, rest)
	}
}

func TestRestaurantsSayAnyMixOfFields(t *testing.T) {
	fields := [][]string{
		{"name", "Okra", "The Quiet Heron", "It"}, {"eatType", "pub", "restaurant", "coffee shop"},
		{"food", "Italian", "French", "Indian", "Japanese", "Fast food", "English"},
		{"priceRange", "cheap", "moderate", "high", "£20-25", "less than £20"}, {"rating", "low", "average", "high", "3 out of 5"},
		{"area", "riverside", "city centre"}, {"familyFriendly", "yes", "no"}, {"near", "Café Lindgren", "All Hours Deli"},
	}
	s, random := load(t, example("restaurants")), rand.New(rand.NewPCG(9, 10))
	for round := range 3 << len(fields) {
		event := map[string]string{}
		for i, field := range fields {
			if round&(1<<i) != 0 {
				event[field[0]] = field[1+random.IntN(len(field)-1)]
			}
		}
		if text, _ := json.Marshal(event); len(event) > 0 {
			checkFacts(t, event, s.say(string(text)))
		}
	}
}

func TestRestaurantsOnE2E(t *testing.T) {
	tool, data, python := shared.Path(t, "tools/e2e.py"), shared.Path(t, "data/e2e/dev.csv.gz"), shared.Python(t, "sacrebleu")
	run := func(args ...string) string {
		out, err := exec.CommandContext(t.Context(), python, append([]string{"-X", "utf8", tool, data}, args...)...).Output()
		if err != nil {
			t.Fatal(err)
		}
		return string(out)
	}
	s, path := load(t, example("restaurants")), filepath.Join(t.TempDir(), "messages.txt")
	var messages []byte
	for line := range strings.Lines(run()) {
		var event map[string]string
		if err := json.Unmarshal([]byte(line), &event); err != nil {
			t.Fatal(err)
		}
		text := s.say(line)
		checkFacts(t, event, text)
		messages = fmt.Appendln(messages, text)
	}
	if err := os.WriteFile(path, messages, 0o600); err != nil {
		t.Fatal(err)
	}
	var score struct{ BLEU float64 }
	if err := json.Unmarshal([]byte(run(path)), &score); err != nil || score.BLEU < 68 {
		t.Errorf("BLEU is under 68: %v", err)
	}
	t.Logf("BLEU %.2f", score.BLEU)
}

// BenchmarkExamples times planning alone, and with the seven stages.
func BenchmarkExamples(b *testing.B) {
	for _, files := range exampleFiles[1:] {
		s, events := load(b, example(files.folder)), linesOf(b, example(files.folder, files.events))
		for name, work := range map[string]func(*testing.B, *records.Event){
			"plan":  func(b *testing.B, event *records.Event) { s.plan(b, event) },
			"whole": func(_ *testing.B, event *records.Event) { s.message(string(event.JSON)) },
		} {
			b.Run(files.folder+"/"+name, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					work(b, &records.Event{JSON: []byte(events[i%len(events)])})
				}
			})
		}
	}
}
