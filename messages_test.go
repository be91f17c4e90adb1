package utter_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"utter"
	"utter/internal/testkit/brokertest"
	"utter/topics"
)

func TestSayUsesTheCatalogTheLanguageAndTheLexicon(t *testing.T) {
	catalog, words := filepath.Join(t.TempDir(), "c.penman"), filepath.Join(t.TempDir(), "words.txt")
	const text = `# ::when name != nil
		(m / multi-sentence :snt (k / kommen :A1 (x / {name} :Definite Def)) :snt (w / warten :A1 (r / _ :REF x :Mention Pronoun)))`
	err := errors.Join(os.WriteFile(catalog, []byte(text), 0o600), os.WriteFile(words, []byte("Zorp gender=Fem pos=NOUN"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	realizer, err := utter.Load(utter.Options{Lang: "de-CH", Messages: catalog, LexiconFiles: []string{words}})
	if err != nil {
		t.Fatal(err)
	}
	got, err := realizer.Say([]byte(`{"name": "Zorp"}`))
	if err != nil || !reflect.DeepEqual(got.Sentences, []string{"Die Zorp kommt.", "Sie wartet."}) || got.Lang != "de-CH" {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := realizer.Say([]byte(`{}`)); !errors.Is(err, utter.ErrNoMessage) {
		t.Errorf("an event that fits no message gave %v", err)
	}
	if got, err := realizer.Realize(utter.Word("1250.5").With("Format", "Number").Graph()); err != nil || got.Text != "1'250.5." {
		t.Errorf("a value gave %q, %v", got.Text, err)
	}
}

func TestPublishEventsSendsAllOrNone(t *testing.T) {
	broker := brokertest.Embedded(t)
	client, err := utter.Connect(t.Context(), utter.Cluster{Brokers: []string{broker}})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	event := []byte(`{"total": 12.50}`)
	bad, good := client.PublishEvents(t.Context(), "k", event, []byte("[]")), client.PublishEvents(t.Context(), "k", event)
	if bad == nil || good != nil {
		t.Fatal(bad, good)
	}
	sent := brokertest.Read(t, brokertest.Connect(t, topics.Config{Brokers: []string{broker}, Prefix: "utter"}), topics.Events)
	if len(sent) != 1 || string(sent[0].Payload) != string(event) {
		t.Errorf("the topic has %v", sent)
	}
}
