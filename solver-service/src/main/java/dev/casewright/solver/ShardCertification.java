package dev.casewright.solver;

import dev.casewright.events.Event;
import dev.casewright.events.Finding;
import dev.casewright.events.Portion;
import dev.casewright.events.ShardCertified;
import dev.casewright.events.ShardDrawn;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Lane;
import dev.casewright.messaging.Lanes;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Takes the unfair matches out of mining jobs' shards, on one thread so that a job leaves the other cores to players. */
@Singleton
final class ShardCertification {
    private final Certifiers certifiers = new Certifiers();
    private final Lane shards;

    ShardCertification(Lanes lanes) {
        this.shards = lanes.openBackground("certify-shard", ShardDrawn.class, this::certify);
    }

    @Incoming(Channels.SHARD_DRAWN)
    Uni<Void> drawn(Message<byte[]> message) {
        return shards.accept(message);
    }

    private List<Event> certify(ShardDrawn shard) {
        String kind = shard.request().kind();
        return List.of(new ShardCertified(shard.request(), Portion.of(shard, finding -> sift(finding, kind))));
    }

    private Finding sift(Finding drawn, String kind) {
        return drawn.sifted(drawn.matches().stream()
                .filter(draft -> certifiers.objection(kind, draft).isEmpty())
                .toList());
    }
}
