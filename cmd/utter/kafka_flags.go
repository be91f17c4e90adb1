package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"utter/topics"
)

const (
	localBroker = "127.0.0.1:9092"
	// A command that a person waits for says soon that the address is wrong.
	firstContactTimeout = 5 * time.Second
)

// kafkaFlags say how to reach a cluster. No secret is a flag, since other users
// of a machine can read command lines.
type kafkaFlags struct {
	logFlags
	client topics.Config

	saslFlags
	tls                           bool
	tlsCA, tlsCert, tlsKey        string
	registryPassFile              string
	sentencesFormat, failedFormat string
	sentencesSchema               string
}

// addKafkaFlags adds what connect obeys. With no default brokers, the command has another way.
func (f *kafkaFlags) addKafkaFlags(cmd *cobra.Command, defaultBrokers ...string) {
	flags := cmd.Flags()
	flags.StringSliceVar(&f.client.Brokers, "brokers", defaultBrokers, "Kafka's `ADDRESSES`, with commas between")
	f.client.Partitions = topics.DefaultPartitions
	flags.Var(&countValue{&f.client.Partitions, 10_000}, "partitions", "give a new topic `N` partitions")
	flags.Var(&countValue{&f.client.Replication, 100}, "replication", "keep `N` copies of a new topic (default the broker's)")
	flags.DurationVar(&f.client.Retention, "retention", 0,
		"keep a new topic's records for this `TIME`, such as 72h; -1s is forever (default the broker's)")
	flags.BoolVar(&f.tls, "tls", false, "use TLS; any --tls-* flag implies it")
	flags.StringVar(&f.tlsCA, "tls-ca", "", "trust the certificates in this PEM `FILE` instead of the system's")
	flags.StringVar(&f.tlsCert, "tls-cert", "", "a client certificate, as a PEM `FILE`")
	flags.StringVar(&f.tlsKey, "tls-key", "", "its private key, as a PEM `FILE`")
	f.addSASLFlags(cmd)
	flags.StringVar(&f.client.Registry.URL, "schema-registry", "", "use the Confluent wire format, with the registry at this `URL`")
	flags.StringVar(&f.client.Registry.User, "schema-registry-user", "", "log in to the registry as `USER`")
	flags.StringVar(&f.registryPassFile, "schema-registry-password-file", "",
		"a `FILE` with the password, in place of UTTER_SCHEMA_REGISTRY_PASSWORD")
}

// addTimeoutFlag is for commands that end by themselves. Services wait out any outage.
func (f *kafkaFlags) addTimeoutFlag(cmd *cobra.Command) {
	f.client.ConnectTimeout = firstContactTimeout
	cmd.Flags().DurationVar(&f.client.OutageTimeout, "timeout", time.Minute,
		"give up when the brokers have been down for this `TIME`; 0 is never")
}

func (f *kafkaFlags) addTopicFormatFlags(cmd *cobra.Command) {
	addChoiceFlag(cmd, &f.sentencesFormat, "sentences-format", "avro", "how the sentences topic is written", "avro", "json")
	addChoiceFlag(cmd, &f.sentencesSchema, "sentences-schema", "1", "its Avro schema; with 1, warnings are only in a header", "1", "2")
	addChoiceFlag(cmd, &f.failedFormat, "failed-format", "avro", "how the failed topic is written", "avro", "json")
}

func (f *kafkaFlags) connect(ctx context.Context, prefix string, logger *slog.Logger) (_ *topics.Client, err error) {
	config := f.client
	config.Prefix, config.Logger = prefix, logger
	config.JSONSentences, config.JSONFailures = f.sentencesFormat == "json", f.failedFormat == "json"
	config.SentencesVersion2 = f.sentencesSchema == "2"
	if config.TLS, err = f.tlsConfig(); err != nil {
		return nil, err
	}
	if config.SASL, err = f.mechanism(); err != nil {
		return nil, err
	}
	if config.Registry.User != "" {
		if config.Registry.Password, err = password("schema-registry", f.registryPassFile); err != nil {
			return nil, err
		}
	}
	return topics.Connect(ctx, config)
}

func (f *kafkaFlags) tlsConfig() (*tls.Config, error) {
	if !f.tls && f.tlsCA == "" && f.tlsCert == "" && f.tlsKey == "" {
		return nil, nil
	}
	config := new(tls.Config)
	if f.tlsCA != "" {
		pem, err := os.ReadFile(f.tlsCA)
		if err != nil {
			return nil, fmt.Errorf("--tls-ca: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("--tls-ca: %s holds no PEM certificate", f.tlsCA)
		}
	}
	if f.tlsCert != "" || f.tlsKey != "" {
		certificate, err := tls.LoadX509KeyPair(f.tlsCert, f.tlsKey)
		if err != nil {
			return nil, fmt.Errorf("--tls-cert and --tls-key: %w", err)
		}
		config.Certificates = []tls.Certificate{certificate}
	}
	return config, nil
}

// password reads the file of --NAME-password-file, or else UTTER_NAME_PASSWORD.
func password(name, file string) (string, error) {
	variable := "UTTER_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_")) + "_PASSWORD"
	secret := os.Getenv(variable)
	if file != "" {
		text, err := os.ReadFile(file)
		if err != nil {
			return "", fmt.Errorf("--%s-password-file: %w", name, err)
		}
		secret = strings.TrimRight(string(text), "\r\n")
	}
	if secret == "" {
		return "", fmt.Errorf("no password: set %s or --%s-password-file", variable, name)
	}
	return secret, nil
}
