// Package oauthbearer is SASL's OAUTHBEARER (RFC 7628), which kafka-go lacks.
package oauthbearer

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/sasl"
)

// Source gives a token that is valid now. It is asked for each new connection.
type Source func() (string, error)

// The syntax that Kafka's broker checks.
var (
	tokenPattern     = regexp.MustCompile(`^[-_.~+/a-zA-Z0-9]+=*$`)
	extensionPattern = regexp.MustCompile(`^[A-Za-z]+=[ -~]+$`)
)

const separator = "\x01"

type mechanism struct {
	source     Source
	extensions []string
}

// New takes extensions as NAME=VALUE.
func New(source Source, extensions []string) (sasl.Mechanism, error) {
	for _, extension := range extensions {
		if !extensionPattern.MatchString(extension) || strings.HasPrefix(extension, "auth=") {
			return nil, errors.New("a SASL extension is NAME=VALUE in ASCII, with a name of letters other than auth")
		}
	}
	return mechanism{source, extensions}, nil
}

func (mechanism) Name() string { return "OAUTHBEARER" }

func (m mechanism) Start(context.Context) (sasl.StateMachine, []byte, error) {
	token, err := m.source()
	if err != nil {
		return nil, nil, err
	}
	if !tokenPattern.MatchString(token) {
		return nil, nil, refusal("the token is empty, or has a character that a bearer token may not have")
	}
	fields := append([]string{"n,,", "auth=Bearer " + token}, m.extensions...)
	return m, []byte(strings.Join(fields, separator) + separator + separator), nil
}

// Next gets a challenge only if the broker refuses the token. That is JSON with the reason.
func (mechanism) Next(_ context.Context, challenge []byte) (done bool, response []byte, err error) {
	if len(challenge) > 0 {
		return false, nil, refusal(fmt.Sprintf("the broker refuses the token: %.200q", challenge))
	}
	return true, nil, nil
}

// refusal is an error that the client does not take for an outage.
func refusal(cause string) error { return fmt.Errorf("%s: %w", cause, kafka.SASLAuthenticationFailed) }
