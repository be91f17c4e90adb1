# Kafka, one service a stage, a sink, Prometheus and Grafana. See docs/operations.md.
name: utter

x-utter: &utter
  build: {context: ., dockerfile: infra/Dockerfile}
  environment:
    UTTER_BROKERS: kafka:19092
    UTTER_HTTP: 0.0.0.0:9100
    UTTER_LOG_FORMAT: json
    UTTER_LOG_LEVEL: info
  # A service waits for Kafka by itself.
  depends_on: [kafka]
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]

services:
  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: HOST://0.0.0.0:9092,INTERNAL://0.0.0.0:19092,CONTROLLER://0.0.0.0:19093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,INTERNAL://kafka:19092,CONTROLLER://kafka:19093
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INTERNAL
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:19093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1

  plan:
    <<: *utter
    command: [stage, plan, --messages, /messages]
    volumes: ["${UTTER_CATALOG:-./examples/orders}:/messages:ro"]
  dsynt: {<<: *utter, command: [stage, dsynt]}
  ssynt: {<<: *utter, command: [stage, ssynt]}
  pos: {<<: *utter, command: [stage, pos]}
  order: {<<: *utter, command: [stage, order]}
  surface: {<<: *utter, command: [stage, surface]}
  commas: {<<: *utter, command: [stage, commas]}
  rerank: {<<: *utter, command: [stage, rerank]}

  sink:
    <<: *utter
    command: [consume, --to, json, --out, /data/sentences.jsonl]
    volumes: ["sentences:/data"]

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes: ["./infra/prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    depends_on: [prometheus]
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/utter.json
    volumes:
      - ./infra/grafana/datasource.yml:/etc/grafana/provisioning/datasources/utter.yml:ro
      - ./infra/grafana/provider.yml:/etc/grafana/provisioning/dashboards/utter.yml:ro
      - ./infra/grafana/dashboard.json:/etc/grafana/dashboards/utter.json:ro

volumes:
  kafka:
  sentences:
  prometheus:
