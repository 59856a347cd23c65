package dev.casewright.gateway.inbox;

import dev.casewright.events.HintOffered;
import dev.casewright.events.HintWorded;
import dev.casewright.events.PuzzleNarrated;
import dev.casewright.events.RetellingDone;
import dev.casewright.events.ShardTold;
import dev.casewright.events.SolveAnswered;
import dev.casewright.events.Topic;
import dev.casewright.gateway.hint.Hints;
import dev.casewright.gateway.hint.Offers;
import dev.casewright.gateway.job.Harvest;
import dev.casewright.gateway.job.Jobs;
import dev.casewright.gateway.library.Retellings;
import dev.casewright.gateway.opening.Openings;
import dev.casewright.gateway.solve.Solves;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.DeadLetter;
import dev.casewright.messaging.Inbox;
import dev.casewright.outbox.Outage;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Arrays;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Takes in what the other services send. Each handler acts only on what is still awaited, so a repeat does nothing. */
@Singleton
final class Arrivals {
    private final Inbox inbox;
    private final Openings openings;
    private final Hints hints;
    private final Offers offers;
    private final Solves solves;
    private final Jobs jobs;
    private final Harvest harvest;
    private final Retellings retellings;
    private final MeterRegistry registry;

    Arrivals(
            Inbox inbox,
            Openings openings,
            Hints hints,
            Offers offers,
            Solves solves,
            Jobs jobs,
            Harvest harvest,
            Retellings retellings,
            MeterRegistry registry) {
        this.inbox = inbox;
        this.openings = openings;
        this.hints = hints;
        this.offers = offers;
        this.solves = solves;
        this.jobs = jobs;
        this.harvest = harvest;
        this.retellings = retellings;
        this.registry = registry;
        // A series that began at 1 would show no increase.
        Arrays.stream(Topic.values()).forEach(this::deadLetters);
    }

    @Incoming(Channels.PUZZLE_NARRATED)
    Uni<Void> narrated(Message<byte[]> message) {
        return inbox.consume(message, PuzzleNarrated.class, puzzle -> Outage.retried(openings.start(puzzle)));
    }

    @Incoming(Channels.HINT_OFFERED)
    Uni<Void> offered(Message<byte[]> message) {
        return inbox.consume(message, HintOffered.class, offer -> Outage.retried(offers.open(offer)));
    }

    @Incoming(Channels.HINT_WORDED)
    Uni<Void> worded(Message<byte[]> message) {
        return inbox.consume(message, HintWorded.class, hint -> Outage.retried(hints.give(hint)));
    }

    @Incoming(Channels.SOLVE_ANSWERED)
    Uni<Void> answered(Message<byte[]> message) {
        return inbox.consume(message, SolveAnswered.class, answer -> Outage.retried(solves.answer(answer)));
    }

    @Incoming(Channels.SHARD_TOLD)
    Uni<Void> told(Message<byte[]> message) {
        return inbox.consume(message, ShardTold.class, shard -> Outage.retried(harvest.receive(shard)));
    }

    @Incoming(Channels.RETELLING_DONE)
    Uni<Void> retold(Message<byte[]> message) {
        return inbox.consume(message, RetellingDone.class, done -> Outage.retried(retellings.accept(done)));
    }

    @Incoming(Channels.DEAD_LETTERS)
    Uni<Void> dead(Message<byte[]> message) {
        return inbox.consumeDeadLetter(
                message,
                letter -> Outage.retried(giveUp(letter))
                        .invoke(() -> deadLetters(letter.origin()).increment()));
    }

    private Counter deadLetters(Topic origin) {
        return registry.counter("casewright.dead.letters", "topic", origin.baseName());
    }

    private Uni<Void> giveUp(DeadLetter letter) {
        if (letter.hintId() != null) {
            return hints.refund(letter.key(), letter.hintId(), letter.reason());
        }
        if (letter.failsRetelling()) {
            return retellings.fail(letter.key(), letter.reason());
        }
        if (letter.failsSolve()) {
            return solves.fail(letter.key(), letter.reason());
        }
        if (letter.failsShard()) {
            return jobs.failShard(letter.key(), letter.reason());
        }
        return letter.failsPuzzle()
                ? openings.fail(letter.key(), letter.reason())
                : Uni.createFrom().voidItem();
    }
}
