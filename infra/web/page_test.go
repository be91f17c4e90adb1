package web

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"utter/internal/testkit/brokertest"
)

var screenshots = flag.String("screenshots", "", "save screenshots of the page in this directory")

// browser is what a user can do, and a script to see what came of it.
type browser interface {
	open(url string) error
	resize(width, height int) error
	eval(expression string) (string, error)
	point(x, y int, clicks bool) error
	press(key rune, withControl bool) error
	screenshot() ([]byte, error)
}

// The keys that are no characters have WebDriver's codes.
const (
	keyBackspace = '\ue003'
	keyTab       = '\ue004'
	keyEnter     = '\ue007'
	keyEnd       = '\ue010'
	keyRight     = '\ue014'
)

func findProgram(t *testing.T, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if brokertest.InCI() {
		t.Fatalf("CI needs %s on PATH", names[0])
	}
	t.Skipf("needs %s on PATH", strings.Join(names, " or "))
	return ""
}

// page is the playground in a browser. Its methods end the test if they fail.
type page struct {
	t       *testing.T
	browser browser
	name    string
	server  *testServer
}

func (p page) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// eval formats a script as fmt.Sprintf does. In it, all(selector) lists the visible elements of a selector.
func (p page) eval(format string, args ...any) string {
	p.t.Helper()
	const all = `selector => [...document.querySelectorAll(selector)].filter(e => e.checkVisibility())`
	value, err := p.browser.eval(fmt.Sprintf("String((all => %s)(%s))", fmt.Sprintf(format, args...), all))
	p.must(err)
	return value
}

// waitFor waits until a script's value holds a text.
func (p page) waitFor(want, format string, args ...any) {
	p.t.Helper()
	const patience = 60 * time.Second
	for start := time.Now(); ; time.Sleep(25 * time.Millisecond) {
		got := p.eval(format, args...)
		if strings.Contains(got, want) {
			return
		}
		if time.Since(start) > patience {
			p.screenshot("failed")
			p.t.Fatalf("%s gives %q, not %q", fmt.Sprintf(format, args...), got, want)
		}
	}
}

func (p page) holds(format string, args ...any) {
	p.t.Helper()
	p.waitFor("true", "Boolean("+format+")", args...)
}

// sees waits until the visible elements of a selector, with "|" between them, hold a text.
func (p page) sees(selector, want string) {
	p.t.Helper()
	p.waitFor(want, `all(%q).map(e => e.textContent).join("|")`, selector)
}

func (p page) lacks(selector string) {
	p.t.Helper()
	p.holds(`all(%q).length === 0`, selector)
}

// reads waits until an editor holds a text.
func (p page) reads(editor, want string) {
	p.t.Helper()
	p.waitFor(want, `all(%q).map(e => e.textContent).join("\n")`, editor+" .cm-line")
}

// visit loads the page, and waits for its editors.
func (p page) visit(url string) {
	p.t.Helper()
	p.must(p.browser.open(url))
	p.lacks("nav a[id]:not([aria-current])")
	p.eval(`["securitypolicyviolation", "error", "unhandledrejection"].forEach(type => document.defaultView.addEventListener(type, e => {
		document.body.dataset.faults = [e.type, e.message, e.reason, e.violatedDirective, e.blockedURI].join(" ") }))`)
}

func (p page) reload() {
	p.t.Helper()
	p.follow(p.eval("location.href"))
}

// follow opens an address from another page, since a browser does not load the same one again for a fragment.
func (p page) follow(url string) {
	p.t.Helper()
	p.must(p.browser.open("about:blank"))
	p.visit(url)
}

// pointAt moves the mouse to the first visible element of a selector whose text or label holds a text.
func (p page) pointAt(selector, text string, clicks bool) {
	p.t.Helper()
	element := fmt.Sprintf(`all(%q).find(e => (e.textContent + e.ariaLabel).includes(%q))`, selector, text)
	p.holds("%s", element)
	middle := p.eval(`(e => { e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect()
		return Math.round(r.x + r.width / 2) + " " + Math.round(r.y + r.height / 2) })(%s)`, element)
	var x, y int
	_, err := fmt.Sscan(middle, &x, &y)
	p.must(err)
	p.must(p.browser.point(x, y, clicks))
}

func (p page) click(selector, text string) {
	p.t.Helper()
	p.pointAt(selector, text, true)
}

func (p page) press(keys ...rune) {
	p.t.Helper()
	for _, key := range keys {
		p.must(p.browser.press(key, false))
	}
}

func (p page) control(key rune) {
	p.t.Helper()
	p.must(p.browser.press(key, true))
}

// paste puts a text in the place of all that an editor or a field holds.
func (p page) paste(selector, text string) {
	p.t.Helper()
	p.click(selector+" .cm-scroller, input"+selector, "")
	p.control('a')
	// Firefox gives a made-up ClipboardEvent no data. A field does not act on one, so it gets the text as if typed.
	p.eval(`(text => document.activeElement.dispatchEvent(Object.assign(new Event("paste", {bubbles: true, cancelable: true}),
		{clipboardData: {getData: () => text}})) && document.execCommand("insertText", false, text))(%q)`, text)
}

func (p page) screenshot(name string) {
	p.t.Helper()
	if *screenshots != "" {
		image, err := p.browser.screenshot()
		p.must(err)
		p.must(os.WriteFile(filepath.Join(*screenshots, p.name+"-"+name+".png"), image, 0o644))
	}
}
