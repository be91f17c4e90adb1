global:
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: utter
    # A service's name resolves to all its containers, so scaled stages are found too.
    dns_sd_configs: [{type: A, port: 9100, names: [plan, dsynt, ssynt, pos, order, surface, commas, rerank, sink]}]
