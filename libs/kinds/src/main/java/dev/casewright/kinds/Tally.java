package dev.casewright.kinds;

import java.time.Duration;
import java.util.List;

/** What the host of a finished game knows and its kind doesn't. */
public record Tally(Ending ending, Duration played, List<Taken> hints) {
    public Tally {
        hints = List.copyOf(hints);
    }

    /** A hint that was given. */
    public record Taken(String id, int tier, boolean redHerring) {}
}
