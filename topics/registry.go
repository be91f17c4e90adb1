package topics

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync"

	"github.com/cenkalti/backoff/v5"
	"github.com/twmb/franz-go/pkg/sr"

	"utter/internal/formats/avro"
	"utter/schemas"
)

// A value in the Confluent wire format is
//
//	00 | schema id, 4 bytes big-endian | Avro binary
const confluentMagic = 0

// Registry says how to reach a schema registry. User and Password are for basic authentication.
type Registry struct {
	URL, User, Password string
}

type registryCache struct {
	client     *sr.Client
	header     sr.ConfluentHeader
	idOfSchema sync.Map // a subject and a schema's name to int
	decoders   sync.Map // decoderKey to decoder
}

// decoderKey tells events apart, since any schema is read as the user's own there.
type decoderKey struct {
	id      int
	isEvent bool
}

type decoder interface {
	Decode(body []byte) (schemas.Record, error)
}

func newRegistryCache(config Registry) (*registryCache, error) {
	if config.URL == "" {
		return nil, nil
	}
	// The URL is not repeated, since it may hold a password.
	if parsed, err := url.Parse(config.URL); err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, errors.New("the schema registry's address is not an http or https URL")
	}
	options := []sr.ClientOpt{sr.URLs(config.URL), sr.UserAgent(clientID)}
	if config.User != "" {
		options = append(options, sr.BasicAuth(config.User, config.Password))
	}
	client, err := sr.NewClient(options...)
	if err != nil {
		return nil, fmt.Errorf("schema registry: %w", err)
	}
	return &registryCache{client: client}, nil
}

// Register puts the schemas of topics, named without prefix, into the schema
// registry, if there is one and it lacks them. Encode does so too, but only at its first record.
func (c *Client) Register(ctx context.Context, topics ...string) error {
	for _, topic := range topics {
		if c.registry == nil || c.writesJSON(topic) {
			continue
		}
		if _, err := c.schemaID(ctx, topic, c.schemaName(topic, topic)); err != nil {
			return err
		}
	}
	return nil
}

func (c *Client) schemaID(ctx context.Context, topic, name string) (id int, err error) {
	subject := c.Name(topic) + "-value"
	if id, known := c.registry.idOfSchema.Load([2]string{subject, name}); known {
		return id.(int), nil
	}
	err = c.retry(ctx, "registering the schema of "+subject, func(ctx context.Context) (err error) {
		id, err = c.registry.findOrRegister(ctx, subject, sr.Schema{Schema: schemas.SchemaOf(name).String()})
		switch statusOf(err) {
		case http.StatusUnauthorized, http.StatusForbidden, http.StatusConflict, http.StatusUnprocessableEntity:
			return backoff.Permanent(err)
		}
		return err
	})
	if err == nil {
		c.registry.idOfSchema.Store([2]string{subject, name}, id)
	}
	return id, err
}

// findOrRegister looks first, since an account may be allowed only to read.
func (r *registryCache) findOrRegister(ctx context.Context, subject string, schema sr.Schema) (int, error) {
	found, err := r.client.LookupSchema(ctx, subject, schema)
	if status := statusOf(err); status < http.StatusBadRequest || status >= http.StatusInternalServerError {
		return found.ID, err
	}
	const anyID, anyVersion = -1, -1
	return r.client.RegisterSchema(ctx, subject, schema, anyID, anyVersion)
}

func statusOf(err error) int {
	if response, answered := errors.AsType[*sr.ResponseError](err); answered {
		return response.StatusCode
	}
	return 0
}

func (c *Client) encodeRegistered(ctx context.Context, topic string, record schemas.Record) ([]byte, error) {
	name := c.schemaName(topic, avro.SchemaName(record))
	id, err := c.schemaID(ctx, topic, name)
	if err != nil {
		return nil, err
	}
	value, err := c.registry.header.AppendEncode(nil, id, nil)
	if err != nil {
		return nil, err
	}
	return schemas.SchemaOf(name).Append(value, record)
}

func (c *Client) decodeRegistered(ctx context.Context, topic string, value []byte) (schemas.Record, error) {
	if c.registry == nil {
		return nil, errors.New("the value starts with 00, as in the Confluent wire format, but no schema registry is set")
	}
	id, body, err := c.registry.header.DecodeID(value)
	if err != nil {
		return nil, errors.New("the record is cut off in its schema id")
	}
	key := decoderKey{id, topic == Events}
	if schema, known := c.registry.decoders.Load(key); known {
		return schema.(decoder).Decode(body)
	}
	var found sr.Schema
	var unknown bool
	err = c.retry(ctx, "fetching a schema from the registry", func(ctx context.Context) (err error) {
		found, err = c.registry.client.SchemaByID(ctx, id)
		// Only the registry's own word blames the record; any other 404 may be a proxy's.
		if response, answered := errors.AsType[*sr.ResponseError](err); answered && response.ErrorCode == sr.ErrSchemaNotFound.Code {
			unknown = true
			return nil
		}
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case unknown:
		return nil, fmt.Errorf("the schema registry has no schema with id %d", id)
	}
	var schema decoder
	if key.isEvent {
		schema, err = avro.ParseEventSchema(found.Schema)
	} else {
		schema, err = schemas.ParseSchema(found.Schema)
	}
	if err != nil {
		return nil, fmt.Errorf("schema %d of the registry: %w", id, err)
	}
	c.registry.decoders.Store(key, schema)
	return schema.Decode(body)
}
