package dev.casewright.qa.game;

import static org.awaitility.Awaitility.await;

import dev.casewright.events.Topic;
import dev.casewright.qa.stack.RunningStack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Finds a game's records on a topic, and has them delivered once more. */
record Redelivery(RunningStack stack, Topic topic, Game game) {
    /** Waits until there are at least so many. */
    List<ConsumerRecord<String, String>> records(int count) {
        try (var consumer = new KafkaConsumer<>(settings(), new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(consumer.partitionsFor(topic.baseName()).stream()
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList());
            consumer.seekToBeginning(consumer.assignment());
            List<ConsumerRecord<String, String>> found = new ArrayList<>();
            await().pollInSameThread().atMost(Duration.ofSeconds(60)).until(() -> {
                consumer.poll(Duration.ofMillis(100)).forEach(found::add);
                found.removeIf(record -> !game.id().equals(record.key()));
                return found.size() >= count;
            });
            return found;
        }
    }

    /** Sends the first record again, with its value changed as given. */
    void send(UnaryOperator<String> change) {
        send(0, change);
    }

    void send(int index, UnaryOperator<String> change) {
        ConsumerRecord<String, String> sent = records(index + 1).get(index);
        try (var producer = new KafkaProducer<>(settings(), new StringSerializer(), new StringSerializer())) {
            var unused = producer.send(new ProducerRecord<>(
                    sent.topic(), sent.partition(), sent.key(), change.apply(sent.value()), sent.headers()));
        }
    }

    private Map<String, Object> settings() {
        return Map.of("bootstrap.servers", stack.kafkaAddress());
    }
}
