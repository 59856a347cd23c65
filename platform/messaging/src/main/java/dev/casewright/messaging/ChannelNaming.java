package dev.casewright.messaging;

import dev.casewright.events.Topic;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.config.spi.ConfigSource;
import org.jspecify.annotations.Nullable;

/** Gives each incoming channel its topic and its consumer group, under the topic prefix. */
public final class ChannelNaming implements ConfigSource {
    static final String PREFIX_SETTING = "casewright.topic-prefix";

    private final Map<String, String> settings = new HashMap<>();

    public ChannelNaming() {
        String prefix = "${" + PREFIX_SETTING + ":}";
        for (Topic topic : Topic.values()) {
            settings.put(setting(topic, "topic"), topic.nameUnder(prefix));
            // A group for each channel, so that one lane's rebalance doesn't pause the others.
            settings.put(setting(topic, "group.id"), prefix + "casewright." + reader(topic) + topic.baseName());
        }
        // A dead letter that can't be handled has nowhere further to go.
        settings.put(setting(Topic.DEAD_LETTERS, "failure-strategy"), "ignore");
    }

    /** A public topic has many readers, and two that shared a group would each miss what the other took. */
    private static String reader(Topic topic) {
        return topic.audience() == Topic.Audience.PUBLIC ? "${quarkus.application.name}." : "";
    }

    private static String setting(Topic topic, String attribute) {
        return "mp.messaging.incoming." + topic.baseName().replace('.', '-') + "." + attribute;
    }

    /** Lists nothing: SmallRye would open every channel that is listed, in every service. */
    @Override
    public Set<String> getPropertyNames() {
        return Set.of();
    }

    @Override
    public @Nullable String getValue(String name) {
        return settings.get(name);
    }

    @Override
    public String getName() {
        return "Casewright channel names";
    }
}
