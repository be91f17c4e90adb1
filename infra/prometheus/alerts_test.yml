# promtool test rules infra/prometheus/alerts_test.yml
rule_files: [alerts.yml]

tests:
  - name: each fault fires its alert, and the healthy dsynt none
    interval: 1m
    input_series:
      - {series: 'utter_records_total{stage="dsynt", instance="a"}', values: 0+1000x40}
      - {series: 'utter_failures_total{stage="dsynt", instance="a"}', values: 0+10x40}
      - {series: 'utter_lag_records{stage="dsynt", instance="a"}', values: 50x40}
      - {series: 'utter_records_total{stage="ssynt", instance="b"}', values: 0+1000x5 stale}
      - {series: 'utter_records_total{stage="pos", instance="c"}', values: 7x40}
      - {series: 'utter_records_total{stage="order", instance="d"}', values: 7x40}
      - {series: 'utter_lag_records{stage="order", instance="d"}', values: 50x40}
      - {series: 'utter_records_total{stage="surface", instance="e"}', values: 0+1000x40}
      - {series: 'utter_failures_total{stage="surface", instance="e"}', values: 0+100x40}
      - {series: 'utter_lag_records{stage="surface", instance="e"}', values: 0+1000x40}
      - {series: 'utter_missed_records_total{topic="utter.pos", instance="d"}', values: _x30 5x10}
      - {series: 'utter_end_to_end_seconds_bucket{le="8"}', values: 0+1x40}
      - {series: 'utter_end_to_end_seconds_bucket{le="+Inf"}', values: 0+2x40}
      - {series: 'utter_model_info{lang="en", version="1"}', values: 1x40}
      - {series: 'utter_model_info{lang="en", version="2"}', values: 1x40}
      - {series: 'utter_model_info{lang="de", version="3"}', values: 1x40}
    promql_expr_test:
      - expr: group by (alertname, stage, lang) (ALERTS{alertstate="firing"})
        eval_time: 35m
        exp_samples:
          - {labels: '{alertname="UtterStageDown", stage="ssynt"}', value: 1}
          - {labels: '{alertname="UtterCannotReachKafka", stage="pos"}', value: 1}
          - {labels: '{alertname="UtterStageStalled", stage="order"}', value: 1}
          - {labels: '{alertname="UtterStageBehind", stage="surface"}', value: 1}
          - {labels: '{alertname="UtterManyFailures", stage="surface"}', value: 1}
          - {labels: '{alertname="UtterRecordsMissed"}', value: 1}
          - {labels: '{alertname="UtterSlow"}', value: 1}
          - {labels: '{alertname="UtterMixedModels", lang="en"}', value: 1}
