package dev.casewright.local;

import dev.casewright.events.Topic;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.TopicExistsException;

/** Makes the topics, roles and databases that the services expect to find. What is there already stays. */
final class Provisions {
    private static final int PARTITIONS = 4;
    private static final Set<Topic> SOLVER_READS =
            Set.of(Topic.PUZZLE_DRAFTED, Topic.BOARD_CHANGED, Topic.SOLVE_REQUESTED, Topic.SHARD_DRAWN);

    private Provisions() {}

    static void createTopics(Servers servers, String prefix) throws InterruptedException {
        List<NewTopic> topics = Arrays.stream(Topic.values())
                .map(topic ->
                        new NewTopic(topic.nameUnder(prefix), partitions(topic), (short) 1).configs(topic.settings()))
                .toList();
        Admin admin = Admin.create(Map.of(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, servers.kafka()));
        try {
            for (KafkaFuture<Void> creation :
                    admin.createTopics(topics).values().values()) {
                awaitTopic(creation);
            }
        } finally {
            admin.close(Duration.ZERO);
        }
    }

    /** Enough for the most solvers that may be asked for. Elsewhere more would only cost the broker files. */
    private static int partitions(Topic topic) {
        return SOLVER_READS.contains(topic) ? Replicas.MOST : PARTITIONS;
    }

    private static void awaitTopic(KafkaFuture<Void> creation) throws InterruptedException {
        try {
            creation.get();
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof TopicExistsException)) {
                throw StartFailure.broken("can't create Kafka's topics: " + e.getMessage());
            }
        }
    }

    static void createDatabases(Servers servers, DataFolder data) throws IOException {
        try (Connection connection = servers.connect("postgres")) {
            for (Service service : Service.values()) {
                if (service.database().isPresent()) {
                    String name = service.database().get();
                    createDatabase(connection, name, data.secret(name));
                }
            }
        } catch (SQLException e) {
            throw StartFailure.broken("can't create the databases: " + e.getMessage());
        }
    }

    private static void createDatabase(Connection connection, String name, String password) throws SQLException {
        try (var statement = connection.createStatement()) {
            String verb = has(connection, "SELECT FROM pg_roles WHERE rolname = ?", name) ? "ALTER" : "CREATE";
            statement.execute("%s ROLE %s LOGIN PASSWORD %s".formatted(verb, name, statement.enquoteLiteral(password)));
            if (!has(connection, "SELECT FROM pg_database WHERE datname = ?", name)) {
                statement.execute("CREATE DATABASE %s OWNER %s".formatted(name, name));
            }
            statement.execute("REVOKE ALL ON DATABASE %s FROM PUBLIC".formatted(name));
        }
    }

    private static boolean has(Connection connection, String query, String name) throws SQLException {
        try (var statement = connection.prepareStatement(query)) {
            statement.setString(1, name);
            try (var rows = statement.executeQuery()) {
                return rows.next();
            }
        }
    }
}
