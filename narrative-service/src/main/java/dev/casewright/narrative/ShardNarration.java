package dev.casewright.narrative;

import dev.casewright.events.Event;
import dev.casewright.events.Finding;
import dev.casewright.events.Portion;
import dev.casewright.events.ShardCertified;
import dev.casewright.events.ShardTold;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Studio;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Lane;
import dev.casewright.messaging.Lanes;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/**
 * Tells mining jobs' matches from their themes alone. A model would be paid for puzzles that nobody keeps, and would have
 * less room for players' games.
 */
@Singleton
final class ShardNarration {
    private final Roles<Narrator> narrators;
    private final Lane shards;

    ShardNarration(Lanes lanes, @ConfigProperty(name = "casewright.themes") Optional<String> themes) {
        Studio studio = new Studio(Studio.folder(themes.orElse(null)), false, null);
        this.narrators = Roles.load(Narrator.class).map(narrator -> narrator.in(studio));
        this.shards = lanes.openBackground("narrate-shard", ShardCertified.class, this::narrate);
    }

    @Incoming(Channels.SHARD_CERTIFIED)
    Uni<Void> certified(Message<byte[]> message) {
        return shards.accept(message);
    }

    private List<Event> narrate(ShardCertified shard) {
        Narrator narrator = narrators.of(shard.request().kind());
        return List.of(new ShardTold(shard.request(), Portion.of(shard, finding -> tell(finding, narrator))));
    }

    private static Finding tell(Finding certified, Narrator narrator) {
        return certified.told(
                certified.matches().stream().map(narrator::narrate).toList());
    }
}
