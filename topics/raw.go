package topics

import (
	"context"
	"encoding/binary"
	"errors"
	"io"

	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/fetch"
	"github.com/twmb/franz-go/pkg/kbin"
	"github.com/twmb/franz-go/pkg/kmsg"
)

// rawRequest sends one of franz-go's requests over kafka-go's connections. kafka-go's
// own know no topic ids, and drop the time at which a broker appended a batch.
type rawRequest struct{ request kmsg.Request }

type rawResponse struct{ response kmsg.Response }

// leaderRequest goes to the leader of a partition.
type leaderRequest struct {
	rawRequest
	topic     string
	partition int
}

// negotiated, as a request's version, stands for the latest that kafka-go and the broker share.
const negotiated = -1

var requestFormatter = kmsg.NewRequestFormatter(kmsg.FormatterClientID(clientID))

func roundTrip[R kmsg.Response](ctx context.Context, c *Client, request protocol.Message) (response R, err error) {
	answer, err := c.transport.RoundTrip(ctx, c.kafka.Addr, request)
	if err != nil {
		return response, err
	}
	return answer.(rawResponse).response.(R), nil
}

func (r rawRequest) ApiKey() protocol.ApiKey  { return protocol.ApiKey(r.request.Key()) }  //nolint:revive // kafka-go's spelling.
func (r rawResponse) ApiKey() protocol.ApiKey { return protocol.ApiKey(r.response.Key()) } //nolint:revive // kafka-go's spelling.

func (r rawRequest) Required(map[protocol.ApiKey]int16) bool { return true }

func (r rawRequest) Prepare(version int16) {
	if r.request.GetVersion() == negotiated {
		r.request.SetVersion(version)
	}
}

// RawExchange needs no correlation id, since a connection carries one request at a time.
func (r rawRequest) RawExchange(conn io.ReadWriter) (protocol.Message, error) {
	const maxResponseBytes = 1 << 30
	if _, err := conn.Write(requestFormatter.AppendRequest(nil, r.request, 0)); err != nil {
		return nil, err
	}
	var size uint32
	if err := binary.Read(conn, binary.BigEndian, &size); err != nil {
		return nil, err
	}
	if size > maxResponseBytes {
		return nil, errors.New("the broker's answer is over 1 GiB")
	}
	body := kbin.Reader{Src: make([]byte, size)}
	if _, err := io.ReadFull(conn, body.Src); err != nil {
		return nil, err
	}
	response := r.request.ResponseKind()
	body.Int32() // the correlation id
	if response.IsFlexible() {
		kmsg.SkipTags(&body)
	}
	return rawResponse{response}, response.ReadFrom(body.Src)
}

func (r leaderRequest) Broker(cluster protocol.Cluster) (protocol.Broker, error) {
	partitions := []fetch.RequestPartition{{Partition: int32(r.partition)}}
	return (&fetch.Request{Topics: []fetch.RequestTopic{{Topic: r.topic, Partitions: partitions}}}).Broker(cluster)
}
