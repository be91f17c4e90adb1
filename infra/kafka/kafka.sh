#!/usr/bin/env bash
# Runs Apache Kafka on loopback, in the foreground. It needs Java 17 and Maven.
#
#   kafka.sh fetch
#   kafka.sh start DIR [PORT [PROPERTY=VALUE...]]
#
# The first start fetches the jars too. DIR keeps the data. Clients connect to
# PORT (9092), and the controller takes the next port. Properties override those below.
set -euo pipefail

pom=$(cd "$(dirname "$0")" && pwd)/pom.xml
jars=${XDG_CACHE_HOME:-$HOME/.cache}/utter/kafka-$(cksum <"$pom" | cut -d' ' -f1)

fetch() {
  [ -d "$jars" ] && return
  mkdir -p "$(dirname "$jars")"
  local partial
  partial=$(mktemp -d "$jars.XXXXXX")
  mvn --quiet --batch-mode --file "$pom" org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies \
    -DincludeScope=runtime -DoutputDirectory="$partial" >&2
  if [ -d "$jars" ]; then rm -r "$partial"; else mv "$partial" "$jars"; fi
}

start() {
  local dir port=${2:-9092}
  mkdir -p "$1"
  dir=$(cd "$1" && pwd)
  printf '%s\n' \
    process.roles=broker,controller \
    node.id=1 \
    "controller.quorum.voters=1@127.0.0.1:$((port + 1))" \
    "listeners=PLAINTEXT://127.0.0.1:$port,CONTROLLER://127.0.0.1:$((port + 1))" \
    controller.listener.names=CONTROLLER \
    "log.dirs=$dir/logs" \
    auto.create.topics.enable=false \
    group.initial.rebalance.delay.ms=0 \
    offsets.topic.num.partitions=3 \
    offsets.topic.replication.factor=1 \
    transaction.state.log.num.partitions=1 \
    transaction.state.log.replication.factor=1 \
    transaction.state.log.min.isr=1 \
    "${@:3}" >"$dir/server.properties"

  local java=(java -Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dorg.slf4j.simpleLogger.defaultLogLevel=warn -cp "$jars/*")
  if [ ! -f "$dir/logs/meta.properties" ]; then
    "${java[@]}" kafka.tools.StorageTool format --cluster-id dXR0ZXItbG9jYWwta2Fma2 --config "$dir/server.properties" >&2
  fi
  exec "${java[@]}" kafka.Kafka "$dir/server.properties"
}

case "${1:-}:$#" in
  fetch:1) fetch ;;
  start:1) echo "kafka.sh: start needs a folder for the data" >&2; exit 2 ;;
  start:*) fetch; start "${@:2}" ;;
  *) echo "usage: kafka.sh fetch | start DIR [PORT [PROPERTY=VALUE...]]" >&2; exit 2 ;;
esac
