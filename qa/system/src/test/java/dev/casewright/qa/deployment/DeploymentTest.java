package dev.casewright.qa.deployment;

import static dev.casewright.qa.deployment.Manifests.DEPLOY;
import static dev.casewright.qa.deployment.Manifests.each;
import static dev.casewright.qa.deployment.Manifests.nameOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.casewright.events.Topic;
import dev.casewright.local.Service;
import dev.casewright.qa.stack.Checkout;
import dev.casewright.wordlists.ShippedGraphs;
import dev.casewright.wordplay.words.Lexicons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the manifests, the Compose file and the topic script to the packaged services. It starts none of them. */
class DeploymentTest {
    private static final Map<Service, PackagedService> SERVICES = new EnumMap<>(Service.class);

    private static Manifests bundled;
    private static Manifests external;

    @BeforeAll
    static void read() throws IOException {
        Arrays.stream(Service.values()).forEach(service -> SERVICES.put(service, new PackagedService(service)));
        bundled = new Manifests("bundled");
        external = new Manifests("external");
    }

    @ParameterizedTest
    @EnumSource
    void aServiceReadsAllThatItIsPassedAndIsPassedAllThatItNeeds(Service service) throws IOException {
        JsonNode compose =
                Manifests.read(DEPLOY.resolve("compose/compose.yaml")).get(0);
        Set<String> composed = new HashSet<>();
        compose.at("/services/" + service.module() + "/environment")
                .fieldNames()
                .forEachRemaining(composed::add);

        Map.of("bundled", bundled.variablesOf(service), "external", external.variablesOf(service), "compose", composed)
                .forEach((where, passed) -> assertThat(passed)
                        .as(where)
                        .isSubsetOf(SERVICES.get(service).variablesRead())
                        .containsAll(SERVICES.get(service).variablesNeeded())
                        .contains("KAFKA_BOOTSTRAP_SERVERS"));
    }

    @Test
    void aServiceIsNotTakenToReadAnothersSettingsOrAMisspeltOne() {
        assertThat(SERVICES.get(Service.SOLVER).variablesRead())
                .contains("CASEWRIGHT_SOLVE_THREADS", "CASEWRIGHT_LANE_THREADS", "KAFKA_SASL_MECHANISM")
                .doesNotContain("CASEWRIGHT_TOKEN_SECRET", "CASEWRIGHT_DB_CA", "KAFKA_SASL_MECHANISMS");
        assertThat(SERVICES.get(Service.HINT).variablesNeeded())
                .containsExactlyInAnyOrder("CASEWRIGHT_DB_URL", "CASEWRIGHT_DB_USER", "CASEWRIGHT_DB_PASSWORD");
    }

    @Test
    void theSolverLooksForWordListsWhereTheGeneratorsImagePutsThem() throws IOException {
        assertThat(SERVICES.get(Service.GENERATOR).carries("wordlists")).isTrue();
        JsonNode pod = bundled.one("Deployment", Service.SOLVER.module()).at("/spec/template/spec");
        JsonNode filler = pod.at("/initContainers/0");
        JsonNode solver = pod.at("/containers/0");
        String folder = filler.at("/volumeMounts/0/mountPath").asText();
        assertThat(each(filler.path("command")).map(JsonNode::asText)).endsWith(ShippedGraphs.class.getName(), folder);
        assertThat(solver.path("volumeMounts").findValuesAsText("mountPath")).contains(folder);
        assertThat(solver.path("env").findValuesAsText("value")).contains(folder);

        JsonNode compose =
                Manifests.read(DEPLOY.resolve("compose/compose.yaml")).get(0).path("services");
        assertThat(compose.at("/word-lists/entrypoint")).isEqualTo(filler.path("command"));
        assertThat(compose.at("/solver-service/environment/" + Lexicons.SETTING)
                        .asText()
                        .split(":", -1))
                .contains(folder);
    }

    @Test
    void strimziIsAskedForEveryTopicWithItsSettings() {
        assertThat(bundled.all("KafkaTopic")).hasSize(Topic.values().length);
        for (Topic topic : Topic.values()) {
            assertThat(bundled.one("KafkaTopic", topic.baseName()).at("/spec/config"))
                    .as(topic.baseName())
                    .isEqualTo(new ObjectMapper().valueToTree(topic.settings()));
        }
    }

