package topics

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"regexp"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/sasl"
)

// DefaultPartitions is how many a new topic gets, unless Config says otherwise.
const DefaultPartitions = 6

const (
	defaultPrefix = "utter"
	clientID      = "utter"
	dialTimeout   = 5 * time.Second
	// requestTimeout is how long a connection may stay silent before we try another.
	requestTimeout = 15 * time.Second
)

// Config says how to reach a cluster and what to make of a missing topic.
// Only Brokers is required.
type Config struct {
	Brokers []string
	// Prefix opens the name of each topic and of each stage's consumer group. The default is "utter".
	Prefix string

	// Partitions, Replication and Retention apply to topics that this client
	// creates. A zero Replication or Retention leaves them to the broker, and a
	// negative Retention keeps records forever.
	Partitions  int
	Replication int
	Retention   time.Duration

	TLS  *tls.Config
	SASL sasl.Mechanism

	// Registry, if it has a URL, makes every record use the Confluent wire format.
	Registry Registry
	// JSONSentences writes the sentences topic as JSON instead of Avro.
	JSONSentences bool
	// SentencesVersion2 writes it with sentences-2.avsc, which consumers of earlier releases read only through a registry.
	SentencesVersion2 bool
	// JSONFailures writes the failed topic as JSON.
	JSONFailures bool

	// ConnectTimeout is how long Connect waits for a broker, and OutageTimeout
	// how long any later request is retried. Zero waits for the context.
	ConnectTimeout time.Duration
	OutageTimeout  time.Duration
	// AwaitAccess is for services. A request that is denied, as for want of an ACL, then
	// does not fail at once: it is asked again, while Ready says why.
	AwaitAccess bool

	Logger *slog.Logger
	// Missed, if set, hears of records that were deleted before a subscriber had read them.
	Missed func(topic string, records int64)
}

// Client is a connection to a cluster. It is safe for concurrent use.
type Client struct {
	config    Config
	transport *kafka.Transport
	kafka     *kafka.Client
	registry  *registryCache
	health    *health
}

// Connect returns once a broker answers. A refused password or certificate
// fails at once; a consumer group would only time out on it.
func Connect(ctx context.Context, config Config) (*Client, error) {
	config.Prefix = cmp.Or(config.Prefix, defaultPrefix)
	config.Partitions = cmp.Or(config.Partitions, DefaultPartitions)
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	switch {
	case len(config.Brokers) == 0:
		return nil, errors.New("no broker address given")
	case config.Partitions < 0 || config.Replication < 0:
		return nil, errors.New("partitions and replication cannot be negative")
	}
	if err := checkPrefix(config.Prefix); err != nil {
		return nil, err
	}
	registry, err := newRegistryCache(config.Registry)
	if err != nil {
		return nil, err
	}
	transport := &kafka.Transport{ClientID: clientID, DialTimeout: dialTimeout, TLS: config.TLS, SASL: config.SASL}
	c := &Client{
		config: config, transport: transport, registry: registry,
		kafka:  &kafka.Client{Addr: kafka.TCP(config.Brokers...), Transport: transport, Timeout: requestTimeout},
		health: &health{logger: config.Logger, deniedAt: map[string]time.Time{}},
	}
	err = c.retryFor(ctx, config.ConnectTimeout, "connecting to "+strings.Join(config.Brokers, ","), func(ctx context.Context) error {
		_, err := c.kafka.Metadata(ctx, &kafka.MetadataRequest{Topics: []string{}})
		switch {
		case refusesCredentials(err):
			return backoff.Permanent(err)
		case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
			return fmt.Errorf("the broker hung up, as it does if the TLS or SASL settings are not its own: %w", err)
		}
		return err
	})
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func refusesCredentials(err error) bool {
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	return badCertificate || notTLS || errors.Is(err, kafka.SASLAuthenticationFailed) ||
		errors.Is(err, kafka.UnsupportedSASLMechanism) || errors.Is(err, kafka.IllegalSASLState)
}

var prefixPattern = regexp.MustCompile(`^[a-zA-Z0-9._-]{1,200}$`)

func checkPrefix(prefix string) error {
	if !prefixPattern.MatchString(prefix) {
		return fmt.Errorf("bad prefix %q: it takes up to 200 ASCII letters, digits, dots, hyphens and underscores", prefix)
	}
	return nil
}

// Close drops the connections. Close publishers and subscribers first.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// WithPrefix returns a client for another set of topics, on the same connections.
func (c *Client) WithPrefix(prefix string) (*Client, error) {
	other := *c
	other.config.Prefix = prefix
	return &other, checkPrefix(prefix)
}

// Name puts the prefix before the name of a topic or stage.
func (c *Client) Name(name string) string { return c.config.Prefix + "." + name }

// Ready returns nil, or says which requests are failing right now.
func (c *Client) Ready() error { return c.health.err() }
