package infra

import (
	"encoding/binary"
	"io"
	"net"
	"sync"

	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"
)

// adminConn asks the broker for what kfake has no method for.
type adminConn struct {
	conn  net.Conn
	mutex sync.Mutex
}

// ask takes a request in a version without tagged fields.
func ask[R kmsg.Response](a *adminConn, request kmsg.Request) (response R, err error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if _, err := a.conn.Write(kmsg.NewRequestFormatter(kmsg.FormatterClientID("utter-broker")).AppendRequest(nil, request, 0)); err != nil {
		return response, err
	}
	var head struct{ Size, CorrelationID uint32 }
	if err := binary.Read(a.conn, binary.BigEndian, &head); err != nil {
		return response, err
	}
	body := make([]byte, head.Size-4)
	if _, err := io.ReadFull(a.conn, body); err != nil {
		return response, err
	}
	response = request.ResponseKind().(R)
	return response, response.ReadFrom(body)
}

// storedTopic is a topic as it is at one moment.
type storedTopic struct {
	*kfake.TopicInfo
	logs []*kfake.PartitionInfo
}

func (b *Broker) topics() ([]storedTopic, error) {
	response, err := ask[*kmsg.MetadataResponse](b.admin, &kmsg.MetadataRequest{Version: 1})
	if err != nil {
		return nil, err
	}
	var stored []storedTopic
	for _, topic := range response.Topics {
		if found, exists := b.topic(*topic.Topic); exists {
			stored = append(stored, found)
		}
	}
	return stored, nil
}

func (b *Broker) topic(name string) (_ storedTopic, exists bool) {
	info := b.cluster.TopicInfo(name)
	return storedTopic{info, b.cluster.PartitionInfos(name)}, info != nil
}

// place names a partition.
type place struct {
	topic     string
	partition int32
}

type commit struct {
	group  *kfake.GroupInfo
	offset int64
}

// commits lists every offset that a group has committed.
func (b *Broker) commits() (map[place][]commit, error) {
	response, err := ask[*kmsg.ListGroupsResponse](b.admin, &kmsg.ListGroupsRequest{Version: 2})
	if err != nil {
		return nil, err
	}
	all := map[place][]commit{}
	for _, listed := range response.Groups {
		group := b.cluster.GroupInfo(listed.Group)
		if group == nil {
			continue
		}
		for topic, commits := range group.Commits {
			for partition, committed := range commits {
				at := place{topic, partition}
				all[at] = append(all[at], commit{group, committed.Offset})
			}
		}
	}
	return all, nil
}
