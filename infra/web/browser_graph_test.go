package web

import (
	"os"
	"strings"
)

const (
	bark    = "(b / bark :Tense Past :A1 (d / dog :Definite Def))"
	courier = `# my own comment
(s / say   :Tense Past
     :A1 (c / courier :Definite Def)
     :A2 (l / leave :Tense Past :A1 (p / parcel :Definite Def)))`
	guessedJSON = `{"top": "s",
 "nodes": [
  {"id": "s", "lemma": "zorch",
   "feats": {"Tense": "Past"}},
  {"id": "w", "lemma": "we"}],
 "edges": [
  {"from": "s",
   "to": "w",
   "role": "A1"}]}`
)

func (p page) realize(graph, sentence string) {
	p.t.Helper()
	p.paste("#graph", graph)
	p.sees(".sentence", sentence)
}

func (p page) realizeForty() {
	p.t.Helper()
	forty, err := os.ReadFile("testdata/forty.penman")
	p.must(err)
	p.realize(string(forty), "warehouse")
}

func seeTheFirstExample(p page) {
	p.sees(".sentence", "The cat wanted to sleep")
	p.sees(".alternatives h2", "Other wordings")
	p.sees(".reasons", "Definite=Def")
	p.sees(".tabs button", "graph|dsynt|ssynt|pos|order|surface|commas")
	p.pointAt(".sentence span", "cat", false)
	p.screenshot("playground")
	p.click(".tabs button", "ssynt")
	p.sees("figure .new .word", "the")
	p.click(".tabs button", "pos")
	p.sees("figure text", "want|VBD")
	p.click(".tabs button", "commas")
	p.sees(".in-order", "The cat wanted to sleep")
	p.click(".decisions summary", "")
	p.sees(".decisions p", "runner-up")
	p.screenshot("stages")

	p.realize("(m / multi-sentence :snt1 (h / hello) :snt2 (t / thanks))", "Hello. Thanks.")
	p.click(".tabs button", "commas")
	p.press(keyTab, 's')
	p.sees(".in-order", "Thanks")
}

func reloadAndShare(p page) {
	p.click("#graph .cm-scroller", "")
	p.control('a')
	p.press([]rune("(h / hello)")...)
	p.sees(".sentence", "Hello.")
	p.waitFor("hello", "location.hash")
	p.reload()
	p.sees(".sentence", "Hello.")

	const awkward = "# 50% & a+b?=#\n(c / café)"
	p.realize(awkward, "Café")
	p.click(".share", "")
	p.holds(`all("#notice input").length`)
	link := p.eval(`all("#notice input")[0].value`)
	if !strings.HasPrefix(link, p.server.URL+"/#") {
		p.t.Errorf("the link %s holds more than a fragment", link)
	}
	p.follow(link)
	p.reads("#graph", awkward)
}

func undoAnExample(p page) {
	p.realize(bark, "The dog barked.")
	p.eval(`all("#examples")[0].focus()`)
	p.press('J')
	p.sees(".sentence", "The dog barks.")
	p.control('z')
	p.reads("#graph", bark)
	p.sees(".sentence", "The dog barked.")
	p.click(".redo", "")
	p.sees(".sentence", "The dog barks.")
}

func pickAWording(p page) {
	const that = "The courier said that the parcel left."
	p.realize(courier, "The courier said the parcel left.")
	p.sees(".wording ins", "that")
	p.sees(`.alternatives a[href="static/help.html#MarkBefore"]`, ":MarkBefore Comma")
	p.click(".wording", that)
	p.sees(".sentence", that)
	p.reads("#graph", strings.Replace(courier, ":A2", ":A2.that", 1))
	p.screenshot("pinned")
	p.control('z')
	p.reads("#graph", courier)
	p.sees(".sentence", "The courier said the parcel left.")
}

func settleAWarning(p page) {
	p.realize(guessedJSON, "We zorched.")
	p.sees(".warnings", "zorch")
	p.sees(".cm-lintRange-warning", `"zorch"`)
	p.screenshot("warning")
	p.click(".warnings button", "Keep")
	p.reads("#graph", `   "feats": {"Tense": "Past", "Accept": "Form"}},`)
	p.lacks(".warnings li")
	p.click("#notice button", "Undo")
	p.sees(".warnings", "zorch")
}

func seeFaultsAtTheirLines(p page) {
	p.realize("(s / see :Tense Past\n   :A1 (d / dog :Definite Def)\n   :A2 (c / cat :Definite Def))", "The dog saw the cat.")
	p.click("#graph .cm-line", ":A1")
	p.press(keyEnd)
	p.sees(".cm-matchingBracket", "(|)")
	p.press(keyBackspace)
	p.sees(".remarks .error", `Line 2: the bracket "(" that opens node "d" is never closed`)
	p.sees(".cm-lintRange-error", "dog")
	p.screenshot("error")
	p.control(keyEnd)
	p.press(')')
	p.sees(".remarks .warning", `Line 2: by the indentation node "d" ends here`)

	p.paste("#graph", strings.Replace(guessedJSON, "A1", "A11", 1))
	p.click(".remarks .error button", "Line 9")
	p.waitFor(`"role": "A11"`, "getSelection()")

	p.control('a')
	p.press(keyBackspace)
	p.sees(".remarks .error", "there is no graph; write one")
}

