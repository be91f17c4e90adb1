package main

import (
	"os"
	"strings"
	"testing"
)

const approved = `# ::message sent
# ::when kind == "sent"
# ::event {"kind": "sent", "name": "Anna", "count": 2, "day": "2027-03-02"}
# ::snt On March 2, 2027, we sent Anna 2 parcels. The parcels are heavy. She can track them on the app.
(d / multi-sentence
   :snt (s / send :Tense Past :A1 (w / we) :A2 (p / parcel :mod {count})   # Spaces and comments stay.
      :A3 (a / {name} :Gender Fem) :TMP (t / {day} :Format Date))
   :snt (h / heavy :Tense Pres :A1 p)
   :snt (k / track :Modal can :A1 a :A2 p :LOC (x / app :Definite Def)))

# ::message colour
# ::lang en-GB
# ::event {}
# ::snt We cancelled the 'colour' print – sorry.
(c / cancel :Tense Past :A1 (w / we) :A2 (p / print :Definite Def :NAME (o / color :lin -1)) :PARATAXIS (s / sorry :pos INTJ))

# ::message zugestellt
# ::lang de
# ::event {}
# ::snt Das Paket liegt am Haus.
(l / liegen :A1 (p / Paket :Definite Def) :LOC (n / Haus :Definite Def))
`

func contentOf(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestPinWritesWhatTheExamplesNeedAndNothingElse(t *testing.T) {
	saved := "\ufeff" + strings.ReplaceAll(approved, "\n", "\r\n")
	path := savedAs(t, "shop.penman", saved)
	typeCommand(t, "", "eval", path).expect(t, 1, "0 of 3 examples")
	typeCommand(t, "", "pin", "--dry-run", path).expect(t, 0, `shop.penman:7: message "sent": :Front Yes on t`, "3 of 3 examples")
	if contentOf(t, path) != saved {
		t.Error("--dry-run changed the file")
	}
	typeCommand(t, "", "pin", path).expect(t, 0, "3 of 3 examples")
	pinned, rest := contentOf(t, path), saved
	for i := range len(pinned) {
		rest = strings.TrimPrefix(rest, pinned[i:i+1])
	}
	if rest != "" || strings.Count(pinned, "\r\n") != strings.Count(saved, "\r\n") || !strings.Contains(pinned, ":LOC.an (n") {
		t.Errorf("the file is now\n%s", pinned)
	}
	typeCommand(t, "", "eval", "--strict", path).expect(t, 0, "3 of 3 examples")
	typeCommand(t, `{"kind": "sent", "name": "Eva", "count": 1, "day": "2027-04-01"}`, "realize", "--messages", path).
		expect(t, 0, "On April 1, 2027, we sent Eva 1 parcel. The parcel is heavy. She can track ")
	if again := typeCommand(t, "", "pin", path); again.stdout != "3 of 3 examples give their message\n" || contentOf(t, path) != pinned {
		t.Errorf("a second run gave %+v", again)
	}
}

func TestPinSpoilsNoExampleForAnother(t *testing.T) {
	const rivals = `# ::message left
# ::event {"day": "Friday"}
# ::snt We left on Friday.
# ::event {"day": "Monday"}
# ::snt On Monday, we left.
# ::event {"day": "Sunday"}
# ::snt We ran on Sunday.
(l / leave :Tense Past :A1 (w / we) :TMP (d / {day}))
`
	path := savedAs(t, "rivals.penman", rivals)
	if typeCommand(t, "", "pin", path).expect(t, 1, "want: On Monday, we left.", "1 of 3 examples"); contentOf(t, path) != rivals {
		t.Errorf("the file is now\n%s", contentOf(t, path))
	}
}

func TestDeriveExactGivesTheTreebanksText(t *testing.T) {
	const treebank = "../../testdata/tiny.conllu"
	var want string
	for line := range strings.Lines(contentOf(t, treebank)) {
		if text, isText := strings.CutPrefix(line, "# text = "); isText {
			want += text
		}
	}
	for _, notation := range []string{"json", "penman"} {
		graphs := typeCommand(t, "", "derive", "--exact", "--to", notation, treebank)
		if got := typeCommand(t, graphs.stdout, "realize").stdout; got != want {
			t.Errorf("from %s, got\n%s\nwant\n%s", notation, got, want)
		}
	}
	typeCommand(t, "", "derive", "--exact", "--to", "sr-deep", treebank).expect(t, 1, "has no pins")
}

func TestPinLocksAWordingAgainstItsRunnersUp(t *testing.T) {
	path := savedAs(t, "said.penman", `# ::message said
# ::event {"who": "courier"}
# ::snt The courier said the parcel left.
(s / say :Tense Past :A1 (c / {who} :Definite Def) :A2 (l / leave :Tense Past :A1 (p / parcel :Definite Def)))
`)
	candidates := func() int {
		said := typeCommand(t, `{"who": "courier"}`, "realize", "--messages", path, "--nbest", "9", "--to", "json")
		return strings.Count(said.stdout, `"score"`) - 1
	}
	typeCommand(t, "", "pin", path).expect(t, 0, "1 of 1 examples")
	open := candidates()
	typeCommand(t, "", "pin", "--lock", path).expect(t, 0, `the marker "none" on the edge from s to l`, "1 of 1 examples")
	if locked := candidates(); open < 2 || locked != 1 {
		t.Errorf("there were %d candidates, and are now %d", open, locked)
	}
}

func TestPinCountsNoSiblingsThatAnEventMayLack(t *testing.T) {
	path := savedAs(t, "sent.penman", `# ::message sent
# ::event {"fast": true}
# ::snt We sent to Berlin on Monday the parcel by express today.
(s / send :Tense Past :A1 (w / we) :A2 (p / parcel :Definite Def) :AM.by (e / express :if {fast}) :TMP (m / Monday) :DIR (b / Berlin)
   :TMP (t / today))
`)
	if got := typeCommand(t, "", "pin", path); strings.Contains(got.stdout, ":Place +") {
		t.Errorf("got %s", got.stdout)
	}
	typeCommand(t, `{"fast": false}`, "realize", "--messages", path).expect(t, 0, "We sent")
}
