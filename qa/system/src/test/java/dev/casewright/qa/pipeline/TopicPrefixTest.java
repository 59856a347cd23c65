package dev.casewright.qa.pipeline;

import static dev.casewright.qa.pipeline.Wire.header;
import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.events.BoardAssessed;
import dev.casewright.events.HintChosen;
import dev.casewright.events.HintOrder;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;

class TopicPrefixTest extends OnTheWire {
    private static final String PREFIX = "staging.";

    @Test
    void aServiceReadsWritesAndDeadLettersUnderItsPrefix() throws ExecutionException, InterruptedException {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", stack.kafkaAddress()))) {
            admin.createTopics(Arrays.stream(Topic.values())
                            .map(topic -> new NewTopic(topic.nameUnder(PREFIX), 1, (short) 1))
                            .toList())
                    .all()
                    .get();
        }
        HintOrder order = new HintOrder("h1", 1, draft());
        stack.restart(Service.HINT, Map.of("CASEWRIGHT_TOPIC_PREFIX", PREFIX));
        try (Wire staging = new Wire(stack.kafkaAddress(), PREFIX)) {
            staging.send(Topic.BOARD_ASSESSED, key, new byte[0], Map.of());
            staging.send(new BoardAssessed(key, "case", 1, 0, new TreeMap<>(), null, null));
            staging.send(new BoardAssessed(key, "case", 2, 0, new TreeMap<>(), order, Json.object()));

            assertThat(staging.first(HintChosen.class, key))
                    .isEqualTo(new HintChosen(key, "case", 2, order, Json.object()));
            assertThat(header(staging.records(Topic.DEAD_LETTERS, key, 1).get(0), "dead-letter-topic"))
                    .isEqualTo("staging.board.assessed");
        } finally {
            stack.restart(Service.HINT);
        }
    }
}
