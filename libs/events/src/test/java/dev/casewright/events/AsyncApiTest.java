package dev.casewright.events;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds docs/asyncapi.yaml to the code. */
class AsyncApiTest {
    private static final Map<Class<?>, String> JSON_TYPES = Map.of(
            String.class,
            "string",
            int.class,
            "integer",
            long.class,
            "integer",
            List.class,
            "array",
            boolean.class,
            "boolean");

    private static JsonNode document;

    @BeforeAll
    static void read() throws IOException {
        document = new YAMLMapper().readTree(Path.of("../../docs/asyncapi.yaml").toFile());
    }

    @Test
    void listsEveryTopicAndNoOther() {
        assertThat(document.get("channels").findValuesAsText("address"))
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(Topic.values()).map(Topic::baseName).toList());
    }

    @Test
    void everyReferenceResolves() {
        assertThat(document.findValuesAsText("$ref"))
                .isNotEmpty()
                .allMatch(reference -> document.at(reference.substring(1)).isObject());
    }

    @ParameterizedTest
    @EnumSource
    void aChannelHasItsTopicsAudienceRetentionAndEvents(Topic topic) {
        JsonNode channel = channel(topic);
        assertThat(channel.get("x-audience").asText())
                .isEqualTo(topic.audience().name().toLowerCase(Locale.ROOT));
        assertThat(channel.findValue("retention.ms").asText())
                .isEqualTo(topic.settings().get("retention.ms"));
        assertThat(messages(topic).stream()
                        .filter(message -> message.has("name"))
                        .map(message -> message.get("name").asText()))
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(EventType.values())
                        .filter(type -> type.topic() == topic)
                        .map(EventType::wireName)
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void aPayloadHasItsRecordsFields(EventType type) {
        assertThat(messages(type.topic()))
                .filteredOn(message -> message.path("name").asText().equals(type.wireName()))
                .singleElement()
                .satisfies(message -> assertDescribes(follow(message.get("payload")), type.payload()));
    }

    private static void assertDescribes(JsonNode schema, Class<?> type) {
        assertThat(schema.get("type").asText()).as(type.getName()).isEqualTo(jsonType(type));
        if (!type.isRecord()) {
            return;
        }
        List<RecordComponent> fields = Arrays.stream(type.getRecordComponents())
                .filter(field -> !field.getAccessor().isAnnotationPresent(JsonAnyGetter.class))
                .toList();
        assertThat(schema.get("properties").fieldNames())
                .toIterable()
                .containsExactlyElementsOf(
                        fields.stream().map(RecordComponent::getName).toList());
        assertThat(schema.get("required").valueStream().map(JsonNode::asText))
                .containsExactlyElementsOf(fields.stream()
                        .filter(field -> !field.getAnnotatedType().isAnnotationPresent(Nullable.class))
                        .map(RecordComponent::getName)
                        .toList());
        for (RecordComponent field : fields) {
            assertDescribes(follow(schema.get("properties").get(field.getName())), field.getType());
        }
    }

    private static String jsonType(Class<?> type) {
        return type == Integer.class ? "integer" : JSON_TYPES.getOrDefault(type, "object");
    }

    private static JsonNode channel(Topic topic) {
        return document.get("channels")
                .valueStream()
                .filter(channel -> channel.get("address").asText().equals(topic.baseName()))
                .findFirst()
                .orElseThrow();
    }

    private static List<JsonNode> messages(Topic topic) {
        return channel(topic)
                .get("messages")
                .valueStream()
                .map(AsyncApiTest::follow)
                .toList();
    }

    private static JsonNode follow(JsonNode node) {
        return node.has("$ref") ? document.at(node.get("$ref").asText().substring(1)) : node;
    }
}
