package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/segmentio/kafka-go"

	"utter/internal/testkit/brokertest"
	"utter/topics"
)

func TestFaultsLoseNothing(t *testing.T) {
	brokertest.Heavy(t, "kills every service under a load of 20,000 graphs")
	for name, startBroker := range map[string]func(t *testing.T, port int, advertise string) *brokertest.Process{
		"embedded": func(t *testing.T, port int, advertise string) *brokertest.Process {
			return startUtter(t, nil, "broker", "--listen", brokertest.Local(port), "--advertise", advertise, "--data", t.TempDir())
		},
		"kafka": func(t *testing.T, port int, advertise string) *brokertest.Process {
			return brokertest.StartKafka(t, port, "advertised.listeners=PLAINTEXT://"+advertise)
		},
	} {
		t.Run(name, func(t *testing.T) {
			port := brokertest.FreePort(t)
			proxy := brokertest.StartProxy(t, brokertest.Local(port))
			broker := startBroker(t, port, proxy.Addr)
			surviveFaults(t, newWorkload(t, newCluster(t, "faults", proxy.Addr), 20_000, orderEvent), broker, proxy)
		})
	}
}

func surviveFaults(t *testing.T, w *workload, broker *brokertest.Process, proxy *brokertest.Proxy) {
	services, file := map[string]*brokertest.Process{}, filepath.Join(t.TempDir(), "sentences.jsonl")
	for _, name := range topics.StageNames() {
		services[name] = w.start(t, "stage", name)
	}
	sinkArgs := []string{"consume", "--to", "json", "--out", file}
	services["sink"] = w.start(t, sinkArgs...)

	// Each fault strikes when a part of the load has begun to reach its topic.
	type fault struct {
		topic  string
		strike func()
	}
	faults := []fault{
		{topics.Sentences, services["sink"].Restart},
		{"ssynt", func() {
			services["order 2"], services["order 3"] = w.start(t, "stage", "order"), w.start(t, "stage", "order")
		}},
		{topics.Sentences, func() { proxy.SetDown(false) }},
		{"order", func() {
			// A process that has not begun to catch signals dies of SIGTERM.
			brokertest.Eventually(t, func() error {
				if !strings.Contains(services["order 2"].Log(), "msg=starting") {
					return errors.New("the second instance has not started")
				}
				return nil
			})
			services["order 2"].Terminate()
			delete(services, "order 2")
		}},
		{topics.Sentences, services["sink"].Restart},
		{"pos", broker.Restart},
		{"order", func() { services["order 3"].Kill(); delete(services, "order 3") }},
		{"surface", func() { proxy.SetDown(false) }},
	}
	// From the last stage to the first, so that none waits for the one killed before it.
	for _, stage := range slices.Backward(topics.Stages()) {
		faults = append(faults, fault{stage.Writes, services[stage.Name].Restart})
	}
	faults = append(faults, fault{topics.Sentences, services["sink"].Restart})
	for _, fault := range faults {
		w.publishUntilBusy(t, (len(w.records)+len(faults)-1)/len(faults), fault.topic)
		fault.strike()
	}

	w.awaitIdle(t)
	for _, service := range services {
		service.Terminate()
	}
	w.command(t, "", append(sinkArgs, "--to-end")...).expect(t, 0)
	written, _ := os.ReadFile(file)
	w.checkSink(t, string(written))
	w.checkFailed(t)
	t.Logf("the sink dropped %d duplicates", int(w.count(t, topics.Sentences))-len(w.good))
}

func TestKillingALeaderLosesNothing(t *testing.T) {
	ports := []int{brokertest.FreePort(t), brokertest.FreePort(t), brokertest.FreePort(t)}
	var voters, addresses []string
	for id, port := range ports {
		voters, addresses = append(voters, fmt.Sprint(id, "@", brokertest.Local(port+1))), append(addresses, brokertest.Local(port))
	}
	var brokers []*brokertest.Process
	for id, port := range ports {
		brokers = append(brokers, brokertest.StartKafka(t, port,
			fmt.Sprint("node.id=", id), "controller.quorum.voters="+strings.Join(voters, ","), "offsets.topic.replication.factor=3"))
	}
	c := newCluster(t, "replicated", addresses...)
	services := c.start(t, "up", "--replication", "3", "--http", "")
	w := newWorkload(t, c, 6000, orderEvent)

	// The load must not be the one to create the topics, since its client asks for no copies.
	transport := new(kafka.Transport)
	defer transport.CloseIdleConnections()
	var leader int
	brokertest.Eventually(t, func() error {
		var names []string
		for _, topic := range topics.All() {
			names = append(names, c.Name(topic))
		}
		admin := &kafka.Client{Addr: kafka.TCP(addresses...), Transport: transport}
		cluster, err := admin.Metadata(t.Context(), &kafka.MetadataRequest{Topics: names})
		if err != nil {
			return err
		}
		for _, topic := range cluster.Topics {
			if len(topic.Partitions) == 0 || len(topic.Partitions[0].Isr) != 3 {
				return fmt.Errorf("%s does not have three copies", topic.Name)
			}
			if topic.Name == c.Name("order") {
				leader = topic.Partitions[0].Leader.ID
			}
		}
		return nil
	})
	w.publishUntilBusy(t, 1000, topics.Sentences)
	w.publishUntilBusy(t, 3000, "order")
	brokers[leader].Kill()
	w.publishUntilBusy(t, 2000, topics.Sentences)

	w.awaitIdle(t)
	services.Terminate()
	w.checkSink(t, w.command(t, "", "consume", "--to", "json", "--to-end").stdout)
	w.checkFailed(t)
}
