package web

import "testing"

// TestPlaygroundInABrowser does each job on a fresh page. No job may raise an error, break the policy, or load from elsewhere.
func TestPlaygroundInABrowser(t *testing.T) {
	jobs := []struct {
		name string
		do   func(page)
	}{
		{"first sight", seeTheFirstExample},
		{"reload and share", reloadAndShare},
		{"undo an example", undoAnExample},
		{"pick a wording", pickAWording},
		{"settle a warning", settleAWarning},
		{"faults at their lines", seeFaultsAtTheirLines},
		{"forty nodes", seeFortyNodes},
		{"light a node", lightANode},
		{"text stays text", keepTextAsText},
		{"sentence to message", turnASentenceIntoAMessage},
		{"edit a catalog", editACatalog},
		{"server hangs", outlastTheServer},
		{"broker stops", watchThePipeline},
		{"phone", useAPhone},
	}
	pipeline := newPipeline(t)
	for name, start := range map[string]func(*testing.T) browser{"chromium": startChromium, "firefox": startFirefox} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			browser := start(t)
			for _, job := range jobs {
				t.Run(job.name, func(t *testing.T) {
					p := page{t, browser, name, startServer(t, pipeline)}
					p.must(browser.resize(1280, 860))
					p.visit(p.server.URL)
					job.do(p)
					const outside = `performance.getEntriesByType("resource").map(r => r.name).filter(url => !url.startsWith(location.origin))`
					if faults := p.eval(`(document.body.dataset.faults ?? "") + ` + outside); faults != "" {
						t.Error(faults)
					}
				})
			}
		})
	}
}
