package dev.casewright.local;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Starts a Kafka and a PostgreSQL of the stack's own. */
final class EmbeddedServers {
    private final Broker broker;
    private final Postgres postgres;
    private final Servers addresses;
    private final List<Child> children = new ArrayList<>();

    EmbeddedServers(Plan plan, DataFolder data) throws IOException, InterruptedException {
        broker = new Broker(plan.checkout(), data, plan.kafkaPort());
        postgres = new Postgres(data, PostgresAccount.choose());
        addresses = new Servers(broker.address(), postgres.address(), postgres.password());
    }

    Servers start(Processes processes, Consumer<String> progress) throws IOException, InterruptedException {
        // Kafka first, as it takes the longer.
        launch(new Child(broker.prepare(processes), broker::isListening, processes, progress));
        launch(new Child(postgres.prepare(processes), this::postgresAnswers, processes, progress));
        for (Child child : children) {
            child.awaitReady();
        }
        return addresses;
    }

    void stopRestarting() {
        children.forEach(Child::stopRestarting);
    }

    void stop() throws IOException, InterruptedException {
        Child.stopAll(children);
        postgres.removePrograms();
    }

    private void launch(Child child) {
        children.add(child);
        child.start();
    }

    private boolean postgresAnswers() {
        try {
            addresses.connect("postgres").close();
            return true;
        } catch (SQLException e) {
            // A refused password is an answer too. Creating the databases will report it.
            return "28P01".equals(e.getSQLState());
        }
    }
}
