groups:
  - name: utter
    rules:
      - alert: UtterStageDown
        expr: group by (stage) (max_over_time(utter_records_total[1d])) unless group by (stage) (utter_records_total)
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No instance of {{ $labels.stage }} answers."}

      - alert: UtterCannotReachKafka
        # An instance has no lag to report while the brokers do not answer it.
        expr: group by (stage, instance) (utter_records_total) unless on (stage, instance) utter_lag_records
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.stage }} on {{ $labels.instance }} cannot reach Kafka; /readyz says why."}

      - alert: UtterStageStalled
        expr: max by (stage) (utter_lag_records) > 0 and sum by (stage) (rate(utter_records_total[2m])) == 0
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "Records wait for {{ $labels.stage }}, and it finishes none."}

      - alert: UtterStageBehind
        expr: max by (stage) (utter_lag_records) > 10000 and max by (stage) (deriv(utter_lag_records[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "The backlog of {{ $labels.stage }} keeps growing; add instances."}

      - alert: UtterManyFailures
        expr: sum by (stage) (rate(utter_failures_total[5m])) / sum by (stage) (rate(utter_records_total[5m])) > 0.05
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.stage }} refuses over 5% of its records; see utter failed."}

      - alert: UtterRecordsMissed
        # The series appears with the first missed record, which increase() would not see.
        expr: utter_missed_records_total > 0 unless utter_missed_records_total == utter_missed_records_total offset 1h
        labels: {severity: critical}
        annotations: {summary: "Records of {{ $labels.topic }} were deleted before they were read; is the retention too short?"}

      - alert: UtterSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(utter_end_to_end_seconds_bucket[5m]))) > 5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "One graph in a hundred waits over 5 s for its sentence."}

      - alert: UtterMixedModels
        expr: count by (lang) (group by (lang, version) (utter_model_info)) > 1
        for: 30m
        labels: {severity: warning}
        annotations: {summary: "The stages run different models for {{ $labels.lang }}."}
