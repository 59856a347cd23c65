package dev.casewright.local.letters;

import static org.apache.kafka.clients.CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG;

import dev.casewright.input.BadInputException;
import dev.casewright.input.TextFile;
import dev.casewright.local.DataOption;
import dev.casewright.local.LiveStack;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which broker to ask, and how to log in: a team's own, or else that of a running {@code up}. */
final class BrokerOptions {
    private static final String VARIABLES = "KAFKA_";
    private static final int MOST_FILE_BYTES = 1 << 20;
    private static final int LONGEST_WAIT = 600;

    @Mixin
    DataOption data = new DataOption();

    @Option(
            names = "--kafka",
            paramLabel = "HOST:PORT",
            description = "Another broker than that of `up` (default: KAFKA_BOOTSTRAP_SERVERS, if it is set).")
    @Nullable
    String address;

    @Option(
            names = "--kafka-config",
            paramLabel = "FILE",
            description = "Kafka client properties, as for TLS and SASL. They override the KAFKA_* variables.")
    @Nullable
    Path file;

    @Option(
            names = "--prefix",
            paramLabel = "TEXT",
            description = "What that broker's topics start with (default: CASEWRIGHT_TOPIC_PREFIX).")
    @Nullable
    String prefix;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "How long to wait for the broker (default: 15).")
    int seconds = 15;

    Mailbox mailbox(Map<String, String> environment) throws IOException {
        if (seconds < 1 || seconds > LONGEST_WAIT) {
            throw new BadInputException("--timeout", "must be from 1 to " + LONGEST_WAIT + " seconds");
        }
        Duration patience = Duration.ofSeconds(seconds);
        if (data.isGiven() && (address != null || file != null)) {
            throw new BadInputException("", "give --data or another broker's settings, not both.");
        }
        Map<String, String> settings = data.isGiven() ? Map.of() : settings(environment);
        if (settings.containsKey(BOOTSTRAP_SERVERS_CONFIG)) {
            String usual = environment.getOrDefault("CASEWRIGHT_TOPIC_PREFIX", "");
            return new Mailbox(settings, Objects.requireNonNullElse(prefix, usual), patience);
        }
        if (file != null) {
            throw new BadInputException(
                    file.toString(), "has no " + BOOTSTRAP_SERVERS_CONFIG + ", so give --kafka too");
        }
        LiveStack stack = LiveStack.on(data.folder())
                .orElseThrow(() -> new BadInputException(
                        "", "no `casewright up` is running on " + data.folder() + ". Give --data, or --kafka."));
        return new Mailbox(
                Map.of(BOOTSTRAP_SERVERS_CONFIG, stack.kafka()),
                Objects.requireNonNullElse(prefix, stack.topicPrefix()),
                patience);
    }

    /** The variables are those that the services read, so a service's environment will do. */
    private Map<String, String> settings(Map<String, String> environment) throws IOException {
        Map<String, String> settings = new HashMap<>();
        environment.forEach((name, value) -> {
            if (name.startsWith(VARIABLES) && !value.isBlank()) {
                String setting = name.substring(VARIABLES.length()).toLowerCase(Locale.ROOT);
                settings.put(setting.replace('_', '.'), value);
            }
        });
        if (file != null) {
            Properties properties = read(file);
            properties.stringPropertyNames().forEach(name -> settings.put(name, properties.getProperty(name)));
        }
        if (address != null) {
            settings.put(BOOTSTRAP_SERVERS_CONFIG, address);
        }
        return settings;
    }

    private static Properties read(Path file) throws IOException {
        var properties = new Properties();
        try {
            properties.load(new StringReader(TextFile.read(file, MOST_FILE_BYTES)));
        } catch (BadInputException fault) {
            throw fault.within(file.toString());
        } catch (IllegalArgumentException badEscape) {
            throw new BadInputException(file.toString(), "has a backslash that starts no escape; write it twice");
        }
        return properties;
    }
}
