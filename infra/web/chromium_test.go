package web

import (
	"context"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"utter/internal/testkit/brokertest"
)

// chromium is a headless tab, driven by the DevTools protocol.
type chromium struct{ ctx context.Context }

func startChromium(t *testing.T) browser {
	// chromedp turns the sandbox off only for root. The rule keeps the browser on loopback.
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(findProgram(t, "chromium", "chromium-browser", "google-chrome", "chrome")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, giveUp := context.WithTimeout(context.Background(), 2*brokertest.Patience)
	t.Cleanup(giveUp)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(quit)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	return chromium{ctx}
}

func (c chromium) open(url string) error { return chromedp.Do(c.ctx, chromedp.Navigate(url)) }

func (c chromium) resize(width, height int) error {
	return chromedp.Do(c.ctx, chromedp.EmulateViewport(int64(width), int64(height)))
}

func (c chromium) eval(expression string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](expression))
}

func (c chromium) point(x, y int, clicks bool) error {
	err := chromedp.Do(c.ctx, chromedp.MouseEvent("mouseMoved", float64(x), float64(y)))
	if err == nil && clicks {
		err = chromedp.Do(c.ctx, chromedp.MouseClickXY(float64(x), float64(y)))
	}
	return err
}

var chromiumKeys = map[rune]string{
	keyBackspace: kb.Backspace, keyTab: kb.Tab, keyEnter: kb.Enter, keyEnd: kb.End, keyRight: kb.ArrowRight,
}

func (c chromium) press(key rune, withControl bool) error {
	name, isSpecial := chromiumKeys[key]
	if !isSpecial {
		name = string(key)
	}
	if withControl {
		return chromedp.Do(c.ctx, chromedp.KeyEvent(name, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	}
	return chromedp.Do(c.ctx, chromedp.KeyEvent(name))
}

func (c chromium) screenshot() ([]byte, error) {
	return chromedp.Run(c.ctx, chromedp.CaptureScreenshot())
}
