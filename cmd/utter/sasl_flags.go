package main

import (
	"errors"
	"fmt"
	"net/url"

	"github.com/segmentio/kafka-go/sasl"
	"github.com/segmentio/kafka-go/sasl/plain"
	"github.com/segmentio/kafka-go/sasl/scram"
	"github.com/spf13/cobra"
	"golang.org/x/oauth2/clientcredentials"

	"utter/internal/oauthbearer"
)

// saslFlags say how to log in to the brokers.
type saslFlags struct {
	sasl, saslUser, saslPassFile string
	tokenFile, tokenURL          string
	scopes, extensions           []string
}

func (f *saslFlags) addSASLFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	addChoiceFlag(cmd, &f.sasl, "sasl", "", "log in with this `MECHANISM`: plain, scram-sha-256, scram-sha-512 or oauthbearer",
		"plain", "scram-sha-256", "scram-sha-512", "oauthbearer")
	flags.StringVar(&f.saslUser, "sasl-user", "", "log in as `USER`")
	flags.StringVar(&f.saslPassFile, "sasl-password-file", "", "a `FILE` with the password, in place of UTTER_SASL_PASSWORD")
	flags.StringVar(&f.tokenFile, "sasl-token-file", "", "oauthbearer: a `FILE` with the token, read for each connection")
	flags.StringVar(&f.tokenURL, "sasl-token-url", "",
		"oauthbearer: get tokens at this `URL`, with the user and password as client credentials")
	flags.StringSliceVar(&f.scopes, "sasl-scopes", nil, "oauthbearer: ask for these `SCOPES`, with commas between")
	flags.StringSliceVar(&f.extensions, "sasl-extensions", nil, "oauthbearer: send these `NAME=VALUE` pairs, with commas between")
}

func (f *saslFlags) mechanism() (sasl.Mechanism, error) {
	switch {
	case f.sasl == "oauthbearer":
		source, err := f.tokenSource()
		if err != nil {
			return nil, err
		}
		return oauthbearer.New(source, f.extensions)
	case f.tokenFile != "" || f.tokenURL != "" || len(f.scopes)+len(f.extensions) > 0:
		return nil, errors.New("tokens, scopes and extensions need --sasl oauthbearer")
	case (f.sasl == "") != (f.saslUser == ""):
		return nil, errors.New("--sasl and --sasl-user go together")
	case f.sasl == "":
		return nil, nil
	}
	secret, err := password("sasl", f.saslPassFile)
	if err != nil {
		return nil, err
	}
	algorithm := scram.SHA256
	switch f.sasl {
	case "plain":
		return plain.Mechanism{Username: f.saslUser, Password: secret}, nil
	case "scram-sha-512":
		algorithm = scram.SHA512
	}
	mechanism, err := scram.Mechanism(algorithm, f.saslUser, secret)
	if err != nil { // It quotes the password.
		return nil, errors.New("the user or password has a character that SCRAM does not allow")
	}
	return mechanism, nil
}

func (f *saslFlags) tokenSource() (oauthbearer.Source, error) {
	if (f.tokenFile == "") == (f.tokenURL == "") || f.tokenURL != "" && f.saslUser == "" {
		return nil, errors.New("--sasl oauthbearer takes either --sasl-token-file, or --sasl-token-url and --sasl-user")
	}
	if f.tokenFile != "" {
		source := oauthbearer.File(f.tokenFile)
		if _, err := source(); err != nil { // Later on, a missing file counts as an outage.
			return nil, fmt.Errorf("--sasl-token-file: %w", err)
		}
		return source, nil
	}
	if parsed, err := url.Parse(f.tokenURL); err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, errors.New("--sasl-token-url is not an http or https URL")
	}
	secret, err := password("sasl", f.saslPassFile)
	if err != nil {
		return nil, err
	}
	config := clientcredentials.Config{ClientID: f.saslUser, ClientSecret: secret, TokenURL: f.tokenURL, Scopes: f.scopes}
	return oauthbearer.Endpoint(config), nil
}
