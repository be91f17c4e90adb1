package infra

import (
	"context"
	"slices"
	"time"

	"utter/internal/control"
	"utter/internal/formats/records"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

const lagInterval = 5 * time.Second

// Metrics counts the work of a process's services for Prometheus.
type Metrics struct {
	registry *prometheus.Registry
	records  *prometheus.CounterVec
	failures *prometheus.CounterVec
	missed   *prometheus.CounterVec
	warnings *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
	lag      *prometheus.GaugeVec
	endToEnd prometheus.Histogram
}

// NewMetrics starts each of the stages at zero, so that a rate sees its first failure.
func NewMetrics(stages ...string) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with, byStage := promauto.With(registry), []string{"stage"}
	m := &Metrics{
		registry: registry,
		records: with.NewCounterVec(prometheus.CounterOpts{
			Name: "utter_records_total", Help: "Records that a stage has finished, failed ones included."}, byStage),
		failures: with.NewCounterVec(prometheus.CounterOpts{
			Name: "utter_failures_total", Help: "Records that a stage refused."}, byStage),
		missed: with.NewCounterVec(prometheus.CounterOpts{
			Name: "utter_missed_records_total", Help: "Records that were deleted, as by retention, before they were read."}, []string{"topic"}),
		warnings: with.NewCounterVec(prometheus.CounterOpts{
			Name: "utter_warnings_total", Help: "Warnings of sentences, those that --strict refused included."}, []string{"code"}),
		seconds: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "utter_stage_seconds", Help: "Time to decode, process and encode one record.",
			Buckets: prometheus.ExponentialBuckets(50e-6, 2, 18)}, byStage),
		lag: with.NewGaugeVec(prometheus.GaugeOpts{
			Name: "utter_lag_records", Help: "Records that wait for a stage. All its instances report the same."}, byStage),
		endToEnd: with.NewHistogram(prometheus.HistogramOpts{
			Name: "utter_end_to_end_seconds", Help: "Time from a graph's Kafka timestamp until the broker has its sentence.",
			Buckets: prometheus.ExponentialBuckets(1e-3, 2, 20)}),
	}
	for _, stage := range stages {
		m.records.WithLabelValues(stage)
		m.failures.WithLabelValues(stage)
		m.seconds.WithLabelValues(stage)
	}
	if slices.Contains(stages, records.KindPunctuated.Reader()) {
		for _, code := range control.Codes {
			m.warnings.WithLabelValues(code)
		}
	}
	return m
}

// Record counts one record of a stage.
func (m *Metrics) Record(stage string, took time.Duration, failed bool) {
	m.records.WithLabelValues(stage).Inc()
	m.seconds.WithLabelValues(stage).Observe(took.Seconds())
	if failed {
		m.failures.WithLabelValues(stage).Inc()
	}
}

// Warning counts one warning of a sentence.
func (m *Metrics) Warning(code string) { m.warnings.WithLabelValues(code).Inc() }

// Missed counts records of a topic that were deleted before they were read.
func (m *Metrics) Missed(topic string, records int64) {
	m.missed.WithLabelValues(topic).Add(float64(records))
}

// Sentence counts how long after its graph a sentence was published.
func (m *Metrics) Sentence(age time.Duration) { m.endToEnd.Observe(max(age.Seconds(), 0)) }

// WatchLag keeps a stage's lag up to date until the context ends. While it
// cannot be measured, there is no figure rather than an old one.
func (m *Metrics) WatchLag(ctx context.Context, stage string, measure func(context.Context) (int64, error)) {
	for tick := time.Tick(lagInterval); ; {
		attempt, cancel := context.WithTimeout(ctx, lagInterval)
		if lag, err := measure(attempt); err == nil {
			m.lag.WithLabelValues(stage).Set(float64(lag))
		} else {
			m.lag.DeleteLabelValues(stage)
		}
		cancel()
		select {
		case <-tick:
		case <-ctx.Done():
			return
		}
	}
}

// WatchModels reports each language's model version. It asks at every scrape,
// since a model loads on first use.
func (m *Metrics) WatchModels(versions func() map[string]string) {
	info := prometheus.NewDesc("utter_model_info", "1 for each loaded model.", []string{"lang", "version"}, nil)
	m.registry.MustRegister(prometheus.CollectorFunc(func(out chan<- prometheus.Metric) {
		for lang, version := range versions() {
			out <- prometheus.MustNewConstMetric(info, prometheus.GaugeValue, 1, lang, version)
		}
	}))
}
