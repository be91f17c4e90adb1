package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"utter/internal/testkit/brokertest"
	"utter/topics"
)

func httpGet(address, path string) (string, error) {
	response, err := http.Get("http://" + address + path)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s%s: %s: %s", address, path, response.Status, body)
	}
	return string(body), err
}

// awaitPage waits for an answer or error that holds the text.
func awaitPage(t *testing.T, address, path, want string) {
	t.Helper()
	brokertest.Eventually(t, func() error {
		if body, err := httpGet(address, path); !strings.Contains(fmt.Sprint(body, err), want) {
			return fmt.Errorf("no %q at %s: %.500s %w", want, path, body, err)
		}
		return nil
	})
}

func TestAServiceTellsItsState(t *testing.T) {
	listen, web := brokertest.Local(brokertest.FreePort(t)), brokertest.Local(brokertest.FreePort(t))
	service := startUtter(t, nil, "stage", "dsynt", "--brokers", listen, "--http", web, "--log-format", "json")
	awaitPage(t, web, "/healthz", "ok\n")
	awaitPage(t, web, "/readyz", "503 Service Unavailable: connecting to the brokers")

	broker := startUtter(t, nil, "broker", "--listen", listen)
	newCluster(t, "utter", listen).command(t, "(d / dog)\n\n# ::lang xx\n(d / dog)", "publish", "--from", "penman").expect(t, 0)
	awaitPage(t, web, "/readyz", "ok\n")
	for _, want := range []string{
		`utter_records_total{stage="dsynt"} 2`, `utter_failures_total{stage="dsynt"} 1`, `utter_model_info{lang="en"`,
	} {
		awaitPage(t, web, "/metrics", want)
	}
	broker.Kill()
	awaitPage(t, web, "/readyz", "joining group utter.dsynt")
	service.Terminate()
	for line := range strings.Lines(service.Log()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("the log has %s", line)
		}
	}
}

// TestComposeServicesAsProcesses needs no Docker engine. It runs the file's
// command lines and variables with loopback addresses in place of the containers'.
func TestComposeServicesAsProcesses(t *testing.T) {
	brokertest.Heavy(t, "needs docker-compose, Prometheus and Kafka")
	var compose struct {
		Services map[string]struct {
			Build       any
			Command     []string
			Environment map[string]string
		}
	}
	resolved := outputOf(t, "", "docker-compose", "-f", brokertest.Path("docker-compose.yml"), "config", "--format", "json")
	if err := json.Unmarshal([]byte(resolved), &compose); err != nil {
		t.Fatal(err)
	}
	dir, port := t.TempDir(), brokertest.FreePort(t)
	outside, inside, controller := brokertest.Local(brokertest.FreePort(t)), brokertest.Local(port), brokertest.Local(port+1)
	local := strings.NewReplacer("0.0.0.0:9092", outside, "127.0.0.1:9092", outside, "0.0.0.0:19092", inside, "kafka:19092", inside,
		"0.0.0.0:19093", controller, "kafka:19093", controller, "/var/lib/kafka/data", filepath.Join(dir, "kafka"), "/data/", dir+"/",
		"/messages", brokertest.Path("examples/orders"))

	var properties, targets []string
	for name, value := range compose.Services["kafka"].Environment {
		property := strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(name, "KAFKA_"), "_", "."))
		properties = append(properties, property+"="+local.Replace(value))
	}
	brokertest.StartKafka(t, port, properties...)
	config, _ := os.ReadFile(brokertest.Path("infra/prometheus/prometheus.yml"))
	discovery := regexp.MustCompile(`dns_sd_configs: .*port: (\d+), names: \[(.*?)\].*`).FindStringSubmatch(string(config))
	for name := range strings.SplitSeq(discovery[2], ", ") {
		service, web := compose.Services[name], brokertest.Local(brokertest.FreePort(t))
		if service.Build == nil || service.Environment["UTTER_HTTP"] != "0.0.0.0:"+discovery[1] {
			t.Fatalf("Prometheus looks for %s, which is %+v", name, service)
		}
		service.Environment["UTTER_HTTP"] = web
		var variables, args []string
		for name, value := range service.Environment {
			variables = append(variables, name+"="+local.Replace(value))
		}
		for _, arg := range service.Command {
			args = append(args, local.Replace(arg))
		}
		startUtter(t, variables, args...)
		targets = append(targets, fmt.Sprintf("%q", web))
	}
	static := "static_configs: [{targets: [" + strings.Join(targets, ", ") + "]}]"
	query := startPrometheus(t, strings.Replace(string(config), discovery[0], static, 1))

	w := newWorkload(t, newCluster(t, "utter", outside), 300, orderEvent)
	w.publishUntilBusy(t, 300, topics.Sentences)
	query(`count(max by (stage) (utter_lag_records) == 0) == 9`)
	query(fmt.Sprintf(`utter_records_total{stage="sink"} == %d`, len(w.good)))
	query(fmt.Sprintf(`sum(utter_failures_total) >= %d`, len(w.bad)))
	query(fmt.Sprintf(`sum(utter_end_to_end_seconds_count) >= %d`, len(w.good)))
	written, _ := os.ReadFile(filepath.Join(dir, "sentences.jsonl"))
	w.checkSink(t, string(written))

	var dashboard struct {
		Panels []struct{ Targets []struct{ Expr string } }
	}
	text, _ := os.ReadFile(brokertest.Path("infra/grafana/dashboard.json"))
	if err := json.Unmarshal(text, &dashboard); err != nil || len(dashboard.Panels) == 0 {
		t.Fatal("the dashboard has no panels", err)
	}
	for _, panel := range dashboard.Panels {
		for _, target := range panel.Targets {
			query(strings.ReplaceAll(target.Expr, "$__rate_interval", "5m"))
		}
	}
	outputOf(t, "", "promtool", "test", "rules", brokertest.Path("infra/prometheus/alerts_test.yml"))
}

// startPrometheus returns a function that waits until a query has a result.
func startPrometheus(t *testing.T, config string) func(query string) {
	web := brokertest.Local(brokertest.FreePort(t))
	file := savedAs(t, "prometheus.yml", strings.Replace(config, "alerts.yml", brokertest.Path("infra/prometheus/alerts.yml"), 1))
	brokertest.Start(t, nil, "prometheus", "--config.file", file, "--storage.tsdb.path", t.TempDir(), "--web.listen-address", web)
	awaitPage(t, web, "/api/v1/rules", "UtterStageDown")
	return func(query string) {
		t.Helper()
		awaitPage(t, web, "/api/v1/query?query="+url.QueryEscape(query), `"value":`)
	}
}
