"""Publish graphs to utter and print their sentences, from the .avsc files alone.

    pip install confluent-kafka fastavro
    python realize.py 127.0.0.1:9092 utter
"""

import io
import json
import sys
import uuid
from pathlib import Path

import fastavro
from confluent_kafka import Consumer, KafkaException, Producer
from fastavro.schema import fingerprint, to_parsing_canonical_form

SCHEMAS = Path(__file__).resolve().parents[2] / "schemas" / "avro"


def single_object_header(schema):
    return b"\xc3\x01" + bytes.fromhex(fingerprint(to_parsing_canonical_form(schema), "CRC-64-AVRO"))


def load(path):
    return fastavro.parse_schema(json.loads(path.read_text()))


# A record names its writer's schema by fingerprint.
WRITERS = {single_object_header(schema): schema for schema in map(load, SCHEMAS.rglob("*.avsc"))}
SEMGRAPH = load(SCHEMAS / "semgraph.avsc")


def encode(graph):
    body = io.BytesIO()
    fastavro.schemaless_writer(body, SEMGRAPH, graph)
    return single_object_header(SEMGRAPH) + body.getvalue()


def decode(value):
    return fastavro.schemaless_reader(io.BytesIO(value[10:]), WRITERS[value[:10]])


def event(verb):
    return {
        "id": verb,
        "origin": str(uuid.uuid4()),
        "top": "v",
        "nodes": [
            {"id": "v", "lemma": verb, "feats": {"Tense": "Past"}},
            {"id": "w", "lemma": "we"},
            {"id": "o", "lemma": "order", "feats": {"Definite": "Def"}},
        ],
        "edges": [{"from": "v", "to": "w", "role": "A1"}, {"from": "v", "to": "o", "role": "A2"}],
    }


def check_delivery(error, _message):
    if error:
        raise KafkaException(error)


def main(brokers, prefix):
    graphs = [event("confirm"), event("ship")]
    # This partitioner sends a key where Java clients and "utter publish" do.
    producer = Producer({"bootstrap.servers": brokers, "enable.idempotence": True, "partitioner": "murmur2_random"})
    for graph in graphs:
        # With one key, "shipped" cannot overtake "confirmed".
        producer.produce(f"{prefix}.semgraph", encode(graph), key="order-17", on_delivery=check_delivery)
    producer.flush()

    consumer = Consumer({"bootstrap.servers": brokers, "group.id": str(uuid.uuid4()), "auto.offset.reset": "earliest"})
    consumer.subscribe([f"{prefix}.sentences", f"{prefix}.failed"])
    waiting = {graph["origin"] for graph in graphs}
    while waiting:
        message = consumer.poll()
        if message.error():
            raise KafkaException(message.error())
        record = decode(message.value())
        if record["origin"] in waiting:  # Any other is a duplicate, or someone else's.
            waiting.remove(record["origin"])
            print(record["text"] if "text" in record else "failed: " + record["cause"])
    consumer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
