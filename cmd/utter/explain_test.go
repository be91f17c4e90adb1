package main

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"utter/internal/testkit/brokertest"
)

const barkingDog = "(b / bark :A1 (d / dog :Definite Def))\n"

func TestExplainGoesOnAfterABadGraph(t *testing.T) {
	const graphs = "(s / see :A1 x)\n\n" + barkingDog
	typeCommand(t, graphs, "explain", "--from", "penman").
		expect(t, 1, "<stdin>:1: ", "The dog barks.\n", "└─ the", `Definite=Def on "dog"`)
	result := typeCommand(t, graphs, "explain", "--from", "penman", "--to", "json")
	result.expect(t, 1, `{"form":"barks","lemma":"bark","start":8,"end":13,"node":"b","added":false}`)
	if !strings.HasPrefix(result.stdout, `{"id":"","error":`) || strings.Count(result.stdout, "\n") != 2 {
		t.Errorf("printed %q", result.stdout)
	}
}

func TestUpAnswersOverHTTPAsRealizePrints(t *testing.T) {
	address, stopped := brokertest.Local(brokertest.FreePort(t)), make(chan struct{})
	go func() {
		defer close(stopped)
		args := []string{"up", "--listen", "127.0.0.1:0", "--http", address, "--http-hosts", "localhost"}
		execute(t.Context(), args, nil, io.Discard, io.Discard)
	}()
	t.Cleanup(func() { <-stopped })
	var body []byte
	brokertest.Eventually(t, func() error {
		response, err := http.Post("http://"+address+"/v1/realize", "text/plain", strings.NewReader(barkingDog))
		if err != nil {
			return err
		}
		defer response.Body.Close()
		body, err = io.ReadAll(response.Body)
		return err
	})
	if want := typeCommand(t, barkingDog, "realize", "--from", "penman", "--to", "json").stdout; string(body) != want {
		t.Errorf("got %s, want %s", body, want)
	}
	for status, change := range map[int]func(*http.Request){
		http.StatusOK:                 func(r *http.Request) { r.Host = "localhost" },
		http.StatusForbidden:          func(r *http.Request) { r.Header.Set("Origin", "https://shop.test") },
		http.StatusMisdirectedRequest: func(r *http.Request) { r.Host = "shop.test" },
	} {
		request, _ := http.NewRequest(http.MethodPost, "http://"+address+"/v1/realize", strings.NewReader(barkingDog))
		change(request)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if _ = response.Body.Close(); response.StatusCode != status {
			t.Errorf("got %s, want %d", response.Status, status)
		}
	}
}
