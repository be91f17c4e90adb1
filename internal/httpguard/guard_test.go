package httpguard

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestWhoIsAnswered(t *testing.T) {
	open, limited := Guard{}, Guard{Hosts: []string{"localhost", " Utter.test:8080"}, Origins: []string{"https://shop.test/"}}
	for name, c := range map[string]struct {
		guard                 Guard
		method, host, headers string
		status                int
	}{
		"a program":                    {open, "POST", "any.test", "", 200},
		"our own page":                 {open, "POST", "127.0.0.1:8080", "Sec-Fetch-Site=same-origin Origin=http://127.0.0.1:8080", 200},
		"our page, over plain HTTP":    {open, "POST", "utter.test", "Origin=http://utter.test", 200},
		"our page, behind a TLS proxy": {open, "POST", "127.0.0.1:8080", "Sec-Fetch-Site=same-origin Origin=https://utter.test", 200},
		"our page, behind a plain one": {open, "POST", "127.0.0.1:8080", "Origin=http://utter.test X-Forwarded-Host=utter.test", 200},
		"a link from another site":     {open, "GET", "127.0.0.1:8080", "Sec-Fetch-Site=cross-site", 200},
		"another site":                 {open, "POST", "127.0.0.1:8080", "Sec-Fetch-Site=cross-site Origin=https://shop.test", 403},
		"another port":                 {open, "POST", "localhost:8080", "Sec-Fetch-Site=same-site Origin=http://localhost:3000", 403},
		"another site, through proxy":  {open, "POST", "127.0.0.1:8080", "Origin=http://shop.test X-Forwarded-Host=utter.test", 403},
		"a local file":                 {open, "POST", "127.0.0.1:8080", "Origin=null", 403},
		"a listed site":                {limited, "POST", "localhost", "Sec-Fetch-Site=cross-site Origin=https://shop.test", 200},
		"a listed name":                {limited, "POST", "UTTER.test.:80", "", 200},
		"a probe by address":           {limited, "GET", "[::1]:8080", "", 200},
		"a rebound name":               {limited, "POST", "other.test:8080", "Sec-Fetch-Site=same-origin X-Forwarded-Host=localhost", 421},
		"a name that starts as ours":   {limited, "GET", "localhost.other.test", "", 421},
	} {
		handler, err := c.guard.Wrap(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("served")) }))
		if err != nil {
			t.Fatal(err)
		}
		request, w := httptest.NewRequest(c.method, "/v1/realize", nil), httptest.NewRecorder()
		request.Host = c.host
		for header := range strings.FieldsSeq(c.headers) {
			key, value, _ := strings.Cut(header, "=")
			request.Header.Set(key, value)
		}
		if handler.ServeHTTP(w, request); w.Code != c.status || strings.Contains(w.Body.String(), "served") != (c.status == 200) {
			t.Errorf("%s: got %d %s, want %d", name, w.Code, w.Body, c.status)
		}
	}
}

func TestMistakenListsAreRefused(t *testing.T) {
	for want, guard := range map[string]Guard{
		`not "http://localhost"`: {Hosts: []string{"http://localhost"}},
		`not "*.shop.test"`:      {Hosts: []string{"*.shop.test"}},
		"scheme is required":     {Origins: []string{"shop.test"}},
	} {
		if _, err := guard.Wrap(nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
