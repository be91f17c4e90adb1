// Package httpguard keeps the web pages that a user visits from using a server on that user's machine.
package httpguard

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Guard refuses browsers' cross-site requests. Other programs do not send the headers that it judges them by.
type Guard struct {
	// Hosts, if there are any, are the only names that the server answers under. That stops a page whose own
	// name has been pointed at the server. No page can do so with an IP address, so those always pass.
	Hosts []string
	// Origins are the sites whose pages may post.
	Origins []string
}

// Wrap puts the guard before a handler.
func (g Guard) Wrap(next http.Handler) (http.Handler, error) {
	origins := http.NewCrossOriginProtection()
	for _, origin := range g.Origins {
		if err := origins.AddTrustedOrigin(strings.ToLower(strings.TrimSuffix(strings.TrimSpace(origin), "/"))); err != nil {
			return nil, fmt.Errorf("--http-origins: %w", err)
		}
	}
	var names []string
	for _, host := range g.Hosts {
		if names = append(names, nameOf(host)); nameOf(host) == "" || strings.ContainsAny(host, "/*") {
			return nil, fmt.Errorf("--http-hosts takes whole names, such as localhost, not %q", host)
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch name := nameOf(r.Host); {
		case names != nil && !slices.Contains(names, name) && !isAddress(name):
			refuse(w, http.StatusMisdirectedRequest, "this host name is not in --http-hosts")
		case origins.Check(asTheBrowserSent(r)) != nil:
			refuse(w, http.StatusForbidden, "a page of another site may not post here, unless it is in --http-origins")
		default:
			next.ServeHTTP(w, r)
		}
	}), nil
}

func nameOf(host string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: strings.TrimSpace(host)}).Hostname()), ".")
}

func isAddress(name string) bool {
	_, err := netip.ParseAddr(name)
	return err == nil
}

// asTheBrowserSent undoes a proxy's change of Host. A page of another site cannot
// set that header, since we grant no preflight.
func asTheBrowserSent(r *http.Request) *http.Request {
	forwarded, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Host"), ",")
	if forwarded == "" {
		return r
	}
	sent := *r
	sent.Host = forwarded
	return &sent
}

func refuse(w http.ResponseWriter, status int, cause string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]string{"error": cause}) // It fails only if the client has gone.
}
