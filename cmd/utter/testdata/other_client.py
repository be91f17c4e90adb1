"""What an outside client does beyond examples/python: other_client.py JOB BROKERS PREFIX [REGISTRY]"""

import sys
from pathlib import Path

from confluent_kafka import Consumer, Producer
from confluent_kafka.schema_registry import SchemaRegistryClient
from confluent_kafka.schema_registry.avro import AvroDeserializer, AvroSerializer
from confluent_kafka.serialization import MessageField, SerializationContext

job, brokers, prefix, *registry = sys.argv[1:]
ingest = f"{prefix}.semgraph"

if job == "transactions":
    for codec in ["gzip", "snappy", "lz4", "zstd"]:
        producer = Producer({"bootstrap.servers": brokers, "transactional.id": prefix, "compression.type": codec})
        producer.init_transactions()
        for word, end in [("aborted", producer.abort_transaction), (codec, producer.commit_transaction)] * 2:
            producer.begin_transaction()
            producer.produce(ingest, f"# ::id {word}\n(d / dog)" + " " * 1000, key="key")
            producer.flush()
            end()

if job == "registry":
    client = SchemaRegistryClient({"url": registry[0]})
    schema = (Path(__file__).resolve().parents[3] / "schemas/avro/semgraph.avsc").read_text()
    graph = {"id": "registered", "nodes": [{"id": "d", "lemma": "dog", "feats": {"Number": "Plur"}}]}
    producer = Producer({"bootstrap.servers": brokers})
    producer.produce(ingest, AvroSerializer(client, schema)(graph, SerializationContext(ingest, MessageField.VALUE)))
    producer.flush()
    for topic in ["dsynt", "ssynt", "pos", "order", "surface", "commas", "sentences"]:
        consumer = Consumer({"bootstrap.servers": brokers, "group.id": f"{prefix}-{topic}", "auto.offset.reset": "earliest"})
        consumer.subscribe([f"{prefix}.{topic}"])
        message = consumer.poll()
        record = AvroDeserializer(client)(message.value(), SerializationContext(message.topic(), MessageField.VALUE))
        print(topic, record["id"], record.get("text", ""))
        consumer.close()
