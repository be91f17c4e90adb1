package main

import "testing"

func TestHouseStyleIsTheSameInProcessAndThroughTheTopics(t *testing.T) {
	const catalog = `# ::lang en
		(m / multi-sentence
		:snt (l / label :Tense Past :A1 (w / we) :A2 (a / and :op (c / {color} :each {color in colors} :pos NOUN :Enclose Quote)))
		:snt (t / travel :Polarity Neg :Contract Yes :A1 w))`
	const events = `{"colors": ["gray", "red", "blue"]}` + "\n" + `{"colors": ["grey", "red"], "lang": "en-US"}`
	t.Setenv("UTTER_MESSAGES", savedAs(t, "labels.penman", catalog))
	t.Setenv("UTTER_SERIAL_COMMA", "yes")
	options := []string{"--lang", "en-GB", "--quotes", "typographic"}
	inProcess := typeCommand(t, events, append([]string{"realize", "--to", "json"}, options...)...)
	inProcess.expect(t, 0, "We labelled ‘grey’, ‘red’, and ‘blue’. We don’t travel.", "We labeled “gray” and “red.” We don’t travel.",
		`"hole":"color","start":13,"end":17}`)
	if through := typeCommand(t, events, append([]string{"run", "--to", "json"}, options...)...); through != inProcess {
		t.Errorf("run gave %+v\nrealize gave %+v", through, inProcess)
	}
	typeCommand(t, events, append([]string{"explain"}, options...)...).expect(t, 0, "sentence 1: We labelled ‘grey’")
}
