package topics

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"sync/atomic"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/segmentio/kafka-go"
	"golang.org/x/sync/errgroup"
)

const (
	// A dead member's partitions move after sessionTimeout, which is the
	// shortest that Kafka allows by default.
	sessionTimeout    = 6 * time.Second
	heartbeatInterval = 500 * time.Millisecond
	joinBackoff       = 250 * time.Millisecond
	rebalanceTimeout  = 8 * time.Second
	// handOverTimeout is how long a rebalance waits for messages in flight. No
	// heartbeat is sent meanwhile.
	handOverTimeout = 2 * time.Second
	commitInterval  = 200 * time.Millisecond
)

// readInGroup builds on generations, since kafka-go's Reader will commit a
// partition that it has lost.
func (s *Subscriber) readInGroup(ctx context.Context, topic string, out chan<- *message.Message) error {
	c, balancer := s.client, new(watchfulBalancer)
	group, err := kafka.NewConsumerGroup(kafka.ConsumerGroupConfig{
		ID: s.subscription.Group, Brokers: c.config.Brokers, Topics: []string{topic},
		Dialer:         &kafka.Dialer{ClientID: clientID, Timeout: dialTimeout, TLS: c.config.TLS, SASLMechanism: c.config.SASL},
		GroupBalancers: []kafka.GroupBalancer{balancer},
		StartOffset:    kafka.FirstOffset,
		SessionTimeout: sessionTimeout, HeartbeatInterval: heartbeatInterval,
		RebalanceTimeout: rebalanceTimeout, JoinGroupBackoff: joinBackoff,
		WatchPartitionChanges: true, PartitionWatchInterval: partitionPoll,
	})
	if err != nil {
		return err
	}
	defer group.Close()

	joining := &trouble{what: "joining group " + s.subscription.Group}
	defer c.health.clear(joining)
	c.health.report(joining, errors.New("no answer yet"))
	for lastSeen := time.Now(); ; {
		generation, err := group.Next(ctx)
		err = markDenial(err)
		outOfPatience := c.config.OutageTimeout > 0 && time.Since(lastSeen) > c.config.OutageTimeout
		if err != nil && (ctx.Err() != nil || outOfPatience || c.givesUpOn(err)) {
			return unavailableError{fmt.Errorf("%s: %w", joining.what, err)}
		}
		if err != nil {
			c.health.report(joining, err)
			continue
		}
		c.health.clear(joining)
		served := make(chan error)
		generation.Start(func(ending context.Context) {
			if balancer.foundNothing.Swap(false) {
				sleep(ctx, joinBackoff)
				served <- c.Create(ctx, topic)
				return
			}
			served <- s.serve(ctx, ending, generation, topic, out)
		})
		if err := <-served; err != nil || ctx.Err() != nil {
			return err
		}
		lastSeen = time.Now()
	}
}

// watchfulBalancer notes when the coordinator does not know the topic yet.
// kafka-go would keep that empty assignment for good.
type watchfulBalancer struct {
	kafka.RoundRobinGroupBalancer
	foundNothing atomic.Bool
}

func (b *watchfulBalancer) AssignGroups(members []kafka.GroupMember, partitions []kafka.Partition) kafka.GroupMemberAssignments {
	b.foundNothing.Store(len(partitions) == 0)
	return b.RoundRobinGroupBalancer.AssignGroups(members, partitions)
}

// serve delivers one generation's partitions until it is ending, and commits
// what is acked until the last moment.
func (s *Subscriber) serve(ctx, ending context.Context, generation *kafka.Generation, topic string, out chan<- *message.Message) error {
	alive, abandon := context.WithCancel(ctx)
	defer abandon()
	running, delivering := errgroup.WithContext(alive)
	errRebalance := errors.New("rebalance")
	running.Go(func() error {
		select {
		case <-ending.Done():
		case <-delivering.Done():
		}
		time.AfterFunc(handOverTimeout, abandon)
		return errRebalance
	})
	var feeds []*feed
	var partitions []int
	for _, assigned := range generation.Assignments[topic] {
		f := s.newFeed(topic, assigned.ID, assigned.Offset, out)
		feeds, partitions = append(feeds, f), append(partitions, assigned.ID)
		running.Go(func() error { return f.run(alive, delivering, math.MaxInt64) })
	}
	s.client.config.Logger.Info("partitions assigned", "group", generation.GroupID, "topic", topic, "partitions", partitions)

	ended := make(chan error)
	go func() { ended <- running.Wait() }()
	committing := &trouble{what: "committing for group " + generation.GroupID}
	committer := committer{s.client.health, generation, topic, feeds, Offsets{}, committing}
	defer s.client.health.clear(committer.trouble)
	for tick := time.Tick(commitInterval); ; {
		select {
		case <-tick:
			committer.commit()
		case err := <-ended:
			committer.commit()
			if errors.Is(err, errRebalance) {
				return nil
			}
			return err
		}
	}
}

type committer struct {
	health     *health
	generation *kafka.Generation
	topic      string
	feeds      []*feed
	committed  Offsets
	trouble    *trouble
}

// commit leaves a failure to the next call; after the last, it costs only duplicates.
func (c *committer) commit() {
	moved := Offsets{}
	for _, f := range c.feeds {
		settled := f.settled.Load()
		if committed, known := c.committed[f.partition]; settled > unsettled && (!known || settled != committed) {
			moved[f.partition] = settled
		}
	}
	if len(moved) == 0 {
		return
	}
	if err := c.generation.CommitOffsets(map[string]map[int]int64{c.topic: moved}); err != nil {
		c.health.report(c.trouble, markDenial(err))
		return
	}
	c.health.clear(c.trouble)
	maps.Copy(c.committed, moved)
}