    @Test
    void theScriptCreatesEveryTopicWithItsSettings() throws Exception {
        ProcessBuilder script =
                new ProcessBuilder(DEPLOY.resolve("create-topics").toString(), "echo");
        script.environment().putAll(Map.of("CASEWRIGHT_TOPIC_PREFIX", "staging.", "PARTITIONS", ""));
        Process run = script.start();
        List<String> calls =
                new String(run.getInputStream().readAllBytes(), UTF_8).lines().toList();

        assertThat(run.waitFor()).isZero();
        assertThat(calls).hasSize(Topic.values().length);
        for (Topic topic : Topic.values()) {
            List<String> parts = new ArrayList<>();
            parts.add("--create --if-not-exists --topic " + topic.nameUnder("staging.") + " --partitions 12");
            topic.settings().forEach((name, value) -> parts.add(name + "=" + value));
            assertThat(calls)
                    .anySatisfy(
                            call -> assertThat(call.split(" --config ")).containsExactlyInAnyOrderElementsOf(parts));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aServiceMayReadJustWhatItConsumes(Service service) {
        assertThat(rights("casewright-" + service.module(), "Read"))
                .containsExactlyInAnyOrderElementsOf(consumedBy(service));
    }

    @Test
    void everyTopicButTheBackendsOwnHasOneWriterAndAllMayWriteDeadLetters() {
        List<String> expected = new ArrayList<>();
        for (Topic topic : Topic.values()) {
            int writers = topic == Topic.DEAD_LETTERS ? Service.values().length : topic == Topic.GAME_REQUESTED ? 0 : 1;
            expected.addAll(Collections.nCopies(writers, "topic " + topic.baseName()));
        }
        assertThat(bundled.all("KafkaUser").stream().flatMap(user -> rights(nameOf(user), "Write")))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void kedaWatchesEachOfTheSolversGroupsFromOneReplicaToOneForEachPartition() {
        JsonNode scaling = bundled.one("ScaledObject", Service.SOLVER.module()).path("spec");
        List<JsonNode> triggers = scaling.findValues("metadata");

        assertThat(triggers.stream()
                        .flatMap(trigger -> Stream.of(
                                "topic " + trigger.path("topic").asText(),
                                "group " + trigger.path("consumerGroup").asText())))
                .containsExactlyInAnyOrderElementsOf(consumedBy(Service.SOLVER));
        assertThat(rights("casewright-keda", "Describe"))
                .containsExactlyInAnyOrderElementsOf(consumedBy(Service.SOLVER));
        assertThat(scaling.path("minReplicaCount").asInt()).isOne();
        for (JsonNode trigger : triggers) {
            assertThat(bundled.one("KafkaTopic", trigger.path("topic").asText()).at("/spec/partitions"))
                    .isEqualTo(scaling.path("maxReplicaCount"));
        }
    }

    @Test
    void theIngressRoutesTheAppAndTheApiButNotMetricsOrHealth() throws IOException {
        List<String> expected = new ArrayList<>(List.of("/v1", "/q/openapi", "/q/swagger-ui"));
        try (Stream<Path> site = Files.list(Checkout.ROOT.resolve("web/target/classes/META-INF/resources"))) {
            site.forEach(
                    file -> expected.add("/" + file.getFileName().toString().replace("index.html", "")));
        }
        JsonNode paths = bundled.one("Ingress", "gateway").at("/spec/rules/0/http/paths");

        assertThat(paths.findValuesAsText("path")).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(paths)
                .filteredOn(route -> route.path("path").asText().equals("/"))
                .allMatch(route -> route.path("pathType").asText().equals("Exact"));
    }

    /** Each topic and consumer group, named as docs/architecture.md says. */
    private static Set<String> consumedBy(Service service) {
        PackagedService packaged = SERVICES.get(service);
        Set<String> resources = new HashSet<>();
        for (String channel : packaged.channels()) {
            String topic = packaged.attribute(channel, "topic", channel.replace('-', '.'));
            String group = "casewright." + (topic.startsWith("game.") ? service.module() + "." : "") + topic;
            resources.add("topic " + topic);
            resources.add("group " + packaged.attribute(channel, "group.id", group));
        }
        assertThat(resources).isNotEmpty();
        return resources;
    }

    private static Stream<String> rights(String user, String operation) {
        return each(bundled.one("KafkaUser", user).at("/spec/authorization/acls"))
                .filter(rule -> each(rule.path("operations"))
                        .map(JsonNode::asText)
                        .anyMatch(List.of(operation, "All")::contains))
                .map(rule -> rule.at("/resource/type").asText() + " "
                        + rule.at("/resource/name").asText());
    }
}
