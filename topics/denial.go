package topics

import (
	"errors"
	"net/http"
	"slices"

	"github.com/segmentio/kafka-go"
)

// denials are the answers that only an operator can change, as opposed to an outage.
var denials = []kafka.Error{
	kafka.TopicAuthorizationFailed, kafka.GroupAuthorizationFailed, kafka.ClusterAuthorizationFailed,
	kafka.SASLAuthenticationFailed, kafka.UnsupportedSASLMechanism,
	kafka.InvalidTopic, kafka.InvalidRequiredAcks, kafka.UnsupportedVersion, kafka.UnsupportedForMessageFormat,
	kafka.InvalidGroupId, kafka.InvalidSessionTimeout, kafka.InconsistentGroupProtocol, kafka.GroupMaxSizeReached,
}

// deniedError is a request that the brokers or the registry heard and will not serve.
type deniedError struct{ error }

func (e deniedError) Error() string { return "denied: " + e.error.Error() }
func (e deniedError) Unwrap() error { return e.error }

// markDenial wraps an error in a deniedError if it is one.
func markDenial(err error) error {
	code, _ := errors.AsType[kafka.Error](err)
	if status := statusOf(err); slices.Contains(denials, code) || status == http.StatusUnauthorized || status == http.StatusForbidden {
		return deniedError{err}
	}
	return err
}

func isDenial(err error) bool {
	_, denied := errors.AsType[deniedError](err)
	return denied
}
