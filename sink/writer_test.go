package sink

import (
	"bytes"
	"errors"
	"testing"

	"utter/schemas"
)

func TestWriterKeepsTextAsTextOnOneLine(t *testing.T) {
	const odd = "<b>%s\n\"x\"\u2028=1"
	sentence := &schemas.Sentence{
		Header: schemas.Header{ID: "a\nb"}, Text: "Zum " + odd + ".", Tokens: []string{"Zum", odd, "."}, Score: -1.5,
		NodeIDs: []string{"n|1 2"},
		Words: []schemas.Word{
			{Node: schemas.None, Head: 2, Form: "Zu", Lemma: "zu", Rel: "case", Token: "Zum", TokenSpan: 2},
			{Node: schemas.None, Head: 2, Form: "dem", Lemma: "der", Rel: "det", Case: "Dat", Feats: "Decl=weak|Definite=Def"},
			{Node: 0, Head: schemas.None, Form: odd, Lemma: "x", POS: "X", NoSpaceAfter: true},
			{Node: schemas.None, Head: 2, Form: ".", Lemma: ".", Rel: "punct"},
		},
	}
	for format, want := range map[string]string{
		"text":   "Zum <b>%s \"x\" =1.\n\n",
		"tokens": "Zum <b>%s \"x\" =1 .\n\n",
		"json": `{"id":"a\nb","text":"Zum <b>%s\n\"x\"\u2028=1.","tokens":["Zum","<b>%s\n\"x\"\u2028=1","."],` +
			`"score":-1.5,"nbest":[],"guessed":[],"warnings":[]}` + "\n" +
			`{"id":"c","error":"no nodes"}` + "\n",
		"conllu": "# sent_id = a%0Ab\n# text = Zum <b>%s \"x\" =1.\n" +
			"1-2\tZum\t_\t_\t_\t_\t_\t_\t_\t_\n" +
			"1\tZu\tzu\tX\t_\t_\t3\tcase\t_\t_\n" +
			"2\tdem\tder\tX\t_\tCase=Dat|Definite=Def\t3\tdet\t_\tDecl=weak\n" +
			"3\t<b>%s\tx\tX\t_\t_\t0\troot\t_\tNode=n%7C1%202\n" +
			"4\t\"x\"\t_\tX\t_\t_\t3\tflat\t_\tNode=n%7C1%202\n" +
			"5\t=1\t_\tX\t_\t_\t3\tflat\t_\tNode=n%7C1%202|SpaceAfter=No\n" +
			"6\t.\t.\tX\t_\t_\t3\tpunct\t_\t_\n\n",
	} {
		var out bytes.Buffer
		w, err := NewWriter(&out, format)
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(w.Write(sentence), w.WriteError("c", errors.New("no nodes")), w.Flush()); err != nil || out.String() != want {
			t.Errorf("%s: got %q (%v)\nwant %q", format, &out, err, want)
		}
	}
}
