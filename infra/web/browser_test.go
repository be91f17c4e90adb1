package web

import (
	"context"
	"flag"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"utter/infra"
	"utter/internal/testkit/brokertest"
	"utter/topics"
)

var screenshots = flag.String("screenshots", "", "save screenshots of the page in this directory")

// page is a tab of headless Chromium.
type page struct {
	t   *testing.T
	ctx context.Context
}

func findBrowser(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if brokertest.InCI() {
		t.Fatal("CI needs chromium on PATH")
	}
	t.Skip("needs chromium or google-chrome on PATH")
	return ""
}

func openPage(t *testing.T, url string) page {
	// chromedp turns the sandbox off only for root. The rule keeps the browser on loopback.
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(findBrowser(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, giveUp := context.WithTimeout(context.Background(), brokertest.Patience)
	t.Cleanup(giveUp)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(quit)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	p := page{t, ctx}
	p.do(chromedp.EmulateViewport(1280, 800), chromedp.Navigate(url))
	return p
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.t.Fatal(err)
	}
}

func (p page) eval(expression string) string {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

// sees waits until the visible elements of a selector hold a text.
func (p page) sees(selector, want string) {
	p.t.Helper()
	texts := fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.textContent).join("|")`, selector)
	brokertest.Eventually(p.t, func() error {
		if got := p.eval(texts); !strings.Contains(got, want) {
			return fmt.Errorf("%s shows %q, not %q", selector, got, want)
		}
		return nil
	})
}

func (p page) typeGraph(text string) {
	p.t.Helper()
	p.eval(`document.querySelector("#graph").value = ""`)
	p.do(chromedp.SendKeys("#graph", text))
}

func (p page) screenshot(name string) {
	p.t.Helper()
	if *screenshots == "" {
		return
	}
	image, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(*screenshots, name+".png"), image, 0o644)
	}
	if err != nil {
		p.t.Fatal(err)
	}
}

func TestPlaygroundInABrowser(t *testing.T) {
	metrics := infra.NewMetrics(topics.StageNames()...)
	mux := infra.NewMux(metrics, func() error { return nil })
	mux.Handle("/", NewHandler(newPipeline(t), 2))
	server := httptest.NewServer(mux)
	defer server.Close()
	p := openPage(t, server.URL)

	p.sees("#sentence", "The cat wanted to sleep")
	p.sees("#decisions", "runner-up")
	p.screenshot("playground")

	p.typeGraph("(b / bark :Tense Past :A1 (d / dog :Definite Def))")
	p.sees("#sentence", "The dog barked.")
	p.sees("#candidates", "The dog barked.")
	p.sees("#reasons", "Definite=Def")
	p.sees("figcaption b", "graph|dsynt|ssynt|pos|order|surface|commas")
	p.sees(`[data-stage="ssynt"] g.new .word`, "the")
	p.sees(`[data-stage="commas"] .word`, "The|dog|barked|.")

	p.typeGraph("(m / multi-sentence :snt1 (h / hello) :snt2 (t / thanks))")
	p.sees("#sentence", "Hello. Thanks.")
	p.sees("figcaption b", "commas|graph|dsynt")

	p.typeGraph("(b / bark\n:Tence Past)")
	p.sees("#error", `"Tence"`)
	p.sees("#lines mark", "2")
	p.do(chromedp.Click("#error"))
	selected := p.eval(`(g => g.value.slice(g.selectionStart, g.selectionEnd))(document.querySelector("#graph"))`)
	if selected != ":Tence Past)" {
		t.Errorf("the error leads to %q", selected)
	}
	p.screenshot("error")

	const script = "<script>window.ran=1</script><img src=x>"
	p.typeGraph(`(s / see :Tense Past :A1 (w / we) :A2 "` + script + `")`)
	p.sees("#sentence", "We saw "+script)
	p.sees(`[data-stage="graph"] .word`, "<script>")
	p.screenshot("script")
	p.typeGraph(`(s / see :Tense "<script>x</script>")`)
	p.sees("#error", "<script>x</script>")
	if got := p.eval(`[window.ran, document.querySelectorAll("body script, body img").length]`); got != ",0" {
		t.Errorf("a lemma became markup: %s", got)
	}

	p.do(chromedp.SendKeys("#examples", "JSON"))
	p.sees("#sentence", "The dog barks.")

	p.do(chromedp.Click(`nav a[href="#pipeline"]`))
	p.sees(`#stages [data-stage="order"] .records`, "0")
	go metrics.WatchLag(t.Context(), "order", func(context.Context) (int64, error) { return 1234, nil })
	for i := range 50 {
		metrics.Record("order", 2*time.Millisecond, i < 3)
	}
	p.sees(`#stages [data-stage="order"] td:nth-child(n+4)`, "1,234|3|50|2.00")
	brokertest.Eventually(t, func() error {
		metrics.Record("pos", time.Millisecond, false)
		if rate := p.eval(`document.querySelector('#stages [data-stage="pos"] .rate').textContent`); rate == "0" || rate == "–" {
			return fmt.Errorf("the rate is %s", rate)
		}
		return nil
	})
	p.screenshot("pipeline")

	outside := p.eval(`performance.getEntriesByType("resource").map(r => r.name).filter(url => !url.startsWith(location.origin))`)
	if outside != "" {
		t.Errorf("the page loaded %s", outside)
	}
}
