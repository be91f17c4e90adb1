package web

import "strings"

func turnASentenceIntoAMessage(p page) {
	p.paste("#example-text", " ")
	p.press(keyEnter)
	p.sees("#parsed .error", "no sentence")

	p.paste("#example-text", "We sent it. Did it arrive?")
	p.press(keyEnter)
	p.sees(".sentence", "We sent it. Did it arrive?")
	p.paste("#example-text", "The parcel has arrove.")
	p.press(keyEnter)
	p.sees("#parsed .warning", "The nearest gives: “The parcel")
	p.sees(".sentence", "The parcel")
	p.screenshot("parsed")
	p.paste("#example-text", "We shipped 2 cables.")
	p.press(keyEnter)
	p.sees(".sentence", "We shipped 2 cables.")
	p.lacks("#parsed .warning")

	p.click("#make-message", "")
	p.click("#message-words label", "cable")
	p.click("#message-words label", "2")
	p.paste("[aria-label='Field for cable']", "item")
	p.sees("#message-preview", "(c / {item}\n      :mod (n / {count} :Format Number))")
	p.screenshot("holes")
	p.click("dialog button", "Add")
	p.sees("#outcomes", "We shipped 2 cables.")
	p.reads("#events", `"item": "cable", "count": 2}`)
	p.paste("#events", `{"type": "ship", "item": "battery", "count": 1}`)
	p.sees("#outcomes", "We shipped 1 battery.")
}

func editACatalog(p page) {
	p.click("nav a", "Catalog")
	p.sees("#outcomes .wording", "They will arrive on May 5, 2027.|We have shipped 4 batteries.|We have shipped your order A-3.")
	p.sees("#outcomes .warning", "This is the fallback. Catalog line 8")
	p.screenshot("catalog")

	const said = `# ::event {"who": "Anna", "verb": "leave"}
# ::snt Anna said the parcel left.
(s / say :Tense Past
   :A1 {who}
   :A2 (l / {verb} :pos VERB :Tense Past :A1 (p / parcel :Definite Def)))`
	p.paste("#catalog", strings.Replace(said, "Def)", "Deff)", 1))
	p.sees("#catalog .error", `Line 5: "Deff" is no value`)
	p.paste("#catalog", said)
	p.paste("#events", `{"who": "Anna", "verb": "leave"}`+"\n"+`{"who": "Bo", "verb": "zorch"}`+"\n\n"+`{"verb": "go"}`+"\n{")
	p.sees("#outcomes .error", "Catalog line 4")
	p.sees("#outcomes li:last-child", "Event on line 5")
	p.sees("#events .cm-lintRange-error", "go")

	p.click("#outcomes .warnings button", "Keep")
	p.reads("#catalog", "(l / {verb} :Accept Form :pos VERB")
	p.lacks("#outcomes .warnings li")

	p.click(".alternatives .wording", "Anna said that the parcel left.")
	p.sees("#outcomes .wording", "Anna said that the parcel left.|Bo said that the parcel zorched.")
	p.sees("#catalog .warning", "Line 1: this example gives")
	p.screenshot("catalog-faults")
	p.click("#catalog .warning button", "Accept")
	p.reads("#catalog", "# ::snt Anna said that the parcel left.")
	p.lacks("#catalog .warning")

	p.click("#outcomes .wording", "Bo said")
	p.sees("#catalog-result .sentence", "Bo said")
	p.waitFor("snt+Anna+said+that", "location.hash")
	p.reload()
	p.sees("#outcomes .wording", "Bo said that")
}