func seeFortyNodes(p page) {
	const boxes = `all("figure rect").map(e => e.getBoundingClientRect())`
	p.realizeForty()
	p.holds(boxes + `.length >= 40`)
	p.holds(`all(".wording:has(ins, del)").length > 0 && all(".wording").every(e => e.textContent.includes("…"))`)
	p.screenshot("forty")
	for _, stage := range []string{"commas", "graph"} {
		p.click(".tabs button", stage)
		p.holds(`(f => ` + boxes + `.every(r => r.left >= f.left && r.right <= f.right && r.top >= f.top && r.bottom <= f.bottom))(
			all("figure")[0].getBoundingClientRect())`)
		p.holds(`(rs => rs.every(a => rs.every(b => a === b ||
			a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top)))(
			all("figure :is(rect, .on-edge)").map(e => e.getBoundingClientRect()))`)
		p.pointAt("figure svg", "", false)
		p.screenshot("forty-" + stage)
	}
	whole := p.eval(boxes + `[0].width`)
	p.click(".zoom button", "Zoom in")
	p.holds(boxes+`[0].width > 1.3 * %s`, whole)
	left := p.eval(boxes + `[0].left`)
	p.press(keyTab, keyTab, keyRight)
	p.holds(boxes+`[0].left < %s`, left)
	p.press('0')
	p.holds(`Math.abs(`+boxes+`[0].width - %s) < 1`, whole)
}

func lightANode(p page) {
	const lit = `"[" + all(%q).filter(e => getComputedStyle(e).getPropertyValue("--glow")).map(e => e.textContent) + "]"`
	p.realize(bark, "The dog barked.")
	p.pointAt(".sentence span", "The", false)
	p.waitFor("[dog]", lit, "figure .word")
	p.waitFor("[dog]", lit, "#graph [data-node]")
	p.sees(".reason", "The comes from Definite=Def")

	p.pointAt("h1", "", false)
	p.eval(`all("#make-message")[0].focus()`)
	p.press(keyTab, keyRight, keyRight)
	p.waitFor("[bark]", lit, "figure .word")
	p.sees(".reason", "barked comes from the node b")
}

func keepTextAsText(p page) {
	const markup = "<script>window.ran=1</script><img src=x>"
	p.realize(`(s / see :Tense Past :A1 (w / we) :A2 "`+markup+`")`, "We saw "+markup)
	p.sees("figure .word", "<script>")
	p.click("#make-message", "")
	p.click("#message-words label", markup)
	p.click("dialog button", "Add")
	p.sees("#outcomes", "We saw "+markup)
	p.paste("#catalog", `(s / see :Tense "<img src=x>")`)
	p.sees(".remarks", "<img src=x>")
	p.waitFor("see+%3ATense+%22", "location.hash")
	p.reload()
	p.sees(".remarks", "<img src=x>")
	p.lacks("body script, body img[src]")
}

func outlastTheServer(p page) {
	p.sees(".sentence", "The cat")
	p.server.hangs.Store(true)
	p.paste("#graph", bark)
	p.sees(".stale .status", "Waiting for the server")
	p.screenshot("waiting")
	p.server.stop()
	p.sees(".status", "does not answer")
	p.must(p.server.startAgain())
	p.sees(".sentence", "The dog barked.")
	p.lacks(".stale, .status:not(:empty)")
}

func useAPhone(p page) {
	const fits = `document.documentElement.scrollWidth <= innerWidth`
	p.must(p.browser.resize(390, 800))
	p.sees(".sentence", "The cat")
	p.screenshot("phone")
	p.realizeForty()
	p.click(".sentence span", "the")
	p.sees(".reason", "Definite=Def")
	p.holds(`all(".reasons")[0].getBoundingClientRect().top - all(".sentence")[0].getBoundingClientRect().bottom < innerHeight / 2`)
	p.holds(fits)
	p.pointAt(".wording", "", false)
	p.screenshot("phone-forty")

	p.click("nav a", "Catalog")
	p.pointAt("#outcomes li", "A-3", false)
	p.holds(fits)
	p.screenshot("phone-catalog")

	p.click("nav a", "Live")
	p.sees("#stages .failures", "0")
	p.holds(fits + ` && all("#pipeline-view thead th").filter(e => e.getBoundingClientRect().right <= innerWidth).length === 7`)
	p.screenshot("phone-pipeline")
}
