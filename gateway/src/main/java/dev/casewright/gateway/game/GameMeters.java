package dev.casewright.gateway.game;

import dev.casewright.kinds.Ending;
import dev.casewright.outbox.Transactions;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;

/** Counts what happens in games, once it is committed. Every series is there from the start, so no first rise is missed. */
@Startup
@Singleton
public final class GameMeters {
    private final Map<Happening, Counter> happenings = new EnumMap<>(Happening.class);
    private final Map<Ending, Counter> endings = new EnumMap<>(Ending.class);
    private final Timer preparations;
    private final Timer hintWaits;

    GameMeters(MeterRegistry registry) {
        happenings.put(Happening.STARTED, registry.counter("casewright.games.started"));
        happenings.put(Happening.FAILED, registry.counter("casewright.games.failed"));
        happenings.put(Happening.MOVED, registry.counter("casewright.moves"));
        happenings.put(Happening.ACCUSED, registry.counter("casewright.acts", "act", "accusation"));
        happenings.put(Happening.CONFRONTED, registry.counter("casewright.acts", "act", "confrontation"));
        happenings.put(Happening.ACTED, registry.counter("casewright.acts", "act", "other"));
        happenings.put(Happening.HINT_OFFERED, registry.counter("casewright.hints", "outcome", "offered"));
        happenings.put(Happening.HINTED, registry.counter("casewright.hints", "outcome", "given"));
        happenings.put(Happening.HINT_FAILED, registry.counter("casewright.hints", "outcome", "failed"));
        for (Ending ending : Ending.values()) {
            endings.put(ending, registry.counter("casewright.games.finished", "ending", ending.label()));
        }
        this.preparations = registry.timer("casewright.game.wait");
        this.hintWaits = registry.timer("casewright.hint.wait");
    }

    public void given(Hint hint) {
        timeSince(hint.createdAt(), hintWaits);
    }

    void note(Game game, Happening happening) {
        Counter counter = happening == Happening.FINISHED ? endings.get(game.ending()) : happenings.get(happening);
        if (counter != null) {
            Transactions.afterCommit(counter::increment);
        }
        if (happening == Happening.STARTED) {
            timeSince(game.createdAt(), preparations);
        }
    }

    private static void timeSince(Instant asked, Timer timer) {
        Transactions.afterCommit(() -> timer.record(Duration.between(asked, Instant.now())));
    }
}
