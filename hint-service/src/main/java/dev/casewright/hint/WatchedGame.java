package dev.casewright.hint;

import dev.casewright.hinting.Watch;
import dev.casewright.input.Json;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One game's row. A finished game leaves an empty one for a while, so that a late event can't start it again. */
@Entity
public class WatchedGame {
    private static final Duration KEPT_IN_PLAY = Duration.ofDays(90);
    private static final Duration KEPT_OTHERWISE = Duration.ofDays(7);

    @Id
    private String id;

    private @Nullable String watch;

    @Column
    private @Nullable Long dueAt;

    @Column
    private long expiresAt;

    WatchedGame() {}

    String id() {
        return id;
    }

    /** Empty once the game has finished. */
    Optional<Watch> watch() {
        return Optional.ofNullable(watch).map(json -> Json.bind(Json.parse(json), Watch.class));
    }

    void keep(Watch next, OptionalLong due, long now) {
        watch = Json.text(next);
        dueAt = due.isPresent() ? Long.valueOf(due.getAsLong()) : null;
        expiresAt = now + (next.mode() == null ? KEPT_OTHERWISE : KEPT_IN_PLAY).toMillis();
    }

    void finish(long now) {
        watch = null;
        dueAt = null;
        expiresAt = now + KEPT_OTHERWISE.toMillis();
    }
}
