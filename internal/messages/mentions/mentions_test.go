package mentions

import (
	"reflect"
	"strings"
	"testing"

	"utter/internal/formats/conllu"
	"utter/internal/testkit/shared"
)

const story = `# sent_id = story-1
1 Ada Ada PROPN _ Number=Sing 2 nsubj _ Entity=(1-person-new)
2 bought buy VERB _ _ 0 root _ _
3 a a DET _ Definite=Ind 4 det _ Entity=(2-object-new
4 lamp lamp NOUN _ Number=Sing 2 obj _ Entity=2)

# sent_id = story-2
1 Her her PRON _ Person=3|PronType=Prs 2 nmod:poss _ Entity=(2-object-giv(1-person-giv)
2 lamp lamp NOUN _ Number=Sing 3 nsubj _ Entity=2)
3 broke break VERB _ _ 0 root _ _

# sent_id = other-1
1 She she PRON _ Person=3|PronType=Prs 2 nsubj _ Entity=(1-person-new)
2 left leave VERB _ _ 0 root _ _
`

func TestExamplesFollowCoreferenceWithinADocument(t *testing.T) {
	var treebank []*conllu.Sentence
	text := strings.NewReplacer("# sent_id = ", "# sent_id = ", " ", "\t").Replace(story)
	for sentence, err := range conllu.Read(strings.NewReader(text), "story") {
		if err != nil {
			t.Fatal(err)
		}
		treebank = append(treebank, sentence)
	}
	want := []Example{
		{Context{Place: Place{Subject, true}, Last: Place{Object, true}, LastForm: Indefinite, Distance: 1, Times: 1}, false},
		{Context{Place: Place{Owner, true}, Last: Place{Subject, true}, LastForm: Name, Distance: 1, Times: 1, Person: true}, true},
	}
	if got := Examples(treebank); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func gum(t *testing.T, split string) (Model, []Example) {
	t.Helper()
	treebank, err := conllu.ReadFile(shared.Path(t, "data/en/gum-"+split+".conllu.gz"))
	if err != nil {
		t.Fatal(err)
	}
	model, err := Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return model, Examples(treebank)
}

func TestTheShippedTreeIsWhatTheTrainingSplitGives(t *testing.T) {
	if model, examples := gum(t, "train"); Train(examples).String() != model.String() {
		t.Error("tree.json is out of date; write it again with ./train")
	}
}

func TestAccuracyOnDev(t *testing.T) {
	model, examples := gum(t, "dev")
	var free []Example
	for _, example := range examples {
		if example.IsFree() {
			free = append(free, example)
		}
	}
	for name, cases := range map[string][]Example{"all later mentions": examples, "where both are allowed": free} {
		accuracy, majority := model.Score(cases)
		t.Logf("%s: %d cases, accuracy %.1f%%, majority %.1f%%", name, len(cases), 100*accuracy, 100*majority)
		if accuracy <= majority {
			t.Errorf("%s: the tree does not beat the majority answer", name)
		}
	}
}
