package dev.casewright.qa.deployment;

import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.casewright.local.Service;
import dev.casewright.qa.stack.Checkout;
import dev.casewright.wordplay.words.Lexicons;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;

/** What a service asks of its surroundings, as its own packaged jars tell. */
final class PackagedService {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{([A-Z_]+)([:}])");

    private final Properties defaults = new Properties();
    private final List<JavaAnnotation<?>> annotations = new ArrayList<>();
    private final List<Path> files;

    PackagedService(Service service) {
        Path app = Checkout.ROOT.resolve(service.module()).resolve("target/quarkus-app");
        try (Stream<Path> walk = Files.walk(app)) {
            files = walk.toList();
            for (Path jar :
                    files.stream().filter(PackagedService::isOursAndUsesQuarkus).toList()) {
                read(jar);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Those that it injects, gives a default or expands, and those that both of Kafka's clients define. */
    Set<String> variablesRead() {
        Set<String> names = new HashSet<>(defaults.stringPropertyNames());
        values("ConfigProperty", "name").forEach(names::add);
        expanded(":").forEach(names::add);
        names.addAll(variablesNeeded());
        if (carries("wordplay")) {
            names.add(Lexicons.SETTING);
        }
        ConsumerConfig.configNames().stream()
                .filter(ProducerConfig.configNames()::contains)
                .forEach(name -> names.add("kafka." + name));
        return names.stream()
                .map(name -> name.replaceAll("\\W", "_").toUpperCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    /** Those that it expands with no default. */
    Set<String> variablesNeeded() {
        return expanded("}").collect(Collectors.toSet());
    }

    boolean carries(String library) {
        return files.stream().anyMatch(file -> file.getFileName().toString().contains("casewright-" + library + "-"));
    }

    /** The names in its {@code @Incoming} annotations. */
    List<String> channels() {
        return values("Incoming", "value").toList();
    }

    /** A channel's {@code topic} or {@code group.id}, with no prefix, if the service's own settings give it. */
    String attribute(String channel, String attribute, String usual) {
        return defaults.getProperty("mp.messaging.incoming." + channel + "." + attribute, usual)
                .replace("${casewright.topic-prefix:}", "");
    }

    private Stream<String> expanded(String ending) {
        return defaults.values().stream()
                .flatMap(value -> VARIABLE.matcher(value.toString()).results())
                .filter(found -> found.group(2).equals(ending))
                .map(found -> found.group(1));
    }

    private Stream<String> values(String annotation, String member) {
        return annotations.stream()
                .filter(each -> each.getRawType().getSimpleName().equals(annotation))
                .flatMap(each -> each.get(member).stream())
                .map(Object::toString);
    }

    private void read(Path file) throws IOException {
        try (JarFile jar = new JarFile(file.toFile())) {
            for (String name : List.of("META-INF/microprofile-config.properties", "application.properties")) {
                JarEntry entry = jar.getJarEntry(name);
                if (entry != null) {
                    defaults.load(jar.getInputStream(entry));
                }
            }
            for (JavaClass type : new ClassFileImporter().importJar(jar)) {
                type.getMembers().forEach(member -> annotations.addAll(member.getAnnotations()));
                type.getCodeUnits()
                        .forEach(code -> code.getParameterAnnotations().forEach(annotations::addAll));
            }
        }
    }

    private static boolean isOursAndUsesQuarkus(Path file) {
        return file.getFileName().toString().matches(".*casewright-(gateway|[a-z]+-service|messaging|outbox)-.*\\.jar");
    }
}
