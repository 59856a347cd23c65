package dev.casewright.generator;

import dev.casewright.catalog.Filter;
import dev.casewright.events.Event;
import dev.casewright.events.Finding;
import dev.casewright.events.Portion;
import dev.casewright.events.ShardDrawn;
import dev.casewright.events.ShardRequested;
import dev.casewright.input.BadInputException;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Miner;
import dev.casewright.kinds.Roles;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Lane;
import dev.casewright.messaging.Lanes;
import dev.casewright.messaging.UndeliverableException;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Examines mining jobs' candidates, on one thread so that a job leaves the other cores to players. */
@Singleton
final class Mining {
    private final Roles<Drawer> drawers = Roles.load(Drawer.class);
    private final Roles<Curator> curators = Roles.load(Curator.class);
    private final Lane shards;

    Mining(Lanes lanes) {
        this.shards = lanes.openBackground("mine", ShardRequested.class, this::mine);
    }

    @Incoming(Channels.SHARD_REQUESTED)
    Uni<Void> requested(Message<byte[]> message) {
        return shards.accept(message);
    }

    private List<Event> mine(ShardRequested shard) {
        try {
            Filter filter =
                    Filter.parse(shard.filter(), curators.of(shard.kind()).vocabulary());
            Drawer drawer = drawers.of(shard.kind());
            Miner miner = shard.oneEach()
                    ? new Miner(candidate -> List.of(drawer.draw(shard.options(), shard.seed(), candidate)), filter)
                    : new Miner(drawer, shard.options(), shard.seed(), filter);
            return List.of(new ShardDrawn(shard, Portion.of(shard, candidate -> examine(miner, candidate))));
        } catch (BadInputException e) {
            // It speaks only of the kind, the options and the filter, which the editor chose.
            throw new UndeliverableException("These puzzles can't be drawn: " + e.getMessage());
        }
    }

    private static Finding examine(Miner miner, long candidate) {
        Miner.Finding found = miner.examine(candidate);
        return new Finding(
                found.matches(), found.misses().drafts(), found.misses().failures(), 0);
    }
}
