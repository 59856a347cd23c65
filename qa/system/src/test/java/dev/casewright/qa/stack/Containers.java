package dev.casewright.qa.stack;

import dev.casewright.local.Servers;
import java.util.UUID;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** Kafka and PostgreSQL in Docker, of the same versions as the embedded ones. */
final class Containers implements AutoCloseable {
    private final KafkaContainer kafka = new KafkaContainer("apache/kafka:4.1.2")
            .withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false")
            .withEnv("KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS", "0");
    private final PostgreSQLContainer postgres = new PostgreSQLContainer("postgres:17")
            .withUsername("postgres")
            .withPassword(UUID.randomUUID().toString());

    /** Whether to use them: as {@code -Dcasewright.servers} says, or else wherever a Docker engine answers. */
    static boolean areWanted() {
        String choice = System.getProperty("casewright.servers", "auto");
        return switch (choice) {
            case "embedded" -> false;
            case "containers" -> true;
            case "auto" -> DockerClientFactory.instance().isDockerAvailable();
            default ->
                throw new IllegalArgumentException("casewright.servers is embedded, containers or auto, not " + choice);
        };
    }

    Servers start() {
        kafka.start();
        postgres.start();
        return new Servers(
                kafka.getBootstrapServers(),
                postgres.getHost() + ":" + postgres.getMappedPort(PostgreSQLContainer.POSTGRESQL_PORT),
                postgres.getPassword());
    }

    @Override
    public void close() {
        kafka.stop();
        postgres.stop();
    }
}
