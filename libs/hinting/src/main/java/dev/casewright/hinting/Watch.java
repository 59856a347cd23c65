package dev.casewright.hinting;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is remembered of one game. Times are in milliseconds since 1970.
 *
 * @param mode null until the game's start has been heard of
 * @param sequence that of the newest state
 * @param activeAt the player's last move or request for a hint
 * @param judgedAt when the rules last looked
 * @param offers each rule's latest, by its name
 */
public record Watch(
        @Nullable Mode mode, long sequence, Series series, long activeAt, long judgedAt, Map<String, Offer> offers) {
    public static final Watch NEW = new Watch(null, -1, Series.EMPTY, 0, 0, Map.of());

    public Watch {
        offers = Map.copyOf(offers);
    }

    Watch started(Mode chosen) {
        return new Watch(chosen, sequence, series, activeAt, judgedAt, offers);
    }

    Watch active(long at) {
        return new Watch(mode, sequence, series, Math.max(at, activeAt), judgedAt, offers);
    }

    Watch sampled(long state, Series longer) {
        return new Watch(mode, state, longer, activeAt, judgedAt, offers);
    }

    Watch judged(long at, @Nullable Offer offer) {
        Map<String, Offer> latest = new HashMap<>(offers);
        if (offer != null) {
            latest.put(offer.rule(), offer);
        }
        return new Watch(mode, sequence, series, activeAt, at, latest);
    }

    /** What a game chose that decides which rules apply. */
    public record Mode(boolean redHerrings, boolean ranked) {}
}
