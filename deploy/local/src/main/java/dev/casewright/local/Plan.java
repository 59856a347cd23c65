package dev.casewright.local;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a stack is to run, and where.
 *
 * @param checkout the built source tree
 * @param port the gateway's port
 * @param kafkaPort the port of the stack's own broker
 * @param environment what the services find in their environment, besides the addresses and secrets
 * @param servers a Kafka and a PostgreSQL that are running already, or null for the stack to run its own
 */
public record Plan(
        Path checkout,
        Path data,
        int port,
        int kafkaPort,
        Set<Service> services,
        Map<String, String> environment,
        @Nullable Servers servers) {}
