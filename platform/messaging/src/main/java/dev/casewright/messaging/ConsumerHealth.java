package dev.casewright.messaging;

import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;

/** Adds to SmallRye's own checks, which see only whether a channel has failed and whether a socket is open. */
@Singleton
final class ConsumerHealth {
    @Produces
    @Readiness
    HealthCheck partitionsDealt(KafkaClientService clients, @Identifier("group-membership") GroupMembership groups) {
        return () -> {
            int consumers = clients.getConsumerChannels().size();
            int joined = groups.groupsJoined();
            return HealthCheckResponse.named("Consumers have their partitions")
                    .status(consumers > 0 && joined >= consumers)
                    .withData("consumers", consumers)
                    .withData("joined", joined)
                    .build();
        };
    }

    @Produces
    @Liveness
    HealthCheck recordsSettled(Inbox inbox) {
        return () -> HealthCheckResponse.named("Records are acknowledged or dead-lettered")
                .status(!inbox.isStuck())
                .build();
    }
}
