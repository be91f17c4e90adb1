package oauthbearer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"utter/internal/formats/files"
)

const (
	endpointTimeout  = 5 * time.Second
	unstatedLifetime = time.Minute
)

// File reads the token each time, since another program renews it.
func File(path string) Source {
	return func() (string, error) {
		file, err := files.Open(path)
		if err != nil {
			return "", fmt.Errorf("cannot read the token: %w", err)
		}
		defer file.Close()
		token, err := io.ReadAll(file)
		return strings.TrimSpace(string(token)), err
	}
}

// Endpoint gets tokens by the client credentials grant, and keeps each until it expires.
func Endpoint(config clientcredentials.Config) Source {
	tokens := oauth2.ReuseTokenSource(nil, &expiring{config})
	return func() (string, error) {
		token, err := tokens.Token()
		if answer, answered := errors.AsType[*oauth2.RetrieveError](err); answered {
			return "", describe(answer)
		} else if err != nil {
			return "", fmt.Errorf("cannot get a token: %w", err)
		}
		return token.AccessToken, nil
	}
}

// expiring gives an end to a token that states none, which would else be kept for good.
type expiring struct{ config clientcredentials.Config }

func (e *expiring) Token() (*oauth2.Token, error) {
	token, err := e.config.Token(context.WithValue(context.Background(), oauth2.HTTPClient, &http.Client{Timeout: endpointTimeout}))
	if err == nil && token.Expiry.IsZero() {
		token.Expiry = time.Now().Add(unstatedLifetime)
	}
	return token, err
}

// describe leaves out the answer's body, which may repeat the secret.
func describe(answer *oauth2.RetrieveError) error {
	status := answer.Response.StatusCode
	cause := strings.TrimSpace(fmt.Sprintf("the token endpoint answers %d %.40s", status, files.OneLine(answer.ErrorCode)))
	if status >= http.StatusInternalServerError || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout {
		return errors.New(cause)
	}
	return refusal(cause)
}
