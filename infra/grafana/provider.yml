apiVersion: 1
providers:
  - {name: utter, type: file, options: {path: /etc/grafana/dashboards}}
